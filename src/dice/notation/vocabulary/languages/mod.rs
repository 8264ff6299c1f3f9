//! Finds the rule words of other languages, which `locales/*/words.toml` list.

mod file;
mod keys;
mod letters;
mod lexicon;
mod phrase;
#[cfg(test)]
pub mod testing;

pub use keys::{Key, Role};

use super::{Match, after_advantage};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::{Edition, Keep};
use file::Language;
use letters::after_plain;
use lexicon::{LANGUAGES, Listed, candidates, may_be_word};
use phrase::{Choice, Slot};

/// A phrase as it stands in the input.
pub struct Found<'a> {
    pub listed: &'static Listed,
    pub numbers: Vec<i64>,
    pub end: Cursor<'a>,
}

/// The languages that an edition knows.
#[derive(Clone, Copy)]
pub struct Languages(pub Edition);

impl Languages {
    /// The phrases of the `wanted` keys that stand at `at`, perhaps after a joiner of their own
    /// language. The longest comes first.
    pub fn find<'a>(self, at: Cursor<'a>, wanted: fn(&Key) -> bool) -> Vec<Found<'a>> {
        // Spanish opens `¡con ventaja!` with a mark too.
        let at = at.after("¡").or(at.after("¿")).unwrap_or(at);
        let is_joiner = |key: &Key| key.role == Role::Joiner;
        let direct = self.fitting(at, |listed| wanted(listed.key) || is_joiner(listed.key));
        let (joiners, mut all): (Vec<_>, Vec<_>) = direct.partition(|it| is_joiner(it.listed.key));
        for first in joiners {
            // In `d20+2 con CD 15`, the `con` is as likely to be Constitution.
            all.extend(self.fitting(first.end.spaced(), |next| {
                std::ptr::eq(next.language, first.listed.language)
                    && wanted(next.key)
                    && matches!(next.key.role, Role::Words | Role::Hint | Role::Advantage(_))
            }));
        }
        all.sort_by_key(|found| found.end.rest().len());
        all
    }

    /// The keep that the words at `at` ask for, and the place after them.
    pub fn after_advantage(self, at: Cursor<'_>) -> Option<(Keep, Cursor<'_>)> {
        let all = self.find(at, |key| matches!(key.role, Role::Advantage(_)));
        all.iter().find_map(|found| match found.listed.key.role {
            Role::Advantage(keep) => Some((keep, found.end)),
            _ => None,
        })
    }

    /// The place of the sides, if a word for a die and a number stand at `at`: `dé20`.
    pub fn after_die(self, at: Cursor<'_>) -> Option<Cursor<'_>> {
        let mut words = self.for_word(at).flat_map(|language| &language.dice);
        words.find_map(|word| at.after(word).map(Cursor::spaced).filter(|sides| sides.at_digit()))
    }

    /// The number that the word at `at` stands for, and the place after the word: `drei`.
    pub fn after_number(self, at: Cursor<'_>) -> Option<(i64, Cursor<'_>)> {
        self.for_word(at).find_map(|language| after_number(language, at))
    }

    /// The languages that could have a word at `at`.
    fn for_word(self, at: Cursor<'_>) -> impl Iterator<Item = &'static Language> + use<> {
        let all = if self.0 >= Edition::Third && may_be_word(at) { &LANGUAGES[..] } else { &[] };
        all.iter().filter(move |language| language.edition <= self.0)
    }

    /// The `wanted` phrases that start right at `at`.
    fn fitting<'a>(
        self,
        at: Cursor<'a>,
        wanted: impl Fn(&Listed) -> bool,
    ) -> impl Iterator<Item = Found<'a>> {
        let all = if self.0 < Edition::Third { &[] } else { candidates(at) };
        let known = all.iter().filter(move |it| it.language.edition <= self.0 && wanted(it));
        known.filter_map(move |listed| {
            let Match { numbers, end } = self.fit(listed, &listed.phrase.slots, at)?;
            Some(Found { listed, numbers, end })
        })
    }

    /// How the last `slots` of a phrase fit the text at `at`. An optional one is filled if it can be.
    fn fit<'a>(self, listed: &Listed, slots: &[Slot], at: Cursor<'a>) -> Option<Match<'a>> {
        let Some((slot, rest)) = slots.split_first() else {
            let is_whole = at.at_word_end() || listed.key.is_test() && at.at_digit();
            return is_whole.then_some(Match { numbers: Vec::new(), end: at });
        };
        let start = at.spaced();
        let filled = slot.choices.iter().find_map(|choice| {
            let (number, end) = self.after_choice(listed.language, choice, start)?;
            // The 6 of `streiche den niedrigsten 6 mal` belongs to the next words.
            let is_repeat = |other: &Listed| other.key.name == Key::REPEAT;
            let is_spare = number.is_some() && slot.is_optional && !is_repeat(listed);
            if is_spare && self.fitting(start, is_repeat).next().is_some() {
                return None;
            }
            let mut found = self.fit(listed, rest, end)?;
            found.numbers.splice(..0, number);
            Some(found)
        });
        filled.or_else(|| slot.is_optional.then(|| self.fit(listed, rest, at))?)
    }

    /// The number that `choice` stands for at `at`, if it is one, and the place after it.
    fn after_choice<'a>(
        self,
        language: &Language,
        choice: &Choice,
        mut at: Cursor<'a>,
    ) -> Option<(Option<i64>, Cursor<'a>)> {
        match choice {
            Choice::Word(word) => Some((None, after_plain(at, word)?)),
            Choice::Advantage(wanted) => {
                let (keep, end) = after_advantage(at).or_else(|| self.after_advantage(at))?;
                (keep == *wanted).then_some((None, end))
            }
            Choice::Number => match at.number().ok()? {
                // A decimal is not a number of dice, nor a face.
                Some(_) if at.after(".").is_some_and(Cursor::at_digit) => None,
                Some(number) => Some((Some(number), at)),
                None => after_number(language, at).map(|(number, end)| (Some(number), end)),
            },
        }
    }
}

/// The number that a word of `language` stands for at `at`, and the place after the word.
fn after_number<'a>(language: &Language, at: Cursor<'a>) -> Option<(i64, Cursor<'a>)> {
    language.numbers.iter().find_map(|(word, number)| Some((*number, after_plain(at, word)?)))
}
