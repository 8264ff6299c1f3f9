//! Fate Core.

use super::kit::*;

pub static ACTION: System = System {
    game: "Fate Core",
    spelling: Spelling { pattern: "fate+M", example: "fate+2" },
    rule: "4dF+M, with the ladder's word for the total.",
    unit: None,
    define: |_| Ok(Definition::Ladder("4dF", adjective)),
};

fn adjective(total: i64) -> &'static str {
    match total {
        ..=-3 => "worse than Terrible",
        -2 => "Terrible",
        -1 => "Poor",
        0 => "Mediocre",
        1 => "Average",
        2 => "Fair",
        3 => "Good",
        4 => "Great",
        5 => "Superb",
        6 => "Fantastic",
        7 => "Epic",
        8 => "Legendary",
        9.. => "beyond Legendary",
    }
}
