//! What can be wrong with a proof.

use crate::dice::notation;
use crate::dice::roll::Draw;

/// The first thing found wrong with a proof. Positions count the file's rolls from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// The seed and channel do not give the commitment.
    Seed,
    Roll {
        position: usize,
        flaw: Flaw,
    },
    /// A roll that stood here is gone.
    Missing {
        position: usize,
    },
    /// The rolls do not lead to the stated head, and nothing tells which is at fault.
    Head,
    /// The commitment is not the one that was posted.
    OtherCommit,
    /// The chain never passes this head, which was posted.
    OtherChain(String),
}

/// What is wrong with one roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Flaw {
    /// Its text cannot be rolled.
    Text(notation::Error),
    /// Its draw with this number, from 1, is not what the seed gives. Either may have no such draw.
    Draw { number: usize, listed: Option<Draw>, drawn: Option<Draw> },
    /// Its dice give this text instead.
    Total(String),
    /// It holds dice that the roll which it follows, at this position, did not have.
    Held(usize),
    /// It is the roll at this earlier position over again.
    Repeats(usize),
    /// The roll at this other position belongs here.
    InPlaceOf(usize),
    /// The chain has no place for it.
    Added,
    /// It replays, but is not what the chain recorded.
    Changed,
}
