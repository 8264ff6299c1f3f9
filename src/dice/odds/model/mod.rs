//! A roll as a handful of operations on independent random values.
//!
//! Lowering a plan settles everything about dice rules. What is left is plain probability,
//! which the rest of the engine reads four ways: for cost, tables, range and moments.

mod explode;
mod faces;
mod lower;
mod selection;

use std::ops::Range;

pub use faces::FaceRuns;
pub use lower::{counted, lower};
pub use selection::marks;

use crate::dice::notation::Operator;
use crate::dice::rules::{Clamp, Count, Node};

/// A random whole number. Its parts are independent of each other.
pub enum Model<'a> {
    Constant(i64),
    Die(FaceRuns),
    Uniform(Uniform),
    Explosions(Explosions),
    /// The terms and an offset. No term is a constant or a sum.
    Sum(Vec<Self>, i128),
    /// The sum of `count` rolls of `item`.
    Repeat {
        count: Box<Self>,
        item: Box<Self>,
    },
    Binary(Operator, Box<Self>, Box<Self>),
    Abs(Box<Self>),
    /// The successes that a value is worth.
    Score(Count, Box<Self>),
    Select(Select<'a>),
    Given(Box<Given<'a>>),
}

/// The sum of `dice` fair dice numbered from 0 to `sides - 1`.
#[derive(Debug, Clone, Copy)]
pub struct Uniform {
    pub dice: usize,
    pub sides: usize,
}

impl Uniform {
    /// The highest total.
    pub fn top(self) -> usize {
        self.dice * (self.sides - 1)
    }
}

/// How many rolls explode before `chains` rolls have not: a negative binomial.
#[derive(Debug, Clone, Copy)]
pub struct Explosions {
    pub chains: usize,
    /// The ways in which a roll explodes.
    pub hot: u64,
    /// The ways in which it does not.
    pub cold: u64,
    /// Any more than this count as this many.
    pub cap: Option<usize>,
}

/// The sum of those values that fall in a window of ranks, counted from the lowest.
pub struct Select<'a> {
    /// How many there are of each kind of value.
    pub pools: Vec<(usize, Model<'a>)>,
    /// Not empty.
    pub window: Range<usize>,
    pub payoff: Payoff<'a>,
}

/// What a selected value adds to the total.
pub enum Payoff<'a> {
    Itself,
    Score(Count),
    /// Something that is rolled after the selection, in a pool of one kind.
    Rolled {
        of_face: Box<dyn Fn(i64) -> Option<Model<'a>> + 'a>,
        /// The payoff of a die whose face is not known.
        of_die: Box<Model<'a>>,
    },
}

/// Rolls a selector, then the branch that its value calls for.
pub struct Given<'a> {
    pub selector: Model<'a>,
    /// Gives `None` for values that a sound plan never rolls.
    pub branch: Box<dyn Fn(i64) -> Option<Model<'a>> + 'a>,
    /// Further than this from the selector's ends, each second step moves a branch's lowest and
    /// highest totals by the same amount, so a search for the range need not look there.
    pub horizon: u64,
    /// How many dice there are, if the selector gives the sides of dice with no rules.
    pub plain_dice: Option<&'a Node>,
}

impl<'a> Model<'a> {
    pub fn die(faces: FaceRuns) -> Self {
        if faces.low() == faces.high() { Self::Constant(faces.low()) } else { Self::Die(faces) }
    }

    /// Flattens nested sums, and merges dice of the same size.
    pub fn sum(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut terms, mut offset) = (Vec::new(), 0);
        for part in parts {
            match part {
                Self::Constant(value) => offset += i128::from(value),
                Self::Sum(inner, shift) if terms.is_empty() => {
                    terms = inner;
                    offset += shift;
                }
                Self::Sum(inner, shift) => {
                    inner.into_iter().for_each(|term| term.join(&mut terms));
                    offset += shift;
                }
                term => term.join(&mut terms),
            }
        }
        match (terms.len(), i64::try_from(offset)) {
            (0, Ok(value)) => Self::Constant(value),
            (1, Ok(0)) => terms.remove(0),
            _ => Self::Sum(terms, offset),
        }
    }

    fn join(self, terms: &mut Vec<Self>) {
        for term in terms.iter_mut() {
            if let (Self::Uniform(new), Self::Uniform(old)) = (&self, term)
                && new.sides == old.sides
            {
                old.dice += new.dice;
                return;
            }
        }
        terms.push(self);
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Sum(terms, offset) => {
                let offset = Self::Sum(Vec::new(), -offset);
                Self::sum(terms.into_iter().map(Self::negated).chain([offset]))
            }
            // Fair dice are symmetric, so they can still merge with others of their size.
            Self::Uniform(uniform) => Self::Sum(vec![self], -(uniform.top() as i128)),
            other => other.binary(Operator::Multiply, Self::Constant(-1)),
        }
    }

    pub fn binary(self, operator: Operator, other: Self) -> Self {
        if let (Self::Constant(left), Self::Constant(right)) = (&self, &other)
            && let Some(value) = operator.apply(*left, *right)
        {
            return Self::Constant(value);
        }
        match operator {
            Operator::Add => Self::sum([self, other]),
            Operator::Subtract => Self::sum([self, other.negated()]),
            Operator::Multiply
            | Operator::Divide(_)
            | Operator::Remainder
            | Operator::Min
            | Operator::Max
            | Operator::Compare(_) => Self::Binary(operator, Box::new(self), Box::new(other)),
        }
    }

    /// The sum of `count` rolls of this.
    fn repeated(self, count: Self) -> Self {
        match (&count, &self) {
            (Self::Constant(0), _) | (_, Self::Constant(0)) => Self::Constant(0),
            (_, Self::Constant(1)) => count,
            (&Self::Constant(dice), Self::Die(faces)) if faces.runs().len() == 1 => {
                let uniform = Uniform { dice: dice as usize, sides: faces.ways() as usize };
                Self::Sum(vec![Self::Uniform(uniform)], i128::from(dice) * i128::from(faces.low()))
            }
            (Self::Constant(1), _) => self,
            (_, Self::Constant(_)) => count.binary(Operator::Multiply, self),
            _ => Self::Repeat { count: Box::new(count), item: Box::new(self) },
        }
    }

    pub fn times(self, count: usize) -> Self {
        self.repeated(Self::Constant(count as i64))
    }

    pub fn clamped(self, clamp: Clamp) -> Self {
        if let Self::Die(faces) = &self {
            let marks = clamp.min.into_iter().chain(clamp.max);
            return match clamp == Clamp::default() {
                true => self,
                false => Self::die(faces.map(marks, |face| clamp.apply(face))),
            };
        }
        let limits = [(Operator::Max, clamp.min), (Operator::Min, clamp.max)];
        limits.into_iter().fold(self, |value, (operator, limit)| match limit {
            Some(limit) => value.binary(operator, Self::Constant(limit)),
            None => value,
        })
    }

    /// Its successes if there is a `count`, and otherwise itself.
    pub fn scored(self, count: Option<Count>) -> Self {
        match (count, self) {
            (None, value) => value,
            (Some(count), Self::Constant(value)) => Self::Constant(count.score(value)),
            (Some(count), Self::Die(faces)) => {
                Self::die(faces.map(marks(count), |face| count.score(face)))
            }
            (Some(count), value) => Self::Score(count, Box::new(value)),
        }
    }

    /// Rolls this, then the branch for its value.
    fn then(self, horizon: u64, branch: impl Fn(i64) -> Option<Self> + 'a) -> Option<Self> {
        if let Self::Constant(value) = self {
            return branch(value);
        }
        let given = Given { selector: self, branch: Box::new(branch), horizon, plain_dice: None };
        Some(Self::Given(Box::new(given)))
    }
}
