//! The words beside a roll: which of them are rule words, and the label that the others make.

use super::label::clean_label;
use super::{Cost, Parser};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Body, Part};
use crate::dice::notation::vocabulary::{self, Entry, Match, Place};
use crate::dice::notation::words::{is_operator, is_plain_label};
use crate::dice::notation::{Error, Limit, Problem, Span, chars, folded};

/// Looking for every entry of the vocabulary at one place, in every language.
const LOOKUP: Cost = Cost::nanos(12_000.0);

/// Rule words as they stand in the input.
pub struct RuleWords<'a> {
    pub entry: Entry,
    pub numbers: Vec<i64>,
    pub start: Cursor<'a>,
    pub end: Cursor<'a>,
}

/// The stretches of the input that are left over as a label.
#[derive(Default)]
pub struct Label<'a> {
    stretches: Vec<(Cursor<'a>, Cursor<'a>)>,
    is_open: bool,
    /// Whether anything was read from between its words, or after them.
    pub is_cut: bool,
    /// Whether the user has said that it is a label, whatever it looks like.
    pub is_certain: bool,
}

/// The place after the word or the sign at `at`. `two-handed` and `and/or` are one word each.
pub fn after_word(at: Cursor<'_>) -> Cursor<'_> {
    let ends = |c: char| " ,:;#()".contains(c) || is_operator(c);
    let mut end = at.skip_while(|c| !ends(c));
    while end.next_is(|c| c == '-' || c == '/')
        && end.previous().is_some_and(char::is_alphabetic)
        && at.is_before(end)
        && end.skip(1).next_is(char::is_alphabetic)
        && vocabulary::after_advantage(end.skip(1)).is_none()
        && super::dice::after_d(end.skip(1)).is_none()
    {
        end = end.skip(1).skip_while(|c| !ends(c));
    }
    match at.after("w/") {
        Some(with) if end.is_before(with) => with,
        _ if at.is_before(end) => end,
        _ => at.skip(1),
    }
}

impl<'a> Label<'a> {
    pub fn is_empty(&self) -> bool {
        self.stretches.is_empty()
    }

    /// Whether nothing has started it yet, not even a colon.
    pub fn is_unopened(&self) -> bool {
        !self.is_open
    }

    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Gives up its last stretch, and says where that starts.
    pub fn take_last(&mut self) -> Option<Cursor<'a>> {
        self.stretches.pop().map(|(start, _)| start)
    }

    /// Takes in the text from `start` to `end`.
    pub fn push(&mut self, start: Cursor<'a>, end: Cursor<'a>) -> Result<(), Error> {
        self.open();
        match self.stretches.last_mut() {
            Some((_, last)) if !last.spaced().is_before(start) => *last = end,
            _ => self.stretches.push((start, end)),
        }
        // Refusing a long label at once saves looking up the rest of its words.
        let words = self.stretches.iter().map(|&(start, end)| start.folded_to(end));
        let length = words.map(|words| words.chars().filter(|&c| c != ' ').count()).sum();
        Limit::Label.check(length, self.span())
    }

    /// Drops the words at its end that only led up to what is read next, such as `with`.
    pub fn cut(&mut self) {
        self.is_cut = true;
        let Some((start, end)) = self.stretches.pop() else { return };
        let (mut at, mut last) = (start, None);
        while at.spaced().is_before(end) {
            let joiner = vocabulary::after_joiner(at.spaced());
            at = joiner.unwrap_or_else(|| after_word(at.spaced()));
            last = if joiner.is_some() { last } else { Some(at) };
        }
        self.stretches.extend(last.map(|last| (start, last)));
    }

    pub fn span(&self) -> Option<Span> {
        Some(self.stretches.first()?.0.span_to(self.stretches.last()?.1))
    }

    /// Its words as they were typed.
    pub fn text(&self) -> Result<Option<String>, Error> {
        let stretches = self.stretches.iter().map(|&(start, end)| start.typed_to(end));
        let mut text = stretches.collect::<Vec<_>>().join(" ");
        let form = folded(&text);
        let is_bracketed = form.rfind('(') == Some(0) && form.find(')') == Some(form.len() - 1);
        if self.is_cut || is_bracketed {
            text.retain(|c| !matches!(chars::fold(c), Some('(' | ')')));
        }
        let loose: &[char] = if self.is_cut { &[' ', ',', ':', '-'] } else { &[] };
        clean_label(text.trim_matches(loose), self.span())
    }
}

impl<'a> Parser<'a> {
    /// Every reading of the words at `at` as rule words, the likeliest first. A `game` adds its own.
    pub(super) fn rule_words_at(
        &self,
        at: Cursor<'a>,
        game: Option<usize>,
    ) -> impl Iterator<Item = RuleWords<'a>> {
        let is_paid = self.context.allowance.spend(LOOKUP, 1).is_ok();
        // `avantage` is French before it is a slip for `advantage`.
        let all = is_paid
            .then(|| self.foreign_words(at, game).into_iter().chain(self.english_words(at, game)));
        all.into_iter().flatten().filter(move |&RuleWords { entry, end, .. }| {
            // The `4+` of `d6 4+2` is half a sum.
            let is_sum = end.previous() == Some('+') && self.at_signed_roll(end);
            !is_sum && (entry.place == Place::Anywhere || self.is_last(end, game))
        })
    }

    /// Every entry that fits the words at `at`, whatever comes after them.
    fn english_words(
        &self,
        at: Cursor<'a>,
        game: Option<usize>,
    ) -> impl Iterator<Item = RuleWords<'a>> {
        let own = game.map_or(&[][..], |index| &(self.context.games)()[index].words);
        own.iter().chain(vocabulary::entries_at(at)).filter_map(move |&entry| {
            let Match { numbers, end } =
                entry.patterns.iter().find_map(|pattern| vocabulary::matches(pattern, at))?;
            Some(RuleWords { entry, numbers, start: at, end })
        })
    }

    /// Whether no plain words go on after `end`.
    pub(super) fn is_last(&self, end: Cursor<'a>, game: Option<usize>) -> bool {
        let next = end.spaced();
        let next = vocabulary::after_joiner(next).map_or(next, Cursor::spaced);
        !end.spaced().next_is(char::is_alphanumeric)
            || next.after_versus().is_some()
            || game.is_some_and(|index| self.at_piece(index, next))
            || self.context.allowance.spend(LOOKUP, 1).is_ok()
                && (self.english_words(next, game).next().is_some() || self.at_foreign_words(next))
    }

    /// Whether the word at `at` opens a roll although it could be part of a label: `fate+2`,
    /// `coc60` and `adv+5` do, and a bare `fate` or `adv` does not.
    pub(super) fn is_roll_among_words(&self, at: Cursor<'a>) -> bool {
        let end = after_word(at);
        let is_signed = |end: Cursor<'a>| end.spaced().next_is(|c| c == '+' || c == '-');
        self.game_at(at).is_some()
            && (is_signed(end) || at.folded_to(end).contains(char::is_numeric))
            || self
                .advantage_at(at)
                .is_some_and(|(_, last)| is_signed(if last.is_before(end) { end } else { last }))
    }

    /// The text of `label`, unless it may be meant as notation for `parts`.
    pub(super) fn checked(
        &self,
        label: &Label<'a>,
        parts: &[Part],
    ) -> Result<Option<String>, Error> {
        let Some(text) = label.text()? else { return Ok(None) };
        let is_on_pool = parts.iter().any(|part| match &part.body {
            Body::Value(value) => value.has_several_dice(),
            Body::Game(_) | Body::Rule(_) => true,
        });
        match label.is_certain || is_plain_label(&folded(&text), is_on_pool) {
            true => Ok(Some(text)),
            false => Err(Error::new(Problem::LabelOrNotation, label.span())),
        }
    }
}
