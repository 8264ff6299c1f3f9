//! Face counts become findings, and rolls become proofs.
//!
//! Three questions get three tools: whether the dice are biased, who rolled high or low, and
//! whether the bot reported the rolls it was bound to. Nothing here reads the store or words a reply.

pub mod luck;
pub mod proof;
mod streak;
mod tally;

pub use luck::{Luck, Score};
pub use streak::Streaks;
pub use tally::{Cell, Tally, is_tested};
