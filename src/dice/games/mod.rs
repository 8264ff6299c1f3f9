//! The built-in games. Each is one text file in `built_in`, with its rule in the rules language.
//!
//! Logs and proofs replay a game from its spelling, so a released rule can never change its
//! outcomes or the order of its draws. A correction is a further rule, under a new `revision`.

mod file;
mod search;
mod written_out;

use std::sync::LazyLock;

pub use file::{System, Variant, Wording};
pub use search::{is_named, name, search};

use crate::dice::notation::spelling::Spelling;

macro_rules! files {
    ($($name:ident)+) => { [$(include_str!(concat!("built_in/", stringify!($name), ".toml"))),+] };
}

/// Every system, the most played first.
pub static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(|| {
    let files = files! {
        dnd_attack dnd_death_save dnd pathfinder cthulhu daggerheart blades apocalypse fate
        savage_worlds vampire age alien alien_panic blade_runner brave_new_world burning_wheel
        chronicles conan conan_combat cortex cosmere cyberpunk cyberpunk_damage cypher d6_legends
        daggerheart_gm dark_eye dark_heresy darkest_house delta_green demon_lord digit_dice
        dragonbane draw_steel earthdawn essence20 exalted five_rings forbidden_lands genesys
        godbound godbound_straight gurps heart hero_killing hero_normal hero_to_hit ironsworn lancer
        lasers_and_feelings level_up marvel modiphius mothership mutants_and_masterminds one_ring
        one_roll_engine open_d6 open_legend pendragon runequest shadowrun silhouette storypath
        sunsails traveller vampire_rouse warhammer_40k warhammer_fantasy warhammer_pool wildsea
        witcher world_of_darkness wrath_and_glory year_zero
    };
    files.map(|file| toml::from_str(file).expect("tests read every game's file")).into()
});

/// The spelling of each of [`SYSTEMS`], for the parser.
pub fn spellings() -> &'static [Spelling] {
    static SPELLINGS: LazyLock<Vec<Spelling>> =
        LazyLock::new(|| SYSTEMS.iter().map(System::for_parser).collect());
    &SPELLINGS
}
