//! A form for the caller to fill in.

use serde::{Deserialize, Serialize};

use super::{Panel, Scope};
use crate::bot::text::Text;

/// Some fields under a title.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub title: Text,
    pub action: FormAction,
    pub fields: Vec<Field>,
}

/// What sending a form does. Like a button's action it travels as JSON in an id, so its spelling
/// can never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormAction {
    /// Saves a macro from two fields: its name and its text.
    Macro(Scope),
    /// Adds its one field to the roll of this panel.
    Addition(Panel),
    /// Rolls its one field as the sender's entry in this group roll.
    OwnEntry(u64),
    /// Rolls its one field into this group roll, under the names in it.
    NamedEntries(u64),
}

/// A place to type in, which must not be left empty.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub label: Text,
    /// Shown while it is empty.
    pub hint: Text,
    pub value: String,
    /// In characters.
    pub longest: usize,
    pub lines: Lines,
}

/// How many lines a field takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    One,
    Several,
}
