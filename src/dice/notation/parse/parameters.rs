//! A macro's parameters, and the arguments that a call gives them.
//!
//! An argument is read where it is written, and its tree is copied to each use of its parameter.
//! So it keeps the caller's names and dialect, and never reaches into words or labels.

use super::names::Named;
use super::{CHARACTER, Macro, NAME, Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::Expr;
use crate::dice::notation::{Error, Limit, Mistake, Problem, Span, chars, folded};

/// What a parameter stands for.
pub struct Argument {
    value: Expr,
    /// Its canonical spelling, folded.
    text: String,
    is_used: bool,
}

/// A parameter, with its default.
type Parameter = (String, Option<Expr>);

impl<'a> Parser<'a> {
    /// Reads the brackets after the name of `saved`, if it has any.
    pub(super) fn call_arguments(&mut self, saved: &Macro) -> Result<Vec<Expr>, Error> {
        let open = self.at.spaced();
        // After a space, brackets may hold a label.
        let is_call = |inside| {
            !open.follows_space() || !saved.parameters.is_empty() && self.at_signed_roll(inside)
        };
        if !open.after("(").is_some_and(is_call) {
            return Ok(Vec::new());
        }
        self.at = open;
        self.enclosed(")", |parser| {
            let mut values = Vec::new();
            let is_empty = parser.at.spaced().after(")").is_some();
            while !is_empty && (values.is_empty() || parser.at.eat(",")) {
                let start = parser.at.spaced();
                let is_named =
                    start.word().is_some_and(|(_, end)| end.spaced().next_is(|c| "=:".contains(c)));
                if is_named && !parser.at_roll(start) {
                    return Err(Error::new(Mistake::Call(saved.signature()), start.next_span()));
                }
                values.push(parser.condition()?);
            }
            Ok(values)
        })
    }

    /// Reads `m=0, n=1` to its end, and lets each parameter stand for the next of `arguments`, or
    /// else for its default. One that has neither stands for 1, and this says how many those are.
    pub(super) fn bind(
        &mut self,
        arguments: &mut impl Iterator<Item = Expr>,
    ) -> Result<usize, Error> {
        let (outer_names, mut missing, mut has_default) = (self.names.len(), 0, false);
        while !self.at.spaced().at_end() {
            let span = self.at.next_span();
            let (word, default) = self.parameter()?;
            if self.names[outer_names..].iter().any(|other| other.is_spelled(&word)) {
                return Err(Error::new(Mistake::RepeatedName, span));
            }
            if has_default && default.is_none() {
                return Err(Error::new(Mistake::Parameters, span));
            }
            has_default = default.is_some();
            let given = arguments.next().or(default);
            missing += usize::from(given.is_none());
            let value = given.unwrap_or_else(|| Expr::number(1, span));
            let text = folded(&value.to_string());
            self.context.allowance.spend(CHARACTER, text.len())?;
            self.names.push(Named::parameter(word, Argument { value, text, is_used: false }));
        }
        Ok(missing)
    }

    /// Reads one parameter and the comma after it.
    fn parameter(&mut self) -> Result<Parameter, Error> {
        let span = self.at.next_span();
        let malformed = || Error::new(Mistake::Parameters, span.clone());
        self.at.spaced().word().ok_or_else(malformed)?;
        let (_, word) = self.new_name()?;
        let has_default = self.at.eat("=");
        let default =
            has_default.then(|| self.nested(span.clone(), Self::condition)).transpose()?;
        if self.at.eat(",") || self.at.spaced().at_end() {
            Ok((word, default))
        } else {
            Err(malformed())
        }
    }

    /// A copy of the argument that the name at `position` stands for, if it is a parameter.
    pub(super) fn argument(&mut self, position: usize, span: &Span) -> Result<Option<Expr>, Error> {
        let Some(argument) = &mut self.names[position].argument else { return Ok(None) };
        let length = argument.text.chars().count();
        self.expanded += length.saturating_sub(1);
        Limit::Expansion.check(self.expanded, span.clone())?;
        self.context.allowance.spend(CHARACTER, length)?;
        argument.is_used = true;
        self.has_dice |= argument.value.has_dice();
        Ok(Some(Expr { kind: argument.value.kind.clone(), span: span.clone() }))
    }

    /// Refuses a parameter that was never read, since its argument would be dropped in silence.
    pub(super) fn check_all_used(&self) -> Result<(), Error> {
        let is_unused = |name: &&Named| name.argument.as_ref().is_some_and(|it| !it.is_used);
        let unused = self.names.iter().find(is_unused).and_then(|name| name.word.clone());
        unused.map_or(Ok(()), |word| Err(Error::new(Mistake::UnusedParameter(word), None)))
    }

    /// Whether `word` stands in an argument, where a name of the macro's own would capture it.
    pub(super) fn is_in_arguments(&self, word: &str) -> bool {
        self.names.iter().filter_map(|name| name.argument.as_ref()).any(|argument| {
            self.context.allowance.spend(NAME, argument.text.len()).is_ok()
                && argument.text.split(|c| !chars::is_word(c)).any(|other| other == word)
        })
    }

    /// Refuses a comparison that touches the dice from `start`, if an argument could decide whether
    /// it counts them or tests their total.
    pub(super) fn check_touching(&self, start: Cursor<'a>) -> Result<(), Error> {
        let Some((_, target)) = self.at.comparison() else { return Ok(()) };
        let is_parameter =
            |at: Cursor<'a>| self.name_at(at).is_some_and(|(name, _)| name.argument.is_some());
        let is_one_die = dice::after_letter(start.after("1").unwrap_or(start)).is_some()
            && self.at.previous() != Some('!');
        if is_one_die || self.names.iter().all(|name| name.argument.is_none()) {
            return Ok(());
        }
        match start.folded_to(self.at).contains('(')
            || is_parameter(target.skip_while(|c| " (".contains(c)))
        {
            true => Err(Error::new(Mistake::TouchingParameter, start.span_to(target))),
            false => Ok(()),
        }
    }
}

/// `error`, which is about a macro's parameters and so has no place in its text.
pub fn in_parameters(error: Error) -> Error {
    match error.problem() {
        Problem::TooLarge(_) | Problem::TooIntricate | Problem::MacroCycle(_) => {
            Error::new(error.problem().clone(), None)
        }
        problem => Error::new(Mistake::InParameters(problem.clone().into()), None),
    }
}
