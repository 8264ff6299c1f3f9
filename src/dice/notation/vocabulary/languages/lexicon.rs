//! Every language's phrases, indexed by how they open, so that a look-up takes about as long
//! however many languages there are.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use foldhash::fast::FixedState;

use super::file::Language;
use super::keys::{KEYS, Key};
use super::letters::first_word;
use super::phrase::{DIGITS, Phrase};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::vocabulary::Entry;

pub const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/rule_words.rs"));

/// A malformed file is left out. A test reads each, so none is released.
pub static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| FILES.iter().filter_map(|text| Language::read(text).ok()).collect());

type Index = HashMap<String, Vec<Listed>, FixedState>;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    let general = BTreeMap::from_iter(KEYS.iter().map(|key| (key.name, key.general())));
    for language in LANGUAGES.iter() {
        let numbers = language.numbers.iter().map(|(word, _)| word.as_str());
        for (key, phrase) in &language.phrases {
            let general = general.get(key.name).cloned().flatten();
            for opening in phrase.openings(numbers.clone()) {
                let listed = Listed { language, key, phrase, general: general.clone() };
                index.entry(opening).or_default().push(listed);
            }
        }
    }
    index
});

/// A phrase in the index.
pub struct Listed {
    pub(super) language: &'static Language,
    pub(super) phrase: &'static Phrase,
    pub key: &'static Key,
    /// As [`Key::general`] gives it.
    pub general: Option<(Entry, Vec<i64>)>,
}

/// The phrases that open as the text at `at` does.
pub fn candidates(at: Cursor<'_>) -> &'static [Listed] {
    let word = at.after_digits().map_or(at, Cursor::spaced);
    if !may_be_word(word) {
        return &[];
    }
    let digits = at.at_digit().then_some(DIGITS).into_iter();
    let opening = String::from_iter(digits.chain(first_word(word.rest().iter().copied())));
    INDEX.get(&opening).map_or(&[], Vec::as_slice)
}

/// Whether letters stand at `at`. Most inputs are plain dice, and need not wait for the files to
/// be read, so the `d` of `d20` does not count.
pub fn may_be_word(at: Cursor<'_>) -> bool {
    at.next_is(char::is_alphabetic) && !(at.next_is(|c| c.is_ascii()) && at.skip(1).at_digit())
}
