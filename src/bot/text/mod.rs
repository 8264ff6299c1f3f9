//! Styled text that has no language yet, and knows no markup.
//!
//! A view says what is to be said, with [`say!`]. A front end words that for its reader, and gets
//! [`Piece`]s to escape. A user's words never pass through a message, so they cannot change one.

pub mod clean;
mod clip;
mod message;
mod numeral;
mod piece;
#[cfg(test)]
mod tests;
mod writer;

pub use clip::clip;
pub(crate) use message::say;
pub use message::{Case, Message, Value};
pub use numeral::*;
pub use piece::Piece;

use super::language::Language;

/// Some parts, one after another. A `\n` in a plain part starts a new line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Text(Vec<Part>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Part {
    /// The same in every language.
    Piece(Piece),
    Numeral(Numeral),
    Message(Message),
    Changed(Change, Text),
}

/// What can be done to a text only once it is worded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Change {
    Strong,
    Struck,
    Unstyled,
    Capitalised,
    Clipped(usize),
    LeftToRight,
}

/// A user's own words.
pub fn quoted(words: impl Into<String>) -> Text {
    Piece::Quoted(words.into()).into()
}

/// Notation or a command.
pub fn code(notation: impl Into<String>) -> Text {
    Piece::Code(notation.into()).into()
}

/// `text` in bold.
pub fn strong(text: impl Into<Text>) -> Text {
    text.into().changed(Change::Strong)
}

/// A user's name, which does not ping them.
pub fn mention(user: u64) -> Text {
    Piece::User(user).into()
}

impl Text {
    /// No text.
    pub fn new() -> Self {
        Self::default()
    }

    /// English from a game's file, in which backticks enclose notation.
    pub fn with_code(text: &str) -> Self {
        let styles = [Piece::Plain as fn(String) -> Piece, Piece::Code].into_iter().cycle();
        let pieces = text.split('`').zip(styles).map(|(text, style)| style(text.to_owned()));
        Self(pieces.map(Part::Piece).collect()).left_to_right()
    }

    /// Appends more text.
    pub fn then(mut self, more: impl Into<Text>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The items in order, with `separator` between them.
    pub fn join(items: impl IntoIterator<Item = Text>, separator: impl Into<Text>) -> Self {
        let separator = separator.into();
        items
            .into_iter()
            .reduce(|all, item| all.then(separator.clone()).then(item))
            .unwrap_or_default()
    }

    /// The items with commas between them.
    pub fn list(items: impl IntoIterator<Item = Text>) -> Self {
        Self::join(items, say!("list-separator"))
    }

    /// Struck out, and in no other style.
    pub fn struck(self) -> Self {
        self.changed(Change::Struck)
    }

    /// In no style.
    pub fn unstyled(self) -> Self {
        self.changed(Change::Unstyled)
    }

    /// As the start of a sentence.
    pub fn capitalised(self) -> Self {
        self.changed(Change::Capitalised)
    }

    /// In no style, and shortened as by [`clip`].
    pub fn clipped(self, room: usize) -> Self {
        self.changed(Change::Clipped(room))
    }

    /// Kept in this order, as dice and arithmetic must be, even in a line that runs from the right.
    pub fn left_to_right(self) -> Self {
        self.changed(Change::LeftToRight)
    }

    fn changed(self, change: Change) -> Self {
        if self.is_empty() { self } else { Self(vec![Part::Changed(change, self)]) }
    }

    /// Removes `sign` if that is the whole of the first part, and says whether it was.
    pub fn strip_sign(&mut self, sign: &str) -> bool {
        let has_sign = matches!(self.0.first(), Some(Part::Piece(Piece::Plain(it))) if it == sign);
        self.0.drain(..usize::from(has_sign));
        has_sign
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `self`, unless it is empty.
    pub fn if_any(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }

    /// The text as a reader of `language` gets it.
    pub fn worded(&self, language: Language) -> Vec<Piece> {
        writer::paragraph(self, language)
    }

    /// The words without their styles. Users, roles, channels and times have none of their own.
    pub fn bare(&self, language: Language) -> String {
        writer::bare(&self.worded(language))
    }

    /// As [`Self::bare`], for JSON and the command line.
    pub fn english(&self) -> String {
        self.bare(Language::english())
    }
}

impl From<Piece> for Text {
    fn from(piece: Piece) -> Self {
        Self(vec![Part::Piece(piece)])
    }
}

impl From<Numeral> for Text {
    fn from(numeral: Numeral) -> Self {
        Self(vec![Part::Numeral(numeral)])
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self(vec![Part::Message(message)])
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::new() } else { Piece::Plain(text).into() }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Option<Text>> for Text {
    fn from(text: Option<Text>) -> Self {
        text.unwrap_or_default()
    }
}
