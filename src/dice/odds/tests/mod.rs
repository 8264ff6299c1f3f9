//! The engine against the case table, the roller, and counts in big integers.

mod cases;
mod limits;
pub mod oracle;
mod rules;
mod tails;
mod walk;

use super::{Budget, Chance, Odds};
use crate::dice::rules::Plan;
use crate::dice::script;

fn plan(text: &str) -> Plan {
    let script = script::replay(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    script.parts[0].formula.plan().as_ref().clone()
}

fn odds(text: &str) -> Odds {
    super::solve(&plan(text), Budget::FULL).unwrap_or_else(|_| panic!("{text} is too costly")).odds
}

fn chance(text: &str) -> Chance {
    *odds(text).chance().unwrap()
}

/// Whether `found` has the accuracy that the engine promises.
pub fn is_close(found: f64, expected: f64) -> bool {
    (found - expected).abs() <= 1e-10 * expected.abs()
}

#[track_caller]
fn assert_close(found: f64, expected: f64, what: &str) {
    assert!(is_close(found, expected), "{what}: {found:e} is not {expected:e}");
}
