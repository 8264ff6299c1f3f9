//! Buttons that export or erase data.

use serde::{Deserialize, Serialize};

/// A button under `/forget`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForgetAction {
    Cancel,
    /// Erases this user, if they are the one who presses.
    Me(u64),
    /// Erases this channel's log, if one of its managers presses.
    Channel(u64),
}

/// The button under an export that was too long for one answer. It fetches the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportAction {
    pub format: ExportFormat,
    /// The id of the game session being exported.
    pub session: Option<u64>,
    /// The number of the last roll already sent.
    pub after: u64,
}

/// How an export is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Csv,
    Json,
}
