//! A game's own button, and the odds of pushing.

use serde_json::{Value, json};

use super::{push_id, save};
use crate::data::{column, log};
use crate::fairness::{refuses, says};
use crate::support::{Bot, Pending};

/// One die is always held, and the other succeeds half the time.
const RULE: &str = "let a = d1, let b = d2, a+b >= 3, push for a+b >= 3: b";

fn faces(roll: &Value) -> Vec<u64> {
    roll["draws"].as_array().unwrap().iter().map(|draw| draw[1].as_u64().unwrap()).collect()
}

#[test]
fn presses_at_one_moment_make_one_push() {
    let mut bot = Bot::start();
    let alice = bot.user(1);
    let first = alice.roll("40yz");
    refuses(&bot.user(2).press_id(&first, push_id(&first)), "Only the one who rolled");
    bot.restart();
    let presses = Vec::from_iter((0..12).map(|_| alice.send_press(&first, push_id(&first))));
    let (refused, shown): (Vec<_>, Vec<_>) =
        presses.iter().map(Pending::wait).partition(|answer| answer.private);
    refused.iter().for_each(|answer| refuses(answer, "its one push"));
    let [pushed] = &shown[..] else { panic!("{shown:?}") };
    assert_eq!(pushed.labels(), ["Roll again", "Change"]);

    let [before, after] = &log(&bot.cli)[..] else { panic!() };
    let sixes = |roll| faces(roll).into_iter().filter(|&face| face == 6).count();
    assert_eq!(faces(after).len(), 40 - sixes(before));
    assert_eq!(after["total"], sixes(before) + sixes(after));
}

#[test]
fn a_change_gives_no_second_push() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let first = alice.roll(RULE);
    let added = alice.roll("last+0");
    says(&alice.press_id(&added, push_id(&added)), &["Pushed #2 · held 1"]);
    refuses(&alice.press_id(&first, push_id(&first)), "its one push");
    assert_eq!(alice.roll("last+0").labels(), ["Roll again", "Change"]);
    assert_eq!(column(&log(&bot.cli), "parent"), [json!(null), json!(1), json!(2), json!(3)]);
}

#[test]
fn a_groups_own_rule_has_its_button_and_its_odds() {
    let bot = Bot::start();
    let alice = bot.user(1);
    save(&alice, "dare", &RULE.replace("push for", "push as Double down for"));
    let first = alice.roll("dare");
    says(&alice.press(&first, "Double down · 50%"), &["dare", "Double down on #1"]);
    let odds = alice.run("odds", &[("dice", "dare push")]);
    says(&odds, &["75.00%\ndare push"]);
    assert!(!alice.press(&odds, "Roll it").to_string().contains("dare push"));
}

#[test]
fn the_word_push_asks_for_odds_and_pushes_no_real_roll() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let odds = bot.cli.run(&["odds", "5yz push", "--json"]).ok().json();
    let success = odds["outcomes"].as_array().unwrap().iter().find(|it| it["name"] == "success");
    let chance = success.unwrap()["probability"].as_f64().unwrap();
    assert!((chance - (1.0 - (5.0_f64 / 6.0).powi(10))).abs() < 1e-15);

    let shown = alice.run("odds", &[("dice", "5yz push")]);
    says(&shown, &["83.85%"]);
    says(&alice.press(&shown, "Table"), &["16.15%"]);
    says(&alice.run("stats", &[("dice", "5yz push")]), &["5yz push"]);
    says(&alice.run("simulate", &[("dice", "5yz push")]), &["5yz push"]);
    alice.press(&shown, "Roll it");
    says(&alice.roll("5yz push"), &["button"]);
    let rolls = log(&bot.cli);
    assert!(
        rolls.len() == 2
            && rolls.iter().all(|it| it["expression"] == "5yz" && faces(it).len() == 5)
    );
}
