//! A tree becomes a checked [`Plan`]. Each operator's meaning and every limit live here, once.

mod die;
mod meaning;
mod plan;
mod pool;

pub use die::Die;
pub use plan::{Dice, Node, Op, Plan, Sides, Test};
pub use pool::{Clamp, Count, Explode, Reroll, Rules, Selection, Timing};

/// An inclusive range of values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
}
