//! The answer to a question about odds: each roll's own, and how they compare.

use std::sync::Arc;

use super::{Analysis, Cache};
use crate::dice::notation::Error;
use crate::dice::odds::{Budget, solve_value};
use crate::dice::script::{Part, Script};

/// The odds of every part of a script.
#[derive(Debug, Clone)]
pub struct Report {
    pub script: Script,
    /// Never empty.
    pub rolls: Vec<RollOdds>,
}

/// One part of a script with its odds, which are those of a single repeat.
#[derive(Debug, Clone)]
pub struct RollOdds {
    pub part: Part,
    pub analysis: Arc<Analysis>,
}

impl Report {
    /// The odds of `script`, if they need no slow work.
    pub fn ready(script: Script, cache: &Cache) -> Option<Self> {
        cache.ready(&script).map(|odds| Self::join(script, odds))
    }

    /// The odds of `script`, within [`Cost::ODDS`](crate::dice::cost::Cost::ODDS).
    pub fn new(script: Script, cache: &Cache) -> Result<Self, Error> {
        cache.odds(&script).map(|odds| Self::join(script, odds))
    }

    pub(super) fn join(script: Script, odds: Vec<Arc<Analysis>>) -> Self {
        let rolls = labelled_parts(&script).into_iter().zip(odds);
        Self { rolls: rolls.map(|(part, analysis)| RollOdds { part, analysis }).collect(), script }
    }

    /// How many totals all its tables have, which is what presenting it costs.
    pub fn totals(&self) -> usize {
        let totals = |analysis: &Analysis| {
            let shown = analysis.shown().map(|(_, odds)| odds);
            shown.chain([analysis.odds()]).map(|odds| odds.entries().count()).sum::<usize>()
        };
        self.rolls.iter().map(|roll| totals(&roll.analysis)).sum()
    }

    /// Whether `script` has a test, an outcome or a remark, without which tries have no meaning.
    pub fn can_try(script: &Script) -> bool {
        script.parts.iter().map(|part| &part.formula).any(|formula| {
            formula.test().is_some()
                || !formula.outcomes().is_empty()
                || !formula.plan().remarks.is_empty()
        })
    }

    /// The chance that the roll of each row comes out higher than the roll of each column.
    pub fn beats(&self) -> Vec<Vec<f64>> {
        let all = || self.rolls.iter().map(|roll| roll.analysis.odds());
        all().map(|row| all().map(|column| row.beats(column)).collect()).collect()
    }
}

impl RollOdds {
    /// The chance of rolling each total and passing the test with it. It is `None` without a
    /// test, or if the test's right side reads a name or is costly to solve.
    pub fn passing(&self) -> Option<Vec<(i64, f64)>> {
        let test = self.part.formula.test()?;
        let target = solve_value(&test.target, Budget::INSTANT).ok()?;
        let (mut ahead, mut below) = (target.rows().peekable(), 0.0);
        let passes = |(total, chance): (i64, f64)| {
            while let Some(row) = ahead.next_if(|row| row.total < total) {
                below = row.at_most;
            }
            let (equal, above) = match ahead.peek() {
                Some(row) if row.total == total => (row.exactly, row.at_least - row.exactly),
                next => (0.0, next.map_or(0.0, |row| row.at_least)),
            };
            let targets = [(below, 0), (equal, 1), (above, 2)].into_iter();
            let met = targets.filter(|(_, right)| test.comparison.holds(1, *right));
            (total, chance * met.map(|(share, _)| share).sum::<f64>())
        };
        Some(self.analysis.odds().entries().map(passes).filter(|(_, mass)| *mass > 0.0).collect())
    }
}

/// The parts of `script`, each with its own label. A lone part has the script's.
pub(super) fn labelled_parts(script: &Script) -> Vec<Part> {
    match &script.parts[..] {
        [only] => vec![Part { label: script.label.clone(), ..only.clone() }],
        several => several.to_vec(),
    }
}
