//! A channel's row, which whatever changes its log must lock first.

use std::collections::BTreeMap;

use sqlx::FromRow;

use super::columns::Int;
use super::sql::{self, Changes, values};
use super::{Db, Result, Session};

/// A channel whose row this transaction has locked.
#[derive(Default, FromRow)]
pub(super) struct Channel {
    #[sqlx(try_from = "Int")]
    id: u64,
    #[sqlx(try_from = "Int")]
    pub last_number: u64,
    #[sqlx(try_from = "Int")]
    pub last_seat: u64,
    /// Its open game session. Only a statement that starts after the lock can read it truly.
    #[sqlx(skip)]
    pub session: Option<Session>,
}

/// Keeps every other writer out of `channel` until the transaction ends.
pub(super) async fn lock(db: &mut Db, server: Option<u64>, channel: u64) -> Result<()> {
    lock_all(db, [(channel, server)].into()).await.map(drop)
}

/// Locks each channel, given with its server. Taking them in order rules out a deadlock.
pub(super) async fn lock_all(
    db: &mut Db,
    channels: BTreeMap<u64, Option<u64>>,
) -> Result<BTreeMap<u64, Channel>> {
    let lock = "INSERT INTO channels (id, server_id) VALUES ?
        ON CONFLICT (id) DO UPDATE SET server_id = COALESCE(channels.server_id, excluded.server_id)
        RETURNING id, last_number, last_seat";
    let rows = channels.iter().map(|(&id, &server)| values![id, server]).collect();
    let locked: Vec<Channel> = sql::over(db, lock, rows).await?;
    Ok(locked.into_iter().map(|channel| (channel.id, channel)).collect())
}

pub(super) const UPDATE_SESSIONS: &str = "UPDATE sessions
    SET head = column2, covered = column3, rolls = column4, hidden = column5
    FROM (VALUES ?) AS changed WHERE id = column1";

/// Adds what has changed in `channels` and their game sessions.
pub(super) fn write(changes: &mut Changes, channels: BTreeMap<u64, Channel>) {
    let rows =
        channels.iter().map(|(&id, channel)| values![id, channel.last_number, channel.last_seat]);
    let conflict = "ON CONFLICT (id) DO UPDATE
        SET last_number = excluded.last_number, last_seat = excluded.last_seat";
    changes.insert("channels (id, last_number, last_seat)", rows.collect(), conflict);

    let sessions = channels.into_values().filter_map(|channel| channel.session);
    let rows =
        sessions.map(|open| values![open.id, &open.head, open.covered, open.rolls, open.hidden]);
    changes.over(UPDATE_SESSIONS, rows.collect());
}
