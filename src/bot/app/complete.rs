//! Autocomplete for dice and macro names. It has no way to show a fault, so it offers less instead.

use std::collections::HashSet;

use super::{App, Caller, Error, Lane};
use crate::bot::language::Language;
use crate::bot::reply::Audience;
use crate::bot::text::clean;
use crate::bot::view::complete::{self as view, Choice};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::games::{self, SYSTEMS, System};
use crate::dice::notation::{Macro, macro_name};
use crate::dice::script::{Asked, Purpose, Reader, is_addition};

/// How many of the caller's own rolls are offered.
const RECENT: usize = 5;
/// How many of the games that were rolled lately come first.
const LATELY: usize = 3;

/// Which command's dice are being typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DiceOption {
    For(Purpose),
    OfGroup,
}

impl App {
    /// What is typed so far with its reading, then macros, recent rolls and games that match it.
    pub async fn complete_dice(
        &self,
        caller: &Caller,
        typed: &str,
        command: DiceOption,
    ) -> Vec<Choice> {
        // Discord takes no longer value. Pressing Enter would then pick another choice in its place.
        if !view::fits(typed.trim()) {
            return Vec::new();
        }
        let offers = self.clone().dice_choices(caller.clone(), typed.trim().to_owned(), command);
        self.keystroke(caller, offers).await
    }

    /// The caller's macros and the server's whose names hold `typed`.
    pub async fn complete_macro(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        let (app, typist) = (self.clone(), caller.clone());
        let wanted = view::plain_value(typed).trim().to_lowercase();
        self.keystroke(caller, async move {
            let macros = app.vocabulary(&typist).await?.macros;
            let named = macros.iter().filter(|saved| saved.name.contains(&wanted));
            Ok(named.map(|saved| view::saved("", saved)).collect())
        })
        .await
    }

    /// Runs `offers`, unless the caller types faster than the limit allows.
    pub(super) async fn keystroke(
        &self,
        caller: &Caller,
        offers: impl Future<Output = Result<Vec<Choice>, Error>> + Send + 'static,
    ) -> Vec<Choice> {
        if self.limits.keystrokes.check(caller.user).is_err() {
            return Vec::new();
        }
        let offered = self.queue.run_async(Lane::Typing, caller.user, Cost::READING, offers);
        offered.await.unwrap_or_default()
    }

    async fn dice_choices(
        self,
        caller: Caller,
        typed: String,
        command: DiceOption,
    ) -> Result<Vec<Choice>, Error> {
        let vocabulary = self.vocabulary(&caller).await?;
        let log = self.log_of(&caller).await?;
        let most = if caller.can_read_history { 50 } else { 0 };
        let recent = self.store.recent(log, caller.user, most).await.unwrap_or_default();
        let here = self.store.recent_in_log(log, most).await.unwrap_or_default();

        let purpose = if let DiceOption::For(purpose) = command { purpose } else { Purpose::Roll };
        let (reader, allowance) = (vocabulary.reader(purpose), Allowance::of(Cost::READING));
        let language = self.language(&caller, Audience::Caller);
        let typed = chosen_dice(&typed, &reader, &allowance, language);
        let wanted = typed.to_lowercase();
        let lately = games_of(&here, &Allowance::of(Cost::READING * 0.25));
        let mut choices = match typed {
            "" => lately.iter().copied().map(view::game).chain(view::picker(language)).collect(),
            _ if command == DiceOption::OfGroup => {
                match reader.read_for_others(typed, &allowance) {
                    Ok(_) => vec![view::group(typed, language)],
                    refused => view::reading(typed, &refused, language),
                }
            }
            _ => reading(typed, &reader, &allowance, language),
        };
        let recent = recent.iter().filter(|script| script.to_lowercase().contains(&wanted));
        choices.extend(recent.take(RECENT).map(|script| view::recent(script, language)));
        choices.extend(macros_ending(typed, reader.macros));
        let name = wanted.trim_matches(|c: char| !c.is_alphabetic());
        let mut games = if name.len() > 1 { games::search(name) } else { Vec::new() };
        games.sort_by_key(|game| lately.iter().all(|used| used.game != game.game));
        choices.extend(games.into_iter().map(view::game));

        let mut seen = HashSet::new();
        choices.retain(|(_, value)| seen.insert(value.clone()));
        Ok(choices)
    }
}

/// The value of the choice whose name is `sent`, or else `sent` itself.
///
/// Discord's clients sometimes send a choice's name in place of its value. A label may hold an
/// arrow too, so only a name that would really be offered for its value counts.
pub(super) fn chosen_dice<'a>(
    sent: &'a str,
    reader: &Reader<'_>,
    allowance: &Allowance,
    language: Language,
) -> &'a str {
    let name = sent.trim();
    let is_offered = |value: &&str| {
        // A client may or may not keep the marks of direction.
        let has_name = |(shown, offered): Choice| {
            offered == *value && clean::one_line(&shown) == clean::one_line(name)
        };
        let fixed = SYSTEMS.iter().map(view::game).chain(view::picker(language));
        fixed
            .chain([view::recent(value, language), view::group(value, language)])
            .chain(macros_ending(value, reader.macros))
            .any(has_name)
            || reading(value, reader, allowance, language).into_iter().any(has_name)
    };
    view::possible_values(name).find(is_offered).unwrap_or(sent)
}

/// The choices that say how `typed` is read. Only `/odds` takes a range.
fn reading(
    typed: &str,
    reader: &Reader<'_>,
    allowance: &Allowance,
    language: Language,
) -> Vec<Choice> {
    if reader.purpose == Purpose::Roll && is_addition(typed, reader.macros) {
        return match reader.read_addition(typed, allowance) {
            Ok(addition) => vec![view::addition(typed, addition.terms(), language)],
            Err(error) => view::reading(typed, &Err(error), language),
        };
    }
    if reader.purpose != Purpose::Odds {
        return view::reading(typed, &reader.read_within(typed, allowance), language);
    }
    match reader.read_asked(typed, allowance) {
        Ok(Asked::Range(range)) => vec![view::notation(typed, range.expressions().join(";"))],
        Ok(Asked::Script(script)) => view::reading(typed, &Ok(script), language),
        Err(error) => view::reading(typed, &Err(error), language),
    }
}

/// The latest games among `scripts`, which are newest first.
fn games_of(scripts: &[String], allowance: &Allowance) -> Vec<&'static System> {
    let short = scripts.iter().filter(|script| view::fits(script));
    let read = short.filter_map(|script| Reader::default().read_within(script, allowance).ok());
    let mut seen = HashSet::new();
    (read.flat_map(|script| script.parts).filter_map(|part| part.formula.system()))
        .filter(|system| seen.insert(system.game))
        .take(LATELY)
        .collect()
}

/// `typed` with its last word completed to each macro that starts with it.
fn macros_ending(typed: &str, macros: &[Macro]) -> Vec<Choice> {
    let before = typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = &typed[before.len()..];
    let Some(start) = macro_name(word).or(word.is_empty().then(String::new)) else {
        return Vec::new();
    };
    let matching = macros.iter().filter(|saved| saved.name.starts_with(&start));
    matching.map(|saved| view::saved(before, saved)).collect()
}
