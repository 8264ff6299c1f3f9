//! A channel's row, which whatever changes its log must lock first.

use std::collections::BTreeMap;

use super::sql::{self, Db, values};
use super::{Result, Session};

/// A channel whose row this transaction has locked.
#[derive(Default)]
pub(super) struct Channel {
    pub last_number: u64,
    pub last_seat: u64,
    pub session: Option<Session>,
}

/// Keeps every other writer out of `channel` until the transaction ends, and returns its open game
/// session.
pub(super) async fn lock(
    db: &mut Db,
    server: Option<u64>,
    channel: u64,
) -> Result<Option<Session>> {
    let mut locked = lock_all(db, [(channel, server)].into()).await?;
    Ok(locked.remove(&channel).and_then(|channel| channel.session))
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
    let mut locked = BTreeMap::new();
    for (id, last_number, last_seat) in sql::over(db, lock, rows).await? {
        locked.insert(id, Channel { last_number, last_seat, session: None });
    }
    let ids = channels.keys().map(|&id| values![id]).collect();
    for session in sql::over::<Session>(db, &select_sessions(), ids).await? {
        let channel = locked.entry(session.channel).or_default();
        channel.session = Some(session);
    }
    Ok(locked)
}

pub(super) fn select_sessions() -> String {
    let columns = Session::COLUMNS;
    format!("SELECT {columns} FROM sessions WHERE ended_at IS NULL AND channel_id IN (VALUES ?)")
}

pub(super) const UPDATE_SESSIONS: &str = "UPDATE sessions
    SET head = column2, covered = column3, rolls = column4, hidden = column5
    FROM (VALUES ?) AS changed WHERE id = column1";

/// Stores the changes that were made to `channels` and their game sessions.
pub(super) async fn write(db: &mut Db, channels: BTreeMap<u64, Channel>) -> Result<()> {
    let rows =
        channels.iter().map(|(&id, channel)| values![id, channel.last_number, channel.last_seat]);
    let conflict = "ON CONFLICT (id) DO UPDATE
        SET last_number = excluded.last_number, last_seat = excluded.last_seat";
    sql::insert(db, "channels (id, last_number, last_seat)", rows.collect(), conflict).await?;

    let sessions = channels.into_values().filter_map(|channel| channel.session);
    let rows =
        sessions.map(|open| values![open.id, &open.head, open.covered, open.rolls, open.hidden]);
    sql::over::<()>(db, UPDATE_SESSIONS, rows.collect()).await.map(drop)
}
