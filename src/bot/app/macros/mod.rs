//! `/macro`: rolls by name. This file lists and deletes them, and says who may change them.

mod form;
mod save;
mod transfer;

pub use save::SaveRequest;

use futures_util::FutureExt;

use super::read::Vocabulary;
use super::{Answer, App, Caller, Error, Lane};
use crate::bot::reply::{MacroAction, Scope};
use crate::bot::store::{Macro, Owner};
use crate::bot::view::complete::plain_value;
use crate::bot::view::failure::needs_server;
use crate::bot::view::macros as view;
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect};
use crate::dice::script::Purpose;

/// All the macros that are tried when one is deleted. Hundreds of ordinary ones fit.
const SEARCHING: Cost = Cost::nanos(5.0 * Cost::READING.as_nanos());

/// An owner whose macros the caller may change.
#[derive(Clone)]
struct Editable {
    owner: Owner,
    /// The dialect of this place.
    dialect: Dialect,
    /// What the owner's macros can use, their own first.
    usable: Vec<Macro>,
}

impl Editable {
    /// The owner's macro of this name.
    fn own(&self, name: &str) -> Option<&Macro> {
        self.usable.iter().find(|saved| saved.owner == self.owner && saved.name == name)
    }

    /// What can be used beside a new macro of this name.
    fn without(&self, name: &str) -> Vocabulary {
        let others = self.usable.iter().filter(|it| it.owner != self.owner || it.name != name);
        Vocabulary::new(self.dialect, others.cloned())
    }
}

impl App {
    /// Lists the macros of one scope, or all that the caller can use.
    pub async fn list_macros(
        &self,
        caller: &Caller,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        Ok(view::list(&self.macros_of(caller, scope).await?).into())
    }

    /// Deletes a macro, and names the others that stop working without it.
    pub async fn delete_macro(
        &self,
        caller: &Caller,
        typed: &str,
        scope: Scope,
    ) -> Result<Answer, Error> {
        let editable = self.editable_macros(caller, scope).await?;
        let typed = plain_value(typed);
        let name = notation::macro_name(notation::split_signature(typed).0);
        let gone = name.and_then(|name| editable.own(&name).cloned());
        let gone = gone.ok_or_else(|| view::unknown(typed, editable.owner))?;

        let after = editable.without(&gone.name);
        let search = move || broken(&Vocabulary::new(editable.dialect, editable.usable), &after);
        let broken = self.queue.run(Lane::Light, caller.user, SEARCHING, search).await?;
        self.store.delete_macro(gone.owner, &gone.name).await?;
        Ok(view::deleted(&gone, &broken).into())
    }

    /// Does what a button under a `/macro` reply says.
    pub(super) async fn press_macro(
        &self,
        caller: &Caller,
        action: MacroAction,
    ) -> Result<Answer, Error> {
        let handler = match action {
            MacroAction::Edit(draft) => self.edit_draft(caller, draft).boxed(),
            MacroAction::SaveAsTable(draft) => self.save_as_table(caller, draft).boxed(),
            MacroAction::Import(file) => self.confirm_import(caller, file).boxed(),
            MacroAction::Cancel => return Ok(Answer::update(view::transfer::cancelled())),
        };
        handler.await
    }

    async fn macros_of(&self, caller: &Caller, scope: Option<Scope>) -> Result<Vec<Macro>, Error> {
        let owner = scope.map(|scope| owner(caller, scope)).transpose()?;
        let (_, mut macros) = self.store.vocabulary(caller.user, caller.server).await?;
        macros.retain(|saved| owner.is_none_or(|owner| saved.owner == owner));
        Ok(macros)
    }

    /// The macros of `scope`, if the caller may change them.
    async fn editable_macros(&self, caller: &Caller, scope: Scope) -> Result<Editable, Error> {
        let owner = owner(caller, scope)?;
        let (settings, mut usable) = self.store.vocabulary(caller.user, caller.server).await?;
        let is_gm = settings.gm_role.is_some_and(|role| caller.roles.contains(&role));
        if scope == Scope::Server && !caller.manager && !is_gm {
            return Err(view::not_allowed(settings.gm_role).into());
        }
        // A server's macro has to work for members who lack the caller's own.
        usable.retain(|saved| scope == Scope::Me || saved.owner == owner);
        Ok(Editable { owner, dialect: settings.dialect, usable })
    }
}

/// The names of the macros that could be rolled `before`, and cannot `after`.
fn broken(before: &Vocabulary, after: &Vocabulary) -> Vec<String> {
    let allowance = Allowance::of(SEARCHING);
    let works = |words: &Vocabulary, saved| {
        words.reader(Purpose::Roll).read_macro(saved, &allowance).is_ok()
    };
    let is_broken = |saved: &_| !works(after, *saved) && works(before, *saved);
    after.macros.iter().filter(is_broken).map(|saved| saved.name.clone()).collect()
}

fn owner(caller: &Caller, scope: Scope) -> Result<Owner, Error> {
    match scope {
        Scope::Me => Ok(Owner::User(caller.user)),
        Scope::Server => Ok(Owner::Server(caller.server.ok_or_else(needs_server)?)),
    }
}
