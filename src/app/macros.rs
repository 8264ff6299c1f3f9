//! `/macro`: saves, lists and deletes rolls by name.

use serde::{Deserialize, Serialize};

use super::read::{Asking, Vocabulary};
use super::{Answer, App, Caller, Error};
use crate::notation::{self, Dialect, Problem};
use crate::script::{self, Purpose};
use crate::store::{Macro, Owner, Saved};
use crate::view::failure::needs_server;
use crate::view::{error, macros as view};

/// The most characters in a name.
pub const NAME_LIMIT: usize = 32;

/// Whose macros a command is about.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Me,
    Server,
}

/// The options of `/macro save`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveRequest {
    pub name: String,
    pub dice: String,
    pub scope: Scope,
}

impl App {
    /// Saves a macro, provided that it can be rolled as things stand.
    pub async fn save_macro(&self, caller: &Caller, request: SaveRequest) -> Result<Answer, Error> {
        let SaveRequest { name, dice, scope } = request;
        let (owner, dialect, mut others) = self.editable_macros(caller, scope).await?;
        let name = free_name(&name)?;
        others.retain(|saved| saved.name != name || saved.owner != owner);
        let new = Macro { owner, name: name.clone(), text: dice.trim().to_owned(), dialect };

        let by_name = Vocabulary::new(dialect, [new.clone()].into_iter().chain(others.clone()))
            .read(&name, Purpose::Roll);
        let loops =
            by_name.as_ref().is_err_and(|error| matches!(error.problem(), Problem::MacroCycle(_)));
        // Read by itself, the text gives errors that mark their place in it.
        if !loops && let Err(error) = Vocabulary::new(dialect, others).read(&dice, Purpose::Roll) {
            return Err(self.refusal(caller, &dice, &error, Asking::Save { name, scope }).await);
        }
        let script = by_name.map_err(|e| error::reply(&e, ""))?;
        match self.store.save_macro(&new).await? {
            Saved::Full => Err(view::full(owner).into()),
            saved => Ok(view::saved(&new, &script, saved).into()),
        }
    }

    /// Lists the macros of one scope, or all that the caller can use.
    pub async fn list_macros(
        &self,
        caller: &Caller,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        let owner = scope.map(|scope| owner(caller, scope)).transpose()?;
        let mut macros = self.store.macros(caller.user, caller.server).await?;
        macros.retain(|saved| owner.is_none_or(|owner| saved.owner == owner));
        Ok(view::list(&macros).into())
    }

    /// Deletes a macro, and names the others that stop working without it.
    pub async fn delete_macro(
        &self,
        caller: &Caller,
        typed: &str,
        scope: Scope,
    ) -> Result<Answer, Error> {
        let (owner, dialect, macros) = self.editable_macros(caller, scope).await?;
        let name = notation::macro_name(typed);
        let (gone, rest): (Vec<_>, Vec<_>) = macros
            .iter()
            .cloned()
            .partition(|saved| Some(&saved.name) == name.as_ref() && saved.owner == owner);
        let gone = gone.first().ok_or_else(|| view::unknown(typed, owner))?;
        self.store.delete_macro(owner, &gone.name).await?;

        let (before, after) = (Vocabulary::new(dialect, macros), Vocabulary::new(dialect, rest));
        let breaks = |name: &&str| {
            after.read(name, Purpose::Roll).is_err() && before.read(name, Purpose::Roll).is_ok()
        };
        let broken: Vec<_> =
            after.macros.iter().map(|saved| saved.name.as_str()).filter(breaks).collect();
        Ok(view::deleted(gone, &broken).into())
    }

    /// The owner of `scope` if the caller may change its macros, and what those macros can use.
    async fn editable_macros(
        &self,
        caller: &Caller,
        scope: Scope,
    ) -> Result<(Owner, Dialect, Vec<Macro>), Error> {
        let owner = owner(caller, scope)?;
        let settings = self.store.settings(caller.server).await?;
        let is_gm = settings.gm_role.is_some_and(|role| caller.roles.contains(&role));
        if scope == Scope::Server && !caller.manager && !is_gm {
            return Err(view::not_allowed(settings.gm_role).into());
        }
        let mut macros = self.store.macros(caller.user, caller.server).await?;
        // A server's macro has to work for members who lack the caller's own.
        macros.retain(|saved| scope == Scope::Me || saved.owner == owner);
        Ok((owner, settings.dialect, macros))
    }
}

fn owner(caller: &Caller, scope: Scope) -> Result<Owner, Error> {
    match scope {
        Scope::Me => Ok(Owner::User(caller.user)),
        Scope::Server => Ok(Owner::Server(caller.server.ok_or_else(needs_server)?)),
    }
}

/// `typed` as a name, unless the dice language has a use for it already.
fn free_name(typed: &str) -> Result<String, Error> {
    let name = notation::macro_name(typed).filter(|name| name.chars().count() <= NAME_LIMIT);
    let name = name.ok_or_else(|| view::bad_name(NAME_LIMIT))?;
    let unknown = script::parse(&name).is_err_and(|error| *error.problem() == Problem::UnknownWord);
    if unknown && !notation::is_notation_word(&name) {
        Ok(name)
    } else {
        Err(view::reserved(&name).into())
    }
}
