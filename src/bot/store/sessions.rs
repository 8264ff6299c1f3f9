//! Starts, ends and finds game sessions.

use super::sql::{self, Sql, sql};
use super::{Db, Origin, Result, Session, Store, channels};
use crate::bot::fairness::proof::Seed;

/// What became of a request to start a game session.
#[derive(Debug, Clone)]
pub enum Started {
    New(Session),
    /// This other one must end first.
    AlreadyOpen(Session),
    /// This interaction started one before.
    Duplicate,
}

fn of_channel(channel: u64) -> Sql {
    let select = format!("SELECT channel_id, {} FROM sessions s", Session::COLUMNS);
    sql!(select).and("WHERE channel_id = ?", channel)
}

pub(super) async fn open(db: &mut Db, channel: u64) -> Result<Option<Session>> {
    of_channel(channel).then("AND ended_at IS NULL").optional(db).await
}

impl Store {
    /// Starts a game session with the user of `origin` as its GM.
    pub async fn start_session(
        &self,
        origin: Origin,
        name: Option<&str>,
        seed: &Seed,
        time: i64,
    ) -> Result<Started> {
        let Origin { interaction, server, channel, user } = origin;
        let mut db = self.write().await?;
        channels::lock(&mut db, server, channel).await?;
        match open(&mut db, channel).await? {
            Some(open) if open.id == interaction => return Ok(Started::Duplicate),
            Some(open) => return Ok(Started::AlreadyOpen(open)),
            None => {}
        }
        let insert = sql!(
            "INSERT INTO sessions (id, channel_id, number, name, name_key, gm_id, started_at, seed, head)
            VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM sessions WHERE channel_id = $2),
                $3, $4, $5, $6, $7, $8)
            ON CONFLICT (id) DO NOTHING",
            interaction,
            channel,
            name,
            name.map(sql::name_key),
            user,
            time,
            seed.expose(),
            &seed.commit(channel),
        );
        insert.run(&mut db).await?;
        let session = open(&mut db, channel).await?;
        db.commit().await?;
        Ok(session.map_or(Started::Duplicate, Started::New))
    }

    /// Ends `session` and returns its final state, or `None` if it had ended already.
    /// No roll can join its chain afterwards.
    pub async fn end_session(&self, session: &Session, time: i64) -> Result<Option<Session>> {
        let mut db = self.write().await?;
        channels::lock(&mut db, None, session.channel).await?;
        let open = open(&mut db, session.channel).await?;
        let Some(open) = open.filter(|open| open.id == session.id) else { return Ok(None) };
        sql!("UPDATE sessions SET ended_at = $1 WHERE id = $2", time, open.id).run(&mut db).await?;
        db.commit().await?;
        Ok(Some(open.ended_at(time)))
    }

    /// The channel's open game session.
    pub async fn open_session(&self, channel: u64) -> Result<Option<Session>> {
        open(&mut self.read(), channel).await
    }

    /// The channel's latest game sessions, the newest first.
    pub async fn sessions(&self, channel: u64, limit: usize) -> Result<Vec<Session>> {
        let latest = of_channel(channel).and("ORDER BY number DESC LIMIT ?", limit);
        latest.all(&mut self.read()).await
    }

    /// The game session that a user means by `text`: `#3` is always the third, and anything else
    /// is the latest of that name in any case or, failing that, a number.
    pub async fn find_session(&self, channel: u64, text: &str) -> Result<Option<Session>> {
        let db = &mut self.read();
        let text = text.trim();
        let number = text.strip_prefix('#').unwrap_or(text).parse::<u32>().ok();
        if number.is_none() || !text.starts_with('#') {
            let named = of_channel(channel).and("AND name_key = ?", sql::name_key(text));
            if let Some(session) = named.then("ORDER BY number DESC LIMIT 1").optional(db).await? {
                return Ok(Some(session));
            }
        }
        of_channel(channel).and("AND number = ?", number).optional(db).await
    }
}
