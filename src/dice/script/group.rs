//! Dice that one person calls for and others roll, each with macros of their own.

use super::{Reader, Script, replay_within};
use crate::dice::cost::Allowance;
use crate::dice::notation::{Dialect, Edition, Error, Limit, Macro, Problem, macro_name};
use crate::dice::rules::Op;

/// The most different words that are taken for other people's macros.
const UNKNOWN_WORDS: usize = 5;

impl Reader<'_> {
    /// Checks the spelling of `text`, in which a word that it does not know stands for a number.
    /// The script shows the form of the roll, and must not be rolled.
    pub fn read_for_others(&self, text: &str, allowance: &Allowance) -> Result<Script, Error> {
        let mut macros = self.macros.to_vec();
        loop {
            let error = match (Reader { macros: &macros, ..*self }).read_within(text, allowance) {
                Ok(script) => return Ok(script),
                Err(error) => error,
            };
            let span = error.span().filter(|_| *error.problem() == Problem::UnknownWord);
            let word =
                span.map(|span| String::from_iter(text.chars().take(span.end).skip(span.start)));
            let unknown = macros.len() - self.macros.len();
            match word.and_then(|word| macro_name(&word)) {
                Some(name) if unknown < UNKNOWN_WORDS => macros.push(stand_in(name)),
                // An offer would have numbers in place of the macros, the caller's own among them.
                _ if self.names_any(text) || unknown > 0 => {
                    return Err(error.with_choices(Vec::new()).with_guess(None));
                }
                _ => return Err(error),
            }
        }
    }

    fn names_any(&self, text: &str) -> bool {
        let mut words =
            text.split(|c: char| !c.is_alphanumeric() && c != '_').filter_map(macro_name);
        words.any(|word| self.macros.iter().any(|saved| saved.name == word))
    }
}

/// A macro that is worth 1, with or without arguments.
fn stand_in(name: String) -> Macro {
    let (parameters, text) = ("a=0, b=0, c=0".into(), "1+0*(a+b+c)".into());
    Macro { name, parameters, text, dialect: Dialect::Standard, edition: Edition::CURRENT }
}

impl Script {
    /// The test of its first roll, such as `>= 15`, if that is against a plain number.
    pub(crate) fn fixed_test(&self) -> Option<String> {
        let test = self.parts[0].formula.test().filter(|test| !test.is_implied)?;
        let Op::Number(target) = test.target.op else { return None };
        Some(format!("{} {target}", test.comparison))
    }

    /// The script with `test` on each roll that has no test or outcomes, and can take one.
    pub(crate) fn judged(mut self, test: &str, allowance: &Allowance) -> Self {
        // The log must be able to read it back, and each test makes it longer.
        if self.to_string().len() > Limit::Canonical.max() / 2 {
            return self;
        }
        let parts = self.parts.iter_mut().map(|part| &mut part.formula);
        for formula in parts.filter(|it| it.test().is_none() && it.outcomes().is_empty()) {
            let text = match formula.plan().is_own_rule() {
                true => format!("({formula}) {test}"),
                false => format!("{formula} {test}"),
            };
            if let Ok(mut tested) = replay_within(&text, allowance) {
                *formula = tested.parts.remove(0).formula;
            }
        }
        self
    }
}
