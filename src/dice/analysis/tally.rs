//! What came up in many rolls of one formula.

use crate::dice::roll::Played;
use crate::dice::rules::Plan;
use crate::dice::script::Rolled;

/// Counts totals, passed tests, outcomes and remarks, and the values that are shown.
#[derive(Debug)]
pub struct TrialCounter {
    totals: Vec<i64>,
    shown: Vec<Vec<i64>>,
    /// Without its totals and shown values.
    counts: Counts,
}

/// A finished [`TrialCounter`]. Its last three lists are in the order of the plan's own.
#[derive(Debug)]
pub struct Counts {
    /// Ascending.
    pub totals: Vec<(i64, u64)>,
    /// `None` if the roll has no test.
    pub passes: Option<u64>,
    pub outcomes: Vec<u64>,
    pub remarks: Vec<u64>,
    /// Each as `totals`.
    pub shown: Vec<Vec<(i64, u64)>>,
}

impl TrialCounter {
    pub fn new(plan: &Plan) -> Self {
        let counts = Counts {
            totals: Vec::new(),
            passes: plan.test.as_ref().map(|_| 0),
            outcomes: vec![0; plan.outcome_names().len()],
            remarks: vec![0; plan.remarks.len()],
            shown: Vec::new(),
        };
        Self { totals: Vec::new(), shown: vec![Vec::new(); plan.shown.len()], counts }
    }

    pub fn add(&mut self, rolled: &Rolled) {
        let (Played { outcome, remarks, shown, .. }, counts) = (&rolled.played, &mut self.counts);
        self.totals.push(rolled.total);
        counts.passes =
            counts.passes.map(|passes| passes + u64::from(rolled.success == Some(true)));
        outcome.iter().for_each(|&position| counts.outcomes[position] += 1);
        remarks.iter().for_each(|&position| counts.remarks[position] += 1);
        self.shown.iter_mut().zip(shown).for_each(|(values, &value)| values.push(value));
    }

    pub fn finish(self) -> Counts {
        let counted = |mut values: Vec<i64>| {
            values.sort_unstable();
            values.chunk_by(i64::eq).map(|run| (run[0], run.len() as u64)).collect()
        };
        Counts {
            totals: counted(self.totals),
            shown: self.shown.into_iter().map(counted).collect(),
            ..self.counts
        }
    }
}
