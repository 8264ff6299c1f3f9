//! The checked form of one roll, which both the roller and the engine interpret.
//!
//! A plan that exists is sound: no divisor can be 0, no count is negative, every die has a
//! face, every rule ends, and no value overflows 64 bits within the limit on dice drawn.

use super::{Bounds, Die, Rules, Selection};
use crate::dice::notation::{Comparison, Operator};

/// One roll: a value, and perhaps a test of it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Plan {
    pub value: Node,
    pub test: Option<Test>,
}

/// The right side of `2d6 >= 10`. It is rolled after the value, and independently of it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Test {
    pub comparison: Comparison,
    pub target: Node,
}

/// A value. Every node is rolled at most once, so siblings are independent.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Node {
    pub op: Op,
    /// Holds every value that a roll can give. It may be wider than the truth.
    pub bounds: Bounds,
}

/// How a node gets its value.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Op {
    Number(i64),
    Dice(Box<Dice>),
    Negate(Box<Node>),
    Abs(Box<Node>),
    Binary(Operator, Box<Node>, Box<Node>),
    /// Rolls `then` if `test` is not 0, and `otherwise` if it is.
    If {
        test: Box<Node>,
        then: Box<Node>,
        otherwise: Box<Node>,
    },
    /// `{d8!!, d6!!}kh1`: selects among the items' totals.
    Group(Vec<Node>, Selection),
    /// `{5d6+5d8}kh4`: selects among the individual dice, given as counts of each die.
    Mixed(Vec<(usize, Die)>, Selection),
    /// `2d6[fire]`: worth what it holds.
    Tagged(String, Box<Node>),
}

/// A pool of like dice. The count is rolled first, then the sides, once for the whole pool.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dice {
    /// An [`Op::Number`] unless it is computed.
    pub count: Node,
    pub sides: Sides,
    pub rules: Rules,
}

/// What a pool's dice look like.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Sides {
    Fixed(Die),
    /// A standard die with this many sides.
    Computed(Node),
}

impl Dice {
    /// The dice with the fewest and the most sides that the pool can use.
    pub(super) fn extremes(&self) -> [Die; 2] {
        match &self.sides {
            Sides::Fixed(die) => [die.clone(), die.clone()],
            Sides::Computed(sides) => {
                [sides.bounds.min, sides.bounds.max].map(|sides| Die::Standard(sides as u32))
            }
        }
    }
}
