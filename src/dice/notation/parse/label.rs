//! Labels and tags: the only text that is not rolled.

use super::Parser;
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::words::{folded, is_operator};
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

pub fn label_between(start: Cursor<'_>, end: Cursor<'_>) -> Result<Option<String>, Error> {
    clean_label(&start.typed_to(end), Some(start.span_to(end)))
}

impl<'a> Parser<'a> {
    /// The place after a `#`, or a `!` between spaces, that follows `at`.
    pub(super) fn after_mark(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let mark = at.spaced();
        let opens_comment = |text: &Cursor<'a>| {
            text.after(" ").is_some()
                || self.is_maiden() && !text.next_is(|c| c.is_ascii_digit() || "<>=!".contains(c))
        };
        mark.after("#")
            .or(mark.after("!").filter(|text| mark.follows_space() && opens_comment(text)))
    }

    /// Whether a part ends at `at`, or after the spaces there.
    pub(super) fn at_part_end(&self, at: Cursor<'a>) -> bool {
        at.spaced().at_end() || at.spaced().after(";").is_some() || self.after_mark(at).is_some()
    }

    /// The first place from `at` where a part ends.
    pub(super) fn part_end(&self, mut at: Cursor<'a>) -> Cursor<'a> {
        while !self.at_part_end(at) {
            at = at.spaced().skip(1);
        }
        at
    }

    /// Reads the label that a mark opens. It runs to the end of the input.
    pub(super) fn marked_label(&mut self) -> Result<Option<String>, Error> {
        let Some(start) = self.after_mark(self.at) else { return Ok(None) };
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
    pub(super) fn bracketed_label(&mut self) -> Result<Option<String>, Error> {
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
        let (before, doubt) = (self.rule_forms, self.doubt.take());
        let read = self.list(")");
        // `(fate) d20` has a label, although the brackets hold a value.
        let is_doubtful = std::mem::replace(&mut self.doubt, doubt).is_some();
        let unreadable = read.is_err_and(|error| error.code() == "invalid_input")
            || is_doubtful
            || self.rule_forms > before;
        self.has_dice = false;
        self.notes.truncate(notes);
        self.at = if unreadable { after } else { start };
        if unreadable { label_between(inside, close) } else { Ok(None) }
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
        let tag = clean_label(&folded(&inside.typed_to(close)), Some(span.clone()))?;
        tag.map(Some).ok_or_else(|| Error::new(Problem::Tag, span))
    }
}
