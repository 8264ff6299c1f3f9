//! Game sessions and their hash chains. A seed leaves this module only once its session has ended.

use super::channels;
use super::sql::{self, Db, Read, Row, Sql, sql};
use super::{Origin, Result, Store};
use crate::fairness::proof::{self, Hash, Link, Record, Seed};
use crate::roll::{ChaCha, Draw};

/// How many links one call of [`Store::links`] returns at most.
const LINKS_A_PAGE: u64 = 128;

/// A game session, as it stood when it was read.
#[derive(Debug, Clone)]
pub struct Session {
    /// The id of the interaction that started it.
    pub id: u64,
    pub channel: u64,
    /// From 1 in its channel.
    pub number: u64,
    pub name: Option<String>,
    /// `None` once the GM was erased or the session expired.
    pub gm: Option<u64>,
    pub started: i64,
    pub ended: Option<i64>,
    seed: Seed,
    pub head: Hash,
    /// How many interactions its chain holds.
    pub covered: u64,
    /// How many rolls those interactions made.
    pub rolls: u64,
    /// How many `gm` and `blind` rolls were made.
    pub hidden: u64,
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
    /// What [`Read`] expects of the table `sessions`.
    pub(super) const COLUMNS: &str = "id, channel_id, number, name, gm_id, started_at, ended_at, \
        seed, head, covered, rolls, hidden";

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
        interaction > self.id
    }
}

impl Read for Session {
    fn read(row: &mut Row) -> Result<Self> {
        let (id, channel, number, name, gm) = row.read()?;
        let (started, ended, seed, head) = row.read()?;
        let (covered, rolls, hidden) = row.read()?;
        let seed = Seed::from_bytes(seed);
        Ok(Self {
            id,
            channel,
            number,
            name,
            gm,
            started,
            ended,
            seed,
            head,
            covered,
            rolls,
            hidden,
        })
    }
}

fn of_channel(channel: u64) -> Sql {
    sql!(format!("SELECT {} FROM sessions WHERE channel_id = $1", Session::COLUMNS), channel)
}

async fn open(db: &mut Db, channel: u64) -> Result<Option<Session>> {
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
        match channels::lock(&mut db, server, channel).await? {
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
        let open = channels::lock(&mut db, None, session.channel).await?;
        let Some(open) = open.filter(|open| open.id == session.id) else { return Ok(None) };
        sql!("UPDATE sessions SET ended_at = $1 WHERE id = $2", time, open.id).run(&mut db).await?;
        db.commit().await?;
        Ok(Some(Session { ended: Some(time), ..open }))
    }

    /// The channel's open game session.
    pub async fn open_session(&self, channel: u64) -> Result<Option<Session>> {
        open(&mut self.read().await?, channel).await
    }

    /// The channel's latest game sessions, the newest first.
    pub async fn sessions(&self, channel: u64, limit: usize) -> Result<Vec<Session>> {
        let latest = of_channel(channel).and("ORDER BY number DESC LIMIT ?", limit);
        latest.all(&mut self.read().await?).await
    }

    /// The game session that a user means by `text`: `#3` is always the third, and anything else
    /// is the latest of that name in any case or, failing that, a number.
    pub async fn find_session(&self, channel: u64, text: &str) -> Result<Option<Session>> {
        let db = &mut self.read().await?;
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

    /// The next links of a session's chain after the first `skip`. Empty at the end.
    pub async fn links(&self, session: &Session, skip: u64) -> Result<Vec<Link>> {
        let rows = sql!(
            "SELECT l.position, l.leaf, l.salt, i.id, i.user_id, i.script, r.total, r.draws
            FROM links l
            LEFT JOIN interactions i ON i.id = l.interaction_id
            LEFT JOIN rolls r ON r.interaction_id = i.id
            WHERE l.session_id = $1 AND l.position > $2 AND l.position <= $3
            ORDER BY l.position, r.position",
            session.id,
            skip,
            skip + LINKS_A_PAGE,
        );
        let rows: Vec<LinkRow> = rows.all(&mut self.read().await?).await?;
        Ok(rows.chunk_by(|a, b| a.position == b.position).map(link).collect())
    }
}

/// A link joined to one of its rolls, if they are still there.
struct LinkRow {
    position: u64,
    leaf: Hash,
    roll: Option<LinkedRoll>,
}

struct LinkedRoll {
    salt: [u8; 32],
    id: u64,
    user: u64,
    script: String,
    total: i64,
    draws: Vec<Draw>,
}

impl Read for LinkRow {
    fn read(row: &mut Row) -> Result<Self> {
        let (position, leaf, salt) = row.read()?;
        let Some(salt) = salt else { return Ok(Self { position, leaf, roll: None }) };
        let (id, user, script, total, draws): (_, _, _, _, String) = row.read()?;
        let draws = serde_json::from_str(&draws)?;
        Ok(Self { position, leaf, roll: Some(LinkedRoll { salt, id, user, script, total, draws }) })
    }
}

/// The link that `rows`, all of one position, describe.
fn link(rows: &[LinkRow]) -> Link {
    let Some(first) = &rows[0].roll else { return Link::Withheld(rows[0].leaf) };
    let rolls = || rows.iter().filter_map(|row| row.roll.as_ref());
    Link::Disclosed(Record {
        id: first.id,
        user: first.user,
        text: proof::text(&first.script, rolls().map(|roll| roll.total)),
        salt: first.salt,
        draws: rolls().flat_map(|roll| &roll.draws).copied().collect(),
    })
}
