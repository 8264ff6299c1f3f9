//! The pages of `/help`. Those on games are made from the list of systems.

mod game;
mod pages;

use super::complete::{Choice, choice};
use crate::bot::reply::{Reply, Text};
use crate::dice::games;
use crate::dice::notation::vocabulary::VOCABULARY;
use pages::{Entry, PAGES, Page};

/// The topics that open the list of games.
const GAMES: &[&str] = &["systems", "system", "games", "game", "alias", "aliases"];

/// The page on `topic`, which may also be a game's roll. The empty topic is the first page.
pub fn page(topic: &str) -> Option<Reply> {
    let topic = topic.trim().to_lowercase();
    let page = PAGES.iter().find(|page| topic.is_empty() || page.is_called(&topic));
    let found = games::search(&topic);
    let named = found.first().filter(|system| games::is_named(system, &topic));
    let reply = match (page, named, &found[..]) {
        _ if GAMES.contains(&topic.as_str()) => game::all(),
        (Some(page), ..) => written(page),
        (_, Some(system), _) | (_, _, [system]) => game::page(system, &found),
        (_, _, []) => game::of_roll(&topic)?,
        (_, _, several) => game::choice(several),
    };
    Some(reply.footer(more()))
}

/// The pages and the games that `typed` may be the start of, for autocomplete.
pub fn topics(typed: &str) -> Vec<Choice> {
    let typed = typed.trim().to_lowercase();
    let is_wanted = |text: &str| text.to_lowercase().contains(&typed);
    let pages = (PAGES.iter().map(|page| (page.name, page.title, page.also)))
        .chain([(GAMES[0], "Game systems", GAMES)])
        .filter(|(name, title, also)| [*name, *title].iter().chain(*also).any(|it| is_wanted(it)))
        .map(|(name, title, _)| choice(name, title));
    let games = games::search(&typed).into_iter().map(|it| choice(games::name(it), it.game));
    pages.chain(games).collect()
}

/// Refuses a topic that does not exist.
pub fn unknown() -> Reply {
    Reply::private("I have no page on that.").footer(more())
}

fn more() -> Text {
    let names = PAGES.iter().skip(1).map(|page| page.name).chain([GAMES[0]]);
    Text::with_code("Topics of `/help`: ").plain(names.collect::<Vec<_>>().join(", "))
}

fn titled(title: &str) -> Reply {
    Reply::private(Text::new().strong(title))
}

fn example(text: &str, meaning: &str) -> Text {
    Text::new().code(text).plain(" ").then(Text::with_code(meaning))
}

fn written(page: &Page) -> Reply {
    page.entries.iter().fold(titled(page.title), |reply, entry| match *entry {
        Entry::Words(words) => reply.line(Text::with_code(words)),
        Entry::Dice(text, meaning) | Entry::Command(text, meaning) => {
            reply.line(example(text, meaning))
        }
        Entry::Vocabulary(words, trust) => {
            let trusted = VOCABULARY.iter().filter(|entry| entry.trust == trust);
            let examples = trusted.filter_map(|entry| Some(Text::new().code(entry.example?)));
            reply.line(Text::from(words).plain(": ").then(Text::join(examples, ", ")))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::reply::{Block, MESSAGE, Piece};
    use crate::dice::games::SYSTEMS;
    use crate::dice::roll::ChaCha;
    use crate::dice::script::{LAST, is_addition};

    #[test]
    fn every_topic_has_a_page_that_fits_a_message() {
        for (_, topic) in topics("") {
            assert!(page(&topic).unwrap().weight() <= MESSAGE, "{topic}");
        }
        assert_eq!(page("FITD"), page("Blades in the Dark"));
        assert_eq!(page("flumph"), None);
    }

    #[test]
    fn a_topic_is_found_by_any_common_name() {
        for (topic, words) in [
            ("dnd", "`deathsave` D&D 5e death save"),
            ("Vampire", "`rouse` Vampire 5e rouse check"),
            ("star wars", "let ability = (ability_dice)d{"),
            ("crit", "crit(2d6+4)"),
            ("advantage", "`d20+5 adv`"),
            ("macro", "/macro save"),
            ("games", "Wrath & Glory"),
            ("sr8! 4e", "let fourth_edition = 1,"),
        ] {
            let code = |piece: &Piece| match piece {
                Piece::Code(code) => format!("`{code}`"),
                other => Text::new().with(other.clone()).bare(),
            };
            let block = |block: &Block| match block {
                Block::Fixed(text) => text.clone(),
                Block::Headline(it) | Block::Line(it) | Block::Footer(it) => {
                    it.0.iter().map(code).collect()
                }
            };
            let text: String = page(topic).unwrap().blocks.iter().map(block).collect();
            assert!(text.contains(words), "{topic}: {text}");
        }
    }

    #[test]
    fn every_example_can_be_rolled() {
        let dice = PAGES.iter().flat_map(|page| page.entries).filter_map(|entry| match *entry {
            Entry::Dice(text, _) => Some(text),
            Entry::Command(text, _) => ["/roll ", "/odds ", "/stats ", "/simulate "]
                .iter()
                .find_map(|c| text.strip_prefix(c)),
            Entry::Words(_) | Entry::Vocabulary(..) => None,
        });
        for text in dice.chain(SYSTEMS.iter().map(|system| system.example)) {
            let text = if is_addition(text, &[]) { &text.replace(LAST, "d20") } else { text };
            let script = crate::parse(text).unwrap_or_else(|error| panic!("`{text}`: {error}"));
            assert!(script.roll(&mut ChaCha::from_seed(1)).is_ok(), "{text}");
        }
    }
}
