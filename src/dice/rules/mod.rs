//! A tree becomes a checked [`Plan`]. Each operator's meaning and every check live here, once.

mod bounds;
mod check;
mod die;
mod effort;
mod meaning;
mod plan;
mod pool;
mod survey;
mod values;

pub use bounds::Bounds;
pub use check::Checker;
pub use die::Die;
pub use effort::Effort;
pub use plan::{Dice, Node, Op, Plan, Sides, Test};
pub use pool::{Clamp, Count, Explode, Reroll, Rules, Selection, Timing};
pub use survey::survey;
pub use values::Lister;
