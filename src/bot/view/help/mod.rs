//! The pages of `/help`. Those on games are made from the list of systems.

mod pages;

use super::complete::{Choice, choice};
use crate::bot::reply::{Reply, Text};
use crate::dice::games::{SYSTEMS, System};
use crate::dice::notation::vocabulary::VOCABULARY;
use pages::{Entry, PAGES, Page};

const GAMES: &str = "systems";

/// The page on `topic`. The empty topic is the first page.
pub fn page(topic: &str) -> Option<Reply> {
    let topic = topic.trim().to_lowercase();
    let reply = if topic == GAMES {
        games()
    } else if let Some(page) = PAGES.iter().find(|page| topic.is_empty() || page.name == topic) {
        written(page)
    } else {
        game(
            SYSTEMS
                .iter()
                .find(|system| name(system) == topic || system.game.to_lowercase() == topic)?,
        )
    };
    Some(reply.footer(more()))
}

/// Every topic, for autocomplete.
pub fn topics() -> impl Iterator<Item = Choice> {
    let pages = PAGES.iter().map(|page| (page.name, page.title)).chain([(GAMES, "Game systems")]);
    let all = pages.chain(SYSTEMS.iter().map(|system| (name(system), system.game)));
    all.map(|(name, title)| choice(name, title))
}

/// Refuses a topic that does not exist.
pub fn unknown() -> Reply {
    Reply::private("I have no page on that.").footer(more())
}

fn more() -> Text {
    let names = PAGES.iter().skip(1).map(|page| page.name).chain([GAMES]);
    Text::with_code("Topics of `/help`: ").plain(names.collect::<Vec<_>>().join(", "))
}

/// The word in a system's spelling.
fn name(system: &System) -> &'static str {
    let mut words = system.spelling.split(|c: char| !c.is_ascii_lowercase() && !c.is_ascii_digit());
    words.find(|word| !word.is_empty()).unwrap_or_default()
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

fn games() -> Reply {
    let list = SYSTEMS.iter().map(|system| example(system.example, system.game));
    list.fold(titled("Game systems"), Reply::line).line(Text::with_code(
        "`/odds` gives the chance of each outcome. For one game's rule, try `/help fitd`.",
    ))
}

fn game(system: &System) -> Reply {
    let spelling = Text::from("Write ").code(system.spelling).plain(", as in ");
    let optional = match system.spelling.contains(['[', '+']) {
        true => " `+M` and parts in square brackets can be left out.",
        false => "",
    };
    titled(system.game)
        .line(spelling.code(system.example).plain(".").then(Text::with_code(optional)))
        .line(Text::with_code(system.about))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::reply::MESSAGE;
    use crate::dice::roll::ChaCha;

    #[test]
    fn every_topic_has_a_page_that_fits_a_message() {
        for (_, topic) in topics() {
            assert!(page(&topic).unwrap().weight() <= MESSAGE, "{topic}");
        }
        assert_eq!(page("FITD"), page("Blades in the Dark"));
        assert_eq!(page("flumph"), None);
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
            let script = crate::parse(text).unwrap_or_else(|error| panic!("`{text}`: {error}"));
            assert!(script.roll(&mut ChaCha::from_seed(1)).is_ok(), "{text}");
        }
    }
}
