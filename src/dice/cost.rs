//! The one account of cost: what reading, rolling, solving, simulating, charting and storing may
//! each take, in a common unit.
//!
//! Costs are counted and never timed, so an input is treated alike on every machine. Each module
//! prices its own steps, and `cargo bench --bench cost` sets the prices beside the clock.

use std::cell::Cell;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Sub};

/// An amount of work. The unit is about a nanosecond on a current core.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Cost(f64);

impl Cost {
    /// For a step that was paid for earlier, or that must never be refused.
    pub const FREE: Self = Self(0.0);
    /// Reading one input, with all that its error suggests. The promise is 20 ms.
    pub const READING: Self = Self::millis(10.0);
    /// Rolling one input, which the limits on its dice and its length keep within this.
    pub const ROLLING: Self = Self::millis(10.0);
    /// Odds that are cheap enough to find for every roll.
    pub const INSTANT_ODDS: Self = Self::millis(1.0);
    /// The exact ranges, means and variances of one question.
    pub const CLOSED_FORMS: Self = Self::millis(60.0);
    /// The exact odds of one question.
    pub const EXACT_ODDS: Self = Self::millis(1000.0);
    /// The exact odds and the trials that stand in for them, together. The promise is 1.5 s.
    pub const ODDS: Self = Self::millis(1100.0);
    /// The trials of a simulation and the odds beside them, together. The promise is 3 s.
    pub const SIMULATION: Self = Self::millis(2400.0);
    /// Replaying a proof that a user sent. The promise is 3 s.
    pub const VERIFYING: Self = Self::millis(2000.0);
    /// Drawing one picture.
    pub const CHART: Self = Self::millis(15.0);
    /// Reading a page of a log or its counters.
    pub const PAGE: Self = Self::millis(30.0);
    /// Reading a log's latest rolls, to sum them.
    pub const WALK: Self = Self::millis(200.0);
    /// Reading a whole log or game session into files.
    pub const EXPORT: Self = Self::millis(2000.0);

    pub const fn nanos(nanos: f64) -> Self {
        Self(nanos)
    }

    pub const fn millis(millis: f64) -> Self {
        Self(millis * 1e6)
    }

    /// Keeping this many bytes on disk. The rate makes a megabyte weigh two minutes of work.
    pub const fn stored(bytes: usize) -> Self {
        Self(bytes as f64 * 128_000.0)
    }

    pub const fn as_nanos(self) -> f64 {
        self.0
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<f64> for Cost {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self(self.0 * times)
    }
}

/// How many times the other cost fits into this one.
impl Div for Cost {
    type Output = f64;

    fn div(self, other: Self) -> f64 {
        self.0 / other.0
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::FREE, Add::add)
    }
}

/// A cost that is being spent. Once it is overdrawn it pays for nothing more.
#[derive(Debug)]
pub struct Allowance(Cell<Cost>);

/// An [`Allowance`] did not cover a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Overdrawn;

impl Allowance {
    pub fn of(cost: Cost) -> Self {
        Self(Cell::new(cost))
    }

    pub fn unlimited() -> Self {
        Self::of(Cost(f64::INFINITY))
    }

    /// Pays for `steps` at `price` each.
    pub fn spend(&self, price: Cost, steps: usize) -> Result<(), Overdrawn> {
        self.0.set(self.0.get() - price * steps as f64);
        if self.is_overdrawn() { Err(Overdrawn) } else { Ok(()) }
    }

    pub fn is_overdrawn(&self) -> bool {
        self.0.get() < Cost::FREE
    }
}
