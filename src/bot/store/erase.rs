//! Erases the data of a user, a channel, a campaign or a server that removed the bot.
//!
//! The work is done in short transactions that take turns with the rolls. Each leaves the counters
//! true, so an erasure that was cut short can simply be run again.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::FromRow;

use super::columns::Int;
use super::counters::Counters;
use super::sql::{Changes, Sql, sql, values};
use super::{Db, LogId, Result, Roll, Store, logs, names, sessions, texts};

/// About how many rows of one table a transaction removes.
pub(super) const BATCH: u64 = 200;

/// A batch takes no further interaction once its rolls have this many bytes.
const BATCH_BYTES: i64 = 64 << 10;

/// About how many face counts a transaction removes. They are small, and lie side by side.
const FACE_BATCH: u64 = 1_000;

pub(super) const DELETE_DICE: &str = "DELETE FROM roll_dice WHERE (channel_id, sides, number)
    IN (SELECT column1, column2, column3 FROM (VALUES ?) AS gone)";

/// What one batch removed.
pub(super) struct Removed {
    pub rolls: u64,
    pub public: u64,
    /// Whether it left none of its candidates.
    pub is_last: bool,
}

/// A public roll, with what finds it in the counters.
#[derive(FromRow)]
struct Counted {
    #[sqlx(try_from = "Int")]
    number: u64,
    #[sqlx(try_from = "Int")]
    session_id: Option<u64>,
    #[sqlx(try_from = "Int")]
    user_id: u64,
    #[sqlx(flatten)]
    roll: Roll,
}

/// How much an erasure removed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Erased {
    pub rolls: u64,
    pub macros: u64,
}

/// A log cannot be erased during a game session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SessionOpen;

impl Store {
    /// Erases `user` everywhere. Their face counts stay, cut loose, and so do their leaves.
    pub async fn erase_user(&self, user: u64) -> Result<Erased> {
        // First, so that no later hidden roll takes them as its GM.
        let sessions = anonymise(sql!("SELECT id FROM sessions WHERE gm_id = $1", user));
        while self.change(sessions.clone()).await? == BATCH {}
        let viewer = "UPDATE interactions SET gm_id = NULL
            WHERE id IN (SELECT id FROM interactions WHERE gm_id = $1 LIMIT $2)";
        while self.change(sql!(viewer, user, BATCH)).await? == BATCH {}

        let starter = sql!("UPDATE campaigns SET starter_id = NULL WHERE starter_id = $1", user);
        self.change(starter).await?;

        let mut rolls = 0;
        loop {
            let mut db = self.write().await?;
            let any = sql!("SELECT channel_id FROM interactions WHERE user_id = $1 LIMIT 1", user);
            let Some(log) = any.logs(&mut db).await?.pop() else { break };
            logs::lock(&mut db, None, log).await?;
            let theirs = candidates(log).and("AND user_id = ? ORDER BY id", user);
            rolls += remove_batch(&mut db, log, theirs).await?.rolls;
            db.commit().await?;
        }

        self.drop_buttons("user_id = ?", user.cast_signed()).await?;
        let macros = sql!("DELETE FROM macros WHERE scope = 'user' AND owner_id = $1", user);
        let mut macros = self.change(macros).await?;
        for listed in self.characters(LogId::default(), user).await? {
            let gone = self.delete_character(user, &listed.character.name).await?;
            macros += gone.map_or(0, |(_, theirs)| theirs.len() as u64);
        }
        self.scrub().await;
        Ok(Erased { rolls, macros })
    }

    /// Erases what was rolled in `channel`, and returns how many public rolls that was. Its own log
    /// goes whole, unless that is a campaign's. From any other, its rolls go as a user's do.
    pub async fn erase_channel(
        &self,
        channel: u64,
    ) -> Result<std::result::Result<u64, SessionOpen>> {
        let (own, mut public) = (LogId::begun_in(channel), 0);
        let is_shared = self.campaign(own).await?.is_some();
        if !is_shared {
            match self.erase_log(own).await? {
                Ok(rolls) => public += rolls,
                refused => return Ok(refused),
            }
        }
        loop {
            let mut db = self.write().await?;
            let any =
                sql!("SELECT channel_id FROM interactions WHERE rolled_in = $1 LIMIT 1", channel);
            let Some(log) = any.logs(&mut db).await?.pop() else { break };
            logs::lock(&mut db, None, log).await?;
            let here = candidates(log).and("AND rolled_in = ?", channel);
            public += remove_batch(&mut db, log, here).await?.public;
            db.commit().await?;
        }
        self.drop_buttons("channel_id = ?", channel.cast_signed()).await?;
        self.scrub().await;
        Ok(Ok(public))
    }

    /// Erases the log of a campaign, which ends it, and returns how many public rolls that was.
    pub async fn erase_campaign(
        &self,
        log: LogId,
    ) -> Result<std::result::Result<u64, SessionOpen>> {
        let erased = self.erase_log(log).await?;
        self.scrub().await;
        Ok(erased)
    }

    /// Erases all that is known of `log`. Its numbers start from 1 again.
    async fn erase_log(&self, log: LogId) -> Result<std::result::Result<u64, SessionOpen>> {
        let public = "SELECT CAST(COALESCE(SUM(rolls), 0) AS BIGINT) FROM players
            WHERE channel_id = $1 AND session_id = 0";
        let public = sql!(public, log).number(&mut self.read()).await?.unwrap_or(0);
        loop {
            let mut db = self.write().await?;
            logs::lock(&mut db, None, log).await?;
            if sessions::open(&mut db, log).await?.is_some() {
                return Ok(Err(SessionOpen));
            }
            let done = clear_some(&mut db, log).await?;
            db.commit().await?;
            if done {
                return Ok(Ok(public));
            }
        }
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
            let Some(log) = any.logs(&mut db).await?.pop() else {
                let macros = "DELETE FROM macros WHERE scope = 'server' AND owner_id = $1";
                sql!(macros, server).run(&mut db).await?;
                let stayed_out = sql!("DELETE FROM campaign_channels WHERE server_id = $1", server);
                stayed_out.run(&mut db).await?;
                sql!("DELETE FROM servers WHERE id = $1", server).run(&mut db).await?;
                db.commit().await?;
                self.drop_buttons("server_id = ?", server.cast_signed()).await?;
                return Ok(true);
            };
            logs::lock(&mut db, None, log).await?;
            clear_some(&mut db, log).await?;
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

/// The interactions of `log`, for [`remove_batch`] once narrowed and ordered.
pub(super) fn candidates(log: LogId) -> Sql {
    sql!("SELECT id, rolls FROM interactions WHERE channel_id = $1", log)
}

/// Takes what could name their GM from a batch of the game `sessions` whose ids are selected.
pub(super) fn anonymise(sessions: Sql) -> Sql {
    let update = "UPDATE sessions SET gm_id = NULL, name = NULL, name_key = NULL WHERE id IN (?)";
    sessions.and("LIMIT ?", BATCH).inside(update)
}

/// Removes the first of `candidates` from a locked log.
pub(super) async fn remove_batch(db: &mut Db, log: LogId, candidates: Sql) -> Result<Removed> {
    let (ids, removed) = choose_batch(db, candidates).await?;
    if ids.is_empty() {
        return Ok(removed);
    }
    let public = format!(
        "SELECT r.number, r.session_id, r.user_id, {} FROM rolls r
        WHERE r.number IS NOT NULL AND r.interaction_id",
        Roll::COLUMNS
    );
    let public: Vec<Counted> = sql!(public).among(&ids).all(db).await?;
    let numbers = Vec::from_iter(public.iter().map(|counted| counted.number));
    let users = BTreeSet::from_iter(public.iter().map(|counted| counted.user_id));
    let players = public.iter().map(|counted| (log, counted.session_id, counted.user_id));
    let mut counters = Counters::read(db, players.collect()).await?;
    let (mut changes, mut dice) = (Changes::default(), Vec::new());
    for Counted { number, session_id, user_id, roll } in public {
        counters.remove(log, session_id, user_id, &roll);
        dice.extend(roll.die_sizes().into_iter().map(|sides| values![log, sides, number]));
    }
    counters.write(&mut changes);
    changes.over(DELETE_DICE, dice);
    changes.run(db).await?;
    sql!("DELETE FROM totals WHERE times = 0").run(db).await?;
    let withhold = "UPDATE links SET interaction_id = NULL, salt = NULL WHERE interaction_id";
    sql!(withhold).among(&ids).run(db).await?;
    sql!("DELETE FROM interactions WHERE id").among(&ids).run(db).await?;
    texts::unlist(db, log, &numbers).await?;
    names::drop_unused(db, log, &Vec::from_iter(users)).await?;
    Ok(Removed { public: numbers.len() as u64, ..removed })
}

/// As many of `candidates` as fit a batch, by the number of their rolls and then by their bytes.
async fn choose_batch(db: &mut Db, candidates: Sql) -> Result<(Vec<u64>, Removed)> {
    let mut chosen: Vec<(i64, i64)> = candidates.and("LIMIT ?", BATCH).all(db).await?;
    let found = chosen.len();
    let ids = |chosen: &[(i64, i64)]| Vec::from_iter(chosen.iter().map(|it| it.0.cast_unsigned()));
    chosen.truncate(until(BATCH.cast_signed(), chosen.iter().map(|&(_, rolls)| rolls)));
    if !chosen.is_empty() {
        let sizes =
            format!("SELECT interaction_id, SUM({}) FROM rolls r WHERE interaction_id", Roll::SIZE);
        let sizes = sql!(sizes).among(&ids(&chosen)).then("GROUP BY interaction_id");
        let sizes = BTreeMap::<i64, i64>::from_iter(sizes.all(db).await?);
        let size = |(id, _): &(i64, i64)| sizes.get(id).copied().unwrap_or(0);
        chosen.truncate(until(BATCH_BYTES, chosen.iter().map(size)));
    }
    let rolls = chosen.iter().map(|&(_, rolls)| rolls.cast_unsigned()).sum();
    let is_last = chosen.len() == found && (found as u64) < BATCH;
    Ok((ids(&chosen), Removed { rolls, public: 0, is_last }))
}

/// How many of `amounts` it takes to reach `goal`, or all of them.
fn until(goal: i64, amounts: impl Iterator<Item = i64>) -> usize {
    let mut sum = 0;
    let is_needed = |amount: &i64| {
        sum += amount;
        sum - amount < goal
    };
    amounts.take_while(is_needed).count()
}

/// Takes the next step in erasing a locked log, and says whether it was the last.
pub(super) async fn clear_some(db: &mut Db, log: LogId) -> Result<bool> {
    if !remove_batch(db, log, candidates(log).then("ORDER BY rolled_at")).await?.is_last {
        return Ok(false);
    }
    let any = sql!("SELECT id FROM sessions WHERE channel_id = $1 LIMIT 1", log);
    if let Some(session) = any.number(db).await? {
        let links = "DELETE FROM links WHERE session_id = $1
            AND position > (SELECT MAX(position) FROM links WHERE session_id = $1) - $2";
        if sql!(links, session, BATCH).run(db).await? < BATCH {
            sql!("DELETE FROM sessions WHERE id = $1", session).run(db).await?;
        }
        return Ok(false);
    }

    // A seat's counts for one die go together: half of them would look like a loaded die.
    let faces = sql!("DELETE FROM faces WHERE channel_id = $1", log);
    let last = "SELECT session_id, sides, seat FROM faces WHERE channel_id = $1
        ORDER BY session_id, sides, seat, bin LIMIT 1 OFFSET $2";
    let last: Option<(i64, i64, i64)> = sql!(last, log, FACE_BATCH).optional(db).await?;
    if let Some((session, sides, seat)) = last {
        let up_to = "AND (session_id, sides, seat) <= ?";
        faces.listing(up_to, [values![session, sides, seat]]).run(db).await?;
        return Ok(false);
    }
    faces.run(db).await?;
    sql!("DELETE FROM playing WHERE channel_id = $1", log).run(db).await?;
    sql!("DELETE FROM channels WHERE id = $1", log).run(db).await?;
    Ok(true)
}
