//! Text that uses every word of every file, and the tests of the files themselves.

use super::Key;
use super::file::Language;
use super::lexicon::{FILES, LANGUAGES};
use super::phrase::{Choice, Phrase, Slot};
use crate::dice::notation::Keep;

/// A phrase with one choice for each slot.
pub struct Sample {
    pub key: &'static Key,
    pub text: String,
    pub numbers: Vec<i64>,
}

/// Each choice of each slot of `phrase`, among the first choices of the slots that it needs.
fn samples_of(key: &'static Key, phrase: &Phrase) -> Vec<Sample> {
    let sample = |position: usize, choice: &Choice| {
        let filled = |(at, slot): (usize, &Slot)| {
            let choice = if at == position { choice } else { &slot.choices[0] };
            (at == position || !slot.is_optional).then(|| match choice {
                Choice::Word(word) => word.clone(),
                Choice::Number => "2".into(),
                Choice::Advantage(Keep::Highest(_)) => "adv".into(),
                Choice::Advantage(_) => "dis".into(),
            })
        };
        let text = Vec::from_iter(phrase.slots.iter().enumerate().filter_map(filled)).join(" ");
        Sample { key, numbers: vec![2; text.matches('2').count()], text }
    };
    let slots = phrase.slots.iter().enumerate();
    slots.flat_map(|(at, slot)| slot.choices.iter().map(move |it| sample(at, it))).collect()
}

/// Samples that hold every word. Joiners come before advantage, and numbers in a repeat.
pub fn samples() -> Vec<Sample> {
    let mut all = Vec::new();
    for language in LANGUAGES.iter() {
        let own = || language.phrases.iter().flat_map(|(key, phrase)| samples_of(key, phrase));
        let first = |name: &str| own().find(|sample| sample.key.name == name).unwrap();
        all.extend(own().map(|sample| match sample.key.name {
            "joiners" => {
                let next = first("advantage");
                Sample { text: format!("{} {}", sample.text, next.text), ..next }
            }
            _ => sample,
        }));
        all.extend(language.numbers.iter().map(|(word, number)| {
            let Sample { key, text, .. } = first(Key::REPEAT);
            Sample { key, text: text.replace('2', word), numbers: vec![*number] }
        }));
    }
    all
}

/// Every word for the `d` of `2d6`.
pub fn dice_words() -> impl Iterator<Item = &'static String> {
    LANGUAGES.iter().flat_map(|language| &language.dice)
}

#[test]
fn every_file_is_well_formed() {
    assert!(FILES.len() >= 5);
    for text in FILES {
        if let Err(fault) = Language::read(text) {
            panic!("{}\n{fault}", text.lines().next().unwrap_or_default());
        }
    }
}

#[test]
fn a_malformed_file_is_told_its_fault() {
    for (start, phrases, fault) in [
        ("", "", "missing field `edition`"),
        ("edition = 2", "", "saved already"),
        ("edition = 99", "", "later version"),
        ("edition = 3\nnumber = []", "", "unknown field"),
        ("edition = 3\nnumbers = ['2']", "", "neither a word"),
        ("edition = 3\ndice = ['']", "", "no word"),
        ("edition = 3\ngroups.HIGH = 'hoch'", "", "no phrase uses"),
        ("edition = 3", "advantge = ['gut']", "no key"),
        ("edition = 3", "highest = ['HIGH']", "neither a word"),
        ("edition = 3", "highest = ['hoch||gut']", "neither a word"),
        ("edition = 3", "highest = ['hoch? N']", "cannot be left out"),
        ("edition = 3", "advantage = ['ADV gut']", "before ADV"),
        ("edition = 3", "advantage = ['gut N']", "cannot have an N"),
        ("edition = 3", "under = ['unter N?']", "needs an N"),
    ] {
        let found = Language::read(&format!("{start}\n[phrases]\n{phrases}")).err();
        assert!(found.as_ref().is_some_and(|it| it.contains(fault)), "{fault}: {found:?}");
    }
}

#[test]
fn the_file_that_describes_the_format_has_every_key() {
    let text = include_str!("../../../../../locales/de/words.toml");
    for key in super::keys::KEYS {
        assert!(text.contains(&format!("\n{} = [", key.name)), "{}", key.name);
    }
}
