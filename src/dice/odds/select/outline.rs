//! Rough sizes of the tables that a selection makes, for pricing its methods.

use super::KeepProblem;
use crate::dice::odds::budget::{Meter, halvings};
use crate::dice::odds::interval::gcd;
use crate::dice::odds::weight::Weight;

/// The worth of a die that is known to be on one of the levels seen so far.
#[derive(Debug, Default)]
pub struct Outline {
    levels: f64,
    /// Stretches of equally likely levels.
    pub runs: f64,
    latest: f64,
    first: Option<i64>,
    step: u64,
    spread: f64,
    /// The mass, and its first two moments about the first worth.
    sums: [f64; 3],
}

impl Outline {
    pub fn see<W: Weight>(&mut self, pool: &KeepProblem<W>, level: usize) {
        let chance: f64 =
            pool.families.iter().map(|family| family.chances[level].magnitude()).sum();
        let worth = pool.worth[level];
        let distance = worth.abs_diff(*self.first.get_or_insert(worth));
        if self.step != 1 {
            self.step = gcd(self.step, distance);
        }
        let distance = distance as f64;
        self.spread = self.spread.max(distance);
        self.levels += 1.0;
        self.runs += if chance == self.latest && !W::EXACT { 0.0 } else { 1.0 };
        self.latest = chance;
        let [mass, first, second] = self.sums;
        self.sums =
            [mass + chance, first + chance * distance, second + chance * distance * distance];
    }

    /// About how many cells the total of this many `dice` covers.
    pub fn width(&self, dice: f64, meter: &Meter) -> f64 {
        if self.step == 0 {
            return 1.0;
        }
        let [mass, first, second] = self.sums;
        let variance = (second / mass - (first / mass) * (first / mass)).max(0.0);
        let reach = (dice * self.spread).min(meter.bell(dice * variance) + self.spread);
        let cells = reach / self.step as f64 + 1.0;
        // Far-flung faces give few totals, though each of them is slow to find.
        if self.is_sparse() { cells.min(100.0 * multisets(dice, self.levels)) } else { cells }
    }

    pub fn is_sparse(&self) -> bool {
        self.spread > 4.0 * self.levels * self.step as f64
    }
}

/// In about how many ways `items` can be shared among `boxes`.
pub fn multisets(items: f64, boxes: f64) -> f64 {
    let (few, many) = (items.min(boxes - 1.0), items.max(boxes - 1.0));
    (1..=few.min(64.0) as u32).map(|index| many / f64::from(index) + 1.0).product()
}

/// The fewest and the most of `dice` that hit, with this `chance` each, more often than the floor.
pub fn band<W: Weight>(dice: usize, chance: f64, meter: &Meter) -> (f64, f64) {
    let dice = dice as f64;
    if W::EXACT {
        return (0.0, dice);
    }
    let most = |chance: f64| {
        let mean = dice * chance.clamp(0.0, 1.0);
        let usual = mean + meter.bell(mean * (1.0 - chance).max(0.0)) / 2.0 + meter.depth() / 4.0;
        let rare = if mean < 0.25 { halvings(meter.floor) / halvings(mean) } else { dice };
        usual.min(rare).min(dice)
    };
    (dice - most(1.0 - chance), most(chance))
}
