//! Readings that the parser chose and a reply must state.

use super::{Condition, Persistence};

/// Something in the input that could have been read another way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// `6d10t8` counts dice.
    Counts(Condition),
    /// `6d10>=8` counts dice, and would test the total with a space.
    CountsNotTests(Condition),
    /// `6d10 >= 8` tests the total. `counting` is the spelling that would count dice.
    TestsNotCounts { counting: String },
    /// `6d10!>=9` names the faces that explode.
    Triggers(Condition),
    /// `1d6!>=10` tests the total, since no face meets the condition.
    TestsNotTriggers(Condition),
    /// A reroll whose meaning differs between tools.
    Rerolls(Persistence, Condition),
    /// A label holds something that looks as if it was meant to be rolled.
    UnrolledLabel,
    /// `sr8+2` adds to the game's total, and not to its dice.
    AddsToGame,
}
