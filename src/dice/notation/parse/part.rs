//! One roll of an input: its repeats, and whether it is a macro, a rule, a game or a sum.

use super::ending::Ending;
use super::{Parser, dice, join_labels};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Body, Expr, Kind, Part};
use crate::dice::notation::{Error, Function, Limit, Note, Problem};

impl<'a> Parser<'a> {
    /// Reads one roll with the words around it into `all`. A macro may stand for several.
    pub(super) fn part(&mut self, all: &mut Vec<Part>) -> Result<Ending, Error> {
        self.has_dice = false;
        self.flags();
        let start = self.at;
        let opening = self.opening()?;
        let repeats = self.repeats()?;
        let opening = if opening.is_some() { opening } else { self.opening()? };
        self.is_signed = self.at.spaced().next_is(|c| c == '+' || c == '-');

        let mut parts = match self.lone_macro()? {
            Some(parts) => parts,
            None => vec![self.lone_roll()?],
        };
        parts.iter_mut().for_each(|part| part.repeats = part.repeats.saturating_mul(repeats));
        let (end, is_opened) = (self.at, opening.is_some());
        let early_label = self.opening_label(opening, &mut parts)?;
        let (late_label, ending) = self.ending(&mut parts, start, is_opened)?;
        let label = join_labels(early_label.as_deref(), late_label.as_deref());
        self.has_label |= label.is_some();
        let (borrowed, several) = (self.borrowed_label.take(), parts.len() > 1);
        for mut part in parts {
            // A typed label replaces a macro's, unless that tells several rolls apart.
            let own = part.label.take().or(borrowed.clone()).filter(|_| several || label.is_none());
            part.label = join_labels(label.as_deref(), own.as_deref());
            part.span = start.span_to(end);
            if label.is_some() {
                self.supply_dice(&mut part, true)?;
            }
            all.push(part);
        }
        Ok(ending)
    }

    fn lone_roll(&mut self) -> Result<Part, Error> {
        let (mut repeats, mut body) = (1, self.body()?);
        // The bots that write `repeat(4d6, 6)` list the rolls, and do not add them.
        if let Body::Value(Expr { kind: Kind::Call(Function::Repeat, arguments), .. }) = &body
            && let [count, value] = &arguments[..]
            && count.span.start > value.span.start
            && let Some(count @ 1..) = count.literal()
        {
            (repeats, body) = (count as usize, Body::Value(value.clone()));
        }
        Ok(Part { repeats, body, test: None, label: None, span: 0..0 })
    }

    fn body(&mut self) -> Result<Body, Error> {
        let start = self.at.spaced();
        if self.at_rule(start) {
            return self.rule().map(Body::Rule);
        }
        if self.after_not(start).is_some() {
            return self.negation().map(Body::Value);
        }
        if let Some(call) = self.game()? {
            let Some(sign) = self.at.spaced().peek().filter(|&c| "+-*/%".contains(c)) else {
                return Ok(Body::Game(call));
            };
            self.check_arithmetic_after(&call)?;
            if matches!(sign, '+' | '-') {
                self.note(Note::AddsToGame);
            }
            let total = self.total_of(call, start.span_to(self.at))?;
            return self.sum_from(Some(total)).map(Body::Value);
        }
        if start.next_is(|c| c == '+' || c == '-') && self.game_at(start.skip(1)).is_some() {
            self.note(Note::SignedGame);
        }
        let first = self.signed_advantage()?;
        self.sum_from(first).map(Body::Value)
    }

    /// Reads `6x`, `6#` or the `6 ` of `6 4d6dl1`.
    fn repeats(&mut self) -> Result<usize, Error> {
        let start = self.at.spaced();
        let mut after = start;
        let Some(count) = after.number()? else { return Ok(1) };
        let next = after.spaced();
        let counted_dice = next.after_digits().is_some_and(|end| dice::after_letter(end).is_some());
        let opens_roll = |&body: &Cursor<'a>| {
            self.at_signed_roll(body)
                || body.after(" ").is_some() && self.roll_after_words(body.spaced()).is_some()
                || self.at_rule_form(body.spaced())
                    && (!next.follows_space() || self.is_no_label(body))
        };
        let body = if let Some(body) = next.after("x").filter(opens_roll) {
            body
        } else if let Some(body) = after.after("#").filter(|&body| self.at_signed_roll(body)) {
            body
        } else if next.follows_space()
            && (counted_dice || self.at_named_roll(next) || self.at_set(count, next))
        {
            if next.after("0").is_some_and(Cursor::at_digit) {
                // `1 000d6` is a thousand dice, spelled with a separator.
                return Err(Error::new(Problem::Comma, start.span_to(next.skip(3))));
            }
            next
        } else if let Some(body) = self.after_foreign_repeats(start) {
            self.doubt(Problem::RuleInWords, start.span_to(body));
            body
        } else {
            return Ok(1);
        };
        let (count, span) = (usize::try_from(count).unwrap_or(usize::MAX), start.span_to(after));
        if count == 0 {
            return Err(Error::new(Problem::NoRepeats, span));
        }
        Limit::Rolls.check(count, span)?;
        self.at = body;
        Ok(count)
    }

    /// Whether a macro or a game's roll starts at `at`.
    pub(super) fn at_named_roll(&self, at: Cursor<'a>) -> bool {
        self.macro_at(at).is_some() || self.game_at(at).is_some()
    }

    /// Whether anything that can be rolled starts at `at`, after any signs and opening brackets.
    pub(super) fn at_signed_roll(&self, at: Cursor<'a>) -> bool {
        let at = at.skip_while(|c| matches!(c, ' ' | '+' | '-'));
        at.at_digit() || at.after("(").is_some() || self.at_roll(at)
    }

    /// Whether anything that can be rolled starts right at `at`.
    pub(super) fn at_roll(&self, at: Cursor<'a>) -> bool {
        self.at_value(at) || self.at_named_roll(at) || self.advantage_at(at).is_some()
    }

    /// Whether a rule, a `not` or a function of rules starts at `at`.
    pub(super) fn at_rule_form(&self, at: Cursor<'a>) -> bool {
        self.at_rule(at) || self.after_not(at).is_some() || self.rule_function_at(at).is_some()
    }
}
