//! All SQL: one set that runs on SQLite and on PostgreSQL.
//!
//! A change is on disk before its method returns, and a locked, full or absent database is an
//! error within about two seconds, never a wait. Every reading of a log takes its [`LogId`] and
//! sees only that log's public rolls.

mod buttons;
mod campaigns;
mod characters;
mod columns;
mod copy;
mod counters;
mod db;
mod erase;
mod error;
mod expire;
mod group;
mod health;
mod interaction;
mod links;
mod log;
mod logs;
mod macros;
mod messages;
mod names;
mod open;
mod pending_writes;
mod pooler;
mod price;
mod recorder;
mod restore;
mod scrub;
mod selection;
mod servers;
mod session_row;
mod sessions;
mod sql;
mod summary;
#[cfg(test)]
mod tests;
mod texts;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tempfile::TempDir;

pub use campaigns::{Campaign, Joined, Log};
pub use characters::{CHARACTER_LIMIT, Character, Chosen, Listed, NAME_LIMIT};
pub use copy::{backup, copy};
pub use erase::{Erased, SessionOpen};
pub use error::{Error, Result};
pub use group::GroupEntry;
pub use interaction::{Claim, Interaction, Origin, Roll, Stored, Ties, Visibility};
pub use log::{Logged, Page};
pub use logs::LogId;
pub use macros::{MACRO_LIMIT, Macro, Owner, Saved, Usable};
pub use pending_writes::{Receipt, RecordOutcome};
pub use price::kept;
pub use selection::{Cursor, Dice, Filter};
pub use servers::Settings;
pub use session_row::Session;
pub use sessions::Started;
pub use summary::{Bins, LogSummary, MOST_ROLLS_SUMMED, Player};

use db::{Backend, Connections, Db};

/// Seconds in a day.
pub const DAY: i64 = 24 * 60 * 60;

/// The database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    connections: Connections,
    recorder: recorder::Recorder,
    keeper: messages::Keeper,
    /// Wakes [`Self::keep_listing_texts`].
    unlisted: Arc<tokio::sync::Notify>,
    /// Held while the health is checked, so that such checks cannot crowd out other writes.
    checking: Arc<tokio::sync::Mutex<()>>,
    /// Holds the file of a database that is not meant to outlive the process.
    _scratch: Option<Arc<TempDir>>,
}

impl Store {
    fn read(&self) -> Db {
        Db::Reader(self.connections.readers.clone())
    }

    async fn write(&self) -> Result<Db> {
        self.connections.write().await
    }

    /// Commits one statement, and returns how many rows it changed.
    async fn change(&self, statement: sql::Sql) -> Result<u64> {
        let mut db = self.write().await?;
        let changed = statement.run(&mut db).await?;
        db.commit().await?;
        Ok(changed)
    }

    /// Waits for work in flight, then closes every connection.
    pub async fn close(&self) {
        self.connections.readers.close().await;
        self.connections.writers.close().await;
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
