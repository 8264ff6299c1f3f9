//! Dice terms, groups and advantage.

use super::Parser;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Dice, Expr, Kind, Modifiers, Sides};
use crate::dice::notation::words::resembles_notation;
use crate::dice::notation::{Error, Keep, Mistake, Note, Problem, chars, vocabulary};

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

/// The place of the sides, if a foreign die letter that needs no count stands at `at`: `W20`.
/// `K3` and `T8` may be modifiers.
pub fn after_lone_letter(at: Cursor<'_>) -> Option<Cursor<'_>> {
    after_letter(at).filter(|_| at.next_is(|c| chars::is_foreign_die(c) && !"kt".contains(c)))
}

/// Whether the `x` that ends at `at` multiplies.
pub fn at_multiplier(at: Cursor<'_>) -> bool {
    let next = at.spaced();
    next.after(".").unwrap_or(next).at_digit() || at.after("(").is_some()
}

impl<'a> Parser<'a> {
    /// The keep that the word at `at` asks for, and the place after the word.
    pub(super) fn advantage_at(&self, at: Cursor<'a>) -> Option<(Keep, Cursor<'a>)> {
        let Some((keep, end)) =
            vocabulary::after_advantage(at).filter(|(_, end)| end.at_word_end())
        else {
            return self.foreign_advantage(at);
        };
        let is_label = self.is_first_edition() && !resembles_notation(&at.folded_to(end));
        (!is_label).then_some((keep, end))
    }

    /// Whether dice, with or without their count, start at `at`.
    pub(super) fn at_dice(&self, at: Cursor<'a>) -> bool {
        let is_plain = match at.after_digits() {
            Some(end) => end.after(" ").is_none() && after_letter(end).is_some(),
            None => after_d(at).is_some_and(|sides| !sides.follows_space()),
        };
        is_plain || self.at_foreign_dice(at)
    }

    /// Whether dice such as `2dé6` start at `at`. With a space in them, they may be a label.
    pub(super) fn at_foreign_dice(&self, at: Cursor<'a>) -> bool {
        self.foreign_die(at.after_digits().unwrap_or(at))
            .is_some_and(|sides| !sides.follows_space())
    }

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
        let dice = Dice { count, sides, modifiers: Modifiers::default() };
        self.has_dice = true;
        self.note_other_dice(&dice, at.previous());
        let kind = Kind::Dice(Box::new(dice));
        if !has_words {
            self.check_touching(start)?;
            let term = self.modified(kind, start)?;
            return self.check_touching(start).map(|()| term);
        }
        if super::token::read(self.at)?.is_some() {
            return Err(Error::new(Mistake::WordModifier, self.at.next_span()));
        }
        Ok(Expr { kind, span: start.span_to(self.at) })
    }

    /// Notes a spelling of plain `dice` with this `letter` that some games use for other dice.
    fn note_other_dice(&mut self, dice: &Dice, letter: Option<char>) {
        let other = match (dice.count.literal(), letter, dice.size()) {
            (Some(count), Some('k'), Some(kept)) if kept <= count && count <= 20 => {
                format!("{count}d10!!kh{kept}")
            }
            (Some(1), _, Some(66)) => "1d6*10+1d6".into(),
            (Some(1), _, Some(666)) => "1d6*100+1d6*10+1d6".into(),
            _ => return,
        };
        self.note(Note::OtherDice { dice: dice.to_string(), other });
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

    /// The two dice that the text from `start` to here stands for, and any modifiers after it.
    pub(super) fn advantage(
        &mut self,
        keep: Keep,
        sides: i64,
        start: Cursor<'a>,
    ) -> Result<Expr, Error> {
        let mut dice = Dice::plain(2, sides, &start.span_to(self.at));
        dice.modifiers.keeps.push(keep);
        self.has_dice = true;
        self.modified(Kind::Dice(Box::new(dice)), start)
    }

    /// Reads an `adv` or a `dis` that follows `value` inside a rule.
    pub(super) fn trailing_advantage(&mut self, value: &mut Expr) -> Result<(), Error> {
        let start = self.at.spaced();
        let Some((keep, end)) = self.advantage_at(start).filter(|_| self.is_in_rule) else {
            return Ok(());
        };
        self.at = end;
        value.give_advantage(keep).ok_or_else(|| Error::new(Problem::NoD20, start.span_to(end)))
    }
}
