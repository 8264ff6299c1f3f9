//! Connections: whose turn it is to write, how long anything may take, and what happens when the
//! server has closed one.

use std::sync::Arc;
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Transaction};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout, timeout_at};

use super::{Error, Result};

/// The longest wait for anything. Discord wants its answer in three seconds.
pub const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Connections for reading. No pool is larger.
pub const READERS: u32 = 4;

/// Which database is in use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

/// Readers and writers are apart, so that a stuck write holds up no reading.
#[derive(Clone)]
pub struct Connections {
    pub backend: Backend,
    pub readers: AnyPool,
    pub writers: AnyPool,
    /// Every write but a roll queues here first. However many of them wait, a roll is then behind
    /// one at most, and on PostgreSQL it has a connection to itself.
    pub other_writes: Arc<Semaphore>,
}

/// Where statements run. Dropping a transaction rolls it back.
pub enum Db {
    /// Each statement takes any connection, and may be run twice.
    Reader(AnyPool),
    Plain(PoolConnection<Any>),
    Transaction {
        open: Transaction<'static, Any>,
        _turn: Option<OwnedSemaphorePermit>,
    },
}

impl Connections {
    /// Starts a transaction that records rolls.
    pub async fn write_rolls(&self) -> Result<Db> {
        Ok(Db::Transaction { open: in_time(self.begin()).await?, _turn: None })
    }

    /// Starts any other transaction.
    pub async fn write(&self) -> Result<Db> {
        in_time(async {
            let turn = Arc::clone(&self.other_writes).acquire_owned().await.ok();
            Ok(Db::Transaction { open: self.begin().await?, _turn: turn })
        })
        .await
    }

    /// For one statement over a list. On PostgreSQL that needs no transaction, nor its two round trips.
    pub async fn write_one_list(&self) -> Result<Db> {
        match self.backend {
            Backend::Sqlite => self.write().await,
            Backend::Postgres => Ok(Db::Plain(in_time(self.writers.acquire()).await?)),
        }
    }

    async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        // A deferred SQLite transaction that has read cannot wait for the write lock.
        let begin = match self.backend {
            Backend::Sqlite => "BEGIN IMMEDIATE",
            Backend::Postgres => "BEGIN",
        };
        on_live_connection(|| self.writers.begin_with(begin)).await
    }
}

impl Db {
    /// The one connection that it holds.
    pub fn connection(&mut self) -> Result<&mut AnyConnection> {
        match self {
            Self::Reader(_) => Err(Error::Unsuitable("a reader holds no connection")),
            Self::Plain(connection) => Ok(connection),
            Self::Transaction { open, .. } => Ok(open),
        }
    }

    /// Whether each statement is a trip across a network.
    pub fn is_remote(&mut self) -> bool {
        self.connection().is_ok_and(|connection| connection.backend_name() == "PostgreSQL")
    }

    pub async fn commit(self) -> Result<()> {
        self.commit_by(Instant::now() + LONGEST_WAIT).await
    }

    pub async fn commit_by(self, deadline: Instant) -> Result<()> {
        let Self::Transaction { open, _turn } = self else { return Ok(()) };
        match timeout_at(deadline, open.commit()).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(refusal @ sqlx::Error::Database(_))) => Err(refusal.into()),
            Ok(Err(_)) | Err(_) => Err(Error::Unconfirmed),
        }
    }
}

/// Gives up on `work` after [`LONGEST_WAIT`].
pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout(LONGEST_WAIT, work).await.map_err(|_| Error::TimedOut)??)
}

/// Repeats `attempt` while it meets connections that the server closed as they sat in their pool.
/// Testing each one before use would double the round trips.
pub async fn on_live_connection<T, F: Future<Output = sqlx::Result<T>>>(
    attempt: impl Fn() -> F,
) -> sqlx::Result<T> {
    for _ in 0..READERS {
        match attempt().await {
            Err(error) if is_closed(&error) => {}
            result => return result,
        }
    }
    attempt().await
}

fn is_closed(error: &sqlx::Error) -> bool {
    // PostgreSQL's classes for a broken connection, and for one that it ended itself.
    let is_goodbye = |code: &str| code.starts_with("08") || code.starts_with("57P");
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(error, sqlx::Error::Io(_)) || code.is_some_and(|code| is_goodbye(&code))
}
