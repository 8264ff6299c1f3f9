//! What one trial of a simulation costs, in steps. A step is one plain die: about 12 ns.
//!
//! The weights come from timing the roller. Steps, unlike seconds, are the same on every machine.

use crate::rules::{Node, Op, Rules, Sides};
use crate::script::Formula;

/// Each number, operator or tag.
const NODE: f64 = 2.5;
/// Setting up a pool, however few its dice.
const POOL: f64 = 5.0;
/// Each die that is kept or dropped, which takes a selection.
const SELECTED: f64 = 3.0;
/// What any other rule adds to each die.
const RULED: f64 = 1.5;

/// The steps that one roll of `formula` is expected to take.
pub fn steps(formula: &Formula) -> f64 {
    match formula.plan() {
        Some(plan) => node(&plan.value) + plan.test.as_ref().map_or(0.0, |test| node(&test.target)),
        // A game shows no plan for its modifier, so the length of its text stands in.
        None => formula.expected_draws() * (1.0 + RULED) + formula.as_str().len() as f64 * NODE,
    }
}

fn node(value: &Node) -> f64 {
    NODE + match &value.op {
        Op::Number(_) => 0.0,
        Op::Negate(inner) | Op::Abs(inner) | Op::Tagged(_, inner) => node(inner),
        Op::Binary(_, left, right) => node(left) + node(right),
        Op::If { test, then, otherwise } => node(test) + node(then).max(node(otherwise)),
        Op::Group(items, _) => POOL + items.iter().map(|item| node(item) + SELECTED).sum::<f64>(),
        Op::Mixed(..) => POOL + value.effort().draws * SELECTED,
        Op::Dice(dice) => {
            let sides = match &dice.sides {
                Sides::Fixed(_) => 0.0,
                Sides::Computed(sides) => node(sides),
            };
            POOL + node(&dice.count) + sides + value.effort().draws * die(&dice.rules)
        }
    }
}

fn die(rules: &Rules) -> f64 {
    let Rules { reroll, explode, clamp: _, selection } = rules;
    let ruled = reroll.is_some() || explode.is_some() || selection.count.is_some();
    (if selection.keeps.is_empty() { 1.0 } else { SELECTED }) + if ruled { RULED } else { 0.0 }
}
