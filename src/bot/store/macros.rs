//! Saved rolls, each owned by a user or by a server.

use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::columns::{EncodedText, Int, joined};
use super::sql::{self, sql, values};
use super::{Backend, Result, Settings, Store};
use crate::dice::notation::{self, Dialect, Edition};

/// How many macros one owner may have.
pub const MACRO_LIMIT: u64 = 200;

/// Whose a macro is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    User(u64),
    Server(u64),
}

/// A saved roll.
#[derive(Debug, Clone, PartialEq, Eq, FromRow)]
pub struct Macro {
    #[sqlx(flatten, try_from = "StoredOwner")]
    pub owner: Owner,
    pub name: String,
    /// As typed, like its text.
    pub parameters: String,
    #[sqlx(rename = "script")]
    pub text: String,
    /// The dialect that it was typed in, so that a change of settings cannot change its meaning.
    #[sqlx(rename = "typed_in", try_from = "EncodedText")]
    pub dialect: Dialect,
    /// The rules that read it then, for the same reason.
    #[sqlx(try_from = "i64")]
    pub edition: Edition,
}

impl From<Macro> for notation::Macro {
    fn from(Macro { owner: _, name, parameters, text, dialect, edition }: Macro) -> Self {
        Self { name, parameters, text, dialect, edition }
    }
}

/// What became of a request to save some macros.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    New,
    /// At least one took the place of another.
    Replaced,
    /// The owner would have more than [`MACRO_LIMIT`]. Nothing changed.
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

#[derive(FromRow)]
pub struct StoredOwner {
    scope: String,
    #[sqlx(try_from = "Int")]
    owner_id: u64,
}

impl From<StoredOwner> for Owner {
    fn from(StoredOwner { scope, owner_id }: StoredOwner) -> Self {
        if scope == "user" { Self::User(owner_id) } else { Self::Server(owner_id) }
    }
}

/// A server's settings, beside one macro if there are any.
struct VocabularyRow(Option<Settings>, Option<Macro>);

impl FromRow<'_, AnyRow> for VocabularyRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self(joined(row, "dialect")?, joined(row, "name")?))
    }
}

impl Store {
    /// The settings of `server`, and the macros that `user` can use: their own by name, then the
    /// server's by name. Every roll needs both, so they are one statement.
    pub async fn vocabulary(
        &self,
        user: u64,
        server: Option<u64>,
    ) -> Result<(Settings, Vec<Macro>)> {
        let usable = sql!(
            "SELECT s.gm_role, s.dialect, s.keep_days,
                m.scope, m.owner_id, m.name, m.parameters, m.script, m.dialect AS typed_in,
                m.edition
            FROM (SELECT 1) AS one LEFT JOIN servers s ON s.id = $2 LEFT JOIN macros m
            ON (scope = 'user' AND owner_id = $1) OR (scope = 'server' AND owner_id = $2)",
            user,
            server,
        );
        let rows: Vec<VocabularyRow> = usable.all(&mut self.read()).await?;
        let settings = rows.first().and_then(|row| row.0).unwrap_or_default();
        let mut macros: Vec<_> = rows.into_iter().filter_map(|row| row.1).collect();
        // The two databases do not collate alike.
        let shared = |saved: &Macro| matches!(saved.owner, Owner::Server(_));
        macros.sort_by(|a, b| (shared(a), &a.name).cmp(&(shared(b), &b.name)));
        Ok((settings, macros))
    }

    /// Saves all of `new` or none, each over any macro of `owner` with exactly its name. Their names
    /// must differ.
    pub async fn save_macros(&self, owner: Owner, new: &[notation::Macro]) -> Result<Saved> {
        let (scope, id) = owner.columns();
        let mut db = self.write().await?;
        if self.connections.backend == Backend::Postgres {
            // Or two processes could each add the last one allowed.
            sql!("SELECT 1 FROM pg_advisory_xact_lock($1)", id).run(&mut db).await?;
        }
        let names = sql!("SELECT name FROM macros WHERE scope = $1 AND owner_id = $2", scope, id);
        let names: Vec<(String,)> = names.all(&mut db).await?;
        let added = new.iter().filter(|it| names.iter().all(|(name,)| *name != it.name)).count();
        if (names.len() + added) as u64 > MACRO_LIMIT {
            return Ok(Saved::Full);
        }
        let row =
            |notation::Macro { name, parameters, text, dialect, edition }: &notation::Macro| {
                values![scope, id, &**name, &**parameters, &**text, dialect.name(), *edition as i64]
            };
        let table = "macros (scope, owner_id, name, parameters, script, dialect, edition)";
        let conflict = "ON CONFLICT (scope, owner_id, name) DO UPDATE SET
            parameters = excluded.parameters, script = excluded.script,
            dialect = excluded.dialect, edition = excluded.edition";
        sql::insert(&mut db, table, new.iter().map(row).collect(), conflict).await?;
        db.commit().await?;
        Ok(if added == new.len() { Saved::New } else { Saved::Replaced })
    }

    /// Deletes a macro, and says whether there was one.
    pub async fn delete_macro(&self, owner: Owner, name: &str) -> Result<bool> {
        let (scope, id) = owner.columns();
        let delete = "DELETE FROM macros WHERE scope = $1 AND owner_id = $2 AND name = $3";
        Ok(self.change(sql!(delete, scope, id, name)).await? == 1)
    }
}
