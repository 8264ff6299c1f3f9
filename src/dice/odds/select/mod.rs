//! The total of the dice that are kept, by the cheapest of five methods.
//!
//! | Method | For | Work, for `k` kept of `s` faces |
//! |---|---|---|
//! | [`counts`] | the best or worst of fair dice | `k² s` long integers |
//! | [`drop_few`] | all but `d` of many fair dice | `d s²`, and long integers for the best totals |
//! | [`threshold`] | the best or worst of like dice | `k² s²` if they are fair |
//! | [`by_face`] | any ranks of a few kinds of dice | `k³ s²` for one kind |
//! | [`pivots`] | any ranks of any dice | polynomial in the kinds too |
//!
//! # Measuring the prices
//!
//! Each method's `price` foretells its work in about nanoseconds. To measure one again, time the
//! method's `solve` by itself in a release build, calling it as `tests.rs` does. Take pools that
//! need from a millisecond to a second, vary the dice, the sides and the kept one at a time, and use
//! the least CPU time of several runs. Where price and time drift apart, a profiler shows which
//! constant to scale. A price that is too high turns exact odds into simulated ones, and one that
//! is too low takes pools from a faster method or overruns the budget. So finish with
//! `cargo bench --bench odds`, for the choice of method, and `cargo bench --bench cost`.

mod by_face;
mod counts;
mod drop_few;
mod outline;
mod pivots;
#[cfg(test)]
mod tests;
mod threshold;
mod words;

use std::collections::BTreeMap;
use std::ops::Range;

use outline::Outline;

use super::TooCostly;
use super::budget::Meter;
use super::table::Table;
use super::weight::Weight;

/// A selection in terms of *levels*: all the values that a die can show, in the order that
/// puts the kept dice nearest to the front.
pub struct KeepProblem<W> {
    /// What a kept die adds to the total, by level.
    worth: Vec<i64>,
    /// A roll that it adds as well, on some levels.
    bonus: BTreeMap<usize, Table<W>>,
    families: Vec<Family<W>>,
    dice: usize,
    /// The dice that are dropped from the front.
    skipped: usize,
    kept: usize,
    /// An upper bound on the mass that the dice lack.
    lost: f64,
}

/// Dice that are alike once they are known to be on or after a level: a d4 and a d6, say.
struct Family<W> {
    /// By level.
    chances: Vec<W>,
    /// The first level of some dice, and how many they are.
    members: Vec<(usize, usize)>,
}

/// What a kept value adds to the total.
pub enum Reward<W> {
    Fixed(i64),
    Rolled(Table<W>),
}

type Method<W> = fn(&KeepProblem<W>, &Meter) -> Result<Table<W>, TooCostly>;

impl<W: Weight> KeepProblem<W> {
    /// `kinds` are copies of a table, and `window` counts ranks from the lowest. A `reward`
    /// may only be rolled if there is one kind.
    pub fn new(
        kinds: &[(usize, Table<W>)],
        window: Range<usize>,
        mut reward: impl FnMut(i64) -> Result<Reward<W>, TooCostly>,
        meter: &Meter,
    ) -> Result<Self, TooCostly> {
        let entries: usize = kinds.iter().map(|(_, table)| table.len()).sum();
        meter.spend(200.0 + entries as f64 * if kinds.len() > 1 { 30.0 } else { 12.0 })?;
        let mut levels = Vec::with_capacity(entries);
        kinds.iter().for_each(|(_, table)| levels.extend(table.entries().map(|entry| entry.0)));
        levels.sort();
        levels.dedup();

        let dice = kinds.iter().map(|(copies, _)| copies).sum();
        let nested = kinds.len() > 1 && are_nested(kinds);
        let from_top = nested || dice - window.end <= window.start;
        let groups = kinds.chunks(if nested { kinds.len() } else { 1 });
        let _held = meter.hold(((groups.len() * size_of::<W>() / 4 + 1) * levels.len()) as f64)?;
        let cells = ((groups.len() + 2) * levels.len()) as f64;
        meter.spend(2.0 * cells + Table::<W>::claim(cells))?;
        let mut pool = Self {
            worth: Vec::with_capacity(levels.len()),
            bonus: BTreeMap::new(),
            families: groups.map(|group| Family::new(group, &levels)).collect(),
            dice,
            skipped: if from_top { dice - window.end } else { window.start },
            kept: window.len(),
            lost: kinds.iter().map(|(copies, table)| *copies as f64 * table.lost).sum(),
        };
        if from_top {
            levels.reverse();
            pool.families.iter_mut().for_each(|family| family.chances.reverse());
        }

        let mut held = meter.hold(0.0)?;
        for (level, &value) in levels.iter().enumerate() {
            pool.worth.push(match reward(value)? {
                Reward::Fixed(worth) => worth,
                Reward::Rolled(table) => {
                    held.add(table.cells() + 16.0)?;
                    pool.bonus.insert(level, table);
                    0
                }
            });
        }
        if !nested && pool.bonus.is_empty() {
            pool.merge_equal_levels();
        }
        Ok(pool)
    }

    pub fn solve(&self, meter: &Meter) -> Result<Table<W>, TooCostly> {
        let (price, method) = self.cheapest(meter);
        meter.spend((price / 4.0).min(200.0 * (self.worth.len() * self.families.len()) as f64))?;
        meter.afford(price / Meter::DOUBT)?;
        Ok(method(self, meter)?.losing(self.lost))
    }

    /// The method with the lowest estimate of its work, and that estimate.
    pub fn cheapest(&self, meter: &Meter) -> (f64, Method<W>) {
        let mut best: (f64, Method<W>) = (counts::price(self, meter), counts::solve);
        type Price<W> = fn(&KeepProblem<W>, &Meter) -> f64;
        let others: [(Price<W>, Method<W>); 4] = [
            (threshold::price, threshold::solve),
            (by_face::price, by_face::solve),
            (pivots::price, pivots::solve),
            (drop_few::price, drop_few::solve),
        ];
        for (price, method) in others {
            // Pricing is work too, and below this no other method would save enough to repay it.
            if best.0 > 5000.0 + 200.0 * self.worth.len() as f64 {
                let price = price(self, meter);
                best = if price < best.0 { (price, method) } else { best };
            }
        }
        best
    }

    /// About how many totals it has, or fewer.
    pub fn width(&self, meter: &Meter) -> f64 {
        let (mut outline, mut placed) = (Outline::default(), 0.0);
        for level in 0..self.worth.len() {
            let expected =
                |family: &Family<W>| family.dice() as f64 * family.chances[level].magnitude();
            placed += self.families.iter().map(expected).sum::<f64>();
            if placed > self.skipped as f64 {
                outline.see(self, level);
            }
            if placed >= (self.skipped + self.kept) as f64 {
                break;
            }
        }
        if outline.is_sparse() { 1.0 } else { outline.width(self.kept as f64, meter) }
    }

    /// The chances by level, if the pool keeps the first of like dice for fixed rewards.
    fn leading(&self) -> Option<&[W]> {
        let [family] = &self.families[..] else { return None };
        (self.skipped == 0 && self.bonus.is_empty() && family.members.len() == 1)
            .then_some(&family.chances)
    }

    /// How much less each level is worth than the one before, if the pool keeps the first of
    /// like fair dice whose faces are evenly spaced.
    fn spacing(&self) -> Option<i64> {
        let chances = self.leading()?;
        let spacing = self.worth[0].checked_sub(*self.worth.get(1)?)?;
        let mut gaps = self.worth.array_windows().map(|[first, next]| first.checked_sub(*next));
        let fair = chances.iter().all(|&chance| chance == chances[0]);
        (fair && gaps.all(|gap| gap == Some(spacing))).then_some(spacing)
    }

    /// Turns totals of faces that count from 0 on the last level into totals of their worth.
    fn in_worth(&self, table: Table<W>) -> Result<Table<W>, TooCostly> {
        let (spacing, &worst) = self.spacing().zip(self.worth.last()).ok_or(TooCostly)?;
        table.scaled(spacing)?.shifted(self.kept as i128 * i128::from(worst))
    }

    /// Counting dice leaves only a few levels that need telling apart.
    fn merge_equal_levels(&mut self) {
        if self.worth.array_windows().all(|[first, second]| first != second) {
            return;
        }
        for family in &mut self.families {
            let mut rest = &family.chances[..];
            let merged = self.worth.chunk_by(i64::eq).filter_map(|run| rest.split_off(..run.len()));
            family.chances = merged.map(super::weight::total).collect();
        }
        self.worth.dedup();
    }
}

impl<W: Weight> Family<W> {
    /// For one kind, or for nested ones taken from the top. `levels` ascend.
    fn new(kinds: &[(usize, Table<W>)], levels: &[i64]) -> Self {
        let widest = kinds.iter().map(|(_, table)| table).max_by_key(|table| table.len());
        let mut entries = widest.into_iter().flat_map(Table::entries).peekable();
        let chance =
            |&level| entries.next_if(|entry| entry.0 == level).map_or(W::ZERO, |entry| entry.1);
        let first = |table: &Table<W>| if kinds.len() > 1 { levels.len() - table.len() } else { 0 };
        Self {
            chances: levels.iter().map(chance).collect(),
            members: kinds.iter().map(|(copies, table)| (first(table), *copies)).collect(),
        }
    }

    /// How many of its dice can be on `level` or before.
    fn present(&self, level: usize) -> usize {
        self.members.iter().filter(|member| member.0 <= level).map(|member| member.1).sum()
    }

    fn dice(&self) -> usize {
        self.present(usize::MAX)
    }
}

/// Whether all are fair dice that start alike, and differ only in how far they go.
fn are_nested<W: Weight>(kinds: &[(usize, Table<W>)]) -> bool {
    let start = |table: &Table<W>| (table.frame().low, table.frame().step);
    kinds.iter().all(|(_, table)| table.is_flat() && start(table) == start(&kinds[0].1))
}
