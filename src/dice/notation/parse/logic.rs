//! `not`, `and` and `or`, which bind in that order and more loosely than a comparison.

use super::Parser;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Body, Expr, Kind, Part};
use crate::dice::notation::{Comparison, Connective, Error, Mistake, Operator};

/// A total, and the test of it.
pub type Total = (Expr, Option<(Comparison, Expr)>);

impl<'a> Parser<'a> {
    /// Reads a value in which a test is worth 1 or 0.
    pub(super) fn condition(&mut self) -> Result<Expr, Error> {
        let first = self.negation()?;
        self.joined(first, Connective::Or)
    }

    /// Reads the total of a rule, whose one comparison is its test.
    pub(super) fn total(&mut self) -> Result<Total, Error> {
        if self.after_not(self.at.spaced()).is_some() {
            return Ok((self.condition()?, None));
        }
        let (value, test) = self.compared()?;
        match self.connective_at(self.at.spaced()) {
            Some(_) => Ok((self.joined(value.tested(test), Connective::Or)?, None)),
            None => Ok((value, test)),
        }
    }

    /// Reads any `and` or `or` after a whole roll that began at `start`, unless it `has_label`.
    pub(super) fn finish_logic(
        &mut self,
        part: &mut Part,
        start: Cursor<'a>,
        has_label: bool,
    ) -> Result<(), Error> {
        let has_logic = !has_label && self.connective_at(self.at.spaced()).is_some();
        // `vtm6 >= 3` is the game's own difficulty, so a test of its total needs brackets.
        if let Body::Game(call) = &part.body
            && (has_logic || part.test.is_some() && call.spelling.takes_difficulty())
        {
            part.body = Body::Value(self.total_of(call.clone(), start.span_to(self.at))?);
        }
        if let (Body::Value(value), true) = (&mut part.body, has_logic) {
            let first = value.clone().tested(part.test.take());
            // From here on there is no doubt that the words are notation.
            *value =
                self.nested(first.span.clone(), |parser| parser.joined(first, Connective::Or))?;
            if !value.joins_only_tests() {
                return Err(Error::new(Mistake::NotATest, value.span.clone()));
            }
        }
        Ok(())
    }

    /// Reads whatever is joined to `left` by words that bind at least as tightly as `loosest`.
    fn joined(&mut self, mut left: Expr, loosest: Connective) -> Result<Expr, Error> {
        while let Some((connective, after)) = self.connective_at(self.at.spaced())
            && (connective == Connective::And || loosest == Connective::Or)
        {
            self.rule_forms += 1;
            self.at = after;
            let mut right = self.negation()?;
            if connective == Connective::Or {
                right = self.joined(right, Connective::And)?;
            }
            // `a = 1 or 2` would always pass.
            let last = if let Kind::Logic(_, _, last) = &left.kind { last } else { &left };
            if matches!(last.kind, Kind::Binary(Operator::Compare(_), ..))
                && right.literal().is_some_and(|number| number > 1)
            {
                return Err(Error::new(Mistake::NotATest, right.span));
            }
            let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
            left = Expr { kind: Kind::Logic(connective, Box::new(left), Box::new(right)), span };
        }
        Ok(left)
    }

    /// Reads a value or a test, after any `not`.
    pub(super) fn negation(&mut self) -> Result<Expr, Error> {
        let start = self.at.past_lines();
        let Some(after) = self.after_not(start) else {
            return self.compared().map(|(value, test)| value.tested(test));
        };
        self.rule_forms += 1;
        self.at = after;
        let inner = self.nested(start.span_to(after), Self::negation)?;
        Ok(Expr { kind: Kind::Not(Box::new(inner)), span: start.span_to(self.at) })
    }

    /// Reads a sum and its test. Inside a rule, `adv` may follow either.
    fn compared(&mut self) -> Result<Total, Error> {
        let mut value = self.sum_from(None)?;
        self.trailing_advantage(&mut value)?;
        let test = self.test()?;
        self.trailing_advantage(&mut value)?;
        Ok((value, test))
    }

    /// The place after a `not` that stands at `at` with something to deny.
    pub(super) fn after_not(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        at.after_keyword("not").filter(|end| !end.spaced().at_end() && self.macro_at(at).is_none())
    }

    /// The `and` or `or` that stands at `at`, and the place after it.
    pub(super) fn connective_at(&self, at: Cursor<'a>) -> Option<(Connective, Cursor<'a>)> {
        let found = at.after_any(&[("and", Connective::And), ("or", Connective::Or)])?;
        let next = found.1.spaced();
        let is_meant = self.is_in_rule
            || (self.at_signed_roll(next) || self.at_rule_form(next) || next.after("{").is_some())
                && self.is_no_label(at);
        (found.1.at_word_end() && is_meant).then_some(found)
    }
}
