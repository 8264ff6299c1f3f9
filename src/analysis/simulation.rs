//! A simulation that was asked for: many rolls, set beside what the odds expect.

use super::cost::steps;
use super::tally::{Counts, Tally};
use super::{Amount, BadAmount, Report, RollOdds};
use crate::notation::Error;
use crate::roll::Faces;
use crate::script::{Rolled, Sample, Script};

/// The most dice that one simulation may expect to draw.
const DICE: f64 = 1e8;

/// How many trials keep their dice, and the most dice that such a trial may expect to draw.
const LISTED: u32 = 100;
const LISTED_DICE: f64 = 500.0;

/// A roll with up to this many totals reports even those that never came up.
const EVERY_TOTAL: usize = 10_000;

/// A number of trials that is within the limits for its script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trials(u32);

/// The trials of every part of a script.
#[derive(Debug)]
pub struct Simulation {
    pub script: Script,
    /// Never empty.
    pub runs: Vec<Run>,
}

/// The trials of one part. Each is a single repeat of it.
#[derive(Debug)]
pub struct Run {
    pub roll: RollOdds,
    pub trials: u32,
    /// The first hundred trials.
    pub first: Vec<Trial>,
    pub counts: Counts,
}

/// One of the first trials.
#[derive(Debug)]
pub struct Trial {
    pub sample: Sample,
    /// Its dice, unless they are too many to list.
    pub rolled: Option<Rolled>,
}

impl Trials {
    const DEFAULT: u32 = 100;

    /// Checks the number of trials that was asked for, if any, against the limit on dice.
    pub fn new(asked: Option<Amount>, script: &Script) -> Result<Self, BadAmount> {
        let trials = asked.map_or(Self::DEFAULT, Amount::get);
        match (DICE / draws(script)) as u32 {
            most if trials > most => Err(BadAmount::TooManyDice(most)),
            _ => Ok(Self(trials)),
        }
    }

    /// How many rolls these trials of `script` make.
    pub fn rolls(self, script: &Script) -> u64 {
        u64::from(self.0) * script.parts.len() as u64
    }

    /// Whether these trials of `script` take only a few milliseconds, and make one chart.
    pub fn are_quick(self, script: &Script) -> bool {
        matches!(&script.parts[..], [only] if f64::from(self.0) * steps(&only.formula) <= 2e5)
    }
}

fn draws(script: &Script) -> f64 {
    script.parts.iter().map(|part| part.formula.expected_draws()).sum()
}

impl Simulation {
    /// Rolls each part of the report in turn, and tells `progress` of each batch of rolls made.
    pub fn run(
        Report { script, rolls }: Report,
        Trials(trials): Trials,
        faces: &mut impl Faces,
        mut progress: impl FnMut(u64),
    ) -> Result<Self, Error> {
        let runs = rolls.into_iter().map(|roll| Run::new(roll, trials, faces, &mut progress));
        Ok(Self { script, runs: runs.collect::<Result<_, _>>()? })
    }
}

impl Run {
    fn new(
        roll: RollOdds,
        trials: u32,
        faces: &mut impl Faces,
        mut progress: impl FnMut(u64),
    ) -> Result<Self, Error> {
        let formula = &roll.part.formula;
        let (mut tally, mut first) = (Tally::default(), Vec::new());
        let listable = formula.expected_draws() <= LISTED_DICE;
        for _ in 0..trials.min(LISTED) {
            let rolled = formula.trial(faces)?;
            let Rolled { total, success, outcome, .. } = rolled;
            let sample = Sample { total, success, outcome };
            tally.add(sample);
            first.push(Trial { sample, rolled: listable.then_some(rolled) });
            progress(1);
        }
        for start in (LISTED..trials).step_by(LISTED as usize) {
            let batch = LISTED.min(trials - start);
            for _ in 0..batch {
                tally.add(formula.sample(faces)?);
            }
            progress(batch.into());
        }
        Ok(Self { roll, trials, first, counts: tally.finish() })
    }

    /// The sum of every trial's total, which can pass 64 bits.
    pub fn grand_total(&self) -> i128 {
        self.counts.totals.iter().map(|&(total, count)| i128::from(total) * i128::from(count)).sum()
    }

    pub fn average(&self) -> f64 {
        self.grand_total() as f64 / f64::from(self.trials)
    }

    /// How often something with this `chance` is expected to come up.
    pub fn expected(&self, chance: f64) -> f64 {
        chance * f64::from(self.trials)
    }

    /// `(total, observed, expected)`, ascending.
    pub fn frequencies(&self) -> impl Iterator<Item = (i64, u64, f64)> {
        let entries = self.roll.analysis.odds().entries();
        let every_total = entries.clone().nth(EVERY_TOTAL).is_none();
        let (mut odds, mut seen) = (entries.peekable(), self.counts.totals.iter().peekable());
        let merged = std::iter::from_fn(move || {
            let next = [odds.peek().map(|entry| entry.0), seen.peek().map(|entry| entry.0)];
            let total = next.into_iter().flatten().min()?;
            let chance = odds.next_if(|entry| entry.0 == total).map_or(0.0, |entry| entry.1);
            let observed = seen.next_if(|entry| entry.0 == total).map_or(0, |entry| entry.1);
            Some((total, observed, self.expected(chance)))
        });
        merged.filter(move |(_, observed, _)| every_total || *observed > 0)
    }
}
