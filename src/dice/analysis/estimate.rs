//! Odds by simulation, for a roll that the engine cannot solve within its budget.

use sha2::{Digest, Sha256};

use super::sampler::{Price, Sampler};
use super::tally::TrialCounter;
use super::{Analysis, Known, Method};
use crate::dice::cost::Cost;
use crate::dice::notation::{Error, Limit};
use crate::dice::odds::{Budget, Chance, Moments, Odds, Range, Solved, moments};
use crate::dice::roll::ChaCha;
use crate::dice::rules::Test;
use crate::dice::script::Formula;

const TRIALS: u64 = 200_000;

/// Any fewer would have a margin of error above 30 points.
const FEWEST_TRIALS: u64 = 20;

/// How far past its budget one last trial of unexpected size may take an estimate.
const OVERRUN: f64 = 1.25;

impl Analysis {
    /// Simulates `formula` within `budget`. Its closed forms are one of `ways` that share theirs.
    pub(super) fn estimate(formula: &Formula, budget: Cost, ways: usize) -> Result<Self, Error> {
        let too_large = || Err(Error::new(Limit::Estimate, None));
        let planned = two_figures(((budget / Price::of(formula).cost) as u64).min(TRIALS));
        if planned < FEWEST_TRIALS {
            return too_large();
        }
        let mut faces = ChaCha::from_key(Sha256::digest(formula.as_str()).into());
        let (mut sampler, mut tally, mut trials) =
            (Sampler::new(formula), TrialCounter::new(formula.plan()), 0);
        while trials < planned && sampler.spent() <= budget {
            tally.add(&sampler.trial(&mut faces)?);
            trials += 1;
        }
        if trials < FEWEST_TRIALS || sampler.spent() > budget * OVERRUN {
            return too_large();
        }
        let counts = tally.finish();

        let share = |count: u64| count as f64 / trials as f64;
        let closed = closed_forms(formula, ways);
        let seen = |counts: &Vec<(i64, u64)>| {
            Odds::from_masses(counts.iter().map(|&(total, count)| (total, share(count))))
        };
        let mut odds = seen(&counts.totals).with_moments(&closed);
        if let Some(passes) = counts.passes {
            let test = formula.test();
            let foregone = test.zip(closed.range).and_then(|(test, range)| foregone(test, range));
            odds = odds.with_chance(match foregone {
                Some(passes) => Chance::from_counts(passes.into(), 1),
                None => sampled(passes, trials),
            });
        }
        let [outcomes, remarks] = [counts.outcomes, counts.remarks]
            .map(|hits| hits.into_iter().map(|hits| sampled(hits, trials)).collect());
        let solved =
            Solved { odds, outcomes, remarks, shown: counts.shown.iter().map(seen).collect() };
        let known = Known {
            range: closed.range.is_some(),
            mean: closed.mean.is_some(),
            variance: closed.variance.is_some(),
        };
        Ok(Self::new(formula.plan(), solved, Method::Simulated { trials }, known))
    }
}

/// What is known exactly about the total of `formula` without its odds, as one of `ways` rolls
/// that share a budget.
pub(super) fn closed_forms(formula: &Formula, ways: usize) -> Moments {
    moments(formula.plan(), Budget::BRIEF.split(ways))
}

/// The chance that `hits` suggest. With none it is below 3 in `trials`, with 95% confidence.
fn sampled(hits: u64, trials: u64) -> Chance {
    match hits {
        0 => Chance::below(3.0 / trials as f64),
        _ => Chance::from_masses(hits as f64, (trials - hits) as f64),
    }
}

/// `trials`, rounded down to two figures.
fn two_figures(trials: u64) -> u64 {
    let unit = 10u64.pow(trials.max(10).ilog10() - 1);
    trials / unit * unit
}

/// The result of `test`, if the ranges of its two sides leave it in no doubt.
fn foregone(test: &Test, value: Range) -> Option<bool> {
    let target = test.target.bounds;
    let (min, max) = (value.min.unwrap_or(i64::MIN), value.max.unwrap_or(i64::MAX));
    let (can_trail, can_lead) = (min < target.max, max > target.min);
    let can_tie = min <= target.max && max >= target.min;
    let cases = [(can_trail, 0), (can_tie, 1), (can_lead, 2)].into_iter().filter(|(can, _)| *can);
    let mut results = cases.map(|(_, left)| test.comparison.holds(left, 1));
    let first = results.next()?;
    results.all(|result| result == first).then_some(first)
}
