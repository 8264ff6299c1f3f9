//! How much work and memory one question may take, and the meter that holds it to that.

use std::cell::Cell;
use std::rc::Rc;

use super::weight::Spares;
use crate::dice::cost::Cost;

/// A limit on the work and memory of one question.
///
/// It counts operations and cells, not seconds, so that a roll is treated alike on every machine.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget {
    /// In the units of [`Cost`].
    work: f64,
    /// Entries in the largest table.
    cells: f64,
    shortfall: Shortfall,
}

/// What to do when the table fits a budget but a refinement, such as a fraction, does not.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Shortfall {
    GoWithout,
    Refuse,
}

impl Budget {
    /// About a second, and four million totals.
    pub const FULL: Self =
        Self { work: Cost::EXACT_ODDS.as_nanos(), cells: 4.2e6, shortfall: Shortfall::GoWithout };
    /// About a millisecond: cheap enough to spend on every roll. What it solves has every
    /// refinement that it would have under [`Self::FULL`].
    pub const INSTANT: Self =
        Self { work: Cost::INSTANT_ODDS.as_nanos(), cells: 1e5, shortfall: Shortfall::Refuse };
    /// For the tables behind an exact range, and again for those behind an exact mean and variance.
    /// A caller can do without them.
    pub const BRIEF: Self =
        Self { work: Cost::CLOSED_FORMS.as_nanos() / 2.0, cells: 1e6, ..Self::FULL };

    /// The work allowed.
    pub fn cost(self) -> Cost {
        Cost::nanos(self.work)
    }

    /// The share of each of `ways` rolls that make up one question.
    #[must_use]
    pub fn split(self, ways: usize) -> Self {
        let ways = ways.max(1) as f64;
        Self { work: self.work / ways, cells: self.cells / ways, ..self }
    }
}

/// The exact odds would take more work or memory than the budget allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the exact odds would take too long to compute")]
pub struct TooCostly;

/// A roll was [`TooCostly`], and finding that out took some of its budget.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("{}", TooCostly)]
pub struct GaveUp {
    pub spent: Cost,
}

/// A budget being spent. Each step is paid for before it starts.
#[derive(Debug)]
pub struct Meter {
    work: Cell<f64>,
    cells: f64,
    held: Cell<f64>,
    shortfall: Shortfall,
    went_without: Cell<bool>,
    /// This much mass may be cut from the end of a table, which then records what it lacks.
    pub floor: f64,
    /// Where a step leaves its arrays for the next. They have a small limit of their own.
    pub spares: Rc<Spares>,
}

impl Meter {
    /// Low enough that all cuts together stay under 1e-30, and that a roll with fewer than
    /// 2^128 outcomes is never cut.
    pub const FLOOR: f64 = 1e-40;
    /// The lowest floor that an `f64` has room for.
    pub const DEEPEST: f64 = 1e-300;
    /// An estimate of work may be this many times too high. If that could make it fit, the
    /// method starts, and is stopped if it runs out.
    pub const DOUBT: f64 = 1.25;
    /// How many tables of the largest size may wait in memory together.
    const TABLES: f64 = 3.0;

    pub fn new(budget: Budget) -> Self {
        let Budget { work, cells, shortfall } = budget;
        let (held, went_without, spares) = Default::default();
        let (work, floor) = (Cell::new(work), Self::FLOOR);
        Self { work, cells, held, shortfall, went_without, floor, spares }
    }

    /// The work that is left.
    pub fn left(&self) -> f64 {
        self.work.get()
    }

    /// Checks that there is this much work left, for a method that pays as it goes.
    pub fn afford(&self, work: f64) -> Result<(), TooCostly> {
        (work <= self.left()).then_some(()).ok_or(TooCostly)
    }

    /// Pays for a step. One that is refused costs nothing.
    pub fn spend(&self, work: f64) -> Result<(), TooCostly> {
        self.afford(work).map(|()| self.work.set(self.left() - work))
    }

    /// Allows one table of this many cells.
    pub fn fit(&self, cells: f64) -> Result<(), TooCostly> {
        (cells <= self.cells).then_some(()).ok_or(TooCostly)
    }

    /// Allows this many cells to wait in memory while other tables are made.
    pub fn hold(&self, cells: f64) -> Result<Held<'_>, TooCostly> {
        let mut held = Held { meter: self, cells: 0.0 };
        held.add(cells).map(|()| held)
    }

    /// Runs a job on at most `work` and with its own `floor`. The caller may go without it.
    pub fn attempt<T>(
        &self,
        work: f64,
        floor: f64,
        job: impl FnOnce(&Self) -> Result<T, TooCostly>,
    ) -> Option<T> {
        let work = work.min(self.left());
        let (held, went_without) = (self.held.clone(), self.went_without.clone());
        let spares = Rc::clone(&self.spares);
        let part = Self { work: Cell::new(work), held, went_without, floor, spares, ..*self };
        let result = job(&part);
        self.work.set(self.left() - (work - part.left()));
        self.went_without.set(part.went_without.get() || result.is_err());
        result.ok()
    }

    /// Gives the `answer`, unless an attempt failed that the budget will not go without.
    pub fn settle<T>(&self, answer: T) -> Result<T, TooCostly> {
        let refused = self.shortfall == Shortfall::Refuse && self.went_without.get();
        if refused { Err(TooCostly) } else { Ok(answer) }
    }

    /// The floor for a table of this many cells that costs no more if it is left whole.
    pub fn floor_for(&self, cells: usize) -> f64 {
        if cells <= 4096 { Self::DEEPEST } else { self.floor }
    }

    /// The natural logarithm of one over the floor, near enough, and alike on every machine.
    pub fn depth(&self) -> f64 {
        halvings(self.floor) * std::f64::consts::LN_2
    }

    /// About how many cells a bell curve of this variance covers before it falls to the floor.
    pub fn bell(&self, variance: f64) -> f64 {
        (8.0 * self.depth() * variance).sqrt()
    }
}

/// Memory that counts against a [`Meter`] until this is dropped.
#[derive(Debug)]
pub struct Held<'m> {
    meter: &'m Meter,
    cells: f64,
}

impl Held<'_> {
    pub fn add(&mut self, cells: f64) -> Result<(), TooCostly> {
        let all = self.meter.held.get() + cells;
        self.meter.fit(all / Meter::TABLES)?;
        self.meter.held.set(all);
        self.cells += cells;
        Ok(())
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.meter.held.set(self.meter.held.get() - self.cells);
    }
}

/// How often 1 must be halved to reach `value` or less.
pub fn halvings(value: f64) -> f64 {
    1023.0 - (value.to_bits() >> 52) as f64
}
