//! The form of `/macro save`.

use super::{MOVE, save};
use crate::support::{Bot, Response, User};

fn open(user: &User, name: &str, scope: &str) -> Response {
    user.run("macro save", &[("name", name), ("scope", scope)])
}

#[test]
fn it_is_filled_in_with_the_macro_of_that_owner() {
    let bot = Bot::start();
    let alice = bot.user(1).manager();
    assert_eq!(open(&alice, "Move(m=0)", "me").form().values(), ["move(m=0)", ""]);
    alice.submit(open(&alice, "move(m=0)", "me").form(), &[None, Some(MOVE)]);
    assert_eq!(open(&alice, "move", "me").form().values(), ["move(m=0)", MOVE]);
    assert_eq!(open(&alice, "move(m)", "me").form().values(), ["move(m)", MOVE]);
    assert_eq!(open(&alice, "move", "server").form().values(), ["move", ""]);
    assert!(open(&alice, "d20", "me").text().contains("reads as dice notation"));
}

#[test]
fn an_edited_macro_keeps_its_dialect() {
    let bot = Bot::start();
    let alice = bot.user(1).manager();
    alice.run("settings", &[("dialect", "foundry")]);
    save(&alice, "maul", "2d6r1");
    alice.run("settings", &[("dialect", "roll20")]);
    let saved = alice.submit(open(&alice, "maul", "me").form(), &[None, Some("2d6r1+4")]);
    assert!(saved.text().starts_with("Replaced your macro maul: 2d6ro1+4"), "{saved}");
}

#[test]
fn a_mistake_keeps_what_was_typed_across_a_restart_and_for_its_author_alone() {
    let mut bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    let (opened, typed) = (open(&alice, "move", "me"), MOVE.replace("else:", "else"));
    bot.restart();
    let misnamed = alice.submit(opened.form(), &[Some("my move(m)"), Some(&typed)]);
    assert!(misnamed.text().contains("one word"), "{misnamed}");
    let refused = alice.submit(alice.press(&misnamed, "Edit").form(), &[Some("move(m)"), None]);
    assert!(refused.private && refused.text().starts_with("Line 4: "), "{refused}");
    assert_eq!(refused.labels(), ["Edit"]);
    assert!(alice.run("macro list", &[]).text().starts_with("No macros"));
    bot.restart();
    assert!(bob.press(&refused, "Edit").text().contains("expired"));
    assert_eq!(alice.press(&refused, "Edit").form().values(), ["move(m)", &typed]);
    alice.press(&alice.run("forget", &[]), "Confirm");
    assert!(alice.press(&refused, "Edit").text().contains("expired"));
}

#[test]
fn permissions_are_checked_at_every_step() {
    let bot = Bot::start();
    let (demoted, gm) = (bot.user(1), bot.user(1).manager());
    let opened = open(&gm, "road", "server");
    let asked = gm.submit(opened.form(), &[None, Some("wolves, hungry\nbandits; two")]);
    let sent = demoted.submit(opened.form(), &[None, Some("d6")]);
    assert_eq!(sent.file(".txt").bytes, b"road\nd6");
    let pressed = ["Edit", "Save as a table"].map(|label| demoted.press(&asked, label));
    for refused in pressed.iter().chain([&sent, &open(&demoted, "road", "server")]) {
        assert!(refused.text().starts_with("Only members"), "{refused}");
    }
    assert!(gm.run("macro list", &[]).text().starts_with("No macros"));
}

#[test]
fn a_form_past_the_rate_limit_is_handed_back() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "1")]);
    let alice = bot.user(1);
    let refused = alice.submit(open(&alice, "move(m)", "me").form(), &[None, Some(MOVE)]);
    assert!(refused.text().starts_with("Too many commands"), "{refused}");
    assert_eq!(refused.file(".txt").bytes, format!("move(m)\n{MOVE}").as_bytes());
}
