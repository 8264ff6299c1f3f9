//! Range, mean and variance without the distribution.

use dashu_ratio::RBig;

use crate::rules::{Node, Op, Sides};

/// The lowest and highest totals that a roll can give. `None` is unbounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub min: Option<i64>,
    pub max: Option<i64>,
}

/// What is known exactly about a value. A figure that would be costly to find is `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moments {
    pub range: Option<Range>,
    pub mean: Option<RBig>,
    pub variance: Option<RBig>,
}

/// The exact range, mean and variance of `node`, as far as they are cheap to know.
pub fn moments(node: &Node) -> Moments {
    if let Op::Dice(dice) = &node.op
        && let (Op::Number(count), Sides::Fixed(crate::rules::Die::Standard(sides))) =
            (&dice.count.op, &dice.sides)
        && dice.rules == Default::default()
    {
        let (n, s) = (RBig::from(*count), RBig::from(*sides));
        return Moments {
            range: Some(Range { min: Some(*count), max: Some(count * i64::from(*sides)) }),
            mean: Some(&n * (&s + RBig::ONE) / RBig::from(2)),
            variance: Some(n * (&s * &s - RBig::ONE) / RBig::from(12)),
        };
    }
    Moments { range: None, mean: None, variance: None }
}
