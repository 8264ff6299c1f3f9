//! What a words file can give phrases for.
//!
//! A key stands for some English words, and takes its meaning and its trust from them. So no
//! language is obeyed where English would only be offered.

use crate::dice::notation::cursor::Source;
use crate::dice::notation::vocabulary::{Entry, VOCABULARY, matches};
use crate::dice::notation::{Keep, Operator};

/// Where the parser looks for a key's phrases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Beside the dice.
    Words,
    /// There too, where they stay a label with a note however far their English is trusted.
    Hint,
    /// There too, and wherever else `adv` and `dis` may stand.
    Advantage(Keep),
    /// Before the number of a test, as `dc` is.
    Target,
    /// The same, but also before the foes of a label: `gegen 3 Orks`.
    Against,
    /// Between two values.
    Sign(Operator),
    /// Before another phrase of its file.
    Joiner,
}

/// One name in the `[phrases]` of a file.
#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    /// `N` is a number that each of its phrases must have, and `N?` one that they may have.
    pub english: &'static str,
    pub role: Role,
}

/// Of two phrases that are equally long, the one with the earlier key wins.
pub const KEYS: &[Key] = {
    use Role::*;
    const fn key(name: &'static str, english: &'static str, role: Role) -> Key {
        Key { name, english, role }
    }
    &[
        key("joiners", "with", Joiner),
        key(Key::WITHOUT, "without adv", Words),
        key("advantage", "adv", Advantage(Keep::Highest(1))),
        key("disadvantage", "dis", Advantage(Keep::Lowest(1))),
        key("advantage_mistyped", "advan", Words),
        key("disadvantage_mistyped", "disadvan", Words),
        key("advantage_perhaps", "adv", Hint),
        key("disadvantage_perhaps", "dis", Hint),
        key("target", "dc", Target),
        key("against", "dc", Against),
        key("difficulty", "difficulty N", Words),
        key("plus", "plus", Sign(Operator::Add)),
        key("minus", "minus", Sign(Operator::Subtract)),
        key("sorted", "sort", Words),
        key("drop_highest", "drop highest N?", Words),
        key("drop_lowest", "drop lowest N?", Words),
        key("drop", "drop N", Words),
        key("keep_highest", "keep highest N?", Words),
        key("keep_lowest", "keep lowest N?", Words),
        key("keep_middle", "keep middle N?", Words),
        key("highest", "highest N?", Words),
        key("lowest", "lowest N?", Words),
        key("explode", "explode N?", Words),
        key("reroll", "reroll N", Words),
        key("reroll_ones", "reroll 1s", Words),
        key("successes", "hits on N", Words),
        key(Key::REPEAT, "N times", Words),
        key("twice", "twice", Words),
        key("thrice", "thrice", Words),
        key("times", "times N", Words),
        key("under", "under N", Words),
        key("over", "over N", Words),
        key("less_than", "less than N", Words),
        key("more_than", "more than N", Words),
        key("at_most", "at most N", Words),
        key("at_least", "at least N", Words),
        key("crit", "crit", Words),
        key("half", "half", Words),
        key("double", "double", Words),
        key("doubles", "doubles", Words),
        key("secret", "secret", Words),
        key("bonus_dice", "bonus N?", Words),
        key("penalty_dice", "penalty N?", Words),
        key("hunger", "hunger N", Words),
    ]
};

impl Key {
    pub const WITHOUT: &str = "without";
    pub const REPEAT: &str = "repeat";

    /// Whether a target comes after its phrases.
    pub fn is_test(&self) -> bool {
        matches!(self.role, Role::Target | Role::Against)
    }

    /// Its English words, with `number` in its place.
    pub fn in_english(&self, number: Option<i64>) -> String {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        match self.is_test() {
            true => format!("{} {number}", self.english),
            false => self.english.replace("N?", "N").replace('N', &number).trim().to_owned(),
        }
    }

    /// The first of `entries` that reads all of its English words, and the numbers in them.
    pub fn among(&self, entries: &[Entry], number: Option<i64>) -> Option<(Entry, Vec<i64>)> {
        let source = Source::new(&self.in_english(number), None);
        let whole = |pattern: &&str| matches(pattern, source.cursor()).filter(|it| it.end.at_end());
        entries
            .iter()
            .find_map(|entry| Some((*entry, entry.patterns.iter().find_map(whole)?.numbers)))
    }

    /// What it means beside any roll, and the numbers that it implies, as `twice` does. `None` if
    /// only a game knows it.
    pub(super) fn general(&self) -> Option<(Entry, Vec<i64>)> {
        let is_numbered = self.is_test() || self.english.contains('N');
        let (entry, numbers) = self.among(VOCABULARY, Some(2))?;
        let entry = if self.role == Role::Hint { entry.hinted() } else { entry };
        Some((entry, if is_numbered { Vec::new() } else { numbers }))
    }
}
