//! The words that players put beside their dice, and what each asks for.
//!
//! The parser, its suggestions and `/help` all read this one table. Other languages' words stand
//! for its English ones.

mod initials;
pub mod languages;
mod pattern;

pub use initials::entries_at;
pub use pattern::{Match, after_advantage, after_joiner, matches};

use super::spelling::Slot;
use super::{Comparison, Keep, Operator};

/// What some words ask for. The numbers among them say how many, or which faces.
#[derive(Debug, Clone, Copy)]
pub enum Meaning {
    Advantage(Keep),
    Target(Comparison),
    /// A target that may or may not pass itself: the comparison for each case.
    Bound(Comparison, Comparison),
    /// A target for the total, or for each die of a pool.
    Difficulty,
    Keep(fn(usize) -> Keep),
    Explode,
    Reroll,
    Count(Comparison),
    Repeat,
    /// `x3`, which repeats or multiplies.
    Times,
    /// `mod 2`, which is a remainder or a modifier.
    Mod,
    Fate,
    Sorted,
    Crit,
    Scale(Operator),
    Doubles,
    /// This slot of a game's spelling.
    GameNumber(&'static Slot),
    /// Words that hold a rule word and ask for nothing.
    Nothing,
    /// A wish that no word before the dice can grant.
    Secret,
    /// A command of another tool, or one that has several meanings.
    Unclear,
    /// A game that Dice Maiden names after the dice.
    MaidenGame,
}

/// How sure it is that the words are meant so.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// They are obeyed.
    Read,
    /// Nothing is rolled, and their meaning is suggested.
    Offer,
    /// They stay a label, and a note gives the notation.
    Hint,
}

/// Where words have their meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// Not if other words go on after them, as in `3d6 exploding barrel`.
    Last,
}

/// Some ways to say one thing. See [`matches`] for the patterns.
#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub patterns: &'static [&'static str],
    pub meaning: Meaning,
    pub trust: Trust,
    pub place: Place,
    /// An input for `/help` to show.
    pub example: Option<&'static str>,
}

impl Entry {
    pub const fn new(trust: Trust, meaning: Meaning, patterns: &'static [&'static str]) -> Self {
        Self { patterns, meaning, trust, place: Place::Last, example: None }
    }

    pub const fn anywhere(self) -> Self {
        Self { place: Place::Anywhere, ..self }
    }

    /// The same words, as a label with a note.
    pub const fn hinted(self) -> Self {
        Self { trust: Trust::Hint, ..self }
    }

    const fn as_in(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }
}

/// These may also stand before the dice.
pub const SORTED: &str = "sorted|sort|s";

const NO_ADVANTAGE: &str = "no|not|without|w/o ADV|DIS";

/// The first entry that fits wins.
pub const VOCABULARY: &[Entry] = {
    use Comparison::{Above, AtLeast, AtMost, Below, Equal};
    use Meaning::*;
    use Trust::{Hint, Offer, Read};
    const BETTER: Meaning = Advantage(super::Keep::Highest(1));
    const WORSE: Meaning = Advantage(super::Keep::Lowest(1));
    const HALF: Meaning = Scale(Operator::Divide(super::Rounding::Down));
    &[
        Entry::new(Hint, Nothing, &[NO_ADVANTAGE]).anywhere(),
        Entry::new(Hint, BETTER, &["an|take|takes|taking|gain|give|create|combat ADV"]).anywhere(),
        Entry::new(Read, BETTER, &["ADV"]).anywhere().as_in("d20+5 stealth adv"),
        Entry::new(Read, WORSE, &["DIS"]).anywhere().as_in("d20+5 with disadvantage"),
        Entry::new(Offer, BETTER, &["~advantage", "advan|advant|adva|avd"]).anywhere(),
        Entry::new(Offer, WORSE, &["~disadvantage", "disadva|disadvan|disadvant|dadv"]).anywhere(),
        Entry::new(Read, Target(AtLeast), &["ac|dc :? N"]).anywhere().as_in("d20+7 sword ac 15"),
        Entry::new(Read, Sorted, &[SORTED]).as_in("8d6 sorted"),
        Entry::new(Offer, Keep(super::Keep::DropHighest), &["DROP the? N? HIGH N? DICE?"])
            .anywhere(),
        Entry::new(Offer, Keep(super::Keep::DropLowest), &["DROP the? N? LOW N? DICE?"])
            .anywhere()
            .as_in("4d6 drop lowest"),
        Entry::new(Offer, Keep(super::Keep::DropLowest), &["DROP N DICE?"]),
        Entry::new(Offer, Keep(super::Keep::Highest), &["KEEP the? N? HIGH N? DICE?"]).anywhere(),
        Entry::new(Offer, Keep(super::Keep::Lowest), &["KEEP the? N? LOW N? DICE?"]).anywhere(),
        Entry::new(Offer, Keep(super::Keep::Middle), &["KEEP? the? middle N? DICE?"]),
        Entry::new(Offer, Keep(super::Keep::Highest), &["HIGH N? DICE? of?", "keep N DICE?"])
            .as_in("4d6 best 3"),
        Entry::new(Offer, Keep(super::Keep::Lowest), &["LOW N? DICE? of?"]),
        Entry::new(Offer, Explode, &["EXPLODE on? FACES|N DICE?", "EXPLODE DICE?", "N -? again"])
            .as_in("3d6 exploding"),
        Entry::new(Offer, Reroll, &["REROLL all|any|on? FACES|N and|&|,? FACES|N?"])
            .anywhere()
            .as_in("2d6 reroll 1s"),
        Entry::new(Offer, Count(Equal), &["count|counting the? FACES"]),
        Entry::new(Offer, Count(AtLeast), &["hit|hits|success|successes on N +?"]),
        Entry::new(
            Offer,
            Repeat,
            &["roll|rolled? TIMES", "roll|rolled? N times", "repeat N times?"],
        )
        .as_in("d20+5 twice"),
        Entry::new(Offer, Times, &["x|times N", "N x"]).anywhere(),
        Entry::new(Offer, Mod, &["mod N"]),
        Entry::new(Offer, Bound(Below, AtMost), &["roll? under|below N"]).as_in("d100 under 60"),
        Entry::new(Offer, Bound(Above, AtLeast), &["roll? over|above N", "to? beat N"]),
        Entry::new(Offer, Target(Below), &["less|lower than N"]),
        Entry::new(Offer, Target(Above), &["more|higher|greater than N"]),
        Entry::new(Offer, Target(AtMost), &["at most N", "N or less|lower|under|below"]),
        Entry::new(Offer, Target(AtLeast), &["at least N", "N or more|higher|over|better", "N +"]),
        Entry::new(Offer, Fate, &["fudge|fate DICE?"]),
        Entry::new(Hint, Difficulty, &["difficulty|diff|target|tn|against|needs|need N"]),
        Entry::new(Hint, Crit, &["crit|critical hit?"]).anywhere().as_in("1d8+4 crit"),
        Entry::new(Hint, HALF, &["half|halved damage?"]).as_in("8d6 half"),
        Entry::new(Hint, Scale(Operator::Multiply), &["double|doubled damage?"]),
        Entry::new(Hint, Doubles, &["doubles|pairs|matches"]),
        Entry::new(Offer, Secret, &["SECRET roll?"]),
        Entry::new(Offer, Unclear, &["max|min|avg|average|count|repeat|floor|ceil"]),
        Entry::new(Offer, MaidenGame, &["gb|gbs|hsn|hsk|hsh|cpr|wit|mnm|alien|ww|plot"]).anywhere(),
    ]
};
