//! Interval arithmetic with ends that may be infinite. A result holds every true value.

use std::cmp::Ordering;

use crate::dice::notation::{Comparison, Operator, Rounding};

/// Stands for no limit. Sums of values in 64 bits stay far below it.
pub const INFINITE: i128 = 1 << 100;

/// The whole numbers from `low` to `high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    /// Holds nothing, and leaves any interval as it is under [`Self::join`].
    pub const EMPTY: Self = Self { low: INFINITE, high: -INFINITE };

    pub fn new(low: impl Into<i128>, high: impl Into<i128>) -> Self {
        Self { low: low.into(), high: high.into() }
    }

    pub fn point(value: impl Into<i128> + Copy) -> Self {
        Self::new(value, value)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The smallest interval that holds both.
    pub fn join(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::new(self.low.min(other.low), self.high.max(other.high)),
        }
    }

    /// What both hold.
    pub fn meet(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    pub fn negated(self) -> Self {
        Self::new(-self.high, -self.low)
    }

    pub fn abs(self) -> Self {
        let natural = Self::new(0, INFINITE);
        self.meet(natural).join(self.negated().meet(natural))
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::EMPTY;
        }
        let positive = other.meet(Self::new(1, INFINITE));
        let negative = other.meet(Self::new(-INFINITE, -1));
        match operator {
            Operator::Add => Self::new(add(self.low, other.low), add(self.high, other.high)),
            Operator::Subtract => self.apply(Operator::Add, other.negated()),
            Operator::Multiply => self.corners(other, multiply),
            Operator::Divide(rounding) => {
                let divide = |left, right| divide(rounding, left, right);
                self.corners(positive, divide).join(self.corners(negative, divide))
            }
            Operator::Remainder => self
                .remainder(positive)
                .join(self.negated().remainder(negative.negated()).negated()),
            Operator::Min => self.corners(other, i128::min),
            Operator::Max => self.corners(other, i128::max),
            Operator::Compare(comparison) => {
                self.verdicts(comparison, other, !self.meet(other).is_empty())
            }
        }
    }

    /// Which of 0 and 1 a comparison can give, where the caller knows whether a tie is possible.
    pub fn verdicts(self, comparison: Comparison, other: Self, can_tie: bool) -> Self {
        let orders = [
            (Ordering::Less, self.low < other.high),
            (Ordering::Equal, can_tie),
            (Ordering::Greater, self.high > other.low),
        ];
        orders.into_iter().filter(|(_, possible)| *possible).fold(Self::EMPTY, |all, (order, _)| {
            all.join(Self::point(comparison.holds(order as i64, 0)))
        })
    }

    /// For a function that is monotone in each argument while the other is fixed.
    fn corners(self, other: Self, function: impl Fn(i128, i128) -> i128) -> Self {
        if other.is_empty() {
            return Self::EMPTY;
        }
        let along = |left| {
            Self::point(function(left, other.low)).join(Self::point(function(left, other.high)))
        };
        along(self.low).join(along(self.high))
    }

    /// For positive divisors.
    fn remainder(self, divisor: Self) -> Self {
        let period = |value: i128| value.div_euclid(divisor.low);
        if divisor.is_empty() {
            Self::EMPTY
        } else if self.low >= 0 && self.high < divisor.low {
            self
        } else if divisor.is_point() && period(self.low) == period(self.high) {
            Self::new(self.low.rem_euclid(divisor.low), self.high.rem_euclid(divisor.low))
        } else {
            let high = add(divisor.high, -1);
            Self::new(0, if self.low >= 0 { high.min(self.high) } else { high })
        }
    }
}

/// The nearest value in 64 bits.
pub fn narrow(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn add(left: i128, right: i128) -> i128 {
    let infinite = [left, right].into_iter().find(|end| end.abs() == INFINITE);
    infinite.unwrap_or((left + right).clamp(-INFINITE, INFINITE))
}

fn multiply(left: i128, right: i128) -> i128 {
    left.saturating_mul(right).clamp(-INFINITE, INFINITE)
}

fn divide(rounding: Rounding, left: i128, right: i128) -> i128 {
    let quotient = |left| Operator::Divide(rounding).apply(left, narrow(right));
    let finite = i64::try_from(left).ok().and_then(quotient);
    finite.map_or(left.signum() * right.signum() * INFINITE, i128::from)
}

/// The greatest common divisor, which is 0 only for two zeros.
pub fn gcd<T: dashu_base::Gcd<Output = T> + From<u8> + PartialEq>(left: T, right: T) -> T {
    if left == T::from(0) || left == right { right } else { left.gcd(right) }
}
