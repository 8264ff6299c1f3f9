//! What a reply is, for any front end: blocks of text, files, menus, buttons and an audience.

mod action;
mod form;
mod menu;
mod odds_action;

pub use action::*;
pub use form::{Field, Form, FormAction, Lines};
pub use menu::{MENU_OPTIONS, Menu};
pub use odds_action::*;

use crate::bot::language::Language;
use crate::bot::text::{Piece, Text, clean};

/// The most that [`Reply::weight`] may be, for a reply to be sent whole in a chat message.
pub const MESSAGE: usize = 2_000;

/// One message.
#[derive(Debug, Clone, PartialEq)]
pub struct Reply {
    pub audience: Audience,
    pub blocks: Vec<Block>,
    pub files: Vec<File>,
    pub menus: Vec<Menu>,
    pub buttons: Vec<Button>,
    /// Whether it shows the public rolls of its own interaction, so that the log should link to it.
    pub is_logged: bool,
}

/// Who sees a reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// A paragraph of a reply.
#[derive(Debug, Clone, PartialEq)]
pub enum Block<T = Text> {
    /// The answer, in large type.
    Headline(T),
    Line(T),
    /// Fixed-width text, such as a table or a marked input.
    Fixed(String),
    /// Small print.
    Footer(T),
}

/// A paragraph in its reader's language.
pub type Worded = Block<Vec<Piece>>;

impl<T> Block<T> {
    /// The same kind of block, with `change` made to its text. A fixed one stays as it is.
    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Block<U> {
        match self {
            Self::Headline(text) => Block::Headline(change(text)),
            Self::Line(text) => Block::Line(change(text)),
            Self::Fixed(text) => Block::Fixed(text.clone()),
            Self::Footer(text) => Block::Footer(change(text)),
        }
    }
}

impl Block {
    pub fn worded(&self, language: Language) -> Worded {
        match self {
            Self::Fixed(text) => Block::Fixed(clean::lines(text)),
            _ => self.map(|text| text.worded(language)),
        }
    }

    /// For a place without styles, where a dropped die must still not look kept.
    pub fn flattened(&self, language: Language) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Struck(words) => format!("~{words}~"),
            other => other.words().unwrap_or_default().to_owned(),
        };
        match self.worded(language) {
            Block::Headline(it) | Block::Line(it) | Block::Footer(it) => {
                it.iter().map(piece).collect()
            }
            Block::Fixed(text) => text,
        }
    }
}

/// An attachment.
#[derive(Debug, Clone, PartialEq)]
pub struct File {
    pub name: String,
    /// Says what a picture shows, for those who cannot see it.
    pub alt: Option<String>,
    pub bytes: Vec<u8>,
}

/// A button under a reply.
#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: Text,
    pub action: Action,
    pub style: Style,
}

/// How a button looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Danger,
    /// Shown, but cannot be pressed.
    Disabled,
}

impl Reply {
    /// An empty reply for `audience`.
    pub fn to(audience: Audience) -> Self {
        let (blocks, files, menus, buttons, is_logged) = Default::default();
        Self { audience, blocks, files, menus, buttons, is_logged }
    }

    /// A line that only the caller sees.
    pub fn private(text: impl Into<Text>) -> Self {
        Self::to(Audience::Caller).line(text)
    }

    /// Appends a block.
    pub fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    /// Appends a headline.
    pub fn headline(self, text: impl Into<Text>) -> Self {
        self.block(Block::Headline(text.into()))
    }

    /// Adds each of `lines`.
    pub fn lines(self, lines: impl IntoIterator<Item = Text>) -> Self {
        lines.into_iter().fold(self, Self::line)
    }

    /// Appends a line.
    pub fn line(self, text: impl Into<Text>) -> Self {
        self.block(Block::Line(text.into()))
    }

    /// Appends small print.
    pub fn footer(self, text: impl Into<Text>) -> Self {
        self.block(Block::Footer(text.into()))
    }

    /// At least as many characters as the text takes in a message, with its markup and escapes.
    pub fn weight(&self, language: Language) -> usize {
        let weight = |block: &Block| match block.worded(language) {
            Block::Headline(it) | Block::Line(it) | Block::Footer(it) => {
                it.iter().map(Piece::weight).sum::<usize>() + 4
            }
            Block::Fixed(text) => text.encode_utf16().count() + 9,
        };
        self.blocks.iter().map(weight).sum()
    }

    /// Whether all of the text has room in one message.
    pub fn fits(&self, language: Language) -> bool {
        self.weight(language) <= MESSAGE
    }

    /// All of the text as the file `name.txt`.
    pub fn as_file(&self, name: &str, language: Language) -> File {
        let text: String =
            self.blocks.iter().map(|block| block.flattened(language) + "\n").collect();
        File { name: format!("{name}.txt"), alt: None, bytes: text.into() }
    }

    /// Attaches a file.
    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Appends a button.
    pub fn button(mut self, label: impl Into<Text>, action: Action, style: Style) -> Self {
        self.buttons.push(Button { label: label.into(), action, style });
        self
    }
}
