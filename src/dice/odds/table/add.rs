//! The sum of two independent tables, by the cheaper of two convolutions.
//!
//! Neither subtracts or uses a Fourier transform, since both would drown the tails in the
//! rounding error of the peak.

use std::borrow::Cow;
use std::ops::Range;

use super::{Frame, Mixture, Row, Table};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::weight::{Spares, Weight, accumulate};

/// The work for each block of a sliding window, which tells when the window is narrow.
const BLOCK: f64 = 10.0;

#[derive(Debug, Clone, Copy)]
enum Method {
    /// Every pair of cells, in vector registers.
    Blocks,
    /// The right table once for each run of equal weights in the left.
    RunsOfLeft,
    RunsOfRight,
}

impl<W: Weight> Table<W> {
    /// The work for each cell of a sum over a sliding window.
    pub const WINDOW: f64 = W::STEP + W::CELL;

    pub fn plus(&self, other: &Self, meter: &Meter) -> Result<Self, TooCostly> {
        let frame = self.frame.plus(other.frame)?;
        let (price, method) = self.cheapest(other, frame, meter);
        // Choosing the method looked for runs in both tables.
        meter.spend((self.len() + other.len()) as f64 * W::STEP)?;
        meter.afford(price)?;
        let sum = match method {
            Method::Blocks => {
                meter.spend(price)?;
                let (left, right) = (self.spread(frame.step), other.spread(frame.step));
                let (long, short) =
                    if left.len() < right.len() { (right, left) } else { (left, right) };
                Self::dense(frame, W::convolve(&long, &short, &meter.spares)).trimmed(meter.floor)
            }
            Method::RunsOfLeft => self.add_by_runs(other, frame, meter)?,
            Method::RunsOfRight => other.add_by_runs(self, frame, meter)?,
        };
        Ok(sum.losing(self.lost + other.lost))
    }

    /// The work of [`Self::plus`].
    pub fn price_of_plus(&self, other: &Self, meter: &Meter) -> f64 {
        let frame = self.frame.plus(other.frame);
        frame.map_or(f64::INFINITY, |frame| self.cheapest(other, frame, meter).0)
    }

    /// The work for each cell of a much wider table that this is added to.
    pub(super) fn price_per_cell(&self) -> f64 {
        let by_runs = self.runs().map(|run| (run.len() as f64 * W::CELL).min(Self::WINDOW));
        (self.frame.len() * W::TERM).min(by_runs.sum()) + 1.0
    }

    fn cheapest(&self, other: &Self, frame: Frame, meter: &Meter) -> (f64, Method) {
        let pairs = self.len() as f64 * other.len() as f64;
        if !Mixture::<W>::suits(frame, pairs, meter) {
            let fits = meter.fit((self.len() + other.len() - 1) as f64).is_ok();
            return (
                if fits { pairs * Mixture::<W>::LOOSE } else { f64::INFINITY },
                Method::RunsOfLeft,
            );
        }
        let (left, right) = (self.width(frame.step), other.width(frame.step));
        // Blocks of outputs overhang the longer table.
        let blocks = 80.0
            + (left.max(right) + 32.0) * left.min(right) * W::TERM
            + frame.len()
            + 2.0 * Self::claim(frame.len());
        let mut best = (blocks, Method::Blocks);
        for (split, whole, method) in
            [(self, other, Method::RunsOfLeft), (other, self, Method::RunsOfRight)]
        {
            let (row, window) = split.run_prices(whole, frame, meter);
            let mut price = 100.0 + frame.len();
            let cheaper = split.runs().all(|run| {
                let len = run.len() as f64;
                price += (row * len).min(window + len * Self::WINDOW);
                price < best.0
            });
            best = if cheaper { (price, method) } else { best };
        }
        best
    }

    /// The work of adding `other` once for a single weight of this, and once for a whole run.
    fn run_prices(&self, other: &Self, frame: Frame, meter: &Meter) -> (f64, f64) {
        let aligned = other.places.is_none() && other.frame.step <= frame.step;
        let cell = if aligned { W::CELL } else { Mixture::<W>::SCATTERED };
        let slides = self.frame.step == frame.step && meter.fit(frame.len()).is_ok();
        let width = other.width(frame.step);
        let window = 100.0 + width * Self::WINDOW + Self::claim(width);
        (Mixture::<W>::ROW + other.len() as f64 * cell, if slides { window } else { f64::INFINITY })
    }

    fn add_by_runs(&self, other: &Self, frame: Frame, meter: &Meter) -> Result<Self, TooCostly> {
        let (row, window) = self.run_prices(other, frame, meter);
        let slide = |len: usize| {
            let cells = other.width(frame.step) + len as f64;
            meter.spend(cells * W::STEP + cells / len as f64 * BLOCK + 1.5 * Self::claim(cells))?;
            Ok(window_sums(&other.spread(frame.step), len, &meter.spares))
        };
        if window + self.len() as f64 * Self::WINDOW < row * self.len() as f64 && self.is_flat() {
            let mut sums = slide(self.len())?;
            sums.iter_mut().for_each(|sum| *sum = *sum * self.weights[0]);
            return Ok(Self::dense(frame, sums).trimmed(meter.floor));
        }
        let mut mixed = Mixture::new(meter);
        let dense = mixed.reserve(frame, self.len() as f64 * other.len() as f64)?;
        for run in self.runs() {
            let (len, weight) = (run.len() as f64, self.weights[run.start]);
            if dense && window + len * Self::WINDOW < row * len {
                let span = Frame::new(self.total(run.start), self.total(run.end - 1), frame.step);
                let sums = slide(run.len())?;
                mixed.add(Row::dense(span.plus(other.frame)?, &sums), weight)?;
                meter.spares.give(sums);
                continue;
            }
            for index in run {
                mixed.add(
                    Row { lost: 0.0, ..other.row() }.shifted(self.total(index).into())?,
                    weight,
                )?;
            }
        }
        mixed.finish().map(Self::compacted)
    }

    /// The indices of neighbouring totals that have the same weight, other than 0.
    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        let runs = self.weights.chunk_by(|left, right| left == right && self.places.is_none());
        runs.filter_map(move |run| {
            end += run.len();
            (run[0] != W::ZERO).then(|| end - run.len()..end)
        })
    }

    /// How many weights [`Self::spread`] gives.
    fn width(&self, step: u64) -> f64 {
        Frame { step, ..self.frame }.len()
    }

    /// A weight for each total at intervals of `step`, which divides the table's own.
    fn spread(&self, step: u64) -> Cow<'_, [W]> {
        if self.places.is_none() && self.frame.step <= step {
            return Cow::Borrowed(&self.weights);
        }
        let frame = Frame { step, ..self.frame };
        let mut weights = vec![W::ZERO; frame.len() as usize];
        self.entries().for_each(|(total, weight)| weights[frame.place(total) as usize] = weight);
        Cow::Owned(weights)
    }
}

/// The sums of `weights` under a sliding window of this `width`, in linear time. The weights
/// are cut into blocks of that width, and each window is the end of one and the start of the next.
fn window_sums<W: Weight>(weights: &[W], width: usize, spares: &Spares) -> Vec<W> {
    let mut sums = spares.take(weights.len() + width - 1);
    sums.extend_from_slice(weights);
    sums.resize(weights.len() + width - 1, W::ZERO);
    sums.chunks_mut(width).for_each(accumulate);

    let mut ends = spares.take(width.min(weights.len()));
    for (index, block) in weights.chunks(width).enumerate() {
        ends.clear();
        ends.extend(block[1..].iter().rev());
        accumulate(&mut ends);
        let next = sums.get_mut((index + 1) * width..).unwrap_or_default();
        next.iter_mut().zip(ends.iter().rev()).for_each(|(sum, &end)| *sum = *sum + end);
    }
    spares.give(ends);
    sums
}
