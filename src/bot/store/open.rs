//! Opening a database: creating it, refusing a newer one, migrating it and tuning its connections.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Connection, Executor};
use tempfile::TempDir;
use tokio::sync::Semaphore;

use super::db::{Connections, Db, LONGEST_WAIT, READERS};
use super::messages::Keeper;
use super::recorder::Recorder;
use super::sql::sql;
use super::{Backend, Error, Result, Store, pooler, restore};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// `secure_delete` overwrites what is erased. The size limit shrinks the log after a burst.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 1500; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";

/// The idle limit frees the locks of a process that froze or lost its network.
const POSTGRES_SETUP: &str = "SET lock_timeout = '1500ms';
    SET idle_in_transaction_session_timeout = '10s'";

impl Store {
    /// Opens the database at `url` and brings it up to date. A SQLite file is created if need be.
    pub async fn open(url: &str) -> Result<Self> {
        Self::connect(Address::parse(url)?).await
    }

    /// Like [`Self::open`], but a missing SQLite file is an error: it means a mistyped path.
    pub async fn open_existing(url: &str) -> Result<Self> {
        match Address::parse(url)? {
            Address::File(file) if !file.exists() => Err(Error::Missing(file)),
            address => Self::connect(address).await,
        }
    }

    pub(super) async fn connect(address: Address) -> Result<Self> {
        let (backend, options, scratch) = match address {
            Address::Postgres(options) => (Backend::Postgres, options, None),
            Address::File(file) => {
                let options = sqlite(&file)?;
                create_private(&file)?;
                (Backend::Sqlite, options, None)
            }
            Address::Scratch => {
                let folder = TempDir::new().map_err(Error::file(std::env::temp_dir()))?;
                let options = sqlite(&folder.path().join("oddsmith.db"))?;
                (Backend::Sqlite, options, Some(Arc::new(folder)))
            }
        };
        let options = options.disable_statement_logging();
        sqlx::any::install_default_drivers();
        if backend == Backend::Postgres {
            pooler::check(&options).await?;
        }

        let once = single(options.clone()).await?;
        let migrated = migrate(backend, &once).await;
        once.close().await;
        migrated?;

        // SQLite has one writer. Queueing for it here is fair; its own busy handler is not.
        let (writers, other_writes) = match backend {
            Backend::Sqlite => (1, 1),
            // One for the rolls, one for their messages' ids, and two for all else.
            Backend::Postgres => (4, 2),
        };
        let connections = Connections {
            backend,
            readers: pool(backend, READERS).connect_lazy_with(options.clone()),
            writers: pool(backend, writers).connect_lazy_with(options),
            other_writes: Arc::new(Semaphore::new(other_writes)),
        };
        let unlisted = Arc::default();
        let recorder = Recorder::start(connections.clone(), Arc::clone(&unlisted));
        let keeper = Keeper::start(connections.clone());
        Ok(Self {
            recorder,
            keeper,
            unlisted,
            connections,
            checking: Arc::default(),
            _scratch: scratch,
        })
    }
}

/// Where a database is.
pub(super) enum Address {
    File(PathBuf),
    /// `sqlite::memory:`. Connections cannot share memory well, so it is a temporary file.
    Scratch,
    Postgres(AnyConnectOptions),
}

impl Address {
    pub(super) fn parse(url: &str) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", ":memory:" | "//:memory:")) => Ok(Self::Scratch),
            Some(("sqlite", _)) => {
                Ok(Self::File(url.parse::<SqliteConnectOptions>()?.get_filename().into()))
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.parse()?)),
            _ => Err(Error::UnknownScheme),
        }
    }
}

/// The options for the SQLite file at `path`.
pub(super) fn sqlite(path: &Path) -> Result<AnyConnectOptions> {
    let path = std::path::absolute(path).map_err(Error::file(path))?;
    // SQLite would only say "unable to open database file".
    if let Some(folder) = path.parent() {
        folder.metadata().map_err(Error::file(folder))?;
    }
    if path.is_dir() {
        return Err(Error::file(path)(ErrorKind::IsADirectory.into()));
    }
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    Ok(format!("sqlite:{escaped}?mode=rwc").parse()?)
}

/// Creates `file` for its owner alone, unless it exists: it will hold hidden rolls and open seeds.
fn create_private(file: &Path) -> Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // An existing file must not be opened here: closing it would drop SQLite's locks on it.
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(Error::file(file)(error)),
        _ => Ok(()),
    }
}

/// One connection without time limits, for work that nobody in Discord waits for.
pub(super) async fn single(options: AnyConnectOptions) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    let options = options.disable_statement_logging();
    // A pool retries a refused connection in silence, which would hide the cause.
    let probe = tokio::time::timeout(5 * LONGEST_WAIT, options.connect()).await;
    probe.map_err(|_| Error::TimedOut)??.close().await?;
    Ok(AnyPoolOptions::new().max_connections(1).connect_lazy_with(options))
}

fn pool(backend: Backend, size: u32) -> AnyPoolOptions {
    let setup = match backend {
        Backend::Sqlite => SQLITE_SETUP,
        Backend::Postgres => POSTGRES_SETUP,
    };
    let options = AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(LONGEST_WAIT)
        .acquire_slow_threshold(Duration::MAX)
        .test_before_acquire(false)
        .after_connect(move |db, _| Box::pin(async move { db.execute(setup).await.map(drop) }));
    match backend {
        Backend::Sqlite => options.idle_timeout(None).max_lifetime(None),
        // Connecting to a distant server takes longer than a roll, so some connections stand ready.
        // One to a server that vanished would keep its place in the pool for ever.
        Backend::Postgres => options.min_connections(2).after_release(|db, _| {
            Box::pin(async move {
                let answer = tokio::time::timeout(LONGEST_WAIT, db.ping()).await;
                answer.map_err(|_| sqlx::Error::PoolTimedOut)?.map(|()| true)
            })
        }),
    }
}

async fn migrate(backend: Backend, pool: &AnyPool) -> Result<()> {
    let mut db = Db::Plain(pool.acquire().await?);
    let found = format_version(backend, &mut db).await?;
    let known = MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0);
    if found > known {
        return Err(Error::Newer { found, known });
    }
    if backend == Backend::Sqlite {
        let foreign = "SELECT 1 FROM sqlite_schema
            WHERE NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations') LIMIT 1";
        if sql!(foreign).number(&mut db).await?.is_some() {
            return Err(Error::Foreign);
        }
    }
    drop(db);
    MIGRATIONS.run(pool).await.map_err(sqlx::Error::from)?;
    restore::retire_seeds_if_backup(backend, &mut *pool.acquire().await?).await
}

/// The last migration applied, or 0 in an empty database. Writes nothing.
pub(super) async fn format_version(backend: Backend, db: &mut Db) -> Result<i64> {
    let table = match backend {
        Backend::Sqlite => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        Backend::Postgres => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    };
    if sql!(table).number(db).await?.is_none() {
        return Ok(0);
    }
    let (version,) = sql!("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations").one(db).await?;
    Ok(version)
}
