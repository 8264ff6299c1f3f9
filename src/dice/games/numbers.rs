//! The numbers that a player puts into a game's spelling, and their limits.

use serde::Deserialize;

use crate::dice::notation::tree::GameCall;
use crate::dice::notation::vocabulary::{Entry, Meaning, Trust};
use crate::dice::notation::{Error, Limit, Problem};

/// One letter of a spelling. An optional word, such as the `r` of `6codr`, is worth 1 or 0.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    letter: char,
    /// What the rule calls it.
    name: &'static str,
    /// What an error calls it.
    title: &'static str,
    #[serde(default)]
    from: i64,
    /// Left out for a number of dice, which has the limit of any roll.
    to: Option<i64>,
    #[serde(default)]
    default: i64,
    /// A second name, which is 1 if the number was written and 0 if it was left out.
    given: Option<&'static str>,
    /// Patterns of the vocabulary that give it in words. One without a number gives 1.
    #[serde(default)]
    words: Vec<&'static str>,
}

impl Number {
    pub(super) fn in_words(&'static self) -> Entry {
        Entry::new(Trust::Read, Meaning::GameNumber(self.letter), &self.words)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.given)
    }

    /// Each of its names, with the value that `call` gives it.
    pub(super) fn values_in(
        &self,
        call: &GameCall,
    ) -> Result<impl Iterator<Item = (&'static str, i64)>, Error> {
        let written = self.written_in(call)?;
        Ok(self.names().zip([written.unwrap_or(self.default), written.is_some().into()]))
    }

    /// The number that `call` has for this letter, if it has one.
    fn written_in(&self, call: &GameCall) -> Result<Option<i64>, Error> {
        let Some((_, number, span)) = call.slots.iter().find(|slot| slot.0 == self.letter) else {
            return Ok(None);
        };
        let Self { title, from, to, .. } = *self;
        let reason = match to {
            Some(to) if !(from..=to).contains(number) => {
                format!("{title} must be from {from} to {to}")
            }
            None if *number < from => format!("{title} must be at least {from}"),
            None => {
                return Limit::Drawn.check(*number as usize, span.clone()).map(|()| Some(*number));
            }
            Some(_) => return Ok(Some(*number)),
        };
        Err(Error::new(Problem::GameNumber(reason), span.clone()))
    }
}
