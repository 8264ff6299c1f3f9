//! The parser. It is written by hand because `d`, `!` and `>` change meaning with position
//! and spacing.
//!
//! This file reads an input into its parts; the others each read one layer below that.

mod arithmetic;
mod dice;
mod game;
mod guess;
mod label;
mod macros;
mod modifier;
mod token;

pub use label::{LABEL_JOINT, clean_label, join_labels};
pub use macros::{Macro, is_notation_word, macro_name};

use super::cursor::{Cursor, Source};
use super::dialect::{LeadingSign, Neighbours};
use super::tree::{Body, Expr, Input, Part, Spelling};
use super::{Condition, Error, Keep, Limit, Note, Problem, Readings, Span};
use crate::dice::cost::{Allowance, Cost};

/// Parsing one character, and spelling it again.
const CHARACTER: Cost = Cost::nanos(300.0);
/// Comparing a word with one macro's name.
const NAME: Cost = Cost::nanos(3.0);

/// What the parser must know of the world outside the notation.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Saved rolls. The first of a name wins.
    pub macros: &'a [Macro],
    pub games: &'a [Spelling],
    /// Looks at a dice term or group, since a comparison's reading depends on what it touches.
    pub survey: &'a dyn Fn(&Expr, Condition) -> Result<Survey, Error>,
    pub allowance: &'a Allowance,
}

/// How a condition falls across a term.
#[derive(Debug, Clone, Copy)]
pub struct Survey {
    pub some_pass: bool,
    pub some_fail: bool,
    /// How many dice or items the term keeps. A computed count is taken to be large.
    pub kept: usize,
}

/// Reads `text`, whose length the caller has checked.
pub fn parse(text: &str, readings: Readings, context: Context<'_>) -> Result<Input, Error> {
    context.allowance.spend(CHARACTER, text.chars().count())?;
    let source = Source::new(text, None);
    Parser::new(&source, readings, context).input()
}

struct Parser<'a> {
    at: Cursor<'a>,
    readings: Readings,
    context: Context<'a>,
    /// How many brackets and macros are open.
    depth: usize,
    /// The macros that are being expanded, outermost first.
    expanding: Vec<&'a str>,
    /// Characters of macro text read so far.
    expanded: usize,
    /// The label of a macro that the current part uses.
    borrowed_label: Option<String>,
    notes: Vec<Note>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source, readings: Readings, context: Context<'a>) -> Self {
        Self {
            at: unwrap_paste(source.cursor()),
            readings,
            context,
            depth: 0,
            expanding: Vec::new(),
            expanded: 0,
            borrowed_label: None,
            notes: Vec::new(),
        }
    }

    fn input(&mut self) -> Result<Input, Error> {
        let mut parts = Vec::new();
        loop {
            let start = self.at;
            if start.spaced().at_end() || label::after_mark(start).is_some() {
                // A closing `;` leaves nothing unread, so it is let through.
                if parts.is_empty() {
                    return Err(Error::new(Problem::Empty, start.next_span()));
                }
                break;
            }
            parts.extend(self.part()?);
            Limit::Parts.check(parts.len(), start.span_to(self.at))?;
            let rolls = parts.iter().fold(0_usize, |sum, part| sum.saturating_add(part.repeats));
            Limit::Rolls.check(rolls, start.span_to(self.at))?;
            let apart = self.readings.neighbours == Some(Neighbours::Apart) && self.at_neighbour();
            if !apart && !self.at.eat(";") {
                break;
            }
        }
        let label = self.marked_label()?;
        Ok(Input { parts, label, notes: std::mem::take(&mut self.notes) })
    }

    /// Reads up to the next `;` or marked label. A macro may stand for several parts.
    fn part(&mut self) -> Result<Vec<Part>, Error> {
        let start = self.at;
        let early_label = self.leading_label()?;
        let repeats = self.repeats()?;
        let early_label = if early_label.is_some() { early_label } else { self.leading_label()? };

        let mut parts = match self.lone_macro()? {
            Some(parts) => parts,
            None => {
                let body = self.body()?;
                vec![Part { repeats: 1, body, test: None, label: None, span: 0..0 }]
            }
        };
        self.trailing_advantage(&mut parts)?;
        if let [part @ Part { test: None, .. }] = parts.as_mut_slice() {
            part.test = self.test()?;
            self.trailing_advantage(&mut parts)?;
        }
        let span = start.span_to(self.at);
        let label =
            join_labels(early_label.as_deref(), self.trailing_label(start, &parts)?.as_deref());
        let (borrowed, several) = (self.borrowed_label.take(), parts.len() > 1);
        for part in &mut parts {
            part.repeats = part.repeats.saturating_mul(repeats);
            // A typed label replaces a macro's, unless that tells several rolls apart.
            let own = part.label.take().or(borrowed.clone()).filter(|_| several || label.is_none());
            part.label = join_labels(label.as_deref(), own.as_deref());
            part.span = span.clone();
        }
        Ok(parts)
    }

    fn body(&mut self) -> Result<Body, Error> {
        if let Some(call) = self.game()? {
            return Ok(Body::Game(call));
        }
        let start = self.at.spaced();
        let signed = start.after_any(&[("+d20", Keep::Highest(1)), ("-d20", Keep::Lowest(1))]);
        let first = match signed {
            Some((keep, end))
                if self.readings.leading_sign == LeadingSign::Advantage && !end.at_digit() =>
            {
                self.at = end;
                Some(self.advantage(keep, start)?)
            }
            _ => None,
        };
        self.sum_from(first).map(Body::Value)
    }

    /// Reads `6x`, `6#` or the `6 ` of `6 4d6dl1`.
    fn repeats(&mut self) -> Result<usize, Error> {
        let start = self.at.spaced();
        let mut after = start;
        let Some(count) = after.number()? else { return Ok(1) };
        let next = after.spaced();
        let counted_dice = next.after_digits().is_some_and(|end| dice::after_letter(end).is_some());
        let body = if let Some(body) = next.after("x").filter(|&body| self.at_signed_roll(body)) {
            body
        } else if let Some(body) = after.after("#").filter(|&body| self.at_signed_roll(body)) {
            body
        } else if next.follows_space() && (counted_dice || self.at_named_roll(next)) {
            if next.after("0").is_some_and(Cursor::at_digit) {
                // `1 000d6` is a thousand dice, spelled with a separator.
                return Err(Error::new(Problem::Comma, start.span_to(next.skip(3))));
            }
            next
        } else {
            return Ok(1);
        };
        let (count, span) = (usize::try_from(count).unwrap_or(usize::MAX), start.span_to(after));
        if count == 0 {
            return Err(Error::new(Problem::NoRepeats, span));
        }
        Limit::Rolls.check(count, span)?;
        self.at = body;
        Ok(count)
    }

    /// Whether a macro or a game's roll starts at `at`.
    fn at_named_roll(&self, at: Cursor<'a>) -> bool {
        self.macro_at(at).is_some() || self.game_at(at).is_some()
    }

    /// Whether anything that can be rolled starts at `at`, after any signs and opening brackets.
    fn at_signed_roll(&self, at: Cursor<'a>) -> bool {
        let at = at.skip_while(|c| matches!(c, ' ' | '+' | '-'));
        at.at_digit() || at.after("(").is_some() || self.at_roll(at)
    }

    /// Whether anything that can be rolled starts right at `at`.
    fn at_roll(&self, at: Cursor<'a>) -> bool {
        self.at_value(at) || self.at_named_roll(at) || dice::after_advantage(at).is_some()
    }

    /// Runs `read` one level deeper.
    fn nested<T>(
        &mut self,
        span: Span,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        Limit::Depth.check(self.depth + 1, span)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The error for whatever stands here, where nothing more could be read.
    fn stray(&self) -> Error {
        let at = self.at.spaced();
        let problem = match at.peek() {
            Some(',') => Problem::Comma,
            Some('.') if at.skip(1).at_digit() => Problem::Decimal,
            _ if at.comparison().is_some() => Problem::ChainedTest,
            _ => token::misplaced(at).unwrap_or(Problem::Stray),
        };
        Error::new(problem, at.next_span())
    }
}

/// Steps inside enclosing backticks and past a pasted command.
fn unwrap_paste(mut at: Cursor<'_>) -> Cursor<'_> {
    let unquote = |at: &mut Cursor<'_>| {
        *at = at.spaced();
        at.trim_end(' ');
        if at.rest().starts_with(&['`']) && at.rest().ends_with(&['`']) {
            *at = at.skip_while(|c| c == '`' || c == ' ');
            at.trim_end('`');
        }
    };
    unquote(&mut at);
    if let Some(rest) = ["/roll", "!roll", "/r", "!r"].iter().find_map(|name| at.after_word(name)) {
        at = rest;
        at.eat("dice:");
        unquote(&mut at);
    }
    at.restarted()
}
