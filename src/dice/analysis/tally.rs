//! What came up in many rolls of one formula.

use crate::dice::script::Sample;

/// Counts totals, passed tests and named outcomes.
#[derive(Debug, Default)]
pub struct TrialCounter {
    totals: Vec<i64>,
    passes: Option<u64>,
    outcomes: Vec<(&'static str, u64)>,
}

/// A finished [`TrialCounter`].
#[derive(Debug)]
pub struct Counts {
    /// Ascending.
    pub totals: Vec<(i64, u64)>,
    /// `None` if the roll has no test.
    pub passes: Option<u64>,
    outcomes: Vec<(&'static str, u64)>,
}

impl TrialCounter {
    pub fn add(&mut self, Sample { total, success, outcome }: Sample) {
        self.totals.push(total);
        if let Some(success) = success {
            *self.passes.get_or_insert(0) += u64::from(success);
        }
        if let Some(outcome) = outcome {
            match self.outcomes.iter_mut().find(|(name, _)| *name == outcome) {
                Some((_, count)) => *count += 1,
                None => self.outcomes.push((outcome, 1)),
            }
        }
    }

    pub fn finish(self) -> Counts {
        let Self { mut totals, passes, outcomes } = self;
        totals.sort_unstable();
        let totals = totals.chunk_by(i64::eq).map(|run| (run[0], run.len() as u64)).collect();
        Counts { totals, passes, outcomes }
    }
}

impl Counts {
    /// How often the outcome called `name` came up.
    pub fn outcome(&self, name: &str) -> u64 {
        self.outcomes.iter().find(|(seen, _)| *seen == name).map_or(0, |(_, count)| *count)
    }
}
