//! The result of one roll.

use serde::Serialize;

use crate::dice::games::{Played, System};
use crate::dice::notation::Comparison;
use crate::dice::roll::{Draw, Trace};

/// The result of one roll.
#[derive(Debug, Clone, Serialize)]
pub struct Rolled {
    /// The canonical spelling of this one roll.
    pub expression: String,
    /// The value, or the number that a game's rule judges.
    pub total: i64,
    /// Whether the test passed, if there is one.
    pub success: Option<bool>,
    /// The name of a game's outcome.
    pub outcome: Option<&'static str>,
    /// Every face that was drawn, in order.
    pub draws: Vec<Draw>,
    #[serde(skip)]
    pub(crate) system: Option<&'static System>,
    /// A game's word on the roll, beside its outcome.
    #[serde(skip)]
    pub(crate) remark: Option<&'static str>,
    #[serde(skip)]
    pub(crate) evidence: Evidence,
    /// The test's right side.
    #[serde(skip)]
    pub(crate) target: Option<(Comparison, Trace)>,
}

/// The dice behind a total.
#[derive(Debug, Clone)]
pub enum Evidence {
    Dice(Trace),
    Game(Played),
}
