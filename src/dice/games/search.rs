//! Finds games by what players call them.

use super::{SYSTEMS, System, spellings};

/// The word that names `system` in its spelling.
pub fn name(system: &System) -> &'static str {
    let position = SYSTEMS.iter().position(|other| other.game == system.game);
    position.map_or("", |position| spellings()[position].name())
}

/// Whether `wanted`, which is in lower case, is the very word or the title of `system`.
pub fn is_named(system: &System, wanted: &str) -> bool {
    name(system) == wanted || system.also.contains(&wanted) || system.game.to_lowercase() == wanted
}

/// The games that have a name with a word that starts with `wanted`, which is in lower case.
/// One that is named just so comes first.
pub fn search(wanted: &str) -> Vec<&'static System> {
    let holds = |text: &str| format!(" {}", text.to_lowercase()).contains(&format!(" {wanted}"));
    let is_found = |system: &&System| {
        [name(system), system.game]
            .iter()
            .chain(&system.also)
            .chain(&system.names)
            .any(|it| holds(it))
    };
    let mut found: Vec<_> = SYSTEMS.iter().filter(is_found).collect();
    found.sort_by_cached_key(|system| !is_named(system, wanted));
    found
}
