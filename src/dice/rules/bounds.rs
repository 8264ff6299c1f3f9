//! Interval arithmetic: where a value can lie, known before anything is rolled.
//!
//! Every function gives `None` where a value could leave 64 bits.

use crate::dice::notation::{Comparison, Operator};

/// An inclusive range of values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
}

impl Bounds {
    /// The range of one value.
    pub fn exactly(value: i64) -> Self {
        Self { min: value, max: value }
    }

    /// Whether `value` lies inside.
    pub fn contains(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub(super) fn join(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(super) fn around(values: impl IntoIterator<Item = Option<i64>>) -> Option<Self> {
        let mut values = values.into_iter().map(|value| value.map(Self::exactly));
        let first = values.next()??;
        values.try_fold(first, |all, next| Some(all.join(next?)))
    }

    /// The results of `operator`. A divisor is known never to be 0, even if `right` holds it.
    pub(super) fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        let corners = |rights: &[i64]| {
            let pairs = rights.iter().flat_map(|&right| [(self.min, right), (self.max, right)]);
            Self::around(pairs.map(|(left, right)| operator.apply(left, right)))
        };
        match operator {
            _ if self.min == self.max && right.min == right.max => corners(&[right.min]),
            Operator::Compare(_) => Some(Self { min: 0, max: 1 }),
            Operator::Remainder => {
                Some(Self { min: right.min.min(-1) + 1, max: right.max.max(1) - 1 })
            }
            Operator::Divide(_) => {
                let mut divisors = vec![right.min, -1, 1, right.max];
                divisors.retain(|&divisor| divisor != 0 && right.contains(divisor));
                corners(&divisors)
            }
            Operator::Add
            | Operator::Subtract
            | Operator::Multiply
            | Operator::Min
            | Operator::Max => corners(&[right.min, right.max]),
        }
    }

    /// Holds 1 for any value but 0.
    pub(super) fn truth(self) -> Option<Self> {
        self.apply(Operator::Compare(Comparison::Unequal), Self::exactly(0))
    }

    /// The sum of `count` values from this range.
    pub(super) fn times(self, count: Self) -> Option<Self> {
        self.apply(Operator::Multiply, count)
    }
}

/// What is known of a pool before it is rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Members {
    /// Holds each value.
    pub each: Bounds,
    /// Holds the number of values.
    pub size: Bounds,
    /// About the mean number of values.
    pub typical_size: i64,
}
