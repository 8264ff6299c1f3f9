//! What holds for every interaction, whatever the command.

use super::{BIG_DIE, assert_log_matches, total};
use crate::support::{Bot, Permission};

#[test]
fn an_interaction_delivered_twice_is_rolled_and_answered_once() {
    let mut bot = Bot::start();
    let alice = bot.user(1).with_interaction(77);
    let (first, second) =
        (alice.send("roll", &[("dice", BIG_DIE)]), alice.send("roll", &[("dice", BIG_DIE)]));
    second.wait();
    let shown = first.wait();
    assert!(total(&shown).is_some());

    // The new process knows of the first delivery only from the store.
    bot.restart();
    assert_eq!(alice.roll(BIG_DIE).messages, shown.messages);
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [1]);
    assert_log_matches(&mut bot.database(), &[shown]);
    assert!(!bot.process.log().contains("not delivered"));
}

#[test]
fn a_label_pings_nobody_and_stays_text() {
    // The stand-in refuses any message whose allowed mentions are not empty.
    let bot = Bot::start();
    let label = "@everyone <@&5> **[a](https://b.example)**";
    let roll = bot.user(1).run("roll", &[("dice", "d20"), ("label", label)]);
    assert!(roll.content.contains(r"\@everyone <@&5> \*\*"), "{roll}");
    assert!(roll.text().contains(label), "{roll}");
}

#[test]
fn an_error_is_private_and_logs_no_roll() {
    let bot = Bot::start();
    let error = bot.user(1).roll("2d");
    assert!(error.private && error.follow_ups().is_empty(), "{error}");
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM interactions"), [0]);
}

#[test]
fn rolls_work_in_direct_messages_groups_and_servers_without_the_bot() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let places =
        [alice.in_dm(), alice.user_installed().in_dm().in_channel(5), alice.user_installed()];
    let rolls = places.map(|user| user.roll(BIG_DIE));
    assert!(rolls.iter().all(|roll| total(roll).is_some()));
    assert_log_matches(&mut bot.database(), &rolls);
    assert_eq!(
        bot.database().numbers("SELECT COUNT(*) FROM channels WHERE server_id IS NULL"),
        [2]
    );
}

#[test]
fn a_roll_that_discord_keeps_private_gets_no_number() {
    let bot = Bot::start();
    let muted = bot.user(1).without(Permission::UseExternalApps);
    assert!(muted.user_installed().roll("d6").private);
    assert_eq!(bot.database().numbers("SELECT COUNT(number) FROM rolls"), [0]);
    assert!(!muted.roll("d6").private);
    assert_eq!(bot.database().numbers("SELECT COUNT(number) FROM rolls"), [1]);
}

#[test]
fn an_administrator_needs_no_other_permission() {
    let bot = Bot::start();
    let alice = bot.user(1).without(Permission::ReadHistory);
    alice.roll("d6");
    assert!(alice.run("history", &[]).private);
    assert!(!alice.with(Permission::Administrator).run("history", &[]).private);
}

#[test]
fn the_log_and_buttons_outlive_a_kill() {
    let mut bot = Bot::start();
    let roll = bot.user(1).run("roll", &[("dice", BIG_DIE), ("label", "before the kill")]);
    bot.restart();
    assert!(bot.user(2).run("history", &[]).text().contains("before the kill"));
    let again = bot.user(2).press(&roll, "Roll again");
    assert!(total(&again).is_some());
    assert_log_matches(&mut bot.database(), &[roll, again]);
}

#[test]
fn the_rate_limit_stops_one_user_in_private_and_covers_buttons() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "1")]);
    let (alice, bob) = (bot.user(1), bot.user(2));
    let roll = alice.roll("d6");
    for refused in [alice.roll("d6"), alice.press(&roll, "Roll again")] {
        assert!(refused.private && refused.text().starts_with("Too many commands. Try again in"));
    }
    assert!(!alice.complete("roll", "dice", "").is_empty());
    assert!(!bob.roll("d6").private);
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [2]);
}

#[test]
fn every_command_is_registered_for_servers_and_accounts() {
    let commands = Bot::start().discord.commands();
    let mut names: Vec<_> =
        commands.all().iter().map(|command| command["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    let expected = "campaign character export fairness forget group help history macro odds r roll \
        session settings simulate stats verify";
    assert_eq!(names.join(" "), expected);
    assert!(
        commands
            .all()
            .iter()
            .all(|command| command["integration_types"] == serde_json::json!([0, 1]))
    );
}
