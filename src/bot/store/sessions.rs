//! Game sessions. A seed leaves this module only once its session has ended.

use sqlx::FromRow;

use super::columns::{Bytes32, Int};
use super::sql::{self, Sql, sql};
use super::{Db, Origin, Result, Store, channels};
use crate::bot::fairness::proof::{Hash, Seed};
use crate::dice::roll::ChaCha;

/// A game session, as it stood when it was read.
#[derive(Debug, Clone, FromRow)]
pub struct Session {
    /// The id of the interaction that started it.
    #[sqlx(try_from = "Int")]
    pub id: u64,
    #[sqlx(rename = "channel_id", try_from = "Int")]
    pub channel: u64,
    /// From 1 in its channel.
    #[sqlx(try_from = "Int")]
    pub number: u64,
    pub name: Option<String>,
    /// `None` once the GM was erased or the session expired.
    #[sqlx(rename = "gm_id", try_from = "Int")]
    pub gm: Option<u64>,
    #[sqlx(rename = "started_at")]
    pub started: i64,
    #[sqlx(rename = "ended_at")]
    pub ended: Option<i64>,
    #[sqlx(try_from = "Bytes32")]
    seed: Seed,
    #[sqlx(try_from = "Bytes32")]
    pub head: Hash,
    /// How many interactions its chain holds.
    #[sqlx(try_from = "Int")]
    pub covered: u64,
    /// How many rolls those interactions made.
    #[sqlx(try_from = "Int")]
    pub rolls: u64,
    /// How many `gm` and `blind` rolls were made.
    #[sqlx(try_from = "Int")]
    pub hidden: u64,
    /// It was open in a backup that has been restored, so its seed may be known and is not used.
    #[sqlx(try_from = "Int")]
    pub restored: bool,
}

/// What became of a request to start a game session.
#[derive(Debug, Clone)]
pub enum Started {
    New(Session),
    /// This other one must end first.
    AlreadyOpen(Session),
    /// This interaction started one before.
    Duplicate,
}

impl Session {
    /// What it reads of the table `sessions s`, apart from `channel_id`.
    pub(super) const COLUMNS: &str = "s.id, s.number, s.name, s.gm_id, s.started_at, s.ended_at, \
        s.seed, s.head, s.covered, s.rolls, s.hidden, s.restored";

    /// The commitment to its seed.
    pub fn commit(&self) -> Hash {
        self.seed.commit(self.channel)
    }

    /// The seed, once the session has ended.
    pub fn seed(&self) -> Option<&Seed> {
        self.ended.map(|_| &self.seed)
    }

    /// The faces that a *public* roll must use, if the session covers `interaction`.
    pub fn faces(&self, interaction: u64) -> Option<ChaCha> {
        self.covers(interaction).then(|| self.seed.faces(interaction))
    }

    /// An earlier id was known before the seed was chosen, so it proves nothing.
    pub(super) fn covers(&self, interaction: u64) -> bool {
        interaction > self.id && !self.restored
    }
}

impl TryFrom<Bytes32> for Seed {
    type Error = std::array::TryFromSliceError;

    fn try_from(bytes: Bytes32) -> std::result::Result<Self, Self::Error> {
        bytes.try_into().map(Self::from_bytes)
    }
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
        Ok(Some(Session { ended: Some(time), ..open }))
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
