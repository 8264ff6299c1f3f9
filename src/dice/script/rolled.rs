//! The result of one roll.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::dice::games::System;
use crate::dice::roll::{Draw, Played};
use crate::dice::rules::Plan;

/// The result of one roll.
#[derive(Debug, Clone)]
pub struct Rolled {
    /// The canonical spelling of this one roll.
    pub expression: String,
    /// The value, or the number that a rule judges.
    pub total: i64,
    /// Whether the test passed, if there is one.
    pub success: Option<bool>,
    /// The name of a built-in game's outcome. [`Self::outcome_name`] has a rule's too.
    pub outcome: Option<&'static str>,
    /// Every face that was drawn, in order.
    pub draws: Vec<Draw>,
    pub(crate) system: Option<&'static System>,
    pub(crate) plan: Arc<Plan>,
    pub(crate) played: Played,
}

/// What a simulation keeps of a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    pub total: i64,
    pub success: Option<bool>,
    /// A position among the plan's outcomes.
    pub outcome: Option<usize>,
}

impl Rolled {
    /// A roll that has no `expression` yet.
    pub(super) fn new(
        played: Played,
        draws: Vec<Draw>,
        plan: Arc<Plan>,
        system: Option<&'static System>,
    ) -> Self {
        let total = played.total.value;
        let tested = plan.test.as_ref().zip(played.target.as_ref());
        let success = tested.map(|(test, target)| test.comparison.holds(total, target.value));
        let outcome = match played.outcome.map(|position| &plan.outcome_names()[position]) {
            Some(&Cow::Borrowed(name)) => Some(name),
            _ => None,
        };
        Self { expression: String::new(), total, success, outcome, draws, system, plan, played }
    }

    /// The outcome of a rule, a table of words or a built-in game.
    ///
    /// ```
    /// let script = oddsmith::parse("let r = 2d6, show half = r/2, when r >= 2: hit, else: miss")?;
    /// let roll = &script.roll(&mut oddsmith::ChaCha::from_seed(1))?[0];
    /// assert_eq!(roll.outcome_name(), Some("hit"));
    /// assert_eq!(roll.shown().collect::<Vec<_>>(), [("half", roll.total)]);
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn outcome_name(&self) -> Option<&str> {
        self.played.outcome.map(|position| &*self.plan.outcome_names()[position])
    }

    /// The name and the value of each `show`, or how often each symbol of word dice came up.
    pub fn shown(&self) -> impl Iterator<Item = (&str, i64)> {
        self.plan
            .shown
            .iter()
            .zip(&self.played.shown)
            .map(|((name, _), &value)| (name.as_str(), value))
    }

    /// The words of each remark that holds.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        self.played.remarks.iter().map(|&position| &*self.plan.remarks[position].0)
    }

    pub(crate) fn sample(&self) -> Sample {
        Sample { total: self.total, success: self.success, outcome: self.played.outcome }
    }
}

impl Serialize for Rolled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shown<'a> {
            name: &'a str,
            value: i64,
        }

        #[derive(Serialize)]
        #[serde(rename = "Rolled")]
        struct Fields<'a> {
            expression: &'a str,
            total: i64,
            success: Option<bool>,
            outcome: Option<&'a str>,
            draws: &'a [Draw],
            shown: Vec<Shown<'a>>,
            remarks: Vec<&'a str>,
        }

        let fields = Fields {
            expression: &self.expression,
            total: self.total,
            success: self.success,
            outcome: self.outcome_name(),
            draws: &self.draws,
            shown: self.shown().map(|(name, value)| Shown { name, value }).collect(),
            remarks: self.remarks().collect(),
        };
        fields.serialize(serializer)
    }
}
