//! Labels and tags: the only text that is not rolled.

use super::{Parser, guess};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::Neighbours;
use crate::dice::notation::tree::{Body, Part};
use crate::dice::notation::words::{is_operator, resembles_notation};
use crate::dice::notation::{Error, Limit, Note, Problem, Span, chars};

/// `text` as a label: one line without invisible marks, or `None` if that leaves nothing.
pub fn clean_label(text: &str, span: Option<Span>) -> Result<Option<String>, Error> {
    let visible: String = text.chars().filter(|&c| !chars::is_hidden(c)).collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    let label = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    Limit::Label.check(label.chars().count(), span)?;
    Ok((!label.is_empty()).then_some(label))
}

/// What stands between two labels that became one.
pub const LABEL_JOINT: &str = ": ";

/// Two labels as one, cut to the length of one.
pub fn join_labels(first: Option<&str>, second: Option<&str>) -> Option<String> {
    match (first, second) {
        (Some(first), Some(second)) if first != second => {
            let both = format!("{first}{LABEL_JOINT}{second}");
            Some(match both.char_indices().nth(Limit::Label.max()) {
                Some(_) => both.chars().take(Limit::Label.max() - 1).chain(['…']).collect(),
                None => both,
            })
        }
        _ => first.or(second).map(str::to_owned),
    }
}

/// The place after a `#`, or a `!` between spaces, that follows `at`.
pub fn after_mark(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let mark = at.spaced();
    mark.after("#").or(mark.after("! ").filter(|_| mark.follows_space()))
}

/// The first place from `at` where a part ends.
pub fn part_end(mut at: Cursor<'_>) -> Cursor<'_> {
    while !at.at_end() && at.after(";").is_none() && after_mark(at).is_none() {
        at = at.skip(1);
    }
    at
}

pub fn label_between(start: Cursor<'_>, end: Cursor<'_>) -> Result<Option<String>, Error> {
    clean_label(&start.typed_to(end), Some(start.span_to(end)))
}

impl<'a> Parser<'a> {
    /// Reads the label that a mark opens. It runs to the end of the input.
    pub(super) fn marked_label(&mut self) -> Result<Option<String>, Error> {
        let Some(start) = after_mark(self.at) else { return Ok(None) };
        let lost_modifier = self.at.spaced().after("!").is_some()
            && (start.spaced().next_is(is_operator) || super::token::is_whole_word(start.spaced()));
        let second = start.skip_while(|c| c != ';').skip(1).spaced();
        if lost_modifier || self.at_roll(second) {
            self.note(Note::UnrolledLabel);
        }
        self.at = start.skip_while(|_| true);
        label_between(start, self.at)
    }

    /// Reads the `(Attack)` of `(Attack) 1d20+5`.
    pub(super) fn leading_label(&mut self) -> Result<Option<String>, Error> {
        let open = self.at.spaced();
        let Some(inside) = open.after("(") else { return Ok(None) };
        let close = inside.skip_while(|c| c != ')' && c != '(');
        let Some(after) = close.after(")") else { return Ok(None) };
        let next = after.spaced();
        let follows = if next.follows_space() {
            let signed = next.next_is(|c| c == '+' || c == '-') && self.at_roll(next.skip(1));
            signed || next.at_digit() || self.at_roll(next)
        } else {
            // `(level)d6` was meant as a count.
            next.at_digit()
        };
        if !follows || self.at_rule(inside.spaced()) {
            return Ok(None);
        }
        let (start, notes) = (std::mem::replace(&mut self.at, open), self.notes.len());
        let before = self.rule_forms;
        let read = self.list(")");
        // `(fate) d20` has a label, although the brackets hold a value.
        let unreadable =
            read.is_err_and(|error| error.code() == "invalid_input") || self.rule_forms > before;
        self.notes.truncate(notes);
        self.at = if unreadable { after } else { start };
        if unreadable { label_between(inside, close) } else { Ok(None) }
    }

    /// Reads plain words to the end of the part, unless they may be meant as notation.
    pub(super) fn trailing_label(
        &mut self,
        part_start: Cursor<'a>,
        parts: &[Part],
    ) -> Result<Option<String>, Error> {
        let (start, end) = (self.at.spaced(), part_end(self.at));
        let apart = self.readings.neighbours == Some(Neighbours::Apart) && self.at_neighbour();
        if apart || self.at.folded_to(end).trim().is_empty() {
            return Ok(None);
        }
        let words = start.folded_to(end);
        let opens_label = start.follows_space() && !start.next_is(|c| ",)]}<>=≥≤≠".contains(c));
        let game = parts.last().and_then(|part| match &part.body {
            Body::Game(call) => Some((self.context.games)()[call.index]),
            Body::Value(_) | Body::Rule(_) => None,
        });
        // After a game's roll, `hunger 2` or a lone `b` was meant for the game.
        let first = words.split(' ').next().unwrap_or_default();
        let for_game = game.is_some_and(|game| {
            words.contains(char::is_numeric)
                || first.len() == 1 && game.pattern.contains(&format!("[{first}"))
        });
        if opens_label && !for_game && !resembles_notation(&words) {
            self.at = end;
            let bracketed = words.starts_with('(') && words.find(')') == Some(words.len() - 1);
            let close = start.skip_while(|c| c != ')');
            return if bracketed {
                label_between(start.skip(1), close)
            } else {
                label_between(start, end)
            };
        }
        Err(match game {
            Some(game) if start.after(",").is_none() => {
                Error::new(Problem::GameExtra(game.example), start.span_to(end))
            }
            _ if opens_label => Error::new(Problem::LabelOrNotation, start.span_to(end))
                .with_guess(guess::from_words(part_start, start, end)),
            _ => self.stray().with_guess(guess::around_stray(start)),
        })
    }

    /// Reads the `[fire]` of `2d6[fire]`.
    pub(super) fn tag(&mut self) -> Result<Option<String>, Error> {
        let open = self.at.spaced();
        let Some(inside) = open.after("[") else { return Ok(None) };
        let close = inside.skip_while(|c| !"[]`".contains(c));
        let Some(end) = close.after("]") else {
            let problem = if close.at_end() { Problem::Unclosed } else { Problem::Tag };
            return Err(Error::new(problem, open.next_span()));
        };
        self.at = end;
        let span = open.span_to(end);
        let tag = clean_label(&inside.folded_to(close), Some(span.clone()))?;
        tag.map(Some).ok_or_else(|| Error::new(Problem::Tag, span))
    }
}
