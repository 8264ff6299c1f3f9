//! A whole input: its rolls, their repeats and their labels.
//!
//! This is where notation, rules and game systems meet, and what every command starts from.

#[cfg(any(test, feature = "fuzz"))]
pub mod exercise;
mod formula;
mod reader;
mod rolled;
#[cfg(test)]
mod tests;

use std::fmt;

pub use formula::{Formula, Sample};
pub use reader::{Purpose, Reader, parse, parse_in, replay};
pub use rolled::{Evidence, Rolled};

use crate::notation::{Error, Limit, Note};
use crate::roll::{Faces, Roller};

/// A checked input, ready to be rolled or solved. It displays as its canonical spelling.
#[derive(Debug, Clone)]
pub struct Script {
    /// Never empty.
    pub(crate) parts: Vec<Part>,
    pub(crate) label: Option<String>,
    pub(crate) notes: Vec<Note>,
}

/// One of the rolls that `;` separates.
#[derive(Debug, Clone)]
pub struct Part {
    pub repeats: usize,
    pub formula: Formula,
    /// A label that the other parts do not share.
    pub label: Option<String>,
}

impl Script {
    /// A label that all parts have in common becomes the script's.
    fn new(mut parts: Vec<Part>, mut label: Option<String>, notes: Vec<Note>) -> Self {
        if parts.windows(2).all(|pair| pair[0].label == pair[1].label) {
            let common = parts.iter_mut().filter_map(|part| part.label.take()).last();
            label = join(common.as_deref(), label.as_deref());
        }
        Self { parts, label, notes }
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
        Limit::Drawn.check(self.expected_draws() as usize, None)?;
        let mut roller = Roller::new(faces, Limit::Drawn);
        self.rolls().map(|part| part.formula.roll(&mut roller)).collect()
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
        self.parts.iter().map(|part| join(self.label(), part.label.as_deref())).collect()
    }

    /// The script with what [`Self::labels`] gave in place of its own labels.
    pub(crate) fn with_labels(mut self, labels: impl IntoIterator<Item = Option<String>>) -> Self {
        self.parts.iter_mut().zip(labels).for_each(|(part, label)| part.label = label);
        Self::new(self.parts, None, self.notes)
    }

    /// The script with `label` before any that it has.
    pub(crate) fn titled(self, label: Option<&str>) -> Self {
        Self { label: join(label, self.label()), ..self }
    }
}

/// Two labels as one, cut to the length of one.
fn join(first: Option<&str>, second: Option<&str>) -> Option<String> {
    match (first, second) {
        (Some(first), Some(second)) if first != second => {
            let both = format!("{first}: {second}");
            Some(match both.char_indices().nth(Limit::Label.max()) {
                Some(_) => both.chars().take(Limit::Label.max() - 1).chain(['…']).collect(),
                None => both,
            })
        }
        _ => first.or(second).map(str::to_owned),
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |at| if at == 0 { "" } else { ";" };
        self.parts
            .iter()
            .enumerate()
            .try_for_each(|(at, part)| write!(f, "{}{part}", separator(at)))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repeats {
            1 => self.formula.fmt(f),
            repeats => write!(f, "{repeats}x{}", self.formula),
        }
    }
}
