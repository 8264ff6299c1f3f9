//! Dungeons & Dragons. Its other rolls are plain notation.

use super::kit::*;

pub static ABILITY_SCORES: System = System {
    game: "D&D ability scores",
    spelling: Spelling { pattern: "dndstats", example: "dndstats" },
    rule: "Six times, the best three of 4d6.",
    unit: None,
    define: |_| Ok(Definition::Shorthand("6x4d6dl1")),
};
