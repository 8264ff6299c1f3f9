//! A tree becomes a checked [`Plan`]. Each operator's meaning and every check live here, once.

mod bounds;
mod call;
mod check;
mod die;
mod effort;
mod meaning;
mod members;
mod node_bounds;
mod plan;
mod pool;
mod push;
mod pushing;
mod terms;
mod values;

pub use bounds::{Bounds, Members};
pub use check::{game_variant, plan, survey};
pub use die::Die;
pub use effort::Effort;
pub use node_bounds::EXTRAS;
pub use plan::{
    Action, Call, Definition, Dice, Look, Name, Node, Op, Outcomes, Pick, Plan, Role, Sides, Slot,
    Test, WordDice, Words,
};
pub use pool::{Clamp, Count, Explode, Reroll, Rules, Selection, Timing};
pub use push::{Choice, Fate, Push};
pub use terms::{Root, Term};
pub use values::Lister;
