//! A list under a reply, from which the reader picks.

use super::Action;

/// The most options that one menu may have.
pub const MENU_OPTIONS: usize = 25;

/// Picking runs its action with the values of what was picked.
#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    /// Shown while nothing is picked.
    pub hint: String,
    pub action: Action,
    /// Each a value and its label. Never empty.
    pub options: Vec<(usize, String)>,
    /// How many may be picked together.
    pub most: usize,
}
