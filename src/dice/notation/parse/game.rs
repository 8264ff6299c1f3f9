//! Game systems' rolls, matched against the patterns of [`Spelling`].

use super::Parser;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Expr, GameCall, Kind, Spelling};
use crate::dice::notation::vocabulary::Meaning;
use crate::dice::notation::{Comparison, Error, Mistake, Problem, Span};

impl<'a> Parser<'a> {
    /// The position in the list of the game whose name stands at `at`.
    pub(super) fn game_at(&self, at: Cursor<'a>) -> Option<usize> {
        let counted = at.after_digits().map(Cursor::spaced);
        let name_start = counted.unwrap_or(at);
        // Most inputs are plain dice, and every name has at least two letters.
        if !name_start.next_is(char::is_alphabetic)
            || !name_start.skip(1).next_is(char::is_alphabetic)
        {
            return None;
        }
        if self.name_at(at).is_some() {
            return None;
        }
        (self.context.games)().iter().position(|game| {
            let pattern = game.pattern.trim_start_matches(char::is_uppercase);
            let (name, rest) = split_word(pattern);
            let flag = |end: Cursor<'_>| {
                rest.split('[').skip(1).any(|option| end.after_word(split_word(option).0).is_some())
            };
            (pattern.len() < game.pattern.len()) == counted.is_some()
                && name_start
                    .after(name)
                    .is_some_and(|end| !end.next_is(char::is_alphabetic) || flag(end))
        })
    }

    /// Reads a game's roll, if one starts here.
    pub(super) fn game(&mut self) -> Result<Option<GameCall>, Error> {
        let start = self.at.spaced();
        let Some(index) = self.game_at(start).filter(|_| self.macro_at(start).is_none()) else {
            return Ok(None);
        };
        let spelling = &(self.context.games)()[index];
        self.has_dice = true;
        let is_open_ended = spelling.pattern.contains("+M") || spelling.takes_difficulty();
        let mut call = GameCall {
            index,
            slots: Vec::new(),
            modifier: None,
            around: Default::default(),
            is_open_ended,
        };
        if self.follow(spelling.pattern, &mut call)? {
            call.around = spelled(spelling.pattern, &call);
            return Ok(Some(call));
        }
        let end = self.at.spaced().skip_while(|c| c != ' ' && c != ';');
        Err(Error::new(Problem::GameUsage(spelling.example), start.span_to(end)))
    }

    /// Reads a game's roll that stands for its total, if one starts here.
    pub(super) fn game_value(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.at;
        if self.game_at(start).is_none() {
            return Ok(None);
        }
        self.rule_forms += 1;
        let Some(call) = self.nested(start.next_span(), Self::game)? else { return Ok(None) };
        // In `2*pbta+1`, the 1 could belong to the game or to the product.
        if call.modifier.is_some() && start.previous().is_some_and(|sign| "*/%-x".contains(sign)) {
            return Err(Error::new(Problem::GameInArithmetic, start.span_to(self.at)));
        }
        self.total_of(call, start.span_to(self.at)).map(Some)
    }

    /// Refuses a `call` that lacks a number that its spelling needs.
    pub(super) fn check_complete(&self, call: &GameCall, span: Span) -> Result<(), Error> {
        let Spelling { pattern, example, .. } = (self.context.games)()[call.index];
        let needed = pattern.split(['[', ']']).step_by(2).flat_map(str::chars);
        let mut letters = needed.filter(|&letter| letter.is_uppercase() && letter != 'M');
        match letters.all(|letter| call.slots.iter().any(|slot| slot.0 == letter)) {
            true => Ok(()),
            false => Err(Error::new(Problem::GameUsage(example), span)),
        }
    }

    /// The total of `call`, provided that no name would hide its canonical spelling.
    pub(super) fn total_of(&self, call: GameCall, span: Span) -> Result<Expr, Error> {
        self.check_complete(&call, span.clone())?;
        let word = call.around[0].split(' ').next().unwrap_or_default();
        if self.names.iter().any(|name| name.key == word) {
            return Err(Error::new(Mistake::HiddenGame(word.to_owned()), span));
        }
        Ok(Expr { kind: Kind::Game(Box::new(call)), span })
    }

    /// Reads what `pattern` asks for into `call`.
    fn follow(&mut self, mut pattern: &str, call: &mut GameCall) -> Result<bool, Error> {
        let is_needed = pattern == (self.context.games)()[call.index].pattern;
        while let Some(first) = pattern.chars().next() {
            let mut at = self.at.spaced();
            if let Some(rest) = pattern.strip_prefix("+M") {
                // `pbta 2` has a modifier, but the `d6` of `sw8d6` may mean something else.
                let unsigned = (at.follows_space() || at.at_digit()) && self.at_value(at);
                if unsigned || at.next_is(|c| c == '+' || c == '-') {
                    call.modifier = Some(self.sum_from(None)?);
                }
                pattern = rest;
            } else if let Some((option, rest)) =
                pattern.strip_prefix('[').and_then(|p| p.split_once(']'))
            {
                let (before, mut attempt) = (self.at, call.clone());
                let is_flag = option.chars().all(char::is_lowercase);
                let is_in_words = at.follows_space()
                    && at.at_digit()
                    && !self.is_first_edition()
                    && (self.rule_words_at(at, Some(call.index)))
                        .any(|words| matches!(words.entry.meaning, Meaning::GameNumber(_)));
                if !is_in_words
                    && self.follow(option, &mut attempt)?
                    && (!is_flag || self.at.at_word_end())
                {
                    attempt.slots.extend(
                        option.chars().filter(|_| is_flag).map(|c| (c, 1, at.span_to(self.at))),
                    );
                    *call = attempt;
                } else {
                    self.at = before;
                }
                pattern = rest;
            } else if let Some(rest) = pattern.strip_prefix(" dc ") {
                let at_least = at.comparison().filter(|&(sign, _)| sign == Comparison::AtLeast);
                let Some(after) = at.after_versus().or(at_least.map(|(_, after)| after)) else {
                    // A difficulty that the spelling needs may yet come after a label.
                    return Ok(is_needed);
                };
                (pattern, self.at) = (rest, after);
            } else if first.is_uppercase() {
                let start = at;
                let Some(number) = at.number()? else { return Ok(false) };
                call.slots.push((first, number, start.span_to(at)));
                (pattern, self.at) = (&pattern[1..], at);
            } else {
                let (word, rest) = split_word(pattern);
                let Some(after) = at.after(word) else { return Ok(false) };
                (pattern, self.at) = (rest, after);
            }
        }
        Ok(true)
    }
}

/// The canonical text of `call` before and after its modifier.
pub fn spelled(pattern: &str, call: &GameCall) -> [String; 2] {
    let number = |letter| call.slots.iter().find(|slot| slot.0 == letter).map(|slot| slot.1);
    let filled = |stretch: &str| -> Option<String> {
        let piece = |c: char| match c.is_uppercase() {
            true => number(c).map(|number| number.to_string()),
            false => Some(c.to_string()),
        };
        stretch.chars().map(piece).collect()
    };
    let side = |side: &str| {
        // Brackets do not nest, so every second stretch is optional.
        let stretches = side.split(['[', ']']).enumerate().filter(|&(position, stretch)| {
            let is_flag = position % 2 == 1 && stretch.chars().all(char::is_lowercase);
            !is_flag || stretch.chars().all(|letter| number(letter).is_some())
        });
        stretches.filter_map(|(_, stretch)| filled(stretch)).collect()
    };
    let (before, after) = pattern.split_once("+M").unwrap_or((pattern, ""));
    [side(before), side(after)]
}

/// The literal word that opens `pattern`, and the rest.
fn split_word(pattern: &str) -> (&str, &str) {
    let end = pattern.find(|c: char| !c.is_ascii_lowercase() && !c.is_ascii_digit());
    pattern.split_at(end.unwrap_or(pattern.len()))
}
