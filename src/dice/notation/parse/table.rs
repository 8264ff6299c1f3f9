//! A random table as it is typed or pasted: the line `table`, and then one entry a line.
//!
//! It is one word die. An entry is all of its line, so it needs no quotes.

use super::label::label_between;
use super::{CHARACTER, Parser};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Body, Dice, Expr, Input, Modifiers, Part, Sides, WordFace};
use crate::dice::notation::{Error, Limit, Mistake, chars, folded};

/// The first line of a table.
pub const TABLE: &str = "table";

/// The numbers that lead to an entry.
struct Numbers<'a> {
    first: i64,
    last: i64,
    /// Where the entry starts.
    end: Cursor<'a>,
}

impl<'a> Parser<'a> {
    /// Reads the whole input, if it is a table.
    pub(super) fn table(&mut self) -> Result<Option<Input>, Error> {
        let start = self.at.seeing_lines().past_lines();
        let Some(mut heading) = start.after_keyword(TABLE) else { return Ok(None) };
        heading.eat(":");
        let (heading, end) = (heading.spaced(), heading.skip_while(|c| c != '\n'));
        let lines = lines(end);
        // One line after a word may be a label and its dice.
        if lines.len() < 2 || !heading.next_is(|c| c == '#' || c == '\n') {
            return Ok(None);
        }
        let label =
            heading.after("#").map(|words| label_between(words, end)).transpose()?.flatten();
        let (sides, span) = (Sides::Words(self.entries(&lines)?), start.span_to(end));
        let count = Expr::number(1, span.clone());
        let die = Dice { count, sides, modifiers: Modifiers::default() }.at(span.clone());
        self.has_dice = true;
        let part = Part { repeats: 1, body: Body::Value(die), test: None, label: None, span };
        Ok(Some(Input { parts: vec![part], label, ..Input::default() }))
    }

    /// One face for each of `lines`, or for each number that it has.
    fn entries(&self, lines: &[Cursor<'a>]) -> Result<Vec<WordFace>, Error> {
        let is_numbered = 2 * lines.iter().filter_map(|&line| numbers(line)).count() > lines.len();
        let (mut faces, mut length) = (Vec::new(), 0_usize);
        for &line in lines {
            let (end, next) = (line.skip_while(|_| true), faces.len() as i64 + 1);
            let refuse = |mistake| Error::new(mistake, line.span_to(end));
            let (start, times) = match numbers(line)
                .filter(|it| it.first == next && it.last >= next)
            {
                _ if !is_numbered => (
                    line.after_any(&[("- ", ()), ("* ", ()), ("•", ())]).map_or(line, |it| it.1),
                    1,
                ),
                Some(Numbers { last, end, .. }) => (end, (last - next + 1) as usize),
                None => return Err(refuse(Mistake::TableNumber(next))),
            };
            let entry = label_between(start, end)?.filter(|entry| !folded(entry).trim().is_empty());
            let entry = entry.ok_or_else(|| refuse(Mistake::MissingEntry))?;
            let written = times.saturating_mul(entry.chars().count() + 1);
            length = length.saturating_add(written);
            Limit::Canonical.check(length, line.span_to(end))?;
            self.context.allowance.spend(CHARACTER, written)?;
            // Canonical text puts words in straight quotes, so they cannot hold one.
            let entry = entry.replace(|c| chars::fold(c) == Some('"'), "”");
            faces.extend(std::iter::repeat_n(vec![entry], times));
        }
        Ok(faces)
    }
}

/// Each line from `at` on that is not blank.
fn lines(mut at: Cursor<'_>) -> Vec<Cursor<'_>> {
    let mut lines = Vec::new();
    while let start = at.past_lines()
        && !start.at_end()
    {
        at = start.skip_while(|c| c != '\n');
        lines.push(start.until(at));
    }
    lines
}

/// The `7.`, `7)` or `07-12` that opens a line. As on a d100, `00` is 100.
fn numbers(mut at: Cursor<'_>) -> Option<Numbers<'_>> {
    let number =
        |at: &mut Cursor<'_>| Some(at.number().ok()??).map(|n| if n == 0 { 100 } else { n });
    let first = number(&mut at)?;
    let mut last = first;
    // In `3 - 2 wolves` the dash only leads to the entry.
    if let Some(mut end) = at.spaced().after("-").map(Cursor::spaced)
        && let Some(second) = number(&mut end).filter(|&second| second > first)
        && after_mark(end).is_some()
    {
        (at, last) = (end, second);
    }
    Some(Numbers { first, last, end: after_mark(at)? })
}

/// The place after the space or the mark that parts a number from its entry.
fn after_mark(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let mark = at.spaced();
    match mark.next_is(|c| ".):|-,".contains(c)) && !mark.skip(1).at_digit() {
        true => Some(mark.skip(1)),
        false => (mark.follows_space() || mark.at_end()).then_some(mark),
    }
}
