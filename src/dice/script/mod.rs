//! A whole input: its rolls, their repeats and their labels.
//!
//! This is where notation, rules and game systems meet, and what every command starts from.

#[cfg(any(test, feature = "fuzz"))]
pub mod exercise;
mod follow;
mod foregone;
mod formula;
mod group;
mod offers;
mod range;
mod reader;
mod rolled;
#[cfg(test)]
mod tests;

use std::fmt;

pub use follow::{Addition, Change, DieInWords, LAST, Landed, RollId, is_addition};
pub use formula::Formula;
pub use range::{Asked, ScriptRange};
pub use reader::{
    Purpose, Reader, parse, parse_in, replay, replay_within, spelled_roll, was_unknown,
};
pub use rolled::{Rolled, Sample};

use crate::dice::cost::{Allowance, Cost, Overdrawn};
use crate::dice::notation::{
    CHANGED, Edition, Error, LABEL_JOINT, Limit, Note, Style, join_labels,
};
use crate::dice::roll::{Faces, Roller};

/// What ends the call of a macro whose failures are pushed.
const PUSHING: &str = " push";

/// A checked input, ready to be rolled or solved. It displays as its canonical spelling.
#[derive(Debug, Clone)]
pub struct Script {
    /// Never empty.
    pub(crate) parts: Vec<Part>,
    pub(crate) label: Option<String>,
    pub(crate) notes: Vec<Note>,
    pub(crate) style: Style,
}

/// One of the rolls that `;` separates.
#[derive(Debug, Clone)]
pub struct Part {
    pub repeats: usize,
    pub formula: Formula,
    /// A label that the other parts do not share.
    pub label: Option<String>,
    /// The macro that it came from, as in `3x move(2)`, or just `move…` if that is not the whole
    /// roll. One call may make several parts.
    pub call: Option<String>,
}

impl Part {
    /// The call that stands for it, if it is a saved rule, whose text is too long to show.
    pub(crate) fn rule_call(&self) -> Option<&str> {
        let call = self.call.as_deref().filter(|call| !call.ends_with(CHANGED));
        call.filter(|_| self.formula.plan().is_own_rule())
    }
}

impl Script {
    /// What all the parts' labels have in common becomes the script's.
    fn new(mut parts: Vec<Part>, label: Option<String>, notes: Vec<Note>, style: Style) -> Self {
        let first = parts.first().and_then(|part| part.label.clone()).unwrap_or_default();
        let openings = first.rmatch_indices(LABEL_JOINT).map(|(end, _)| &first[..end]);
        let after =
            |opening: &str, part: &Part| match part.label.as_deref()?.strip_prefix(opening)? {
                "" => Some(None),
                rest => rest.strip_prefix(LABEL_JOINT).map(|own| Some(own.to_owned())),
            };
        let common = [first.as_str()]
            .into_iter()
            .chain(openings)
            .find(|opening| parts.iter().all(|part| after(opening, part).is_some()));
        for part in parts.iter_mut().filter(|_| common.is_some()) {
            part.label = common.and_then(|opening| after(opening, part)).flatten();
        }
        Self { parts, label: join_labels(label.as_deref(), common), notes, style }
    }

    /// The script of one roll.
    pub(crate) fn lone(formula: Formula, label: Option<String>, call: Option<String>) -> Self {
        let part = Part { repeats: 1, formula, label, call };
        Self::new(vec![part], None, Vec::new(), Style::default())
    }

    /// The script as a player rolls it, who decides about a push only once the dice have landed.
    pub(crate) fn without_pushing(mut self) -> Self {
        for Part { formula, call, .. } in &mut self.parts {
            *formula = formula.before_pushing().clone();
            call.iter_mut().for_each(|call| call.truncate(call.trim_end_matches(PUSHING).len()));
        }
        self.notes.retain(|note| *note != Note::Pushes);
        self
    }

    /// The label of the whole input.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Rolls every part, each as often as it is repeated.
    ///
    /// # Errors
    ///
    /// If the rolls are expected to draw more than 10,000 dice, or turn out to.
    pub fn roll(&self, faces: &mut dyn Faces) -> Result<Vec<Rolled>, Error> {
        self.with_stack(|| {
            Limit::Drawn.check(self.expected_draws() as usize, None)?;
            let mut roller = Roller::new(faces, Limit::Drawn);
            self.rolls().map(|part| part.formula.roll(&mut roller)).collect()
        })
    }

    /// Pays for rolling it once, in proportion to the limits that keep a roll within [`Cost::ROLLING`].
    pub(crate) fn pay_for_rolling(&self, allowance: &Allowance) -> Result<(), Overdrawn> {
        let share = |part: &Part| {
            let effort = part.formula.effort();
            (effort.draws + 10.0) / Limit::Drawn.max() as f64
                + effort.steps / Limit::Steps.max() as f64
        };
        allowance.spend(Cost::ROLLING * self.rolls().map(share).sum::<f64>(), 1)
    }

    /// Runs `work` with enough stack to walk any of its parts.
    pub(crate) fn with_stack<T>(&self, work: impl FnOnce() -> T) -> T {
        with_stack_for(
            self.parts.iter().map(|part| part.formula.as_str().len()).max().unwrap_or(0),
            work,
        )
    }

    /// The part behind each roll that [`Self::roll`] gives.
    pub(crate) fn rolls(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().flat_map(|part| std::iter::repeat_n(part, part.repeats))
    }

    /// Faces that one run of the whole script is expected to draw.
    pub(crate) fn expected_draws(&self) -> f64 {
        self.parts.iter().map(|part| part.repeats as f64 * part.formula.expected_draws()).sum()
    }

    /// For each part, the script's label and its own together. This is what the log keeps.
    pub(crate) fn labels(&self) -> Vec<Option<String>> {
        self.parts.iter().map(|part| join_labels(self.label(), part.label.as_deref())).collect()
    }

    /// The script with what [`Self::labels`] gave in place of its own labels.
    pub(crate) fn with_labels(mut self, labels: impl IntoIterator<Item = Option<String>>) -> Self {
        self.parts.iter_mut().zip(labels).for_each(|(part, label)| part.label = label);
        Self::new(self.parts, None, self.notes, self.style)
    }

    /// The script with `label` before any that it has.
    pub(crate) fn titled(self, label: Option<&str>) -> Self {
        Self { label: join_labels(label, self.label()), ..self }
    }
}

/// Runs `work` with enough stack for a text of this `length`, whatever thread the caller is on.
/// A sum nests as deeply as it is long, and a debug build needs this much for each character.
fn with_stack_for<T>(length: usize, work: impl FnOnce() -> T) -> T {
    let bytes = (length + 8) * 12_000;
    stacker::maybe_grow(bytes, bytes + (1 << 20), work)
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.style.is_sorted {
            f.write_str("sorted ")?;
        }
        let separator = |at| if at == 0 { "" } else { ";" };
        self.parts
            .iter()
            .enumerate()
            .try_for_each(|(at, part)| write!(f, "{}{part}", separator(at)))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.formula.as_str().split_once(' ').map(|(first, _)| first);
        // The first games have been logged without a space.
        let is_word = matches!(first, Some("let" | "show" | "not"))
            || self.formula.system().is_some_and(|system| system.edition > Edition::First);
        match self.repeats {
            1 => self.formula.fmt(f),
            repeats => write!(f, "{repeats}x{}{}", if is_word { " " } else { "" }, self.formula),
        }
    }
}
