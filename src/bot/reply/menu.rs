//! A list under a reply, from which the reader picks.

use super::Action;
use crate::bot::text::Text;

/// The most options that one menu may have.
pub const MENU_OPTIONS: usize = 25;

/// Picking runs its action with the values of what was picked.
#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    /// Shown while nothing is picked.
    pub hint: Text,
    pub action: Action,
    /// Each a value and its label. Never empty.
    pub options: Vec<(usize, Text)>,
    /// How many may be picked together.
    pub most: usize,
}
