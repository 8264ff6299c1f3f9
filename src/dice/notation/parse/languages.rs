//! Where the rule words of other languages count, and what they mean there.
//!
//! Macros and names could be called by these words before they had a meaning, so those come first.

use super::Parser;
use super::wording::{RuleWords, after_word};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::vocabulary::languages::{Found, Key, Languages, Role};
use crate::dice::notation::vocabulary::{self, Trust};
use crate::dice::notation::{Error, Keep, Operator, Problem};

/// The largest number that is taken to count foes in `gegen 3 Orks`. Targets are mostly larger.
const MOST_FOES: i64 = 9;

impl<'a> Parser<'a> {
    fn languages(&self) -> Languages {
        Languages(self.readings.edition)
    }

    /// Whether all the letters from `at` to `end` are the name of a macro or a value.
    fn is_taken(&self, at: Cursor<'a>, end: Cursor<'a>) -> bool {
        let name = self.name_at(at).map(|(_, end)| end).or_else(|| Some(self.macro_at(at)?.1));
        name.is_some_and(|name| !name.until(end).rest().iter().any(|c| c.is_alphabetic()))
    }

    /// The keep that another language's words at `at` ask for, and the place after them.
    pub(super) fn foreign_advantage(&self, at: Cursor<'a>) -> Option<(Keep, Cursor<'a>)> {
        self.languages().after_advantage(at).filter(|&(_, end)| !self.is_taken(at, end))
    }

    /// Refuses `Angriff/Vorteil` or `Angriff-Vorteil` at `at`, which would otherwise pass for one word of a label.
    pub(super) fn check_joined(&self, at: Cursor<'a>) -> Result<(), Error> {
        let word = at.until(after_word(at));
        let joint = word.skip_while(|c| c != '/' && c != '-');
        match joint.after("/").or(joint.after("-")).and_then(|it| self.foreign_advantage(it)) {
            Some((_, end)) => Err(Error::new(Problem::LabelOrNotation, at.span_to(end))),
            None => Ok(()),
        }
    }

    /// The place after words at `at` that deny a rule, such as `ohne Vorteil`.
    pub(super) fn after_denial(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        Some(self.languages().find(at, |key| key.name == Key::WITHOUT).first()?.end)
    }

    /// The place after a `3 mal` at `at`, if a roll follows.
    pub(super) fn after_foreign_repeats(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let all = self.languages().find(at, |key| key.name == Key::REPEAT);
        let found = all.first().filter(|found| self.at_roll(found.end.spaced()))?;
        let word = at.skip_while(|c| c.is_ascii_digit()).spaced();
        (!self.is_taken(word, found.end)).then_some(found.end)
    }

    /// The place after another language's `vs` or `dc` at `at`, if a target follows. A macro is
    /// none, since `gegen Ork` is a label whatever macros there are.
    pub(super) fn foreign_versus(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let all = self.languages().find(at, |key| key.is_test());
        let is_test = |found: &&Found<'a>| {
            self.at_value(found.end.spaced())
                && !self.is_taken(at, found.end)
                && !(self.is_outermost() && self.counts_foes(found))
        };
        all.iter().find(is_test).map(|found| found.end)
    }

    /// Whether a small number and a plain word come after what was `found`: `contra 2 goblins`.
    fn counts_foes(&self, found: &Found<'a>) -> bool {
        found.listed.key.role == Role::Against
            && vocabulary::matches("N", found.end).is_some_and(|count| {
                count.numbers.iter().all(|&number| number <= MOST_FOES)
                    && count.end.spaced().next_is(char::is_alphabetic)
                    && !self.is_last(count.end, None)
            })
    }

    /// Another language's `plus` or `minus` at `at`, and the place after it.
    pub(super) fn foreign_sign(&self, at: Cursor<'a>) -> Option<(Operator, Cursor<'a>)> {
        let all = self.languages().find(at, |key| matches!(key.role, Role::Sign(_)));
        all.iter().find_map(|found| match found.listed.key.role {
            Role::Sign(operator) if !self.is_taken(at, found.end) => Some((operator, found.end)),
            _ => None,
        })
    }

    /// The place of the sides, if another language's word for a die stands at `at`.
    pub(super) fn foreign_die(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        self.languages().after_die(at).filter(|&sides| !self.is_taken(at, sides))
    }

    /// Whether another language's rule words stand at `at`, whatever comes after them.
    pub(super) fn at_foreign_words(&self, at: Cursor<'a>) -> bool {
        let all = self.languages().find(at, |key| !matches!(key.role, Role::Sign(_)));
        all.iter().any(|found| !found.listed.key.is_test() || self.at_value(found.end.spaced()))
    }

    /// Every reading of the words at `at` in another language, the likeliest first. A `game` reads
    /// them as it does their English.
    pub(super) fn foreign_words(&self, at: Cursor<'a>, game: Option<usize>) -> Vec<RuleWords<'a>> {
        let game = game.map(|index| &(self.context.games)()[index]);
        let mut all = Vec::new();
        for found in self.languages().find(at, |key| !matches!(key.role, Role::Sign(_))) {
            let key = found.listed.key;
            let Some((numbers, end)) = with_target(&found) else { continue };
            let is_taken = self.is_taken(at, found.end);
            let is_label = is_taken || key.role == Role::Hint || self.counts_foes(&found);
            // Lancer's `difficulty 2` is two dice, and no target.
            let word = key.english.split(' ').next().unwrap_or_default();
            let own = game
                .filter(|game| !is_label && !game.slots().any(|slot| slot.also.contains(&word)))
                .and_then(|game| key.among(&game.words, numbers.first().copied()));
            let general = found.listed.general.as_ref().and_then(|(entry, implied)| {
                let numbers = [&implied[..], &numbers].concat();
                match entry.trust {
                    _ if !is_label => Some((*entry, numbers)),
                    Trust::Read | Trust::Hint => Some((entry.hinted(), numbers)),
                    // A note cannot ask the questions that an offer may need.
                    Trust::Offer => None,
                }
            });
            let readings = own.into_iter().chain(general);
            all.extend(readings.map(|(entry, numbers)| RuleWords {
                entry,
                numbers,
                start: at,
                end,
            }));
        }
        all
    }
}

/// The numbers and the end of what was `found`, with the target if it needs one.
fn with_target<'a>(found: &Found<'a>) -> Option<(Vec<i64>, Cursor<'a>)> {
    match found.listed.key.role {
        Role::Target => vocabulary::matches(":? N", found.end).map(|it| (it.numbers, it.end)),
        Role::Against => vocabulary::matches("N", found.end).map(|it| (it.numbers, it.end)),
        _ => Some((found.numbers.clone(), found.end)),
    }
}
