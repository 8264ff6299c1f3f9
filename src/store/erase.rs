//! Removes data: a user's, a channel's, a departed server's, and whatever has expired.
//!
//! The work is done in short transactions that take turns with the rolls. Each leaves the counters
//! true, so an erasure that was cut short can simply be run again.

use super::counters::Counters;
use super::ledger::Channel;
use super::sql::{Db, Sql, in_time, sql};
use super::{Backend, DAY, Result, Roll, Store};

/// About how many rows of one table a transaction removes.
const BATCH: u64 = 200;

/// How much an erasure removed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Erased {
    pub rolls: u64,
    pub macros: u64,
}

/// A channel's log cannot be erased during a game session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SessionOpen;

impl Store {
    /// Erases `user` everywhere. Their face counts stay, cut loose, and so do their leaves.
    pub async fn erase_user(&self, user: u64) -> Result<Erased> {
        // First, so that no later hidden roll takes them as its GM.
        let sessions =
            "UPDATE sessions SET gm_id = NULL, name = NULL, name_key = NULL WHERE gm_id = $1";
        self.change(sql!(sessions, user)).await?;
        let viewer = "UPDATE interactions SET gm_id = NULL
            WHERE id IN (SELECT id FROM interactions WHERE gm_id = $1 LIMIT $2)";
        while self.change(sql!(viewer, user, BATCH)).await? == BATCH {}

        let mut rolls = 0;
        loop {
            let mut db = self.write().await?;
            let any = sql!("SELECT channel_id FROM interactions WHERE user_id = $1 LIMIT 1", user);
            let Some(channel) = any.optional(&mut db).await? else { break };
            Channel::lock(&mut db, None, channel).await?;
            let theirs = candidates(channel).and("AND user_id = ? ORDER BY id", user);
            rolls += remove_batch(&mut db, channel, theirs).await?;
            db.commit().await?;
        }

        self.drop_buttons("user_id = ?", user.cast_signed()).await?;
        let macros = sql!("DELETE FROM macros WHERE scope = 'user' AND owner_id = $1", user);
        let macros = self.change(macros).await?;
        self.scrub().await;
        Ok(Erased { rolls, macros })
    }

    /// Erases all that is known of `channel`, and returns how many public rolls that was.
    /// Its numbers start from 1 again.
    pub async fn erase_channel(
        &self,
        channel: u64,
    ) -> Result<std::result::Result<u64, SessionOpen>> {
        let public = "SELECT CAST(COALESCE(SUM(rolls), 0) AS BIGINT) FROM players
            WHERE channel_id = $1 AND session_id = 0";
        let public = sql!(public, channel).one(&mut self.read().await?).await?;
        loop {
            let mut db = self.write().await?;
            if Channel::lock(&mut db, None, channel).await?.session.is_some() {
                return Ok(Err(SessionOpen));
            }
            let done = clear_some(&mut db, channel).await?;
            db.commit().await?;
            if done {
                break;
            }
        }
        self.drop_buttons("channel_id = ?", channel.cast_signed()).await?;
        self.scrub().await;
        Ok(Ok(public))
    }

    /// Erases every server that the bot left before `cutoff`, and returns how many there were.
    pub async fn erase_servers_left_before(&self, cutoff: i64) -> Result<u64> {
        let gone = sql!("SELECT id FROM servers WHERE left_at < $1", cutoff);
        let servers: Vec<u64> = gone.all(&mut self.read().await?).await?;
        let mut erased = 0;
        for server in servers {
            erased += u64::from(self.erase_server(server, cutoff).await?);
        }
        Ok(erased)
    }

    /// Stops, and says so with `false`, as soon as the bot is back in the server.
    async fn erase_server(&self, server: u64, cutoff: i64) -> Result<bool> {
        loop {
            let mut db = self.write().await?;
            let still_gone = "UPDATE servers SET member = 0 WHERE id = $1 AND left_at < $2";
            if sql!(still_gone, server, cutoff).run(&mut db).await? == 0 {
                return Ok(false);
            }
            let any = sql!("SELECT id FROM channels WHERE server_id = $1 LIMIT 1", server);
            let Some(channel) = any.optional(&mut db).await? else {
                let macros = "DELETE FROM macros WHERE scope = 'server' AND owner_id = $1";
                sql!(macros, server).run(&mut db).await?;
                sql!("DELETE FROM servers WHERE id = $1", server).run(&mut db).await?;
                db.commit().await?;
                self.drop_buttons("server_id = ?", server.cast_signed()).await?;
                return Ok(true);
            };
            Channel::lock(&mut db, None, channel).await?;
            clear_some(&mut db, channel).await?;
            db.commit().await?;
        }
    }

    /// Removes what has outlived its server's `keep_days`, and returns how many rolls that was.
    pub async fn expire_rolls(&self, now: i64) -> Result<u64> {
        let limited = sql!("SELECT id FROM servers WHERE keep_days IS NOT NULL");
        let servers: Vec<u64> = limited.all(&mut self.read().await?).await?;
        let mut rolls = 0;
        for server in servers {
            let Some(cutoff) = self.cutoff(server, now).await? else { continue };
            let due = sql!(
                "SELECT id FROM channels c WHERE server_id = $1 AND (
                    EXISTS (SELECT 1 FROM interactions WHERE channel_id = c.id AND rolled_at < $2)
                    OR EXISTS (SELECT 1 FROM sessions
                        WHERE channel_id = c.id AND ended_at < $2 AND gm_id IS NOT NULL)
                )",
                server,
                cutoff,
            );
            let channels: Vec<u64> = due.all(&mut self.read().await?).await?;
            for channel in channels {
                rolls += self.expire_channel(server, channel, now).await?;
            }
        }
        Ok(rolls)
    }

    async fn expire_channel(&self, server: u64, channel: u64, now: i64) -> Result<u64> {
        let mut rolls = 0;
        // Read anew for each batch, so that a manager who corrects a slip stops the damage.
        while let Some(cutoff) = self.cutoff(server, now).await? {
            let mut db = self.write().await?;
            Channel::lock(&mut db, None, channel).await?;
            let old = candidates(channel).and("AND rolled_at < ? ORDER BY rolled_at", cutoff);
            let removed = remove_batch(&mut db, channel, old).await?;
            let sessions = "UPDATE sessions SET gm_id = NULL, name = NULL, name_key = NULL
                WHERE channel_id = $1 AND ended_at < $2 AND gm_id IS NOT NULL";
            sql!(sessions, channel, cutoff).run(&mut db).await?;
            db.commit().await?;
            rolls += removed;
            if removed < BATCH {
                break;
            }
        }
        Ok(rolls)
    }

    /// The time before which the rolls of `server` have expired.
    async fn cutoff(&self, server: u64, now: i64) -> Result<Option<i64>> {
        Ok(self.settings(Some(server)).await?.keep_days.map(|days| now - i64::from(days) * DAY))
    }

    /// Removes the button state that was saved before `cutoff`.
    pub async fn expire_buttons(&self, cutoff: i64) -> Result<()> {
        self.drop_buttons("saved_at < ?", cutoff).await
    }

    async fn drop_buttons(&self, condition: &str, value: i64) -> Result<()> {
        let batch = || {
            let delete = "DELETE FROM button_state
                WHERE interaction_id IN (SELECT interaction_id FROM button_state WHERE";
            sql!(delete).and(condition, value).and("LIMIT ?)", BATCH)
        };
        while self.change(batch()).await? == BATCH {}
        Ok(())
    }

    /// Empties SQLite's write-ahead log, which still holds the pages as they were before an erasure.
    ///
    /// A long reader such as a backup can prevent that for now, and the next call makes up for it.
    pub async fn scrub(&self) {
        if self.pools.backend != Backend::Sqlite {
            return;
        }
        for _ in 0..5 {
            match self.truncate_log().await {
                Ok(true) => return,
                Ok(false) => tokio::time::sleep(std::time::Duration::from_millis(100)).await,
                Err(error) => return tracing::warn!(%error, "cannot empty the write-ahead log"),
            }
        }
    }

    async fn truncate_log(&self) -> Result<bool> {
        let mut connection = in_time(self.pools.writers.acquire()).await?;
        // Rolls wait while this does, so it is impatient, and the connection is not reused.
        connection.close_on_drop();
        let db = &mut Db::Plain(connection);
        sql!("PRAGMA busy_timeout = 50").run(db).await?;
        let busy: bool = sql!("PRAGMA wal_checkpoint(TRUNCATE)").one(db).await?;
        Ok(!busy)
    }
}

/// The interactions of `channel`, for [`remove_batch`] once narrowed and ordered.
fn candidates(channel: u64) -> Sql {
    sql!("SELECT id, rolls FROM interactions WHERE channel_id = $1", channel)
}

/// Removes the first of `candidates` from a locked channel, and returns how many rolls they had.
/// Fewer than [`BATCH`] means that none are left.
async fn remove_batch(db: &mut Db, channel: u64, candidates: Sql) -> Result<u64> {
    let mut ids = Vec::new();
    let mut removed = 0;
    for (id, rolls) in candidates.and("LIMIT ?", BATCH).all::<(u64, u64)>(db).await? {
        if removed < BATCH {
            ids.push(id);
            removed += rolls;
        }
    }
    if ids.is_empty() {
        return Ok(0);
    }

    let public = format!(
        "SELECT r.number, r.session_id, r.user_id, {} FROM rolls r
        WHERE r.number IS NOT NULL AND r.interaction_id",
        Roll::COLUMNS
    );
    let public: Vec<(u64, Option<u64>, u64, Roll)> = sql!(public).among(&ids).all(db).await?;
    let mut counters = Counters::default();
    let mut dice = std::collections::BTreeMap::<u32, Vec<u64>>::new();
    for (number, session, user, roll) in &public {
        counters.remove(db, channel, *session, *user, roll).await?;
        for sides in roll.die_sizes() {
            dice.entry(sides).or_default().push(*number);
        }
    }
    counters.write(db).await?;
    for (sides, numbers) in dice {
        let delete = "DELETE FROM roll_dice WHERE channel_id = $1 AND sides = $2 AND number";
        sql!(delete, channel, sides).among(&numbers).run(db).await?;
    }
    let withhold = "UPDATE links SET interaction_id = NULL, salt = NULL WHERE interaction_id";
    sql!(withhold).among(&ids).run(db).await?;
    sql!("DELETE FROM interactions WHERE id").among(&ids).run(db).await?;
    Ok(removed)
}

/// Takes the next step in erasing a locked channel, and says whether it was the last.
///
/// Face counts go a whole log or game session at a time: half a tally would look like a loaded die.
async fn clear_some(db: &mut Db, channel: u64) -> Result<bool> {
    if remove_batch(db, channel, candidates(channel).then("ORDER BY rolled_at")).await? >= BATCH {
        return Ok(false);
    }
    let any = sql!("SELECT id FROM sessions WHERE channel_id = $1 LIMIT 1", channel);
    let Some(session) = any.optional::<u64>(db).await? else {
        sql!("DELETE FROM faces WHERE channel_id = $1", channel).run(db).await?;
        sql!("DELETE FROM channels WHERE id = $1", channel).run(db).await?;
        return Ok(true);
    };
    let links = "DELETE FROM links WHERE session_id = $1
        AND position > (SELECT MAX(position) FROM links WHERE session_id = $1) - $2";
    if sql!(links, session, BATCH).run(db).await? < BATCH {
        let faces = "DELETE FROM faces WHERE channel_id = $1 AND session_id = $2";
        sql!(faces, channel, session).run(db).await?;
        sql!("DELETE FROM sessions WHERE id = $1", session).run(db).await?;
    }
    Ok(false)
}
