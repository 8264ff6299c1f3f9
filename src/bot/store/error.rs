//! Why the store failed. The messages are for the host, and never hold a password or a seed.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::columns::BadInt;

/// What a method of the store returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure of the store. Unless it is [`Error::Unconfirmed`], the transaction changed nothing.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("{}", describe(.0))]
    Database(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    TimedOut,
    /// The commit was sent and no answer came back, so it may have taken effect.
    #[error("the database did not confirm a commit")]
    Unconfirmed,
    #[error("the database URL must start with sqlite:// or postgres://")]
    UnknownScheme,
    #[error("there is no database at {}", .0.display())]
    Missing(PathBuf),
    #[error(
        "the database has format {found}, from a newer Oddsmith, and this one reads up to format \
         {known}; upgrade Oddsmith or restore a backup (the database was not changed)"
    )]
    Newer { found: i64, known: i64 },
    #[error(
        "a connection pooler such as PgBouncer stands before the database, and {0}; or connect to \
         PostgreSQL itself"
    )]
    Pooler(&'static str),
    #[error("that is not an Oddsmith database (it was not changed)")]
    Foreign,
    #[error("the database holds {0}")]
    Damaged(String),
    /// The request does not suit this database, for the reason given.
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: Arc<io::Error> },
    #[error("{0}")]
    NoEntropy(Arc<crate::dice::roll::NoEntropy>),
}

impl Error {
    pub(super) fn file(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File { path: path.into(), cause: Arc::new(cause) }
    }
}

/// The database's own words, without sqlx's codes and line numbers.
fn describe(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |own| own.message().into())
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<BadInt> for Error {
    fn from(error: BadInt) -> Self {
        Self::Damaged(format!("a value of the wrong kind ({error})"))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(format!("JSON that cannot be read ({error})"))
    }
}
