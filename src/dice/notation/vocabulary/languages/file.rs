//! Reads one `words.toml`. `locales/de/words.toml` describes the format, for translators.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::keys::{KEYS, Key};
use super::phrase::{Groups, Phrase, words};
use crate::dice::notation::vocabulary::NO_ADVANTAGE;
use crate::dice::notation::{Edition, folded};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    edition: Edition,
    #[serde(default)]
    numbers: Vec<String>,
    #[serde(default)]
    dice: Vec<String>,
    #[serde(default)]
    groups: Groups,
    phrases: BTreeMap<String, Vec<String>>,
}

/// The rule words of one file.
pub struct Language {
    /// The first edition that knows them.
    pub edition: Edition,
    /// Numbers in words, in plain form.
    pub numbers: Vec<(String, i64)>,
    /// Words for the `d` of `2d6`. They keep their accents, since `2 de 6` is not `2 dé 6`.
    pub dice: Vec<String>,
    /// In the order of [`KEYS`].
    pub phrases: Vec<(&'static Key, Phrase)>,
}

impl Language {
    /// Reads the `text` of a file, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        if file.edition < Edition::Third {
            return Err("`edition` would change macros that are saved already".into());
        }
        let used = || file.phrases.values().flatten().flat_map(|it| it.split([' ', '|', '?']));
        if let Some(name) = file.groups.keys().find(|name| !used().any(|word| word == *name)) {
            return Err(format!("no phrase uses the group `{name}`"));
        }
        // An English negation holds before a word of this language too.
        file.phrases.entry(Key::WITHOUT.into()).or_default().push(NO_ADVANTAGE.into());
        let mut phrases = Vec::new();
        for key in KEYS {
            for text in file.phrases.remove(key.name).unwrap_or_default() {
                let phrase = Phrase::new(&text, key, &file.groups)
                    .map_err(|fault| format!("`{text}` in `{}`: {fault}", key.name))?;
                phrases.push((key, phrase));
            }
        }
        if let Some(name) = file.phrases.keys().next() {
            return Err(format!("no key is called `{name}`"));
        }
        let mut numbers = Vec::new();
        // The word for 1 is an article too, so they start at 2.
        for (number, list) in (2..).zip(&file.numbers) {
            numbers.extend(words(list)?.into_iter().map(|word| (word, number)));
        }
        if let Some(word) = file.dice.iter().find(|it| !it.starts_with(char::is_alphabetic)) {
            return Err(format!("`{word}` in `dice` is no word"));
        }
        let dice = file.dice.iter().map(|word| folded(word)).collect();
        Ok(Self { edition: file.edition, numbers, dice, phrases })
    }
}
