//! Text that is worded, for a front end to escape and style.

/// One stretch of a text. No string here is ever read as markup.
///
/// Once worded it has no control characters, and no direction marks but the program's own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    Plain(String),
    Strong(String),
    Struck(String),
    Code(String),
    /// A label or name that a user wrote, kept to one line.
    Quoted(String),
    /// A user's id, shown as their name without pinging them.
    User(u64),
    /// A role's id, shown likewise.
    Role(u64),
    /// A channel's id, shown likewise.
    Channel(u64),
    /// The program's own words, which lead to the address after them where that is possible.
    Link(String, String),
    /// Seconds since 1970, shown in the reader's time zone where possible.
    Time(i64),
}

impl Piece {
    /// Users, roles, channels and times have none of their own.
    pub fn words(&self) -> Option<&str> {
        match self {
            Self::Plain(text)
            | Self::Strong(text)
            | Self::Struck(text)
            | Self::Code(text)
            | Self::Quoted(text)
            | Self::Link(text, _) => Some(text),
            Self::User(_) | Self::Role(_) | Self::Channel(_) | Self::Time(_) => None,
        }
    }

    /// The same kind of piece, with `change` made to its words.
    pub fn with_words(&self, change: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Plain(text) => Self::Plain(change(text)),
            Self::Strong(text) => Self::Strong(change(text)),
            Self::Struck(text) => Self::Struck(change(text)),
            Self::Code(text) => Self::Code(change(text)),
            Self::Quoted(text) => Self::Quoted(change(text)),
            Self::Link(text, address) => Self::Link(change(text), address.clone()),
            Self::User(_) | Self::Role(_) | Self::Channel(_) | Self::Time(_) => self.clone(),
        }
    }

    /// At least as many characters as it takes in a message, with its markup and escapes.
    pub fn weight(&self) -> usize {
        let escaped = |c: char| match c {
            // The next line may need a marker of its own.
            '\n' => 4,
            ',' | '[' | ']' | '!' | '+' => 1,
            _ => c.len_utf16() + usize::from(c.is_ascii_punctuation()),
        };
        let escaped = |text: &str| text.chars().map(escaped).sum::<usize>();
        match self {
            Self::Plain(text) | Self::Quoted(text) => escaped(text),
            Self::Strong(text) | Self::Struck(text) => escaped(text) + 5,
            Self::Code(text) => text.encode_utf16().count() + 3,
            Self::Link(text, address) => escaped(text) + address.len() + 4,
            Self::User(_) | Self::Role(_) | Self::Channel(_) | Self::Time(_) => 26,
        }
    }
}
