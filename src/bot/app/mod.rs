//! One file a command: a caller and a request become a result.

mod answer;
mod caller;
mod choose;
mod error;
mod limit;
mod metrics;
mod press;
mod question;
mod queue;
mod read;
mod replay;

pub mod complete;
pub mod export;
pub mod fairness;
pub mod forget;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;
pub mod odds;
pub mod roll;
pub mod scope;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
pub mod upkeep;

use std::sync::Arc;

use serde::Serialize;

pub use answer::{Answer, Place};
pub use caller::Caller;
pub use error::Error;
pub use limit::{Limits, RateLimit};
pub use metrics::{Ending, Metrics};
pub use queue::{Lane, WorkQueue};

use crate::bot::store::{self, Store};
use crate::dice::analysis::Cache;

/// What every command shares. A clone is another handle to the same things.
#[derive(Clone)]
pub struct App {
    pub store: Store,
    pub limits: Arc<Limits>,
    pub queue: WorkQueue,
    pub cache: Arc<Cache>,
    pub metrics: Arc<Metrics>,
    ready_shards: upkeep::ReadyShards,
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
        }
    }

    /// Keeps `state` for the buttons under the reply to `caller`, who pays for its room.
    async fn stash(&self, caller: &Caller, state: &(impl Serialize + Sync)) -> Result<(), Error> {
        let state = serde_json::to_string(state).map_err(store::Error::from)?;
        self.limits.settle(caller.user, store::kept(state.len()))?;
        Ok(self.store.stash(caller.origin(), &state).await?)
    }
}
