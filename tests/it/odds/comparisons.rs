//! What several rolls, or a game that counts, are compared by.

use crate::support::{Bot, Response, User};

fn odds(user: &User, dice: &str) -> Response {
    user.run("odds", &[("dice", dice)])
}

fn alt(response: &Response) -> &str {
    response.file(".png").alt.as_deref().unwrap()
}

#[test]
fn tests_are_compared_by_their_chances_under_their_labels() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "d20 vs 15 sword; 2d20kh1 vs 15 剣");
    insta::assert_snapshot!(reply, @"");
    let rolled = bot.user(1).press(&reply, "Roll it");
    assert!(alt(&rolled).contains("Rolls are marked at"), "{rolled}");
}

#[test]
fn games_are_compared_by_their_outcomes() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "fitd1; fitd2");
    assert_eq!(reply.labels()[0], "Outcomes");
    let first = "A: fitd1: 0% critical, 16.67% success, 33.33% partial, 50.00% failure.";
    assert!(alt(&reply).contains(first), "{reply}");
}

#[test]
fn a_game_that_counts_hits_shows_them() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "sr8");
    insta::assert_snapshot!(reply, @"");
    assert!(alt(&bot.user(1).press(&reply, "Outcomes")).contains("clean: 99.54%"));
}

#[test]
fn only_two_or_three_rolls_beat_each_other() {
    let bot = Bot::start();
    let beats = |dice| odds(&bot.user(1), dice).text().contains("beats");
    assert_eq!(["d4; d6", "d4; d6; d8", "d4; d6; d8; d10"].map(beats), [true, true, false]);
}
