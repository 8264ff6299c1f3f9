//! `/character`: a name to roll under in one channel, with macros of its own.

use super::{Answer, App, Caller, Error};
use crate::bot::store::{self, Chosen, NAME_LIMIT};
use crate::bot::view::character as view;
use crate::bot::view::complete::{Choice, names_holding};
use crate::dice::notation::clean_label;

impl App {
    /// Plays the caller's character of this name here, and creates it if it is new.
    pub async fn use_character(&self, caller: &Caller, typed: &str) -> Result<Answer, Error> {
        let name = checked(typed)?;
        // The character, and the row that says where it is played.
        self.limits.settle(caller.user, store::kept(name.len()) * 2.0)?;
        match self.store.play_character(self.log_of(caller).await?, caller.origin(), &name).await? {
            Chosen::New(character) => Ok(view::created(&character).into()),
            Chosen::Known(character) => Ok(view::resumed(&character).into()),
            Chosen::Full => Err(view::full().into()),
        }
    }

    pub async fn list_characters(&self, caller: &Caller) -> Result<Answer, Error> {
        Ok(view::list(&self.store.characters(self.log_of(caller).await?, caller.user).await?)
            .into())
    }

    /// Stops playing a character here. It keeps its macros.
    pub async fn leave_character(&self, caller: &Caller) -> Result<Answer, Error> {
        let character = self.store.usable(caller.origin()).await?.character;
        let character = character.ok_or_else(view::none_in_use)?;
        self.store.leave_character(self.log_of(caller).await?, caller.user).await?;
        Ok(view::left(&character).into())
    }

    /// Deletes a character everywhere, and hands its macros back as a file.
    pub async fn delete_character(&self, caller: &Caller, typed: &str) -> Result<Answer, Error> {
        let name = checked(typed)?;
        let gone = self.store.delete_character(caller.user, &name).await?;
        let (character, macros) = gone.ok_or_else(|| view::unknown(&name))?;
        Ok(view::deleted(&character, macros).into())
    }

    /// The caller's characters whose names hold `typed`.
    pub async fn complete_character(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        // Which of them is in use does not matter here.
        let (store, (log, user)) = (self.store.clone(), (caller.own_log(), caller.user));
        let typed = typed.to_owned();
        self.keystroke(caller, async move {
            let names = store.characters(log, user).await?.into_iter().map(|it| it.character.name);
            Ok(names_holding(&typed, names))
        })
        .await
    }
}

fn checked(typed: &str) -> Result<String, Error> {
    let name = clean_label(typed, None).ok().flatten();
    Ok(name.filter(|name| name.chars().count() <= NAME_LIMIT).ok_or_else(view::bad_name)?)
}
