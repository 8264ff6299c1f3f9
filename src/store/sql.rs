//! Statements and rows in the three types that both databases treat alike: integers, text, bytes.
//!
//! Values are always bound, never written into SQL, and every statement has a time limit.

use std::borrow::Cow;
use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Row as _, Transaction, ValueRef};
use tokio::time::{Instant, timeout, timeout_at};

use super::{Error, Result};

/// The longest wait for anything. Discord wants its answer in three seconds.
pub const PATIENCE: Duration = Duration::from_secs(2);

/// Gives up on `work` after [`PATIENCE`].
pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout(PATIENCE, work).await.map_err(|_| Error::TimedOut)??)
}

/// A short stand-in for `text` in an index.
pub fn key(text: &str) -> i64 {
    let hash = Sha256::digest(text);
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}

/// The [`key`] of a name that is matched whatever its case.
pub fn name_key(name: &str) -> i64 {
    key(&name.trim().to_lowercase())
}

/// A connection in use. Dropping a transaction rolls it back.
pub enum Db {
    Plain(PoolConnection<Any>),
    Transaction(Transaction<'static, Any>),
}

impl Db {
    pub fn connection(&mut self) -> &mut AnyConnection {
        match self {
            Self::Plain(connection) => connection,
            Self::Transaction(transaction) => transaction,
        }
    }

    pub async fn commit(self) -> Result<()> {
        self.commit_by(Instant::now() + PATIENCE).await
    }

    pub async fn commit_by(self, deadline: Instant) -> Result<()> {
        let Self::Transaction(transaction) = self else { return Ok(()) };
        match timeout_at(deadline, transaction.commit()).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(refusal @ sqlx::Error::Database(_))) => Err(refusal.into()),
            Ok(Err(_)) | Err(_) => Err(Error::Unconfirmed),
        }
    }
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
    ($($value:expr),* $(,)?) => { vec![$($crate::store::sql::Value::from($value)),*] };
}

/// Builds a [`Sql`] from its text and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, $crate::store::sql::values![$($value),*])
    };
}

pub(super) use {sql, values};

/// A statement and its parameters.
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

    /// `template`, with the bracketed `rows` at its `?`.
    pub fn listing(template: &str, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let mut statement = sql!("");
        let tuples: Vec<_> = rows.into_iter().map(|row| statement.tuple(row)).collect();
        statement.recurs = matches!(tuples.len(), 0..=FEW_ROWS | ROWS_A_STATEMENT);
        statement.then(&template.replace('?', &tuples.join(",")))
    }

    /// Appends `text`, with `value` bound at its `?`.
    pub fn and(mut self, text: &str, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        let text = text.replace('?', &format!("${}", self.values.len()));
        self.then(&text)
    }

    /// Appends `text`.
    pub fn then(mut self, text: &str) -> Self {
        self.text.to_mut().extend([" ", text]);
        self
    }

    /// Appends `IN` and a list, which must not be empty.
    pub fn among(mut self, list: &[u64]) -> Self {
        let list = self.tuple(list.iter().map(|&item| item.into()));
        self.recurs = false;
        self.then("IN").then(&list)
    }

    /// Binds `values` and returns their bracketed placeholders.
    fn tuple(&mut self, values: impl IntoIterator<Item = Value>) -> String {
        let first = self.values.len() + 1;
        self.values.extend(values);
        let places: Vec<_> = (first..=self.values.len()).map(|place| format!("${place}")).collect();
        format!("({})", places.join(","))
    }

    /// Asks SQLite for the statement's plan.
    #[cfg(test)]
    pub fn explained(self) -> Self {
        Self { text: format!("EXPLAIN QUERY PLAN {}", self.text).into(), ..self }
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
        Ok(in_time(self.query().execute(db.connection())).await?.rows_affected())
    }

    pub async fn all<T: Read>(self, db: &mut Db) -> Result<Vec<T>> {
        let rows = in_time(self.query().fetch_all(db.connection())).await?;
        rows.iter().map(|row| Row::of(row)?.read()).collect()
    }

    pub async fn optional<T: Read>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(self.all(db).await?.pop())
    }

    pub async fn one<T: Read>(self, db: &mut Db) -> Result<T> {
        self.optional(db).await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }
}

/// Rows of values for a statement's `VALUES`, whose columns both databases call `column1` and so on.
pub type Rows = Vec<Vec<Value>>;

/// SQLite finds a parameter by a linear search, so a longer list costs more a row.
const ROWS_A_STATEMENT: usize = 32;

/// A connection keeps 100 statements prepared: enough for full lists, and for lists this short.
const FEW_ROWS: usize = 6;

/// Runs `template` with `rows` at its `?`, several a statement, and gathers what it returns.
pub async fn over<T: Read>(db: &mut Db, template: &str, rows: Rows) -> Result<Vec<T>> {
    let (mut rows, mut returned) = (rows.into_iter(), Vec::new());
    while rows.len() > 0 {
        returned
            .extend(Sql::listing(template, rows.by_ref().take(ROWS_A_STATEMENT)).all(db).await?);
    }
    Ok(returned)
}

/// Inserts `rows` into `table`. `conflict` is an `ON CONFLICT` clause or empty.
pub async fn insert(db: &mut Db, table: &str, rows: Rows, conflict: &str) -> Result<()> {
    over::<()>(db, &format!("INSERT INTO {table} VALUES ? {conflict}"), rows).await.map(drop)
}

/// The columns of a row that have not been read yet.
pub struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub fn of(row: &AnyRow) -> Result<Self> {
        let column = |index: usize| {
            Ok(match row.try_get_raw(index)?.type_info().kind() {
                AnyTypeInfoKind::Text => Value::Text(row.try_get(index)?),
                AnyTypeInfoKind::Blob => Value::Bytes(row.try_get(index)?),
                _ => Value::Integer(row.try_get(index)?),
            })
        };
        (0..row.len()).map(column).collect::<Result<Vec<_>>>().map(|all| Self(all.into_iter()))
    }

    /// Reads the next columns as a `T`.
    pub fn read<T: Read>(&mut self) -> Result<T> {
        T::read(self)
    }
}

/// Something made from one or more columns in a row.
pub trait Read: Sized {
    fn read(row: &mut Row) -> Result<Self>;
}

macro_rules! read_columns {
    ($($type:ty => $variant:ident($convert:expr),)*) => {$(
        impl Read for $type {
            fn read(row: &mut Row) -> Result<Self> {
                let value = match row.0.next() {
                    Some(Value::$variant(value)) => value.and_then($convert),
                    _ => None,
                };
                value.ok_or_else(|| Error::Damaged("a value of the wrong type or size".into()))
            }
        }

        impl Read for Option<$type> {
            fn read(row: &mut Row) -> Result<Self> {
                if row.0.as_slice().first().is_some_and(Value::is_null) {
                    row.0.next();
                    return Ok(None);
                }
                row.read().map(Some)
            }
        }
    )*};
}

read_columns! {
    i64 => Integer(Some),
    u64 => Integer(|value| Some(value.cast_unsigned())),
    u32 => Integer(|value| value.try_into().ok()),
    bool => Integer(|value| Some(value != 0)),
    String => Text(Some),
    [u8; 32] => Bytes(|bytes| bytes.try_into().ok()),
}

macro_rules! read_tuples {
    ($(($($part:ident),*))*) => {$(
        impl<$($part: Read),*> Read for ($($part,)*) {
            fn read(row: &mut Row) -> Result<Self> {
                Ok(($(row.read::<$part>()?,)*))
            }
        }
    )*};
}

read_tuples!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E));

/// For a statement that returns no rows.
impl Read for () {
    fn read(_: &mut Row) -> Result<Self> {
        Ok(())
    }
}

/// All remaining columns, whatever they are.
impl Read for Vec<Value> {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(row.0.by_ref().collect())
    }
}
