//! A plan and a source of faces become a trace of every die.
//!
//! # The order of draws
//!
//! Proof files replay rolls, so this order can never change.
//!
//! Values are rolled from left to right, and a test's right side last. An `if` rolls its test and
//! then one branch. A pool rolls its computed count, then its computed sides, and then:
//!
//! 1. every starting die;
//! 2. the rerolls of each starting die, finishing one die before the next;
//! 3. the explosions of each die that stands (and, after a keep, was kept), in the order in which
//!    those faces were drawn. One die's chain is finished before the next begins, and each extra
//!    roll is rerolled at once.
//!
//! A rule rolls its statements in written order, and a function its arguments. `pick` rolls one
//! choice. `each` visits dice in the order in which they were drawn, and the values of `sets`,
//! `matched` and `versus` from the highest face. `(VALUE)!>=N` rolls the value, then N, then each
//! further value.
//!
//! A follow-up goes through the same order, and draws only where a die holds no face.

mod call;
mod held;
mod play;
mod pool;
mod roller;
mod source;
mod subtotals;
#[cfg(test)]
pub mod testing;
mod trace;

pub use held::{Held, LandedDie};
pub use play::Played;
pub use roller::Roller;
pub use source::{ChaCha, Draw, Faces, NoEntropy, Replayed, entropy};
pub use trace::{CallTrace, DieStatus, Role, Shape, Step, Throw, Trace, WordTrace};
