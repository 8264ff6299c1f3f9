//! The shape of a game's rules.

use std::fmt::Debug;

/// A game's rules, with the numbers of one roll filled in.
pub trait Fold: Debug + Send + Sync + 'static {
    /// All that the rules need to remember of the dice so far. Fewer distinct tallies make
    /// faster odds.
    type Tally: Copy + Ord + Default;

    /// The kinds of dice, in the order they are thrown.
    fn pools(&self) -> Vec<Pool>;

    /// Takes in one `face` of the pool at position `pool`. It may call for one more die, by
    /// giving the position of its pool. An endless run of such dice may only raise the total.
    fn step(&self, tally: &mut Self::Tally, pool: usize, face: i64) -> Option<usize>;

    /// The outcomes that this roll can be judged to have, best first.
    fn outcomes(&self) -> &'static [&'static str];

    /// Judges the finished tally. A higher `modifier` never lowers the total.
    fn verdict(&self, tally: Self::Tally, modifier: i64) -> Verdict;
}

/// Like dice with one part to play.
#[derive(Debug, Clone, Copy)]
pub struct Pool {
    /// What the table calls them. Empty if they need no name.
    pub name: &'static str,
    /// How many are thrown at the start.
    pub count: usize,
    pub sides: u32,
    /// The number on the face at each position, from 1.
    pub reads: fn(u32) -> i64,
    /// The lowest face that scores, in a pool that counts successes.
    pub scores_from: Option<i64>,
}

impl Pool {
    pub fn new(count: usize, sides: u32) -> Self {
        Self { name: "", count, sides, reads: i64::from, scores_from: None }
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn reading(self, reads: fn(u32) -> i64) -> Self {
        Self { reads, ..self }
    }

    pub fn scoring_from(self, face: i64) -> Self {
        Self { scores_from: Some(face), ..self }
    }
}

/// What a game makes of a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    /// The number that the rule judges.
    pub total: i64,
    /// One of [`Fold::outcomes`], unless the game has none.
    pub outcome: Option<&'static str>,
    /// Something that the table should notice, but that has no odds of its own.
    pub remark: Option<&'static str>,
}

impl Verdict {
    pub fn new(total: i64, outcome: &'static str) -> Self {
        Self { total, outcome: Some(outcome), remark: None }
    }

    pub fn remarking(self, remark: Option<&'static str>) -> Self {
        Self { remark, ..self }
    }
}
