//! Direct SQL, for what no command can do: locking the database, or changing what it holds.

use reqwest::Url;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::runtime;

/// One connection, so that a transaction can stay open between calls.
pub struct Database(Option<AnyConnection>);

impl Database {
    pub fn open(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        Self(Some(runtime().block_on(AnyConnection::connect(url)).unwrap()))
    }

    /// Runs statements, and gives the number of rows that they changed.
    #[track_caller]
    pub fn execute(&mut self, sql: &str) -> u64 {
        let running = sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.0.as_mut().unwrap());
        runtime().block_on(running).unwrap().rows_affected()
    }

    /// The first column of every row.
    #[track_caller]
    pub fn numbers(&mut self, sql: &str) -> Vec<i64> {
        let reading = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(self.0.as_mut().unwrap());
        runtime().block_on(reading).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // Waiting for the close releases any lock before the test goes on.
        let _ = self.0.take().map(|connection| runtime().block_on(connection.close()));
    }
}

/// An empty PostgreSQL database, dropped with this value.
pub struct Scratch {
    server: Database,
    pub url: Url,
}

impl Scratch {
    /// `None` unless `ODDSMITH_TEST_POSTGRES` holds the URL of a server to create it on.
    pub fn create(purpose: &str) -> Option<Self> {
        let Some(url) = std::env::var("ODDSMITH_TEST_POSTGRES").ok().filter(|url| !url.is_empty())
        else {
            eprintln!("skipped: ODDSMITH_TEST_POSTGRES is not set");
            return None;
        };
        let (mut server, mut url) = (Database::open(&url), Url::parse(&url).unwrap());
        let name = format!("oddsmith_{purpose}_{}", std::process::id());
        server.execute(&format!("CREATE DATABASE {name}"));
        url.set_path(&name);
        Some(Self { server, url })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.server.execute(&format!("DROP DATABASE {} WITH (FORCE)", &self.url.path()[1..]));
    }
}
