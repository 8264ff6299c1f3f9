//! Saved rolls, each owned by a user or by a server.

use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::columns::{EncodedText, Int, joined};
use super::sql::sql;
use super::{Backend, Result, Settings, Store};
use crate::dice::notation::{Dialect, Edition};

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
    /// As typed.
    #[sqlx(rename = "script")]
    pub text: String,
    /// The dialect that it was typed in, so that a change of settings cannot change its meaning.
    #[sqlx(rename = "typed_in", try_from = "EncodedText")]
    pub dialect: Dialect,
    /// The rules that read it then, for the same reason.
    #[sqlx(try_from = "i64")]
    pub edition: Edition,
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
                m.scope, m.owner_id, m.name, m.script, m.dialect AS typed_in, m.edition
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

    /// Saves `new` over any of its owner's macros with exactly its name.
    pub async fn save_macro(&self, new: &Macro) -> Result<Saved> {
        let (scope, id) = new.owner.columns();
        let name = new.name.as_str();
        let mut db = self.write().await?;
        if self.connections.backend == Backend::Postgres {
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
        let saved = match count.one::<(i64, i64)>(&mut db).await? {
            (_, 1..) => Saved::Replaced,
            (others, _) if others.cast_unsigned() >= MACRO_LIMIT => return Ok(Saved::Full),
            _ => Saved::New,
        };
        let save = "INSERT INTO macros (scope, owner_id, name, script, dialect, edition)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (scope, owner_id, name) DO UPDATE SET script = $4, dialect = $5, edition = $6";
        let (text, dialect) = (new.text.as_str(), new.dialect.name());
        sql!(save, scope, id, name, text, dialect, new.edition as i64).run(&mut db).await?;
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
