//! What each operator means, written once for the roller and the engine.

use std::ops::Range;

use crate::dice::notation::{
    Comparison, Condition, Connective, Explosion, Keep, Operator, Rounding,
};

impl Comparison {
    /// Whether `left` stands in this relation to `right`.
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::AtLeast => left >= right,
            Self::AtMost => left <= right,
            Self::Above => left > right,
            Self::Below => left < right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}

impl Condition {
    /// Whether a die showing `value` meets the condition.
    pub fn matches(self, value: i64) -> bool {
        match self {
            Self::AtMost(bound) => value <= bound,
            Self::Equal(face) => value == face,
            Self::AtLeast(bound) => value >= bound,
        }
    }
}

impl Operator {
    /// The result, or `None` if it overflows or divides by 0.
    pub fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide(rounding) => rounding.divide(left, right),
            Self::Remainder => {
                // Wrapping only matters for MIN % -1, where it gives the true answer, 0.
                let rest = (right != 0).then(|| left.wrapping_rem(right))?;
                Some(if rest != 0 && (rest < 0) != (right < 0) { rest + right } else { rest })
            }
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Compare(comparison) => Some(comparison.holds(left, right).into()),
        }
    }
}

impl Connective {
    /// The operator that does the same to two values that are each 1 or 0.
    pub fn of_truths(self) -> Operator {
        match self {
            Self::And => Operator::Min,
            Self::Or => Operator::Max,
        }
    }

    /// 1 or 0.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::And => (left != 0 && right != 0).into(),
            Self::Or => (left != 0 || right != 0).into(),
        }
    }
}

impl Rounding {
    fn divide(self, dividend: i64, divisor: i64) -> Option<i64> {
        let (quotient, rest) = (dividend.checked_div(divisor)?, dividend.checked_rem(divisor)?);
        if rest == 0 {
            return Some(quotient);
        }
        let (size, whole) = (rest.unsigned_abs(), divisor.unsigned_abs());
        let (floor, excess) = if (rest < 0) == (divisor < 0) {
            (quotient, size)
        } else {
            (quotient - 1, whole - size)
        };
        Some(match self {
            Self::Down => floor,
            Self::Up => floor + 1,
            Self::Nearest => floor + i64::from(excess >= whole - excess),
        })
    }
}

impl Explosion {
    /// Whether an extra roll can explode in its turn.
    pub fn chains(self) -> bool {
        match self {
            Self::Chain | Self::Compound | Self::Penetrate => true,
            Self::Once => false,
        }
    }

    /// What an extra roll showing `face` is worth.
    pub fn extra_value(self, face: i64) -> i64 {
        match self {
            Self::Penetrate => face.saturating_sub(1),
            Self::Chain | Self::Compound | Self::Once => face,
        }
    }
}

impl Keep {
    /// Positions that survive once `count` dice are sorted ascending.
    pub fn ranks(self, count: usize) -> Range<usize> {
        match self {
            Self::Highest(n) => count.saturating_sub(n)..count,
            Self::Lowest(n) => 0..n.min(count),
            Self::DropHighest(n) => 0..count.saturating_sub(n),
            Self::DropLowest(n) => n.min(count)..count,
            Self::Middle(n) => {
                let below = count.saturating_sub(n) / 2;
                below..below + n.min(count)
            }
        }
    }
}
