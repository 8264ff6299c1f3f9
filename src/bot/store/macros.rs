//! Saved rolls, each owned by a character, a user or a server.

use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::campaigns::{LOG_HERE, at};
use super::columns::{EncodedText, Int, joined};
use super::sql::{self, sql, values};
use super::{Character, Db, Error, Origin, Result, Settings, Store};
use crate::dice::notation::{self, Dialect, Edition};

/// How many macros one owner may have.
pub const MACRO_LIMIT: u64 = 200;

/// Whose a macro is. Of two with one name, the earlier owner's wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Character(u64),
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
            Self::Character(id) => ("character", id),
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
        match &*scope {
            "character" => Self::Character(owner_id),
            "user" => Self::User(owner_id),
            _ => Self::Server(owner_id),
        }
    }
}

/// What one user's words can mean in one place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Usable {
    pub settings: Settings,
    /// The one that they play there.
    pub character: Option<Character>,
    /// By name: the character's, then their own, then the server's.
    pub macros: Vec<Macro>,
}

/// A [`Usable`] with at most one of its macros.
struct UsableRow(Option<Settings>, Option<Character>, Option<Macro>);

impl FromRow<'_, AnyRow> for UsableRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self(joined(row, "dialect")?, joined(row, "character_id")?, joined(row, "name")?))
    }
}

/// Keeps other processes from changing what the owner with this `id` has, until the transaction
/// ends. SQLite has only one writer anyway.
pub(super) async fn lock_owner(db: &mut Db, id: u64) -> Result<()> {
    if db.is_remote() {
        sql!("SELECT 1 FROM pg_advisory_xact_lock($1)", id).run(db).await?;
    }
    Ok(())
}

impl Store {
    /// Every roll needs all of this, so it is one statement.
    pub async fn usable(&self, origin: Origin) -> Result<Usable> {
        let select = format!(
            "SELECT s.gm_role, s.dialect, s.keep_days, s.language, {},
                m.scope, m.owner_id, m.name, m.parameters, m.script, m.dialect AS typed_in,
                m.edition
            FROM (SELECT 1) AS one LEFT JOIN servers s ON s.id = $3
            LEFT JOIN playing g ON g.channel_id = {LOG_HERE} AND g.user_id = $4
            LEFT JOIN characters c ON c.id = g.character_id
            LEFT JOIN macros m ON (scope = 'user' AND owner_id = $4)
                OR (scope = 'server' AND owner_id = $3) OR (scope = 'character' AND owner_id = c.id)",
            Character::COLUMNS
        );
        let mut usable = Usable::default();
        for UsableRow(settings, character, saved) in
            at(origin, select).bind(origin.user).all(&mut self.read()).await?
        {
            (usable.settings, usable.character) = (settings.unwrap_or_default(), character);
            usable.macros.extend(saved);
        }
        // The two databases do not collate alike.
        usable.macros.sort_by(|a, b| (a.owner, &a.name).cmp(&(b.owner, &b.name)));
        Ok(usable)
    }

    /// Saves all of `new` or none, each over any macro of `owner` with exactly its name. Their names
    /// must differ.
    pub async fn save_macros(&self, owner: Owner, new: &[notation::Macro]) -> Result<Saved> {
        let (scope, id) = owner.columns();
        let mut db = self.write().await?;
        // Or two processes could each add the last one allowed.
        lock_owner(&mut db, id).await?;
        if let Owner::Character(id) = owner {
            // No erasure would find the macros of one that was deleted a moment ago.
            let character = sql!("SELECT id FROM characters WHERE id = $1", id).number(&mut db);
            character.await?.ok_or(Error::Unsuitable("the character has been deleted"))?;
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
