//! The pages of `/help`. Those on games are made from the list of systems.

mod game;
mod pages;

use super::complete::{Choice, choice, notation};
use crate::bot::language::Language;
use crate::bot::reply::Reply;
use crate::bot::text::{Text, say, strong};
use crate::dice::games;

use pages::PAGES;

/// The topics that open the list of games.
const GAMES: &[&str] = &["systems", "system", "games", "game", "alias", "aliases"];

/// The page on `topic`, which may also be a game's roll. The empty topic is the first page.
pub fn page(topic: &str, language: Language) -> Option<Reply> {
    let topic = topic.trim().to_lowercase();
    let page = PAGES.iter().find(|page| topic.is_empty() || page.is_called(&topic));
    let found = games::search(&topic);
    let named = found.first().filter(|system| games::is_named(system, &topic));
    let reply = match (page, named, &found[..]) {
        _ if GAMES.contains(&topic.as_str()) => game::all(),
        (Some(page), ..) => opening((page.title)()).line((page.text)()),
        (_, Some(system), _) | (_, _, [system]) => game::page(system, &found, language),
        (_, _, []) => game::of_roll(&topic, language)?,
        (_, _, several) => game::choice(several),
    };
    Some(reply.footer(more()))
}

/// The pages and the games that `typed` may be the start of, for autocomplete.
pub fn topics(typed: &str, language: Language) -> Vec<Choice> {
    let typed = typed.trim().to_lowercase();
    let is_wanted = |text: &str| text.to_lowercase().contains(&typed);
    let pages = (PAGES.iter().map(|page| (page.name, (page.title)(), page.also)))
        .chain([(GAMES[0], say!("help-games-title"), GAMES)])
        .filter(|(name, title, also)| {
            [*name, &title.bare(language)].iter().chain(*also).any(|it| is_wanted(it))
        })
        .map(|(name, title, _)| choice(name, title, language));
    let games = games::search(&typed).into_iter().map(|it| notation(games::name(it), it.game));
    pages.chain(games).collect()
}

/// Refuses a topic that does not exist.
pub fn unknown() -> Reply {
    Reply::private(say!("help-unknown")).footer(more())
}

fn more() -> Text {
    let names = PAGES.iter().skip(1).map(|page| page.name).chain([GAMES[0]]);
    say!("help-topics", topics = Vec::from_iter(names).join(", "))
}

fn opening(title: impl Into<Text>) -> Reply {
    Reply::private(strong(title))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::reply::Block;
    use crate::bot::text::Piece;
    use crate::dice::games::SYSTEMS;
    use crate::dice::roll::ChaCha;
    use crate::dice::script::{LAST, is_addition};

    #[test]
    fn every_topic_has_a_page_that_fits_a_message() {
        for language in Language::all() {
            for (_, topic) in topics("", language) {
                assert!(page(&topic, language).unwrap().fits(language), "{topic} in {language:?}");
            }
        }
        assert_eq!(written("FITD"), written("Blades in the Dark"));
        assert_eq!(page("flumph", Language::english()), None);
    }

    /// The page in English, with backticks around its notation.
    fn written(topic: &str) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Code(code) => format!("`{code}`"),
            other => other.words().unwrap().to_owned(),
        };
        let block = |block: &Block| match block.worded(Language::english()) {
            Block::Fixed(text) => text,
            Block::Headline(it) | Block::Line(it) | Block::Footer(it) => {
                it.iter().map(piece).collect()
            }
        };
        page(topic, Language::english()).unwrap().blocks.iter().map(|it| block(it) + "\n").collect()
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
            let text = written(topic);
            assert!(text.contains(words), "{topic}: {text}");
        }
    }

    #[test]
    fn every_example_can_be_rolled() {
        let pages: String = PAGES.iter().map(|page| written(page.name)).collect();
        let examples =
            pages.lines().filter_map(|line| Some(line.strip_prefix('`')?.split_once('`')?.0));
        let is_dice = |text: &&str| {
            !text.starts_with('/')
                && !text.contains("..")
                && !["init", "private", "gm", "blind"].contains(text)
        };
        let commands = ["/roll ", "/odds ", "/stats ", "/simulate "];
        let dice = examples
            .map(|text| commands.iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text))
            .filter(is_dice);
        assert!(dice.clone().count() > 60);
        for text in dice.chain(SYSTEMS.iter().map(|system| system.example)) {
            let text = if is_addition(text, &[]) { &text.replace(LAST, "d20") } else { text };
            let script = crate::parse(text).unwrap_or_else(|error| panic!("`{text}`: {error}"));
            assert!(script.roll(&mut ChaCha::from_seed(1)).is_ok(), "{text}");
        }
    }
}
