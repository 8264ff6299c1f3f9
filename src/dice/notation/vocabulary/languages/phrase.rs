//! One phrase of a words file, cut into its slots.

use std::collections::BTreeMap;

use super::keys::Key;
use super::letters::{LONGEST, first_word, spellings};
use crate::dice::notation::Keep;

/// Matching tries a phrase with and without each optional slot, so it may not have many.
const MOST_SLOTS: usize = 8;

/// Stands for any digits at the start of an opening.
pub const DIGITS: char = '0';

/// A file's lists of words that its phrases use by name.
pub type Groups = BTreeMap<String, String>;

/// One way to say what a key stands for.
pub struct Phrase {
    pub slots: Vec<Slot>,
}

/// One place in a phrase.
pub struct Slot {
    pub choices: Vec<Choice>,
    pub is_optional: bool,
}

/// What may fill a slot.
#[derive(PartialEq)]
pub enum Choice {
    /// In plain form.
    Word(String),
    Number,
    /// A word for advantage or disadvantage in any language, since players mix them: `ohne adv`.
    Advantage(Keep),
}

impl Phrase {
    /// Reads `text`, or says what is wrong with it as a phrase for `key`.
    pub fn new(text: &str, key: &Key, groups: &Groups) -> Result<Self, String> {
        let slots = text.split_whitespace().map(|slot| Slot::new(slot, groups));
        let slots = slots.collect::<Result<Vec<_>, _>>()?;
        let needed = || slots.iter().filter(|slot| !slot.is_optional);
        let is_word = |choice: &Choice| matches!(choice, Choice::Word(_));
        let first_word =
            slots.iter().position(|it| !it.is_optional && it.choices.iter().all(is_word));
        let mut before_word = slots.iter().take(first_word.unwrap_or(0)).flat_map(|it| &it.choices);
        let fault = if first_word.is_none() {
            "it needs a word that cannot be left out"
        } else if before_word.any(|choice| matches!(choice, Choice::Advantage(_))) {
            "a word must come before ADV or DIS"
        } else if slots.len() > MOST_SLOTS {
            "it is too long"
        } else if !key.english.contains('N') && slots.iter().any(Slot::takes_number) {
            "it cannot have an N"
        } else if key.english.split(' ').any(|word| word == "N")
            && !needed().any(|slot| slot.choices == [Choice::Number])
        {
            "it needs an N"
        } else {
            return Ok(Self { slots });
        };
        Err(fault.into())
    }

    /// How typed text must open to fit it: with a word, or with [`DIGITS`] and a word.
    pub fn openings<'a>(&self, numbers: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
        let opening = |word: &str| String::from_iter(first_word(word.chars()));
        let (mut all, mut is_first, mut follows_number) = (Vec::new(), true, false);
        for slot in &self.slots {
            for choice in &slot.choices {
                match choice {
                    Choice::Word(word) => {
                        all.extend(is_first.then(|| opening(word)));
                        all.extend(follows_number.then(|| format!("{DIGITS}{}", opening(word))));
                    }
                    Choice::Number if is_first => all.extend(numbers.clone().map(opening)),
                    Choice::Number | Choice::Advantage(_) => {}
                }
            }
            follows_number = follows_number && slot.is_optional || is_first && slot.takes_number();
            is_first &= slot.is_optional;
        }
        all.sort();
        all.dedup();
        all
    }
}

impl Slot {
    fn new(text: &str, groups: &Groups) -> Result<Self, String> {
        let (names, is_optional) = text.strip_suffix('?').map_or((text, false), |it| (it, true));
        let mut choices = Vec::new();
        for name in names.split('|') {
            match name {
                "N" => choices.push(Choice::Number),
                "ADV" => choices.push(Choice::Advantage(Keep::Highest(1))),
                "DIS" => choices.push(Choice::Advantage(Keep::Lowest(1))),
                _ => {
                    let listed = groups.get(name).map_or(name, String::as_str);
                    choices.extend(words(listed)?.into_iter().map(Choice::Word));
                }
            }
        }
        Ok(Self { choices, is_optional })
    }

    fn takes_number(&self) -> bool {
        self.choices.contains(&Choice::Number)
    }
}

/// Every plain form of the words that `|` separates in `list`.
pub fn words(list: &str) -> Result<Vec<String>, String> {
    let read = |word: &str| {
        let all = spellings(word);
        let is_word = |plain: &String| {
            plain.starts_with(char::is_alphabetic)
                && plain.chars().all(|c| c.is_alphabetic() || "'-/.".contains(c))
                && plain.chars().count() <= LONGEST
        };
        match all.iter().all(is_word) && !word.contains(char::is_uppercase) {
            true => Ok(all),
            false => Err(format!("`{word}` is neither a word in small letters nor a group")),
        }
    };
    Ok(list.split('|').map(str::trim).map(read).collect::<Result<Vec<_>, _>>()?.concat())
}
