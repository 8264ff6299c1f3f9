//! Tests that cannot pass or cannot fail, which were seldom meant as they were read.

use super::Formula;
use crate::dice::notation::tree::{self, Body};
use crate::dice::notation::{Comparison, Condition, Note};

/// The note for `formula`, which was `written` so, if no roll can change the result of its test.
pub fn note(formula: &Formula, written: &tree::Part) -> Option<Note> {
    let test = formula.test().filter(|test| !test.is_implied && formula.expected_draws() > 0.0)?;
    let (totals, targets) = (formula.plan().value.bounds, test.target.bounds);
    let extremes = [(totals.min, targets.max), (totals.max, targets.min)];
    let [lowest, highest] = extremes.map(|(total, target)| test.comparison.holds(total, target));
    let is_settled = match test.comparison {
        Comparison::Equal | Comparison::Unequal => {
            totals.min > targets.max || totals.max < targets.min
        }
        _ => lowest == highest,
    };
    if !is_settled {
        return None;
    }
    let totals = match totals.min >= targets.max {
        true => Condition::AtLeast(totals.min),
        false => Condition::AtMost(totals.max),
    };
    let typed = written.test.as_ref().map(|(_, target)| target.to_string());
    let target = (typed.clone().map(|typed| (typed, targets.min)))
        .filter(|(typed, value)| targets.max == *value && *typed != value.to_string());
    let summed = match (&written.body, typed) {
        (Body::Value(value), Some(target))
            if written.repeats > 1 && matches!(totals, Condition::AtMost(_)) =>
        {
            Some(format!("repeat({},{value}) {} {target}", written.repeats, test.comparison))
        }
        _ => None,
    };
    Some(Note::Foregone { passes: lowest, totals, target, summed })
}
