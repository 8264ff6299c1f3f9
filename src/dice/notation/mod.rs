//! Text to a tree with spans, and back to canonical text.
//!
//! The whole input is understood or refused: no character is skipped unless it is part of a
//! label. Where two readings are likely, the parser raises a [`Question`] instead of choosing.
//! Where one is likely but not certain, it reads on and records a doubt, so that what it read can
//! be suggested.

mod chars;
mod cursor;
mod dialect;
mod error;
mod limit;
mod mistake;
mod note;
mod operators;
mod parse;
mod print;
mod problem;
mod question;
pub mod spelling;
mod style;
#[cfg(test)]
pub mod testing;
pub mod tree;
pub mod vocabulary;
mod words;

pub use chars::{chat_token, fold};
pub use dialect::{Dialect, Edition, Readings, UnknownDialect};
pub use error::Error;
pub use limit::Limit;
pub use mistake::Mistake;
pub use note::Note;
pub use operators::{
    Comparison, Condition, Connective, Explosion, Function, Keep, Operator, Persistence, Rounding,
};
pub use parse::{
    CHANGED, Context, LABEL_JOINT, Macro, Survey, TABLE, clean_label, is_notation_word,
    join_labels, macro_name, parse, parse_macro, parse_rule, split_signature,
};
pub use problem::Problem;
pub use question::{Fork, Question};
pub use style::Style;
pub use words::{folded, nearest};

/// A stretch of the input, counted in characters as they were typed.
pub type Span = std::ops::Range<usize>;
