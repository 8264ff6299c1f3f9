//! Why an input was refused: one sentence, a place, and a fix.

use std::fmt;

use super::{Limit, Problem, Span};
use crate::dice::cost::Overdrawn;
use crate::dice::sentence::{Sentence, sentence};

/// Input that was not understood whole, so nothing was rolled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    problem: Problem,
    span: Option<Span>,
    choices: Vec<String>,
    guess: Option<String>,
}

impl Error {
    pub(crate) fn new(problem: impl Into<Problem>, span: impl Into<Option<Span>>) -> Self {
        let (problem, span) = (problem.into(), span.into());
        Self(Box::new(Details { problem, span, choices: Vec::new(), guess: None }))
    }

    pub(crate) fn with_choices(mut self, choices: Vec<String>) -> Self {
        self.0.choices = choices;
        self
    }

    pub(crate) fn with_guess(mut self, guess: Option<String>) -> Self {
        self.0.guess = guess;
        self
    }

    /// The same error, marking the place that `moved` gives for its own.
    pub(crate) fn moved(mut self, moved: impl FnOnce(Span) -> Span) -> Self {
        self.0.span = self.0.span.take().map(moved);
        self
    }

    /// The error of a whole range, which had this one at `value`. It offers nothing.
    pub(crate) fn at_value(self, value: i64) -> Self {
        Self::new(Problem::AtValue(value, self.0.problem.into()), self.0.span)
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.0.problem
    }

    /// `invalid_input`, `ambiguous` or `too_large`.
    pub fn code(&self) -> &'static str {
        self.0.problem.code()
    }

    /// The characters at fault, counted in the text as typed. `None` if no one place is.
    pub fn span(&self) -> Option<Span> {
        self.0.span.clone()
    }

    /// The readings of an ambiguous input, each a whole input that can be rolled.
    pub fn choices(&self) -> &[String] {
        &self.0.choices
    }

    /// A whole input that was probably meant.
    pub(crate) fn guess(&self) -> Option<&str> {
        self.0.guess.as_deref()
    }

    /// Whatever can be rolled in its place: the readings, or else the guess.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &str> {
        self.choices().iter().map(String::as_str).chain(self.guess())
    }

    /// What to do about it: the readings to choose from, or else any guess and the problem's fix.
    pub(crate) fn advice(&self) -> Sentence {
        let readings = self.choices().iter().map(|reading| sentence!("error-reading", reading));
        let readings = readings.reduce(|first, second| sentence!("error-or", first, second));
        let sentence = readings
            .map_or_else(|| self.problem().fix(), |readings| sentence!("error-readings", readings));
        match self.guess() {
            Some(guess) => sentence!("error-guess-before", guess, sentence),
            None => sentence,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.problem().sentence(), self.advice())
    }
}

impl std::error::Error for Error {}

impl From<Overdrawn> for Error {
    fn from(_: Overdrawn) -> Self {
        Self::new(Problem::TooIntricate, None)
    }
}

impl Limit {
    /// Refuses an `amount` past the limit, marking `span`.
    pub fn check(self, amount: usize, span: impl Into<Option<Span>>) -> Result<(), Error> {
        if amount > self.max() { Err(Error::new(self, span)) } else { Ok(()) }
    }
}
