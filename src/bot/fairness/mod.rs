//! Face counts become findings, and rolls become proofs.
//!
//! Three questions get three tools: whether the dice are biased, who rolled high or low, and
//! whether the bot reported the rolls it was bound to. Nothing here reads the store or words a reply.

mod evidence;
mod finding;
pub mod luck;
pub mod proof;
pub mod sheet;
mod size;
mod streak;
mod tally;

pub use evidence::{Verdict, draws_needed, pooled};
pub use finding::{Finding, Sign, Suspect};
pub use luck::{Luck, Score};
pub use size::Size;
pub use streak::{Natural, Run, Streaks, notable_run};
pub use tally::{Cell, Tally, is_tested};
