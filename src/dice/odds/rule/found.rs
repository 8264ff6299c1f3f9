//! From the tables of a rule to its ranges and chances.
//!
//! 0% and 100% come from a table that lacks nothing, or else from where its values can lie.

use std::cell::RefCell;

use super::build::{Uses, build};
use super::joint::{Joint, sealed};
use super::known::Solver;
use super::reach::Reach;
use super::values::Value;
use crate::dice::notation::Operator;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::evaluate::{Evaluated, evaluate};
use crate::dice::odds::interval::Interval;
use crate::dice::odds::verdict::Masses;
use crate::dice::odds::weight::KahanSum;
use crate::dice::odds::{
    Budget, Chance, MOST_OMITTED, Moments, Odds, Range, Solved, TooCostly, forecast,
};
use crate::dice::rules::{Bounds, Node, Op, Plan};

/// Counts below this are the nearest whole number to their estimate in floats.
const ROUNDABLE: f64 = 1e11;

/// All that `plan` reports.
pub fn solve(plan: &Plan, budget: Budget, meter: &Meter) -> Result<Solved, TooCostly> {
    let total = match value(plan, &plan.value, meter)? {
        Value::Table(table) => table,
        Value::Model(model) => {
            forecast::check(&[&model], budget)?;
            evaluate(&model, meter).map(|it| sealed(it.table, it.outcomes))?
        }
    };
    let mut held = meter.hold(total.table.cells())?;
    let reach = RefCell::new(None);
    let report = Report { plan, meter, total: &total, reach };

    let chance = plan.test.as_ref().map(|test| match test.target.op {
        Op::Number(target) => {
            let ends = |reach: &mut Reach| {
                reach
                    .of(&plan.value)
                    .apply(Operator::Compare(test.comparison), Interval::point(target))
            };
            report
                .weighed(&plan.value, &total, |total| test.comparison.holds(total, target), ends)
                .map(|it| it.0)
        }
        _ => {
            let [value, target] = [&plan.value, &test.target].map(|side| Box::new(side.clone()));
            let op = Op::Binary(Operator::Compare(test.comparison), value, target);
            report.of_test(&Node { op, bounds: Bounds { min: 0, max: 1 } })
        }
    });
    let chance = chance.transpose()?;
    let outcomes = match &plan.outcomes {
        Some(outcomes) => report.of_outcomes(&outcomes.position, outcomes.names.len())?,
        None => Vec::new(),
    };
    let remarks =
        plan.remarks.iter().map(|(_, test)| report.of_test(test)).collect::<Result<_, _>>()?;
    let mut shown = Vec::new();
    for (_, node) in &plan.shown {
        let table = report.table(node)?;
        held.add(table.table.cells())?;
        shown.push(report.odds(node, table)?);
    }
    let odds = report.odds(&plan.value, Evaluated { table: total.table.clone(), ..total })?;
    Ok(Solved { odds: chance.into_iter().fold(odds, Odds::with_chance), outcomes, remarks, shown })
}

/// The exact range, mean and variance of the total of `plan`, as far as they are cheap to know.
pub fn closed_forms(plan: &Plan, budget: Budget) -> Moments {
    let budget = budget.split(2);
    match value(plan, &plan.value, &Meter::new(budget)) {
        Ok(Value::Model(model)) => Moments::of_model(&model, budget),
        Ok(Value::Table(Evaluated { table, outcomes })) if table.lost == 0.0 => {
            let all = outcomes
                .0
                .map(|all| all as f64)
                .filter(|&all| all < ROUNDABLE && table.len() < 10_000);
            let counts = all.map(|all| {
                table.entries().map(move |(total, p)| (total, (p * all).round() as u128))
            });
            Moments::of_counts(Range::of(table.interval()), counts)
        }
        _ => Moments::UNKNOWN,
    }
}

fn value<'a>(plan: &'a Plan, node: &'a Node, meter: &Meter) -> Result<Value<'a>, TooCostly> {
    let mut uses = Uses::direct(node, plan.slots);
    uses.follow(&plan.names, 0);
    let (term, slots) = build(&plan.names, node, &uses, meter)?;
    Solver::new(slots, meter)?.value(&term)
}

fn table(plan: &Plan, node: &Node, meter: &Meter) -> Result<Evaluated<f64>, TooCostly> {
    Solver::new(0, meter)?.evaluated(value(plan, node, meter)?)
}

struct Report<'r> {
    plan: &'r Plan,
    meter: &'r Meter,
    total: &'r Evaluated<f64>,
    /// Made when a table first turns out to be cut.
    reach: RefCell<Option<Reach<'r>>>,
}

impl<'r> Report<'r> {
    fn with_reach<T>(&self, ask: impl FnOnce(&mut Reach<'r>) -> T) -> T {
        ask(self.reach.borrow_mut().get_or_insert_with(|| Reach::new(self.plan, self.meter)))
    }

    /// The table of `node`. One that only reads the total needs no more than the total's table.
    fn table(&self, node: &Node) -> Result<Evaluated<f64>, TooCostly> {
        let uses = Uses::direct(node, self.plan.slots);
        if let Op::Name(total) = &self.plan.value.op
            && uses.is_only_total_of(total.slot)
            && let (term, slots) = build(&[], node, &uses, self.meter)?
            && term.is_pure
        {
            let mut solver = Solver::new(slots, self.meter)?;
            let mut images = Joint {
                outcomes: self.total.outcomes,
                lost: self.total.table.lost,
                ..Joint::empty(1)
            };
            for (value, weight) in self.total.table.entries() {
                images
                    .push([solver.with(total.slot, value, |solver| solver.number(&term))?], weight);
                solver.pay(5.0)?;
            }
            return images.into_table(self.meter);
        }
        table(self.plan, node, self.meter)
    }

    fn odds(
        &self,
        node: &Node,
        Evaluated { table, .. }: Evaluated<f64>,
    ) -> Result<Odds, TooCostly> {
        if table.lost > MOST_OMITTED {
            return Err(TooCostly);
        }
        self.meter.spend(table.cells())?;
        let seen = table.interval();
        let range = if table.lost == 0.0 {
            seen
        } else {
            self.with_reach(|reach| reach.of(node)).join(seen)
        };
        Ok(Odds::new(table).with_range(Range::of(range)))
    }

    /// The chance that `test` is not 0.
    fn of_test(&self, test: &Node) -> Result<Chance, TooCostly> {
        let verdicts = |reach: &mut Reach| reach.truth(test);
        self.weighed(test, &self.table(test)?, |value| value != 0, verdicts).map(|it| it.0)
    }

    /// The chance of each of the `count` values of `position`.
    fn of_outcomes(&self, position: &Node, count: usize) -> Result<Vec<Chance>, TooCostly> {
        let mut found = self.table(position)?;
        let verdicts = |outcome: i64| {
            move |reach: &mut Reach| {
                let branches = reach.branches(position);
                let can_be = branches.iter().any(|branch| branch.contains(outcome.into()));
                Interval::new(
                    branches.iter().all(|branch| *branch == Interval::point(outcome)),
                    can_be,
                )
            }
        };
        let mut all = Vec::with_capacity(count);
        for outcome in 0..count as i64 {
            let (chance, deeper) =
                self.weighed(position, &found, |it| it == outcome, verdicts(outcome))?;
            found = deeper.unwrap_or(found);
            all.push(chance);
        }
        Ok(all)
    }

    /// The chance that `node`, whose table is `found`, `passes`, and a deeper table if that took
    /// one. `verdicts` says which of 0 and 1 `passes` can give.
    fn weighed(
        &self,
        node: &Node,
        found: &Evaluated<f64>,
        passes: impl Fn(i64) -> bool + Copy,
        verdicts: impl Fn(&mut Reach<'r>) -> Interval,
    ) -> Result<(Chance, Option<Evaluated<f64>>), TooCostly> {
        self.meter.spend(4.0 * found.table.len() as f64)?;
        let seen @ Masses { pass, fail, lost } = masses(found, passes);
        if lost > MOST_OMITTED {
            return Err(TooCostly);
        }
        let is_settled =
            || lost == 0.0 || self.with_reach(|reach| reach.verdicts(node, verdicts)).is_point();
        if seen.smaller() == 0.0 && is_settled() {
            return Ok((Chance::from_counts((fail == 0.0).into(), 1), None));
        }
        if let Some(all) =
            found.outcomes.0.filter(|&all| lost == 0.0 && seen.smaller() * (all as f64) < ROUNDABLE)
        {
            let rarer = (seen.smaller() * all as f64).round() as u128;
            return Ok((
                Chance::from_counts(if pass < fail { rarer } else { all - rarer }, all),
                None,
            ));
        }
        let deeper = self.deeper(node, seen);
        Ok((deeper.as_ref().map_or(seen, |deeper| masses(deeper, passes)).chance(), deeper))
    }

    /// The table of `node` with a lower floor, if `masses` need one and the budget allows it.
    fn deeper(&self, node: &Node, masses: Masses) -> Option<Evaluated<f64>> {
        // Numbers near the smallest `f64` are slow to multiply, so this gets only part of the budget.
        let solve = || {
            self.meter.attempt(self.meter.left() / 4.0, masses.deeper_floor(), |meter| {
                table(self.plan, node, meter)
            })
        };
        // A table that lacks next to nothing was solved at the lowest floor already.
        (!masses.are_accurate() && masses.lost > 1e10 * Meter::DEEPEST).then(solve)?
    }
}

fn masses(found: &Evaluated<f64>, passes: impl Fn(i64) -> bool) -> Masses {
    let mass = |side| {
        KahanSum::over(found.table.entries().filter(|it| passes(it.0) == side).map(|it| it.1))
    };
    Masses { pass: mass(true), fail: mass(false), lost: found.table.lost }
}
