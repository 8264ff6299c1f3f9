//! What follows a roll, in any order: its test, rule words, more terms and the words of its label.

use super::habits::Extras;
use super::wording::{Label, after_word};
use super::{Parser, join_labels, token};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::Neighbours;
use crate::dice::notation::tree::{Body, Expr, Kind, Part};
use crate::dice::notation::words::resembles_notation;
use crate::dice::notation::{
    Comparison, Dialect, Error, Fork, Note, Operator, Problem, Span, folded,
};

/// How a part ends.
pub enum Ending {
    /// At a `;`, a marked label or the end of the input.
    Plain,
    /// After the comma at this place, with another roll to come.
    Comma(Span),
    /// Before another roll, with only a space between them.
    Neighbour,
}

impl<'a> Parser<'a> {
    /// Reads the rest of `parts`, which began at `start`, and gives their label.
    pub(super) fn ending(
        &mut self,
        parts: &mut [Part],
        start: Cursor<'a>,
        is_opened: bool,
    ) -> Result<(Option<String>, Ending), Error> {
        let (mut label, mut is_tagging, first) = (Label::default(), false, self.at);
        let ending = loop {
            let at = self.at.spaced();
            if self.at_part_end(at) {
                break Ending::Plain;
            }
            if let [Part { body: Body::Game(call), .. }] = parts
                && self.late_pieces(call)?
            {
                label.cut();
                continue;
            }
            if self.late_test(parts, start, &mut label)? {
                continue;
            }
            let end = self.part_end(at);
            if self.is_first_edition() && !resembles_notation(&at.folded_to(end)) {
                label.is_cut = false;
                self.label_words(&mut label, end)?;
            } else if label.is_cut && self.at_part_end(at.skip_while(|c| ".!?".contains(c))) {
                self.at = end;
            } else if self.at_separating_comma(at, &label) {
                self.at = at.skip(1);
                break Ending::Comma(at.next_span());
            } else if let Some(end) = self.heed(at, parts, &mut label, false)? {
                self.at = end;
            } else if self.at_rolls_apart(&label) {
                label.cut();
                if is_opened {
                    // In `Mira d20 Thorin d20`, each name belongs to the dice after it.
                    self.at = label.take_last().unwrap_or(self.at);
                }
                break Ending::Neighbour;
            } else if !(self.late_terms(parts, &mut label, &mut is_tagging)?
                || label.is_empty() && self.late_modifiers(parts)?)
            {
                self.label_words(&mut label, after_word(at))
                    .map_err(|error| self.for_game(error, parts, at))?;
            }
        };
        if let [Part { body: Body::Game(call), .. }] = parts {
            self.check_complete(call, start.span_to(self.at))?;
        }
        let mut text =
            self.checked(&label, parts).map_err(|error| self.for_game(error, parts, first))?;
        if let Some(words) = &text {
            self.check_whole_label(&folded(words), parts, start, label.span())?;
        }
        if let ([Part { body: Body::Value(value), .. }], true) = (parts, is_tagging) {
            tag_last_term(value, text.take());
        }
        Ok((join_labels(text.as_deref(), self.maiden_comment()?.as_deref()), ending))
    }

    /// Reads a test, and any `and` or `or` after the roll. Says whether there was either.
    fn late_test(
        &mut self,
        parts: &mut [Part],
        start: Cursor<'a>,
        label: &mut Label<'a>,
    ) -> Result<bool, Error> {
        let [part @ Part { body: Body::Value(_) | Body::Game(_), .. }] = parts else {
            return Ok(false);
        };
        let before = self.at;
        // After other words, `dc 3` is a game's own difficulty, and is read as its rule words.
        let next = before.spaced();
        let is_for_game = matches!(&part.body, Body::Game(call) if call.spelling.takes_difficulty())
            && next.after_versus().or_else(|| self.foreign_versus(next)).is_some();
        if part.test.is_none() && (label.is_empty() || !is_for_game) {
            part.test = self.test()?;
        }
        if let (Dialect::Roll20, Some((sign @ (Comparison::Above | Comparison::Below), target))) =
            (self.readings.tool, &part.test)
            && before.is_before(self.at)
            && before.comparison().is_some()
        {
            let sign =
                if *sign == Comparison::Above { Comparison::AtLeast } else { Comparison::AtMost };
            let other = Part { test: Some((sign, target.clone())), ..part.clone() }.to_string();
            self.note(Note::StrictTest { other });
        }
        self.finish_logic(part, start, !label.is_empty())?;
        let has_read = before.is_before(self.at);
        if has_read {
            label.cut();
        }
        Ok(has_read)
    }

    /// Adds the text from here to `end` to `label`, if a label can go on there.
    fn label_words(&mut self, label: &mut Label<'a>, end: Cursor<'a>) -> Result<(), Error> {
        let at = self.at.spaced();
        if label.is_unopened() {
            let after_mark = at
                .after(", ")
                .or(at.after(":").filter(|_| !at.follows_space()))
                .map(Cursor::spaced);
            if after_mark.is_some_and(|word| !word.at_digit()) {
                label.open();
                self.at = at.skip(1);
                return Ok(());
            }
            if !at.follows_space() || at.next_is(|c| ",)]}<>=≥≤≠".contains(c)) {
                return Err(self.stray());
            }
        }
        self.at = end;
        label.push(at, end)
    }

    /// Whether a comma stands at `at` with another roll after it.
    fn at_separating_comma(&self, at: Cursor<'a>, label: &Label<'a>) -> bool {
        let Some(after) = at.after(",") else { return false };
        // `1,000` and `1,5` are numbers.
        if after.at_digit() && at.previous().is_some_and(char::is_numeric) {
            return false;
        }
        let end = self.part_end(after.until(after.skip_while(|c| c != ',')));
        let mut word = after.spaced();
        if self.at_roll(word)
            && !word.at_digit()
            && self.advantage_at(word).is_none()
            && !self.is_bare_game(word)
        {
            return label.is_empty() || resembles_notation(&word.folded_to(end));
        }
        while word.is_before(end) {
            let repeated = word.after_digits().and_then(|end| end.after("x")).unwrap_or(word);
            if self.at_dice(repeated) || self.is_roll_among_words(word) {
                return true;
            }
            word = after_word(word).spaced();
        }
        false
    }

    /// Whether another roll starts here, and the user has said that it is one of its own.
    fn at_rolls_apart(&self, label: &Label<'a>) -> bool {
        let at = self.at.spaced();
        self.readings.neighbours == Some(Neighbours::Apart)
            && self.at_neighbour()
            && if label.is_empty() { !self.at_numbered_label(at) } else { self.at_dice(at) }
    }

    /// Whether a number stands at `at` with plain words after it, as in `2 attacks`.
    pub(super) fn at_numbered_label(&self, at: Cursor<'a>) -> bool {
        let word = at.after_digits().and_then(|end| end.after(" ")).map(Cursor::spaced);
        self.is_outermost()
            && word.is_some_and(|word| {
                word.next_is(char::is_alphabetic)
                    && !self.at_value(word)
                    && self.comparison_at(word).is_none()
            })
    }

    /// Reads arithmetic that goes on after some words, and says whether there was any. Words after
    /// each term, as in `2d6 fire + 1d4 cold`, are suggested as tags.
    fn late_terms(
        &mut self,
        parts: &mut [Part],
        label: &mut Label<'a>,
        is_tagging: &mut bool,
    ) -> Result<bool, Error> {
        let at = self.at.spaced();
        let [Part { body: Body::Value(value), test, .. }] = parts else { return Ok(false) };
        let operand = at.skip(1).spaced();
        let goes_on = at.next_is(|c| "+-*/".contains(c))
            && (self.at_value(operand)
                || at.after("+").is_some() && self.macro_at(operand).is_some())
            || self.operator_in_words(at).is_some()
            || self.at_dice(at) && at.follows_space();
        if !goes_on || label.is_certain || at.previous() == Some('(') {
            return Ok(false);
        }
        // The `+1` of `d20+5 longsword +1` may be the sword's name.
        let is_last_number = operand.after_digits().is_some_and(|end| self.at_part_end(end));
        let has_bonus = matches!(&value.kind, Kind::Binary(_, _, last) if last.literal().is_some());
        if is_last_number && has_bonus && !label.is_empty() && at.after("+").is_some() {
            label.is_certain =
                self.choose(Fork::Number, &at.span_to(self.part_end(at)), [false, true])?;
            if label.is_certain {
                return Ok(false);
            }
        }
        if let Some(span) = label.span().or(test.as_ref().map(|_| at.next_span())) {
            self.doubt(Problem::LabelOrNotation, span.start..operand.next_span().end);
        }
        label.cut();
        let (untagged, rest) = (value.clone(), self.at);
        *value = self.sum_from(Some(untagged.clone()))?;
        let next = self.at.spaced();
        *is_tagging |= !label.is_empty()
            && at.next_is(|c| c != '*' && c != '/')
            && next.next_is(char::is_alphabetic)
            && self.comparison_at(next).is_none()
            && self.rule_words_at(next, None).next().is_none();
        if *is_tagging {
            *value = untagged;
            tag_last_term(value, std::mem::take(label).text()?);
            self.at = rest;
            *value = self.sum_from(Some(value.clone()))?;
        }
        Ok(rest.is_before(self.at))
    }

    /// Reads the `kh1` of `2d20+5 kh1`, and says whether there was such a modifier.
    fn late_modifiers(&mut self, parts: &mut [Part]) -> Result<bool, Error> {
        let at = self.at.spaced();
        let [Part { body: Body::Value(value), test: None, .. }] = parts else { return Ok(false) };
        let is_modifier =
            token::is_whole_word(at) && resembles_notation(&at.folded_to(after_word(at)));
        let Some((dice, bonus)) = value.dice_and_bonus().filter(|_| is_modifier) else {
            return Ok(false);
        };
        let was_counted = dice.modifiers.success.is_some();
        let extras = Extras { bonus: if was_counted { 0 } else { bonus }, ..Extras::default() };
        let mut term = self.modified_with(extras, Kind::Dice(Box::new(dice.clone())), at)?;
        let span = at.span_to(self.at);
        let is_on_each =
            !was_counted && term.kind.modifiers_mut().is_some_and(|all| all.success.is_some());
        match (self.is_maiden(), is_on_each && bonus != 0) {
            _ if !at.is_before(self.at) => return Ok(false),
            (true, _) => {}
            (false, false) => self.doubt(Problem::MisplacedModifier, span.clone()),
            (false, true) => return Err(Error::new(Problem::MisplacedModifier, span)),
        }
        *value = match is_on_each || bonus == 0 {
            true => term,
            false => Expr::binary(Operator::Add, term, Expr::number(bonus, span)),
        };
        Ok(true)
    }

    /// Looks at the folded `words` of a label as a whole, beside the `parts` that began at `start`.
    fn check_whole_label(
        &mut self,
        words: &str,
        parts: &[Part],
        start: Cursor<'a>,
        span: Option<Span>,
    ) -> Result<(), Error> {
        if let Some(game) = self.game_of(parts).map(|index| &(self.context.games)()[index]) {
            // After a game's roll, `edge 2` or a lone `b` was meant for the game.
            let first = words.split(' ').next().unwrap_or_default();
            if words
                .split(' ')
                .any(|word| word.contains(char::is_numeric) && !word.contains(char::is_alphabetic))
                || self.is_option_letter(game, first)
            {
                return Err(Error::new(Problem::GameExtra(game.example), span));
            }
        }
        // In `d20 smite(3)`, the call was meant to be rolled.
        let is_call = |before: &str| {
            let name = before.rsplit(' ').next();
            self.context
                .macros
                .iter()
                .any(|it| !it.parameters.is_empty() && Some(&*it.name) == name)
        };
        if words.split('(').rev().skip(1).any(is_call) {
            return Err(Error::new(Problem::LabelOrNotation, span));
        }
        if let Some((saved, _)) = self.macro_at(start.spaced())
            && self.context.macros.iter().any(|other| other.name == words)
        {
            let other = format!("{}+{words}", saved.name);
            self.note(Note::OnlyLabel { words: words.into(), other });
        }
        Ok(())
    }

    /// `error` about what stands at `at`, or after a game's roll the one that shows its spelling.
    fn for_game(&self, error: Error, parts: &[Part], at: Cursor<'a>) -> Error {
        match self.game_of(parts) {
            Some(index) if error.code() == "invalid_input" && at.spaced().after(",").is_none() => {
                let example = (self.context.games)()[index].example;
                Error::new(Problem::GameExtra(example), at.span_to(self.part_end(at)))
            }
            _ => error,
        }
    }

    /// The position in the list of the game that the last of `parts` rolls.
    pub(super) fn game_of(&self, parts: &[Part]) -> Option<usize> {
        if let Body::Game(call) = &parts.last()?.body { Some(call.index) } else { None }
    }
}

fn tag_last_term(sum: &mut Expr, tag: Option<String>) {
    match (&mut sum.kind, tag) {
        (Kind::Binary(Operator::Add | Operator::Subtract, _, last), tag) => {
            tag_last_term(last, tag)
        }
        (Kind::Tagged(..), _) | (_, None) => {}
        (_, Some(tag)) => sum.kind = Kind::Tagged(Box::new(sum.clone()), folded(&tag)),
    }
}
