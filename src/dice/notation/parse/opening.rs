//! What stands before the dice: flags, a label and rule words. And a label with no dice at all.

use super::wording::{Label, after_word};
use super::{Parser, token};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::Neighbours;
use crate::dice::notation::tree::{Body, Dice, Expr, Kind, Part};
use crate::dice::notation::words::{is_plain_label, nearest};
use crate::dice::notation::{Error, Fork, Function, Note, Operator, Problem, Question, vocabulary};

/// Words that only announce a roll.
const ANNOUNCEMENT: &str = "please? roll|rolls|rolling|r|dice? me? a|an|one?";

/// The words before a roll.
pub enum Opening<'a> {
    /// `(Attack)`, which is a label whatever it says.
    Bracketed(String),
    /// `Mira:`, which may hold numbers.
    Heading(Cursor<'a>),
    /// `stealth`.
    Loose(Cursor<'a>),
}

impl<'a> Parser<'a> {
    /// Reads the words that say how a roll is shown.
    pub(super) fn flags(&mut self) {
        while let start = self.at.spaced()
            && let Some((word, end)) = start.word()
            && end.after(" ").is_some()
            && !self.at_part_end(end)
            && self.macro_at(start).is_none()
        {
            let word = String::from_iter(word);
            if !(self.is_maiden() && self.maiden_flag(&word)) {
                let is_before_roll = self.at_signed_roll(end) || self.at_rule_form(end.spaced());
                if !is_before_roll || !vocabulary::SORTED.split('|').any(|known| known == word) {
                    return;
                }
                self.style.is_sorted = true;
            }
            self.at = end;
        }
    }

    /// Steps over the words before a roll, if there are any.
    pub(super) fn opening(&mut self) -> Result<Option<Opening<'a>>, Error> {
        let start = self.at.spaced();
        let inside = start.after("(").and_then(|inside| self.advantage_at(inside));
        let before_dice = inside.and_then(|(_, end)| end.after(") ")).map(Cursor::spaced);
        if !before_dice.is_some_and(|next| self.at_dice(next)) || self.is_first_edition() {
            if let Some(label) = self.bracketed_label()? {
                return Ok(Some(Opening::Bracketed(label)));
            }
            let is_notation = start.next_is(|c| c.is_ascii_punctuation() && !"\"'".contains(c))
                || start.at_digit() && !is_plain_label(&start.folded_to(after_word(start)), false)
                || self.at_value(start)
                || self.at_rule_form(start);
            if is_notation || self.is_first_edition() {
                return Ok(None);
            }
        }
        let (opening, roll) = match (self.heading_end(start), self.roll_after_words(start)) {
            (Some(colon), _) => (Opening::Heading(start.until(colon)), colon.skip(1)),
            (None, Some(roll)) => (Opening::Loose(start.until(roll)), roll),
            (None, None) => return Ok(None),
        };
        self.at = roll;
        Ok(Some(opening))
    }

    /// The place of a colon between words at `start` and a roll.
    fn heading_end(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let colon = start.skip_while(|c| !":;,#{=+*".contains(c));
        let roll = colon.after(":")?.spaced();
        // In `pbta: attack`, the label comes last.
        let is_label = is_plain_label(&start.folded_to(colon), false)
            && !(self.at_named_roll(start) && self.is_bare_game(roll));
        (is_label && (self.at_signed_roll(roll) || self.at_rule_form(roll))).then_some(colon)
    }

    /// The place of a roll that only plain words lie before.
    pub(super) fn roll_after_words(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        // The `attack` of `attack d20+5` is a label.
        if self.game_at(start).is_some() && !self.is_bare_game(start) {
            return None;
        }
        let (mut at, mut last) = (start, String::new());
        while !self.at_part_end(at) && !start.skip(200).is_before(at) {
            if let Some(end) = self.after_denial(at) {
                // The `Vorteil +5` of `ohne Vorteil +5` is no roll.
                (at, last) = (end.spaced(), String::new());
                continue;
            }
            let end = after_word(at);
            let is_signed = end.spaced().next_is(|c| c == '+' || c == '-');
            let word = at.folded_to(end);
            if start.is_before(at) && at.follows_space() {
                let is_count = word.parse::<u64>().is_ok() && !is_signed;
                let is_call = at.after("(").is_some()
                    && nearest(&last, Function::all().map(|(name, _)| name)).is_some();
                if is_count && ["best", "top", "worst", "highest", "lowest"].contains(&&*last) {
                    (at, last) = (end.spaced(), word);
                    continue;
                } else if is_count || is_call || self.joins_rolls(start, at) {
                    // In `goblin 2 d20`, the 2 may be a count.
                    return None;
                } else if self.is_roll_among_words(at)
                    || self.at_value(at)
                    || self.at_rule_form(at) && at.after_keyword("not").is_none()
                    || super::dice::after_lone_letter(at).is_some()
                {
                    return Some(at);
                }
            }
            if at.next_is(|c| c == '+' || c == '-')
                && !self.at_dice(at.skip(1).spaced())
                && at.skip(1).spaced().at_digit()
            {
                // `attack+2` adds to a macro, and `adv+2` to two d20.
                let is_value = self.at_roll(start) && !after_word(start).spaced().is_before(at);
                return (!is_value).then_some(at);
            }
            let is_name =
                self.macro_at(start).is_some() && end.spaced().next_is(|c| !c.is_alphanumeric());
            let is_lone_letter = word.chars().count() == 1
                && !start.is_before(at)
                && word.starts_with(|c: char| c.is_ascii_alphabetic() && !"airp".contains(c));
            let is_word = is_plain_label(&word, false)
                || word == "w/"
                || word == "-" && !self.at_signed_roll(end);
            if !is_word || is_name || is_lone_letter || token::is_whole_word(at) && word.len() > 1 {
                return None;
            }
            (at, last) = (end.spaced(), word);
        }
        None
    }

    /// Whether the word at `at` ties what began at `start` to a roll, as in `adv vs d20`,
    /// `sword and d6` or `dex plus d20`. Then that is no label.
    fn joins_rolls(&self, start: Cursor<'a>, at: Cursor<'a>) -> bool {
        let link = vocabulary::matches("and|or|then|times|against|versus", at).map(|it| it.end);
        let link = link.or_else(|| self.foreign_versus(at));
        let is_before_roll = |end: Cursor<'a>| self.at_signed_roll(end);
        self.operator_in_words(at).is_some()
            || at.after_versus().or(link).is_some_and(is_before_roll) && self.at_roll(start)
    }

    /// Heeds the rule words of `opening` for the `parts` after it, and gives the other words.
    pub(super) fn opening_label(
        &mut self,
        opening: Option<Opening<'a>>,
        parts: &mut [Part],
    ) -> Result<Option<String>, Error> {
        let (mut at, is_loose) = match opening {
            None => return Ok(None),
            Some(Opening::Bracketed(label)) => return Ok(Some(label)),
            Some(Opening::Heading(words)) => (words, false),
            Some(Opening::Loose(words)) => (words, true),
        };
        if is_loose {
            self.check_loose_opening(at, parts)?;
        }
        let mut label = Label::default();
        while let start = at.spaced()
            && !start.at_end()
        {
            let reaches_roll = |pattern| {
                vocabulary::matches(pattern, start).filter(|found| found.end.spaced().at_end())
            };
            if label.is_empty() && reaches_roll(ANNOUNCEMENT).is_some() {
                break;
            }
            let count = reaches_roll("roll? N").map(|found| found.numbers[0]).or_else(|| {
                let (count, end) = self.foreign_number(start)?;
                end.spaced().at_end().then_some(count)
            });
            if let Some(count) = count.filter(|&count| is_loose && count > 1) {
                label.cut();
                self.count_in_words(count, start, parts)?;
                break;
            }
            at = match self.heed(start, parts, &mut label, is_loose)? {
                Some(end) => end,
                None => {
                    label.push(start, after_word(start))?;
                    after_word(start)
                }
            };
        }
        if at.previous() == Some(',') {
            label.cut();
        }
        self.checked(&label, parts)
    }

    /// Refuses `blades 3` and `dex + d20`, whose `words` were meant to stand for something.
    fn check_loose_opening(&mut self, words: Cursor<'a>, parts: &mut [Part]) -> Result<(), Error> {
        let is_signed = self.is_signed;
        // Inside a macro, `gone+1` names another that has since been deleted.
        let is_check = self.is_maiden()
            && vocabulary::matches("skill|save", words)
                .is_some_and(|found| found.end.spaced().at_end());
        if is_signed == self.has_dice || is_signed && !is_check && !self.expanding.is_empty() {
            return Err(Error::new(Problem::UnknownWord, words.next_span()));
        }
        if let ([Part { body: Body::Value(value), .. }], true) = (parts, is_signed && is_check) {
            *value = added_to(Dice::plain(1, 20, &value.span), value);
        }
        Ok(())
    }

    /// Reads `two d6` as dice that are added, or as rolls.
    fn count_in_words(
        &mut self,
        count: i64,
        at: Cursor<'a>,
        parts: &mut [Part],
    ) -> Result<(), Error> {
        let span = at.span_to(self.at);
        self.doubt(Problem::RuleInWords, span.clone());
        let [part] = parts else { return Err(Error::new(Problem::RuleInWords, span)) };
        let dice = part.value_mut().and_then(Expr::only_dice).map(|term| &mut term.kind);
        if let Some(Kind::Dice(dice)) = dice
            && dice.count.literal() == Some(1)
            && self.readings.neighbours.ok_or(Error::new(Question::Neighbours, span))?
                == Neighbours::Add
        {
            dice.count.kind = Kind::Number(count);
        } else {
            part.repeats = part.repeats.saturating_mul(count as usize);
        }
        Ok(())
    }

    /// Asks which dice are meant by a number with a label, and notes one without.
    pub(super) fn supply_dice(&mut self, part: &mut Part, has_label: bool) -> Result<(), Error> {
        let is_typed = self.expanding.is_empty();
        let Body::Value(value) = &mut part.body else { return Ok(()) };
        if !is_typed || self.has_dice || value.has_dice() {
            return Ok(());
        }
        let span = &part.span;
        let is_signed = self.is_signed || matches!(value.kind, Kind::Negate(_));
        let check = |count, sides| added_to(Dice::plain(count, sides, span), value);
        let dice = |count, sides| Dice::plain(count, sides, span).at(span.clone());
        let answers = match value.literal() {
            Some(number) if !has_label && part.test.is_none() => {
                self.note(Note::NoDice(number));
                return Ok(());
            }
            _ if !has_label => return Ok(()),
            _ if is_signed => [check(1, 20), check(2, 6)],
            Some(sides @ (20 | 100)) => [dice(1, sides), dice(sides, 6)],
            Some(count @ 1..=30) => [check(1, 20), dice(count, 6)],
            Some(_) => [check(1, 20), check(1, 100)],
            // `17-5 hp` is a sum that someone wants done.
            None => return Ok(()),
        };
        *value = self.choose(Fork::Dice, span, answers)?;
        Ok(())
    }
}

/// `dice` before the terms of `bonus`.
pub fn added_to(dice: Dice, bonus: &Expr) -> Expr {
    match &bonus.kind {
        Kind::Binary(sign @ (Operator::Add | Operator::Subtract), left, right) => {
            Expr::binary(*sign, added_to(dice, left), (**right).clone())
        }
        _ => Expr::binary(Operator::Add, dice.at(bonus.span.clone()), bonus.clone()),
    }
}
