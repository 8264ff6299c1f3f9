//! Erases the data of a user, a channel or a server that removed the bot.
//!
//! The work is done in short transactions that take turns with the rolls. Each leaves the counters
//! true, so an erasure that was cut short can simply be run again.

use std::collections::BTreeMap;

use super::channels;
use super::counters::Counters;
use super::sql::{Db, Sql, sql};
use super::{Result, Roll, Store};

/// About how many rows of one table a transaction removes.
pub(super) const BATCH: u64 = 200;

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
            channels::lock(&mut db, None, channel).await?;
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
            if channels::lock(&mut db, None, channel).await?.is_some() {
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

    /// Erases `server` if the bot left it before `cutoff`, and says whether it did. It stops as
    /// soon as the bot is back.
    pub async fn erase_server(&self, server: u64, cutoff: i64) -> Result<bool> {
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
            channels::lock(&mut db, None, channel).await?;
            clear_some(&mut db, channel).await?;
            db.commit().await?;
        }
    }

    pub(super) async fn drop_buttons(&self, condition: &str, value: i64) -> Result<()> {
        let batch = || {
            let delete = "DELETE FROM button_state
                WHERE interaction_id IN (SELECT interaction_id FROM button_state WHERE";
            sql!(delete).and(condition, value).and("LIMIT ?)", BATCH)
        };
        while self.change(batch()).await? == BATCH {}
        Ok(())
    }
}

/// The interactions of `channel`, for [`remove_batch`] once narrowed and ordered.
pub(super) fn candidates(channel: u64) -> Sql {
    sql!("SELECT id, rolls FROM interactions WHERE channel_id = $1", channel)
}

/// Removes the first of `candidates` from a locked channel, and returns how many rolls they had.
/// Fewer than [`BATCH`] means that none are left.
pub(super) async fn remove_batch(db: &mut Db, channel: u64, candidates: Sql) -> Result<u64> {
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
    let players = public.iter().map(|&(_, session, user, _)| (channel, session, user));
    let mut counters = Counters::read(db, players.collect()).await?;
    let mut dice = BTreeMap::<u32, Vec<u64>>::new();
    for (number, session, user, roll) in &public {
        counters.remove(channel, *session, *user, roll);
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
