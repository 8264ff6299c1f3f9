//! What holds for every input.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::{UNTIMED, read};
use crate::dice::games::SYSTEMS;
use crate::dice::notation::testing::{expression, rule, seeded};
use crate::dice::roll::ChaCha;
use crate::dice::script::exercise::{exercise, reads_back};

/// Pieces of notation in any order, which reach corners that well-formed text does not.
fn jumble() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "d6", "2d6", "3d10", "d20", "4dF", "d{1,-1}", "1", "2", "6", "10", "1.5", "+", "+", "-",
        "*", "/", "%", " ", " ", "(", ")", "{", "}", ",", ";", "x", "!", "!!", "p", "o", "r", "ro",
        "rr", "e", "k", "kl", "d", "t", "f", "ds", "min", "max", ">", ">=", "<", "=", " vs ", "#",
        "[a]", "adv", "ceil(", "pbta", "cod", "sw8", "fate", "cpr", " dc ", " word",
    ];
    (select(&PIECES[..8]), prop::collection::vec(select(PIECES), 0..6))
        .prop_map(|(first, rest)| format!("{first}{}", rest.concat()))
}

/// Any game, with any of the numbers and options that its spelling may take.
fn game() -> impl Strategy<Value = String> {
    let examples: Vec<_> = SYSTEMS.iter().map(|system| system.example).collect();
    let endings = &["", "", "+2", "-1d4", " >= 2", " dc 12", " # label"][..];
    (select(examples), 1..7_u8, select(endings)).prop_map(|(example, digit, ending)| {
        example.replacen(['2', '3', '4', '5'], &digit.to_string(), 1) + ending
    })
}

/// Runs `check` on `cases` texts, and requires that it could read at least `share` of them.
#[track_caller]
fn mostly_read(
    texts: impl Strategy<Value = String>,
    cases: u32,
    share: f64,
    check: impl Fn(&str) -> bool,
) {
    let read = Cell::new(0);
    let count = |text: String| {
        read.set(read.get() + u32::from(check(&text)));
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&texts, count).unwrap();
    assert!(f64::from(read.get()) >= share * f64::from(cases), "only {} were read", read.get());
}

#[test]
fn canonical_text_has_the_same_plan_in_every_dialect() {
    mostly_read(expression(), 1_500, 0.7, |text| read(text).inspect(reads_back).is_ok());
}

#[test]
fn a_rule_reads_back_as_itself_and_rolls_what_its_odds_allow() {
    mostly_read(rule(), 600, 0.8, |text| exercise(text, UNTIMED));
}

#[test]
fn any_jumble_of_a_rule_is_read_whole_or_refused() {
    const PIECES: &[&str] = &[
        ", ",
        ", ",
        " ",
        "a",
        "a",
        "p",
        "d6",
        "3d6",
        "2",
        "+",
        "-",
        "*",
        ">=",
        "=",
        "!",
        "(",
        ")",
        ")",
        "{",
        "}",
        ":",
        "\"",
        "“",
        "'",
        "#",
        ";",
        "[x]",
        "kh",
        "cs",
        " and ",
        " or ",
        "not ",
        ", let b = ",
        ", show c = ",
        ", when a: ",
        ", else: ",
        ", remark a: ",
        "hit",
        "d{hit,-}",
        "count(",
        "sets(",
        "each(p,x:",
        "repeat(",
        "crit(",
        "sr3",
        "pbta",
        " adv",
    ];
    let openings =
        select(&["let a = d6, let p = 3d6", "let a = d6, let p = 3d6, ", "d6>3", "d{a"][..]);
    let jumble = (openings, prop::collection::vec(select(PIECES), 0..5))
        .prop_map(|(first, rest)| first.to_owned() + &rest.concat());
    mostly_read(jumble, 10_000, 0.15, |text| exercise(text, UNTIMED));
}

#[test]
fn a_roll_stays_within_the_bounds_of_its_plan() {
    mostly_read(expression(), 1_500, 0.7, |text| {
        let Ok(script) = read(text) else { return false };
        let total = script.roll(&mut ChaCha::from_seed(text.len() as u64)).unwrap()[0].total;
        assert!(script.parts[0].formula.plan().value.bounds.contains(total));
        true
    });
}

#[test]
fn a_game_reads_back_as_itself_and_rolls_what_its_odds_allow() {
    mostly_read(game(), 300, 0.5, |text| exercise(text, UNTIMED));
}

#[test]
fn games_that_differ_only_in_their_rules_do_not_compare_alike() {
    let [first, second] = ["fitd2", "fitd3"].map(|text| read(text).unwrap().parts.remove(0));
    assert_ne!(first.formula.plan(), second.formula.plan());
}

#[test]
fn any_text_is_read_whole_or_refused_with_offers_that_can_be_rolled() {
    mostly_read(jumble(), 10_000, 0.25, |text| exercise(text, UNTIMED));
}
