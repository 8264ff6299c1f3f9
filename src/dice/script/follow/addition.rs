//! `last+1d8`: something to add to a roll that has been made.
//!
//! It is read like any input, with a macro for `last`. So it may use macros, a dialect and a label,
//! and asks the same questions.

use super::lone_tree;
use crate::dice::cost::Allowance;
use crate::dice::notation::{self, Dialect, Edition, Error, Macro, Problem};
use crate::dice::rules::Lister;
use crate::dice::script::{Part, Reader, Script};

/// The word for the roll that is added to.
pub const LAST: &str = "last";

/// What it is read as. It has to be dice, or `last+2 stealth` would ask which dice are meant.
const STAND_IN: &str = "0d2";

/// A checked addition.
#[derive(Debug, Clone)]
pub struct Addition(pub Script);

/// Whether `text` adds to the last roll. `last stand d20` does not, and a macro of that name wins.
pub fn is_addition(text: &str, macros: &[Macro]) -> bool {
    let folded = notation::folded(text);
    let rest = folded.trim_start().strip_prefix(LAST).map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['+', '-', '*', '/']))
        && macros.iter().all(|saved| saved.name != LAST)
}

impl Addition {
    /// The whole input for the `typed` terms alone. Without a sign, they are added.
    pub fn spelled(typed: &str) -> String {
        match typed.trim() {
            typed if is_addition(typed, &[]) => typed.to_owned(),
            typed if is_addition(&format!("{LAST}{typed}"), &[]) => format!("{LAST}{typed}"),
            typed => format!("{LAST}+{typed}"),
        }
    }

    pub(in crate::dice::script) fn of_one() -> Result<Self, Error> {
        Reader::default().read(&format!("{STAND_IN}+1")).map(Self)
    }

    /// Canonical, with dice in place of `last`.
    pub(super) fn text(&self) -> &str {
        self.0.parts[0].formula.as_str()
    }

    /// What follows `last` in its canonical spelling, such as `+1d8`.
    pub fn terms(&self) -> &str {
        self.text().strip_prefix(STAND_IN).unwrap_or(self.text())
    }
}

impl Reader<'_> {
    /// Reads `text` that starts with [`LAST`].
    pub fn read_addition(&self, text: &str, allowance: &Allowance) -> Result<Addition, Error> {
        let last = Macro {
            name: LAST.into(),
            parameters: String::new(),
            text: STAND_IN.into(),
            dialect: Dialect::Standard,
            edition: Edition::CURRENT,
        };
        let macros = Vec::from_iter([last].into_iter().chain(self.macros.iter().cloned()));
        let script =
            Reader { macros: &macros, ..*self }.read_within(text, allowance).map_err(|error| {
                let typed = |offer: &str| Some(format!("{LAST}{}", offer.strip_prefix(STAND_IN)?));
                let choices = error.choices().iter().filter_map(|it| typed(it)).collect();
                let guess = error.guess().and_then(typed);
                error.with_choices(choices).with_guess(guess)
            })?;
        let canonical = script.parts.iter().map(Part::to_string).collect::<Vec<_>>().join(";");
        let mut tree = lone_tree(&canonical, &Lister::new(allowance)).ok();
        let first = tree.as_mut().and_then(|part| Some(part.value_mut()?.first_term().to_string()));
        let rest = canonical.strip_prefix(STAND_IN).filter(|_| first.as_deref() == Some(STAND_IN));
        let is_last =
            |(at, _): (usize, _)| !canonical[..at].ends_with(|c: char| c.is_ascii_digit());
        let times = canonical.match_indices(STAND_IN).filter(|&found| is_last(found)).count();
        match rest.is_some_and(|rest| !rest.is_empty()) && times == 1 {
            true => Ok(Addition(script)),
            false => Err(Error::new(Problem::NoAddition, None)),
        }
    }
}
