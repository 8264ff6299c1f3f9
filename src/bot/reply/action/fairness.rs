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
    Older(PageTurn),
    Newer(PageTurn),
}

/// Where a page of the history turns to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageTurn {
    /// The number of the nearest roll that is already shown.
    pub than: u64,
    /// It travels in the button, so that paging leaves no third person's id in the store.
    pub player: Option<u64>,
    /// The interaction under which any other filters wait in the store.
    pub saved: Option<u64>,
}
