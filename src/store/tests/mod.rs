//! The store's tests, and what other tests need to make a store and fill it.
//!
//! They run on SQLite, or on PostgreSQL when `ODDSMITH_TEST_POSTGRES` holds a server's URL. Each
//! test then makes a database of its own on that server.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{Interaction, Origin, Roll, Store, Visibility};
use crate::fairness::Score;
use crate::roll::{Draw, entropy};

/// The URL of a new, empty database on the test server, if there is one.
pub async fn postgres() -> Option<String> {
    let server = std::env::var("ODDSMITH_TEST_POSTGRES").ok().filter(|url| !url.is_empty())?;
    sqlx::any::install_default_drivers();
    let name = format!("oddsmith_test_{}", hex::encode(&entropy().unwrap()[..8]));
    let mut admin = AnyConnection::connect(&server).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    let mut url = server.parse::<sqlx::any::AnyConnectOptions>().unwrap().database_url;
    url.set_path(&name);
    Some(url.into())
}

impl Store {
    /// An empty store for one test.
    pub async fn temporary() -> Self {
        Self::open(postgres().await.as_deref().unwrap_or("sqlite::memory:")).await.unwrap()
    }
}

impl Roll {
    /// The plain sum of these faces of one kind of die.
    pub fn of(sides: u32, faces: &[u32]) -> Self {
        let score =
            |face| Score { rank: (f64::from(face) - 0.5) / f64::from(sides), variance: 0.08 };
        Self {
            expression: format!("{}d{sides}", faces.len()),
            label: None,
            total: faces.iter().map(|&face| i64::from(face)).sum(),
            success: None,
            outcome: None,
            draws: faces.iter().map(|&face| Draw { sides, face }).collect(),
            luck: if let [face] = *faces { Some(score(face)) } else { None },
        }
    }
}

impl Interaction {
    /// A public interaction in server 1, made `id` seconds into 1970.
    pub fn of(id: u64, user: u64, channel: u64, rolls: Vec<Roll>) -> Self {
        let parts: Vec<_> = rolls.iter().map(|roll| roll.expression.as_str()).collect();
        Self {
            origin: Origin { interaction: id, server: Some(1), channel, user },
            time: id.cast_signed(),
            visibility: Visibility::Public,
            script: parts.join("; "),
            rolls,
        }
    }
}
