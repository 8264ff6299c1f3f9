//! The entries of a group roll. They are ordinary rolls, whose claim names the group.

use sqlx::FromRow;

use super::columns::{EncodedText, Int};
use super::sql::sql;
use super::{Result, Store};
use crate::dice::roll::Draw;

/// A list shows no dice of an entry whose text or draws take more bytes, so it does not read them.
const SHOWN_BYTES: usize = 200;

/// One roll of a group.
#[derive(Debug, Clone, PartialEq, FromRow)]
pub struct GroupEntry {
    #[sqlx(try_from = "Int")]
    pub interaction: u64,
    #[sqlx(rename = "user_id", try_from = "Int")]
    pub user: u64,
    /// The place of its claim: for a player's own roll, their id.
    #[sqlx(try_from = "Int")]
    place: u64,
    pub character_name: Option<String>,
    pub label: Option<String>,
    pub total: i64,
    #[sqlx(try_from = "Int")]
    pub success: Option<bool>,
    pub outcome: Option<String>,
    /// Empty if it is long.
    pub expression: String,
    /// Empty if they are many.
    #[sqlx(try_from = "EncodedText")]
    pub draws: Vec<Draw>,
}

impl GroupEntry {
    /// Whether a player rolled it for themselves. If not, it was added under a name.
    pub fn is_own(&self) -> bool {
        self.place == self.user
    }
}

impl Store {
    /// The rolls of the group that the interaction `group` called, in the order rolled.
    pub async fn group_entries(&self, group: u64) -> Result<Vec<GroupEntry>> {
        let select = sql!(
            "SELECT i.id AS interaction, i.user_id, i.claim_place AS place, r.character_name, r.label,
                r.total, r.success, r.outcome,
                CASE WHEN octet_length(r.expression) > $2 THEN '' ELSE r.expression END AS expression,
                CASE WHEN octet_length(r.draws) > $2 THEN '[]' ELSE r.draws END AS draws
            FROM interactions i JOIN rolls r ON r.interaction_id = i.id
            WHERE i.claim_id = $1 AND r.number IS NOT NULL",
            group,
            SHOWN_BYTES,
        );
        select.then("ORDER BY i.first_number, r.position").all(&mut self.read()).await
    }
}
