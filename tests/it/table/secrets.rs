//! No follow-up shows a hidden roll to anyone who could not see it.

use super::{fill, push_id};
use crate::data::log;
use crate::fairness::{refuses, roll_hidden, says};
use crate::support::{Bot, Response, User};

const DICE: &str = "let a = d1+424241, let b = d20, a+b, push for b > 10: b";
const SECRET: &str = "424,2";

/// Every way to follow up `first`, which must be the latest roll of `user`.
fn follow_ups(user: &User, first: &Response) -> Vec<Response> {
    let panel = || user.press(first, "Change");
    vec![
        user.roll("last+1"),
        user.press_id(first, push_id(first)),
        user.pick(&panel(), &[1]),
        user.press(&panel(), "Advantage"),
        fill(user, &user.press(&panel(), "Add…"), "2"),
    ]
}

#[test]
fn a_follow_up_is_as_hidden_as_its_first_roll() {
    let bot = Bot::start();
    let (gm, alice, bob) = (bot.user(1), bot.user(2), bot.user(3).manager());
    gm.run("session start", &[]);
    for (visibility, stubs) in [("private", 0), ("gm", 1)] {
        for answer in follow_ups(&alice, &roll_hidden(&alice, DICE, visibility)) {
            assert!(answer.private && answer.follow_ups().len() == stubs, "{answer}");
            says(&answer, &[SECRET, "a hidden roll"]);
            for stub in answer.follow_ups() {
                assert!(!stub.private && !stub.text().contains(SECRET), "{stub}");
                says(&gm.press(stub, "View"), &[SECRET]);
                assert!(!bob.press(stub, "View").text().contains(SECRET));
            }
        }
    }
    assert!(log(&bot.cli).is_empty());
    assert!(!format!("{:?}", alice.complete("roll", "dice", "")).contains("424"));
    let ended = gm.run("session end", &[]);
    assert!(!crate::fairness::leaks::everything(&ended).contains("424241"), "{ended}");
}

#[test]
fn a_public_roll_has_no_hidden_follow_up() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.roll("d20");
    refuses(&roll_hidden(&alice, "last+1", "private"), "as visible as");
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [1]);
}

#[test]
fn a_blind_roll_has_no_follow_up() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    let public = alice.roll(DICE);
    let panel = alice.press(&public, "Change");
    let blind = roll_hidden(&alice, DICE, "blind");
    assert!(!gm.press(&blind.follow_ups()[0], "View").labels().contains(&"Change"));

    refuses(&alice.roll("last+1"), "A blind roll");
    let buttons = public.buttons.iter().skip(2).chain(&panel.buttons).map(|button| &button.id);
    for id in buttons.chain([&panel.menus[0].id]) {
        let id = id.replace(&public.id.to_string(), &blind.id.to_string());
        refuses(&alice.press_id(&panel, &id), "A blind roll");
        refuses(&gm.press_id(&panel, &id), "Only the one who rolled");
    }
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [2]);
}

#[test]
fn a_later_gm_is_not_shown_the_dice_of_an_earlier_ones_roll() {
    let bot = Bot::start();
    let (gm, alice, next) = (bot.user(1), bot.user(2), bot.user(3));
    gm.run("session start", &[]);
    let first = roll_hidden(&alice, DICE, "gm");
    gm.run("session end", &[]);
    for _ in ["no GM", "another GM"] {
        follow_ups(&alice, &first).iter().for_each(|answer| refuses(answer, "GM"));
        next.run("session start", &[]);
    }
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [1]);
}
