//! A log's id, and its row, which whatever changes the log must lock first.
//!
//! A log goes by the id of the channel that it began in, so the tables call it `channel_id`.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::FromRow;

use super::columns::{BadInt, Int};
use super::sql::{self, Changes, Value, sql, values};
use super::{Db, Result, Session};

/// One numbering of rolls, with its game sessions and its fairness verdict.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LogId(u64);

impl LogId {
    /// The log that began in `channel`.
    pub const fn begun_in(channel: u64) -> Self {
        Self(channel)
    }

    /// The channel that it began in.
    pub const fn first_channel(self) -> u64 {
        self.0
    }
}

impl From<LogId> for Value {
    fn from(log: LogId) -> Self {
        log.0.into()
    }
}

impl TryFrom<Int> for LogId {
    type Error = BadInt;

    fn try_from(id: Int) -> std::result::Result<Self, BadInt> {
        id.try_into().map(Self)
    }
}

/// A log whose row this transaction has locked.
#[derive(Default, FromRow)]
pub(super) struct Locked {
    #[sqlx(try_from = "Int")]
    id: LogId,
    #[sqlx(try_from = "Int")]
    pub last_number: u64,
    #[sqlx(try_from = "Int")]
    pub last_seat: u64,
    /// Its open game session. Only a statement that starts after the lock can read it truly.
    #[sqlx(skip)]
    pub session: Option<Session>,
}

/// Keeps every other writer out of `log` until the transaction ends.
pub(super) async fn lock(db: &mut Db, server: Option<u64>, log: LogId) -> Result<()> {
    lock_all(db, [(log, server)].into()).await.map(drop)
}

/// As [`lock`], for those of `logs` that have not been erased.
pub(super) async fn hold(db: &mut Db, logs: impl Iterator<Item = LogId>) -> Result<()> {
    for log in BTreeSet::from_iter(logs) {
        sql!("UPDATE channels SET last_seat = last_seat WHERE id = $1", log).run(db).await?;
    }
    Ok(())
}

/// Locks each log, given with its server. Taking them in order rules out a deadlock.
pub(super) async fn lock_all(
    db: &mut Db,
    logs: BTreeMap<LogId, Option<u64>>,
) -> Result<BTreeMap<LogId, Locked>> {
    let lock = "INSERT INTO channels (id, server_id) VALUES ?
        ON CONFLICT (id) DO UPDATE SET server_id = COALESCE(channels.server_id, excluded.server_id)
        RETURNING id, last_number, last_seat";
    let rows = logs.iter().map(|(&id, &server)| values![id, server]).collect();
    let locked: Vec<Locked> = sql::over(db, lock, rows).await?;
    Ok(locked.into_iter().map(|log| (log.id, log)).collect())
}

pub(super) const UPDATE_SESSIONS: &str = "UPDATE sessions
    SET head = column2, covered = column3, rolls = column4, hidden = column5
    FROM (VALUES ?) AS changed WHERE id = column1";

/// Adds what has changed in `logs` and their game sessions.
pub(super) fn write(changes: &mut Changes, logs: BTreeMap<LogId, Locked>) {
    let rows = logs.iter().map(|(&id, log)| values![id, log.last_number, log.last_seat]);
    let conflict = "ON CONFLICT (id) DO UPDATE
        SET last_number = excluded.last_number, last_seat = excluded.last_seat";
    changes.insert("channels (id, last_number, last_seat)", rows.collect(), conflict);

    let sessions = logs.into_values().filter_map(|log| log.session);
    let rows =
        sessions.map(|open| values![open.id, &open.head, open.covered, open.rolls, open.hidden]);
    changes.over(UPDATE_SESSIONS, rows.collect());
}
