//! Questions that need both the engine and the roller: odds that fall back on a simulation,
//! statistics, and simulations that are asked for.
//!
//! An answer depends on the question alone, never on the machine or on what was asked before.

mod amount;
mod cache;
mod estimate;
mod json;
mod method;
mod report;
mod sampler;
mod simulation;
mod stats;
mod tally;
mod value;

use std::sync::Arc;

pub use amount::{Amount, BadAmount};
pub use cache::Cache;
pub use method::Method;
pub use report::{Report, RollOdds};
pub use simulation::{Run, Simulation, Trial, Trials};
pub use stats::{PlainDice, Statistics, Stats};
pub use value::Value;

use crate::dice::games::Outcome;
use crate::dice::notation::Error;
use crate::dice::odds::{Budget, GaveUp, Odds};
use crate::dice::script::{Formula, Script};

/// The odds of one roll, and how they were found.
#[derive(Debug, Clone)]
pub struct Analysis {
    odds: Odds,
    outcomes: Vec<Outcome>,
    method: Method,
    known: Known,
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
        let shared = Cache::default().odds(self)?;
        Ok(shared.into_iter().map(Arc::unwrap_or_clone).collect())
    }
}

impl Analysis {
    fn exact(formula: &Formula, budget: Budget) -> Result<Self, GaveUp> {
        let solved = formula.solve(budget)?;
        let known = Known { range: true, mean: true, variance: true };
        Ok(Self { odds: solved.odds, outcomes: solved.outcomes, method: Method::Exact, known })
    }

    /// The distribution of the total, with the chance of the test if there is one.
    ///
    /// In a simulation, the range, mean and variance are still exact where they have a closed
    /// form. Otherwise they are those of the trials.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The chance of each outcome that a game names. It is empty for other rolls.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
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
