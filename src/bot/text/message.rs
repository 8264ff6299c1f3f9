//! A message of `locales`, by its name and the values of its variables.

use std::borrow::Cow;

use super::Text;
use crate::dice::sentence::{self, Sentence};

/// The [`Text`] of a message: `say!("roll-passes", passes, count = tests.len())`.
///
/// A test reads every use in the source, and holds it against the English files.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::bot::text::Text::from($crate::bot::text::Message {
            id: $id.into(),
            values: vec![$((stringify!($name), say!(@value $name $($value)?))),*],
        })
    };
    (@value $name:ident) => { say!(@value $name $name) };
    (@value $name:ident $value:expr) => { $crate::bot::text::Value::from($value) };
}
pub(crate) use say;

/// What [`say!`] makes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub values: Vec<(&'static str, Value)>,
}

/// What stands for a variable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// A whole number, which can choose a plural.
    Count(i64),
    Case(Case),
    Text(Text),
}

/// A keyword that chooses among the variants of a message, and is not shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Case(pub &'static str);

impl From<Case> for Value {
    fn from(case: Case) -> Self {
        Self::Case(case)
    }
}

impl<T: Into<Text>> From<T> for Value {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(count: $integer) -> Self {
                Self::Count(count.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
counts!(i64, u32, u64, usize);

impl From<Sentence> for Text {
    fn from(Sentence { id, values }: Sentence) -> Self {
        let values = values.into_iter().map(|(name, value)| match value {
            sentence::Value::Verbatim(text) => (name, text.into()),
            sentence::Value::Sentence(sentence) => (name, sentence.into()),
        });
        Message { id: id.into(), values: values.collect() }.into()
    }
}
