//! The bias test: a likelihood ratio against the fair die that may be checked at any time.
//!
//! Each term bets on one kind of bias and has expectation 1 under fair dice, as do their averages
//! and their products over independent draws. By Ville's inequality, fair dice *ever* reach `x`
//! with probability at most `1/x`. Tuning a constant after seeing data would void that, so they
//! are frozen. Everything is a natural logarithm, since the ratios overflow quickly.

mod die;
mod logarithm;

use std::collections::BTreeMap;
use std::f64::consts::LN_2;

use serde::Serialize;

use super::face_counts::{Cell, FaceCounts};
pub use die::Evidence;
use logarithm::ln_add;

/// The part of the table's bet that is placed on each size of die.
const SIZE_STAKE: f64 = 1.0 / 8.0;
/// The part that is placed on each player's draws of each size.
const CELL_STAKE: f64 = 1.0 / 32.0;

/// What the evidence amounts to. No value says that dice are fair: no test can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    NoSign,
    /// Fair dice get this far at up to 1 table in 20.
    Unusual,
    /// Fair dice get this far at up to 1 table in 100.
    Evidence,
}

impl Verdict {
    /// The verdict for the logarithm of an evidence value.
    pub fn of(ln_evidence: f64) -> Self {
        if ln_evidence >= 100f64.ln() {
            Self::Evidence
        } else if ln_evidence >= 20f64.ln() {
            Self::Unusual
        } else {
            Self::NoSign
        }
    }
}

/// Every player's draws added up, for each size of die from the smallest.
pub fn pooled<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<FaceCounts> {
    let mut sizes = BTreeMap::new();
    for Cell { face_counts, .. } in cells {
        sizes
            .entry(face_counts.sides())
            .or_insert_with(|| FaceCounts::new(face_counts.sides()))
            .merge(face_counts);
    }
    sizes.into_values().collect()
}

/// The two bets on a whole table: that a size of die is off for everyone, or for someone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TableEvidence {
    pub by_size: f64,
    pub by_cell: f64,
}

impl TableEvidence {
    /// Weighs every draw of a channel.
    pub fn against(cells: &[Cell]) -> Self {
        let bet = |stake: f64, face_counts: &FaceCounts| {
            ln_add((-stake).ln_1p(), stake.ln() + Evidence::against(face_counts).ln())
        };
        Self {
            by_size: pooled(cells).iter().map(|face_counts| bet(SIZE_STAKE, face_counts)).sum(),
            by_cell: cells.iter().map(|cell| bet(CELL_STAKE, &cell.face_counts)).sum(),
        }
    }

    /// Both bets together.
    pub fn ln(self) -> f64 {
        ln_add(self.by_size, self.by_cell) - LN_2
    }
}

/// About how many draws a table of six needs to catch, four times in five, a die whose top face
/// comes up twice as often as it should. Sizes between the simulated ones are interpolated.
pub fn draws_needed(sides: u32) -> u64 {
    const SIMULATED: [(u32, u32); 9] = [
        (2, 20),
        (3, 70),
        (4, 120),
        (6, 210),
        (8, 290),
        (10, 390),
        (12, 480),
        (20, 850),
        (100, 4500),
    ];
    let above = SIMULATED.partition_point(|&(size, _)| size < sides).clamp(1, SIMULATED.len() - 1);
    let ((small, few), (large, many)) = (SIMULATED[above - 1], SIMULATED[above]);
    let draws = few + (many - few) * sides.saturating_sub(small) / (large - small);
    u64::from(draws).next_multiple_of(10)
}

#[cfg(test)]
mod tests;
