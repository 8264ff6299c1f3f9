//! Input as players type it: `tests/cases/misread.tsv`, `phone.tsv`, and jumbles of their words.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Script, read, script};
use crate::dice::notation::testing::rows;
use crate::dice::notation::vocabulary::VOCABULARY;
use crate::dice::notation::{Dialect, Note};
use crate::dice::roll::ChaCha;
use crate::dice::script::parse_in;

/// The totals, results and draws of a few seeded rolls.
fn behaviour(script: &Script) -> Vec<String> {
    let rolls = (0..40).flat_map(|seed| script.roll(&mut ChaCha::from_seed(seed)).unwrap());
    rolls.map(|roll| format!("{} {:?} {:?}", roll.total, roll.success, roll.draws)).collect()
}

#[test]
fn each_input_does_its_duty() {
    for row in rows(include_str!("../../../../tests/cases/misread.tsv")) {
        let typed = parse_in(&row[0], row[1].parse().unwrap());
        let is_clean = |other: &Script| behaviour(other) == behaviour(&script(&row[3]));
        let rolls_clean = || typed.as_ref().is_ok_and(is_clean);
        let offers_clean =
            || typed.as_ref().is_err_and(|error| error.offers().any(|it| is_clean(&script(it))));
        let has_note = typed.as_ref().is_ok_and(|script| !script.notes.is_empty());
        let is_done = match &*row[2] {
            "reads" => rolls_clean(),
            "offers" => rolls_clean() || offers_clean(),
            "never" => !rolls_clean() && !offers_clean(),
            "warns" => has_note || typed.as_ref().is_err_and(|error| error.code() == "ambiguous"),
            "plain" => rolls_clean() && !has_note,
            duty => panic!("no duty is called {duty}"),
        };
        assert!(is_done, "{row:?}: {:?}", typed.map(|script| script.to_string()));
    }
}

#[test]
fn each_input_from_a_phone_is_rolled_noted_or_turned_back_as_listed() {
    for row in rows(include_str!("../../../../tests/cases/phone.tsv")) {
        let found = match parse_in(&row[0], row[1].parse().unwrap()) {
            Ok(script) => {
                let labels: Vec<_> =
                    script.labels().into_iter().map(Option::unwrap_or_default).collect();
                let verb = if script.notes.is_empty() { "rolls" } else { "notes" };
                script.notes.iter().for_each(other_spelling_can_be_rolled);
                format!("{verb}\t{script}\t{}", labels.join(";").trim_end_matches(';'))
            }
            Err(error) if error.offers().count() == 0 => "refuses".to_owned(),
            Err(error) => format!("offers\t{}", error.offers().collect::<Vec<_>>().join(" | ")),
        };
        assert_eq!(found.trim_end(), row[2..].join("\t"), "`{}` in {}", row[0], row[1]);
    }
}

#[track_caller]
fn other_spelling_can_be_rolled(note: &Note) {
    if let Note::OnlyLabel { other, .. }
    | Note::OtherDice { other, .. }
    | Note::StrictTest { other }
    | Note::Precedence { other }
    | Note::Foregone { summed: Some(other), .. } = note
    {
        script(other);
    }
}

#[test]
fn no_example_of_the_vocabulary_is_rolled_as_a_silent_label() {
    for example in VOCABULARY.iter().filter_map(|entry| entry.example) {
        let bare = script(example.split(' ').next().unwrap()).to_string();
        match read(example) {
            Ok(script) => {
                assert!(script.to_string() != bare || !script.notes.is_empty(), "{example}")
            }
            Err(error) => assert!(error.offers().count() > 0, "{example}"),
        }
    }
}

#[test]
fn every_suggestion_can_be_rolled_and_keeps_every_die_that_was_typed() {
    let dice = [(1, 20), (2, 20), (4, 6), (1, 8), (6, 10), (1, 100), (3, 12)];
    let words = "+5|-1|+|,|, |;|:|(|)|stealth|Mira|fire|adv|with disadvantage|advantge|dc 15|ac 12|\
        >= 9|drop lowest|best 2|take highest|exploding|reroll 1s|twice|x3|3 times|under 5|4+|mod 2|\
        crit|half|doubles|sorted|and|then|plus 2|2 goblins|r1|kh1|h1|-L|*2|# why|two|2nd|[cold]|p";
    let words: Vec<_> = words.split('|').collect();
    let (mut rng, mut offered) = (ChaCha8Rng::seed_from_u64(12), 0);
    for _ in 0..4_000 {
        let (mut text, mut typed) = (String::new(), Vec::new());
        for position in 0..rng.random_range(2..6) {
            if !text.contains('#') && rng.random_bool(if position == 0 { 0.7 } else { 0.25 }) {
                let &(count, sides) = dice.choose(&mut rng).unwrap();
                text += &format!(" {count}d{sides}");
                typed.extend(std::iter::repeat_n(sides, count));
            } else {
                text += &format!(" {}", words.choose(&mut rng).unwrap());
            }
        }
        let dialect = *Dialect::ALL.choose(&mut rng).unwrap();
        let error = match parse_in(&text, dialect) {
            Ok(script) => {
                script.notes.iter().for_each(other_spelling_can_be_rolled);
                continue;
            }
            Err(error) => error,
        };
        assert_eq!(error.choices().len() > 1, error.code() == "ambiguous", "{text}");
        for offer in error.offers() {
            offered += 1;
            let script = parse_in(offer, dialect).unwrap_or_else(|_| panic!("{text}: {offer}"));
            let rolls = script.roll(&mut ChaCha::from_seed(1)).unwrap();
            let drawn: Vec<_> = rolls.iter().flat_map(|roll| &roll.draws).collect();
            for &sides in &typed {
                let wanted = typed.iter().filter(|&&other| other == sides).count();
                let found = drawn.iter().filter(|draw| draw.sides == sides).count();
                assert!(found >= wanted, "`{text}` was offered `{offer}`");
            }
        }
    }
    assert!(offered > 1_000, "only {offered} suggestions were tried");
}
