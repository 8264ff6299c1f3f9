//! `/macro`: rolls by name. This file lists and deletes them, and says who may change them.

mod form;
mod save;
mod transfer;

pub use save::SaveRequest;

use futures_util::FutureExt;

use super::read::Vocabulary;
use super::{Answer, App, Caller, Error, Lane};
use crate::bot::reply::{Audience, MacroAction, Scope};
use crate::bot::store::{Macro, Owner, Usable};
use crate::bot::view::character::none_in_use;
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
    scope: Scope,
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
        let mut usable = self.store.usable(caller.origin()).await?;
        let owner = scope.map(|scope| owner(caller, scope, &usable)).transpose()?;
        usable.macros.retain(|saved| owner.is_none_or(|owner| saved.owner == owner));
        Ok(view::list(&usable.macros, self.language(caller, Audience::Caller)).into())
    }

    /// Deletes a macro, and names the others that stop working without it.
    pub async fn delete_macro(
        &self,
        caller: &Caller,
        typed: &str,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        let mut editable = self.editable_macros(caller, scope).await?;
        let typed = plain_value(typed);
        let name = notation::macro_name(notation::split_signature(typed).0);
        if scope.is_none() && name.as_ref().is_none_or(|name| editable.own(name).is_none()) {
            editable.owner = Owner::User(caller.user);
        }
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

    /// The macros of `scope`, if the caller may change them.
    async fn editable_macros(
        &self,
        caller: &Caller,
        scope: Option<Scope>,
    ) -> Result<Editable, Error> {
        let all = self.store.usable(caller.origin()).await?;
        let scope = scope.unwrap_or(usual_scope(&all));
        let owner = owner(caller, scope, &all)?;
        let Usable { settings, macros: mut usable, .. } = all;
        if scope == Scope::Server && !caller.is_manager_or_gm(settings.gm_role) {
            return Err(view::not_allowed(settings.gm_role).into());
        }
        // A server's macro has to work without the caller's own, and theirs without a character's.
        usable.retain(|saved| saved.owner >= owner);
        Ok(Editable { owner, scope, dialect: settings.dialect, usable })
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

/// The scope of a command that names none.
fn usual_scope(usable: &Usable) -> Scope {
    if usable.character.is_some() { Scope::Character } else { Scope::Me }
}

fn owner(caller: &Caller, scope: Scope, usable: &Usable) -> Result<Owner, Error> {
    match scope {
        Scope::Character => {
            Ok(Owner::Character(usable.character.as_ref().ok_or_else(none_in_use)?.id))
        }
        Scope::Me => Ok(Owner::User(caller.user)),
        Scope::Server => Ok(Owner::Server(caller.server.ok_or_else(needs_server)?)),
    }
}
