//! Questions that need both the engine and the roller: odds that fall back on a simulation,
//! statistics, and simulations that are asked for.
//!
//! An answer depends on the question alone, never on the machine or on what was asked before.

mod amount;
mod cache;
mod estimate;
mod json;
mod method;
mod range;
mod report;
mod sampler;
mod simulation;
mod stats;
mod tally;
mod value;

use std::borrow::Cow;
use std::sync::Arc;

pub use amount::{Amount, BadAmount};
pub use cache::Cache;
pub use method::Method;
pub use range::RangeReport;
pub use report::{Report, RollOdds};
pub use simulation::{Run, Simulation, Trial, Trials};
pub use stats::{PlainDice, Statistics, Stats};
pub use value::Value;

use crate::dice::cost::Cost;
use crate::dice::notation::Error;
use crate::dice::odds::{Budget, Chance, GaveUp, Odds, Solved};
use crate::dice::rules::{Plan, Words};
use crate::dice::script::{Formula, Script};

/// The odds of one roll, and how they were found.
#[derive(Debug, Clone)]
pub struct Analysis {
    odds: Odds,
    outcomes: Vec<(Words, Chance)>,
    /// `outcomes` again, if they are a built-in game's.
    built_in: Vec<Outcome>,
    remarks: Vec<(Words, Chance)>,
    shown: Vec<(String, Odds)>,
    method: Method,
    known: Known,
}

/// A built-in game's named outcome, and its chance.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Such as `critical success`.
    pub name: &'static str,
    /// How likely it is.
    pub chance: Chance,
}

/// Which figures are exact. A simulation can still have those with a closed form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub range: bool,
    pub mean: bool,
    pub variance: bool,
}

impl Script {
    /// The odds of each roll that `;` separates, in order. A repeated roll appears once.
    ///
    /// They are exact unless that would take more than about a second, in which case they are
    /// simulated and [`Analysis::method`] says so.
    ///
    /// ```
    /// let rolls = oddsmith::parse("2d6 >= 10")?.odds()?;
    /// let odds = rolls[0].odds();
    /// assert_eq!(odds.median(), 7);
    /// assert_eq!(odds.chance().and_then(|chance| chance.fraction()), Some((1, 6)));
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A `too_large` error, if a roll is beyond the engine and draws too many dice to simulate.
    pub fn odds(&self) -> Result<Vec<Analysis>, Error> {
        // A lone roll shares its budget with nothing, so it need not be tried on a small one first.
        if let [only] = &self.parts[..] {
            return Ok(vec![self.with_stack(|| Analysis::slow(&only.formula, 1))?]);
        }
        let shared = self.with_stack(|| Cache::default().odds(self))?;
        Ok(shared.into_iter().map(Arc::unwrap_or_clone).collect())
    }
}

impl Analysis {
    /// Exact or else simulated, as one of `ways` rolls that share [`Cost::ODDS`].
    fn slow(formula: &Formula, ways: usize) -> Result<Self, Error> {
        Self::exact(formula, Budget::FULL.split(ways)).or_else(|GaveUp { spent }| {
            // Half of what is left, since the engine's prices may have been too low.
            Self::estimate(formula, (Cost::ODDS * (1.0 / ways as f64) - spent) * 0.5, ways)
        })
    }

    fn exact(formula: &Formula, budget: Budget) -> Result<Self, GaveUp> {
        let known = Known { range: true, mean: true, variance: true };
        Ok(Self::new(formula.plan(), formula.solve(budget)?, Method::Exact, known))
    }

    fn new(plan: &Plan, solved: Solved, method: Method, known: Known) -> Self {
        let outcomes: Vec<_> = plan.outcome_names().iter().cloned().zip(solved.outcomes).collect();
        let built_in = outcomes.iter().filter_map(|(name, chance)| match *name {
            Cow::Borrowed(name) => Some(Outcome { name, chance: *chance }),
            Cow::Owned(_) => None,
        });
        Self {
            odds: solved.odds,
            built_in: built_in.collect(),
            outcomes,
            remarks: plan
                .remarks
                .iter()
                .map(|(words, _)| words.clone())
                .zip(solved.remarks)
                .collect(),
            shown: plan.shown.iter().map(|(name, _)| name.clone()).zip(solved.shown).collect(),
            method,
            known,
        }
    }

    /// The distribution of the total, with the chance of the test if there is one.
    ///
    /// In a simulation, the range, mean and variance are still exact where they have a closed
    /// form. Otherwise they are those of the trials.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The chance of each outcome of a built-in game, best first. It is empty for other rolls.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.built_in
    }

    /// The name and the chance of each outcome of a rule, a table of words or a built-in game.
    ///
    /// ```
    /// let rolls = oddsmith::parse("let r = 2d6, when r >= 7: hit, else: miss")?.odds()?;
    /// let (name, chance) = rolls[0].named_outcomes().next().unwrap();
    /// assert_eq!((name, chance.fraction()), ("hit", Some((7, 12))));
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn named_outcomes(&self) -> impl ExactSizeIterator<Item = (&str, &Chance)> + Clone {
        self.outcomes.iter().map(|(name, chance)| (&**name, chance))
    }

    /// The words and the chance of each remark.
    pub fn remarks(&self) -> impl ExactSizeIterator<Item = (&str, &Chance)> + Clone {
        self.remarks.iter().map(|(words, chance)| (&**words, chance))
    }

    /// The name and the distribution of each `show`, or of the count of each symbol of word dice.
    pub fn shown(&self) -> impl ExactSizeIterator<Item = (&str, &Odds)> + Clone {
        self.shown.iter().map(|(name, odds)| (name.as_str(), odds))
    }

    pub(crate) fn has_outcomes(&self) -> bool {
        !self.outcomes.is_empty()
    }

    /// Bytes that it holds on the heap, at most.
    fn bytes(&self) -> usize {
        let chances =
            self.named_outcomes().chain(self.remarks()).map(|(words, _)| 256 + words.len());
        let shown = self.shown().map(|(name, odds)| 512 + name.len() + odds.bytes());
        self.odds.bytes() + chances.chain(shown).sum::<usize>()
    }

    /// Whether the odds are exact or simulated.
    pub fn method(&self) -> Method {
        self.method
    }

    pub(crate) fn known(&self) -> Known {
        self.known
    }
}

#[cfg(test)]
mod tests;
