//! Whole-database copies: a backup of a SQLite file, and the move from SQLite to PostgreSQL.
//!
//! Both read one consistent snapshot while the bot runs on, and neither changes or migrates it.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{Executor, FromRow};
use tempfile::{NamedTempFile, TempDir};
use tokio::time::Instant;

use super::open::{self, Address};
use super::sql::{self, Cells, Value, sql};
use super::{Backend, Db, Error, Result, Store, restore};

/// Every table of data, each after those that it refers to.
pub(super) const TABLES: [&str; 18] = [
    "servers",
    "channels",
    "sessions",
    "interactions",
    "rolls",
    "roll_dice",
    "links",
    "players",
    "faces",
    "totals",
    "macros",
    "button_state",
    "characters",
    "playing",
    "campaigns",
    "campaign_channels",
    "names",
    "roll_texts",
];

/// Copies the SQLite database at `url` to the new file `to`, which appears whole or not at all.
/// Only its owner may read it, since it holds hidden rolls and the seeds of open game sessions.
pub async fn backup(url: &str, to: &Path) -> Result<()> {
    let Address::File(from) = Address::parse(url)? else {
        return Err(Error::Unsuitable(
            "only a SQLite file can be backed up; for PostgreSQL, use pg_dump",
        ));
    };
    let to = std::path::absolute(to).map_err(Error::file(to))?;
    let folder = to.parent().unwrap_or(&to);
    folder.metadata().map_err(Error::file(folder))?;
    let partial = NamedTempFile::new_in(folder).map_err(Error::file(&to))?;
    snapshot(&from, partial.path()).await?;
    partial.as_file().sync_all().map_err(Error::file(&to))?;
    partial.persist_noclobber(&to).map_err(|failure| Error::file(&to)(failure.error))?;
    // The new name is durable only once its folder is. Not every system can open a folder.
    File::open(folder).map_or(Ok(()), |folder| folder.sync_all()).map_err(Error::file(folder))
}

/// Writes the present state of the database `from` into the empty or absent file `to`, which then
/// looks like a backup. Says whether `from` did too.
async fn snapshot(from: &Path, to: &Path) -> Result<bool> {
    if !from.is_file() {
        return Err(Error::Missing(from.into()));
    }
    let to = to.to_str().ok_or(Error::Unsuitable("the path to write to is not valid UTF-8"))?;
    let pool = open::single(open::sqlite(from)?).await?;
    let copied = async {
        let mut db = Db::Plain(pool.acquire().await?);
        if open::format_version(Backend::Sqlite, &mut db).await? == 0 {
            return Err(Error::Foreign);
        }
        // As long as it takes: nobody waits for a reader.
        sql!("VACUUM INTO $1", to).query().execute(db.connection()?).await?;
        restore::is_backup(db.connection()?).await
    };
    let copied = copied.await;
    pool.close().await;
    copied
}

/// Copies the SQLite file `from` into the empty PostgreSQL database at `url`, in one transaction.
/// Tells `progress` how many rows are done, and returns how many there were.
pub async fn copy(from: &Path, url: &str, progress: impl Fn(u64)) -> Result<u64> {
    if !matches!(Address::parse(url)?, Address::Postgres(_)) {
        return Err(Error::Unsuitable("set DATABASE_URL to the PostgreSQL database to copy into"));
    }
    let scratch = TempDir::new().map_err(Error::file(std::env::temp_dir()))?;
    let file = scratch.path().join("snapshot.db");
    if !snapshot(from, &file).await? {
        // A move is no restore: its open game sessions go on from their seeds.
        let pool = open::single(open::sqlite(&file)?).await?;
        restore::mark_in_use(Backend::Sqlite, &mut *pool.acquire().await?).await?;
        pool.close().await;
    }
    let source = Store::connect(Address::File(file)).await?;
    let target = Store::open(url).await?;
    let copied = copy_tables(&source, &target, progress).await;
    source.close().await;
    target.close().await;
    copied
}

async fn copy_tables(source: &Store, target: &Store, progress: impl Fn(u64)) -> Result<u64> {
    let mut from = source.connections.readers.acquire().await?;
    let mut to = target.write().await?;
    sql!(format!("LOCK TABLE {} IN EXCLUSIVE MODE", TABLES.join(", "))).run(&mut to).await?;
    for table in TABLES {
        if sql!(format!("SELECT 1 FROM {table} LIMIT 1")).number(&mut to).await?.is_some() {
            return Err(Error::Unsuitable("the PostgreSQL database already holds data"));
        }
    }

    let mut copied = 0;
    for table in TABLES {
        let (names, nulls) = columns(&mut to, table).await?;
        let select = sql!(format!("SELECT {names} FROM {table}"));
        let mut batches = select.query().fetch(&mut *from).try_chunks(256);
        while let Some(batch) = batches.next().await {
            let mut rows = Vec::new();
            for row in batch.map_err(|failure| failure.1)? {
                let Cells(values) = Cells::from_row(&row)?;
                let typed = |(value, null): (Value, &Value)| {
                    if value.is_null() { null.clone() } else { value }
                };
                rows.push(values.into_iter().zip(&nulls).map(typed).collect());
            }
            copied += rows.len() as u64;
            sql::insert(&mut to, &format!("{table} ({names})"), rows, "").await?;
            progress(copied);
        }
    }
    // Without statistics the first queries would be planned for empty tables.
    let analyse = format!("ANALYZE {}", TABLES.join(", "));
    to.connection()?.execute(sql!(analyse).query()).await?;
    to.commit_by(Instant::now() + Duration::from_secs(600)).await?;
    Ok(copied)
}

/// The names of a PostgreSQL table's columns, joined, and the NULL of each one's type.
async fn columns(db: &mut Db, table: &str) -> Result<(String, Vec<Value>)> {
    let columns = sql!(
        "SELECT CAST(attname AS TEXT), format_type(atttypid, NULL) FROM pg_attribute
        WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped",
        table,
    );
    let columns: Vec<(String, String)> = columns.all(db).await?;
    let nulls = columns.iter().map(|(_, kind)| match kind.as_str() {
        "text" => Value::Text(None),
        "bytea" => Value::Bytes(None),
        _ => Value::Integer(None),
    });
    let names: Vec<_> = columns.iter().map(|(name, _)| name.as_str()).collect();
    Ok((names.join(", "), nulls.collect()))
}
