//! One file a command: a caller and a request become a result.

mod answer;
mod caller;
mod error;
mod limit;
mod metrics;
mod pool;
mod press;

pub mod complete;
pub mod export;
pub mod fairness;
pub mod forget;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;
pub mod odds;
pub mod read;
pub mod roll;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
pub mod upkeep;

use std::sync::Arc;

pub use answer::{Answer, Place};
pub use caller::Caller;
pub use error::Error;
pub use limit::RateLimit;
pub use metrics::{Ending, Metrics};
pub use pool::{Job, Pool};

use crate::analysis::Cache;
use crate::store::Store;

/// What every command shares. A clone is another handle to the same things.
#[derive(Clone)]
pub struct App {
    pub store: Store,
    pub pool: Pool,
    pub cache: Arc<Cache>,
    pub metrics: Arc<Metrics>,
    ready_shards: upkeep::ReadyShards,
}

impl App {
    /// The application over an open store.
    pub fn new(store: Store) -> Self {
        Self {
            store,
            pool: Pool::default(),
            cache: Arc::default(),
            metrics: Arc::default(),
            ready_shards: Default::default(),
        }
    }
}
