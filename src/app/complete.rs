//! Autocomplete for dice and macro names. It has no way to show a fault, so it offers less instead.

use super::read::Vocabulary;
use super::{App, Caller};
use crate::notation::macro_name;
use crate::script::Purpose;
use crate::systems::SYSTEMS;
use crate::view::complete::{self as view, Choice};

/// How many of the caller's own rolls are offered.
const RECENT: usize = 5;
/// Discord takes no longer value. Pressing Enter would then pick another choice in its place.
const LONGEST: usize = 100;

impl App {
    /// What is typed so far with its reading, then macros, recent rolls and games that match it.
    pub async fn complete_dice(
        &self,
        caller: &Caller,
        typed: &str,
        purpose: Purpose,
    ) -> Vec<Choice> {
        let typed = typed.trim();
        if typed.encode_utf16().count() > LONGEST {
            return Vec::new();
        }
        let recent = self.store.recent(
            caller.channel,
            caller.user,
            if caller.can_read_history { 50 } else { 0 },
        );
        let (vocabulary, recent) = tokio::join!(self.vocabulary(caller), recent);
        let Ok(vocabulary) = vocabulary else { return Vec::new() };
        let wanted = typed.to_lowercase();

        let mut choices = match typed {
            "" => view::picker(),
            _ => view::reading(typed, &vocabulary.read(typed, purpose)),
        };
        let recent =
            recent.into_iter().flatten().filter(|script| script.to_lowercase().contains(&wanted));
        choices.extend(recent.take(RECENT).map(view::recent));
        choices.extend(macros_ending(typed, &vocabulary));
        let name = wanted.trim_matches(|c: char| !c.is_alphabetic());
        let games = SYSTEMS.iter().filter(|system| {
            let example = system.spelling.example.trim_start_matches(char::is_numeric);
            let named = system.game.to_lowercase().split(' ').any(|word| word.starts_with(name));
            name.len() > 1 && (example.starts_with(name) || named)
        });
        choices.extend(games.map(|system| view::game(system)));

        let mut seen = std::collections::HashSet::new();
        choices.retain(|(_, value)| seen.insert(value.clone()));
        choices
    }

    /// The caller's macros and the server's whose names hold `typed`.
    pub async fn complete_macro(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        let (wanted, vocabulary) =
            (typed.trim().to_lowercase(), self.vocabulary(caller).await.unwrap_or_default());
        let named = vocabulary.macros.iter().filter(|saved| saved.name.contains(&wanted));
        named.map(|saved| view::saved("", saved)).collect()
    }
}

/// `typed` with its last word completed to each macro that starts with it.
fn macros_ending(typed: &str, vocabulary: &Vocabulary) -> Vec<Choice> {
    let before = typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = &typed[before.len()..];
    let Some(start) = macro_name(word).or(word.is_empty().then(String::new)) else {
        return Vec::new();
    };
    let matching = vocabulary.macros.iter().filter(|saved| saved.name.starts_with(&start));
    matching.map(|saved| view::saved(before, saved)).collect()
}
