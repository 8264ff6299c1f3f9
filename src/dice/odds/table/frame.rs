//! Evenly spaced totals.

use crate::dice::odds::TooCostly;
use crate::dice::odds::interval::gcd;

/// The totals from `low` to `high` in steps of `step`, which is 0 if there is only one.
///
/// A sound plan stays within 64 bits as long as it stays within the limit on dice. The far
/// tail of an explosion may do neither, and counts as too costly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub low: i64,
    pub high: i64,
    pub step: u64,
}

impl Frame {
    pub fn new(low: i64, high: i64, step: u64) -> Self {
        Self { low, high, step: if low == high { 0 } else { step } }
    }

    pub fn point(total: i64) -> Self {
        Self::new(total, total, 0)
    }

    /// The smallest frame that holds `totals`, if there are any.
    pub fn around(totals: impl IntoIterator<Item = i64>) -> Option<Self> {
        totals.into_iter().map(Self::point).reduce(Self::join)
    }

    /// How many totals it holds.
    pub fn len(self) -> f64 {
        self.place(self.high) as f64 + 1.0
    }

    /// How many steps `distance` is.
    pub fn steps(self, distance: u64) -> u64 {
        if self.step <= 1 { distance } else { distance / self.step }
    }

    /// The index of `total`.
    pub fn place(self, total: i64) -> u64 {
        self.steps(total.abs_diff(self.low))
    }

    /// The total at an index.
    pub fn total(self, place: u64) -> i64 {
        self.low.wrapping_add_unsigned(place * self.step)
    }

    /// The smallest frame that holds both.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let step = match (self.step, other.step) {
            (1, _) | (_, 1) => 1,
            (0, 0) => self.low.abs_diff(other.low),
            (ours, theirs) => gcd(gcd(ours, theirs), self.low.abs_diff(other.low)),
        };
        Self { low: self.low.min(other.low), high: self.high.max(other.high), step }
    }

    /// Holds each sum of a total from this and one from `other`.
    pub fn plus(self, other: Self) -> Result<Self, TooCostly> {
        let low = self.low.checked_add(other.low).ok_or(TooCostly)?;
        let high = self.high.checked_add(other.high).ok_or(TooCostly)?;
        Ok(Self { low, high, step: gcd(self.step, other.step) })
    }

    pub fn shifted(self, shift: i128) -> Result<Self, TooCostly> {
        let end = |end: i64| i64::try_from(i128::from(end) + shift).map_err(|_| TooCostly);
        Ok(Self { low: end(self.low)?, high: end(self.high)?, ..self })
    }

    /// With each total multiplied by `factor`.
    pub fn scaled(self, factor: i64) -> Result<Self, TooCostly> {
        let end = |end: i64| end.checked_mul(factor).ok_or(TooCostly);
        let (first, last) = (end(self.low)?, end(self.high)?);
        Ok(Self::new(first.min(last), first.max(last), self.step * factor.unsigned_abs()))
    }

    /// Holds each sum of `copies` totals.
    pub fn times(self, copies: usize) -> Result<Self, TooCostly> {
        let Self { low, high, .. } = self.scaled(copies as i64)?;
        Ok(Self::new(low, high, self.step))
    }
}
