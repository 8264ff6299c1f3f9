//! Questions that need both the engine and the roller.

mod amount;
mod method;
mod stats;
mod value;

pub use amount::{Amount, BadAmount};
pub use method::Method;
pub use stats::{PlainDice, Stats};
pub use value::Value;

/// Recent answers, in a bounded number of bytes.
#[derive(Default)]
pub struct Cache {}
