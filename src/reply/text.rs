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
    /// Seconds since 1970, shown in the reader's time zone where possible.
    Time(i64),
}

impl Text {
    /// No text.
    pub fn new() -> Self {
        Self::default()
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
