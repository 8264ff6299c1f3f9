//! What a button does.

/// What a button does. It outlives the process, so it holds only ids and small numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Rolls a stored interaction's dice again, as the presser's own roll.
    RollAgain(u64),
    /// Shows the odds of a stored interaction's dice.
    OddsOfRoll(u64),
}
