//! Tests, sums, products, brackets and functions, by descending precedence.

use super::{Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::Neighbours;
use crate::dice::notation::tree::{Dice, Expr, Kind};
use crate::dice::notation::{
    Comparison, Error, Fork, Function, Limit, Operator, Problem, Question, Rounding, Span, chars,
    vocabulary,
};

const DIVIDE: Operator = Operator::Divide(Rounding::Down);

impl<'a> Parser<'a> {
    /// Reads a comparison and its right side, if one stands here.
    pub(super) fn test(&mut self) -> Result<Option<(Comparison, Expr)>, Error> {
        let Some((comparison, after)) = self.comparison_at(self.at.spaced()) else {
            return Ok(None);
        };
        let swapped = after.after_any(&[(">", Comparison::AtLeast), ("<", Comparison::AtMost)]);
        let (comparison, after) = match swapped.filter(|_| comparison == Comparison::Equal) {
            Some(meant) => {
                self.doubt(Problem::Stray, self.at.span_to(meant.1));
                meant
            }
            None => (comparison, after),
        };
        self.at = after;
        Ok(Some((comparison, self.sum_from(None)?)))
    }

    /// The comparison that stands at `at`, and the place of its right side.
    pub(super) fn comparison_at(&self, at: Cursor<'a>) -> Option<(Comparison, Cursor<'a>)> {
        let unequal = at.after("!=").filter(|_| at.follows_space() || self.is_in_rule);
        // `d20 vs goblin` has a label, not a test.
        let has_target = |&after: &Cursor<'a>| {
            let target = after.skip_while(|c| matches!(c, ' ' | '+' | '-'));
            self.at_value(target) || self.macro_at(target).is_some()
        };
        // In `d20 vs ac`, the `ac` may be a name.
        let named =
            || at.after_keyword("vs").filter(|after| self.name_at(after.spaced()).is_some());
        let versus =
            at.after_versus().filter(has_target).or_else(named).or_else(|| self.foreign_versus(at));
        (unequal.map(|after| (Comparison::Unequal, after)))
            .or(versus.map(|after| (Comparison::AtLeast, after)))
            .or(at.comparison())
    }

    /// Reads a sum, whose first factor the caller may have read already.
    pub(super) fn sum_from(&mut self, first: Option<Expr>) -> Result<Expr, Error> {
        let mut sum = self.product(first)?;
        while let Some(operator) = self.additive(&sum)? {
            let is_bracketed = self.at.spaced().after("(").is_some();
            let term = self.product(None)?;
            if self.is_maiden() && !is_bracketed {
                self.note_precedence(&sum, operator, &term);
            }
            sum = Expr::binary(operator, sum, term);
        }
        Ok(sum)
    }

    /// Reads a `+` or `-`, or decides what a mere space before another value means.
    fn additive(&mut self, left: &Expr) -> Result<Option<Operator>, Error> {
        let next = self.at.spaced();
        if let Some((operator, after)) =
            next.after_any(&[("+", Operator::Add), ("-", Operator::Subtract)])
        {
            self.at = after;
            return Ok(Some(operator));
        }
        if let Some((operator, after)) = self.operator_in_words(next) {
            self.doubt(Problem::RuleInWords, next.span_to(after));
            self.at = after;
            return Ok(Some(operator));
        }
        if !self.at_neighbour() {
            return Ok(None);
        }
        let span = left.span.start..next.next_span().end;
        let adds = if self.at_numbered_label(next) {
            self.choose(Fork::Number, &span, [true, false])?
        } else {
            let reading = self.readings.neighbours;
            reading.ok_or_else(|| Error::new(Question::Neighbours, span))? == Neighbours::Add
        };
        Ok(adds.then_some(Operator::Add))
    }

    /// The `plus` or `minus` that stands at `at` before a value, and the place after it.
    pub(super) fn operator_in_words(&self, at: Cursor<'a>) -> Option<(Operator, Cursor<'a>)> {
        at.after_any(&[("plus", Operator::Add), ("minus", Operator::Subtract)])
            .or_else(|| self.foreign_sign(at))
            .filter(|(_, after)| self.at_value(after.spaced()))
    }

    /// Whether only a space lies between here and another value.
    pub(super) fn at_neighbour(&self) -> bool {
        let next = self.at.spaced();
        next.follows_space()
            && self.at_value(next)
            && !(self.is_outermost() && self.rule_words_at(next, None).next().is_some())
    }

    /// Whether a number, dice or a function starts at `at`, perhaps inside brackets.
    pub(super) fn at_value(&self, at: Cursor<'a>) -> bool {
        let bracketed = at.next_is(|c| matches!(c, '(' | '{'));
        let at = if bracketed { at.skip_while(|c| "({ +-".contains(c)) } else { at };
        let is_plain = match at.after(".").unwrap_or(at).after_digits() {
            // `2nd` is a word, but `2d6` and `2x3` are values.
            Some(end) => {
                end.at_word_end()
                    || dice::after_letter(end).is_some()
                    || end.after("x").is_some_and(Cursor::at_digit)
            }
            None => {
                dice::after_d(at).is_some()
                    || call_at(at, &Function::PLAIN).is_some()
                    || self.name_at(at).is_some()
                    || (self.rule_function_at(at).is_some() || bracketed && self.at_rule(at))
                        && self.is_no_label(at)
            }
        };
        is_plain || self.at_foreign_dice(at)
    }

    /// Reads factors. Decimals among them are gathered into one fraction, so the product is
    /// rounded only once.
    fn product(&mut self, first: Option<Expr>) -> Result<Expr, Error> {
        let start = self.at;
        let mut run = Run::default();
        match first {
            Some(first) => run.push(first),
            None => self.factor_into(&mut run)?,
        }
        loop {
            let at = self.at.spaced();
            let times =
                at.after("x").filter(|&x| dice::at_multiplier(x) && self.macro_at(at).is_none());
            let times = times.filter(|_| run.denominator > 1 || self.multiplies(at, &run.whole));
            let operators = [
                ("*", Operator::Multiply),
                ("//", DIVIDE),
                ("/", DIVIDE),
                ("%", Operator::Remainder),
            ];
            let found = times.map(|after| (Operator::Multiply, after)).or(at.after_any(&operators));
            let span = start.span_to(self.at);
            if let Some(count) = run.whole.as_ref().and_then(Expr::literal)
                && run.factors == 1
                && self.at.after("(").is_some()
            {
                run.whole = Some(self.factor_before_bracket(count, start)?);
                continue;
            }
            let Some((operator, after)) = found else { return run.finish(None, span) };
            self.at = after;
            if operator == Operator::Multiply {
                self.factor_into(&mut run)?;
                continue;
            }
            let right = self.factor()?;
            let left = std::mem::take(&mut run);
            run.push(match operator {
                DIVIDE => left.finish(Some(right), span)?,
                _ => Expr::binary(operator, left.finish(None, span)?, right),
            });
        }
    }

    /// Reads the bracket of `4(d4+1)`, whose `count` stands at `start`.
    fn factor_before_bracket(&mut self, count: i64, start: Cursor<'a>) -> Result<Expr, Error> {
        let stray = self.stray();
        let value = self.factor()?;
        let span = start.span_to(self.at);
        self.doubt.get_or_insert(stray);
        let arguments = match value.dice_and_bonus() {
            _ if !value.has_dice() || self.choose(Fork::Factor, &span, [false, true])? => {
                return Ok(Expr::binary(Operator::Multiply, Expr::number(count, span), value));
            }
            Some((dice, bonus))
                if let Some(each) = dice.count.literal()
                    && dice.modifiers.all_keeps().is_empty() =>
            {
                let count_of = |each: i64| Expr::number(each.saturating_mul(count), span.clone());
                let all = Dice { count: count_of(each), ..dice.clone() }.at(span.clone());
                let sum = Expr::binary(Operator::Add, all.clone(), count_of(bonus));
                return Ok(if bonus == 0 { all } else { sum });
            }
            _ => vec![Expr::number(count, span.clone()), value],
        };
        Ok(Expr { kind: Kind::Call(Function::Repeat, arguments), span })
    }

    fn factor_into(&mut self, run: &mut Run) -> Result<(), Error> {
        let (negative, start) = signs(self.at);
        let point = start.after_digits().unwrap_or(start);
        // `2.5hsk` is a game's roll.
        let is_number = |_: &Cursor<'a>| self.game_at(start).is_none();
        let Some(end) = point.after(".").and_then(Cursor::after_digits).filter(is_number) else {
            run.push(self.factor()?);
            return Ok(());
        };
        let span = start.span_to(end);
        if dice::after_letter(end).is_some() {
            return Err(Error::new(Problem::Decimal, span));
        }
        let places = point.skip(1).folded_to(end);
        let places = places.trim_end_matches('0');
        let digits = format!("0{}{places}", start.folded_to(point)).parse::<i64>().ok();
        let scale = 10_i64.checked_pow(places.len() as u32);
        self.at = end;
        (digits.zip(scale))
            .and_then(|(digits, scale)| run.scale(if negative { -digits } else { digits }, scale))
            .ok_or_else(|| Error::new(Limit::Value, span))
    }

    /// Reads signs, an operand and its tag.
    fn factor(&mut self) -> Result<Expr, Error> {
        let outer = self.at;
        let (negative, start) = signs(outer);
        self.at = start;
        let mut value = self.operand()?;
        if let Some(tag) = self.tag()? {
            value = Expr { kind: Kind::Tagged(Box::new(value), tag), span: start.span_to(self.at) };
        }
        if negative {
            value = Expr { kind: Kind::Negate(Box::new(value)), span: outer.span_to(self.at) };
        }
        Ok(value)
    }

    pub(super) fn operand(&mut self) -> Result<Expr, Error> {
        let start = self.at;
        if let Some(value) = self.name_value()? {
            return Ok(value);
        }
        if let Some(value) = self.macro_value()? {
            return Ok(value);
        }
        if let Some(value) = self.game_value()? {
            return Ok(value);
        }
        // `d20 + vantagem` does not ask for two more dice, and may name another player's macro.
        let is_added = matches!(start.previous(), Some('+' | '-'));
        if let Some((keep, after)) = self.advantage_at(start)
            && !(is_added && vocabulary::after_advantage(start).is_none())
        {
            self.at = after;
            return self.advantage(keep, 20, start);
        }
        if let Some(sides) = dice::after_letter(start).or_else(|| self.foreign_die(start)) {
            // `(T2) d20` has a label.
            self.rule_forms += usize::from(start.next_is(chars::is_foreign_die));
            return self.dice(Expr::number(1, start.next_span()), start, sides);
        }
        if start.after("{").is_some() {
            let items = self.list("}")?;
            return self.group(items, start);
        }
        let (value, sides) = if let Some(number) = self.at.number()? {
            if let Some(end) = self.at.after(".").and_then(Cursor::after_digits) {
                return Err(Error::new(Problem::Decimal, start.span_to(end)));
            }
            let sides = dice::after_letter(self.at).or_else(|| self.foreign_die_after(start));
            (Expr::number(number, start.span_to(self.at)), sides)
        } else if let Some((function, bracket)) = call_at(start, &Function::PLAIN) {
            self.at = bracket;
            (self.call(function, start)?, dice::after_d(self.at.spaced()))
        } else if let Some((function, bracket)) = self.rule_function_at(start) {
            self.at = bracket;
            (self.rule_call(function, start)?, dice::after_d(self.at.spaced()))
        } else if start.after("(").is_some() {
            match <[Expr; 1]>::try_from(self.list(")")?) {
                Ok([Expr { kind, .. }]) => {
                    let value = Expr { kind, span: start.span_to(self.at) };
                    if self.at_again(&value) {
                        return self.again(value, start);
                    }
                    (value, dice::after_d(self.at.spaced()))
                }
                Err(items) => return self.bracket_group(items, start),
            }
        } else {
            return Err(self.missing_value());
        };
        match sides {
            Some(sides) => self.dice(value, start, sides),
            None if self.at.after_word("d").is_some() => {
                Err(Error::new(Problem::MissingSides, start.span_to(self.at.skip(1))))
            }
            None => Ok(value),
        }
    }

    fn missing_value(&self) -> Error {
        let (at, span) = (self.at, self.at.next_span());
        if at.after_word("d").is_some() {
            Error::new(Problem::MissingSides, span)
        } else if let Some(error) = self.unknown_name(at) {
            error
        } else if at.next_is(char::is_alphabetic) {
            Error::new(Problem::UnknownWord, span)
        } else if at.after(".").is_some_and(Cursor::at_digit) {
            Error::new(Problem::Decimal, span)
        } else {
            Error::new(Problem::MissingValue, span)
        }
    }

    fn call(&mut self, function: Function, start: Cursor<'a>) -> Result<Expr, Error> {
        let arguments = self.list(")")?;
        Ok(Expr { kind: Kind::Call(function, arguments), span: start.span_to(self.at) })
    }

    /// Reads an opening bracket, values with commas between them, and `close`.
    pub(super) fn list(&mut self, close: &str) -> Result<Vec<Expr>, Error> {
        self.enclosed(close, |parser| {
            if close == ")" && parser.at_rule(parser.at.spaced()) {
                let start = parser.at;
                let kind = Kind::Rule(parser.rule()?);
                return Ok(vec![Expr { kind, span: start.span_to(parser.at) }]);
            }
            parser.arguments()
        })
    }

    /// Reads values with commas between them.
    pub(super) fn arguments(&mut self) -> Result<Vec<Expr>, Error> {
        let mut items = vec![self.condition()?];
        while self.at.eat(",") {
            items.push(self.condition()?);
        }
        Ok(items)
    }

    /// Reads an opening bracket, what `read` does, and `close`. Lines may break anywhere inside.
    pub(super) fn enclosed<T>(
        &mut self,
        close: &str,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (outside, open) = (self.at, self.at.next_span());
        self.at = outside.skip(1).ignoring_lines();
        let inside = self.nested(open.clone(), read)?;
        if !self.at.eat(close) {
            return Err(match self.at.spaced().peek() {
                None | Some(';' | '#' | ')' | '}') => Error::new(Problem::Unclosed, open),
                Some(_) => self.stray(),
            });
        }
        self.at = self.at.looking_like(outside);
        Ok(inside)
    }
}

/// Whether the signs at `at` come to a minus, and the place after them.
pub fn signs(mut at: Cursor<'_>) -> (bool, Cursor<'_>) {
    let mut negative = false;
    while let Some((flips, after)) = at.past_lines().after_any(&[("+", false), ("-", true)]) {
        (negative, at) = (negative != flips, after);
    }
    (negative, at.past_lines())
}

/// The one of `functions` that is called at `at`, and the place of its opening bracket.
pub fn call_at<'a>(
    at: Cursor<'a>,
    functions: &[(&str, Function)],
) -> Option<(Function, Cursor<'a>)> {
    let (function, after) = at.after_any(functions)?;
    after.spaced().after("(").map(|_| (function, after.spaced()))
}

/// Factors joined by `*`: the whole ones multiplied, and the decimal ones as a fraction.
struct Run {
    whole: Option<Expr>,
    numerator: i64,
    denominator: i64,
    factors: usize,
}

impl Default for Run {
    fn default() -> Self {
        Self { whole: None, numerator: 1, denominator: 1, factors: 0 }
    }
}

impl Run {
    fn push(&mut self, factor: Expr) {
        self.factors += 1;
        self.whole = Some(match self.whole.take() {
            Some(whole) => Expr::binary(Operator::Multiply, whole, factor),
            None => factor,
        });
    }

    /// Multiplies by a decimal, given as its digits over a power of ten.
    fn scale(&mut self, digits: i64, power: i64) -> Option<()> {
        self.factors += 1;
        self.numerator = self.numerator.checked_mul(digits).filter(|&n| n != i64::MIN)?;
        self.denominator = self.denominator.checked_mul(power)?;
        for prime in [2, 5] {
            while self.numerator % prime == 0 && self.denominator % prime == 0 {
                self.numerator /= prime;
                self.denominator /= prime;
            }
        }
        Some(())
    }

    /// The product, divided once by its denominator and any `divisor` that follows it.
    fn finish(mut self, divisor: Option<Expr>, span: Span) -> Result<Expr, Error> {
        let number = |value| Expr::number(value, span.clone());
        if self.whole.is_none() && self.factors < 2 {
            return Err(Error::new(Problem::Decimal, span));
        }
        let product = match (self.whole.take(), self.numerator) {
            (Some(whole), 1) => whole,
            (Some(whole), numerator) => Expr::binary(Operator::Multiply, whole, number(numerator)),
            (None, numerator) => number(numerator),
        };
        let divisor = match (self.denominator, divisor) {
            (1, divisor) => divisor,
            (denominator, None) => Some(number(denominator)),
            (denominator, Some(divisor)) => {
                Some(Expr::binary(Operator::Multiply, number(denominator), divisor))
            }
        };
        Ok(match divisor {
            Some(divisor) => Expr::binary(DIVIDE, product, divisor),
            None => product,
        })
    }
}
