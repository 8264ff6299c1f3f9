//! `/group`.

use std::time::Duration;

use super::{fill, save};
use crate::data::{column, end_and_verify, forget, log};
use crate::fairness::{refuses, says};
use crate::support::{Bot, Fault, Message, Permission, Response, User};

#[track_caller]
fn call(gm: &User, dice: &str) -> Response {
    gm.run("group", &[("dice", dice), ("label", "Initiative")])
}

/// Each entry of the list, up to its dice.
fn entries(list: &Message) -> Vec<String> {
    let text = list.text();
    text.lines().skip(2).map(|line| line.split(" · 1d").next().unwrap().to_owned()).collect()
}

#[test]
fn each_player_rolls_once_with_their_own_macros() {
    let mut bot = Bot::start();
    let [gm, alice, bob, carol] = [1, 2, 3, 4].map(|id| bot.user(id).user_installed());
    gm.run("session start", &[]);
    save(&alice, "init", "3");
    bob.run("character use", &[("name", "Thorin")]);
    save(&bob, "init", "9");
    let list = call(&gm, "d1+init");
    assert!(!list.private && log(&bot.cli).is_empty(), "{list}");
    assert!(alice.press(&list, "Roll").replaced);
    bot.restart();
    bob.press(&list, "Roll");
    let asked = carol.press(&list, "Roll");
    assert_eq!(asked.form().values(), ["d1+init"]);
    refuses(&fill(&carol, &asked, "d1+init"), "init");
    refuses(&fill(&carol, &asked, "2x d20"), "one roll");
    fill(&carol, &asked, "d1+5");
    fill(&gm, &gm.press(&list, "Add…"), "2x d1+3 goblin; d1+20 ogre");

    let expected = ["21 ogre", "10 <@3> as Thorin", "6 <@4>", "4 <@2>", "4 goblin 1", "4 goblin 2"];
    assert_eq!(entries(&bot.discord.now(&list)), expected);
    for again in [alice.press(&list, "Roll"), alice.press(&list, "Roll with…")] {
        refuses(&again, "already");
    }
    refuses(&fill(&carol, &asked, "d1+50"), "already");
    let rolls = log(&bot.cli);
    assert_eq!(column(&rolls, "total"), [4, 10, 6, 4, 4, 21]);
    assert_eq!(column(&rolls, "label")[2..4], ["Initiative", "Initiative: goblin"]);
    assert_eq!(end_and_verify(&bot.cli, &gm).len(), 4);
}

#[test]
fn presses_at_one_moment_are_all_listed() {
    let bot = Bot::start();
    let list = call(&bot.user(1), "d20");
    // The first updates are held up, so that they land after newer ones.
    let late = Fault::RateLimit(Duration::from_millis(300));
    bot.discord.state().faults.extend([late; 3]);
    let press = |user| bot.user(user).send_press(&list, &list.button("Roll").id);
    let presses = Vec::from_iter((10..30).chain(10..15).map(press));
    let refused = presses.iter().filter(|press| press.wait().private).count();

    let lines = entries(&bot.discord.now(&list));
    let totals = lines.iter().map(|line| line.split(' ').next().unwrap().parse::<u8>().unwrap());
    assert!(totals.rev().is_sorted(), "{lines:?}");
    assert!((10..30).all(|user| lines.iter().any(|line| line.contains(&format!("<@{user}>")))));
    assert_eq!((lines.len(), refused, log(&bot.cli).len()), (20, 5, 20));
}

#[test]
fn a_test_says_who_passed_and_judges_typed_entries_too() {
    let bot = Bot::start();
    let [gm, alice, bob] = [1, 2, 3].map(|id| bot.user(id));
    save(&alice, "dex", "20");
    let list = call(&gm, "d1+dex vs 14");
    alice.press(&list, "Roll");
    fill(&bob, &bob.press(&list, "Roll with…"), "d1+2");
    let now = fill(&gm, &gm.press(&list, "Add…"), "d1+13 wolf");
    says(&now, &["2 of 3 succeed"]);
    assert_eq!(entries(&now), ["21 <@2> · success", "14 wolf · success", "3 <@3> · failure"]);

    let own = bob.press(&list, "Roll");
    assert_eq!(own.labels(), ["Change"]);
    says(&bob.roll("last+11"), &["success", "Added to #2"]);
}

#[test]
fn only_its_caller_adds_to_it_or_closes_it() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2).manager());
    let list = call(&gm, "d20");
    let (named, own) = (gm.press(&list, "Add…"), alice.press(&list, "Roll with…"));
    for answer in
        [alice.press(&list, "Add…"), alice.press(&list, "Close"), fill(&alice, &named, "d6")]
    {
        refuses(&answer, "Only <@1>");
    }
    refuses(&alice.in_channel(7).press(&list, "Roll"), "expired or was erased");
    let closed = gm.press(&list, "Close");
    assert!(closed.replaced && closed.buttons.is_empty() && closed.text().contains("closed"));
    for answer in [alice.press(&list, "Roll"), fill(&alice, &own, "d20"), fill(&gm, &named, "d6")] {
        refuses(&answer, "is closed");
    }
    assert!(log(&bot.cli).is_empty());
}

#[test]
fn a_call_that_cannot_work_is_refused_before_it_is_posted() {
    let bot = Bot::start();
    let gm = bot.user(1);
    refuses(&call(&gm, "d20+"), "");
    refuses(&call(&gm, "d20; d6"), "one roll");
    refuses(&call(&gm.user_installed().without(Permission::UseExternalApps), "d20"), "Nobody else");
    let question = call(&gm, "2d6r1");
    let posted = gm.press(&question, "2d6ro1");
    let list = posted.messages.last().unwrap();
    assert!(!list.private && list.text().starts_with("Initiative\n2d6ro1"), "{posted}");
    assert_eq!(entries(&gm.press(list, "Roll")).len(), 1);
}

#[test]
fn a_full_list_fits_its_message() {
    let bot = Bot::start();
    let gm = bot.user(1);
    let filled = |dice: &str| {
        let list = gm.run("group", &[("dice", dice), ("label", "Stampede")]);
        for id in 0..50 {
            let player = bot.user(u64::MAX / 2 - id);
            player.run("character use", &[("name", &"_".repeat(32))]);
            player.press(&list, "Roll");
        }
        let form = gm.press(&list, "Add…");
        refuses(&fill(&gm, &form, "11x d20"), "at most 60");
        let full = fill(&gm, &form, &format!("10x d20 # {}", "goblin ".repeat(12)));
        refuses(&gm.press(&list, "Roll"), "at most 60");
        full.text()
    };
    let listed = |text: &str| text.matches(['✓', '✗']).count();
    assert_eq!(listed(&filled("d20 vs 11")), 60);
    let crowded = filled("d20+999999999999 vs 11");
    let rest = format!("and {} lower in /history", 60 - listed(&crowded));
    assert!(crowded.ends_with(&rest), "{crowded}");
}

#[test]
fn forgetting_takes_a_player_off_the_list_and_a_caller_their_call() {
    let bot = Bot::start();
    let [gm, alice, bob] = [1, 2, 3].map(|id| bot.user(id));
    let list = call(&gm, "d1");
    alice.press(&list, "Roll");
    forget(&alice, "me");
    assert_eq!(entries(&bob.press(&list, "Roll")), ["1 <@3>"]);
    forget(&gm, "me");
    refuses(&alice.press(&list, "Roll"), "expired or was erased");
}
