//! Reads text into a script, and works out what to offer when it cannot.

use super::{Formula, Part, Script, with_stack_for};
use crate::dice::cost::{Allowance, Cost, Overdrawn};
use crate::dice::games;
use crate::dice::notation::{
    self, Context, Dialect, Error, Limit, Macro, Problem, Question, Readings, Span, tree,
};
use crate::dice::rules::{self, Lister};

/// The most readings that one question offers.
const CHOICES: usize = 8;

/// Reads dice notation.
///
/// # Errors
///
/// If `text` is not understood whole, has more than one likely reading, or is past a limit.
pub fn parse(text: &str) -> Result<Script, Error> {
    Reader::default().read(text)
}

/// As [`parse`], with the habits of another dice tool.
///
/// # Errors
///
/// As [`parse`].
pub fn parse_in(text: &str, dialect: Dialect) -> Result<Script, Error> {
    Reader { dialect, ..Reader::default() }.read(text)
}

/// Reads a stored canonical spelling, which may be longer than what was typed.
///
/// What was rolled must always read back, so its one pass has no limit on cost.
pub fn replay(text: &str) -> Result<Script, Error> {
    within(Limit::Canonical, text)?;
    let allowance = Allowance::unlimited();
    Reader::default().script(text, Readings::default(), &Lister::new(&allowance))
}

/// What a script is read for, which decides how many dice it may hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    Roll,
    #[default]
    Odds,
    Stats,
    Simulate,
}

/// Everything besides the text that decides what it means.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reader<'a> {
    pub dialect: Dialect,
    pub purpose: Purpose,
    /// The first of a name wins.
    pub macros: &'a [Macro],
}

impl Reader<'_> {
    /// Reads what someone typed. Whatever an error suggests has been read too, and can be rolled.
    pub fn read(&self, text: &str) -> Result<Script, Error> {
        self.read_within(text, &Allowance::of(Cost::READING))
    }

    /// As [`Self::read`], for a caller whose readings share one allowance.
    pub fn read_within(&self, text: &str, allowance: &Allowance) -> Result<Script, Error> {
        within(Limit::Input, text)?;
        let (lister, readings) = (&Lister::new(allowance), self.dialect.readings());
        self.script(text, readings, lister).map_err(|error| {
            if let Some(guess) = error.guess() {
                let script = self.script(guess, readings, lister).ok();
                return error.with_guess(script.and_then(|script| self.written(&script, lister)));
            }
            let &Problem::Ambiguous(question) = error.problem() else { return error };
            match self.choices(text, question, lister) {
                Ok(choices) => error.with_choices(choices),
                Err(fault) => fault.with_guess(None),
            }
        })
    }

    /// What `text` comes to under the answers to `first` and to any further question, as far as
    /// the allowance goes. There is nothing to ask if it is at fault however it is read.
    fn choices(
        &self,
        text: &str,
        first: Question,
        lister: &Lister<'_>,
    ) -> Result<Vec<String>, Error> {
        let answers = |readings: Readings, question| readings.answers(question).into_iter().rev();
        let mut untried: Vec<_> = answers(self.dialect.readings(), first).collect();
        let (mut choices, mut fault, mut is_readable) = (Vec::new(), None, false);
        while choices.len() < CHOICES
            && let Some(readings) = untried.pop()
        {
            match self.script(text, readings, lister) {
                Ok(script) => {
                    is_readable = true;
                    let choice = self.written(&script, lister);
                    choices.extend(choice.filter(|choice| !choices.contains(choice)));
                }
                Err(error) => match *error.problem() {
                    Problem::Ambiguous(question) => untried.extend(answers(readings, question)),
                    Problem::TooIntricate => return Ok(choices),
                    _ => fault = fault.or(Some(error)),
                },
            }
        }
        fault.filter(|_| !is_readable).map_or(Ok(choices), Err)
    }

    /// An input that gives `script`, labels included, and asks nothing. `None` if it is too long.
    fn written(&self, script: &Script, lister: &Lister<'_>) -> Option<String> {
        let beside = |part: &Part| match &part.label {
            Some(label) => format!("{part} {label}"),
            None => part.to_string(),
        };
        let marked = |text: String, label: String| {
            if label.is_empty() { text } else { format!("{text} # {label}") }
        };
        let parts: Vec<_> = script.parts.iter().map(beside).collect();
        let own = script.parts.iter().filter_map(|part| part.label.as_deref());
        // A part's own label may look like notation, and then it has to go after the mark.
        let candidates = [
            marked(parts.join(";"), script.label().unwrap_or_default().to_owned()),
            marked(
                script.to_string(),
                script.label().into_iter().chain(own).collect::<Vec<_>>().join(", "),
            ),
            script.to_string(),
        ];
        candidates.into_iter().find(|text| {
            let again = within(Limit::Input, text)
                .and_then(|()| self.script(text, self.dialect.readings(), lister));
            again.is_ok_and(|again| again.to_string() == script.to_string())
        })
    }

    pub(super) fn tree(
        &self,
        text: &str,
        readings: Readings,
        lister: &Lister<'_>,
    ) -> Result<tree::Input, Error> {
        let context = Context {
            macros: self.macros,
            games: games::spellings,
            survey: &|term, condition| rules::survey(lister, term, condition),
            allowance: lister.allowance,
        };
        notation::parse(text, readings, context)
    }

    /// One pass over `text`. A pass that ran out of allowance may have misread, so it never counts.
    fn script(&self, text: &str, readings: Readings, lister: &Lister<'_>) -> Result<Script, Error> {
        let read = || self.tree(text, readings, lister).and_then(|input| self.check(input, lister));
        let script = with_stack_for(text.len(), read);
        if lister.allowance.is_overdrawn() { Err(Overdrawn.into()) } else { script }
    }

    fn check(&self, input: tree::Input, lister: &Lister<'_>) -> Result<Script, Error> {
        let mut parts = Vec::with_capacity(input.parts.len());
        let (mut rolls, mut dice, mut steps, mut length, mut repeated) = (0, 0.0, 0.0, 0, 0);
        for written in input.parts {
            let (formula, repeats) = Formula::check(&written, lister)?;
            let (effort, span) = (formula.effort(), &written.span);
            let (limit, more) = match self.purpose {
                Purpose::Roll => (Limit::Drawn, effort.draws * repeats as f64),
                Purpose::Odds | Purpose::Simulate => (Limit::OddsDice, effort.dice),
                Purpose::Stats => (Limit::StatsDice, effort.dice),
            };
            // Four characters leave room for the repeats and the `;`.
            let characters = formula.as_str().chars().count() + 4;
            (rolls, dice, length) = (rolls + repeats, dice + more, length + characters);
            Limit::Rolls.check(rolls, span.clone())?;
            limit.check(dice as usize, span.clone())?;
            if self.purpose == Purpose::Roll {
                // The log keeps the text of each roll.
                (steps, repeated) =
                    (steps + effort.steps * repeats as f64, repeated + characters * repeats);
                Limit::Steps.check(steps as usize, span.clone())?;
                Limit::Repeated.check(repeated, span.clone())?;
            }
            storable(&formula, span, lister)?;
            parts.push(Part { repeats, formula, label: written.label });
        }
        Limit::Canonical.check(length, None)?;
        Ok(Script::new(parts, input.label, input.notes))
    }
}

fn within(limit: Limit, text: &str) -> Result<(), Error> {
    let length = text.chars().count();
    limit.check(length, limit.max()..length)
}

/// Refuses a roll whose canonical spelling could not be read back: writing out decimals and
/// macros can add brackets.
fn storable(formula: &Formula, span: &Span, lister: &Lister<'_>) -> Result<(), Error> {
    let text = formula.as_str();
    // A bracket or a `not` opens a level, and each bracket may hold a game, which opens another.
    let levels = 2 * (text.matches(['(', '{']).count() + 1) + text.matches("not ").count();
    if levels <= Limit::Depth.max() {
        return Ok(());
    }
    let again = Reader::default().tree(text, Readings::default(), lister);
    again.map(drop).map_err(|error| Error::new(error.problem().clone(), span.clone()))
}
