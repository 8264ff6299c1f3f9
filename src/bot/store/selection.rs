//! Which of a log's public rolls to read, and the walk through them in short steps.
//!
//! Every filter has an index. A step holds nothing afterwards, so a walk of any length runs in
//! constant memory and keeps nobody waiting.

use std::ops::Range;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::db::Backend;
use super::sql::{self, Sql, sql};
use super::texts::Found;
use super::{LogId, Result, Roll, Store};

/// How many rolls one step reads. It is more than one interaction holds.
pub(super) const STEP: usize = 256;

/// The most text that one step reads, unless a single roll or link has more.
const STEP_BYTES: i64 = 512 << 10;

/// Past every roll's number.
const END: u64 = i64::MAX.cast_unsigned();

/// Rolls are numbered as they are committed, a moment after they were timed. So the first and the
/// last of a period are sought among this many interactions at its edge.
const NEAR_IN_TIME: usize = 500;

/// Which of a log's public rolls to read. The default is all of them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: Option<u64>,
    /// A game session's id.
    pub session: Option<u64>,
    /// A whole label, in any case.
    pub label: Option<String>,
    pub dice: Option<Dice>,
    /// A part of a label, a macro's call or a character's name, in any case.
    pub text: Option<String>,
    /// The first and the last second, counted from 1970.
    pub since: Option<i64>,
    pub until: Option<i64>,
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

/// The numbers that a walk has yet to look at.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Stretch {
    pub numbers: Range<u64>,
    pub is_backwards: bool,
}

/// A walk through the rolls that pass a filter.
pub(super) struct Walk<'a> {
    store: &'a Store,
    log: LogId,
    filter: &'a Filter,
    pub rest: Stretch,
}

/// Some columns of a roll, after its number.
pub(super) struct Numbered<T>(pub u64, pub T);

impl<'r, T: FromRow<'r, AnyRow>> FromRow<'r, AnyRow> for Numbered<T> {
    fn from_row(row: &'r AnyRow) -> sqlx::Result<Self> {
        Ok(Self(row.try_get::<i64, _>("number")?.cast_unsigned(), T::from_row(row)?))
    }
}

impl Filter {
    /// Whether it asks for nothing that the counters cannot tell apart.
    pub(super) fn is_counted(&self) -> bool {
        matches!(self, Self { label: None, text: None, since: None, until: None, .. })
    }

    fn narrowest_index(&self) -> &'static str {
        match self {
            Self { session: Some(_), .. } => "rolls_by_session",
            Self { label: Some(_), .. } => "rolls_by_label",
            Self { dice: Some(Dice::Expression(_)), .. } => "rolls_by_expression",
            Self { player: Some(_), .. } => "rolls_by_user",
            _ => "rolls_by_number",
        }
    }
}

impl From<Cursor> for Stretch {
    fn from(cursor: Cursor) -> Self {
        let (numbers, is_backwards) = match cursor {
            Cursor::Latest => (1..END, true),
            Cursor::Before(number) => (1..number.min(END), true),
            Cursor::After(number) => (number.min(END - 1) + 1..END, false),
        };
        Self { numbers, is_backwards }
    }
}

impl Stretch {
    /// What is left once the walk has passed these `numbers`.
    pub fn beyond(&self, numbers: Range<u64>) -> Self {
        let Range { start, end } = self.numbers;
        let numbers = if self.is_backwards { start..numbers.start } else { numbers.end..end };
        Self { numbers, ..*self }
    }

    fn starting_at(&self, number: u64) -> Self {
        let Range { start, end } = self.numbers;
        let numbers = if self.is_backwards { start..number + 1 } else { number..end };
        Self { numbers, ..*self }
    }

    /// Nothing.
    pub fn finished(&self) -> Self {
        self.beyond(self.numbers.clone())
    }

    /// Where a walk through it starts.
    pub fn cursor(&self) -> Cursor {
        match self.is_backwards {
            true => Cursor::Before(self.numbers.end),
            false => Cursor::After(self.numbers.start - 1),
        }
    }

    pub fn order(&self) -> &'static str {
        if self.is_backwards { "DESC" } else { "ASC" }
    }
}

impl Store {
    /// A walk from `cursor` through the rolls of `log` that pass `filter`.
    pub(super) async fn walk<'a>(
        &'a self,
        log: LogId,
        filter: &'a Filter,
        cursor: Cursor,
    ) -> Result<Walk<'a>> {
        let mut rest = Stretch::from(cursor);
        let edge = async |sum: &str, side: &str, order: &str, time: i64| {
            let near = format!(
                "SELECT first_number, rolls FROM interactions
                WHERE channel_id = $1 AND rolled_at {side} $2 AND first_number IS NOT NULL
                ORDER BY rolled_at {order} LIMIT {NEAR_IN_TIME}"
            );
            let edge = sql!(near, log, time).inside(&format!("SELECT {sum} FROM (?) AS near"));
            Result::Ok(
                edge.one::<(Option<i64>,)>(&mut self.read()).await?.0.map(i64::cast_unsigned),
            )
        };
        if let Some(since) = filter.since {
            let first = edge("MIN(first_number)", ">=", "ASC", since).await?;
            rest.numbers.start = rest.numbers.start.max(first.unwrap_or(END));
        }
        if let Some(until) = filter.until {
            let end = edge("MAX(first_number + rolls)", "<=", "DESC", until).await?;
            rest.numbers.end = rest.numbers.end.min(end.unwrap_or(0));
        }
        Ok(Walk { store: self, log, filter, rest })
    }

    /// `limit`, or a smaller one under which the column `size` of `sizes` fits [`STEP_BYTES`].
    pub(super) async fn within_a_step(
        &self,
        mut limit: usize,
        sizes: impl Fn(usize) -> Sql,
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

/// What a step reads of each roll.
#[derive(Clone, Copy)]
pub(super) enum Columns<'a> {
    /// Of the table `rolls r`, none of them large.
    Small(&'a str),
    /// Likewise, with its draws or its expression. A step then takes fewer rolls if they are large.
    Large(&'a str),
    /// As `Large` of them all, inside this statement at its `?`.
    Inside(&'a str),
}

impl Walk<'_> {
    pub fn is_finished(&self) -> bool {
        self.rest.numbers.is_empty()
    }

    /// Up to `limit` further rolls. A search for text may find none in one step, and yet go on.
    pub async fn step<T: for<'r> FromRow<'r, AnyRow>>(
        &mut self,
        columns: Columns<'_>,
        mut limit: usize,
    ) -> Result<Vec<Numbered<T>>> {
        let (stretch, finished) = (self.rest.clone(), self.rest.finished());
        let (among, rest) = match &self.filter.text {
            _ if self.is_finished() => return Ok(Vec::new()),
            Some(text) => {
                let Found { numbers, rest } = self.store.search(self.log, text, &stretch).await?;
                (Some(numbers), rest)
            }
            None => (None, finished),
        };
        self.rest = rest;
        if among.as_ref().is_some_and(Vec::is_empty) {
            return Ok(Vec::new());
        }
        let select = |columns: &str, limit| {
            select(self.store, columns, self.log, self.filter, &stretch, among.as_deref(), limit)
        };
        if !matches!(columns, Columns::Small(_)) {
            let size = format!("{} AS size", Roll::SIZE);
            limit = self.store.within_a_step(limit, |limit| select(&size, limit)).await?;
        }
        let statement = match columns {
            Columns::Small(it) | Columns::Large(it) => select(&format!("{it}, r.number"), limit),
            Columns::Inside(outer) => {
                select("r.*", limit).inside(outer).then("ORDER BY r.number").then(stretch.order())
            }
        };
        let rolls: Vec<Numbered<T>> = statement.all(&mut self.store.read()).await?;
        if let Some(&Numbered(last, _)) = rolls.last().filter(|_| rolls.len() == limit) {
            self.rest = stretch.beyond(last..last + 1);
        } else if rolls.is_empty() && !self.is_finished() {
            self.skip_ahead().await?;
        }
        Ok(rolls)
    }

    /// Moves a search for text on to the next roll that passes the other filters.
    async fn skip_ahead(&mut self) -> Result<()> {
        let next = select(self.store, "r.number", self.log, self.filter, &self.rest, None, 1);
        self.rest = match next.number(&mut self.store.read()).await? {
            Some(number) => self.rest.starting_at(number),
            None => self.rest.finished(),
        };
        Ok(())
    }
}

/// These `columns` of the table `rolls r`, for the rolls that pass `filter`. Its text is not looked at:
/// `among` has the numbers that pass that.
pub(super) fn select(
    store: &Store,
    columns: &str,
    log: LogId,
    filter: &Filter,
    stretch: &Stretch,
    among: Option<&[u64]>,
    limit: usize,
) -> Sql {
    // The table whose index gives the order. Any other filter is likely to be narrower than a die.
    let by_die =
        matches!(filter, Filter { player: None, session: None, label: None, text: None, .. });
    let (from, lead) = match (&filter.dice, store.connections.backend) {
        (Some(Dice::Die(_)), _) if by_die => {
            let join = "JOIN rolls r ON r.channel_id = d.channel_id AND r.number = d.number";
            (format!("roll_dice d {join}"), "d")
        }
        // SQLite has no statistics, and takes any stretch of numbers for a short one.
        (_, Backend::Sqlite) => (format!("rolls r INDEXED BY {}", filter.narrowest_index()), "r"),
        (_, Backend::Postgres) => ("rolls r".into(), "r"),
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
    for (side, time) in [(">=", filter.since), ("<=", filter.until)] {
        let rolled_at = "(SELECT rolled_at FROM interactions WHERE id = r.interaction_id)";
        if let Some(time) = time {
            query = query.and(&format!("AND {rolled_at} {side} ?"), time);
        }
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
    // A hidden roll has no number, so it fails every comparison.
    query = match among {
        Some(numbers) => {
            let within = numbers.iter().copied().filter(|it| stretch.numbers.contains(it));
            query.then("AND r.number").among(&Vec::from_iter(within))
        }
        None => query
            .and(&format!("AND {lead}.number >= ?"), stretch.numbers.start)
            .and(&format!("AND {lead}.number < ?"), stretch.numbers.end),
    };
    query.then(&format!("ORDER BY {lead}.number {} LIMIT {limit}", stretch.order()))
}
