//! Reads text into a script, and works out what to offer when it cannot.

use super::{Formula, Part, Script};
use crate::notation::{self, Context, Dialect, Error, Limit, Macro, Problem, Readings, Span, tree};
use crate::{rules, systems};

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
pub fn replay(text: &str) -> Result<Script, Error> {
    within(Limit::Expansion, text)?;
    Reader::default().script(text, Readings::default())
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
        let readings = self.dialect.readings();
        within(Limit::Input, text)?;
        self.script(text, readings).map_err(|error| {
            if let Some(guess) = error.guess() {
                let guess =
                    self.script(guess, readings).ok().and_then(|script| self.written(&script));
                return error.with_guess(guess);
            }
            let Problem::Ambiguous(_) = error.problem() else { return error };
            let (scripts, errors): (Vec<_>, Vec<_>) =
                self.readings_of(text, readings).into_iter().partition(Result::is_ok);
            // There is nothing to ask about an input that is at fault however it is read.
            if let (true, Some(Err(fault))) = (scripts.is_empty(), errors.into_iter().next()) {
                return fault.with_guess(None);
            }
            let mut choices = Vec::new();
            for choice in scripts.iter().flatten().filter_map(|script| self.written(script)) {
                if choices.len() < CHOICES && !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
            error.with_choices(choices)
        })
    }

    /// What `text` comes to under every answer to every question that it raises.
    fn readings_of(&self, text: &str, readings: Readings) -> Vec<Result<Script, Error>> {
        let result = self.script(text, readings);
        match result.as_ref().map_err(Error::problem) {
            Err(&Problem::Ambiguous(question)) => {
                let answers = readings.answers(question);
                answers.into_iter().flat_map(|answer| self.readings_of(text, answer)).collect()
            }
            _ => vec![result],
        }
    }

    /// An input that gives `script`, labels included, and asks nothing. `None` if it is too long.
    fn written(&self, script: &Script) -> Option<String> {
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
                .and_then(|()| self.script(text, self.dialect.readings()));
            again.is_ok_and(|again| again.to_string() == script.to_string())
        })
    }

    pub(super) fn tree(&self, text: &str, readings: Readings) -> Result<tree::Input, Error> {
        let context =
            Context { macros: self.macros, games: systems::spellings(), survey: rules::survey };
        notation::parse(text, readings, context)
    }

    fn script(&self, text: &str, readings: Readings) -> Result<Script, Error> {
        let input = self.tree(text, readings)?;
        let mut parts = Vec::with_capacity(input.parts.len());
        let (mut rolls, mut dice, mut length) = (0, 0.0, 0);
        for written in input.parts {
            let (formula, repeats) = Formula::check(&written)?;
            let (effort, span) = (formula.effort(), &written.span);
            let (limit, more) = match self.purpose {
                Purpose::Roll => (Limit::Drawn, effort.draws * repeats as f64),
                Purpose::Odds | Purpose::Simulate => (Limit::OddsDice, effort.dice),
                Purpose::Stats => (Limit::StatsDice, effort.dice),
            };
            // Four characters leave room for the repeats and the `;`.
            (rolls, dice, length) =
                (rolls + repeats, dice + more, length + formula.as_str().chars().count() + 4);
            Limit::Rolls.check(rolls, span.clone())?;
            limit.check(dice as usize, span.clone())?;
            storable(&formula, span)?;
            parts.push(Part { repeats, formula, label: written.label });
        }
        Limit::Expansion.check(length, None)?;
        Ok(Script::new(parts, input.label, input.notes))
    }
}

fn within(limit: Limit, text: &str) -> Result<(), Error> {
    let length = text.chars().count();
    limit.check(length, limit.max()..length)
}

/// Refuses a roll whose canonical spelling could not be read back: writing out decimals and
/// macros can add brackets.
fn storable(formula: &Formula, span: &Span) -> Result<(), Error> {
    let outside_tags = formula.as_str().split(['[', ']']).step_by(2).flat_map(str::chars);
    let depths = outside_tags.scan(0, |depth, c| {
        *depth += usize::from(matches!(c, '(' | '{'));
        *depth -= usize::from(matches!(c, ')' | '}'));
        Some(*depth)
    });
    Limit::Depth.check(depths.max().unwrap_or(0), span.clone())
}
