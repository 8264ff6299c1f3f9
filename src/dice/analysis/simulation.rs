//! A simulation that was asked for: many rolls, set beside what the odds expect.

use super::sampler::{Price, Sampler};
use super::tally::{Counts, TrialCounter};
use super::{Amount, BadAmount, Cache, Report, RollOdds};
use crate::dice::cost::Cost;
use crate::dice::notation::{Error, Limit, Problem};
use crate::dice::odds::Chance;
use crate::dice::roll::Faces;
use crate::dice::script::{Formula, Rolled, Sample, Script};

/// The most dice that one simulation may expect to draw.
const DICE: f64 = 1e8;

/// Trials that cost no more than this need no place among the heavy work.
const QUICK: Cost = Cost::millis(3.0);

/// How far past their budget trials may run, if they draw more dice than expected.
const OVERRUN: f64 = 1.05;

/// How many trials keep their dice, and the most dice that such a trial may expect to draw.
const LISTED: u32 = 100;
const LISTED_DICE: f64 = 500.0;

/// A roll with up to this many totals reports even those that never came up.
const EVERY_TOTAL: usize = 10_000;

/// A number of trials that is within the limits for its script.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trials {
    count: u32,
    /// What the odds beside them leave of [`Cost::SIMULATION`].
    budget: Cost,
    /// What they and the odds beside them may come to.
    cost: Cost,
    is_quick: bool,
}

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

    /// Checks the number of trials that was asked for, if any, against the limits on dice and cost.
    pub fn new(asked: Option<Amount>, script: &Script, cache: &Cache) -> Result<Self, BadAmount> {
        let count = asked.map_or(Self::DEFAULT, Amount::get);
        let formulas = || script.parts.iter().map(|part| &part.formula);
        let has_instant_odds = formulas().all(|formula| cache.instant(formula).is_some());
        let odds = if has_instant_odds { Cost::FREE } else { Cost::ODDS };
        let budget = Cost::SIMULATION - odds;
        let price: Cost = formulas().map(|formula| Price::of(formula).cost).sum();

        let by_dice = (DICE / formulas().map(Formula::expected_draws).sum::<f64>()) as u32;
        let by_cost = (budget / price) as u32;
        if count > by_dice.min(by_cost) {
            return Err(if by_dice <= by_cost {
                BadAmount::TooManyDice(by_dice)
            } else {
                BadAmount::TooSlow(by_cost)
            });
        }
        let is_firm = formulas().all(|formula| Price::of(formula).is_firm);
        let rolling = if is_firm { price * count.into() } else { budget };
        let cost = odds + rolling + Cost::CHART * script.parts.len() as f64;
        Ok(Self { count, budget, cost, is_quick: script.parts.len() == 1 && rolling <= QUICK })
    }

    /// How many rolls these trials of `script` make.
    pub fn rolls(self, script: &Script) -> u64 {
        u64::from(self.count) * script.parts.len() as u64
    }

    pub fn cost(self) -> Cost {
        self.cost
    }

    /// Whether these trials are sure to take only a few milliseconds, and make one chart.
    pub fn are_quick(self) -> bool {
        self.is_quick
    }
}

impl Simulation {
    /// Rolls each part of the report in turn, and tells `progress` of each batch of rolls made.
    pub fn run(
        Report { script, rolls }: Report,
        trials: Trials,
        faces: &mut impl Faces,
        mut progress: impl FnMut(u64),
    ) -> Result<Self, Error> {
        let mut left = trials.budget * OVERRUN;
        let run = |roll| Run::new(roll, trials.count, &mut left, faces, &mut progress);
        Ok(Self { script, runs: rolls.into_iter().map(run).collect::<Result<_, _>>()? })
    }
}

impl Run {
    /// Takes the cost of its trials from `left`.
    pub(super) fn new(
        roll: RollOdds,
        trials: u32,
        left: &mut Cost,
        faces: &mut impl Faces,
        mut progress: impl FnMut(u64),
    ) -> Result<Self, Error> {
        let formula = &roll.part.formula;
        let (mut sampler, mut tally, mut first) =
            (Sampler::new(formula), TrialCounter::new(formula.plan()), Vec::new());
        let is_listable = formula.expected_draws() <= LISTED_DICE;
        for start in (0..trials).step_by(LISTED as usize) {
            let batch = LISTED.min(trials - start);
            for _ in 0..batch {
                let rolled = sampler.trial(faces)?;
                if sampler.spent() > *left {
                    return Err(Error::new(Problem::RunawayTrials, None));
                }
                let sample = rolled.sample();
                tally.add(&rolled);
                if start == 0 {
                    let fits = is_listable && rolled.draws.len() <= Limit::Drawn.max();
                    first.push(Trial { sample, rolled: fits.then_some(rolled) });
                }
            }
            progress(batch.into());
        }
        *left = *left - sampler.spent();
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

    /// Each outcome, with how often it came up and its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (&str, u64, &Chance)> {
        self.roll
            .analysis
            .named_outcomes()
            .zip(&self.counts.outcomes)
            .map(|((name, chance), &seen)| (name, seen, chance))
    }

    /// Each remark, likewise.
    pub fn remarks(&self) -> impl Iterator<Item = (&str, u64, &Chance)> {
        self.roll
            .analysis
            .remarks()
            .zip(&self.counts.remarks)
            .map(|((words, chance), &seen)| (words, seen, chance))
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
