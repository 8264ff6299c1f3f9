//! The finished distribution of a roll, and the questions it answers.

use std::sync::OnceLock;

use dashu_ratio::RBig;

use super::table::Table;
use super::weight::KahanSum;
use super::{Chance, Moments, Range};

/// Probabilities this close, relative to their size, differ only by rounding.
const TIE: f64 = 1e-12;

/// The distribution of a roll's total, with the chance of its test if it has one.
#[derive(Debug, Clone)]
pub struct Odds {
    table: Table<f64>,
    range: Range,
    chance: Option<Chance>,
    mean: OnceLock<f64>,
    variance: OnceLock<f64>,
    tails: OnceLock<Tails>,
}

/// The mass before each index of a table, and from it on. Each is added up from its own end, so
/// that a far tail keeps its digits.
#[derive(Debug, Clone)]
struct Tails {
    before: Vec<f64>,
    from: Vec<f64>,
}

/// One total of a distribution, with both its tails.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The total.
    pub total: i64,
    /// The chance of rolling it.
    pub exactly: f64,
    /// The chance of rolling it or more.
    pub at_least: f64,
    /// The chance of rolling it or less.
    pub at_most: f64,
}

impl Odds {
    /// The distribution in `table`, whose ends are taken as its range.
    pub(super) fn new(mut table: Table<f64>) -> Self {
        table.shrink();
        let range = Range { min: Some(table.frame().low), max: Some(table.frame().high) };
        let (mean, variance, tails) = Default::default();
        Self { table, range, chance: None, mean, variance, tails }
    }

    /// The distribution with these probabilities, in any order. Repeated totals add up.
    pub(crate) fn from_masses(masses: impl IntoIterator<Item = (i64, f64)>) -> Self {
        Self::new(Table::from_entries(
            &mut masses.into_iter().filter(|entry| entry.1 > 0.0).collect(),
        ))
    }

    /// Takes over those figures that are known exactly.
    pub(crate) fn with_moments(self, moments: &Moments) -> Self {
        let known = |figure: &Option<RBig>, otherwise| {
            figure.as_ref().map_or(otherwise, |figure| OnceLock::from(figure.to_f64().value()))
        };
        Self {
            range: moments.range.unwrap_or(self.range),
            mean: known(&moments.mean, self.mean),
            variance: known(&moments.variance, self.variance),
            ..self
        }
    }

    /// Sets the true range, where the entries do not reach it.
    pub(crate) fn with_range(self, range: Range) -> Self {
        Self { range, ..self }
    }

    /// Sets the mass that the entries leave out.
    pub(crate) fn with_omitted(mut self, omitted: f64) -> Self {
        self.table.lost = omitted;
        self
    }

    /// Sets the chance of the roll's test.
    pub(crate) fn with_chance(self, chance: Chance) -> Self {
        Self { chance: Some(chance), ..self }
    }

    /// Bytes that the distribution holds on the heap, at most.
    pub(crate) fn bytes(&self) -> usize {
        8 * (self.table.cells() as usize + 2 * (self.table.len() + 1))
    }

    /// The lowest total that can be rolled, or `None` if there is no limit.
    pub fn min(&self) -> Option<i64> {
        self.range.min
    }

    /// The highest total that can be rolled, or `None` if there is no limit.
    pub fn max(&self) -> Option<i64> {
        self.range.max
    }

    /// The expected total.
    pub fn mean(&self) -> f64 {
        *self.mean.get_or_init(|| {
            let (centre, offset) = self.balance();
            centre as f64 + offset
        })
    }

    /// The expected squared distance from the mean.
    pub fn variance(&self) -> f64 {
        *self.variance.get_or_init(|| {
            let (centre, offset) = self.balance();
            self.expect(centre, |distance| (distance - offset) * (distance - offset))
        })
    }

    /// The square root of the variance.
    pub fn standard_deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    /// The lowest total that at least half of all rolls do not exceed.
    pub fn median(&self) -> i64 {
        self.quantile(0.5)
    }

    /// The lowest total that at least this `share` of all rolls do not exceed.
    pub fn quantile(&self, share: f64) -> i64 {
        let short = |through: &f64| *through <= 0.0 || *through < share * (1.0 - TIE);
        let index = self.tails().before[1..].partition_point(short);
        self.table.total(index.min(self.table.len() - 1))
    }

    /// The most likely totals, ascending.
    pub fn modes(&self) -> Vec<i64> {
        let peak = self.entries().map(|(_, p)| p).fold(0.0, f64::max);
        self.entries().filter(|(_, p)| *p >= peak * (1.0 - TIE)).map(|e| e.0).collect()
    }

    /// An upper bound on the probability that the entries leave out. It is at most 1e-30.
    pub fn omitted(&self) -> f64 {
        self.table.lost
    }

    /// The chance that the roll's test passes, if it has one.
    pub fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// Each possible total with its probability, ascending.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> + Clone + '_ {
        self.table.entries()
    }

    /// Each possible total with both its tails, ascending.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row> + Clone + '_ {
        let weights = self.table.weights().iter().enumerate().filter(|(_, p)| **p > 0.0);
        weights.map(|(index, &exactly)| Row {
            total: self.table.total(index),
            exactly,
            at_least: self.tails().split(index).1,
            at_most: self.tails().split(index + 1).0,
        })
    }

    /// The chance of rolling `total`.
    pub fn exactly(&self, total: i64) -> f64 {
        let (below, through) = self.table.locate(total);
        self.table.weights()[below..through].first().copied().unwrap_or(0.0)
    }

    /// The chance of rolling `total` or more.
    pub fn at_least(&self, total: i64) -> f64 {
        self.tails().split(self.table.locate(total).0).1
    }

    /// The chance of rolling `total` or less.
    pub fn at_most(&self, total: i64) -> f64 {
        self.tails().split(self.table.locate(total).1).0
    }

    /// The chance that this roll comes out strictly higher than an independent `other`.
    pub fn beats(&self, other: &Self) -> f64 {
        let above = |total| self.tails().split(self.table.locate(total).1).1;
        KahanSum::over(other.entries().map(|(total, p)| p * above(total))).min(1.0)
    }

    fn tails(&self) -> &Tails {
        let weights = self.table.weights();
        self.tails.get_or_init(|| Tails {
            before: KahanSum::running(weights.iter().copied()),
            from: KahanSum::remaining(weights),
        })
    }

    /// The mean, as a total near it and the distance from there. Small distances keep their
    /// digits even where totals are too large for an `f64`.
    fn balance(&self) -> (i64, f64) {
        let low = self.table.frame().low;
        let rough = self.expect(low, |distance| distance).round() as u64;
        let centre = low.saturating_add_unsigned(rough);
        let (offset, scale) =
            (self.expect(centre, |distance| distance), self.expect(centre, f64::abs));
        (centre, if offset.abs() < 1e-15 * scale { 0.0 } else { offset })
    }

    /// The expected `function` of a total's distance above `centre`.
    fn expect(&self, centre: i64, function: impl Fn(f64) -> f64) -> f64 {
        let distance = |total: i64| {
            (total.abs_diff(centre) as f64).copysign(if total < centre { -1.0 } else { 1.0 })
        };
        KahanSum::over(self.entries().map(|(total, p)| function(distance(total)) * p))
    }
}

impl Tails {
    /// The mass before `index` and the mass from there on, which add up to 1.
    fn split(&self, index: usize) -> (f64, f64) {
        let (before, from) = (self.before[index], self.from[index]);
        if before < from { (before, 1.0 - before) } else { (1.0 - from, from) }
    }
}
