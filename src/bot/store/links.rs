//! Reads a game session's hash chain back, for its proof.

use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::columns::{Bytes32, EncodedText, Int, joined};
use super::sql::sql;
use super::{Result, Roll, Session, Store};
use crate::bot::fairness::proof::{self, Hash, Link, Record};
use crate::dice::roll::Draw;

/// How many links one call of [`Store::links`] returns at most.
const LINKS_A_PAGE: usize = 128;

/// A link joined to one of its rolls, if they are still there.
struct LinkRow(Leaf, Option<LinkedRoll>);

#[derive(FromRow)]
struct Leaf {
    position: i64,
    #[sqlx(try_from = "Bytes32")]
    leaf: Hash,
}

#[derive(FromRow)]
struct LinkedRoll {
    #[sqlx(try_from = "Bytes32")]
    salt: [u8; 32],
    #[sqlx(try_from = "Int")]
    id: u64,
    #[sqlx(try_from = "Int")]
    user_id: u64,
    script: String,
    total: i64,
    #[sqlx(try_from = "EncodedText")]
    draws: Vec<Draw>,
}

impl FromRow<'_, AnyRow> for LinkRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self(Leaf::from_row(row)?, joined(row, "salt")?))
    }
}

impl Store {
    /// The next links of a session's chain after the first `skip`. Empty at the end.
    pub async fn links(&self, session: &Session, skip: u64) -> Result<Vec<Link>> {
        let select = |columns: &str, links: usize| {
            let text = format!(
                "SELECT {columns} FROM links l
                LEFT JOIN interactions i ON i.id = l.interaction_id
                LEFT JOIN rolls r ON r.interaction_id = i.id
                WHERE l.session_id = $1 AND l.position > $2 AND l.position <= $3"
            );
            sql!(text, session.id, skip, skip + links as u64)
        };
        let size = format!("{} + octet_length(i.script) AS size", Roll::SIZE);
        let links = self.within_a_step(LINKS_A_PAGE, |links| select(&size, links)).await?;
        let columns = "l.position, l.leaf, l.salt, i.id, i.user_id, i.script, r.total, r.draws";
        let rows = select(columns, links).then("ORDER BY l.position, r.position");
        let rows: Vec<LinkRow> = rows.all(&mut self.read()).await?;
        Ok(rows.chunk_by(|a, b| a.0.position == b.0.position).map(link).collect())
    }
}

/// The link that `rows`, all of one position, describe.
fn link(rows: &[LinkRow]) -> Link {
    let LinkRow(_, Some(first)) = &rows[0] else { return Link::Withheld(rows[0].0.leaf) };
    let rolls = || rows.iter().filter_map(|row| row.1.as_ref());
    Link::Disclosed(Record {
        id: first.id,
        user: first.user_id,
        text: proof::text(&first.script, rolls().map(|roll| roll.total)),
        salt: first.salt,
        draws: rolls().flat_map(|roll| &roll.draws).copied().collect(),
    })
}
