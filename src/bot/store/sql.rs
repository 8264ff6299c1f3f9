//! Statements in the three types that both databases treat alike: integers, text, bytes.
//!
//! Text and bytes are always bound, never written into SQL, and every statement has a time limit.

use std::borrow::Cow;

use sha2::{Digest, Sha256};
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, FromRow, Row, ValueRef};

use super::columns::Int;
use super::db::{Db, in_time, on_live_connection};
use super::{LogId, Result};

/// A short stand-in for `text` in an index.
pub fn key(text: &str) -> i64 {
    let hash = Sha256::digest(text);
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}

/// The [`key`] of a name that is matched whatever its case.
pub fn name_key(name: &str) -> i64 {
    key(&name.trim().to_lowercase())
}

/// A parameter or a column. PostgreSQL needs to know the type even of a NULL.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

impl Value {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Integer(None) | Self::Text(None) | Self::Bytes(None))
    }
}

macro_rules! values_from {
    ($($type:ty => $variant:ident($convert:expr),)*) => {$(
        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map($convert))
            }
        }

        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }
    )*};
}

values_from! {
    i64 => Integer(i64::from),
    u64 => Integer(u64::cast_signed),
    u32 => Integer(i64::from),
    usize => Integer(|count| count as i64),
    bool => Integer(i64::from),
    // PostgreSQL's text cannot hold a NUL.
    &str => Text(|text| text.replace('\0', "\u{fffd}")),
    &[u8; 32] => Bytes(|bytes| bytes.to_vec()),
}

/// Builds a `Vec<Value>`.
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$($crate::bot::store::sql::Value::from($value)),*] };
}

/// Builds a [`Sql`] from its text and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::bot::store::sql::Sql::new($text, $crate::bot::store::sql::values![$($value),*])
    };
}

pub(super) use {sql, values};

/// A statement and its parameters.
#[derive(Clone)]
pub struct Sql {
    text: Cow<'static, str>,
    values: Vec<Value>,
    /// Whether the text will come again, and so deserves a place among the prepared statements.
    recurs: bool,
}

impl Sql {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Self {
        Self { text: text.into(), values, recurs: true }
    }

    /// Appends `template`, with the bracketed `rows` at its `?`.
    pub fn listing(mut self, template: &str, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let tuples: Vec<_> = rows.into_iter().map(|row| self.tuple(row)).collect();
        self.recurs &= matches!(tuples.len(), 0..=FEW_ROWS | ROWS_A_STATEMENT);
        self.then(&template.replace('?', &tuples.join(",")))
    }

    /// Appends `text`, with `value` bound at its `?`.
    pub fn and(mut self, text: &str, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        let text = text.replace('?', &format!("${}", self.values.len()));
        self.then(&text)
    }

    /// Binds the next of the values that its text has a place for.
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Appends `text`.
    pub fn then(mut self, text: &str) -> Self {
        self.text.to_mut().extend([" ", text]);
        self
    }

    /// `outer`, with this statement at its `?`.
    pub fn inside(self, outer: &str) -> Self {
        Self { text: outer.replace('?', &self.text).into(), ..self }
    }

    /// Appends `IN` and a list. The numbers are written out, since hundreds of parameters are slow.
    pub fn among(mut self, list: &[u64]) -> Self {
        // SQL has no empty list, and nothing equals NULL.
        let items = Vec::from_iter(list.iter().map(|item| item.cast_signed().to_string()));
        let list = if items.is_empty() { "NULL".into() } else { items.join(",") };
        self.recurs = false;
        self.then(&format!("IN ({list})"))
    }

    /// Binds `values` and returns their bracketed placeholders.
    fn tuple(&mut self, values: impl IntoIterator<Item = Value>) -> String {
        let first = self.values.len() + 1;
        self.values.extend(values);
        let places: Vec<_> = (first..=self.values.len()).map(|place| format!("${place}")).collect();
        format!("({})", places.join(","))
    }

    pub fn query(self) -> Query<'static, Any, AnyArguments> {
        let query = sqlx::query(AssertSqlSafe(self.text)).persistent(self.recurs);
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Integer(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
            Value::Bytes(value) => query.bind(value),
        })
    }

    /// Runs the statement and returns how many rows it changed.
    pub async fn run(self, db: &mut Db) -> Result<u64> {
        Ok(in_time(self.query().execute(db.connection()?)).await?.rows_affected())
    }

    pub async fn all<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<Vec<T>> {
        let rows = match db {
            Db::Reader(pool) => {
                in_time(on_live_connection(|| self.clone().query().fetch_all(&*pool))).await?
            }
            _ => in_time(self.query().fetch_all(db.connection()?)).await?,
        };
        Ok(rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    pub async fn optional<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(self.all(db).await?.pop())
    }

    pub async fn one<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<T> {
        self.optional(db).await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// The first column of every row, as ids or counts.
    pub async fn numbers(self, db: &mut Db) -> Result<Vec<u64>> {
        self.all(db).await?.into_iter().map(|(number,): (Int,)| Ok(number.try_into()?)).collect()
    }

    /// The first column of every row, as logs.
    pub async fn logs(self, db: &mut Db) -> Result<Vec<LogId>> {
        Ok(self.numbers(db).await?.into_iter().map(LogId::begun_in).collect())
    }

    /// The first column of the only row, if there is one.
    pub async fn number(self, db: &mut Db) -> Result<Option<u64>> {
        Ok(self.numbers(db).await?.pop())
    }
}

/// Rows of values for a statement's `VALUES`, whose columns both databases call `column1` and so on.
pub type Rows = Vec<Vec<Value>>;

/// SQLite finds a parameter by a linear search, so a longer list costs more a row.
pub const ROWS_A_STATEMENT: usize = 32;

/// PostgreSQL takes 65,535 parameters, and no row has more than 20.
const ROWS_A_TRIP: usize = 2_000;

/// A connection keeps 100 statements prepared: enough for full lists, and for lists this short.
const FEW_ROWS: usize = 6;

/// Runs `template` with `rows` at its `?`, several a statement, and gathers what it returns.
pub async fn over<T: for<'r> FromRow<'r, AnyRow>>(
    db: &mut Db,
    template: &str,
    rows: Rows,
) -> Result<Vec<T>> {
    let most = if db.is_remote() { ROWS_A_TRIP } else { ROWS_A_STATEMENT };
    let (mut rows, mut returned) = (rows.into_iter(), Vec::new());
    while rows.len() > 0 {
        returned.extend(sql!("").listing(template, rows.by_ref().take(most)).all(db).await?);
    }
    Ok(returned)
}

/// Changes that do not read each other's rows, so that PostgreSQL can take them in one statement.
#[derive(Default)]
pub struct Changes(Vec<(String, Rows)>);

impl Changes {
    /// Adds `template`, with `rows` at its `?`.
    pub fn over(&mut self, template: impl Into<String>, rows: Rows) {
        if !rows.is_empty() {
            self.0.push((template.into(), rows));
        }
    }

    /// Adds `rows` to `table`. `conflict` is an `ON CONFLICT` clause or empty.
    pub fn insert(&mut self, table: &str, rows: Rows, conflict: &str) {
        self.over(format!("INSERT INTO {table} VALUES ? {conflict}"), rows);
    }

    pub async fn run(self, db: &mut Db) -> Result<()> {
        let rows: usize = self.0.iter().map(|(_, rows)| rows.len()).sum();
        if db.is_remote() && (1..=ROWS_A_TRIP).contains(&rows) {
            let mut all = sql!("");
            for (at, (template, rows)) in self.0.into_iter().enumerate() {
                let lead = if at == 0 { "WITH" } else { "," };
                all = all.listing(&format!("{lead} change{at} AS ({template})"), rows);
            }
            return all.then("SELECT 1").run(db).await.map(drop);
        }
        for (template, rows) in self.0 {
            over::<()>(db, &template, rows).await?;
        }
        Ok(())
    }
}

/// Inserts `rows` into `table`. `conflict` is an `ON CONFLICT` clause or empty.
pub async fn insert(db: &mut Db, table: &str, rows: Rows, conflict: &str) -> Result<()> {
    let mut changes = Changes::default();
    changes.insert(table, rows, conflict);
    changes.run(db).await
}

/// All of a row's columns, whatever they are.
pub struct Cells(pub Vec<Value>);

impl FromRow<'_, AnyRow> for Cells {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let column = |index: usize| {
            Ok(match row.try_get_raw(index)?.type_info().kind() {
                AnyTypeInfoKind::Text => Value::Text(row.try_get(index)?),
                AnyTypeInfoKind::Blob => Value::Bytes(row.try_get(index)?),
                _ => Value::Integer(row.try_get(index)?),
            })
        };
        (0..row.len()).map(column).collect::<sqlx::Result<_>>().map(Self)
    }
}
