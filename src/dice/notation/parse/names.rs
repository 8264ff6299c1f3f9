//! The names that a rule defines, and the errors for those that it does not.

use super::{NAME, Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Expr, Kind, Sides};
use crate::dice::notation::words::nearest;
use crate::dice::notation::{Error, Function, Limit, Mistake, Operator, chars};

/// The words that open a statement.
const STATEMENTS: [&str; 5] = ["let", "show", "when", "else", "remark"];
/// The words that join tests or make one.
const OPERATORS: [&str; 4] = ["not", "and", "or", "vs"];

/// A name that is defined around the text being read.
pub struct Named {
    pub key: String,
    /// Whether it stands for word dice, in which `count` looks for a symbol.
    holds_words: bool,
    /// False inside a macro, whose text means the same wherever it is used.
    is_in_reach: bool,
}

impl Named {
    pub fn number(key: &str) -> Self {
        Self { key: key.to_owned(), holds_words: false, is_in_reach: true }
    }

    pub fn out_of_reach(&self) -> Self {
        Self { is_in_reach: false, ..Self::number(&self.key) }
    }
}

impl<'a> Parser<'a> {
    /// The name that stands at `at`, and the place after it.
    pub(super) fn name_at(&self, at: Cursor<'a>) -> Option<(&Named, Cursor<'a>)> {
        if self.names.is_empty() {
            return None;
        }
        let (word, end) = at.word()?;
        self.context.allowance.spend(NAME, self.names.len()).ok()?;
        let is_it = |name: &&Named| name.is_in_reach && name.key.chars().eq(word.iter().copied());
        Some((self.names.iter().rfind(is_it)?, end))
    }

    /// Reads a name that is about to be defined: as it was typed, and in lower case.
    pub(super) fn new_name(&mut self) -> Result<(String, String), Error> {
        let start = self.at.spaced();
        let (word, end) =
            start.word().ok_or_else(|| Error::new(Mistake::MissingName, start.next_span()))?;
        let (key, span) = (String::from_iter(word), start.span_to(end));
        Limit::Label.check(word.len(), span.clone())?;
        let mut own_words =
            STATEMENTS.into_iter().chain(OPERATORS).chain(Function::all().map(|(name, _)| name));
        if key == "d" || dice::after_d(start).is_some() || own_words.any(|own| own == key) {
            return Err(Error::new(Mistake::ReservedName, span));
        }
        self.at = end;
        let typed = start.typed_to(end).chars().filter(|&c| chars::fold(c).is_some()).collect();
        Ok((typed, key))
    }

    /// Lets `key` stand for `value` from here on.
    pub(super) fn define(&mut self, key: &str, value: &Expr) {
        self.names.push(Named { holds_words: self.holds_words(value), ..Named::number(key) });
    }

    /// Whether `pool` is made of word dice.
    pub(super) fn holds_words(&self, pool: &Expr) -> bool {
        match &pool.kind {
            Kind::Dice(dice) => matches!(dice.sides, Sides::Words(_)),
            Kind::Binary(Operator::Add, _, last) | Kind::Tagged(last, _) => self.holds_words(last),
            Kind::Call(Function::Crit, items) => items.iter().any(|item| self.holds_words(item)),
            Kind::Name(key) => self
                .names
                .iter()
                .rfind(|name| name.key == *key)
                .is_some_and(|name| name.holds_words),
            _ => false,
        }
    }

    /// The error for a word at `at` that is no value, if it seems to be meant as part of a rule.
    pub(super) fn unknown_name(&self, at: Cursor<'a>) -> Option<Error> {
        let (word, end) = at.word()?;
        let word = String::from_iter(word);
        let opens_statement = STATEMENTS.contains(&word.as_str())
            && (self.is_in_rule || end.rest().contains(&'=') || end.rest().contains(&':'));
        let function = || nearest(&word, Function::all().map(|(name, _)| name)).map(str::to_owned);
        let mistake = if opens_statement {
            Mistake::StrayStatement
        } else if end.after("(").is_some() && (self.is_in_rule || function().is_some()) {
            Mistake::UnknownFunction(function())
        } else if self.names.iter().any(|name| name.is_in_reach) || self.is_in_rule {
            Mistake::UnknownName(self.likely_name(&word))
        } else {
            return None;
        };
        Some(Error::new(mistake, at.span_to(end)))
    }

    /// What `word` may have been meant as: a name like it, or `(n)d6` for `nd6`.
    fn likely_name(&self, word: &str) -> Option<String> {
        let known = || self.names.iter().filter(|name| name.is_in_reach).map(|name| &*name.key);
        let counted = known().find_map(|name| {
            let sides = word.strip_prefix(name)?.strip_prefix('d')?;
            sides.starts_with(|c: char| c.is_ascii_digit()).then(|| format!("({name})d{sides}"))
        });
        let sized = known().find(|&name| word.strip_prefix('d') == Some(name));
        (counted.or(sized.map(|name| format!("d({name})")))).or_else(|| {
            nearest(word, known()).filter(|_| word.chars().count() > 1).map(str::to_owned)
        })
    }
}
