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
    /// `1d8+4 crit` has a label. `other` is the spelling that does what the `words` say.
    OnlyLabel { words: String, other: String },
    /// `8k6` is these `dice`, and `other` is what the same spelling means in some games.
    OtherDice { dice: String, other: String },
    /// `2d6 x3` multiplies, and does not repeat.
    Multiplies(i64),
    /// `20` is only a number.
    NoDice(i64),
    /// No face meets the condition of a count.
    NeverCounts(Condition),
    /// A test has the same result whatever is rolled.
    Foregone {
        passes: bool,
        /// What is true of every total, and settles the test.
        totals: Condition,
        /// A target that is written as arithmetic, and its value.
        target: Option<(String, i64)>,
        /// For a repeated roll, the spelling that would test the sum.
        summed: Option<String>,
    },
    /// `-ms45` is a game's total below zero, and no disadvantage.
    SignedGame,
    /// Roll20 would let the target of `d20>15` pass, as `other` does.
    StrictTest { other: String },
    /// Dice Maiden would work from left to right, as `other` does.
    Precedence { other: String },
    /// Roll20's `cs>19` and `cf<2` only colour dice.
    NoHighlights,
    /// Dice Maiden's `b1` reports botches.
    NoBotches(i64),
    /// Dice Maiden's `nr` hides the total.
    TotalShown,
    /// The odds of `5yz push` are those of pushing each failure.
    Pushes,
    /// `/roll 5yz push` has a label, since only a button pushes.
    PushIsLabel,
    /// `/odds 2d6 push` has a label, since the roll has no push.
    HasNoPush,
}
