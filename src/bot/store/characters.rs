//! A user's characters, and which of them they play in each log.

use sqlx::FromRow;

use super::columns::Int;
use super::macros::lock_owner;
use super::sql::{self, sql};
use super::{LogId, Macro, Origin, Result, Store, logs};

/// How many characters one user may have.
pub const CHARACTER_LIMIT: usize = 25;

/// The most characters of a character's name.
pub const NAME_LIMIT: usize = 32;

/// A name that rolls are made under, and that has macros of its own.
#[derive(Debug, Clone, PartialEq, Eq, FromRow)]
pub struct Character {
    #[sqlx(rename = "character_id", try_from = "Int")]
    pub id: u64,
    #[sqlx(rename = "character_name")]
    pub name: String,
}

/// A character as its user's list has it.
#[derive(Debug, Clone, PartialEq, Eq, FromRow)]
pub struct Listed {
    #[sqlx(flatten)]
    pub character: Character,
    #[sqlx(try_from = "Int")]
    pub macros: u64,
    /// Whether it is played in the log that was asked about.
    #[sqlx(try_from = "Int")]
    pub is_in_use: bool,
}

/// What became of a request to play a character.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Chosen {
    New(Character),
    Known(Character),
    /// It would be one more than [`CHARACTER_LIMIT`]. Nothing changed.
    Full,
}

impl Character {
    /// What it reads of the table `characters c`.
    pub(super) const COLUMNS: &str = "c.id AS character_id, c.name AS character_name";
}

fn named(user: u64, name: &str) -> sql::Sql {
    let select = format!("SELECT {} FROM characters c", Character::COLUMNS);
    sql!(select).and("WHERE user_id = ?", user).and("AND name_key = ?", sql::name_key(name))
}

impl Store {
    /// Lets the user of `origin` play their character of this `name`, in any case, in `log`.
    pub async fn play_character(&self, log: LogId, origin: Origin, name: &str) -> Result<Chosen> {
        let Origin { interaction, server, user, .. } = origin;
        let mut db = self.write().await?;
        // The log's row also lets the erasure of its server find this.
        logs::lock(&mut db, server, log).await?;
        lock_owner(&mut db, user).await?;
        let known = named(user, name).optional::<Character>(&mut db).await?;
        let character = known.clone().unwrap_or(Character { id: interaction, name: name.into() });
        if known.is_none() {
            let owned = sql!("SELECT id FROM characters WHERE user_id = $1", user);
            if owned.numbers(&mut db).await?.len() >= CHARACTER_LIMIT {
                return Ok(Chosen::Full);
            }
            let insert =
                "INSERT INTO characters (id, user_id, name, name_key) VALUES ($1, $2, $3, $4)";
            sql!(insert, interaction, user, name, sql::name_key(name)).run(&mut db).await?;
        }
        let play = "INSERT INTO playing (channel_id, user_id, character_id) VALUES ($1, $2, $3)
            ON CONFLICT (channel_id, user_id) DO UPDATE SET character_id = excluded.character_id";
        sql!(play, log, user, character.id).run(&mut db).await?;
        db.commit().await?;
        Ok(known.map_or(Chosen::New(character), Chosen::Known))
    }

    /// Stops `user` playing any character in `log`.
    pub async fn leave_character(&self, log: LogId, user: u64) -> Result<()> {
        let leave = sql!("DELETE FROM playing WHERE channel_id = $1 AND user_id = $2", log, user);
        self.change(leave).await.map(drop)
    }

    /// The characters of `user`, the oldest first.
    pub async fn characters(&self, log: LogId, user: u64) -> Result<Vec<Listed>> {
        let select = format!(
            "SELECT {},
                (SELECT COUNT(*) FROM macros WHERE scope = 'character' AND owner_id = c.id) AS macros,
                (SELECT COUNT(*) FROM playing
                    WHERE channel_id = $1 AND user_id = $2 AND character_id = c.id) AS is_in_use
            FROM characters c WHERE user_id = $2 ORDER BY id",
            Character::COLUMNS
        );
        sql!(select, log, user).all(&mut self.read()).await
    }

    /// Deletes the character of `user` with this `name`, if there is one, and gives it and its macros.
    pub async fn delete_character(
        &self,
        user: u64,
        name: &str,
    ) -> Result<Option<(Character, Vec<Macro>)>> {
        let mut db = self.write().await?;
        let Some(character) = named(user, name).optional::<Character>(&mut db).await? else {
            return Ok(None);
        };
        lock_owner(&mut db, character.id).await?;
        let delete = "DELETE FROM macros WHERE scope = 'character' AND owner_id = $1
            RETURNING scope, owner_id, name, parameters, script, dialect AS typed_in, edition";
        let mut macros: Vec<Macro> = sql!(delete, character.id).all(&mut db).await?;
        sql!("DELETE FROM characters WHERE id = $1", character.id).run(&mut db).await?;
        db.commit().await?;
        macros.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Some((character, macros)))
    }
}
