//! Buttons that read the log.

use serde::{Deserialize, Serialize};

/// A button under a history page or a hidden roll.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogAction {
    /// Shows this hidden interaction to one of its viewers.
    View(u64),
    /// Shows this hidden interaction to the channel.
    Reveal(u64),
}
