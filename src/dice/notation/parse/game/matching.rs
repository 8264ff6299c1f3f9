//! Finds a game's name and the pieces of its spelling, without reading the values in them.

use crate::dice::cost::Cost;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::parse::Parser;
use crate::dice::notation::parse::dice::after_lone_letter;
use crate::dice::notation::spelling::{Atom, Form, Piece, Slot, Spelling};
use crate::dice::notation::{Comparison, Edition, Keep, vocabulary};

/// Looking for every game's name at one place.
const NAMES: Cost = Cost::nanos(400.0);
/// Looking for one piece at one place.
const PIECE: Cost = Cost::nanos(150.0);

/// A piece as it stands in the input.
pub struct Found<'a> {
    pub values: Vec<(&'static Slot, Given<'a>)>,
    /// After the piece, or at the start of the sum that ends it.
    pub end: Cursor<'a>,
}

/// How a slot is filled.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    /// By a flag, or by a word whose number is left out.
    Implied(i64),
    /// By the digits, the name or the brackets here.
    Number(Cursor<'a>),
    Sum(Cursor<'a>),
}

/// A game whose name stands in the input.
pub struct Named<'a> {
    /// The position in the list of games.
    pub index: usize,
    pub spelling: &'static Spelling,
    /// `None` if something is missing from its head, as in `coc`.
    pub head: Option<Found<'a>>,
}

impl<'a> Parser<'a> {
    /// The game whose name stands at `at`, unless a name or a macro hides it.
    pub(in crate::dice::notation::parse) fn game_at(&self, at: Cursor<'a>) -> Option<Named<'a>> {
        let name = after_leading_count(at).unwrap_or(at).skip_while(|c| ".5".contains(c));
        // Most inputs are plain dice, which need not wait for the list to be read. Only `8d6l` and
        // `d6s4` start like them.
        let is_plain_dice = self.at_dice(at)
            && !self.is_maiden()
            && !name.skip(1).after_digits().is_some_and(|end| end.next_is(|c| "ls".contains(c)));
        if !name.next_is(char::is_alphabetic)
            || is_plain_dice
            || self.name_at(at).is_some()
            || self.macro_at(at).is_some()
        {
            return None;
        }
        self.context.allowance.spend(NAMES, 1).ok()?;
        let games = (self.context.games)().iter().enumerate();
        games.filter(|(_, game)| game.edition <= self.readings.edition).find_map(|(index, game)| {
            let maiden = game.maiden_heads.iter().filter(|_| self.is_maiden());
            let head = (game.heads.iter().chain(maiden))
                .filter(|head| opens(head, name))
                .filter_map(|head| self.matched(game, head, at))
                .find(|head| head.end.at_word_end() || self.has_piece_at(game, head.end));
            let is_named = head.is_some() || self.is_begun(game, at);
            is_named.then_some(Named { index, spelling: game, head })
        })
    }

    /// Whether the text at `at` is plainly meant as `game`, although its head is not whole.
    fn is_begun(&self, game: &Spelling, at: Cursor<'a>) -> bool {
        let name = match game.heads[0].atoms[0] {
            Atom::Value(_) => after_leading_count(at),
            _ => Some(at),
        };
        name.and_then(|name| name.after_word(game.name())).is_some_and(|end| {
            let has_number = end.spaced().at_digit() && !self.at_dice(end.spaced());
            let is_word = name.is_some_and(Cursor::follows_space) && at.at_digit();
            game.edition == Edition::First
                || !self.at_dice(at) && !is_word && (has_number || self.at_part_end(end))
        })
    }

    /// The pieces of `game` that this text may use.
    pub(super) fn pieces_of(
        &self,
        game: &'static Spelling,
    ) -> impl Iterator<Item = &'static Piece> + use<> {
        let edition = self.readings.edition;
        let is_known = move |piece: &&Piece| piece.slots().any(|slot| slot.edition <= edition);
        game.pieces.iter().filter(is_known)
    }

    fn has_piece_at(&self, game: &'static Spelling, at: Cursor<'a>) -> bool {
        self.pieces_of(game).any(|piece| self.matched(game, piece, at).is_some())
    }

    /// `piece` of `game`, if it stands at `start` or after the spaces there.
    pub(super) fn matched(
        &self,
        game: &Spelling,
        piece: &Piece,
        start: Cursor<'a>,
    ) -> Option<Found<'a>> {
        self.context.allowance.spend(PIECE, 1).ok()?;
        let is_glued = !start.spaced().follows_space()
            && start.previous().is_some_and(char::is_alphabetic)
            && start.next_is(char::is_alphabetic);
        if is_glued && matches!(piece.atoms[0], Atom::Space) {
            return None;
        }
        let mut found = Found { values: Vec::new(), end: start };
        for (position, &atom) in piece.atoms.iter().enumerate() {
            let (at, rest) = (found.end.spaced(), &piece.atoms[position + 1..]);
            match atom {
                Atom::Space => {}
                Atom::Text(_) if piece.is_difficulty() => {
                    found.end = self.after_difficulty(game, at)?;
                }
                Atom::Text(text) => {
                    // The `5 dp` of `d20+5 dp` is a number and a label.
                    if let [Atom::Value(_)] | [Atom::Value(_), Atom::Flag(_)] =
                        piece.atoms[..position]
                        && found.end.is_before(at)
                        && is_new(game)
                    {
                        return None;
                    }
                    let others = piece.slots().flat_map(|slot| &slot.also).copied();
                    found.end = others.chain([text]).find_map(|text| at.after(text))?;
                }
                Atom::Flag(slot) => match self.after_flag(slot, found.end, position > 0) {
                    Some(end) => {
                        found.values.push((slot, Given::Implied(slot.bare.unwrap_or(1))));
                        found.end = end;
                    }
                    None if rest.is_empty() => return None,
                    None => {}
                },
                Atom::Modifier(slot) => {
                    self.at_modifier(game, slot, at).then_some(())?;
                    found.values.push((slot, Given::Sum(at)));
                }
                Atom::Value(slot) if slot.form == Form::Dice => {
                    self.at_signed_roll(at).then_some(())?;
                    found.values.push((slot, Given::Sum(at)));
                }
                Atom::Value(slot) => {
                    let counts_dice =
                        matches!(rest, [Atom::Text(text), ..] if text.starts_with('d'));
                    let is_other_roll = at.follows_space() && self.at_dice(at) && !counts_dice;
                    let has_word = position > 0 || !piece.is_optional;
                    let end = self.after_number(game, at, has_word && rest.is_empty());
                    match end.filter(|_| !is_other_roll) {
                        Some(end) => {
                            found.values.push((slot, Given::Number(at)));
                            let is_plus =
                                |after: &Cursor<'a>| slot.form == Form::OrMore && !after.at_digit();
                            found.end = end.after("+").filter(is_plus).unwrap_or(end);
                        }
                        None if at.after(".").is_some() => return None,
                        None => found.values.push((slot, Given::Implied(slot.bare?))),
                    }
                }
            }
        }
        Some(found)
    }

    /// The place after the `dc`, `vs` or `>=` at `at` that introduces a difficulty.
    fn after_difficulty(&self, game: &Spelling, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let sign = at.comparison().filter(|&(sign, _)| sign == Comparison::AtLeast);
        // In `vs ac`, the `ac` may be a name.
        let mut words = at.after_keyword("vs").into_iter().chain(at.after_versus());
        (sign.map(|(_, end)| end).filter(|end| end.spaced().at_digit()))
            .or_else(|| words.find(|end| self.after_number(game, end.spaced(), true).is_some()))
            .or_else(|| self.foreign_versus(at))
    }

    /// The place after the flag `slot`, if it follows `end`.
    fn after_flag(&self, slot: &Slot, end: Cursor<'a>, is_spaced: bool) -> Option<Cursor<'a>> {
        // A sign touches what it belongs to: the `!` of `sr8 ! ambush` opens a label.
        let is_word = slot.key.starts_with(char::is_alphabetic);
        let at = if is_word || is_spaced && slot.key != ".5" { end.spaced() } else { end };
        // Beside a whole roll they are rule words, which know that `Vorteil erschaffen` is a label.
        let foreign = || (!self.is_outermost()).then(|| self.foreign_advantage(at))?;
        match vocabulary::after_advantage(at).or_else(foreign) {
            Some((keep, end)) => (advantage_flag(keep) == slot.key).then_some(end),
            None => (slot.also.iter().chain([&slot.key]))
                .find_map(|text| at.after(text))
                .filter(|end| is_word || end.after("=").is_none()),
        }
    }

    /// The place after digits, a value in brackets or, if it `may_be_named`, a name at `at`.
    fn after_number(
        &self,
        game: &Spelling,
        at: Cursor<'a>,
        may_be_named: bool,
    ) -> Option<Cursor<'a>> {
        let named = |at| {
            let saved = || self.macro_at(at).filter(|_| is_new(game)).map(|(_, end)| end);
            self.name_at(at).map(|(_, end)| end).or_else(saved)
        };
        if at.after("(").is_none() {
            return at.after_digits().or_else(|| named(at).filter(|_| may_be_named));
        }
        // After a space, `(stealth)` is a label.
        let is_value = !at.follows_space() || self.at_value(at) || named(at.skip(1)).is_some();
        after_count(at).filter(|_| is_value && !self.is_first_edition())
    }

    /// Whether the `+M` of `game` stands at `at`.
    fn at_modifier(&self, game: &Spelling, slot: &Slot, at: Cursor<'a>) -> bool {
        if at.next_is(|c| c == '+' || c == '-') {
            return self.at_signed_roll(at);
        }
        // `pbta 2` has a modifier, but the `d6` of `sw8d6` may mean something else, and
        // `attack 1d20` is a label and its dice. The `w6` of `sw8 w6` may be a wild die.
        let is_plain = at.at_digit() && !self.at_dice(at);
        (slot.form == Form::LooseModifier || game.heads[0].slots().next().is_none())
            && (is_plain || !is_new(game) && (at.follows_space() || at.at_digit()))
            && self.at_value(at)
            && after_lone_letter(at).is_none()
    }
}

/// Whether `game` came after text with its name had been given other meanings.
pub fn is_new(game: &Spelling) -> bool {
    game.edition > Edition::First
}

/// Whether the word of `head` starts with the letter at `name`.
fn opens(head: &Piece, name: Cursor<'_>) -> bool {
    head.word().and_then(|word| word.chars().find(char::is_ascii_lowercase)) == name.peek()
}

/// The place of the name after a count at `at`. A count in brackets must touch it.
fn after_leading_count(at: Cursor<'_>) -> Option<Cursor<'_>> {
    at.after_digits().map(Cursor::spaced).or_else(|| after_count(at))
}

/// The place after the digits or the brackets at `at`.
fn after_count(mut at: Cursor<'_>) -> Option<Cursor<'_>> {
    if at.after("(").is_none() {
        return at.after_digits();
    }
    let mut depth = 0;
    loop {
        depth += bracket_step(at.peek()?);
        at = at.skip(1);
        if depth == 0 {
            return Some(at);
        }
    }
}

/// How `c` changes the number of open brackets.
pub fn bracket_step(c: char) -> i32 {
    i32::from("({[".contains(c)) - i32::from(")}]".contains(c))
}

/// The flag that stands for advantage, if `keep` is the higher die, or else for disadvantage.
pub fn advantage_flag(keep: Keep) -> &'static str {
    if keep == Keep::Highest(1) { "adv" } else { "dis" }
}
