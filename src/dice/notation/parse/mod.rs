//! The parser. It is written by hand because `d`, `!` and `>` change meaning with position
//! and spacing.
//!
//! This file reads an input into its parts; the others each read one layer below that.

mod arithmetic;
mod computed;
mod dice;
mod function;
mod game;
mod guess;
mod label;
mod logic;
mod macros;
mod modifier;
mod names;
mod phrase;
mod rule;
mod token;

pub use label::{LABEL_JOINT, clean_label, join_labels};
pub use macros::{Macro, is_notation_word, macro_name};

use super::cursor::{Cursor, Source};
use super::dialect::{LeadingSign, Neighbours};
use super::tree::{Body, Expr, Input, Part, Rule, Spelling};
use super::words::resembles_notation;
use super::{Condition, Error, Keep, Limit, Note, Problem, Readings, Span};
use crate::dice::cost::{Allowance, Cost};
use names::Named;

/// Parsing one character, and spelling it again.
const CHARACTER: Cost = Cost::nanos(300.0);
/// Judging one character of what may be a label.
const LOOKED_AT: Cost = Cost::nanos(30.0);
/// Comparing a word with one macro's name, or one of a rule's.
const NAME: Cost = Cost::nanos(3.0);

/// What the parser must know of the world outside the notation.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Saved rolls. The first of a name wins.
    pub macros: &'a [Macro],
    /// Only called for input that may name a game, since the list is read on first use.
    pub games: fn() -> &'static [Spelling],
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
    let length = text.chars().count();
    context.allowance.spend(CHARACTER, length)?;
    let source = Source::new(text, None);
    Parser { expanded: length, ..Parser::new(&source, readings, context) }.input()
}

/// Reads all of `text` as statements that may use the `given` names. It need not open with `let`.
pub fn parse_rule(text: &str, given: &[&str], context: Context<'_>) -> Result<Rule, Error> {
    let source = Source::new(text, None);
    let mut parser = Parser::new(&source, Readings::default(), context);
    parser.names = given.iter().map(|&name| Named::number(name)).collect();
    let rule = parser.rule()?;
    if parser.at.spaced().at_end() { Ok(rule) } else { Err(parser.stray()) }
}

struct Parser<'a> {
    at: Cursor<'a>,
    readings: Readings,
    context: Context<'a>,
    /// How many brackets and macros are open.
    depth: usize,
    /// The macros that are being expanded, outermost first.
    expanding: Vec<&'a str>,
    /// The length of the input, with the macros so far written out.
    expanded: usize,
    /// The label of a macro that the current part uses.
    borrowed_label: Option<String>,
    notes: Vec<Note>,
    /// Whether this is inside a rule or one of its functions.
    is_in_rule: bool,
    /// The names that are defined here, innermost last.
    names: Vec<Named>,
    /// How many forms have been read that plain notation lacks.
    rule_forms: usize,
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
            is_in_rule: false,
            names: Vec::new(),
            rule_forms: 0,
        }
    }

    fn input(&mut self) -> Result<Input, Error> {
        let mut parts = Vec::new();
        loop {
            let start = self.at;
            if start.spaced().at_end() || label::after_mark(start).is_some() && !self.at_rule(start)
            {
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
        self.trailing_advantage(parts.iter_mut().filter_map(Part::value_mut))?;
        if let [part @ Part { test: None, body: Body::Value(_) | Body::Game(_), .. }] =
            parts.as_mut_slice()
        {
            part.test = self.test()?;
            self.trailing_advantage(part.value_mut())?;
            self.finish_logic(part, start)?;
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
        let start = self.at.spaced();
        if self.at_rule(start) {
            return self.rule().map(Body::Rule);
        }
        if self.after_not(start).is_some() {
            return self.negation().map(Body::Value);
        }
        if let Some(call) = self.game()? {
            let Some(sign) = self.at.spaced().peek().filter(|&c| "+-*/%".contains(c)) else {
                return Ok(Body::Game(call));
            };
            if matches!(sign, '+' | '-') {
                self.note(Note::AddsToGame);
            }
            let total = self.total_of(call, start.span_to(self.at))?;
            return self.sum_from(Some(total)).map(Body::Value);
        }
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
        let opens_roll = |&body: &Cursor<'a>| {
            self.at_signed_roll(body)
                || self.at_rule_form(body.spaced())
                    && (!next.follows_space() || self.is_no_label(body))
        };
        let body = if let Some(body) = next.after("x").filter(opens_roll) {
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

    /// Whether a rule, a `not` or a function of rules starts at `at`.
    fn at_rule_form(&self, at: Cursor<'a>) -> bool {
        self.at_rule(at) || self.after_not(at).is_some() || self.rule_function_at(at).is_some()
    }

    /// Whether the text from `at` on cannot be a label. Only then may the words of rules give it
    /// a meaning, so that `d20 or sword` stays a labelled d20.
    fn is_no_label(&self, at: Cursor<'a>) -> bool {
        if self.is_in_rule || self.depth > self.expanding.len() {
            return true;
        }
        let text = at.folded_to(label::part_end(at));
        self.context.allowance.spend(LOOKED_AT, text.len()).is_ok() && resembles_notation(&text)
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
