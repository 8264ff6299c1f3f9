//! The names that a rule defines, and the errors for those that it does not.

use super::parameters::Argument;
use super::{NAME, Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Expr, Kind, Sides};
use crate::dice::notation::words::nearest;
use crate::dice::notation::{Error, Function, Limit, Mistake, Operator, chars};

/// The words that open a statement.
const STATEMENTS: [&str; 5] = ["let", "show", "when", "else", "remark"];
/// The words that join tests or make one.
const OPERATORS: [&str; 4] = ["not", "and", "or", "vs"];

/// A name that is defined around the text being read, or a parameter of its macro.
#[derive(Default)]
pub struct Named {
    /// Its spelling in the tree. A parameter has none, since its argument stands there.
    pub key: String,
    /// Its spelling in the text. It has none inside a macro, which means the same wherever it is used.
    pub word: Option<String>,
    pub argument: Option<Argument>,
    /// Whether it stands for word dice, in which `count` looks for a symbol.
    holds_words: bool,
}

impl Named {
    pub fn number(word: &str, key: &str) -> Self {
        Self { key: key.to_owned(), word: Some(word.to_owned()), ..Self::default() }
    }

    pub fn parameter(word: String, argument: Argument) -> Self {
        Self { word: Some(word), argument: Some(argument), ..Self::default() }
    }

    /// What a macro that is used here must know of it, since an argument may bring it along.
    pub fn out_of_reach(&self) -> Option<Self> {
        let (key, holds_words) = (self.key.clone(), self.holds_words);
        self.argument.is_none().then(|| Self { key, holds_words, ..Self::default() })
    }

    pub fn is_spelled(&self, word: &str) -> bool {
        self.word.as_deref() == Some(word)
    }
}

impl<'a> Parser<'a> {
    /// The name that stands at `at`, and the place after it.
    pub(super) fn name_at(&self, at: Cursor<'a>) -> Option<(&Named, Cursor<'a>)> {
        self.position_of_name(at).map(|(position, end)| (&self.names[position], end))
    }

    fn position_of_name(&self, at: Cursor<'a>) -> Option<(usize, Cursor<'a>)> {
        if self.names.is_empty() {
            return None;
        }
        let (word, end) = at.word()?;
        self.context.allowance.spend(NAME, self.names.len()).ok()?;
        let is_it = |name: &Named| {
            name.word.as_ref().is_some_and(|known| known.chars().eq(word.iter().copied()))
        };
        Some((self.names.iter().rposition(is_it)?, end))
    }

    /// Reads a name or a parameter, if one stands here.
    pub(super) fn name_value(&mut self) -> Result<Option<Expr>, Error> {
        let Some((position, end)) = self.position_of_name(self.at) else { return Ok(None) };
        let span = std::mem::replace(&mut self.at, end).span_to(end);
        let argument = self.argument(position, &span)?;
        Ok(argument
            .or_else(|| Some(Expr { kind: Kind::Name(self.names[position].key.clone()), span })))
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

    /// The spelling in the tree of a new name: its `word`, unless that would capture a word of an
    /// argument or of a name that had to give way itself. Then it is `word_2` or the like.
    pub(super) fn key_for(&self, word: &str) -> Result<String, Error> {
        let is_taken = |key: &str| {
            let is_hidden =
                |name: &Named| name.key == key && name.word.is_some() && !name.is_spelled(word);
            self.is_in_arguments(key) || self.names.iter().any(is_hidden)
        };
        let (mut key, mut number) = (word.to_owned(), 1);
        while is_taken(&key) {
            self.context.allowance.spend(NAME, self.names.len())?;
            number += 1;
            key = format!("{word}_{number}");
        }
        Limit::Label.check(key.chars().count(), self.at.next_span())?;
        Ok(key)
    }

    /// Lets `name` stand for `value` from here on.
    pub(super) fn define(&mut self, name: Named, value: &Expr) {
        self.names.push(Named { holds_words: self.holds_words(value), ..name });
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
        } else if self.names.iter().any(|name| name.word.is_some()) || self.is_in_rule {
            Mistake::UnknownName(self.likely_name(&word))
        } else {
            return None;
        };
        Some(Error::new(mistake, at.span_to(end)))
    }

    /// What `word` may have been meant as: a name like it, or `(n)d6` for `nd6`.
    fn likely_name(&self, word: &str) -> Option<String> {
        let known = || self.names.iter().filter_map(|name| name.word.as_deref());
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
