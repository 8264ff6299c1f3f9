//! Chooses which totals get a bar, so that a series of any width or spacing reads well.
//!
//! Tails too thin to see are cropped. What is left gets a bar for each total if there is room,
//! else a bar for each possible total if those are few, and else bars of equal width.

use std::collections::BTreeSet;

use super::Masses;
use super::format::{compact, round_numbers};
use crate::bot::text::{Numeral, Text, numeral, say};

/// Shares that may be cropped from each tail. Only a very long tail loses more than the first.
const TAILS: [f64; 3] = [0.000_5, 0.005, 0.025];
/// Up to this many bars, a series is shown whole, thin tails and all.
const WHOLE: i128 = 52;
/// Up to this many far-flung totals are shown side by side.
const SCATTERED: usize = 24;
/// Bars that stand for several totals are no more than this many.
const GROUPED: i128 = 80;

/// The totals under one bar, inclusive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bin {
    pub low: i64,
    pub high: i64,
}

impl Bin {
    /// How many whole numbers it holds.
    pub fn totals(self) -> i128 {
        i128::from(self.high) - i128::from(self.low) + 1
    }

    /// `7`, or `1 to 10`.
    pub fn label(self) -> Text {
        let Self { low: from, high: to } = self;
        if from == to { numeral(from).into() } else { say!("from-to", from, to) }
    }
}

/// How totals map to bars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// One total a bar, this far apart.
    Even(i128),
    /// One total a bar, with the gaps between them left out.
    Scattered,
    /// Each bar starts `width` after the last, and totals lie `stride` apart within it.
    Grouped { width: i128, stride: i128 },
}

/// The bars of a chart, from left to right. There is always at least one.
#[derive(Debug, Clone)]
pub struct Bins {
    pub bins: Vec<Bin>,
    pub spacing: Spacing,
}

impl Bins {
    /// At most `limit` bars that show all of `series`, and `pins` however far out they lie.
    pub fn fit(series: &[&Masses], pins: &[i64], limit: usize) -> Self {
        let totals =
            || series.iter().flat_map(|masses| masses.totals()).chain(pins.iter().copied());
        let ends = series.iter().flat_map(|masses| {
            masses.totals().next().into_iter().chain(masses.totals().next_back())
        });
        let whole = TotalRange::around(ends.chain(pins.iter().copied()));
        let stride = stride(totals(), whole.low);
        let limit = limit as i128;
        let extent = if whole.steps(stride) <= WHOLE.min(limit) {
            whole
        } else {
            whole.cropped(series, pins, stride, limit)
        };
        if extent.steps(stride) <= limit {
            return Self { bins: extent.split(stride, stride), spacing: Spacing::Even(stride) };
        }
        if let Some(few) = few(totals()) {
            let bins = few.into_iter().map(|total| Bin { low: total, high: total }).collect();
            return Self { bins, spacing: Spacing::Scattered };
        }
        let grouped = |steps: i128| extent.aligned(whole, steps * stride, stride);
        // One bar is held back, because aligning can add one.
        let least = (extent.steps(stride) - 1) / (limit.min(GROUPED) - 1) + 1;
        let steps = smoothest(least, |steps| roughness(series, &grouped(steps)));
        Self { bins: grouped(steps), spacing: Spacing::Grouped { width: steps * stride, stride } }
    }

    /// At most `limit` bars, each of whole `runs`. These are adjacent and equal, but for the last.
    pub fn merge(runs: &[Bin], limit: usize) -> Self {
        let least = runs.len().div_ceil(limit) as i128;
        let together = round_numbers().find(|runs| *runs >= least).unwrap_or(least);
        let width = together * runs.first().map_or(1, |run| run.totals());
        let extent = TotalRange::around(runs.iter().flat_map(|run| [run.low, run.high]));
        let spacing =
            if width == 1 { Spacing::Even(1) } else { Spacing::Grouped { width, stride: 1 } };
        Self { bins: extent.split(width, 1), spacing }
    }

    /// From the lowest total shown to the highest.
    pub fn range(&self) -> Bin {
        Bin { low: self.bins[0].low, high: self.bins[self.bins.len() - 1].high }
    }

    /// The position of the bar that holds `total`.
    pub fn find(&self, total: i64) -> Option<usize> {
        self.bins.iter().position(|bin| (bin.low..=bin.high).contains(&total))
    }

    /// How much of a whole bar's width `bin` covers. Only the last can fall short.
    pub fn fill(&self, bin: Bin) -> f64 {
        match self.spacing {
            Spacing::Grouped { width, stride } => (bin.totals() - 1 + stride) as f64 / width as f64,
            Spacing::Even(_) | Spacing::Scattered => 1.0,
        }
    }

    /// Ever fewer round totals to label, each with its distance in bars from the left.
    pub fn ticks(&self) -> impl Iterator<Item = Vec<(f64, Numeral)>> {
        let (low, high) = (i128::from(self.range().low), i128::from(self.range().high));
        let every = move |skip: i128, step: i128, offset: i128| {
            let bins = (0..).zip(&self.bins).filter(|(at, _)| (at + offset) % skip == 0);
            bins.map(|(at, bin)| (at as f64 + 0.5, compact(bin.low.into(), step))).collect()
        };
        round_numbers().filter_map(move |skip| match self.spacing {
            Spacing::Even(stride) => {
                let step = if low % stride == 0 { stride } else { 1 };
                Some(every(skip, step, low.div_euclid(stride)))
            }
            Spacing::Scattered => Some(every(skip, 1, 0)),
            Spacing::Grouped { width, stride } => ((high - low) / skip <= 10).then(|| {
                let at = |total: i128| ((total - low) as f64 + stride as f64 / 2.0) / width as f64;
                // A die that starts at 1 gets the label 0 at its edge.
                let multiples = -(stride - low).div_euclid(skip)..=high.div_euclid(skip);
                multiples.map(|n| (at(n * skip), compact(n * skip, skip))).collect()
            }),
        })
    }
}

/// An inclusive range, in numbers wide enough for the distance between any two totals.
#[derive(Debug, Clone, Copy)]
struct TotalRange {
    low: i128,
    high: i128,
}

impl TotalRange {
    fn around(totals: impl Iterator<Item = i64>) -> Self {
        let points = totals.map(|total| Self { low: total.into(), high: total.into() });
        let join = |a: Self, b: Self| Self { low: a.low.min(b.low), high: a.high.max(b.high) };
        points.reduce(join).unwrap_or(Self { low: 0, high: 0 })
    }

    fn steps(self, stride: i128) -> i128 {
        (self.high - self.low) / stride + 1
    }

    fn cropped(self, series: &[&Masses], pins: &[i64], stride: i128, limit: i128) -> Self {
        let middle = |tail: f64, pins: &[i64]| {
            let ranges = series.iter().filter_map(|masses| masses.middle(tail));
            Self::around(ranges.flat_map(|(low, high)| [low, high]).chain(pins.iter().copied()))
        };
        let bulk = middle(0.1, &[]).steps(stride);
        let reads_well = |extent: &Self| extent.steps(stride) <= limit.max(bulk * 8);
        let [first, others @ ..] = TAILS.map(|tail| middle(tail, pins));
        let kept = [first].into_iter().chain(others).find(reads_well).unwrap_or_else(|| {
            let last = others[others.len() - 1];
            if last.steps(stride) * 2 < first.steps(stride) { last } else { first }
        });
        // An end is worth more than the little room that cropping it would win.
        let slack = (kept.high - kept.low) / 8;
        Self {
            low: if kept.low - self.low <= slack { self.low } else { kept.low },
            high: if self.high - kept.high <= slack { self.high } else { kept.high },
        }
    }

    /// Bars of `width`. An end that was cropped anyway moves out to a round, whole bar.
    fn aligned(self, whole: Self, width: i128, stride: i128) -> Vec<Bin> {
        let low = (self.low - self.low.rem_euclid(width) / stride * stride).max(whole.low);
        let high = low + ((self.high - low) / width + 1) * width - stride;
        Self { low, high: high.min(whole.high) }.split(width, stride)
    }

    fn split(self, width: i128, stride: i128) -> Vec<Bin> {
        let bin =
            |low: i128| Bin { low: low as i64, high: (low + width - stride).min(self.high) as i64 };
        (0..self.steps(width)).map(|index| bin(self.low + index * width)).collect()
    }
}

/// The largest step that reaches every total from `origin`.
fn stride(totals: impl Iterator<Item = i64>, origin: i128) -> i128 {
    let mut stride = 0;
    for total in totals {
        let mut rest = (i128::from(total) - origin) as u64;
        while stride != 0 {
            (rest, stride) = (stride, rest % stride);
        }
        stride = rest;
        if stride == 1 {
            break;
        }
    }
    stride.max(1).into()
}

fn few(totals: impl Iterator<Item = i64>) -> Option<BTreeSet<i64>> {
    let mut seen = BTreeSet::new();
    for total in totals {
        seen.insert(total);
        if seen.len() > SCATTERED {
            return None;
        }
    }
    Some(seen)
}

/// A round width of at least `least`, unless another is much smoother.
///
/// Totals that come in a pattern, as those of `1d1000*3/2` do, beat against any width that is not
/// a multiple of its period, and would show a ripple that the dice do not have.
fn smoothest(least: i128, roughness: impl Fn(i128) -> f64) -> i128 {
    let round = round_numbers().find(|width| *width >= least).unwrap_or(least);
    let mut best = (round, roughness(round) / 2.0 - 0.01);
    for width in (least..=(least * 2).max(round)).take(48) {
        let rough = roughness(width);
        if rough < best.1 {
            best = (width, rough * 0.9 - 0.001);
        }
    }
    best.0
}

/// How much the bars zigzag, against their whole weight. A single peak counts for nothing.
fn roughness(series: &[&Masses], bins: &[Bin]) -> f64 {
    let of = |masses: &&Masses| {
        let heights: Vec<f64> = bins.iter().map(|bin| masses.between(bin.low, bin.high)).collect();
        let travel: f64 = heights.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum();
        let peak = heights.iter().copied().fold(0.0, f64::max);
        (travel + heights[0] + heights[heights.len() - 1] - 2.0 * peak) / masses.sum().max(1e-300)
    };
    // The first series is the theory; observed counts are rough at any width.
    series.first().map_or(0.0, of)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn even(totals: impl IntoIterator<Item = i64>) -> Masses {
        totals.into_iter().map(|total| (total, 1.0)).collect()
    }

    fn halving() -> Masses {
        (1..100).map(|total| (total.into(), 0.5f64.powi(total))).collect()
    }

    fn heights(masses: &Masses) -> Vec<f64> {
        let bins = Bins::fit(&[masses], &[], 120).bins;
        bins.iter().map(|bin| masses.between(bin.low, bin.high)).collect()
    }

    #[test]
    fn totals_that_share_a_step_leave_no_gaps() {
        let bins = Bins::fit(&[&even([3, 1003, 3003])], &[], 120);
        assert_eq!((bins.spacing, bins.bins.len()), (Spacing::Even(1000), 4));
    }

    #[test]
    fn an_even_spread_gives_level_bars() {
        assert_eq!(heights(&even(1..=1000)), [20.0; 50]);
        let patterned = heights(&even((1..=1000).map(|total| total * 3 / 2)));
        let whole = &patterned[..patterned.len() - 1];
        assert!(whole.iter().all(|height| *height == whole[0]), "{patterned:?}");
    }

    #[test]
    fn an_endless_tail_is_cropped_but_never_the_pinned_total() {
        assert_eq!(Bins::fit(&[&halving()], &[], 120).range(), Bin { low: 1, high: 11 });
        assert_eq!(Bins::fit(&[&halving()], &[30], 120).find(30), Some(29));
    }

    #[test]
    fn a_few_far_flung_totals_stand_side_by_side() {
        let bins = Bins::fit(&[&even([i64::MIN, 0, 1, i64::MAX])], &[], 120);
        assert_eq!((bins.spacing, bins.bins.len()), (Spacing::Scattered, 4));
    }

    #[test]
    fn bars_never_overlap_or_lose_a_total_or_pass_the_limit() {
        for count in [1, 2, 31, 53, 121, 127, 997, 4001] {
            for step in [1, 7, i64::MAX / 4001] {
                let masses = even((0..count).map(|n| (n - count / 2) * step + n % 2));
                for limit in [24, 120] {
                    let bins = Bins::fit(&[&masses], &[], limit).bins;
                    assert!(bins.len() <= limit, "{count} totals, {step} apart");
                    let shown: f64 = bins.iter().map(|b| masses.between(b.low, b.high)).sum();
                    assert_eq!(shown, count as f64, "{count} totals, {step} apart");
                }
            }
        }
    }
}
