//! Game systems: one file a game, and one list.
//!
//! A game is a [`Fold`] over its dice. The roller folds the faces that it drew, and the engine
//! pushes every possible face through the same steps, so the two cannot disagree.

mod built_in;
mod fold;
mod play;
mod slots;
mod solve;

use std::sync::{Arc, LazyLock};

pub use built_in::SYSTEMS;
pub use play::{Game, Hand, Played};
pub use solve::{Outcome, Solved};

use crate::dice::notation::Error;
use crate::dice::notation::tree::{GameCall, Spelling};
use slots::Slots;

/// One game's roll: how it is written, described and defined.
#[derive(Debug)]
pub struct System {
    /// The game and its edition.
    pub game: &'static str,
    pub spelling: Spelling,
    /// The rule in a sentence or two, using the capitals of the spelling's pattern.
    pub rule: &'static str,
    /// What the total counts, in the singular and the plural. `None` if it is a sum or a face.
    pub unit: Option<[&'static str; 2]>,
    define: fn(Slots<'_>) -> Result<Definition, Error>,
}

/// What a system's roll is, once its numbers are known.
pub enum Definition {
    /// Stands for this notation, and is logged as it.
    Shorthand(&'static str),
    /// These dice plus the modifier, with a word for the total.
    Ladder(&'static str, fn(i64) -> &'static str),
    /// A game with rules of its own.
    Fold(Arc<dyn play::Playable>),
}

impl Definition {
    fn of(fold: impl fold::Fold) -> Result<Self, Error> {
        Ok(Self::Fold(Arc::new(fold)))
    }
}

/// The spelling of each of [`SYSTEMS`], for the parser.
pub fn spellings() -> &'static [Spelling] {
    static SPELLINGS: LazyLock<Vec<Spelling>> =
        LazyLock::new(|| SYSTEMS.iter().map(|system| system.spelling).collect());
    &SPELLINGS
}

/// The system that `call` names, and its definition.
pub fn define(call: &GameCall) -> Result<(&'static System, Definition), Error> {
    let system = SYSTEMS[call.index];
    Ok((system, (system.define)(Slots(call))?))
}
