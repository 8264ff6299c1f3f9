//! The very values that a small node can take.
//!
//! Bounds alone would refuse `1d6/d{-1,1}`, whose divisor lies on both sides of 0 and is never 0.

use std::collections::BTreeSet;

use super::{Dice, Node, Op, Sides};
use crate::notation::{Operator, Persistence};

type Values = BTreeSet<i64>;

/// The most pairs of values that one step may combine.
const PAIRS: usize = 4_096;
/// The most dice of one pool that are added up value by value.
const DICE: usize = 16;

impl Node {
    /// Every value that the node can take, or `None` if that is not cheap to list.
    pub(super) fn values(&self) -> Option<Values> {
        match &self.op {
            Op::Number(value) => Some([*value].into()),
            Op::Dice(dice) => dice.values(),
            Op::Negate(inner) => inner.values()?.into_iter().map(i64::checked_neg).collect(),
            Op::Abs(inner) => inner.values()?.into_iter().map(i64::checked_abs).collect(),
            Op::Binary(operator, left, right) => {
                combine(*operator, &left.values()?, &right.values()?)
            }
            Op::If { test, then, otherwise } => {
                let tests = test.values().unwrap_or([0, 1].into());
                let mut values = Values::new();
                if tests.iter().any(|&test| test != 0) {
                    values.extend(then.values()?);
                }
                if tests.contains(&0) {
                    values.extend(otherwise.values()?);
                }
                Some(values)
            }
            Op::Group(..) | Op::Mixed(..) => None,
            Op::Tagged(_, inner) => inner.values(),
        }
    }
}

impl Dice {
    fn values(&self) -> Option<Values> {
        let (Op::Number(count), Sides::Fixed(die)) = (&self.count.op, &self.sides) else {
            return None;
        };
        let rules = &self.rules;
        let kept = rules.selection.ranks(*count as usize).len();
        if rules.explode.is_some() || kept > DICE || die.sides() as usize > PAIRS {
            return None;
        }
        let barred = rules.reroll.as_ref().filter(|r| r.persistence == Persistence::UntilClear);
        let standing = die.faces().filter(|&face| !barred.is_some_and(|r| r.matches(face)));
        let scores = standing.map(|face| rules.selection.score(rules.clamp.apply(face))).collect();
        (0..kept).try_fold([0].into(), |sums, _| combine(Operator::Add, &sums, &scores))
    }
}

fn combine(operator: Operator, left: &Values, right: &Values) -> Option<Values> {
    if left.len() * right.len() > PAIRS {
        return None;
    }
    left.iter().flat_map(|&a| right.iter().map(move |&b| operator.apply(a, b))).collect()
}
