//! `/macro export` and `/macro import`.
//!
//! An import that would replace a macro waits in the store for its Confirm button, and is then
//! checked again from the start.

use serde::{Deserialize, Serialize};

use super::save::cost_of;
use super::{Editable, SEARCHING, broken, owner, usual_scope};
use crate::bot::app::read::Vocabulary;
use crate::bot::app::{Answer, App, Attachment, Caller, Error, Place};
use crate::bot::macros::file;
use crate::bot::reply::{Audience, Reply, Scope};
use crate::bot::store::{MACRO_LIMIT, Saved};
use crate::bot::view::macros::transfer::{self as view, Changes};
use crate::dice::notation::Macro;

/// A file on its way in. It is stored, so its spelling can never change.
#[derive(Serialize, Deserialize)]
struct Import {
    user: u64,
    scope: Scope,
    file: String,
    /// The macros that the user has been told it would replace.
    announced: Vec<String>,
}

impl App {
    /// Sends the macros of `scope` as a file.
    pub async fn export_macros(
        &self,
        caller: &Caller,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        let usable = self.store.usable(caller.origin()).await?;
        let owner = owner(caller, scope.unwrap_or(usual_scope(&usable)), &usable)?;
        let macros = usable.macros.into_iter().filter(|saved| saved.owner == owner);
        Ok(view::exported(owner, &Vec::from_iter(macros.map(Macro::from))).into())
    }

    /// Saves all the macros in `attachment` or none, and asks first if that would replace any.
    pub async fn import_macros(
        &self,
        caller: &Caller,
        attachment: Attachment,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        let editable = self.editable_macros(caller, scope).await?;
        let scope = editable.scope;
        if attachment.size > file::LARGEST {
            return Err(view::too_large().into());
        }
        let job = self.queue.admit(caller.user, file::READING + SEARCHING)?;
        let (app, caller) = (self.clone(), caller.clone());
        Ok(Answer::slow(Place::New(Audience::Caller), async move {
            let file = file::decode(&attachment.fetch().await?).map_err(not_imported)?;
            let import = Import { user: caller.user, scope, file, announced: Vec::new() };
            job.run_async(app.import(caller, editable, import)).await.map(Answer::from)
        }))
    }

    /// Goes on with the import that waits under `id`.
    pub(super) async fn confirm_import(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let import = self.store.stashed::<Import>(caller.channel, id).await?;
        let import = import.filter(|it| it.user == caller.user).ok_or_else(view::expired)?;
        let editable = self.editable_macros(caller, Some(import.scope)).await?;
        let job = self.queue.admit(caller.user, file::READING + SEARCHING)?;
        let work = self.clone().import(caller.clone(), editable, import);
        Ok(Answer::slow(
            Place::Pressed,
            async move { job.run_async(work).await.map(Answer::update) },
        ))
    }

    async fn import(
        self,
        caller: Caller,
        editable: Editable,
        import: Import,
    ) -> Result<Reply, Error> {
        let owner = editable.owner;
        let (macros, changes) = editable.changes(&import.file)?;
        if changes.replaced.iter().any(|name| !import.announced.contains(name)) {
            self.stash(&caller, &Import { announced: changes.replaced.clone(), ..import }).await?;
            return Ok(view::confirm(owner, &changes, caller.interaction));
        }
        self.limits.settle(caller.user, macros.iter().map(cost_of).sum())?;
        match self.store.save_macros(owner, &macros).await? {
            Saved::Full => Err(view::no_room(owner).into()),
            Saved::New | Saved::Replaced => Ok(view::imported(owner, &changes)),
        }
    }
}

impl Editable {
    /// The macros of a file that differ from the owner's, and what saving them would do.
    fn changes(&self, text: &str) -> Result<(Vec<Macro>, Changes), Error> {
        let before = Vocabulary::new(self.dialect, self.usable.clone());
        let mut macros = file::read(text, self.dialect, &before.macros).map_err(not_imported)?;
        if macros.is_empty() {
            return Err(view::empty().into());
        }
        let is_saved = |new: &mut Macro| {
            self.own(&new.name).is_some_and(|old| Macro::from(old.clone()) == *new)
        };
        let unchanged = macros.extract_if(.., is_saved).count();
        let names = macros.iter().map(|new| new.name.clone());
        let (replaced, added): (Vec<_>, Vec<_>) = names.partition(|name| self.own(name).is_some());
        let kept = self.usable.iter().filter(|saved| saved.owner == self.owner).count();
        if (kept + added.len()) as u64 > MACRO_LIMIT {
            return Err(view::no_room(self.owner).into());
        }
        let is_left = |old: &&Macro| macros.iter().all(|new| new.name != old.name);
        let after = macros.iter().chain(before.macros.iter().filter(is_left)).cloned().collect();
        let broken = broken(&before, &Vocabulary { dialect: self.dialect, macros: after });
        Ok((macros, Changes { added, replaced, unchanged, broken }))
    }
}

fn not_imported(error: file::Error) -> Reply {
    view::refused(&error).footer(view::nothing_changed())
}
