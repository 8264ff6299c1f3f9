//! Reads a `dice` option with the caller's dialect and macros.

use super::complete::chosen_dice;
use super::question::PendingCommand;
use super::{App, Caller, Error, Lane};
use crate::bot::reply::Audience;
use crate::bot::store::{self, Usable};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect, Macro};
use crate::dice::script::{Purpose, Reader, Script};

/// What one caller's words can mean in one place.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    pub dialect: Dialect,
    /// A character's first, then personal ones.
    pub macros: Vec<Macro>,
}

impl Vocabulary {
    pub fn new(dialect: Dialect, saved: impl IntoIterator<Item = store::Macro>) -> Self {
        Self { dialect, macros: saved.into_iter().map(Macro::from).collect() }
    }

    pub fn reader(&self, purpose: Purpose) -> Reader<'_> {
        Reader { dialect: self.dialect, purpose, macros: &self.macros }
    }
}

impl App {
    /// The script that `text` stands for. A refusal has a button for each reading it offers.
    pub(super) async fn read(
        &self,
        caller: &Caller,
        text: &str,
        pending: PendingCommand,
    ) -> Result<Script, Error> {
        self.read_with(caller, text, pending, |it, text, paid| it.read_within(text, paid)).await
    }

    /// As [`Self::read`], by any of the reader's methods.
    pub(super) async fn read_with<T: Send + 'static>(
        &self,
        caller: &Caller,
        text: &str,
        pending: PendingCommand,
        method: fn(&Reader<'_>, &str, &Allowance) -> Result<T, notation::Error>,
    ) -> Result<T, Error> {
        let (vocabulary, typed) = (self.vocabulary(caller).await?, text.to_owned());
        let (purpose, language) = (pending.purpose(), self.language(caller, Audience::Caller));
        let read = move || {
            let (reader, allowance) = (vocabulary.reader(purpose), Allowance::of(Cost::READING));
            let text = chosen_dice(&typed, &reader, &allowance, language);
            method(&reader, text, &allowance).map_err(|error| (text.to_owned(), error))
        };
        match self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await? {
            Ok(script) => Ok(script),
            Err((text, error)) => Err(self.refusal(caller, &text, &error, pending).await),
        }
    }

    pub(super) async fn vocabulary(&self, caller: &Caller) -> Result<Vocabulary, Error> {
        let Usable { settings, macros, .. } = self.store.usable(caller.origin()).await?;
        Ok(Vocabulary::new(settings.dialect, macros))
    }
}
