//! Games' rolls, read piece by piece as their [`Spelling`] has them.

mod matching;

use super::Parser;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::spelling::{Atom, Form, Piece, Slot, Spelling};
use crate::dice::notation::tree::{Expr, GameCall, Kind};
use crate::dice::notation::{Error, Keep, Mistake, Problem, Span, vocabulary};
use crate::dice::sentence::sentence;
use matching::{Found, Given, Named, advantage_flag, bracket_step, is_new};

impl<'a> Parser<'a> {
    /// Reads a game's roll, if one starts here. The sign of `+ms45` is its advantage.
    pub(super) fn game(&mut self) -> Result<Option<GameCall>, Error> {
        let start = self.at.spaced();
        let sign = start.after_any(&[("+", Keep::Highest(1)), ("-", Keep::Lowest(1))]);
        let name = sign.map_or(start, |(_, after)| after);
        let Some(Named { index, spelling, head }) = self.game_at(name) else { return Ok(None) };
        let mut call = GameCall::new(index, spelling);
        if sign.is_some_and(|(keep, _)| !give_advantage(&mut call, keep, start.next_span())) {
            return Ok(None);
        }
        let usage = |end| Error::new(Problem::GameUsage(spelling.example), start.span_to(end));
        let head = head.ok_or_else(|| usage(name.skip_while(|c| c != ' ' && c != ';')))?;
        (self.has_dice, self.at) = (true, name);
        // Whoever has a macro `attack` needs to see `atk`, which they can type again.
        call.head = (spelling.heads.iter())
            .position(|head| self.context.macros.iter().all(|it| Some(&*it.name) != head.word()))
            .unwrap_or_default();
        self.fill(&mut call, head)?;
        self.pieces(&mut call, |_| true)?;
        call.revision = match self.at.after("@").filter(|_| spelling.revision > 1) {
            Some(after) => {
                self.at = after;
                let known = |number: &i64| (1..=spelling.revision).contains(number);
                self.at.number()?.filter(known).ok_or_else(|| usage(self.at))?
            }
            None if self.readings.is_typed => spelling.revision,
            None => 1,
        };
        // Whoever types `attack + d20+5` does not want two d20.
        let is_d20 = |kind: &Kind| matches!(kind, Kind::Dice(dice) if dice.size() == Some(20));
        if is_new(spelling) && call.value(Slot::MODIFIER_KEY).is_some_and(|it| it.any(&is_d20)) {
            return Err(usage(self.at));
        }
        Ok(Some(call))
    }

    /// Reads a game's roll that stands for its total, if one starts here.
    pub(super) fn game_value(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.at;
        let Some(Named { spelling, .. }) = self.game_at(start) else { return Ok(None) };
        let sign = start.previous().filter(|&sign| "+-*/%x".contains(sign));
        // In `d20+5 yz` the word is a label, and in `d20+wit` it is no game either.
        let is_apart = start.after_digits().is_some_and(|end| end.after(" ").is_some());
        if is_apart || sign.is_some() && self.is_bare_game(start) {
            return Ok(None);
        }
        self.rule_forms += 1;
        let Some(call) = self.nested(start.next_span(), Self::game)? else { return Ok(None) };
        // In `2*pbta+1`, the 1 could belong to the game or to the product.
        let has_modifier = call.value(Slot::MODIFIER_KEY).is_some();
        if sign.is_some_and(|sign| has_modifier && (sign != '+' || is_new(spelling))) {
            return Err(Error::new(Problem::GameInArithmetic, start.span_to(self.at)));
        }
        self.check_arithmetic_after(&call)?;
        self.total_of(call, start.span_to(self.at)).map(Some)
    }

    /// Refuses arithmetic after `call` that may be meant for its last number, as in `vs 15+2`.
    pub(super) fn check_arithmetic_after(&self, call: &GameCall) -> Result<(), Error> {
        let goes_on = self.at.spaced().next_is(|c| "+-*/%".contains(c));
        if goes_on && is_new(call.spelling) && has_worded_value(call) {
            return Err(Error::new(sentence!("problem-game-arithmetic"), self.at.next_span()));
        }
        Ok(())
    }

    /// Whether a newer game's name stands at `at` with no number, so that it may be a mere word.
    pub(super) fn is_bare_game(&self, at: Cursor<'a>) -> bool {
        let Some(Named { spelling, head, .. }) = self.game_at(at) else { return false };
        let mut end = head.map_or(at.skip_while(char::is_alphabetic), |head| head.end);
        if !is_new(spelling) || !at.folded_to(end).chars().all(char::is_alphabetic) {
            return false;
        }
        let call = GameCall::new(0, spelling);
        while let Some((piece, found)) = self.next_piece(&call, end, |_| true) {
            if !piece.is_flag() {
                return false;
            }
            end = found.end;
        }
        true
    }

    /// Reads pieces of `call` that come after other words, and says whether there were any.
    pub(super) fn late_pieces(&mut self, call: &mut GameCall) -> Result<bool, Error> {
        let start = self.at;
        let is_worded = |piece: &Piece| piece.is_worded();
        let Some((first, found)) = self.next_piece(call, start, is_worded) else {
            return Ok(false);
        };
        // A flag before other words is one of them, as in `trav+1 the bane of pilots`.
        let is_in_label = first.is_flag()
            && found.end.spaced().next_is(char::is_alphabetic)
            && !self.at_option(call, found.end.spaced())
            && !self.at_foreign_words(found.end.spaced());
        if !is_in_label && !self.is_first_edition() && start.spaced().comparison().is_none() {
            self.pieces(call, is_worded)?;
        }
        Ok(start.is_before(self.at))
    }

    /// Whether the word at `at` opens a piece of the game at `index` in the list.
    pub(super) fn at_piece(&self, index: usize, at: Cursor<'a>) -> bool {
        let call = GameCall::new(index, &(self.context.games)()[index]);
        self.next_piece(&call, at, Piece::is_worded).is_some()
    }

    /// Whether `letter` alone opens a piece of `game`, as the `b` of `coc60b1` does.
    pub(super) fn is_option_letter(&self, game: &'static Spelling, letter: &str) -> bool {
        letter.len() == 1 && self.pieces_of(game).any(|piece| piece.word() == Some(letter))
    }

    /// Refuses a `call` that lacks a number that its spelling needs.
    pub(super) fn check_complete(&self, call: &GameCall, span: Span) -> Result<(), Error> {
        match call.spelling.pieces.iter().all(|piece| piece.is_optional || call.has(piece)) {
            true => Ok(()),
            false => Err(Error::new(Problem::GameUsage(call.spelling.example), span)),
        }
    }

    /// The total of `call`, provided that no name would hide its canonical spelling.
    pub(super) fn total_of(&self, call: GameCall, span: Span) -> Result<Expr, Error> {
        self.check_complete(&call, span.clone())?;
        let word = call.first_word();
        if self.names.iter().any(|name| name.key == word) {
            return Err(Error::new(Mistake::HiddenGame(word), span));
        }
        Ok(Expr { kind: Kind::Game(Box::new(call)), span })
    }

    /// Reads `wanted` pieces into `call` for as long as they make up whole words.
    fn pieces(&mut self, call: &mut GameCall, wanted: fn(&Piece) -> bool) -> Result<(), Error> {
        let mut whole = (self.at, call.values.len());
        while let Some((_, found)) = self.next_piece(call, self.at, wanted) {
            let is_sum = matches!(found.values[..], [.., (_, Given::Sum(_))]);
            self.fill(call, found)?;
            if is_sum || self.at.at_word_end() {
                whole = (self.at, call.values.len());
            }
        }
        // The `r` of `6cod run` was only the start of a label.
        self.at = whole.0;
        call.values.truncate(whole.1);
        Ok(())
    }

    /// The first `wanted` piece that `call` still lacks and that stands at `at`.
    fn next_piece(
        &self,
        call: &GameCall,
        at: Cursor<'a>,
        wanted: fn(&Piece) -> bool,
    ) -> Option<(&'static Piece, Found<'a>)> {
        let game = call.spelling;
        // The 9 of `6cod 9 again` is left to the rule words.
        if at.spaced().follows_space() && at.spaced().at_digit() && self.at_words(game, at.spaced())
        {
            return None;
        }
        self.pieces_of(game).filter(|piece| wanted(piece)).find_map(|piece| {
            let is_count = piece.slots().any(|slot| slot.form == Form::Count);
            // The `+1` of `sw8 dc 6+1` comes too late to be the modifier.
            let is_late = matches!(piece.atoms[..], [Atom::Modifier(_)]) && has_worded_value(call);
            if call.has(piece) && !is_count || is_late {
                return None;
            }
            let joined = at.spaced().after("+").filter(|_| is_count && !call.values.is_empty());
            Some((piece, self.matched(game, piece, joined.unwrap_or(at))?))
        })
    }

    /// Whether rule words of `game` itself stand at `at`.
    fn at_words(&self, game: &Spelling, at: Cursor<'a>) -> bool {
        let mut patterns = game.words.iter().flat_map(|entry| entry.patterns);
        !self.is_first_edition() && patterns.any(|it| vocabulary::matches(it, at).is_some())
    }

    /// Whether the word at `at` opens a piece or rule words of `call`.
    fn at_option(&self, call: &GameCall, at: Cursor<'a>) -> bool {
        let is_spelled = |piece: &Piece| piece.word().is_some();
        self.at_words(call.spelling, at)
            || self.next_piece(call, at, is_spelled).is_some_and(|(_, found)| {
                found.end.at_word_end() || found.end.previous().is_some_and(char::is_numeric)
            })
    }

    /// Reads the values of a piece that was `found` here into `call`.
    fn fill(&mut self, call: &mut GameCall, found: Found<'a>) -> Result<(), Error> {
        let span = self.at.span_to(found.end);
        for (slot, given) in found.values {
            let value = match given {
                Given::Implied(number) => Expr::number(number, span.clone()),
                Given::Number(at) => self.number_at(at)?,
                Given::Sum(at) => {
                    // The sum stops before an option, or `steel+1d4 e1` would explode its d4.
                    self.at = at.until(self.sum_end(call, at));
                    let sum = self.sum_from(None);
                    self.at = self.at.reaching(at);
                    call.values.push((slot, sum?));
                    return Ok(());
                }
            };
            call.values.push((slot, value));
        }
        self.at = found.end;
        Ok(())
    }

    fn number_at(&mut self, at: Cursor<'a>) -> Result<Expr, Error> {
        self.at = at;
        match self.at.number()? {
            Some(number) => Ok(Expr::number(number, at.span_to(self.at))),
            None if at.after("(").is_some() => self.enclosed(")", Self::condition),
            None => self.operand(),
        }
    }

    /// The place before the first option of `call` after `at`, or else the end of the input.
    fn sum_end(&self, call: &GameCall, mut at: Cursor<'a>) -> Cursor<'a> {
        let mut depth = 0;
        while let Some(c) = at.peek().filter(|&c| depth > 0 || !",;#)}\n".contains(c)) {
            let is_between = c == ' ' && depth == 0 && at.skip(1).next_is(|c| c != ' ');
            let is_whole = || at.previous().is_some_and(|c| !"+-*/".contains(c));
            if is_between && is_whole() && self.at_option(call, at.spaced()) {
                return at;
            }
            (depth, at) = (depth + bracket_step(c), at.skip(1));
        }
        at.skip_while(|_| true)
    }
}

/// Whether `call` has a value after a word of its own, such as `dc 6`.
fn has_worded_value(call: &GameCall) -> bool {
    let mut written = call.spelling.pieces.iter().filter(|piece| call.has(piece));
    written.any(|piece| piece.is_worded() && !piece.is_flag())
}

/// Gives `call` the flag `adv` or `dis`, and says whether its game has one that is still free.
pub fn give_advantage(call: &mut GameCall, keep: Keep, span: Span) -> bool {
    let flag = call.spelling.slots().find(|slot| slot.key == advantage_flag(keep));
    flag.is_some_and(|flag| call.give(flag, Expr::number(1, span)))
}
