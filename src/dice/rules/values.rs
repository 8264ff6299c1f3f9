//! The very values that a small node can take.
//!
//! Bounds alone would refuse `1d6/d{-1,1}`, whose divisor lies on both sides of 0 and is never 0.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{Action, Bounds, Dice, Node, Op, Sides};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Operator, Persistence};

/// Ascending, and each once.
type Values = Rc<[i64]>;

/// The most pairs of values that one step may combine.
const PAIRS: usize = 4_096;
/// The most dice of one pool that are added up value by value.
const DICE: usize = 16;

/// Finding one value of a list.
const VALUE: Cost = Cost::nanos(7.0);
/// What a value costs besides, if its list comes out of order.
const SORTED: Cost = Cost::nanos(20.0);
/// Hashing and comparing one part of a node, to look it up.
const LOOKED_UP: Cost = Cost::nanos(50.0);

/// Lists values for one input. The input may be checked many times, at each level of its brackets
/// and under each answer to a question, but each list is made once.
pub struct Lister<'a> {
    pub allowance: &'a Allowance,
    known: RefCell<HashMap<Node, Option<Values>>>,
}

impl<'a> Lister<'a> {
    pub fn new(allowance: &'a Allowance) -> Self {
        Self { allowance, known: RefCell::default() }
    }

    /// Every value that `node` can take. `None` if they are too many, or the allowance is spent.
    pub(super) fn values(&self, node: &Node) -> Option<Values> {
        self.allowance.spend(LOOKED_UP, node.size()).ok()?;
        if let Some(known) = self.known.borrow().get(node) {
            return known.clone();
        }
        let values = self.list(node);
        self.known.borrow_mut().insert(node.clone(), values.clone());
        values
    }

    fn list(&self, node: &Node) -> Option<Values> {
        match &node.op {
            Op::Number(value) => Some([*value].into()),
            Op::Dice(dice) => self.of_dice(dice),
            Op::Negate(inner) => self.combine(Operator::Subtract, &[0], &self.list(inner)?),
            Op::Abs(inner) => self.tidy(
                self.list(inner)?.iter().map(|value| value.checked_abs()).collect::<Option<_>>()?,
            ),
            // A divisor may have been listed already, to see whether it can be 0.
            Op::Binary(operator @ (Operator::Divide(_) | Operator::Remainder), left, right) => {
                self.combine(*operator, &self.list(left)?, &self.values(right)?)
            }
            Op::Binary(operator, left, right) => {
                self.combine(*operator, &self.list(left)?, &self.list(right)?)
            }
            Op::If { test, then, otherwise } => {
                let tests = self.list(test).unwrap_or([0, 1].into());
                let mut values = Vec::new();
                if tests.iter().any(|&test| test != 0) {
                    values.extend_from_slice(&self.list(then)?);
                }
                if tests.contains(&0) {
                    values.extend_from_slice(&self.list(otherwise)?);
                }
                self.tidy(values)
            }
            Op::Group(..) | Op::Mixed(..) => None,
            Op::Tagged(_, inner) | Op::Rule(_, inner) => self.list(inner),
            Op::Pick(pick) => {
                let choices = pick.choices.iter().map(|choice| self.list(choice));
                self.tidy(choices.collect::<Option<Vec<_>>>()?.concat())
            }
            Op::Name(_) | Op::Not(_) | Op::Logic(..) | Op::Words(_) | Op::Call(_) => {
                let Bounds { min, max } = node.bounds;
                (max.abs_diff(min) < PAIRS as u64).then(|| self.tidy((min..=max).collect()))?
            }
        }
    }

    fn of_dice(&self, dice: &Dice) -> Option<Values> {
        let (Op::Number(count), Sides::Fixed(die)) = (&dice.count.op, &dice.sides) else {
            return None;
        };
        let (rules, sides) = (&dice.rules, die.sides() as usize);
        let kept = rules.selection.ranks(*count as usize).len();
        if rules.explode.is_some() || kept > DICE || sides > PAIRS {
            return None;
        }
        let barred = rules.reroll.as_ref().filter(|r| r.persistence == Persistence::UntilClear);
        self.allowance.spend(VALUE, sides * barred.map_or(1, |r| r.conditions.len())).ok()?;
        let standing = die.faces().filter(|&face| !barred.is_some_and(|r| r.matches(face)));
        let scores = standing.map(|face| rules.selection.score(rules.clamp.apply(face)));
        let scores = self.tidy(scores.collect())?;
        (0..kept)
            .try_fold([0].into(), |sums: Values, _| self.combine(Operator::Add, &sums, &scores))
    }

    fn combine(&self, operator: Operator, left: &[i64], right: &[i64]) -> Option<Values> {
        let pairs = Some(left.len() * right.len()).filter(|&pairs| pairs <= PAIRS)?;
        let mut values = Vec::with_capacity(pairs);
        for &a in left {
            for &b in right {
                values.push(operator.apply(a, b)?);
            }
        }
        self.tidy(values)
    }

    /// Pays for `values`, and makes a list of them.
    fn tidy(&self, mut values: Vec<i64>) -> Option<Values> {
        self.allowance.spend(VALUE, values.len()).ok()?;
        if !values.is_sorted() {
            self.allowance.spend(SORTED, values.len()).ok()?;
            values.sort_unstable();
        }
        values.dedup();
        Some(values.into())
    }
}

impl Node {
    /// How many numbers, operators, modifiers and written faces it has.
    pub fn size(&self) -> usize {
        let mut size = match &self.op {
            Op::Group(_, selection) => selection.keeps.len(),
            Op::Mixed(dice, selection) => {
                selection.keeps.len() + dice.iter().map(|(_, die)| die.written()).sum::<usize>()
            }
            Op::Dice(dice) => match &dice.sides {
                Sides::Fixed(die) => die.written() + dice.rules.written(),
                Sides::Computed(_) => dice.rules.written(),
            },
            Op::Words(dice) => dice.faces.len(),
            Op::Call(call) if let Action::Score(worth) = &call.action => worth.len() / 8,
            _ => 0,
        };
        self.for_each_part(&mut |part, _| size += part.size());
        size + 1
    }
}
