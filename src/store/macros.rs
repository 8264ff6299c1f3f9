//! Saved rolls, each owned by a user or by a server.

use super::sql::{Read, Row, sql};
use super::{Backend, Result, Store};
use crate::notation::Dialect;

/// How many macros one owner may have.
pub const MACRO_LIMIT: u64 = 200;

/// Whose a macro is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    User(u64),
    Server(u64),
}

/// A saved roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Macro {
    pub owner: Owner,
    pub name: String,
    /// As typed.
    pub text: String,
    /// The dialect that it was typed in, so that a change of settings cannot change its meaning.
    pub dialect: Dialect,
}

/// What became of a request to save a macro.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    New,
    Replaced,
    /// The owner has [`MACRO_LIMIT`] others. Nothing changed.
    Full,
}

impl Owner {
    fn columns(self) -> (&'static str, u64) {
        match self {
            Self::User(id) => ("user", id),
            Self::Server(id) => ("server", id),
        }
    }
}

impl Read for Macro {
    fn read(row: &mut Row) -> Result<Self> {
        let (scope, id, name, text, dialect): (String, _, _, _, _) = row.read()?;
        let owner = if scope == "user" { Owner::User(id) } else { Owner::Server(id) };
        Ok(Self { owner, name, text, dialect })
    }
}

impl Store {
    /// The macros that `user` can use: their own by name, then those of `server` by name.
    pub async fn macros(&self, user: u64, server: Option<u64>) -> Result<Vec<Macro>> {
        let usable = sql!(
            "SELECT scope, owner_id, name, script, dialect FROM macros
            WHERE (scope = 'user' AND owner_id = $1) OR (scope = 'server' AND owner_id = $2)",
            user,
            server,
        );
        let mut macros: Vec<Macro> = usable.all(&mut self.read().await?).await?;
        // The two databases do not collate alike.
        let shared = |saved: &Macro| matches!(saved.owner, Owner::Server(_));
        macros.sort_by(|a, b| (shared(a), &a.name).cmp(&(shared(b), &b.name)));
        Ok(macros)
    }

    /// Saves `new` over any of its owner's macros with exactly its name.
    pub async fn save_macro(&self, new: &Macro) -> Result<Saved> {
        let (scope, id) = new.owner.columns();
        let name = new.name.as_str();
        let mut db = self.write().await?;
        if self.pools.backend == Backend::Postgres {
            // Or two processes could each add the last one allowed.
            sql!("SELECT 1 FROM pg_advisory_xact_lock($1)", id).run(&mut db).await?;
        }
        let count = sql!(
            "SELECT COUNT(*), COUNT(CASE WHEN name = $3 THEN 1 END) FROM macros
            WHERE scope = $1 AND owner_id = $2",
            scope,
            id,
            name,
        );
        let saved = match count.one::<(u64, bool)>(&mut db).await? {
            (_, true) => Saved::Replaced,
            (MACRO_LIMIT.., false) => return Ok(Saved::Full),
            (_, false) => Saved::New,
        };
        let save = "INSERT INTO macros (scope, owner_id, name, script, dialect)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (scope, owner_id, name) DO UPDATE SET script = $4, dialect = $5";
        sql!(save, scope, id, name, new.text.as_str(), new.dialect.name()).run(&mut db).await?;
        db.commit().await?;
        Ok(saved)
    }

    /// Deletes a macro, and says whether there was one.
    pub async fn delete_macro(&self, owner: Owner, name: &str) -> Result<bool> {
        let (scope, id) = owner.columns();
        let delete = "DELETE FROM macros WHERE scope = $1 AND owner_id = $2 AND name = $3";
        Ok(self.change(sql!(delete, scope, id, name)).await? == 1)
    }
}
