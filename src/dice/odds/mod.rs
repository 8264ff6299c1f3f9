//! A [`Plan`] becomes its exact [`Odds`], within a [`Budget`].
//!
//! `model` settles what the dice rules mean, and leaves a few operations on independent values.
//! `evaluate` turns those into a `table` of `weight`s, with `select` for keeps, once
//! `forecast` has found that affordable. `extent` finds the true range, `verdict` the chance
//! of a test, and `moments` exact means. `rule` does all this for plans with names and pools.
//!
//! Each probability has a relative error below 1e-10, and is the same on every machine.

mod budget;
mod chance;
mod distribution;
mod evaluate;
mod extent;
mod forecast;
mod interval;
mod model;
mod moments;
mod rule;
mod select;
mod table;
#[cfg(test)]
mod tests;
mod verdict;
mod weight;

pub use budget::{Budget, GaveUp, TooCostly};
pub use chance::Chance;
pub use distribution::{Odds, Row};
pub use moments::{Moments, Range};

use budget::Meter;
use evaluate::{Evaluated, evaluate};
use extent::{Extent, extent};
use interval::Interval;
use model::{Model, lower};

use crate::dice::cost::Cost;
use crate::dice::rules::{Bounds, Node, Plan, Test};

/// The most mass that a table may lack.
const MOST_OMITTED: f64 = 1e-30;

/// The exact odds of all that a plan reports. Each list is in the order of the plan's own.
#[derive(Debug, Clone)]
pub struct Solved {
    /// Of the total, with the chance of its test if it has one.
    pub odds: Odds,
    pub outcomes: Vec<Chance>,
    pub remarks: Vec<Chance>,
    pub shown: Vec<Odds>,
}

pub fn solve(plan: &Plan, budget: Budget) -> Result<Solved, GaveUp> {
    if !plan.is_plain() {
        return metered(budget, |meter| rule::solve(plan, budget, meter));
    }
    let odds = match &plan.test {
        Some(test) => solve_test(&plan.value, test, budget)?,
        None => solve_value(&plan.value, budget)?,
    };
    Ok(Solved { odds, outcomes: Vec::new(), remarks: Vec::new(), shown: Vec::new() })
}

/// The exact range, mean and variance of the total of `plan`, as far as they are cheap to know.
/// It may take twice `budget`.
pub fn moments(plan: &Plan, budget: Budget) -> Moments {
    if !plan.is_plain() {
        return rule::closed_forms(plan, budget);
    }
    lower(&plan.value).map_or(Moments::UNKNOWN, |model| Moments::of_model(&model, budget))
}

fn solve_test(node: &Node, test: &Test, budget: Budget) -> Result<Odds, GaveUp> {
    metered(budget, |meter| {
        let (value, target) = (lower(node)?, lower(&test.target)?);
        forecast::check(&[&value, &target], budget)?;
        let value = Side::solve(value, node.bounds, meter)?;
        let _held = meter.hold(value.solved.table.cells())?;
        let target = Side::solve(target, test.target.bounds, meter)?;
        let chance = verdict::chance(&value, test.comparison, &target, meter)?;
        Ok(value.into_odds().with_chance(chance))
    })
}

/// The odds of a value in plain notation.
pub fn solve_value(node: &Node, budget: Budget) -> Result<Odds, GaveUp> {
    metered(budget, |meter| {
        let model = lower(node)?;
        forecast::check(&[&model], budget)?;
        Ok(Side::solve(model, node.bounds, meter)?.into_odds())
    })
}

fn metered<T>(
    budget: Budget,
    solve: impl FnOnce(&Meter) -> Result<T, TooCostly>,
) -> Result<T, GaveUp> {
    let meter = Meter::new(budget);
    let odds = solve(&meter).and_then(|odds| meter.settle(odds));
    odds.map_err(|TooCostly| GaveUp { spent: budget.cost() - Cost::nanos(meter.left()) })
}

/// A value or the target of its test, solved.
struct Side<'a> {
    model: Model<'a>,
    solved: Evaluated<f64>,
    extent: Extent,
}

impl<'a> Side<'a> {
    fn solve(model: Model<'a>, bounds: Bounds, meter: &Meter) -> Result<Self, TooCostly> {
        let solved = evaluate::<f64>(&model, meter)?;
        if solved.table.lost > MOST_OMITTED {
            return Err(TooCostly);
        }
        let loosely = || Interval::new(bounds.min, bounds.max).join(solved.table.interval());
        let extent = match solved.outcomes.0 {
            Some(_) => Some(Extent::of_whole(solved.table.frame())),
            None => meter.attempt(meter.left(), meter.floor, |meter| extent(&model, meter)),
        };
        let extent = extent.unwrap_or_else(|| Extent::within(loosely()));
        Ok(Self { model, solved, extent })
    }

    fn into_odds(self) -> Odds {
        let (table, interval) = (self.solved.table, self.extent.interval);
        // Totals too unlikely for an `f64` vanish without being cut.
        let vanished = if table.interval() == interval { 0.0 } else { 1e10 * Meter::DEEPEST };
        let omitted = table.lost.max(vanished);
        Odds::new(table).with_range(Range::of(interval)).with_omitted(omitted)
    }
}
