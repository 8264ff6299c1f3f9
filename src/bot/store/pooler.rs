//! Names a connection pooler that cannot work, at the start and not at every roll.

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection, Executor};

use super::db::LONGEST_WAIT;
use super::{Error, Result};

const REFUSES_PARAMETER: &str =
    "it refuses a setting; add extra_float_digits to its ignore_startup_parameters";
const LOSES_STATEMENTS: &str = "it loses prepared statements; set its pool_mode to session";

/// Fails if two connections cannot each keep a prepared statement of their own.
pub async fn check(options: &AnyConnectOptions) -> Result<()> {
    let probe = async {
        let (mut first, mut second) = (options.connect().await?, options.connect().await?);
        prepared(&mut first).await?;
        // A pooler lends the server's connection to whoever needs it next. Now the second holds it.
        second.execute("BEGIN").await?;
        prepared(&mut second).await?;
        prepared(&mut first).await?;
        first.close().await?;
        second.close().await
    };
    let probed =
        tokio::time::timeout(5 * LONGEST_WAIT, probe).await.map_err(|_| Error::TimedOut)?;
    probed.map_err(|error| {
        let Some(own) = error.as_database_error() else { return error.into() };
        match own.code().as_deref() {
            // A statement's name is taken, or is unknown.
            Some("42P05" | "26000") => Error::Pooler(LOSES_STATEMENTS),
            _ if own.message().contains("extra_float_digits") => Error::Pooler(REFUSES_PARAMETER),
            _ => error.into(),
        }
    })
}

async fn prepared(db: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::query("SELECT $1").bind(1_i64).execute(db).await.map(drop)
}
