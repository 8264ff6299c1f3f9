//! All SQL: one set that runs on SQLite and on PostgreSQL.
//!
//! A change is on disk before its method returns, and a locked, full or absent database is an
//! error within about two seconds, never a wait. Every reading of a log takes a channel and sees
//! only that channel's public rolls.

mod buttons;
mod channels;
mod copy;
mod counters;
mod erase;
mod error;
mod expire;
mod interaction;
mod ledger;
mod log;
mod macros;
mod open;
mod recorder;
mod scrub;
mod servers;
mod sessions;
mod sql;
mod standing;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::AnyPool;
use tempfile::TempDir;

pub use copy::{backup, copy};
pub use erase::{Erased, SessionOpen};
pub use error::{Error, Result};
pub use interaction::{Interaction, Origin, Roll, Stored, Visibility};
pub use log::{Cursor, Dice, Filter, Logged, Page};
pub use macros::{MACRO_LIMIT, Macro, Owner, Saved};
pub use recorder::{Receipt, Recorded};
pub use servers::Settings;
pub use sessions::{Session, Started};
pub use standing::{Bins, Player, Standing, WALKED};

use sql::Db;

/// Seconds in a day.
pub const DAY: i64 = 24 * 60 * 60;

/// The database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    pools: Pools,
    recorder: recorder::Recorder,
    /// Holds the file of a database that is not meant to outlive the process.
    _scratch: Option<Arc<TempDir>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Backend {
    Sqlite,
    Postgres,
}

/// Readers and writers are apart, so that a stuck write holds up no reading.
#[derive(Clone)]
struct Pools {
    backend: Backend,
    readers: AnyPool,
    writers: AnyPool,
}

impl Pools {
    async fn write(&self) -> Result<Db> {
        // A deferred SQLite transaction that has read cannot wait for the write lock.
        let begin = match self.backend {
            Backend::Sqlite => "BEGIN IMMEDIATE",
            Backend::Postgres => "BEGIN",
        };
        Ok(Db::Transaction(sql::in_time(self.writers.begin_with(begin)).await?))
    }
}

impl Store {
    async fn read(&self) -> Result<Db> {
        Ok(Db::Plain(self.pools.readers.acquire().await?))
    }

    async fn write(&self) -> Result<Db> {
        self.pools.write().await
    }

    /// Commits one statement, and returns how many rows it changed.
    async fn change(&self, statement: sql::Sql) -> Result<u64> {
        let mut db = self.write().await?;
        let changed = statement.run(&mut db).await?;
        db.commit().await?;
        Ok(changed)
    }

    /// Checks that the database answers.
    pub async fn ping(&self) -> Result<()> {
        let probe = sql::sql!("SELECT id FROM channels LIMIT 1");
        probe.optional::<u64>(&mut self.read().await?).await.map(drop)
    }

    /// Waits for work in flight, then closes every connection.
    pub async fn close(&self) {
        self.pools.readers.close().await;
        self.pools.writers.close().await;
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
