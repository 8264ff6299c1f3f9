//! How many dice a roll is expected to take, which is what the limits judge.

use std::iter::Sum;
use std::ops::Add;

use super::{Dice, Die, Node, Op, Plan, Rules, Sides, Timing};
use crate::dice::notation::{Explosion, Operator, Persistence};

/// The expected size of a roll. It is exact for fixed pools, and an estimate for computed ones.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Effort {
    /// Dice thrown at the start.
    pub dice: f64,
    /// Faces drawn, rerolls and explosions included.
    pub draws: f64,
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { dice: self.dice + other.dice, draws: self.draws + other.draws }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), Add::add)
    }
}

impl Plan {
    /// The size of the value and the test together.
    pub fn effort(&self) -> Effort {
        self.value.effort() + self.test.iter().map(|test| test.target.effort()).sum()
    }
}

impl Node {
    /// The size of this value. An `if` is judged by its larger branch.
    pub fn effort(&self) -> Effort {
        match &self.op {
            Op::Number(_) => Effort::default(),
            Op::Dice(dice) => dice.effort(),
            Op::Negate(inner) | Op::Abs(inner) | Op::Tagged(_, inner) => inner.effort(),
            Op::Binary(_, left, right) => left.effort() + right.effort(),
            Op::If { test, then, otherwise } => {
                let (a, b) = (then.effort(), otherwise.effort());
                test.effort() + Effort { dice: a.dice.max(b.dice), draws: a.draws.max(b.draws) }
            }
            Op::Group(items, _) => items.iter().map(Self::effort).sum(),
            Op::Mixed(dice, _) => {
                let dice = dice.iter().map(|(count, _)| *count as f64).sum();
                Effort { dice, draws: dice }
            }
        }
    }

    /// About the mean, for judging a computed count.
    fn typical(&self) -> f64 {
        let (min, max) = (self.bounds.min as f64, self.bounds.max as f64);
        let estimate = match &self.op {
            Op::Dice(dice) => dice.typical(),
            Op::Negate(inner) => -inner.typical(),
            Op::Abs(inner) => inner.typical().abs(),
            Op::Tagged(_, inner) => inner.typical(),
            Op::Binary(operator, left, right) => {
                let (left, right) = (left.typical(), right.typical());
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide(_) => left / right.abs().max(1.0).copysign(right),
                    Operator::Min => left.min(right),
                    Operator::Max => left.max(right),
                    Operator::Remainder | Operator::Compare(_) => min.midpoint(max),
                }
            }
            Op::If { test: _, then, otherwise } => then.typical().midpoint(otherwise.typical()),
            Op::Group(items, _) => items.iter().map(Self::typical).sum(),
            Op::Number(_) | Op::Mixed(..) => min.midpoint(max),
        };
        estimate.clamp(min, max)
    }
}

impl Dice {
    fn typical_die(&self) -> Die {
        match &self.sides {
            Sides::Fixed(die) => die.clone(),
            Sides::Computed(sides) => Die::Standard(sides.typical() as u32),
        }
    }

    fn typical(&self) -> f64 {
        let (die, rules, count) = (self.typical_die(), &self.rules, self.count.typical());
        let mut rolls = count + rules.extra_rolls(&die, count);
        let compounds = rules.explode.is_some_and(|explode| explode.kind == Explosion::Compound);
        if !rules.selection.keeps.is_empty() && !compounds {
            rolls = rules.selection.ranks(rolls.ceil() as usize).len() as f64;
        }
        let face = rules.clamp.apply(die.bottom().midpoint(die.top()));
        rolls * if rules.selection.count.is_some() { 0.5 } else { face as f64 + 0.5 }
    }

    fn effort(&self) -> Effort {
        let (die, rules, dice) = (self.typical_die(), &self.rules, self.count.typical());
        let draws = (dice + rules.extra_rolls(&die, dice)) * rules.draws_per_roll(&die);
        let sides = match &self.sides {
            Sides::Fixed(_) => Effort::default(),
            Sides::Computed(sides) => sides.effort(),
        };
        self.count.effort() + sides + Effort { dice, draws }
    }
}

impl Rules {
    /// The share of faces that are rolled again.
    pub(super) fn reroll_chance(&self, die: &Die) -> f64 {
        self.reroll.as_ref().map_or(0.0, |r| die.share(&r.conditions, |face| r.matches(face)))
    }

    /// The chance that a roll, once its rerolls are done, does not explode.
    pub(super) fn calm_chance(&self, die: &Die) -> f64 {
        let Some(trigger) = self.explode.map(|explode| explode.trigger_on(die)) else { return 1.0 };
        let calm = die.share(&[trigger], |face| !trigger.matches(face));
        let Some(reroll) = &self.reroll else { return calm };
        let conditions = [&reroll.conditions[..], &[trigger]].concat();
        let at_once =
            die.share(&conditions, |face| !reroll.matches(face) && !trigger.matches(face));
        match reroll.persistence {
            Persistence::Once => at_once + self.reroll_chance(die) * calm,
            Persistence::UntilClear => at_once / (1.0 - self.reroll_chance(die)),
        }
    }

    fn draws_per_roll(&self, die: &Die) -> f64 {
        match self.reroll.as_ref().map(|reroll| reroll.persistence) {
            None => 1.0,
            Some(Persistence::Once) => 1.0 + self.reroll_chance(die),
            Some(Persistence::UntilClear) => 1.0 / (1.0 - self.reroll_chance(die)),
        }
    }

    /// The rolls that explosions add to `count` dice.
    fn extra_rolls(&self, die: &Die, count: f64) -> f64 {
        let Some(explode) = self.explode else { return 0.0 };
        let calm = self.calm_chance(die);
        let lit = match explode.timing {
            Timing::BeforeKeep => count * (1.0 - calm),
            Timing::AfterKeep => {
                (count * (1.0 - calm)).min(self.selection.ranks(count as usize).len() as f64)
            }
        };
        if explode.kind.chains() { lit / calm } else { lit }
    }
}
