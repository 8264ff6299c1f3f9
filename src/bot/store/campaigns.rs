//! Campaigns, and with them the one question that every command asks: which log is this channel's?

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::{Int, joined};
use super::sql::{self, Sql, sql};
use super::{Db, LogId, Origin, Result, Session, Store, logs};

/// The log of the channel `$1` in the server `$3`, where `$2` is its parent if it is a public thread.
/// Its own choice wins over its parent's. An open game session of its own wins over both, or nobody
/// could end that.
pub(super) const LOG_HERE: &str = "COALESCE((
    SELECT log_id FROM campaign_channels WHERE channel_id IN ($1, $2) AND server_id = $3
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE channel_id = $1 AND ended_at IS NULL)
    ORDER BY channel_id = $1 DESC LIMIT 1
), $1)";

/// The statement `text`, with the values that [`LOG_HERE`] takes.
pub(super) fn at(origin: Origin, text: String) -> Sql {
    sql!(text, origin.channel, origin.parent, origin.server)
}

/// A log as it stood when it was read.
#[derive(Debug, Clone)]
pub struct Log {
    pub id: LogId,
    pub campaign: Option<Campaign>,
    /// Its open game session.
    pub session: Option<Session>,
}

/// A log that several channels share.
#[derive(Debug, Clone, PartialEq, Eq, FromRow)]
pub struct Campaign {
    #[sqlx(rename = "log_id", try_from = "Int")]
    pub log: LogId,
    #[sqlx(rename = "campaign_name")]
    pub name: String,
    /// `None` once they were erased.
    #[sqlx(rename = "starter_id", try_from = "Int")]
    pub starter: Option<u64>,
}

/// What became of a request to start a campaign or to join one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Joined {
    Yes,
    /// The channel is in a campaign already. Nothing changed.
    InAnother,
    /// Another campaign of the server has that name. Nothing changed.
    NameTaken,
}

const COLUMNS: &str = "k.log_id, k.name AS campaign_name, k.starter_id";

impl FromRow<'_, AnyRow> for Log {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let id = LogId::begun_in(row.try_get::<i64, _>("channel_id")?.cast_unsigned());
        Ok(Self { id, campaign: joined(row, "log_id")?, session: joined(row, "seed")? })
    }
}

async fn of_log(db: &mut Db, log: LogId) -> Result<Option<Campaign>> {
    sql!(format!("SELECT {COLUMNS} FROM campaigns k WHERE log_id = $1"), log).optional(db).await
}

/// Puts `channel` into the campaign of `log`, unless it is in one.
async fn add(db: &mut Db, server: u64, channel: u64, log: LogId) -> Result<Joined> {
    let add = "INSERT INTO campaign_channels (channel_id, server_id, log_id) VALUES ($1, $2, $3)
        ON CONFLICT (channel_id) DO UPDATE SET log_id = excluded.log_id
        WHERE campaign_channels.log_id IS NULL";
    let is_added = sql!(add, channel, server, log).run(db).await? == 1;
    Ok(if is_added { Joined::Yes } else { Joined::InAnother })
}

impl Store {
    /// The log that a roll goes to from `origin`.
    pub async fn log_at(&self, origin: Origin) -> Result<Log> {
        let select = format!(
            "SELECT l.channel_id, {COLUMNS}, {} FROM (SELECT {LOG_HERE} AS channel_id) AS l
            LEFT JOIN campaigns k ON k.log_id = l.channel_id
            LEFT JOIN sessions s ON s.channel_id = l.channel_id AND s.ended_at IS NULL",
            Session::COLUMNS
        );
        at(origin, select).one(&mut self.read()).await
    }

    /// The campaign that `log` belongs to, if any.
    pub async fn campaign(&self, log: LogId) -> Result<Option<Campaign>> {
        of_log(&mut self.read(), log).await
    }

    /// Whether `log` has ever had a public roll or a game session.
    pub async fn is_used(&self, log: LogId) -> Result<bool> {
        let used = "SELECT id FROM channels WHERE id = $1
            AND (last_number > 0 OR EXISTS (SELECT 1 FROM sessions WHERE channel_id = $1))";
        Ok(sql!(used, log).number(&mut self.read()).await?.is_some())
    }

    /// Starts `new` in `server`, from the channel `here`, which is its first or a thread of that.
    pub async fn start_campaign(&self, server: u64, here: u64, new: &Campaign) -> Result<Joined> {
        let Campaign { log, name, starter } = new;
        let mut db = self.write().await?;
        logs::lock(&mut db, Some(server), *log).await?;
        if of_log(&mut db, *log).await?.is_some() {
            return Ok(Joined::InAnother);
        }
        let insert = "INSERT INTO campaigns (log_id, server_id, name, name_key, starter_id)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let insert = sql!(insert, *log, server, name.as_str(), sql::name_key(name), *starter);
        if insert.run(&mut db).await? == 0 {
            return Ok(Joined::NameTaken);
        }
        let stayed_out = "DELETE FROM campaign_channels WHERE channel_id = $1 AND log_id IS NULL";
        sql!(stayed_out, here).run(&mut db).await?;
        let joined = add(&mut db, server, log.first_channel(), *log).await?;
        if joined == Joined::Yes {
            db.commit().await?;
        }
        Ok(joined)
    }

    /// Sends the later rolls of `channel`, and of its public threads, to the campaign of `log`.
    pub async fn join_campaign(&self, server: u64, channel: u64, log: LogId) -> Result<Joined> {
        let mut db = self.write().await?;
        let joined = add(&mut db, server, channel, log).await?;
        db.commit().await.map(|()| joined)
    }

    /// Gives `channel` its own log back. Its rolls stay in the campaign's.
    pub async fn leave_campaign(&self, server: u64, channel: u64) -> Result<()> {
        let leave = "INSERT INTO campaign_channels (channel_id, server_id) VALUES ($1, $2)
            ON CONFLICT (channel_id) DO UPDATE SET log_id = NULL";
        self.change(sql!(leave, channel, server)).await.map(drop)
    }

    /// Makes `log` its first channel's alone again, and says whether it was a campaign's.
    pub async fn end_campaign(&self, log: LogId) -> Result<bool> {
        Ok(self.change(sql!("DELETE FROM campaigns WHERE log_id = $1", log)).await? == 1)
    }

    /// Up to `limit` campaigns of `server`, the newest first. With a `starter`, only theirs.
    pub async fn campaigns(
        &self,
        server: u64,
        starter: Option<u64>,
        limit: usize,
    ) -> Result<Vec<Campaign>> {
        let select = format!(
            "SELECT {COLUMNS} FROM campaigns k WHERE server_id = $1 AND ($2 IS NULL OR starter_id = $2)
            ORDER BY log_id DESC LIMIT $3"
        );
        sql!(select, server, starter, limit).all(&mut self.read()).await
    }

    /// The campaign of `server` with this `name`, in any case.
    pub async fn find_campaign(&self, server: u64, name: &str) -> Result<Option<Campaign>> {
        let select =
            format!("SELECT {COLUMNS} FROM campaigns k WHERE server_id = $1 AND name_key = $2");
        sql!(select, server, sql::name_key(name)).optional(&mut self.read()).await
    }

    /// Up to `limit` of the channels that were put into the campaign of `log`, its first one first.
    pub async fn campaign_channels(&self, log: LogId, limit: usize) -> Result<Vec<u64>> {
        let select = "SELECT channel_id FROM campaign_channels WHERE log_id = $1
            ORDER BY channel_id = $1 DESC, channel_id LIMIT $2";
        sql!(select, log, limit).numbers(&mut self.read()).await
    }
}
