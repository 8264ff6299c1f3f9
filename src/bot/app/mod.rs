//! One file a command: a caller and a request become a result.
//!
//! This file lists the commands, and says which of them each button and form belongs to.

mod answer;
mod attachment;
mod caller;
mod choose;
mod error;
mod language;
mod limit;
mod metrics;
mod period;
mod question;
mod queue;
mod read;
mod record;
mod replay;

pub mod campaign;
pub mod character;
pub mod complete;
pub mod export;
pub mod fairness;
pub mod follow;
pub mod forget;
pub mod group;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;
pub mod odds;
pub mod roll;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
pub mod upkeep;
pub mod verify;

use std::sync::Arc;

use futures_util::FutureExt;
use serde::Serialize;

pub use answer::{Answer, Place, Refresh};
pub use attachment::Attachment;
pub use caller::Caller;
pub use error::Error;
pub use limit::{Limits, RateLimit};
pub use metrics::{Ending, Metrics};
pub use queue::{Lane, WorkQueue};

use crate::bot::reply::{Action, FormAction, LogAction, RollAction};
use crate::bot::store::{self, Cursor, LogId, Store};
use crate::bot::view::failure;
use crate::dice::analysis::Cache;
use group::Entrant;

/// What every command shares. A clone is another handle to the same things.
#[derive(Clone)]
pub struct App {
    pub store: Store,
    pub limits: Arc<Limits>,
    pub queue: WorkQueue,
    pub cache: Arc<Cache>,
    pub metrics: Arc<Metrics>,
    ready_shards: upkeep::ReadyShards,
    chosen: language::Chosen,
}

impl App {
    /// The application over an open store, with no limit on any user.
    pub fn new(store: Store) -> Self {
        Self::limited(store, 0)
    }

    /// The application for users who may each send `rate_limit` commands a minute.
    pub fn limited(store: Store, rate_limit: u32) -> Self {
        let limits = Arc::new(Limits::new(rate_limit, Default::default()));
        Self {
            store,
            queue: WorkQueue::new(Arc::clone(&limits)),
            limits,
            cache: Arc::default(),
            metrics: Arc::default(),
            ready_shards: Default::default(),
            chosen: Default::default(),
        }
    }

    /// Does what a button says, or a menu in which these values were `picked`. Discord checks no
    /// permissions for either, so each handler does.
    pub async fn press(
        &self,
        caller: &Caller,
        action: Action,
        picked: Vec<usize>,
    ) -> Result<Answer, Error> {
        // Boxed, so that a press holds the state of its own handler and not that of the largest.
        let handler = match action {
            Action::Roll(RollAction::Again(id)) => self.roll_again(caller, id).boxed(),
            Action::Roll(RollAction::Choose(id, position)) => {
                self.choose(caller, id, position).boxed()
            }
            Action::Odds(action) => self.press_odds(caller, action).boxed(),
            Action::Log(LogAction::View(id)) => self.view_hidden(caller, id).boxed(),
            Action::Log(LogAction::Reveal(id)) => self.reveal(caller, id).boxed(),
            Action::Log(LogAction::Older(turn)) => {
                self.turn_page(caller, turn, Cursor::Before(turn.than)).boxed()
            }
            Action::Log(LogAction::Newer(turn)) => {
                self.turn_page(caller, turn, Cursor::After(turn.than)).boxed()
            }
            Action::Forget(action) => self.press_forget(caller, action).boxed(),
            Action::Export(position) => self.press_export(caller, position).boxed(),
            Action::Campaign(action) => self.press_campaign(caller, action).boxed(),
            Action::Macro(action) => self.press_macro(caller, action).boxed(),
            Action::Follow(action) => self.press_follow(caller, action, picked).boxed(),
            Action::Group(action) => self.press_group(caller, action).boxed(),
        };
        handler.await
    }

    /// Does what a form says with the `values` of its fields. Like a button, it is checked anew.
    pub async fn submit(
        &self,
        caller: &Caller,
        action: FormAction,
        values: Vec<String>,
    ) -> Result<Answer, Error> {
        let handler = match (action, &values[..]) {
            (FormAction::Macro(scope), [name, text]) => {
                self.submit_macro(caller, scope, [name.clone(), text.clone()]).boxed()
            }
            (FormAction::Addition(panel), [text]) => {
                self.submit_addition(caller, panel, text.clone()).boxed()
            }
            (FormAction::OwnEntry(id), [text]) => {
                self.submit_entry(caller, id, Entrant::Player, text.clone()).boxed()
            }
            (FormAction::NamedEntries(id), [text]) => {
                self.submit_entry(caller, id, Entrant::Named, text.clone()).boxed()
            }
            _ => return Err(failure::unknown().into()),
        };
        handler.await
    }

    /// The log that the caller's channel rolls into and reads.
    async fn log_of(&self, caller: &Caller) -> Result<LogId, Error> {
        Ok(self.store.log_at(caller.origin()).await?.id)
    }

    /// As [`Self::log_of`], or the channel's own if they asked for the `earlier` one.
    async fn log_to_read(&self, caller: &Caller, earlier: bool) -> Result<LogId, Error> {
        if earlier { Ok(caller.own_log()) } else { self.log_of(caller).await }
    }

    /// Keeps `state` for the buttons under the reply to `caller`, who pays for its room.
    async fn stash(&self, caller: &Caller, state: &(impl Serialize + Sync)) -> Result<(), Error> {
        let state = serde_json::to_string(state).map_err(store::Error::from)?;
        self.limits.settle(caller.user, store::kept(state.len()))?;
        Ok(self.store.stash(caller.origin(), &state).await?)
    }
}
