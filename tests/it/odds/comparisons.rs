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
    insta::assert_snapshot!(reply, @r"
    (public)
    **A** `1d20 >= 15` sword · success **30.00%**
    Mean **10.5** · median 10 · every total equally likely
    Range 1 to 20 · standard deviation 5.77
    **B** `2d20kh1 >= 15` 剣 · success **51.00%**
    Mean **13.82** · median 15 · most likely 20
    Range 1 to 20 · standard deviation 4.71
    <odds.png: Chart of 1d20 >= 15; 2d20kh1 >= 15. Chance of success. A: sword: 30.00%. B: 2d20kh1 >= 15: 51.00%.>
    [Chances] [Exactly] [At least] [At most] [Table] [Roll it]
    ");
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
    insta::assert_snapshot!(reply, @r"
    (public)
    ## `sr8`
    **99.54%** clean
    **0.35%** glitch
    **0.11%** critical glitch
    Hits: 1+ **96.10%** · 2+ **80.49%** · 3+ **53.18%** · 4+ **25.86%** · 5+ **8.79%** · 6+ **1.97%**
    Mean hits **2.67** · median 3 · most likely 2 or 3
    Range 0 to 8 · standard deviation 1.33
    -# Shadowrun 4e to 6e
    <odds.png: Chart of sr8. Chance of each total. It shows 0 to 8. It peaks at 2, with 27.31%.>
    [Outcomes] [Exactly] [At least] [At most] [Table] [Roll it]
    ");
    assert!(alt(&bot.user(1).press(&reply, "Outcomes")).contains("clean: 99.54%"));
}

#[test]
fn only_two_or_three_rolls_beat_each_other() {
    let bot = Bot::start();
    let beats = |dice| odds(&bot.user(1), dice).text().contains("beats");
    assert_eq!(["d4; d6", "d4; d6; d8", "d4; d6; d8; d10"].map(beats), [true, true, false]);
}

#[test]
fn the_rolls_of_one_macro_are_no_rivals() {
    let bot = Bot::start();
    let user = bot.user(1);
    user.run("macro save", &[("name", "axe"), ("dice", "d20+7 to hit; d12+4 damage")]);
    let (asked, rolled) = (odds(&user, "axe"), user.press(&user.roll("axe"), "Odds"));
    for reply in [&asked, &user.press(&asked, "At least"), &rolled] {
        assert!(reply.text().contains("damage") && !reply.text().contains("beats"), "{reply}");
    }
    user.run("macro save", &[("name", "club"), ("dice", "d6")]);
    assert!(odds(&user, "club; club").text().contains("A beats B 41.67%"));
}
