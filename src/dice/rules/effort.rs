//! How many dice a roll is expected to take, which is what the limits judge.

use std::iter::Sum;
use std::ops::{Add, Mul};

use super::{Action, Call, Definition, Dice, Die, Node, Op, Plan, Role, Rules, Sides, Timing};
use crate::dice::notation::{Explosion, Operator, Persistence};

/// The expected size of a roll. It is exact for fixed pools, and an estimate for computed ones.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Effort {
    /// Dice thrown at the start.
    pub dice: f64,
    /// Faces drawn, rerolls and explosions included.
    pub draws: f64,
    /// Numbers and operators evaluated, with the values that functions of pools go through.
    pub steps: f64,
}

impl Effort {
    /// A function of pools goes through this many values in one step.
    pub const VALUES_PER_STEP: usize = 2;

    fn thrown(dice: f64) -> Self {
        Self { dice, draws: dice, steps: 0.0 }
    }

    fn steps(steps: f64) -> Self {
        Self { steps, ..Self::default() }
    }

    /// Of a pool whose values are gone through.
    fn reading(pool: &Node) -> Self {
        let size = pool.members().map_or(0, |members| members.typical_size);
        Self::steps(size as f64 / Self::VALUES_PER_STEP as f64)
    }

    /// Enough for either.
    fn max(self, other: Self) -> Self {
        Self {
            dice: self.dice.max(other.dice),
            draws: self.draws.max(other.draws),
            steps: self.steps.max(other.steps),
        }
    }
}

impl Mul<f64> for Effort {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { dice: self.dice * times, draws: self.draws * times, steps: self.steps * times }
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            dice: self.dice + other.dice,
            draws: self.draws + other.draws,
            steps: self.steps + other.steps,
        }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), Add::add)
    }
}

impl Plan {
    /// The size of the whole roll.
    pub fn effort(&self) -> Effort {
        self.rolled().chain(self.readings()).map(Node::effort).sum::<Effort>()
            + kept_values(&self.names)
    }
}

impl Node {
    /// The size of this value. An `if` is judged by its larger branch.
    pub fn effort(&self) -> Effort {
        let mut inner = Effort::steps(1.0);
        let larger = |choices: &mut dyn Iterator<Item = &Self>| {
            choices.map(Self::effort).fold(Effort::default(), Effort::max)
        };
        let own = match &self.op {
            Op::Dice(dice) => return inner + dice.effort(),
            Op::Call(call) => return inner + call.effort(),
            Op::If { test, then, otherwise } => {
                return inner + test.effort() + larger(&mut [&**then, otherwise].into_iter());
            }
            Op::Pick(pick) => {
                return inner + pick.index.effort() + larger(&mut pick.choices.iter());
            }
            Op::Mixed(dice, _) => Effort::thrown(dice.iter().map(|(count, _)| *count as f64).sum()),
            Op::Words(dice) => Effort::thrown(dice.count.typical()),
            Op::Rule(names, _) => kept_values(names),
            _ => Effort::default(),
        };
        self.for_each_part(&mut |part, _| inner = inner + part.effort());
        inner + own
    }

    /// About the mean of one value of this pool.
    pub(super) fn typical_member(&self) -> f64 {
        self.typical() / self.members().map_or(1, |members| members.typical_size.max(1)) as f64
    }

    /// About the mean, for judging a computed count.
    pub(super) fn typical(&self) -> f64 {
        let (min, max) = (self.bounds.min as f64, self.bounds.max as f64);
        let estimate = match &self.op {
            Op::Dice(dice) => dice.typical(),
            Op::Negate(inner) => -inner.typical(),
            Op::Abs(inner) => inner.typical().abs(),
            Op::Tagged(_, inner) | Op::Rule(_, inner) => inner.typical(),
            Op::Name(name) => name.typical as f64,
            Op::Pick(pick) => {
                pick.choices.iter().map(Self::typical).sum::<f64>() / pick.choices.len() as f64
            }
            Op::Call(call) => call.terms.typical_size as f64 * call.typical_term(),
            Op::Words(dice) => dice.count.typical() * (dice.faces.len() as f64).midpoint(1.0),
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
            Op::Number(_) | Op::Mixed(..) | Op::Not(_) | Op::Logic(..) => min.midpoint(max),
        };
        estimate.clamp(min, max)
    }
}

/// Remembering the values of those `names` that are pools.
fn kept_values(names: &[Definition]) -> Effort {
    names.iter().map(|name| Effort::reading(&name.value)).sum()
}

impl Call {
    fn effort(&self) -> Effort {
        let part = |(part, role): (&Node, Role)| match role {
            Role::Number => part.effort(),
            Role::Pool => part.effort() + Effort::reading(part),
            Role::Repeated => part.effort() * self.terms.typical_size as f64,
        };
        self.parts().map(part).sum()
    }

    /// About the mean of one of the values whose sum is the result.
    fn typical_term(&self) -> f64 {
        match (&self.action, &self.second) {
            (Action::Each(_) | Action::Repeat, Some(value)) => value.typical(),
            (Action::Again(_), _) => self.first.typical(),
            (Action::Count(_) | Action::Score(_), _) => {
                (self.terms.each.min as f64).midpoint(self.terms.each.max as f64)
            }
            (Action::Run | Action::Sets, _) => 2.0,
            _ => self.first.typical_member(),
        }
    }
}

impl Dice {
    fn typical_die(&self) -> Die {
        match &self.sides {
            Sides::Fixed(die) => die.clone(),
            Sides::Computed(sides) => Die::Standard(sides.typical() as u32),
        }
    }

    /// About how many rolls count towards the total.
    pub(super) fn typical_kept(&self) -> f64 {
        let (rules, count) = (&self.rules, self.count.typical());
        let rolls = count + rules.extra_rolls(&self.typical_die(), count);
        let compounds = rules.explode.is_some_and(|explode| explode.kind == Explosion::Compound);
        if rules.selection.keeps.is_empty() || compounds {
            return rolls;
        }
        rules.selection.ranks(rolls.ceil() as usize).len() as f64
    }

    fn typical(&self) -> f64 {
        let (die, rules, rolls) = (self.typical_die(), &self.rules, self.typical_kept());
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
        self.count.effort() + sides + Effort { dice, draws, steps: 0.0 }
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
