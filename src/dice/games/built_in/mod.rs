//! The list of games. To add one, write its file and name it here.

/// What every game's file needs.
mod kit {
    pub use crate::dice::games::fold::{Fold, Pool, Verdict};
    pub use crate::dice::games::{Definition, System};
    pub use crate::dice::notation::tree::Spelling;
}

macro_rules! games {
    ($($file:ident: $($system:ident),+;)+) => {
        $(mod $file;)+

        /// Every system, in the order that help and autocomplete show them.
        pub static SYSTEMS: &[&kit::System] = &[$($(&$file::$system),+),+];
    };
}

games! {
    dnd: ABILITY_SCORES;
    pathfinder: CHECK;
    cthulhu: CHECK;
    daggerheart: DUALITY;
    blades: ACTION;
    apocalypse: MOVE;
    fate: ACTION;
    savage_worlds: TRAIT;
    vampire: POOL;
    world_of_darkness: POOL;
    chronicles: POOL;
    exalted: POOL;
    shadowrun: POOL;
    ironsworn: ACTION;
    year_zero: POOL, ALIEN;
    cyberpunk: CHECK;
    gurps: CHECK;
    mothership: CHECK;
}
