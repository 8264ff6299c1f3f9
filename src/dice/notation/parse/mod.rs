//! The parser. It is written by hand because `d`, `!` and `>` change meaning with position
//! and spacing.
//!
//! This file reads an input into its parts; the others each read one layer below that.

mod arithmetic;
mod computed;
mod dice;
mod ending;
mod function;
mod game;
mod habits;
mod label;
mod languages;
mod logic;
mod macros;
mod maiden;
mod meaning;
mod modifier;
mod names;
mod opening;
mod parameters;
mod part;
mod phrase;
mod rule;
mod table;
mod token;
mod wording;

pub use label::{LABEL_JOINT, clean_label, join_labels};
pub use macros::{Macro, is_notation_word, macro_name, parse_macro, split_signature};
pub use table::TABLE;

use super::cursor::{Cursor, Source};
use super::tree::{Expr, Input, Rule, Spelling};
use super::words::resembles_notation;
use super::{
    Condition, Edition, Error, Fork, Limit, Note, Problem, Question, Readings, Span, Style,
};
use crate::dice::cost::{Allowance, Cost};
use ending::Ending;
use macros::LoneCall;
use names::Named;

/// Parsing one character, and spelling it again.
const CHARACTER: Cost = Cost::nanos(300.0);
/// Judging one character of what may be a label.
const LOOKED_AT: Cost = Cost::nanos(30.0);
/// Comparing a word with one macro's name, or one of a rule's.
const NAME: Cost = Cost::nanos(3.0);

/// Follows the names of macros that were only a part of their roll.
pub const CHANGED: &str = "…";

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
    parser.names = given.iter().map(|&name| Named::number(name, name)).collect();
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
    /// The macro that the current part opened with, if it was typed there.
    lone_call: Option<LoneCall>,
    /// The macros that were typed in the current part.
    used_macros: Vec<&'a str>,
    notes: Vec<Note>,
    style: Style,
    /// The first reason why what has been read is only a guess.
    doubt: Option<Error>,
    /// Whether the current part has had any dice so far.
    has_dice: bool,
    /// Whether the current part's roll starts with a sign.
    is_signed: bool,
    /// Whether any part has had a label that is not a macro's.
    has_label: bool,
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
            lone_call: None,
            used_macros: Vec::new(),
            notes: Vec::new(),
            style: Style::default(),
            doubt: None,
            has_dice: false,
            is_signed: false,
            has_label: false,
            is_in_rule: false,
            names: Vec::new(),
            rule_forms: 0,
        }
    }

    fn input(&mut self) -> Result<Input, Error> {
        if let Some(table) = self.table()? {
            return Ok(table);
        }
        let (mut parts, mut calls, mut comma) = (Vec::new(), Vec::new(), None);
        loop {
            let start = self.at;
            if start.spaced().at_end() || self.after_mark(start).is_some() && !self.at_rule(start) {
                // A closing `;` leaves nothing unread, so it is let through.
                if parts.is_empty() {
                    return Err(Error::new(Problem::Empty, start.next_span()));
                }
                break;
            }
            let ending = self.part(&mut parts).map_err(|error| self.earlier_than(error))?;
            Limit::Parts.check(parts.len(), start.span_to(self.at))?;
            let rolls = parts.iter().fold(0_usize, |sum, part| sum.saturating_add(part.repeats));
            Limit::Rolls.check(rolls, start.span_to(self.at))?;
            let lone =
                self.lone_call.take().and_then(|call| call.describing(&parts[calls.len()..]));
            let used = std::mem::take(&mut self.used_macros);
            let call = lone.or((!used.is_empty()).then(|| format!("{}{CHANGED}", used.join(", "))));
            calls.resize(parts.len(), call);
            match ending {
                Ending::Comma(span) => comma = comma.or(Some(span)),
                Ending::Neighbour => {}
                Ending::Plain if self.at.eat(";") => {}
                Ending::Plain => break,
            }
        }
        if let Some(span) = comma.filter(|_| !self.has_label) {
            self.doubt(Problem::Comma, span);
        }
        let label = self.marked_label()?;
        if let [part] = parts.as_mut_slice() {
            self.supply_dice(part, label.is_some())?;
        }
        let (notes, doubt) = (std::mem::take(&mut self.notes), self.doubt.take());
        Ok(Input { parts, calls, label, notes, style: self.style, doubt })
    }

    /// Whether the text from `at` on cannot be a label. Only then may the words of rules give it
    /// a meaning, so that `d20 or sword` stays a labelled d20.
    fn is_no_label(&self, at: Cursor<'a>) -> bool {
        if !self.is_outermost() {
            return true;
        }
        let text = at.folded_to(self.part_end(at));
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

    /// Records that the text at `span` was read as it was probably meant, not as it stands.
    fn doubt(&mut self, problem: Problem, span: Span) {
        self.doubt.get_or_insert_with(|| Error::new(problem, span));
    }

    /// The doubt so far, since a fault that was found by reading on may only follow from it.
    fn earlier_than(&self, error: Error) -> Error {
        self.doubt.clone().filter(|_| error.code() == "invalid_input").unwrap_or(error)
    }

    /// The one of `answers` that settles `fork`, or else the question.
    fn choose<T>(&self, fork: Fork, span: &Span, answers: [T; 2]) -> Result<T, Error> {
        let chosen = self.readings.forks.answer(fork);
        (chosen.and_then(|position| answers.into_iter().nth(position)))
            .ok_or_else(|| Error::new(Question::Fork(fork), span.clone()))
    }

    /// Whether this is the text of a macro from before rule words were heeded.
    fn is_first_edition(&self) -> bool {
        self.readings.edition == Edition::First
    }

    /// Whether no bracket or rule is open.
    fn is_outermost(&self) -> bool {
        !self.is_in_rule && self.depth == self.expanding.len()
    }

    /// The value of `text`, which is the canonical spelling of what was typed at `span`.
    fn rewritten(&self, text: &str, span: Span) -> Result<Expr, Error> {
        self.context.allowance.spend(CHARACTER, text.len())?;
        let source = Source::new(text, Some(span));
        let context = Context { macros: &[], ..self.context };
        Parser { depth: self.depth, ..Parser::new(&source, Readings::default(), context) }
            .sum_from(None)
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
