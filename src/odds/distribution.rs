//! The finished distribution of a roll, and the questions it answers.

use std::collections::BTreeMap;

use super::{Chance, Range};

/// The distribution of a roll's total, with the chance of its test if it has one.
#[derive(Debug, Clone)]
pub struct Odds {
    entries: Vec<(i64, f64)>,
    range: Range,
    omitted: f64,
    chance: Option<Chance>,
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
    /// The distribution with these probabilities, in any order. Repeated totals add up.
    pub(crate) fn from_masses(masses: impl IntoIterator<Item = (i64, f64)>) -> Self {
        let mut merged = BTreeMap::new();
        for (total, mass) in masses.into_iter().filter(|(_, mass)| *mass > 0.0) {
            *merged.entry(total).or_insert(0.0) += mass;
        }
        let entries: Vec<_> = merged.into_iter().collect();
        let range = Range { min: entries.first().map(|e| e.0), max: entries.last().map(|e| e.0) };
        Self { entries, range, omitted: 0.0, chance: None }
    }

    /// Sets the true range, where the entries do not reach it.
    pub(crate) fn with_range(self, range: Range) -> Self {
        Self { range, ..self }
    }

    /// Sets the mass that the entries leave out.
    pub(crate) fn with_omitted(self, omitted: f64) -> Self {
        Self { omitted, ..self }
    }

    /// Sets the chance of the roll's test.
    pub(crate) fn with_chance(self, chance: Chance) -> Self {
        Self { chance: Some(chance), ..self }
    }

    /// Bytes that the distribution holds on the heap, at most.
    pub(crate) fn bytes(&self) -> usize {
        self.entries.len() * 16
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
        self.entries().map(|(total, p)| total as f64 * p).sum()
    }

    /// The expected squared distance from the mean.
    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.entries().map(|(total, p)| (total as f64 - mean).powi(2) * p).sum()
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
        let row = self.rows().find(|row| row.at_most >= share - 1e-12).or(self.rows().last());
        row.map_or(0, |row| row.total)
    }

    /// The most likely totals, ascending.
    pub fn modes(&self) -> Vec<i64> {
        let peak = self.entries().map(|(_, p)| p).fold(0.0, f64::max);
        self.entries().filter(|(_, p)| *p >= peak * (1.0 - 1e-12)).map(|e| e.0).collect()
    }

    /// An upper bound on the probability that the entries leave out. It is at most 1e-30.
    pub fn omitted(&self) -> f64 {
        self.omitted
    }

    /// The chance that the roll's test passes, if it has one.
    pub fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// Each possible total with its probability, ascending.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> + Clone + '_ {
        self.entries.iter().copied()
    }

    /// Each possible total with both its tails, ascending.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row> + Clone + '_ {
        self.entries().map(|(total, exactly)| Row {
            total,
            exactly,
            at_least: self.at_least(total),
            at_most: self.at_most(total),
        })
    }

    /// The chance of rolling `total`.
    pub fn exactly(&self, total: i64) -> f64 {
        self.entries().find(|e| e.0 == total).map_or(0.0, |e| e.1)
    }

    /// The chance of rolling `total` or more.
    pub fn at_least(&self, total: i64) -> f64 {
        self.entries().rev().take_while(|e| e.0 >= total).fold(0.0, |sum, e| sum + e.1)
    }

    /// The chance of rolling `total` or less.
    pub fn at_most(&self, total: i64) -> f64 {
        self.entries().take_while(|e| e.0 <= total).fold(0.0, |sum, e| sum + e.1)
    }

    /// The chance that this roll comes out strictly higher than an independent `other`.
    pub fn beats(&self, other: &Self) -> f64 {
        other.entries().map(|(total, p)| p * self.at_least(total.saturating_add(1))).sum()
    }
}
