//! `/group`: one message that lists everyone's roll of the same dice.
//!
//! The call waits in the store with other button state. Each entry is a roll in the log whose claim
//! names the call, so the list is read afresh for every change, and nobody can roll twice.

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

use super::answer::Refresh;
use super::question::PendingCommand;
use super::record::{Occasion, Recording};
use super::{Answer, App, Caller, Error, Lane, replay};
use crate::bot::reply::{Audience, GroupAction, Reply};
use crate::bot::store::{self, Claim, GroupEntry, Origin, Ties};
use crate::bot::view::error;
use crate::bot::view::group::{self as view, Call, ENTRIES};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Problem, clean_label, join_labels};
use crate::dice::script::{Purpose, Script};

/// A group roll as it waits in the store. Its spelling can never change.
#[derive(Clone, Serialize, Deserialize)]
struct Group {
    called_by: u64,
    /// As typed, since each player's own macros go into it.
    dice: String,
    label: Option<String>,
    /// Such as `>= 15`, for entries that are typed without one.
    test: Option<String>,
    is_closed: bool,
}

/// Whose roll an entry is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entrant {
    Player,
    /// Such as the goblins that a GM adds.
    Named,
}

impl App {
    /// Posts the call for a group roll.
    pub async fn group(
        &self,
        caller: &Caller,
        dice: String,
        label: Option<String>,
    ) -> Result<Answer, Error> {
        if caller.forced_private {
            return Err(view::cannot_post().into());
        }
        let label =
            clean_label(&label.unwrap_or_default(), None).map_err(|e| error::reply(&e, ""))?;
        let pending = PendingCommand::Group { label: label.clone() };
        let (dice, script) = self
            .read_with(caller, &dice, pending, |reader, text, paid| {
                Ok((text.trim().to_owned(), reader.read_for_others(text, paid)?))
            })
            .await?;
        if script.rolls().count() > 1 {
            return Err(view::one_roll_each().into());
        }
        let (label, test) = (label.or(script.label.clone()), script.fixed_test());
        let group = Group { called_by: caller.user, dice, label, test, is_closed: false };
        // Delivered again, the command must not undo what has happened since.
        if self.store.stashed::<Group>(caller.channel, caller.interaction).await?.is_some() {
            return Ok(Answer::Nothing);
        }
        self.stash(caller, &group).await?;
        Ok(view::list(
            &group.call(caller.interaction),
            &[],
            self.language(caller, Audience::Everyone),
        )
        .into())
    }

    /// Does what a button under a group roll says.
    pub(super) async fn press_group(
        &self,
        caller: &Caller,
        action: GroupAction,
    ) -> Result<Answer, Error> {
        match action {
            GroupAction::Roll(id) => {
                let group = self.open_to(caller, id, Entrant::Player, 1).await?;
                match self.read_entry(caller, group.dice.clone()).await? {
                    Ok(script) => self.enter(caller, id, &group, Entrant::Player, script).await,
                    Err(error) if *error.problem() == Problem::UnknownWord => {
                        Ok(Answer::Form(view::own_form(&group.call(id), Some(&error))))
                    }
                    Err(error) => Err(view::cannot_roll(&error, &group.dice).into()),
                }
            }
            GroupAction::RollWith(id) => {
                let group = self.open_to(caller, id, Entrant::Player, 1).await?;
                Ok(Answer::Form(view::own_form(&group.call(id), None)))
            }
            GroupAction::Add(id) => {
                self.open_to(caller, id, Entrant::Named, 1).await?;
                Ok(Answer::Form(view::named_form(id)))
            }
            GroupAction::Close(id) => {
                let group = Group { is_closed: true, ..self.load_group(caller, id).await? };
                if group.called_by != caller.user {
                    return Err(view::only_the_caller(group.called_by).into());
                }
                let state = serde_json::to_string(&group).map_err(store::Error::from)?;
                self.store.stash(Origin { interaction: id, ..caller.origin() }, &state).await?;
                self.live_list(caller, id).await
            }
        }
    }

    /// Rolls what was `typed` into one of the forms of the group roll `id`.
    pub(super) async fn submit_entry(
        &self,
        caller: &Caller,
        id: u64,
        entrant: Entrant,
        typed: String,
    ) -> Result<Answer, Error> {
        let script = self.read_entry(caller, typed.clone()).await?;
        let script = script.map_err(|error| error::reply(&error, &typed))?;
        let group = self.open_to(caller, id, entrant, script.rolls().count()).await?;
        self.enter(caller, id, &group, entrant, script).await
    }

    async fn load_group(&self, caller: &Caller, id: u64) -> Result<Group, Error> {
        Ok(self.store.stashed(caller.channel, id).await?.ok_or_else(view::gone)?)
    }

    /// The group roll `id`, provided that the caller may add this many `rolls` to it.
    async fn open_to(
        &self,
        caller: &Caller,
        id: u64,
        entrant: Entrant,
        rolls: usize,
    ) -> Result<Group, Error> {
        let (group, entries) =
            tokio::join!(self.load_group(caller, id), self.store.group_entries(id));
        let (group, entries) = (group?, entries?);
        let is_theirs = |entry: &&GroupEntry| entry.is_own() && entry.user == caller.user;
        Err(Error::from(match (entrant, entries.iter().find(is_theirs)) {
            _ if group.is_closed => view::closed(),
            (Entrant::Named, _) if group.called_by != caller.user => {
                view::only_the_caller(group.called_by)
            }
            (Entrant::Player, Some(entry)) => {
                let stored = self.stored(caller, entry.interaction).await?;
                let language = self.language(caller, Audience::Caller);
                let again = move || replay::reply(&stored, language);
                let price = Cost::READING * 2.0 + Cost::ROLLING;
                view::already_rolled(Some(
                    self.queue.run(Lane::Dice, caller.user, price, again).await??,
                ))
            }
            (Entrant::Player, None) if rolls > 1 => view::one_roll_each(),
            _ if entries.len() + rolls > ENTRIES => view::full(),
            _ => return Ok(group),
        }))
    }

    async fn read_entry(
        &self,
        caller: &Caller,
        text: String,
    ) -> Result<Result<Script, notation::Error>, Error> {
        let vocabulary = self.vocabulary(caller).await?;
        let read = move || vocabulary.reader(Purpose::Roll).read(&text);
        self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await
    }

    async fn enter(
        &self,
        caller: &Caller,
        id: u64,
        group: &Group,
        entrant: Entrant,
        script: Script,
    ) -> Result<Answer, Error> {
        // A macro may stand for several rolls, or ask for a private one.
        if entrant == Entrant::Player && script.rolls().count() > 1 {
            return Err(view::one_roll_each().into());
        }
        if script.style.is_private {
            return Err(view::always_public().into());
        }
        let group = group.clone();
        let script = self
            .queue
            .run(Lane::Dice, caller.user, Cost::READING, move || group.entry(script))
            .await?;
        let place = if entrant == Entrant::Player { caller.user } else { caller.interaction };
        let ties = Ties { claim: Some(Claim { id, place }), ..Ties::default() };
        let log = self.store.log_at(caller.origin()).await?;
        match self.record(log, caller, script, Occasion { ties, ..Occasion::default() }).await? {
            Recording::Made(_) => self.live_list(caller, id).await,
            Recording::Repeated => Ok(Answer::Nothing),
            Recording::Claimed => Err(view::already_rolled(None).into()),
        }
    }

    /// The list in place of the pressed message. Updates from presses at the same moment can arrive in
    /// any order, so each is checked once it has, and sent again if the list has grown.
    async fn live_list(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let (app, caller) = (self.clone(), caller.clone());
        let refresh: Refresh = Box::new(move || app.clone().list(caller.clone(), id).boxed());
        let list = refresh().await.map_err(|_| view::not_listed())?;
        Ok(Answer::Live(Reply { is_logged: true, ..list }, refresh))
    }

    async fn list(self, caller: Caller, id: u64) -> Result<Reply, Error> {
        let (group, entries) =
            tokio::join!(self.load_group(&caller, id), self.store.group_entries(id));
        let (group, entries) = (group?, entries?);
        let language = self.language(&caller, Audience::Everyone);
        // The roll is in the log, so showing it must not be refused.
        self.queue
            .run(Lane::Dice, caller.user, Cost::FREE, move || {
                view::list(&group.call(id), &entries, language)
            })
            .await
    }
}

impl Group {
    fn call(&self, id: u64) -> Call<'_> {
        let (label, test) = (self.label.as_deref(), self.test.as_deref());
        Call { id, dice: &self.dice, label, test, is_closed: self.is_closed }
    }

    /// `script` under the group's label and test.
    fn entry(&self, script: Script) -> Script {
        let title = self.label.as_deref();
        let labels = script.labels().into_iter().map(|own| join_labels(title, own.as_deref()));
        let labels = Vec::from_iter(labels);
        let allowance = Allowance::of(Cost::READING);
        let judged = self.test.iter().fold(script, |script, test| script.judged(test, &allowance));
        judged.with_labels(labels)
    }
}
