//! How much work and memory one question may take.

/// A limit on the work and memory of one question.
///
/// It counts operations and cells, not seconds, so that a roll is treated alike on every machine.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget {
    /// Operations, weighted so that one is about a nanosecond on a current core.
    pub(super) work: f64,
    /// Entries in the largest table.
    pub(super) cells: f64,
}

impl Budget {
    /// About a second, and four million totals.
    pub const FULL: Self = Self { work: 1.2e9, cells: 4.2e6 };
    /// About a millisecond: cheap enough to spend on every roll.
    pub const INSTANT: Self = Self { work: 1e6, cells: 1e5 };

    /// The operations allowed, each about a nanosecond.
    pub(crate) fn work(self) -> f64 {
        self.work
    }

    /// The entries allowed in one table.
    pub(crate) fn cells(self) -> f64 {
        self.cells
    }

    /// The share of each of `ways` rolls that make up one question.
    #[must_use]
    pub fn split(self, ways: usize) -> Self {
        let ways = ways.max(1) as f64;
        Self { work: self.work / ways, cells: self.cells / ways }
    }
}

/// The exact odds would take more work or memory than the budget allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the exact odds would take too long to compute")]
pub struct TooCostly;
