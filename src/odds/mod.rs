//! A [`Plan`] becomes its exact [`Odds`], within a [`Budget`].

mod budget;
mod chance;
mod distribution;
mod moments;
mod simple;

pub use budget::{Budget, TooCostly};
pub use chance::Chance;
pub use distribution::{Odds, Row};
pub use moments::{Moments, Range, moments};

use crate::rules::{Node, Plan};

/// The odds of a roll's value, with the chance of its test if it has one.
pub fn solve(plan: &Plan, budget: Budget) -> Result<Odds, TooCostly> {
    let odds = solve_value(&plan.value, budget)?;
    let Some(test) = &plan.test else { return Ok(odds) };
    let target = solve_value(&test.target, budget)?;
    let (mut pass, mut fail) = (0.0, 0.0);
    for (left, p) in odds.entries() {
        for (right, q) in target.entries() {
            *if test.comparison.holds(left, right) { &mut pass } else { &mut fail } += p * q;
        }
    }
    Ok(odds.with_chance(Chance::from_masses(pass, fail)))
}

/// The odds of a value.
pub fn solve_value(node: &Node, budget: Budget) -> Result<Odds, TooCostly> {
    Ok(Odds::from_masses(simple::masses(node, budget)?))
}
