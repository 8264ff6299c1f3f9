//! Buttons that erase data.

use serde::{Deserialize, Serialize};

/// A button under `/forget`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForgetAction {
    Cancel,
}
