//! The store's tests, and what other tests need to make a store and fill it.
//!
//! They run on SQLite, or on PostgreSQL when `ODDSMITH_TEST_POSTGRES` holds a server's URL. Each
//! test then makes a database of its own on that server.

mod costs;
mod erasing;
mod faults;
mod files;
mod reading;
mod recording;
mod searching;
mod settings;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::selection::{Columns, STEP};
use super::sql::{Cells, Value, sql};
use super::*;
use crate::bot::fairness::Score;
use crate::bot::fairness::proof::{Link, Seed};
use crate::dice::notation::{Dialect, Edition};
use crate::dice::roll::{Draw, entropy};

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

/// The URL of an empty database that several stores can open, and the folder that it may be in.
async fn shared() -> (String, TempDir) {
    let folder = TempDir::new().unwrap();
    let file = format!("sqlite://{}", folder.path().join("test.db").display());
    (postgres().await.unwrap_or(file), folder)
}

const CHANNEL: u64 = 7;
const LOG: LogId = LogId::begun_in(CHANNEL);

fn d20(id: u64, user: u64, face: u32) -> Interaction {
    Interaction::of(id, user, CHANNEL, vec![Roll::of(20, &[face])])
}

fn labelled(label: &str, mut new: Interaction) -> Interaction {
    new.rolls.iter_mut().for_each(|roll| roll.label = Some(label.into()));
    new
}

fn hidden(visibility: Visibility, new: Interaction) -> Interaction {
    Interaction { visibility, ..new }
}

fn origin(interaction: u64, user: u64) -> Origin {
    Origin { interaction, server: Some(1), channel: CHANNEL, parent: None, user }
}

fn saved(owner: Owner, name: &str, text: &str) -> Macro {
    Macro {
        owner,
        name: name.into(),
        parameters: "m=0".into(),
        text: text.into(),
        dialect: Dialect::Roll20,
        edition: Edition::CURRENT,
    }
}

impl Store {
    async fn save_macro(&self, new: &Macro) -> Result<Saved> {
        self.save_macros(new.owner, &[new.clone().into()]).await
    }

    /// Records `new` in whichever game session is open.
    async fn put(&self, new: Interaction) -> Receipt {
        let session = self.open_session(new.log).await.unwrap();
        match self.record(new, session.as_ref()).await.unwrap() {
            RecordOutcome::Stored(receipt) => receipt,
            refused => panic!("{refused:?}"),
        }
    }

    async fn start(&self, id: u64, gm: u64, name: &str) -> Session {
        let seed = Seed::fresh().unwrap();
        match self
            .start_session(LOG, origin(id, gm), Some(name), &seed, id.cast_signed())
            .await
            .unwrap()
        {
            Started::New(session) => session,
            refused => panic!("{refused:?}"),
        }
    }

    /// Every roll that passes `filter`.
    async fn passing(&self, filter: &Filter) -> Vec<Logged> {
        let (mut walk, mut log) = (self.walk(LOG, filter, Cursor::After(0)).await.unwrap(), vec![]);
        while !walk.is_finished() {
            let rolls = walk.step(Columns::Inside(&log::select_logged()), STEP).await.unwrap();
            log.extend(rolls.into_iter().map(|numbered| numbered.1));
        }
        log
    }

    async fn numbers(&self, filter: &Filter) -> Vec<u64> {
        self.passing(filter).await.iter().map(|logged| logged.number).collect()
    }

    /// From the counters if they can tell, and otherwise from the latest rolls.
    async fn faces(&self, log: LogId, filter: &Filter) -> Result<Option<Bins>> {
        match self.counted_faces(log, filter).await? {
            None => self.latest_faces(log, filter).await,
            counted => Ok(counted),
        }
    }

    async fn totals(&self, log: LogId, filter: &Filter) -> Result<Vec<(i64, u64)>> {
        match self.counted_totals(log, filter).await? {
            None => self.latest_totals(log, filter).await,
            Some(counted) => Ok(counted),
        }
    }

    async fn macros(&self, user: u64, server: Option<u64>) -> Result<Vec<Macro>> {
        Ok(self.usable(Origin { server, ..origin(0, user) }).await?.macros)
    }

    /// Every row of every table, in an order that does not depend on the database.
    async fn dump(&self) -> Vec<(&'static str, Vec<Value>)> {
        let mut all = Vec::new();
        for table in copy::TABLES {
            let rows = sql!(format!("SELECT * FROM {table}"));
            for Cells(row) in rows.all(&mut self.read()).await.unwrap() {
                let untyped =
                    |value: Value| if value.is_null() { Value::Text(None) } else { value };
                all.push((table, row.into_iter().map(untyped).collect()));
            }
        }
        all.sort();
        all
    }

    /// How SQLite would run `statement`.
    async fn plan(&self, statement: sql::Sql) -> String {
        let steps: Vec<(i64, i64, i64, String)> =
            statement.inside("EXPLAIN QUERY PLAN ?").all(&mut self.read()).await.unwrap();
        Vec::from_iter(steps.into_iter().map(|step| step.3)).join("\n")
    }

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
            total: faces.iter().map(|&face| i64::from(face)).sum(),
            draws: faces.iter().map(|&face| Draw { sides, face }).collect(),
            luck: if let [face] = *faces { Some(score(face)) } else { None },
            ..Self::default()
        }
    }
}

impl Interaction {
    /// A public interaction in server 1, made `id` seconds into 1970.
    pub fn of(id: u64, user: u64, channel: u64, rolls: Vec<Roll>) -> Self {
        let parts: Vec<_> = rolls.iter().map(|roll| roll.expression.as_str()).collect();
        Self {
            origin: Origin { interaction: id, server: Some(1), channel, parent: None, user },
            log: LogId::begun_in(channel),
            name: None,
            time: id.cast_signed(),
            visibility: Visibility::Public,
            script: parts.join("; "),
            rolls,
            ties: Ties::default(),
        }
    }
}
