//! Where the values of a rule can lie, for when a table was cut and no longer shows it.
//!
//! The readings of a name are mostly taken one by one, so a result may be wider than the truth.

use crate::dice::notation::{Comparison, Operator};
use crate::dice::odds::budget::Meter;
use crate::dice::odds::extent::extent;
use crate::dice::odds::interval::{INFINITE, Interval};
use crate::dice::odds::model::lower;
use crate::dice::rules::{Action, Definition, EXTRAS, Node, Op, Plan};

/// How many values at each end of a name's range are tried one by one.
const TRIED: i128 = 24;
/// The work of finding where one node can lie.
const VISITED: f64 = 40.0;

/// Knows where each name of a plan can lie.
pub struct Reach<'m> {
    plan: &'m Plan,
    meter: &'m Meter,
    /// By slot.
    names: Vec<Option<Interval>>,
    /// Whether the value in each slot has dice that can go on for ever.
    is_endless: Vec<bool>,
}

impl<'m> Reach<'m> {
    pub fn new(plan: &'m Plan, meter: &'m Meter) -> Self {
        let mut reach = Self {
            plan,
            meter,
            names: vec![None; plan.slots],
            is_endless: vec![false; plan.slots],
        };
        reach.define(&plan.names);
        reach
    }

    fn define(&mut self, names: &[Definition]) {
        for Definition { slot, value, .. } in names {
            self.names[*slot] = Some(self.of(value));
            self.is_endless[*slot] = self.is_endless(value);
        }
    }

    /// Which of 0 and 1 a question about `node` can give. If `ask` leaves both open, it is asked
    /// again for each piece of the range of a name, which brings the readings of that name in step.
    pub fn verdicts(&mut self, node: &Node, ask: impl Fn(&mut Self) -> Interval) -> Interval {
        let mut verdicts = ask(self);
        let names = &self.plan.names;
        for (position, Definition { slot, .. }) in names.iter().enumerate().rev() {
            let (Some(whole), false) = (self.names[*slot], verdicts.is_point()) else { break };
            let later: Vec<_> =
                names[position + 1..].iter().filter(|it| it.value.effort().dice == 0.0).collect();
            let nodes = node.size() + later.iter().map(|it| it.value.size()).sum::<usize>();
            let (before, mut found) = (self.names.clone(), Interval::EMPTY);
            for piece in pieces(whole) {
                let pay = |meter: &Meter| meter.spend(VISITED * (nodes + names.len()) as f64);
                if self.meter.attempt(self.meter.left(), self.meter.floor, pay).is_none() {
                    self.names = before;
                    return verdicts;
                }
                self.names[*slot] = Some(piece);
                later.iter().for_each(|it| self.names[it.slot] = Some(self.of(&it.value)));
                found = found.join(ask(self));
                if found == verdicts {
                    break;
                }
            }
            (self.names, verdicts) = (before, verdicts.meet(found));
        }
        verdicts
    }

    /// Holds every value of `node`.
    pub fn of(&mut self, node: &Node) -> Interval {
        match &node.op {
            Op::Binary(operator, left, right) => self.of(left).apply(*operator, self.of(right)),
            _ => self.of_operand(node),
        }
    }

    #[inline(never)]
    fn of_operand(&mut self, node: &Node) -> Interval {
        match &node.op {
            Op::Negate(inner) => self.of(inner).negated(),
            Op::Abs(inner) => self.of(inner).abs(),
            Op::Tagged(_, inner) => self.of(inner),
            Op::Not(inner) => Interval::point(1).apply(Operator::Subtract, self.truth(inner)),
            Op::Logic(connective, left, right) => {
                self.truth(left).apply(connective.of_truths(), self.truth(right))
            }
            Op::If { .. } => self.branches(node).into_iter().fold(Interval::EMPTY, Interval::join),
            Op::Rule(names, total) => {
                self.define(names);
                self.of(total)
            }
            Op::Name(name) if let Some(known) = self.names[name.slot] => known,
            _ => self.of_plain(node).unwrap_or_else(|| self.by_bounds(node)),
        }
    }

    /// Where each branch of nested `if`s lies, if it can be taken.
    pub fn branches(&mut self, mut node: &Node) -> Vec<Interval> {
        let mut found = Vec::new();
        while let Op::If { test, then, otherwise } = &node.op {
            let passes = self.truth(test);
            if passes.contains(1) {
                found.push(self.of(then));
            }
            if !passes.contains(0) {
                return found;
            }
            node = otherwise;
        }
        found.push(self.of(node));
        found
    }

    /// Holds 1 if `node` can be other than 0, and 0 if it can be 0.
    pub fn truth(&mut self, node: &Node) -> Interval {
        self.of(node).apply(Operator::Compare(Comparison::Unequal), Interval::point(0))
    }

    fn of_plain(&self, node: &Node) -> Option<Interval> {
        let model = lower(Some(node).filter(|node| node.is_plain())?).ok()?;
        self.meter
            .attempt(self.meter.left(), self.meter.floor, |meter| extent(&model, meter))
            .map(|it| it.interval)
    }

    /// The checker's bounds stop an explosion at the limit on dice, and a range does not.
    fn by_bounds(&self, node: &Node) -> Interval {
        let is_endless = self.is_endless(node);
        let end = |end: i64| match is_endless && end.unsigned_abs() >= EXTRAS as u64 {
            true => i128::from(end.signum()) * INFINITE,
            false => end.into(),
        };
        let (low, high) = (node.bounds.min, node.bounds.max);
        Interval::new(
            if low < 0 { end(low) } else { low.into() },
            if high > 0 { end(high) } else { high.into() },
        )
    }

    fn is_endless(&self, node: &Node) -> bool {
        node.any(&|part| match &part.op {
            Op::Dice(dice) => dice.rules.explode.is_some_and(|explode| explode.kind.chains()),
            Op::Call(call) => matches!(call.action, Action::Again(_)),
            Op::Name(name) => self.is_endless[name.slot],
            _ => false,
        })
    }
}

/// `whole` as single values near its finite ends, and one stretch between them.
fn pieces(whole: Interval) -> impl Iterator<Item = Interval> {
    let Interval { low, high } = whole;
    let first = if low == -INFINITE { low } else { (low + TRIED).min(high) };
    let last = if high == INFINITE { high } else { (high - TRIED).max(first) };
    (low..first).chain(last + 1..=high).map(Interval::point).chain([Interval::new(first, last)])
}
