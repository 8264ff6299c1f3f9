//! Dice terms, groups and advantage.

use super::Parser;
use crate::dice::notation::chars;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Dice, Expr, Kind, Modifiers, Sides};
use crate::dice::notation::{Error, Keep, Mistake, Problem};

/// The place of the sides, if a `d` and its sides stand at `at`.
pub fn after_d(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let letter = at.after("d")?;
    let sides = letter.spaced();
    // `dfoo` after a space is a word, and so is `d fire`.
    let fate = sides.after("f").is_some_and(|end| {
        end.at_word_end() || !sides.follows_space() && super::token::is_whole_word(end)
    });
    (fate || sides.next_is(|c| c.is_ascii_digit() || matches!(c, '%' | '(' | '{'))).then_some(sides)
}

/// The place of the sides, if a die letter of any language follows the count that ends at `at`.
pub fn after_letter(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let sides = at.skip(1);
    let foreign =
        at.next_is(chars::is_foreign_die) && (sides.at_digit() || sides.after("%").is_some());
    if foreign { Some(sides) } else { after_d(at.spaced()) }
}

/// Whether the `x` that ends at `at` multiplies.
pub fn at_multiplier(at: Cursor<'_>) -> bool {
    let next = at.spaced();
    next.after(".").unwrap_or(next).at_digit() || at.after("(").is_some()
}

/// The keep that the word at `at` asks for, and the place after the word.
pub fn after_advantage(at: Cursor<'_>) -> Option<(Keep, Cursor<'_>)> {
    let (high, low) = (Keep::Highest(1), Keep::Lowest(1));
    at.after_any(&[("advantage", high), ("adv", high), ("disadvantage", low), ("dis", low)])
        .filter(|(_, after)| after.at_word_end())
}

impl<'a> Parser<'a> {
    /// Reads the sides that stand at `at`, and the modifiers after them.
    pub(super) fn dice(
        &mut self,
        count: Expr,
        start: Cursor<'a>,
        at: Cursor<'a>,
    ) -> Result<Expr, Error> {
        self.at = at;
        let hundred = at.after("%").or(at.after("00").filter(|end| !end.at_digit()));
        let sides = if let Some(end) = hundred {
            self.at = end;
            Sides::Standard(Expr::number(100, at.span_to(end)))
        } else if let Some(number) = self.at.number()? {
            Sides::Standard(Expr::number(number, at.span_to(self.at)))
        } else if self.at.eat("f") {
            Sides::Fate
        } else if self.at.eat("{") {
            self.faces()?
        } else {
            let [sides] = <[Expr; 1]>::try_from(self.list(")")?)
                .map_err(|_| Error::new(Problem::Comma, at.span_to(self.at)))?;
            Sides::Standard(sides)
        };
        let has_words = matches!(sides, Sides::Words(_));
        let kind = Kind::Dice(Box::new(Dice { count, sides, modifiers: Modifiers::default() }));
        if !has_words {
            return self.modified(kind, start);
        }
        if super::token::read(self.at)?.is_some() {
            return Err(Error::new(Mistake::WordModifier, self.at.next_span()));
        }
        Ok(Expr { kind, span: start.span_to(self.at) })
    }

    /// Reads the faces after `d{`, and the closing brace.
    fn faces(&mut self) -> Result<Sides, Error> {
        let (first, mut at, mut faces) = (self.at, self.at.ignoring_lines(), Vec::new());
        loop {
            at = at.spaced();
            // A number that is too large may be the start of some words.
            let Ok(Some(face)) = at.signed_number() else { break };
            faces.push(face);
            if at.eat("}") {
                self.at = at.looking_like(first);
                return Ok(Sides::Custom(faces));
            }
            if !at.eat(",") {
                break;
            }
        }
        let inside = first.folded_to(first.skip_while(|c| c != '}'));
        if inside.chars().all(|c| c.is_ascii_digit() || " ,.+-*/;:".contains(c)) {
            // With no words here, such a number is the fault to report.
            at.signed_number()?;
            return Err(Error::new(Problem::CustomFaces, at.next_span()));
        }
        self.word_faces().map(Sides::Words)
    }

    /// Reads the modifiers of `items` in braces.
    pub(super) fn group(&mut self, items: Vec<Expr>, start: Cursor<'a>) -> Result<Expr, Error> {
        self.modified(Kind::Group(items, Box::default()), start)
    }

    /// As [`Self::group`] for round brackets, where `(1,5)` alone may be a decimal comma.
    pub(super) fn bracket_group(
        &mut self,
        items: Vec<Expr>,
        start: Cursor<'a>,
    ) -> Result<Expr, Error> {
        let mut group = self.group(items, start)?;
        if group.kind.modifiers_mut().is_some_and(|all| all.to_string().is_empty()) {
            return Err(Error::new(Problem::BareList, group.span));
        }
        Ok(group)
    }

    /// The two d20 that the text from `start` to here stands for, and any modifiers after it.
    pub(super) fn advantage(&mut self, keep: Keep, start: Cursor<'a>) -> Result<Expr, Error> {
        let number = |value| Expr::number(value, start.span_to(self.at));
        let modifiers = Modifiers { keeps: vec![keep], ..Modifiers::default() };
        let dice = Dice { count: number(2), sides: Sides::Standard(number(20)), modifiers };
        self.modified(Kind::Dice(Box::new(dice)), start)
    }

    /// Reads a trailing `adv` or `dis`, which changes the first `1d20` of `values`.
    pub(super) fn trailing_advantage<'e>(
        &mut self,
        values: impl IntoIterator<Item = &'e mut Expr>,
    ) -> Result<(), Error> {
        let start = self.at.spaced();
        let Some((keep, end)) = after_advantage(start) else { return Ok(()) };
        let dice = values
            .into_iter()
            .find_map(first_d20)
            .ok_or_else(|| Error::new(Problem::NoD20, start.span_to(end)))?;
        dice.count.kind = Kind::Number(2);
        let modifiers = &mut dice.modifiers;
        match modifiers.explode {
            Some(_) => modifiers.early_keeps.push(keep),
            None => modifiers.keeps.push(keep),
        }
        self.at = end;
        Ok(())
    }
}

fn first_d20(expr: &mut Expr) -> Option<&mut Dice> {
    match &mut expr.kind {
        Kind::Number(_)
        | Kind::Name(_)
        | Kind::Rule(_)
        | Kind::Game(_)
        | Kind::Matching(..)
        | Kind::Each(..)
        | Kind::Again(..) => None,
        Kind::Dice(dice) => {
            let twenty =
                matches!(&dice.sides, Sides::Standard(sides) if sides.literal() == Some(20));
            let keeps = dice.modifiers.keeps.len() + dice.modifiers.early_keeps.len();
            (twenty && dice.count.literal() == Some(1) && keeps == 0).then_some(dice)
        }
        Kind::Negate(inner) | Kind::Tagged(inner, _) | Kind::Not(inner) => first_d20(inner),
        Kind::Binary(_, left, right) | Kind::Logic(_, left, right) => {
            first_d20(left).or_else(|| first_d20(right))
        }
        Kind::Call(_, items) | Kind::Group(items, _) => items.iter_mut().find_map(first_d20),
    }
}
