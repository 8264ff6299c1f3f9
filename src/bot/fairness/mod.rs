//! Face counts become findings, and rolls become proofs.
//!
//! Three questions get three tools: whether the dice are biased, who rolled high or low, and
//! whether the bot reported the rolls it was bound to. Nothing here reads the store or words a reply.

mod evidence;
mod face_counts;
mod finding;
pub mod luck;
pub mod proof;
pub mod sheet;
mod size;
mod streak;

pub use evidence::{Verdict, draws_needed, pooled};
pub use face_counts::{Cell, FaceCounts, is_tested};
pub use finding::{BiasKind, Finding, Suspect};
pub use luck::{Luck, Score};
pub use size::Size;
pub use streak::{Natural, Run, Streaks, notable_run};
