//! The answer to a question with a range: the odds at each of its values.

use super::{Analysis, Cache, Report};
use crate::dice::notation::Error;
use crate::dice::script::{Script, ScriptRange};

/// The odds of every roll of an input, at every value of its range.
#[derive(Debug, Clone)]
pub struct RangeReport {
    pub range: ScriptRange,
    /// One for each value.
    pub reports: Vec<Report>,
}

impl RangeReport {
    /// The odds of `range`. Each roll at each value gets an equal share of
    /// [`Cost::ODDS`](crate::dice::cost::Cost::ODDS), and of the memory that goes with it.
    pub fn new(range: ScriptRange, cache: &Cache) -> Result<Self, Error> {
        let ways = range.scripts.iter().map(|script| script.parts.len()).sum();
        let report = |(value, script): (i64, &Script)| {
            let odds = script.parts.iter().map(|part| cache.shared(&part.formula, ways));
            let odds = script.with_stack(|| odds.collect::<Result<_, _>>());
            Ok(Report::join(script.clone(), odds.map_err(|error| error.at_value(value))?))
        };
        let reports = range.values.clone().zip(&range.scripts).map(report);
        Ok(Self { reports: reports.collect::<Result<_, Error>>()?, range })
    }

    /// For each roll, its odds at each value.
    pub fn rolls(&self) -> Vec<Vec<&Analysis>> {
        let across =
            |position: usize| self.reports.iter().map(move |it| &*it.rolls[position].analysis);
        (0..self.reports[0].rolls.len()).map(|position| across(position).collect()).collect()
    }
}
