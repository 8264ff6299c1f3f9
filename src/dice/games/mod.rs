//! The built-in games. Each is one text file in `built_in`, with its rule in the rules language.
//!
//! Logs and proofs replay a game from its spelling, so the outcomes of a released game and the
//! order of its draws can never change.

mod file;
mod numbers;

use std::sync::LazyLock;

pub use file::{System, Variant};

use crate::dice::notation::tree::Spelling;

macro_rules! files {
    ($($name:literal),+) => { [$(include_str!(concat!("built_in/", $name, ".toml"))),+] };
}

/// Every system, in the order that help and autocomplete show them.
pub static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(|| {
    let files = files![
        "dnd",
        "pathfinder",
        "cthulhu",
        "daggerheart",
        "blades",
        "apocalypse",
        "fate",
        "savage_worlds",
        "vampire",
        "world_of_darkness",
        "chronicles",
        "exalted",
        "shadowrun",
        "ironsworn",
        "year_zero",
        "alien",
        "cyberpunk",
        "gurps",
        "mothership"
    ];
    files.map(|file| toml::from_str(file).expect("tests read every game's file")).into()
});

/// The spelling of each of [`SYSTEMS`], for the parser.
pub fn spellings() -> &'static [Spelling] {
    static SPELLINGS: LazyLock<Vec<Spelling>> =
        LazyLock::new(|| SYSTEMS.iter().map(System::for_parser).collect());
    &SPELLINGS
}
