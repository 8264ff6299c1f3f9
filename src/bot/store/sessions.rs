//! Starts, ends and finds game sessions.

use super::sql::{self, Sql, sql};
use super::{Db, LogId, Origin, Result, Session, Store, logs};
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

fn of_log(log: LogId) -> Sql {
    let select = format!("SELECT channel_id, {} FROM sessions s", Session::COLUMNS);
    sql!(select).and("WHERE channel_id = ?", log)
}

pub(super) async fn open(db: &mut Db, log: LogId) -> Result<Option<Session>> {
    of_log(log).then("AND ended_at IS NULL").optional(db).await
}

impl Store {
    /// Starts a game session with the user of `origin` as its GM.
    pub async fn start_session(
        &self,
        log: LogId,
        origin: Origin,
        name: Option<&str>,
        seed: &Seed,
        time: i64,
    ) -> Result<Started> {
        let Origin { interaction, server, user, .. } = origin;
        let mut db = self.write().await?;
        logs::lock(&mut db, server, log).await?;
        match open(&mut db, log).await? {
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
            log,
            name,
            name.map(sql::name_key),
            user,
            time,
            seed.expose(),
            &seed.commit(log.first_channel()),
        );
        insert.run(&mut db).await?;
        let session = open(&mut db, log).await?;
        db.commit().await?;
        Ok(session.map_or(Started::Duplicate, Started::New))
    }

    /// Ends `session` and returns its final state, or `None` if it had ended already.
    /// No roll can join its chain afterwards.
    pub async fn end_session(&self, session: &Session, time: i64) -> Result<Option<Session>> {
        let mut db = self.write().await?;
        logs::lock(&mut db, None, session.log).await?;
        let open = open(&mut db, session.log).await?;
        let Some(open) = open.filter(|open| open.id == session.id) else { return Ok(None) };
        sql!("UPDATE sessions SET ended_at = $1 WHERE id = $2", time, open.id).run(&mut db).await?;
        db.commit().await?;
        Ok(Some(open.ended_at(time)))
    }

    /// The log's open game session.
    pub async fn open_session(&self, log: LogId) -> Result<Option<Session>> {
        open(&mut self.read(), log).await
    }

    /// The log's latest game sessions, the newest first.
    pub async fn sessions(&self, log: LogId, limit: usize) -> Result<Vec<Session>> {
        let latest = of_log(log).and("ORDER BY number DESC LIMIT ?", limit);
        latest.all(&mut self.read()).await
    }

    /// The game session that a user means by `text`: `#3` is always the third, and anything else
    /// is the latest of that name in any case or, failing that, a number.
    pub async fn find_session(&self, log: LogId, text: &str) -> Result<Option<Session>> {
        let db = &mut self.read();
        let text = text.trim();
        let number = text.strip_prefix('#').unwrap_or(text).parse::<u32>().ok();
        if number.is_none() || !text.starts_with('#') {
            let named = of_log(log).and("AND name_key = ?", sql::name_key(text));
            if let Some(session) = named.then("ORDER BY number DESC LIMIT 1").optional(db).await? {
                return Ok(Some(session));
            }
        }
        of_log(log).and("AND number = ?", number).optional(db).await
    }
}
