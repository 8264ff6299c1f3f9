//! A user's own words inside notation: outcomes, remarks and the faces of word dice.

use super::Parser;
use super::label::label_between;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::WordFace;
use crate::dice::notation::words::{belongs_to_statement, closing_quotes, ends_words, is_wordy};
use crate::dice::notation::{Error, Mistake, Problem, chars};

impl<'a> Parser<'a> {
    /// Reads the `: strong hit` of an outcome or a remark.
    pub(super) fn phrase(&mut self) -> Result<String, Error> {
        let missing = |at: Cursor<'_>| Error::new(Mistake::MissingWords, at.next_span());
        if !self.at.eat(":") {
            return Err(missing(self.at));
        }
        let start = self.at;
        self.words(ends_words)?.ok_or_else(|| missing(start))
    }

    /// Reads one symbol of a word die, if one stands here.
    pub(super) fn symbol(&mut self) -> Result<Option<String>, Error> {
        self.words(|c| ends_words(c) || c == '+')
    }

    /// Reads the faces after `d{`, which commas or lines separate, and the closing brace.
    pub(super) fn word_faces(&mut self) -> Result<Vec<WordFace>, Error> {
        self.rule_forms += 1;
        let (outside, mut faces) = (self.at, Vec::new());
        self.at = outside.seeing_lines().past_lines();
        loop {
            faces.push(self.word_face()?);
            let has_comma = self.at.eat(",");
            let has_line = self.at.eat("\n");
            self.at = self.at.past_lines();
            if self.at.eat("}") {
                self.at = self.at.looking_like(outside);
                return Ok(faces);
            }
            if !has_comma && !has_line {
                return Err(Error::new(Problem::CustomFaces, self.at.next_span()));
            }
        }
    }

    fn word_face(&mut self) -> Result<WordFace, Error> {
        let (start, mut symbols) = (self.at, Vec::new());
        if let Some(end) = start.after("-").filter(|end| end.spaced().next_is(ends_words)) {
            self.at = end;
            return Ok(symbols);
        }
        while symbols.is_empty() || self.at.eat("+") {
            let missing = Error::new(Problem::CustomFaces, self.at.next_span());
            symbols.push(self.symbol()?.ok_or(missing)?);
        }
        let text = start.folded_to(self.at);
        if !text.contains(|c| !closing_quotes(c).is_empty()) && !is_wordy(text.trim()) {
            return Err(Error::new(Problem::CustomFaces, start.span_to(self.at)));
        }
        Ok(symbols)
    }

    /// Reads words in quotes, or else up to a character that `ends` them.
    fn words(&mut self, ends: impl Fn(char) -> bool) -> Result<Option<String>, Error> {
        let open = self.at.spaced();
        let (start, end, after) = match closing_quote(open, &ends) {
            Some(close) => (open.skip(1), close, close.skip(1)),
            // An apostrophe may open a word, as in `'tis a hit`.
            None if open.next_is(|c| c != '\'' && !closing_quotes(c).is_empty()) => {
                return Err(Error::new(Mistake::UnclosedQuote, open.next_span()));
            }
            None => {
                let end =
                    open.skip_while(|c| !ends(c) && !belongs_to_statement(c) && !"({[".contains(c));
                if end.next_is(|c| !ends(c)) {
                    return Err(Error::new(Mistake::UnquotedWords, open.span_to(end.skip(1))));
                }
                (open, end, end)
            }
        };
        self.at = after;
        // Canonical text puts words in straight quotes, so they cannot hold one.
        let curl = |c| if chars::fold(c) == Some('"') { '”' } else { c };
        let words =
            label_between(start, end)?.map(|words| words.chars().map(curl).collect::<String>());
        Ok(words.filter(|words| words.chars().any(|c| chars::fold(c).is_some_and(|c| c != ' '))))
    }
}

/// The place of the quote that closes one at `open`, on the same line. A single quote may be an
/// apostrophe, so it only closes where the words end.
fn closing_quote<'a>(open: Cursor<'a>, ends: impl Fn(char) -> bool) -> Option<Cursor<'a>> {
    let closing = closing_quotes(open.peek()?);
    let mut at = open.skip(1).seeing_lines();
    while !closing.is_empty() && at.next_is(|c| c != '\n') {
        let next = at.skip(1).spaced();
        let is_last = next.at_end() || next.next_is(&ends);
        if at.next_is(|c| closing.contains(&c) && (c != '\'' || is_last)) {
            return Some(at.looking_like(open));
        }
        at = at.skip(1);
    }
    None
}
