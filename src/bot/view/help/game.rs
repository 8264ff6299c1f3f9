//! The pages of `/help` on games, which are made from their files.

use super::{example, titled};
use crate::bot::reply::{Block, File, MESSAGE, Reply, Text};
use crate::dice::games::{self, SYSTEMS, System};
use crate::dice::script;

/// How many games the list shows with an example. They are the most played.
const FEATURED: usize = 8;
/// What a page needs besides its rule: a sentence on it, and the list of topics.
const RESERVED: usize = 260;

/// Every game by its name.
pub fn all() -> Reply {
    let (first, rest) = SYSTEMS.split_at(FEATURED);
    let mut others: Vec<_> = rest.iter().map(|system| system.game).collect();
    others.sort_by_key(|game| game.trim_start_matches("The ").to_lowercase());
    listed(titled("Game systems"), first)
        .line(Text::with_code("Give `/help` a game's name for its spelling and its rule."))
        .line(format!("Also: {}.", others.join(", ")))
}

/// The games that a topic may mean.
pub fn choice(systems: &[&'static System]) -> Reply {
    listed(titled("Which game?"), systems.iter().copied().take(20)).line(Text::with_code(&format!(
        "For a spelling and its rule, try `/help {}`.",
        systems.first().map_or("", |system| games::name(system))
    )))
}

/// One game, and any others that were `found` under the same name.
pub fn page(system: &'static System, found: &[&'static System]) -> Reply {
    let others = found.iter().filter(|other| other.game != system.game).take(3);
    let others = Text::join(others.map(|other| Text::new().code(other.example)), ", ");
    let reply = described(system);
    let reply =
        if others.is_empty() { reply } else { reply.line(Text::from("See also ").then(others)) };
    with_rule(reply, system.example)
}

/// The game of the roll `text`, with the rule for its very options.
pub fn of_roll(text: &str) -> Option<Reply> {
    let system = script::parse(text).ok()?.parts[0].formula.system()?;
    Some(with_rule(described(system), text))
}

fn listed(reply: Reply, systems: impl IntoIterator<Item = &'static System>) -> Reply {
    systems.into_iter().map(|system| example(system.example, system.game)).fold(reply, Reply::line)
}

fn described(system: &System) -> Reply {
    let spelling = Text::from("Write ").code(system.spelling).plain(", as in ");
    let optional = match system.spelling.contains(['[', '+']) {
        true => " `+M` and parts in square brackets can be left out.",
        false => "",
    };
    titled(system.game)
        .line(spelling.code(system.example).plain(".").then(Text::with_code(optional)))
        .line(Text::with_code(system.about))
}

/// `reply` with the rule of the roll `text`, in a file if the message has no room for it.
fn with_rule(reply: Reply, text: &str) -> Reply {
    let formula = script::parse(text).ok().map(|mut script| script.parts.swap_remove(0).formula);
    let Some(rule) = formula.and_then(|formula| formula.game_rule()) else { return reply };
    let reply = reply
        .line(Text::with_code("For a house rule, change this and keep it with `/macro save`:"));
    if reply.weight() + rule.len() + RESERVED <= MESSAGE {
        reply.block(Block::Fixed(rule))
    } else {
        reply.file(File { name: "rule.txt".into(), alt: None, bytes: rule.into_bytes() })
    }
}
