//! The chances of several numbers together.

use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::evaluate::{Evaluated, Outcomes};
use crate::dice::odds::table::Table;

/// Rows of numbers, each with its chance. Equal rows need not be merged.
pub struct Joint {
    /// How many numbers a row has.
    pub width: usize,
    pub numbers: Vec<i64>,
    pub weights: Vec<f64>,
    pub outcomes: Outcomes,
    /// An upper bound on the mass that was cut. While it is 0, every possible row is there.
    pub lost: f64,
}

impl Joint {
    pub fn empty(width: usize) -> Self {
        Self { width, numbers: Vec::new(), weights: Vec::new(), outcomes: Outcomes::ONE, lost: 0.0 }
    }

    pub fn of(Evaluated { table, outcomes }: Evaluated<f64>) -> Self {
        let (numbers, weights) = table.entries().unzip();
        Self { width: 1, numbers, weights, outcomes, lost: table.lost }
    }

    pub fn rows(&self) -> impl Iterator<Item = (&[i64], f64)> {
        (0..)
            .zip(&self.weights)
            .map(|(at, &weight)| (&self.numbers[at * self.width..][..self.width], weight))
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = i64>, weight: f64) {
        self.numbers.extend(row);
        self.weights.push(weight);
    }

    /// Its memory, in cells of eight bytes.
    pub fn cells(&self) -> f64 {
        (self.numbers.len() + self.weights.len()) as f64
    }

    /// The table of its one number.
    pub fn into_table(self, meter: &Meter) -> Result<Evaluated<f64>, TooCostly> {
        let mut entries: Vec<_> = self.numbers.into_iter().zip(self.weights).collect();
        meter.spend(
            100.0 + entries.len() as f64 * (10.0 + 3.0 * f64::from(entries.len().max(1).ilog2())),
        )?;
        Ok(Evaluated {
            table: Table::from_entries(&mut entries).losing(self.lost),
            outcomes: self.outcomes,
        })
    }
}

/// A table from the methods for plain dice. Those record the mass that they cut, but not a weight
/// that is too small for an `f64`, which only a roll with very many outcomes can have.
pub fn sealed(table: Table<f64>, outcomes: Outcomes) -> Evaluated<f64> {
    let vanished =
        if outcomes.0.is_some() || table.lost > 0.0 { 0.0 } else { 1e5 * Meter::DEEPEST };
    Evaluated { table: table.losing(vanished), outcomes }
}
