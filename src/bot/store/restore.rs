//! Notices a database that was restored from a backup, and retires the seeds in it.
//!
//! A game session that was open when the backup was made may have ended since, and shown its seed.
//! Anyone could then foresee its rolls. So it stays open, but no later roll comes from its seed.

use sqlx::{AnyConnection, Executor};

use super::{Backend, Result};

const RETIRE_SEEDS: &str =
    "UPDATE sessions SET restored = 1 WHERE ended_at IS NULL AND restored = 0";

/// Where the row of `home` is now. A dump keeps neither a table's number nor a row's transaction.
const ROW_LOCATION: &str = "tableoid || ':' || xmin";

/// Retires the open seeds if this is a backup, and only then marks it as a database in use.
pub async fn retire_seeds_if_backup(backend: Backend, db: &mut AnyConnection) -> Result<()> {
    let retired = match backend {
        Backend::Sqlite if is_backup(db).await? => db.execute(RETIRE_SEEDS).await?.rows_affected(),
        Backend::Sqlite => 0,
        Backend::Postgres => {
            let moved =
                format!("AND EXISTS (SELECT 1 FROM home WHERE mark NOT IN ('', {ROW_LOCATION}))");
            db.execute(sqlx::AssertSqlSafe(format!("{RETIRE_SEEDS} {moved}")))
                .await?
                .rows_affected()
        }
    };
    if retired > 0 {
        tracing::warn!(retired, "this is a restored backup, so its open seeds are no longer used");
    }
    mark_in_use(backend, db).await
}

/// A SQLite database in use has a write-ahead log, and no backup that Oddsmith makes has one.
pub async fn is_backup(sqlite: &mut AnyConnection) -> Result<bool> {
    let mode: String = sqlx::query_scalar("PRAGMA journal_mode").fetch_one(sqlite).await?;
    Ok(mode != "wal")
}

pub async fn mark_in_use(backend: Backend, db: &mut AnyConnection) -> Result<()> {
    let mark = match backend {
        Backend::Sqlite => "PRAGMA journal_mode = WAL".to_owned(),
        Backend::Postgres => format!(
            "UPDATE home SET mark = tableoid || ':' || txid_current() % 4294967296
            WHERE mark <> {ROW_LOCATION}"
        ),
    };
    Ok(db.execute(sqlx::AssertSqlSafe(mark)).await.map(drop)?)
}
