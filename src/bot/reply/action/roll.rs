//! Buttons that roll.

use serde::{Deserialize, Serialize};

/// A button under a roll or a question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollAction {
    /// Rolls the dice of this stored interaction again, as the presser's own roll.
    Again(u64),
    /// Answers the question that this interaction raised with the reading at this position.
    Choose(u64, usize),
}
