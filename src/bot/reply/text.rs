//! Styled text that knows no markup. Each front end renders and escapes it in one place.

/// A run of styled pieces. A `\n` in a plain piece starts a new line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Text(pub Vec<Piece>);

/// One stretch of [`Text`]. No string here is ever read as markup.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    Plain(String),
    Strong(String),
    Struck(String),
    Code(String),
    /// A label or name that a user wrote: kept to one line, with direction overrides removed.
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
    fn words(&self) -> Option<&str> {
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
}

impl Text {
    /// No text.
    pub fn new() -> Self {
        Self::default()
    }

    /// The program's own wording, in which backticks enclose notation.
    pub fn with_code(text: &str) -> Self {
        let styles = [Piece::Plain as fn(String) -> Piece, Piece::Code].into_iter().cycle();
        Self(text.split('`').zip(styles).map(|(text, style)| style(text.to_owned())).collect())
    }

    /// Appends a piece.
    pub fn with(mut self, piece: Piece) -> Self {
        self.0.push(piece);
        self
    }

    /// Appends unstyled text.
    pub fn plain(self, text: impl Into<String>) -> Self {
        self.with(Piece::Plain(text.into()))
    }

    /// Appends bold text.
    pub fn strong(self, text: impl Into<String>) -> Self {
        self.with(Piece::Strong(text.into()))
    }

    /// Appends notation or a command.
    pub fn code(self, text: impl Into<String>) -> Self {
        self.with(Piece::Code(text.into()))
    }

    /// Appends a user's own words.
    pub fn quoted(self, text: impl Into<String>) -> Self {
        self.with(Piece::Quoted(text.into()))
    }

    /// Appends more text.
    pub fn then(mut self, more: impl Into<Text>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The items in order, with `separator` between them.
    pub fn join(items: impl IntoIterator<Item = Text>, separator: &str) -> Self {
        items.into_iter().reduce(|all, item| all.plain(separator).then(item)).unwrap_or_default()
    }

    /// The words without their styles. Users, roles, channels and times have none of their own.
    pub fn bare(&self) -> String {
        self.0.iter().filter_map(Piece::words).collect()
    }

    /// See [`Reply::weight`](super::Reply::weight).
    pub(super) fn weight(&self) -> usize {
        let escaped = |c: char| match c {
            // The next line may need a marker of its own.
            '\n' => 4,
            ',' | '[' | ']' | '!' | '+' => 1,
            _ => c.len_utf16() + usize::from(c.is_ascii_punctuation()),
        };
        let weight = |piece: &Piece| match piece {
            Piece::Plain(text) | Piece::Quoted(text) => text.chars().map(escaped).sum(),
            Piece::Strong(text) | Piece::Struck(text) => {
                text.chars().map(escaped).sum::<usize>() + 5
            }
            Piece::Code(text) => text.encode_utf16().count() + 3,
            Piece::Link(text, address) => {
                text.chars().map(escaped).sum::<usize>() + address.len() + 4
            }
            Piece::User(_) | Piece::Role(_) | Piece::Channel(_) | Piece::Time(_) => 26,
        };
        self.0.iter().map(weight).sum()
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::new().plain(text)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::new().plain(text)
    }
}
