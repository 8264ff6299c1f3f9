//! `/forget`, and the removal of a server that the bot has left.

use super::{assert_told, column, end_and_verify, evidence, forget, log, log_of};
use crate::support::{Bot, CHANNEL, Permission, SERVER};

#[test]
fn forgetting_a_user_erases_them_everywhere_but_moves_no_verdict_and_breaks_no_proof() {
    let mut bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    alice.run("macro save", &[("name", "flail"), ("dice", "1d7+3")]);
    let shown = alice.roll("30d20");
    gm.roll("30d20");
    alice.roll("flail");
    alice.in_dm().roll("d6");
    let before = evidence(&bot.cli);

    let question = alice.run("forget", &[]);
    assert!(question.private);
    assert_eq!((question.labels(), log(&bot.cli).len()), (vec!["Confirm", "Cancel"], 3));
    bot.restart();
    let done = alice.press(&question, "Confirm");
    assert_told(&done, "3 rolls and 1 macro");
    assert!(done.replaced && done.follow_ups().is_empty());

    assert_eq!(column(&log(&bot.cli), "user"), ["1"]);
    assert!(log_of(&bot.cli, alice.in_dm().channel).is_empty());
    assert!(!alice.run("macro list", &[]).text().contains("1d7+3"));
    assert!(gm.press(&shown, "Roll again").private, "an erased roll was rolled again");
    for command in ["history", "fairness"] {
        assert!(!gm.run(command, &[]).content.contains("<@2>"), "/{command}");
    }
    assert_eq!((evidence(&bot.cli), before.1), (before, 61));
    let proof = end_and_verify(&bot.cli, &gm);
    let withheld = proof.iter().map(|roll| roll.get("leaf").is_some());
    assert_eq!(Vec::from_iter(withheld), [true, false, true]);
}

#[test]
fn a_game_session_can_still_be_ended_after_its_gm_is_forgotten() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    alice.roll("d20");
    forget(&gm, "me");
    assert_eq!(end_and_verify(&bot.cli, &alice.manager()).len(), 1);
}

#[test]
fn nothing_is_erased_by_cancel_or_by_somebody_elses_press() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    alice.roll("d20");
    bob.roll("d20");
    let question = alice.run("forget", &[("scope", "me")]);
    assert_told(&bob.press(&question, "Confirm"), "not for you");
    assert_told(&alice.press(&question, "Cancel"), "Nothing was erased");
    assert_eq!(log(&bot.cli).len(), 2);
}

#[test]
fn a_manager_erases_one_channel_and_the_channel_is_told() {
    let bot = Bot::start();
    let (manager, alice) = (bot.user(1).manager(), bot.user(2));
    alice.roll("2xd20");
    alice.in_channel(CHANNEL + 1).roll("d20");

    let done = forget(&manager, "channel");
    assert_told(&done, "log is erased");
    let [announcement] = done.follow_ups() else { panic!("{done}") };
    assert!(!announcement.private);
    assert!(announcement.text().starts_with("<@1> erased this channel's log of 2 rolls."));

    alice.roll("d6");
    assert_eq!((column(&log(&bot.cli), "number"), evidence(&bot.cli).1), (vec![1.into()], 1));
    assert_eq!(log_of(&bot.cli, CHANNEL + 1).len(), 1);
}

#[test]
fn erasing_a_channel_is_checked_when_asked_and_again_when_confirmed() {
    let bot = Bot::start();
    let (member, manager) = (bot.user(1), bot.user(1).manager());
    let scope = [("scope", "channel")];
    member.roll("d20");
    let question = manager.run("forget", &scope);

    let unheard = manager.user_installed().without(Permission::UseExternalApps);
    member.run("session start", &[]);
    for (user, words) in [
        (&member, "Manage Server"),
        (&unheard, "announced in the channel"),
        (&manager, "during a game session"),
    ] {
        assert_told(&user.run("forget", &scope), words);
        assert_told(&user.press(&question, "Confirm"), words);
    }
    assert_told(&manager.in_channel(CHANNEL + 1).press(&question, "Confirm"), "not for you");
    assert_eq!(log(&bot.cli).len(), 1);
}

#[test]
fn a_direct_message_can_be_erased_by_its_user_but_a_group_cannot() {
    let bot = Bot::start();
    let alone = bot.user(1).in_dm();
    alone.roll("d20");
    assert_told(&alone.user_installed().run("forget", &[("scope", "channel")]), "Manage Server");
    forget(&alone, "channel");
    assert!(log_of(&bot.cli, alone.channel).is_empty());
}

#[test]
fn a_server_is_erased_thirty_days_after_it_removed_the_bot() {
    let mut bot = Bot::start();
    let (recent, former) = (SERVER, SERVER + 1);
    for (server, days) in [(recent, 29), (former, 31)] {
        bot.discord.add_to(server);
        bot.user(1).in_server(server, server).roll("d20");
        bot.discord.remove_from(server);
        let age =
            format!("UPDATE servers SET left_at = left_at - {days} * 86400 WHERE id = {server}");
        assert_eq!(bot.database().execute(&age), 1);
    }
    bot.restart();
    bot.process.wait_for("erased expired rolls and former servers");
    assert_eq!([recent, former].map(|channel| log_of(&bot.cli, channel).len()), [1, 0]);

    bot.discord.add_to(recent);
    let pending = "SELECT id FROM servers WHERE left_at IS NOT NULL";
    assert!(bot.database().numbers(pending).is_empty());
}
