//! `/character`.

use serde_json::json;

use super::save;
use crate::data::{column, forget, log};
use crate::fairness::{refuses, says};
use crate::support::{Bot, Response, User};

#[track_caller]
fn play(user: &User, name: &str) -> Response {
    user.run("character use", &[("name", name)])
}

/// What the macro `init` is worth to `user`.
#[track_caller]
fn init(user: &User) -> String {
    user.roll("d1*init").text().lines().next().unwrap().to_owned()
}

#[test]
fn a_characters_macros_win_where_it_is_played() {
    let mut bot = Bot::start();
    let alice = bot.user(1).user_installed();
    save(&alice, "init", "1");
    refuses(&play(&alice, "Mira"), "Mira");
    assert_eq!(init(&alice), "1");
    save(&alice, "init", "5");
    alice.run("macro save", &[("name", "init"), ("dice", "2"), ("scope", "me")]);
    bot.restart();
    assert_eq!([init(&alice), init(&alice.in_channel(7))], ["5", "2"]);

    play(&alice, "Thorin");
    assert_eq!(init(&alice), "2");
    says(
        &alice.run("character list", &[]),
        &["Mira · 1 macro\n", "Thorin · 0 macros · in use here"],
    );
    assert_eq!(alice.complete("character use", "name", "MI"), [("Mira".into(), "Mira".into())]);
    play(&alice, " mira");
    assert_eq!(init(&alice), "5");
    alice.run("character leave", &[]);
    assert_eq!(init(&alice), "2");
    refuses(&alice.run("character leave", &[]), "no character here");
    let scoped = [("name", "x1"), ("dice", "2"), ("scope", "character")];
    refuses(&alice.run("macro save", &scoped), "no character here");

    // The same name is another character for another player.
    let bob = bot.user(2);
    play(&bob, "Mira");
    refuses(&bob.roll("d1*init"), "init");
}

#[test]
fn a_roll_shows_and_stores_the_name_that_it_was_made_under() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    let name = "=**Mira** @everyone";
    play(&alice, name);
    let first = alice.roll("d20 stealth");
    assert!(first.content.contains(r"=\*\*Mira\*\* \@everyone · stealth"), "{first}");
    bob.press(&first, "Roll again");
    play(&alice, "Thorin");
    says(&alice.roll("last+1"), &[name]);
    says(&alice.press(&first, "Roll again"), &["<@1> as Thorin"]);
    alice.run("character delete", &[("name", "thorin")]);
    alice.roll("d20");

    let expected = [json!(name), json!(null), json!(name), json!("Thorin"), json!(null)];
    assert_eq!(column(&log(&bot.cli), "character"), expected);
    says(&bob.run("history", &[]), &["<@1> as Thorin"]);
    let csv = bot.cli.run(&["export", "--channel", "2000"]).ok().stdout;
    assert!(csv.contains(&format!(",1,'{name},")), "{csv}");
}

#[test]
fn deleting_a_character_hands_back_its_macros() {
    let bot = Bot::start();
    let alice = bot.user(1);
    play(&alice, "Mira");
    save(&alice, "init", "5");
    refuses(&bot.user(2).run("character delete", &[("name", "Mira")]), "None of your characters");
    let deleted = alice.run("character delete", &[("name", "Mira")]);
    refuses(&alice.roll("d1*init"), "init");
    play(&alice, "Mira");
    let file = bot.discord.attach(deleted.files[0].bytes.clone()).to_string();
    alice.run("macro import", &[("file", &file)]);
    assert_eq!(init(&alice), "5");
    refuses(&alice.in_channel(7).roll("d1*init"), "init");
}

#[test]
fn names_and_characters_are_limited() {
    let bot = Bot::start();
    let alice = bot.user(1);
    for name in ["\u{200B}", &"x".repeat(33)] {
        refuses(&play(&alice, name), "1 to 32");
    }
    (0..25).for_each(|n| says(&play(&alice, &format!("{}{n}", "*".repeat(30))), &["You now"]));
    refuses(&play(&alice, "One more"), "25 characters");
    assert_eq!(alice.run("character list", &[]).text().lines().count(), 26);
}

#[test]
fn forgetting_erases_characters_and_their_macros() {
    let bot = Bot::start();
    let [alice, bob] = [1, 2].map(|id| bot.user(id));
    for user in [&alice, &bob] {
        play(user, "Mira");
        save(user, "init", "5");
        user.roll("d20");
    }
    let counts = || {
        let count = |table| bot.database().numbers(&format!("SELECT COUNT(*) FROM {table}"))[0];
        ["characters", "playing", "macros", "rolls"].map(count)
    };
    forget(&alice, "me");
    assert_eq!(counts(), [1; 4]);
    forget(&bob.manager(), "channel");
    assert_eq!(counts(), [1, 0, 1, 0]);
}
