//! A macro belongs to one user or to a whole server.

use serde::{Deserialize, Serialize};

/// Whose macros a command is about. Questions store it, so its spelling can never change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Me,
    Server,
}
