//! What a reply is, for any front end: blocks of text, files, menus, buttons and an audience.

mod action;
mod form;
mod menu;
mod odds_action;
mod text;

pub use action::*;
pub use form::{Field, Form, FormAction, Lines};
pub use menu::{MENU_OPTIONS, Menu};
pub use odds_action::*;
pub use text::{Piece, Text};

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
pub enum Block {
    /// The answer, in large type.
    Headline(Text),
    Line(Text),
    /// Fixed-width text, such as a table or a marked input.
    Fixed(String),
    /// Small print.
    Footer(Text),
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
    pub label: String,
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
    pub fn weight(&self) -> usize {
        let weight = |block: &Block| match block {
            Block::Headline(text) | Block::Line(text) | Block::Footer(text) => text.weight() + 4,
            Block::Fixed(text) => text.encode_utf16().count() + 9,
        };
        self.blocks.iter().map(weight).sum()
    }

    /// Attaches a file.
    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Appends a button.
    pub fn button(mut self, label: impl Into<String>, action: Action, style: Style) -> Self {
        self.buttons.push(Button { label: label.into(), action, style });
        self
    }
}
