//! The functions of the rules language, and a value that is rolled again.

use super::Parser;
use super::arithmetic::{call_at, signs};
use super::names::Named;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::RepeatOrder;
use crate::dice::notation::tree::{Expr, Kind, Pattern};
use crate::dice::notation::{Comparison, Error, Function, Mistake, Question};

impl<'a> Parser<'a> {
    /// The function of rules that is called at `at`, and the place of its opening bracket.
    pub(super) fn rule_function_at(&self, at: Cursor<'a>) -> Option<(Function, Cursor<'a>)> {
        call_at(at, &Function::OF_RULES).filter(|_| self.macro_at(at).is_none())
    }

    /// Reads the brackets of the `function` whose name stands at `start`.
    pub(super) fn rule_call(
        &mut self,
        function: Function,
        start: Cursor<'a>,
    ) -> Result<Expr, Error> {
        self.rule_forms += 1;
        let was_in_rule = std::mem::replace(&mut self.is_in_rule, true);
        let kind = self.enclosed(")", |parser| match function {
            Function::Count | Function::Only => parser.matching(function),
            Function::Each => parser.each(),
            Function::Repeat => parser.repeat(),
            _ => Ok(Kind::Call(function, parser.arguments()?)),
        });
        self.is_in_rule = was_in_rule;
        Ok(Expr { kind: kind?, span: start.span_to(self.at) })
    }

    fn matching(&mut self, function: Function) -> Result<Kind, Error> {
        let pool = self.condition()?;
        if !self.at.eat(",") {
            return Ok(Kind::Call(function, vec![pool]));
        }
        let start = self.at.spaced();
        let wrong = |at: Cursor<'_>| Error::new(Mistake::Arguments(function), at.next_span());
        let pattern = if self.holds_words(&pool) {
            let symbol = self.symbol()?.ok_or_else(|| wrong(start))?;
            Pattern::Symbol(symbol, start.span_to(self.at))
        } else {
            let unequal = start.after("!=").map(|after| (Comparison::Unequal, after));
            let (sign, number) =
                start.comparison().or(unequal).unwrap_or((Comparison::Equal, start));
            self.at = number;
            Pattern::Number(sign, self.sum_from(None)?)
        };
        if self.at.spaced().next_is(|c| !";#)}".contains(c)) {
            return Err(wrong(self.at));
        }
        Ok(Kind::Matching(function, Box::new(pool), Box::new(pattern)))
    }

    fn each(&mut self) -> Result<Kind, Error> {
        let pool = self.condition()?;
        let has_name = self.at.eat(",")
            && self.at.spaced().word().is_some_and(|(_, end)| end.spaced().after(":").is_some());
        if !has_name {
            return Err(Error::new(Mistake::Arguments(Function::Each), self.at.next_span()));
        }
        let (_, word) = self.new_name()?;
        let key = self.key_for(&word)?;
        self.at.eat(":");
        self.names.push(Named::number(&word, &key));
        let value = self.condition();
        self.names.pop();
        Ok(Kind::Each(Box::new(pool), key, Box::new(value?)))
    }

    fn repeat(&mut self) -> Result<Kind, Error> {
        let start = self.at;
        let mut arguments = vec![self.condition()?];
        let first = start.folded_to(self.at);
        let is_bracketed = first.trim().starts_with('(') && first.trim().ends_with(')');
        if self.at.eat(",") {
            arguments.extend(self.arguments()?);
        }
        if let [first, last] = &arguments[..]
            && first.may_be_repeated_by(last)
            && !is_bracketed
        {
            let ask = || Error::new(Question::RepeatOrder, start.span_to(self.at));
            if self.readings.repeat_order.ok_or_else(ask)? == RepeatOrder::CountLast {
                arguments.reverse();
            }
        }
        Ok(Kind::Call(Function::Repeat, arguments))
    }

    /// Whether a `!` here rolls the bracketed `value` again. Without dice, `(a+b)!=5` is a test.
    pub(super) fn at_again(&self, value: &Expr) -> bool {
        self.at.after("!").is_some_and(|after| after.after("=").is_none() || value.has_dice())
    }

    /// Reads the `!>=10` after a bracketed `value` that began at `start`.
    pub(super) fn again(&mut self, value: Expr, start: Cursor<'a>) -> Result<Expr, Error> {
        self.rule_forms += 1;
        let after = self.at.skip(1);
        let (sign, number) = match after.comparison() {
            Some(compared) => compared,
            None if after.at_digit() || after.after("(").is_some() => (Comparison::Equal, after),
            None => return Err(Error::new(Mistake::BareAgain, self.at.next_span())),
        };
        let (is_negative, digits) = signs(number);
        self.at = digits;
        let mut bound = self.nested(digits.next_span(), Self::operand)?;
        if is_negative {
            bound = Expr { kind: Kind::Negate(Box::new(bound)), span: number.span_to(self.at) };
        }
        let kind = Kind::Again(Box::new(value), sign, Box::new(bound));
        Ok(Expr { kind, span: start.span_to(self.at) })
    }
}
