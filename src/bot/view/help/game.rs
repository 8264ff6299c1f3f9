//! The pages of `/help` on games, which are made from their files.

use super::{more, opening};
use crate::bot::language::Language;
use crate::bot::reply::{Block, File, Reply};
use crate::bot::text::{Text, code, say};
use crate::dice::games::{self, SYSTEMS, System};
use crate::dice::script;

/// How many games the list shows with an example. They are the most played.
const FEATURED: usize = 8;

/// Every game by its name.
pub fn all() -> Reply {
    let (first, rest) = SYSTEMS.split_at(FEATURED);
    let mut others: Vec<_> = rest.iter().map(|system| system.game).collect();
    others.sort_by_key(|game| game.trim_start_matches("The ").to_lowercase());
    listed(opening(say!("help-games-title")), first)
        .line(say!("help-games-tip"))
        .line(say!("help-games-others", games = others.join(", ")))
}

/// The games that a topic may mean.
pub fn choice(systems: &[&'static System]) -> Reply {
    let name = systems.first().map_or("", |system| games::name(system));
    listed(opening(say!("help-which-game")), systems.iter().copied().take(20))
        .line(say!("help-which-game-tip", name))
}

/// One game, and any others that were `found` under the same name.
pub fn page(system: &'static System, found: &[&'static System], language: Language) -> Reply {
    let others = found.iter().filter(|other| other.game != system.game).take(3);
    let others = Text::list(others.map(|other| code(other.example))).if_any();
    let reply = described(system).lines(others.map(|examples| say!("help-see-also", examples)));
    with_rule(reply, system.example, language)
}

/// The game of the roll `text`, with the rule for its very options.
pub fn of_roll(text: &str, language: Language) -> Option<Reply> {
    let system = script::parse(text).ok()?.parts[0].formula.system()?;
    Some(with_rule(described(system), text, language))
}

fn listed(reply: Reply, systems: impl IntoIterator<Item = &'static System>) -> Reply {
    reply.lines(systems.into_iter().map(|it| code(it.example).then(" ").then(it.game)))
}

fn described(system: &System) -> Reply {
    let spelling = say!("help-spelling", spelling = system.spelling, example = system.example);
    let optional = system.spelling.contains(['[', '+']).then(|| say!("help-optional"));
    opening(system.game)
        .line(Text::join([spelling].into_iter().chain(optional), " "))
        .line(Text::with_code(system.about))
}

/// `reply` with the rule of the roll `text`, in a file if the message has no room for it.
fn with_rule(reply: Reply, text: &str, language: Language) -> Reply {
    let formula = script::parse(text).ok().map(|mut script| script.parts.swap_remove(0).formula);
    let Some(rule) = formula.and_then(|formula| formula.game_rule()) else { return reply };
    let reply = reply.line(say!("help-house-rule"));
    let whole = reply.clone().block(Block::Fixed(rule.clone()));
    if whole.clone().footer(more()).fits(language) {
        whole
    } else {
        reply.file(File { name: "rule.txt".into(), alt: None, bytes: rule.into_bytes() })
    }
}
