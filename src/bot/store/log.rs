//! Reads a log's public rolls by number. Every filter has an index, and no page counts rows.

use std::collections::BTreeSet;

use sqlx::FromRow;

use super::columns::Int;
use super::sql::{self, sql};
use super::{LogId, Result, Roll, Store};

/// How many rolls one step of a walk through the log reads. It is more than one interaction holds.
pub(super) const STEP: usize = 256;

/// The most text that one step reads, unless a single roll or link has more.
const STEP_BYTES: i64 = 512 << 10;

/// Which of a log's public rolls to read. The default is all of them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: Option<u64>,
    /// A game session's id.
    pub session: Option<u64>,
    /// A whole label, in any case.
    pub label: Option<String>,
    pub dice: Option<Dice>,
}

/// A filter on what was rolled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Dice {
    /// Rolls that drew a die with this many sides.
    Die(u32),
    /// Rolls of exactly this canonical expression.
    Expression(String),
}

/// Where to read from. The numbers are those of rolls, and are themselves left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Latest,
    Before(u64),
    After(u64),
}

/// A public roll.
#[derive(Debug, Clone, PartialEq, FromRow)]
pub struct Logged {
    #[sqlx(try_from = "Int")]
    pub number: u64,
    #[sqlx(rename = "interaction_id", try_from = "Int")]
    pub interaction: u64,
    #[sqlx(rename = "user_id", try_from = "Int")]
    pub user: u64,
    #[sqlx(rename = "rolled_at")]
    pub time: i64,
    #[sqlx(flatten)]
    pub roll: Roll,
}

/// The rolls of one interaction that passed the filter, in the order rolled. Never empty.
pub type Entry = Vec<Logged>;

/// A stretch of the log.
#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    /// The newest first.
    pub entries: Vec<Entry>,
    /// Where the page of older rolls starts, if there are any.
    pub older: Option<Cursor>,
    pub newer: Option<Cursor>,
}

/// Where a roll is, without its contents.
#[derive(FromRow)]
struct Key {
    #[sqlx(try_from = "Int")]
    number: u64,
    interaction_id: i64,
}

/// What [`Logged`] reads of the table `rolls r`.
pub(super) fn columns() -> String {
    let time = "(SELECT rolled_at FROM interactions WHERE id = r.interaction_id) AS rolled_at";
    format!("r.number, r.interaction_id, r.user_id, {time}, {}", Roll::COLUMNS)
}

impl Store {
    /// Up to `limit` interactions next to `cursor`.
    pub async fn page(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Cursor,
        limit: usize,
    ) -> Result<Page> {
        let (numbers, beyond) = self.on_page(log, filter, cursor, limit).await?;
        let mut entries: Vec<Entry> = Vec::new();
        if !numbers.is_empty() {
            let wanted =
                format!("SELECT {} FROM rolls r WHERE channel_id = $1 AND number", columns());
            let wanted = sql!(wanted, log).among(&numbers).then("ORDER BY number");
            for roll in wanted.all::<Logged>(&mut self.read()).await? {
                match entries.last_mut() {
                    Some(entry) if entry[0].interaction == roll.interaction => entry.push(roll),
                    _ => entries.push(vec![roll]),
                }
            }
            entries.reverse();
        }

        let numbers = || entries.iter().flatten().map(|roll| roll.number);
        let (older, newer) = match (numbers().min(), numbers().max(), cursor) {
            (Some(low), Some(high), _) => (Some(Cursor::Before(low)), Some(Cursor::After(high))),
            // The rolls that were here have been erased, but the way back is still open.
            (_, _, Cursor::Before(number)) => (None, Some(Cursor::After(number.saturating_sub(1)))),
            (_, _, Cursor::After(number)) => (Some(Cursor::Before(number.saturating_add(1))), None),
            (_, _, Cursor::Latest) => (None, None),
        };
        let (older, newer) = match cursor {
            Cursor::Latest => (older.filter(|_| beyond), None),
            Cursor::Before(_) => (older.filter(|_| beyond), self.if_any(log, filter, newer).await?),
            Cursor::After(_) => (self.if_any(log, filter, older).await?, newer.filter(|_| beyond)),
        };
        Ok(Page { entries, older, newer })
    }

    /// The numbers of the rolls on a page, and whether more lie beyond it. No roll is read whole.
    async fn on_page(
        &self,
        log: LogId,
        filter: &Filter,
        mut cursor: Cursor,
        limit: usize,
    ) -> Result<(Vec<u64>, bool)> {
        let onwards =
            if matches!(cursor, Cursor::After(_)) { Cursor::After } else { Cursor::Before };
        let (mut numbers, mut interactions) = (Vec::new(), BTreeSet::new());
        loop {
            let keys = select("r.number, r.interaction_id", log, filter, cursor, STEP);
            let keys: Vec<Key> = keys.all(&mut self.read()).await?;
            for key in &keys {
                interactions.insert(key.interaction_id);
                if interactions.len() > limit {
                    return Ok((numbers, true));
                }
                numbers.push(key.number);
                cursor = onwards(key.number);
            }
            if keys.len() < STEP {
                return Ok((numbers, false));
            }
        }
    }

    /// `cursor`, if any roll lies that way.
    async fn if_any(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Option<Cursor>,
    ) -> Result<Option<Cursor>> {
        let Some(cursor) = cursor else { return Ok(None) };
        let first = select("r.number", log, filter, cursor, 1).number(&mut self.read()).await?;
        Ok(first.map(|_| cursor))
    }

    /// The next rolls after number `after`, the oldest first. Empty at the end.
    ///
    /// Each call is short and holds nothing afterwards, so a walk of any length runs in constant
    /// memory and keeps nobody waiting.
    pub async fn rolls_after(
        &self,
        log: LogId,
        filter: &Filter,
        after: u64,
    ) -> Result<Vec<Logged>> {
        self.rolls(log, filter, Cursor::After(after), STEP).await
    }

    /// Up to `limit` rolls, the nearest to `cursor` first. They are fewer if they are large.
    pub(super) async fn rolls(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Cursor,
        limit: usize,
    ) -> Result<Vec<Logged>> {
        let sizes = |limit| select(&format!("{} AS size", Roll::SIZE), log, filter, cursor, limit);
        let limit = self.within_a_step(limit, sizes).await?;
        select(&columns(), log, filter, cursor, limit).all(&mut self.read()).await
    }

    /// `limit`, or a smaller one under which the column `size` of `sizes` fits [`STEP_BYTES`].
    pub(super) async fn within_a_step(
        &self,
        mut limit: usize,
        sizes: impl Fn(usize) -> sql::Sql,
    ) -> Result<usize> {
        while limit > 1 {
            let sum = "SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM (?) AS sizes";
            let (bytes,): (i64,) = sizes(limit).inside(sum).one(&mut self.read()).await?;
            if bytes <= STEP_BYTES {
                break;
            }
            limit = limit.div_ceil(4);
        }
        Ok(limit)
    }
}

/// These `columns` of the rolls that pass `filter`, as the table `rolls r`.
pub(super) fn select(
    columns: &str,
    log: LogId,
    filter: &Filter,
    cursor: Cursor,
    limit: usize,
) -> sql::Sql {
    // The table whose index gives the order. Any other filter is likely to be narrower than a die.
    let by_die = matches!(filter, Filter { player: None, session: None, label: None, .. });
    let (from, lead) = match filter.dice {
        Some(Dice::Die(_)) if by_die => {
            ("roll_dice d JOIN rolls r ON r.channel_id = d.channel_id AND r.number = d.number", "d")
        }
        _ => ("rolls r", "r"),
    };
    let mut query = sql!(format!("SELECT {columns} FROM {from} WHERE {lead}.channel_id = $1"), log);
    if let Some(player) = filter.player {
        query = query.and("AND r.user_id = ?", player);
    }
    if let Some(session) = filter.session {
        query = query.and("AND r.session_id = ?", session);
    }
    if let Some(label) = &filter.label {
        query = query.and("AND r.label_key = ?", sql::name_key(label));
    }
    query = match &filter.dice {
        Some(Dice::Die(sides)) if by_die => query.and("AND d.sides = ?", *sides),
        Some(Dice::Die(sides)) => query.and(
            "AND EXISTS (
                SELECT 1 FROM roll_dice WHERE channel_id = $1 AND sides = ? AND number = r.number
            )",
            *sides,
        ),
        Some(Dice::Expression(text)) => query.and("AND r.expression_key = ?", sql::key(text)),
        None => query,
    };
    // A hidden roll has no number, so it fails either comparison.
    let (comparison, order, number) = match cursor {
        Cursor::Latest => ("<", "DESC", u64::MAX),
        Cursor::Before(number) => ("<", "DESC", number),
        Cursor::After(number) => (">", "ASC", number),
    };
    let bound = format!("AND {lead}.number {comparison} ? ORDER BY {lead}.number {order}");
    query.and(&bound, i64::try_from(number).unwrap_or(i64::MAX)).then(&format!("LIMIT {limit}"))
}
