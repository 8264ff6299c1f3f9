//! A position in folded text that remembers where each character was typed.

use super::{Comparison, Error, Limit, Span, chars};

/// The parser sees a mention or a custom emoji as a word of this letter, so that it can be a label.
const IN_TOKEN: char = 'ª';

/// The input, folded by [`chars::fold`].
pub struct Source {
    typed: Vec<char>,
    folded: Vec<char>,
    /// `folded` with its line breaks, which are spaces there.
    lined: Vec<char>,
    /// For each folded character, its index in `typed`.
    origins: Vec<usize>,
    /// Set for a macro's text, whose every span is the place of the macro's name.
    pinned: Option<Span>,
}

impl Source {
    pub fn new(text: &str, pinned: Option<Span>) -> Self {
        let typed: Vec<char> = text.chars().collect();
        let mut token_end = 0;
        let fold = |(at, (byte, c)): (usize, (usize, char))| {
            token_end = chars::chat_token(&text[byte..]).map_or(token_end, |it| byte + it.len());
            Some((at, if byte < token_end { IN_TOKEN } else { chars::fold(c)? }))
        };
        let (origins, folded): (Vec<_>, Vec<_>) =
            text.char_indices().enumerate().filter_map(fold).unzip();
        let line = |(&at, &c): (&usize, _)| if chars::is_line_break(typed[at]) { '\n' } else { c };
        let lined = origins.iter().zip(&folded).map(line).collect();
        Self { typed, folded, lined, origins, pinned }
    }

    /// A cursor at the start.
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { source: self, text: &self.folded, start: 0, at: 0, end: self.folded.len() }
    }
}

/// A place in a [`Source`]. To look ahead, copy it.
#[derive(Clone, Copy)]
pub struct Cursor<'s> {
    source: &'s Source,
    /// The source's `folded` or `lined`.
    text: &'s [char],
    start: usize,
    at: usize,
    end: usize,
}

impl<'s> Cursor<'s> {
    /// What is left to read.
    pub fn rest(self) -> &'s [char] {
        &self.text[self.at..self.end]
    }

    /// The same place, from where a line break is a character of its own.
    pub fn seeing_lines(self) -> Self {
        Self { text: &self.source.lined, ..self }
    }

    /// The same place, from where a line break is a space.
    pub fn ignoring_lines(self) -> Self {
        Self { text: &self.source.folded, ..self }
    }

    /// The same place, from where line breaks look as they do from `other`.
    pub fn looking_like(self, other: Self) -> Self {
        Self { text: other.text, ..self }
    }

    /// The place after any spaces and line breaks.
    pub fn past_lines(self) -> Self {
        self.skip_while(|c| c == ' ' || c == '\n')
    }

    /// The last character before this place that is not a space.
    pub fn previous(self) -> Option<char> {
        self.text[self.start..self.at].iter().copied().rfind(|&c| c != ' ')
    }

    /// The place after `word`, if it stands here as a whole word.
    pub fn after_keyword(self, word: &str) -> Option<Self> {
        self.after(word).filter(|after| after.at_word_end())
    }

    /// The word that starts here, in lower case, and the place after it.
    pub fn word(self) -> Option<(&'s [char], Self)> {
        let end = self.skip_while(chars::is_word);
        self.next_is(char::is_alphabetic).then(|| (&self.text[self.at..end.at], end))
    }

    pub fn peek(self) -> Option<char> {
        self.rest().first().copied()
    }

    pub fn next_is(self, test: impl FnOnce(char) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    pub fn at_digit(self) -> bool {
        self.next_is(|c| c.is_ascii_digit())
    }

    /// The same place, as the start of the input proper.
    pub fn restarted(self) -> Self {
        Self { start: self.at, ..self }
    }

    /// The same place, from where the input seems to stop at `end`.
    pub fn until(self, end: Self) -> Self {
        Self { end: end.at.max(self.at), ..self }
    }

    /// The same place, from where the input stops where it does from `other`.
    pub fn reaching(self, other: Self) -> Self {
        Self { end: other.end, ..self }
    }

    /// Whether this place comes before `other`.
    pub fn is_before(self, other: Self) -> bool {
        self.at < other.at
    }

    pub fn at_end(self) -> bool {
        self.at == self.end
    }

    /// Whether a word that has been read so far stops here.
    pub fn at_word_end(self) -> bool {
        !self.next_is(|c| chars::is_word(c) || c == '\'')
    }

    /// Whether the character before this place is a space.
    pub fn follows_space(self) -> bool {
        self.source.folded[..self.at].last() == Some(&' ')
    }

    /// The place `count` characters on.
    pub fn skip(self, count: usize) -> Self {
        Self { at: (self.at + count).min(self.end), ..self }
    }

    /// The first place from here whose character fails `test`.
    pub fn skip_while(self, test: impl Fn(char) -> bool) -> Self {
        self.skip(self.rest().iter().take_while(|&&c| test(c)).count())
    }

    /// The place after any spaces.
    pub fn spaced(self) -> Self {
        self.skip_while(|c| c == ' ')
    }

    /// The place after `text`, if it stands here.
    pub fn after(self, text: &str) -> Option<Self> {
        text.chars().try_fold(self, |at, c| (at.peek() == Some(c)).then(|| at.skip(1)))
    }

    /// As [`Self::after`], provided that no letter follows.
    pub fn after_word(self, word: &str) -> Option<Self> {
        self.after(word).filter(|after| !after.next_is(char::is_alphabetic))
    }

    /// The first entry of `table` that stands here, and the place after it.
    pub fn after_any<T: Copy>(self, table: &[(&str, T)]) -> Option<(T, Self)> {
        table.iter().find_map(|&(text, value)| Some((value, self.after(text)?)))
    }

    /// Steps over any spaces and `text`, if it stands there.
    pub fn eat(&mut self, text: &str) -> bool {
        self.spaced().after(text).map(|after| *self = after).is_some()
    }

    /// The place after a run of digits, if one starts here.
    pub fn after_digits(self) -> Option<Self> {
        self.at_digit().then(|| self.skip_while(|c| c.is_ascii_digit()))
    }

    /// Reads a run of digits, if one starts here.
    pub fn number(&mut self) -> Result<Option<i64>, Error> {
        let Some(end) = self.after_digits() else { return Ok(None) };
        let value = self.rest()[..end.at - self.at]
            .iter()
            .try_fold(0_i64, |n, &c| n.checked_mul(10)?.checked_add(i64::from(c as u8 - b'0')))
            .ok_or_else(|| Error::new(Limit::Value, self.span_to(end)))?;
        *self = end;
        Ok(Some(value))
    }

    /// Reads digits that may follow a sign.
    pub fn signed_number(&mut self) -> Result<Option<i64>, Error> {
        let (sign, mut digits) = self.after_any(&[("-", -1), ("+", 1)]).unwrap_or((1, *self));
        let number = digits.number()?;
        if number.is_some() {
            *self = digits;
        }
        Ok(number.map(|n| sign * n))
    }

    /// The comparison sign that stands here, and the place after it.
    pub fn comparison(self) -> Option<(Comparison, Self)> {
        use Comparison::*;
        self.after_any(&[
            (">=", AtLeast),
            ("≥", AtLeast),
            ("<=", AtMost),
            ("≤", AtMost),
            ("<>", Unequal),
            ("≠", Unequal),
            (">", Above),
            ("<", Below),
            ("==", Equal),
            ("=", Equal),
        ])
    }

    /// The place after `vs`, `dc`, `vs dc` or `vs ac`.
    pub fn after_versus(self) -> Option<Self> {
        let Some(vs) = self.after("vs") else { return self.after_word("dc") };
        let vs = vs.after(".").unwrap_or(vs);
        let defence = ["dc", "ac"].iter().find_map(|word| vs.spaced().after_word(word));
        defence.or_else(|| (!vs.next_is(char::is_alphabetic)).then_some(vs))
    }

    /// Takes `suffix` and the spaces around it off the end.
    pub fn trim_end(&mut self, suffix: char) {
        while self.rest().last().is_some_and(|&c| c == suffix || c == ' ') {
            self.end -= 1;
        }
    }

    /// The folded text from here to `end`.
    pub fn folded_to(self, end: Self) -> String {
        self.source.folded[self.at..end.at].iter().collect()
    }

    /// The text from here to `end`, as it was typed.
    pub fn typed_to(self, end: Self) -> String {
        self.source.typed[self.origin()..end.origin()].iter().collect()
    }

    /// The span from here to `end`, without spaces at its edges.
    pub fn span_to(self, end: Self) -> Span {
        let mut inner = self.until(end).spaced();
        inner.trim_end(' ');
        self.source.pinned.clone().unwrap_or_else(|| match inner.rest() {
            [] => inner.origin()..inner.origin(),
            _ => inner.origin()..self.source.origins[inner.end - 1] + 1,
        })
    }

    /// The span of the next word or character, for an error to mark.
    pub fn next_span(self) -> Span {
        let start = self.spaced();
        let word = start.skip_while(chars::is_word);
        start.span_to(if word.at == start.at { start.skip(1) } else { word })
    }

    fn origin(self) -> usize {
        self.source.origins.get(self.at).copied().unwrap_or(self.source.typed.len())
    }
}
