//! A server's settings, and whether the bot is still in it.

use std::collections::{BTreeSet, HashMap};

use sqlx::FromRow;

use super::columns::{EncodedText, Int};
use super::sql::{self, sql, values};
use super::{Result, Store};
use crate::bot::language::Language;

use crate::dice::notation::Dialect;

/// What a server's managers chose. The default is what applies outside servers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, FromRow)]
pub struct Settings {
    #[sqlx(try_from = "Int")]
    pub gm_role: Option<u64>,
    #[sqlx(try_from = "EncodedText")]
    pub dialect: Dialect,
    #[sqlx(try_from = "Int")]
    pub keep_days: Option<u32>,
    #[sqlx(try_from = "EncodedText")]
    pub language: Option<Language>,
}

impl Store {
    /// The settings of `server`.
    pub async fn settings(&self, server: Option<u64>) -> Result<Settings> {
        let Some(server) = server else { return Ok(Settings::default()) };
        let select =
            sql!("SELECT gm_role, dialect, keep_days, language FROM servers WHERE id = $1", server);
        Ok(select.optional(&mut self.read()).await?.unwrap_or_default())
    }

    /// Changes the settings of `server` in one transaction, and returns them.
    pub async fn configure(
        &self,
        server: u64,
        change: impl FnOnce(&mut Settings),
    ) -> Result<Settings> {
        let mut db = self.write().await?;
        let lock = "INSERT INTO servers (id) VALUES ($1)
            ON CONFLICT (id) DO UPDATE SET member = servers.member
            RETURNING gm_role, dialect, keep_days, language";
        let mut settings: Settings = sql!(lock, server).one(&mut db).await?;
        change(&mut settings);
        let Settings { gm_role, dialect, keep_days, language } = settings;
        let update = "UPDATE servers SET gm_role = $1, dialect = $2, keep_days = $3, language = $4 WHERE id = $5";
        let language = language.map_or("", Language::code);
        sql!(update, gm_role, dialect.name(), keep_days, language, server).run(&mut db).await?;
        db.commit().await?;
        Ok(settings)
    }

    /// Each server that has chosen a language, with it.
    pub async fn languages(&self) -> Result<HashMap<u64, Language>> {
        let select = sql!("SELECT id, language FROM servers WHERE language <> ''");
        let rows: Vec<(i64, String)> = select.all(&mut self.read()).await?;
        let known =
            |(id, code): (i64, String)| Some((id.cast_unsigned(), Language::of_code(&code)?));
        Ok(rows.into_iter().filter_map(known).collect())
    }

    /// The servers that the bot is in, as far as the store has been told.
    pub async fn joined_servers(&self) -> Result<BTreeSet<u64>> {
        let members = sql!("SELECT id FROM servers WHERE member = 1");
        Ok(members.numbers(&mut self.read()).await?.into_iter().collect())
    }

    /// The servers that removed the bot before `cutoff`, and have not added it again.
    pub async fn servers_left_before(&self, cutoff: i64) -> Result<Vec<u64>> {
        sql!("SELECT id FROM servers WHERE left_at < $1", cutoff).numbers(&mut self.read()).await
    }

    /// Notes that the bot is in `servers`, which cancels any pending removal of their data.
    pub async fn join_servers(&self, servers: &[u64]) -> Result<()> {
        for servers in servers.chunks(256) {
            // Every start announces every server again, and nearly all are known.
            let known = sql!("SELECT id FROM servers WHERE member = 1 AND id").among(servers);
            let mut known: BTreeSet<u64> =
                known.numbers(&mut self.read()).await?.into_iter().collect();
            let new = servers.iter().filter(|&&server| known.insert(server));
            let rows: Vec<_> = new.map(|&server| values![server, true]).collect();
            if !rows.is_empty() {
                let mut db = self.write().await?;
                let conflict = "ON CONFLICT (id) DO UPDATE SET member = 1, left_at = NULL";
                sql::insert(&mut db, "servers (id, member)", rows, conflict).await?;
                db.commit().await?;
            }
        }
        Ok(())
    }

    /// Notes that the bot was removed from `server` at `time`, unless that is known already.
    pub async fn leave_server(&self, server: u64, time: i64) -> Result<()> {
        let leave = "INSERT INTO servers (id, left_at) VALUES ($1, $2)
            ON CONFLICT (id) DO UPDATE SET member = 0, left_at = COALESCE(servers.left_at, $2)";
        self.change(sql!(leave, server, time)).await.map(drop)
    }
}
