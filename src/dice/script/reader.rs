//! Reads text into a script.

use super::{Formula, PUSHING, Part, Script, follow, foregone, with_stack_for};
use crate::dice::cost::{Allowance, Cost, Overdrawn};
use crate::dice::games;
use crate::dice::notation::{
    self, CHANGED, Context, Dialect, Edition, Error, Limit, Macro, Note, Problem, Readings, Span,
    tree,
};
use crate::dice::rules::{self, Lister};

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
    replay_within(text, &Allowance::unlimited())
}

/// As [`replay`], for a caller that can do without the script.
pub fn replay_within(text: &str, allowance: &Allowance) -> Result<Script, Error> {
    let ((follow_up, text), lister) = (follow::split(text)?, &Lister::new(allowance));
    within(Limit::Canonical, text)?;
    let Some(follow_up) = follow_up else {
        return Reader::default().script(text, Readings::default(), lister);
    };
    let read = || Reader::lone_formula(text, follow_up.is_pushed, lister);
    Ok(Script::lone(with_stack_for(text.len(), read)?.following(follow_up), None, None))
}

/// Stored canonical `text` without what a follow-up holds.
pub fn spelled_roll(text: &str) -> &str {
    follow::split(text).map_or(text, |(_, roll)| roll)
}

/// Whether `word` meant nothing in the first edition, so that a macro may be called that. It may
/// have become a game's name since.
pub fn was_unknown(word: &str) -> bool {
    let (allowance, readings) =
        (Allowance::of(Cost::READING), Dialect::Standard.readings_in(Edition::First));
    let read = Reader::default().script(word, readings, &Lister::new(&allowance));
    read.is_err_and(|error| *error.problem() == Problem::UnknownWord)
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

    /// Reads `text` with no thought of ranges, which [`Self::read_within`] adds.
    pub(super) fn read_as_typed(&self, text: &str, allowance: &Allowance) -> Result<Script, Error> {
        within(Limit::Input, text)?;
        let lister = &Lister::new(allowance);
        self.settled(&|readings| self.pass(text, readings, lister), self.dialect.readings(), lister)
    }

    /// Reads the text of `saved` with its defaults. An error marks its place in that text.
    ///
    /// If a parameter has no default, there is no script. Only the spelling is checked then, since
    /// what is wrong with one argument may be right with another.
    pub fn read_macro(
        &self,
        saved: &Macro,
        allowance: &Allowance,
    ) -> Result<Option<Script>, Error> {
        within(Limit::Input, &saved.text)?;
        let lister = &Lister::new(allowance);
        let pass = |readings| {
            self.checked(&saved.text, lister, |context| {
                notation::parse_macro(saved, readings, context).map(|(input, _)| input)
            })
        };
        let tree = self
            .in_context(lister, |context| notation::parse_macro(saved, saved.readings(), context));
        match tree {
            Ok((input, 1..)) if input.doubt.is_none() && !allowance.is_overdrawn() => Ok(None),
            _ => self.settled(&pass, saved.readings(), lister).map(Some),
        }
        .map_err(|error| super::range::in_macro(&saved.text, error))
    }

    pub(super) fn tree(
        &self,
        text: &str,
        readings: Readings,
        lister: &Lister<'_>,
    ) -> Result<tree::Input, Error> {
        self.in_context(lister, |context| notation::parse(text, readings, context))
    }

    fn in_context<T>(&self, lister: &Lister<'_>, parse: impl FnOnce(Context<'_>) -> T) -> T {
        parse(Context {
            macros: self.macros,
            games: games::spellings,
            survey: &|term, condition| rules::survey(lister, term, condition),
            allowance: lister.allowance,
        })
    }

    /// One pass over `text`, which must leave no doubt.
    pub(super) fn script(
        &self,
        text: &str,
        readings: Readings,
        lister: &Lister<'_>,
    ) -> Result<Script, Error> {
        let (script, doubt) = self.pass(text, readings, lister)?;
        doubt.map_or(Ok(script), Err)
    }

    /// The one roll of canonical `text`, within the limits of a roll.
    pub(super) fn lone_formula(
        text: &str,
        is_pushed: bool,
        lister: &Lister<'_>,
    ) -> Result<Formula, Error> {
        let mut part = follow::lone_tree(text, lister)?;
        if is_pushed {
            part.push();
        }
        let input = tree::Input { parts: vec![part], ..tree::Input::default() };
        let mut script =
            Reader { purpose: Purpose::Roll, ..Reader::default() }.check(input, lister)?;
        if lister.allowance.is_overdrawn() {
            return Err(Overdrawn.into());
        }
        Ok(script.parts.swap_remove(0).formula)
    }

    fn pass(
        &self,
        text: &str,
        readings: Readings,
        lister: &Lister<'_>,
    ) -> Result<(Script, Option<Error>), Error> {
        self.checked(text, lister, |context| notation::parse(text, readings, context))
    }

    /// What `text` most likely means as `parse` reads it, and any reason to doubt that. A pass that
    /// ran out of allowance may have misread, so it never counts.
    fn checked(
        &self,
        text: &str,
        lister: &Lister<'_>,
        parse: impl FnOnce(Context<'_>) -> Result<tree::Input, Error>,
    ) -> Result<(Script, Option<Error>), Error> {
        let read = || {
            let mut input = self.in_context(lister, parse)?;
            match (input.doubt.take(), self.check(input, lister)) {
                (Some(doubt), Err(error)) if error.code() == "invalid_input" => Err(doubt),
                (doubt, script) => Ok((script?, doubt)),
            }
        };
        let read = with_stack_for(text.len(), read);
        if lister.allowance.is_overdrawn() { Err(Overdrawn.into()) } else { read }
    }

    fn check(&self, mut input: tree::Input, lister: &Lister<'_>) -> Result<Script, Error> {
        let mut parts = Vec::with_capacity(input.parts.len());
        let (mut rolls, mut dice, mut steps, mut length, mut repeated) = (0, 0.0, 0.0, 0, 0);
        let mut calls = input.calls.into_iter();
        for mut written in input.parts {
            let (mut formula, repeats) = Formula::check(&written, lister)?;
            storable(&formula, &written.span, lister)?;
            let note = self.push_note(&formula, &written);
            let mut call = calls.next().flatten();
            if note == Some(Note::Pushes) {
                call = call.map(|call| if call.ends_with(CHANGED) { call } else { call + PUSHING });
                (formula, written.label) = (formula.pushing(&written, lister)?, None);
            }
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
            let note = note.or_else(|| foregone::note(&formula, &written));
            input.notes.extend(note.filter(|note| !input.notes.contains(note)));
            parts.push(Part { repeats, formula, label: written.label, call });
        }
        Limit::Canonical
            .check(length + usize::from(input.style.is_sorted) * "sorted ".len(), None)?;
        Ok(Script::new(parts, input.label, input.notes, input.style))
    }

    /// What the label `push` means on a roll. In `/roll` it may name a push that is made by hand.
    fn push_note(&self, formula: &Formula, written: &tree::Part) -> Option<Note> {
        let label = notation::folded(written.label.as_deref()?);
        let is_push = [tree::Push::WORD, tree::Push::FLAG].contains(&&*label);
        match (self.purpose, formula.plan().push.is_some()) {
            _ if !is_push => None,
            (Purpose::Roll, has_push) => has_push.then_some(Note::PushIsLabel),
            (_, true) => Some(Note::Pushes),
            (_, false) => Some(Note::HasNoPush),
        }
    }
}

pub(super) fn within(limit: Limit, text: &str) -> Result<(), Error> {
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
