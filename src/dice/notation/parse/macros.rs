//! Saved rolls, expanded where their names stand.

use super::names::Named;
use super::{CHARACTER, NAME, Parser, dice, join_labels, token};
use crate::dice::notation::cursor::{Cursor, Source};
use crate::dice::notation::tree::{Body, Expr, Input, Kind, Part};
use crate::dice::notation::{Dialect, Edition, Error, Function, Limit, Problem, Question, chars};

/// A saved roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Macro {
    /// As [`macro_name`] gives it.
    pub name: String,
    pub text: String,
    /// The dialect that `text` was written in, so that it means the same in every server.
    pub dialect: Dialect,
    /// The rules that read `text` when it was saved.
    pub edition: Edition,
}

#[cfg(any(test, feature = "fuzz"))]
impl Macro {
    /// A macro that is saved today.
    pub fn new(name: &str, text: &str, dialect: Dialect) -> Self {
        Self { name: name.into(), text: text.into(), dialect, edition: Edition::CURRENT }
    }
}

/// `typed` as the parser will see it, if it is one word that starts with a letter.
pub fn macro_name(typed: &str) -> Option<String> {
    let name: String = typed.trim().chars().filter_map(chars::fold).collect();
    (name.starts_with(char::is_alphabetic) && name.chars().all(chars::is_word)).then_some(name)
}

/// Whether `name` is a word that the notation uses after or around dice.
pub fn is_notation_word(name: &str) -> bool {
    let source = Source::new(name, None);
    let at = source.cursor();
    token::misplaced(at).is_some()
        || at.after_versus().is_some_and(|end| end.at_end() || end.at_digit())
        || Function::PLAIN.iter().any(|&(function, _)| function == name)
        || name == "ac"
}

impl<'a> Parser<'a> {
    /// The macro whose name stands at `at`, and the place after the name.
    pub(super) fn macro_at(&self, at: Cursor<'a>) -> Option<(&'a Macro, Cursor<'a>)> {
        let macros = self.context.macros;
        if macros.is_empty() || !at.next_is(char::is_alphabetic) || self.name_at(at).is_some() {
            return None;
        }
        self.context.allowance.spend(NAME, macros.len()).ok()?;
        let end = at.skip_while(chars::is_word);
        let word = at.folded_to(end);
        Some((macros.iter().find(|saved| saved.name == word)?, end))
    }

    /// Reads a macro that makes up a whole part, and so may hold anything that an input can.
    pub(super) fn lone_macro(&mut self) -> Result<Option<Vec<Part>>, Error> {
        let start = self.at.spaced();
        let Some((saved, end)) = self.macro_at(start) else { return Ok(None) };
        let next = end.spaced();
        let goes_on = next.next_is(|c| "+-*/%[".contains(c))
            || next.after("x").is_some_and(dice::at_multiplier) && self.final_times(next).is_none()
            || self.at_value(next)
            || self.connective_at(next).is_some();
        if goes_on {
            return Ok(None);
        }
        let mut parts = self.expand(saved, start, end)?;
        let tested = next.comparison().is_some() || next.after("!=").is_some();
        if tested && parts.len() > 1 {
            return Err(Error::new(
                Problem::MacroInArithmetic(saved.name.clone()),
                start.span_to(end),
            ));
        }
        let is_rule = |part: &Part| matches!(part.body, Body::Rule(_));
        if let [part] = parts.as_mut_slice()
            && (tested && (part.test.is_some() || !matches!(part.body, Body::Game(_)))
                || is_rule(part) && self.comparison_at(next).is_some())
        {
            part.body = Body::Value(self.bracketed(part.clone())?);
            part.test = None;
        }
        Ok(Some(parts))
    }

    /// Reads a macro inside arithmetic, where it stands for one value in brackets.
    pub(super) fn macro_value(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.at;
        let Some((saved, end)) = self.macro_at(start) else { return Ok(None) };
        match <[Part; 1]>::try_from(self.expand(saved, start, end)?) {
            Ok([mut part @ Part { repeats: 1, .. }]) => {
                self.borrowed_label = self.borrowed_label.take().or(part.label.take());
                self.bracketed(part).map(Some)
            }
            _ => {
                Err(Error::new(Problem::MacroInArithmetic(saved.name.clone()), start.span_to(end)))
            }
        }
    }

    /// What `part` is worth in brackets, where a test gives 1 or 0.
    fn bracketed(&mut self, part: Part) -> Result<Expr, Error> {
        self.rule_forms += usize::from(!matches!(part.body, Body::Value(_)));
        let value = match part.body {
            Body::Value(value) => value,
            Body::Game(call) => self.total_of(call, part.span)?,
            Body::Rule(rule) => Expr { kind: Kind::Rule(rule), span: part.span },
        };
        Ok(value.tested(part.test))
    }

    fn expand(
        &mut self,
        saved: &'a Macro,
        start: Cursor<'a>,
        end: Cursor<'a>,
    ) -> Result<Vec<Part>, Error> {
        let span = start.span_to(end);
        if self.expanding.contains(&saved.name.as_str()) {
            return Err(Error::new(Problem::MacroCycle(saved.name.clone()), span));
        }
        // Macros that each use the next one twice would otherwise take for ever.
        let length = saved.text.chars().count();
        self.expanded = (self.expanded + length).saturating_sub(saved.name.chars().count());
        Limit::Expansion.check(self.expanded, span.clone())?;
        Limit::Depth.check(self.depth + 1, span.clone())?;
        self.context.allowance.spend(CHARACTER, length)?;

        let source = Source::new(&saved.text, Some(span.clone()));
        let readings = self.readings.inside_macro(saved.dialect, saved.edition);
        let mut inner = Parser::new(&source, readings, self.context);
        inner.depth = self.depth + 1;
        inner.expanded = self.expanded;
        inner.names = self.names.iter().map(Named::out_of_reach).collect();
        self.context.allowance.spend(CHARACTER, self.names.len())?;
        inner.expanding = [self.expanding.as_slice(), &[saved.name.as_str()]].concat();
        let certain = |mut input: Input| input.doubt.take().map_or(Ok(input), Err);
        let input = inner.input().and_then(certain).map_err(|error| match error.problem() {
            // These are the only questions whose answers reach into a macro's text.
            Problem::Ambiguous(Question::TwoDice | Question::Group)
            | Problem::TooLarge(_)
            | Problem::MacroCycle(_)
            | Problem::InMacro(..) => error,
            problem => {
                Error::new(Problem::InMacro(saved.name.clone(), problem.clone().into()), span)
            }
        })?;
        self.expanded = inner.expanded;
        self.at = end;
        self.style = self.style.and(input.style);
        self.has_dice |= inner.has_dice;
        input.notes.into_iter().for_each(|note| self.note(note));
        let labelled = |part: Part| Part {
            label: join_labels(input.label.as_deref(), part.label.as_deref()),
            ..part
        };
        Ok(input.parts.into_iter().map(labelled).collect())
    }
}
