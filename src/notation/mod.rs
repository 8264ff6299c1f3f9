//! Text to a tree with spans, and back to canonical text.

mod operators;

pub use operators::{Blast, Comparison, Condition, Keep, Operator, Persistence, Rounding};
