//! The faces of one die, as a few runs of equally likely numbers.
//!
//! Conditions and clamps only cut a die at a few places, so a million sides cost as little as six.

use crate::dice::notation::{Condition, Persistence};
use crate::dice::odds::interval::gcd;
use crate::dice::rules::{Die, Reroll};

/// Numbers from `low` to `high`, each of which comes up in `ways` ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub low: i64,
    pub high: i64,
    pub ways: u64,
}

impl Run {
    pub fn len(self) -> u64 {
        self.high.abs_diff(self.low) + 1
    }
}

/// Ascending runs that do not overlap, with the ways in lowest terms. Never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FaceRuns(Vec<Run>);

impl FaceRuns {
    pub fn of(die: &Die) -> Self {
        match die {
            Die::Standard(_) | Die::Fate => {
                Self(vec![Run { low: die.bottom(), high: die.top(), ways: 1 }])
            }
            Die::Custom(_) => {
                Self::tidy(die.faces().map(|face| Run { low: face, high: face, ways: 1 }).collect())
            }
        }
    }

    /// Shows 1 in `heads` ways and 0 in `tails` ways.
    pub fn coin(heads: u64, tails: u64) -> Self {
        Self::tidy(vec![Run { low: 0, high: 0, ways: tails }, Run { low: 1, high: 1, ways: heads }])
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn low(&self) -> i64 {
        self.0[0].low
    }

    pub fn high(&self) -> i64 {
        self.0[self.0.len() - 1].high
    }

    /// How many different numbers it shows.
    pub fn len(&self) -> f64 {
        self.0.iter().map(|run| run.len() as f64).sum()
    }

    /// The ways of all the faces together.
    pub fn ways(&self) -> u64 {
        ways(&self.0)
    }

    /// The faces that stand after rerolling, or `None` if the rerolls would never end.
    pub fn rerolled(&self, reroll: &Reroll) -> Option<Self> {
        let runs = self.cut(reroll.conditions.iter().map(|condition| condition.number()));
        let (again, stay): (Vec<_>, Vec<_>) = runs.iter().partition(|run| reroll.matches(run.low));
        match reroll.persistence {
            Persistence::UntilClear => (!stay.is_empty()).then(|| Self::tidy(stay)),
            Persistence::Once => {
                let weigh = |runs: &[Run], factor| {
                    Vec::from_iter(runs.iter().map(|&run| Run { ways: run.ways * factor, ..run }))
                };
                let second = ways(&again);
                Some(Self::tidy(
                    [weigh(&again, second), weigh(&stay, second + self.ways())].concat(),
                ))
            }
        }
    }

    /// The faces that meet `condition` and those that do not, each with its share of the ways.
    pub fn split(&self, condition: Condition) -> [Option<(Self, u64)>; 2] {
        let runs = self.cut([condition.number()]);
        let (meet, miss): (Vec<_>, Vec<_>) =
            runs.iter().partition(|run| condition.matches(run.low));
        [meet, miss].map(|runs| {
            let ways = ways(&runs);
            (ways > 0).then(|| (Self::tidy(runs), ways))
        })
    }

    /// Renumbers the faces. Between `marks`, `function` must be constant or add a constant.
    pub fn map(&self, marks: impl IntoIterator<Item = i64>, function: impl Fn(i64) -> i64) -> Self {
        let runs = self.cut(marks).into_iter().map(|run| {
            let (low, high) = (function(run.low), function(run.high));
            Run { low, high, ways: if low == high { run.ways * run.len() } else { run.ways } }
        });
        Self::tidy(runs.collect())
    }

    /// The runs, cut so that each of `marks` stands alone.
    fn cut(&self, marks: impl IntoIterator<Item = i64>) -> Vec<Run> {
        let mut runs = self.0.clone();
        for mark in marks {
            let Some(index) = runs.iter().position(|run| (run.low..=run.high).contains(&mark))
            else {
                continue;
            };
            let run = runs[index];
            let below = (run.low < mark).then(|| Run { high: mark - 1, ..run });
            let above = (mark < run.high).then(|| Run { low: mark + 1, ..run });
            let alone = Some(Run { low: mark, high: mark, ..run });
            runs.splice(index..=index, [below, alone, above].into_iter().flatten());
        }
        runs
    }

    /// From runs that overlap only where two are the same single number.
    fn tidy(mut runs: Vec<Run>) -> Self {
        runs.retain(|run| run.ways > 0);
        runs.sort_unstable_by_key(|run| run.low);
        runs.dedup_by(|next, run| {
            let same = next.low == run.low;
            run.ways += if same { next.ways } else { 0 };
            same
        });
        runs.dedup_by(|next, run| {
            let continues = next.low - 1 == run.high && next.ways == run.ways;
            run.high = if continues { next.high } else { run.high };
            continues
        });
        let common = runs.iter().fold(0, |common, run| gcd(common, run.ways));
        runs.iter_mut().for_each(|run| run.ways /= common);
        Self(runs)
    }
}

fn ways(runs: &[Run]) -> u64 {
    runs.iter().map(|run| run.ways * run.len()).sum()
}
