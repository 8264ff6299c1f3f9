//! What a button does.
//!
//! An action travels as JSON in the button's `custom_id`, so it outlives the process. It must fit
//! 100 characters and its spelling can never change. Larger state waits in the store.

mod data;
mod fairness;
mod odds;
mod roll;

use serde::{Deserialize, Serialize};

pub use data::*;
pub use fairness::*;
pub use odds::*;
pub use roll::*;

/// What a button does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(RollAction),
    Odds(OddsAction),
    Log(LogAction),
    Forget(ForgetAction),
    Export(ExportAction),
}
