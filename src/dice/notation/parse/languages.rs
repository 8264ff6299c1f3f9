//! Where the rule words of other languages count, and what they mean there.
//!
//! Macros and names could be called by these words before they had a meaning, so those come first.

use super::Parser;
use super::dice::after_lone_letter;
use super::wording::{Label, RuleWords, after_word};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::vocabulary::languages::{Found, Key, Languages, Role};
use crate::dice::notation::vocabulary::{self, Trust};
use crate::dice::notation::{Edition, Error, Keep, Operator, Problem, chars};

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

    /// Looks behind the first sign or emoji in the word at `at`. A denial there joins `label`, and the
    /// place after it is given. `Angriff/Vorteil` and `„Vorteil“` may be a rule or a label, and are refused.
    pub(super) fn heed_joined(
        &self,
        at: Cursor<'a>,
        label: &mut Label<'a>,
    ) -> Result<Option<Cursor<'a>>, Error> {
        let word = at.until(after_word(at));
        let joint = word.skip_while(|c| chars::is_word(c) || c == '\'');
        let inside = joint.skip_while(|c| !c.is_alphanumeric());
        if inside.at_end() {
            return Ok(None);
        }
        let inside = inside.reaching(at);
        if let Some(end) = self.after_denial(inside) {
            return label.push(at, end).map(|()| Some(end));
        }
        match self.foreign_advantage(inside) {
            Some((_, end)) => Err(Error::new(Problem::LabelOrNotation, at.span_to(end))),
            None => Ok(None),
        }
    }

    /// The number that another language's word at `at` stands for, and the place after the word.
    pub(super) fn foreign_number(&self, at: Cursor<'a>) -> Option<(i64, Cursor<'a>)> {
        self.languages().after_number(at).filter(|&(_, end)| !self.is_taken(at, end))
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

    /// The place of the sides, if another language's word or letter for a die stands at `at`.
    pub(super) fn foreign_die(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let letter = after_lone_letter(at).filter(|_| self.readings.edition >= Edition::Third);
        letter.or_else(|| self.languages().after_die(at)).filter(|&sides| !self.is_taken(at, sides))
    }

    /// As [`Self::foreign_die`], after the count that was just read from `start`. `3 W6` is three
    /// dice, but the `W4` of `W20+5 W4` may be a roll of its own.
    pub(super) fn foreign_die_after(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let is_first = start.previous().is_none_or(|c| ":;".contains(c));
        let at = self.at.spaced();
        self.foreign_die(at).filter(|_| is_first || after_lone_letter(at).is_none())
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
