//! The form of `/macro save`, for a macro of several lines.
//!
//! A form carries only its scope, and whoever sends it is checked anew. What was typed into one that
//! is refused waits in the store, for the buttons under the refusal.

use serde::{Deserialize, Serialize};

use super::Editable;
use super::save::Flaw;
use crate::bot::app::{Answer, App, Caller, Error};
use crate::bot::reply::{Reply, Scope};
use crate::bot::view::error;
use crate::bot::view::macros::form as view;
use crate::dice::notation::{Limit, Macro, TABLE};

/// What was typed into a form. It is stored, so its spelling can never change.
#[derive(Serialize, Deserialize)]
struct Draft {
    user: u64,
    scope: Scope,
    signature: String,
    text: String,
}

impl Draft {
    /// Its text as a table, if that looks like a bare list.
    fn as_table(&self) -> Option<String> {
        let opening = self.text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let is_notation = [TABLE, "let", "show"].contains(&&*opening?.to_lowercase());
        let table = format!("{TABLE}\n{}", self.text);
        let is_list = self.text.contains('\n') && !is_notation && !self.signature.contains('(');
        (is_list && table.chars().count() <= Limit::Input.max()).then_some(table)
    }
}

impl Editable {
    /// The form for the macro that `typed` names, filled in with it if it exists.
    pub(super) fn form(&self, typed: &str, scope: Scope) -> Result<Answer, Error> {
        let mut new = self.new_macro(typed, String::new(), self.dialect)?;
        if let Some(old) = self.own(&new.name) {
            let parameters = Some(new.parameters).filter(|typed| !typed.is_empty());
            let parameters = parameters.unwrap_or_else(|| old.parameters.clone());
            new = Macro { parameters, ..old.clone().into() };
        }
        Ok(Answer::Form(view::form(scope, &new.signature(), &new.text)))
    }
}

impl App {
    /// Saves what the caller typed into the form.
    pub(in crate::bot::app) async fn submit_macro(
        &self,
        caller: &Caller,
        scope: Scope,
        [signature, text]: [String; 2],
    ) -> Result<Answer, Error> {
        let draft = Draft { user: caller.user, scope, signature, text: text.trim().to_owned() };
        Ok(self.save_draft(caller, draft).await?.into())
    }

    /// Opens the form again, as it was sent.
    pub(super) async fn edit_draft(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let Draft { scope, signature, text, .. } = self.draft(caller, id).await?;
        self.editable_macros(caller, Some(scope)).await?;
        Ok(Answer::Form(view::form(scope, &signature, &text)))
    }

    /// Saves each line of a draft as an entry of a random table.
    pub(super) async fn save_as_table(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let draft = self.draft(caller, id).await?;
        let text = draft.as_table().ok_or_else(view::draft_gone)?;
        Ok(Answer::update(self.save_draft(caller, Draft { text, ..draft }).await?))
    }

    async fn draft(&self, caller: &Caller, id: u64) -> Result<Draft, Error> {
        let draft = self.store.stashed::<Draft>(caller.channel, id).await?;
        Ok(draft.filter(|draft| draft.user == caller.user).ok_or_else(view::draft_gone)?)
    }

    async fn save_draft(&self, caller: &Caller, draft: Draft) -> Result<Reply, Error> {
        let editable = self.editable_macros(caller, Some(draft.scope)).await?;
        let saving = async {
            let mut new =
                editable.new_macro(&draft.signature, draft.text.clone(), editable.dialect)?;
            // The form showed the old text, which was written in its own dialect.
            new.dialect = editable.own(&new.name).map_or(new.dialect, |old| old.dialect);
            self.check_and_save(caller, &editable, new).await
        };
        let (refusal, may_be_table) = match saving.await {
            Ok(Ok(saved)) => return Ok(saved),
            Ok(Err(Flaw { text, error })) => {
                (error::reply(&error, &text), draft.as_table().is_some())
            }
            Err(Error::Refused(refusal)) => (refusal, false),
            Err(fault) => return Err(fault),
        };
        self.stash(caller, &draft).await?;
        let id = caller.interaction;
        let refusal = if may_be_table { view::or_table(refusal, id) } else { refusal };
        Err(view::editable(refusal, id).into())
    }
}
