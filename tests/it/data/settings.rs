//! `/settings`, and what each setting changes.

use super::{assert_told, column, evidence, log, log_of};
use crate::support::{Bot, CHANNEL, SERVER, eventually};

#[test]
fn settings_are_for_managers_and_each_is_changed_and_cleared_alone() {
    let mut bot = Bot::start();
    let manager = bot.user(1).manager();
    assert_told(&bot.user(2).run("settings", &[("keep_days", "1")]), "Manage Server");
    let untouched = manager.run("settings", &[]);
    assert_told(&untouched, "keep_days not set");

    manager.run("settings", &[("gm_role", "77"), ("dialect", "foundry")]);
    manager.run("settings", &[("keep_days", "90")]);
    bot.restart();
    for words in ["gm_role <@&77>", "dialect foundry", "keep_days 90 days"] {
        assert_told(&manager.run("settings", &[]), words);
    }
    assert_eq!(manager.in_server(SERVER + 1, 1).run("settings", &[]).text(), untouched.text());

    let everyone = SERVER.to_string();
    manager.run("settings", &[("gm_role", &everyone), ("dialect", "standard"), ("keep_days", "0")]);
    assert_eq!(manager.run("settings", &[]).text(), untouched.text());
}

#[test]
fn the_gm_role_limits_who_starts_a_game_session() {
    let bot = Bot::start();
    bot.user(1).manager().run("settings", &[("gm_role", "77")]);
    assert!(bot.user(2).run("session start", &[]).private);
    assert!(!bot.user(2).with_role(77).run("session start", &[]).private);
}

#[test]
fn a_dialect_changes_how_dice_are_read_but_not_what_a_saved_macro_means() {
    let bot = Bot::start();
    let manager = bot.user(1).manager();
    manager.run("settings", &[("dialect", "foundry")]);
    manager.run("macro save", &[("name", "maul"), ("dice", "2d6r1")]);
    manager.roll("2d6r1");
    manager.run("settings", &[("dialect", "roll20")]);
    manager.roll("2d6r1");
    manager.roll("maul");

    let read = column(&log(&bot.cli), "expression");
    let rerolls_once = read.iter().map(|text| text.as_str().unwrap().contains("ro"));
    assert_eq!(Vec::from_iter(rerolls_once), [true, false, true], "{read:?}");
}

#[test]
fn rolls_older_than_keep_days_are_erased_and_the_verdict_stays() {
    let mut bot = Bot::start();
    let manager = bot.user(1).manager();
    let other_server = manager.in_server(SERVER + 1, CHANNEL + 1);
    let ages = [(manager.roll("40d6"), 8), (manager.roll("d20"), 6), (other_server.roll("d4"), 8)];
    for (roll, days) in ages {
        let age = format!("UPDATE interactions SET rolled_at = rolled_at - {days} * 86400");
        assert_eq!(bot.database().execute(&format!("{age} WHERE id = {}", roll.id)), 1);
    }
    let before = evidence(&bot.cli);

    manager.run("settings", &[("keep_days", "7")]);
    // A new process does not wait an hour for its upkeep.
    bot.restart();
    eventually("a roll to expire", || (log(&bot.cli).len() < 2).then_some(()));
    assert_eq!(column(&log(&bot.cli), "number"), [2]);
    assert_eq!(log_of(&bot.cli, CHANNEL + 1).len(), 1);
    assert_eq!(evidence(&bot.cli), before);
}
