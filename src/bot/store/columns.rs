//! What `FromRow` needs to turn the three stored types into the program's own.

use std::num::TryFromIntError;

use sqlx::any::{AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode, FromRow, Row, Type, ValueRef};

use crate::bot::language::Language;
use crate::dice::notation::{Dialect, UnknownDialect};
use crate::dice::roll::Draw;

/// A `BIGINT` or NULL, on its way to being an id, a count or a flag.
#[derive(Debug, Clone, Copy)]
pub struct Int(Option<i64>);

/// A column that does not hold what its type allows.
#[derive(Debug, thiserror::Error)]
pub enum BadInt {
    #[error("a number is missing")]
    Null,
    #[error(transparent)]
    OutOfRange(#[from] TryFromIntError),
}

impl Type<Any> for Int {
    fn type_info() -> AnyTypeInfo {
        <i64 as Type<Any>>::type_info()
    }

    fn compatible(kind: &AnyTypeInfo) -> bool {
        <i64 as Type<Any>>::compatible(kind)
    }
}

impl<'r> Decode<'r, Any> for Int {
    fn decode(value: AnyValueRef<'r>) -> Result<Self, BoxDynError> {
        Decode::<Any>::decode(value).map(Self)
    }
}

macro_rules! from_int {
    ($($type:ty => $convert:expr,)*) => {$(
        impl TryFrom<Int> for Option<$type> {
            type Error = BadInt;

            fn try_from(Int(value): Int) -> Result<Self, BadInt> {
                value.map($convert).transpose()
            }
        }

        impl TryFrom<Int> for $type {
            type Error = BadInt;

            fn try_from(value: Int) -> Result<Self, BadInt> {
                Option::try_from(value)?.ok_or(BadInt::Null)
            }
        }
    )*};
}

from_int! {
    u64 => |value| Ok(value.cast_unsigned()),
    u32 => |value| Ok(value.try_into()?),
    bool => |value| Ok(value != 0),
}

/// A `TEXT` that encodes a value of another type.
#[derive(Type)]
#[sqlx(transparent, no_pg_array)]
pub struct EncodedText(pub String);

impl TryFrom<EncodedText> for Vec<Draw> {
    type Error = serde_json::Error;

    fn try_from(EncodedText(json): EncodedText) -> serde_json::Result<Self> {
        serde_json::from_str(&json)
    }
}

impl TryFrom<EncodedText> for Dialect {
    type Error = UnknownDialect;

    fn try_from(EncodedText(name): EncodedText) -> Result<Self, UnknownDialect> {
        name.parse()
    }
}

/// A language that this build lacks counts as none.
impl From<EncodedText> for Option<Language> {
    fn from(EncodedText(code): EncodedText) -> Self {
        Language::of_code(&code)
    }
}

/// A `BYTEA` that holds a hash, a salt or a seed.
#[derive(Type)]
#[sqlx(transparent, no_pg_array)]
pub struct Bytes32(Vec<u8>);

impl TryFrom<Bytes32> for [u8; 32] {
    type Error = std::array::TryFromSliceError;

    fn try_from(Bytes32(bytes): Bytes32) -> Result<Self, Self::Error> {
        bytes.as_slice().try_into()
    }
}

/// The far side of an outer join, unless `key`, one of its columns, shows that nothing matched.
pub fn joined<'r, T: FromRow<'r, AnyRow>>(row: &'r AnyRow, key: &str) -> sqlx::Result<Option<T>> {
    (!row.try_get_raw(key)?.is_null()).then(|| T::from_row(row)).transpose()
}
