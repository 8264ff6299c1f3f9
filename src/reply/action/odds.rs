//! Buttons that show odds.

use serde::{Deserialize, Serialize};

/// A button that leads to odds, or stands under them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OddsAction {
    /// Shows the odds of the dice of this stored interaction.
    OfRoll(u64),
}
