//! Which channels share a log, and who decides that.

use super::{NAME, join, next_number, start, started};
use crate::data::{column, end_and_verify, log};
use crate::fairness::leaks::{completions, everything, press_all, read_all, readings};
use crate::fairness::{refuses, says};
use crate::support::{Bot, CHANNEL, Pending, Permission, User};

#[test]
fn without_a_campaign_each_thread_keeps_its_own_log() {
    let bot = Bot::start();
    let alice = bot.user(2);
    let places = [alice.in_thread(1), alice.in_thread(2), alice.in_private_thread(3), alice];
    assert_eq!(places.each_ref().map(next_number), [1; 4]);
    says(&places[0].run("history", &[]), &["Rolls in this channel", "Whole channel"]);
}

#[test]
fn public_threads_join_as_they_are_used_and_all_else_only_when_it_is_told_to() {
    let mut bot = Bot::start();
    let gm = started(&bot);
    let (secret, other) = (gm.in_private_thread(3), gm.in_channel(4));
    assert_eq!([&gm, &gm.in_thread(1), &gm.in_thread(2)].map(next_number), [1, 2, 3]);
    assert_eq!([&secret, &other, &other.in_thread(5)].map(next_number), [1; 3]);

    for place in [&secret, &other] {
        let joined = join(place);
        assert!(!joined.private);
        says(&joined, &[NAME, "visible throughout the campaign", "earlier:True"]);
    }
    bot.restart();
    assert_eq!([&secret, &other, &other.in_thread(5)].map(next_number), [4, 5, 6]);
    assert_eq!(next_number(&other.in_private_thread(6)), 1);
    assert_eq!(column(&log(&bot.cli), "channel"), ["2000", "1", "2", "3", "4", "5"]);
    says(&secret.run("campaign list", &[]), &[NAME, "<#2000> <#3> <#4>"]);
}

#[test]
fn started_in_a_post_it_is_the_forums_and_started_in_a_private_thread_it_is_that_threads_alone() {
    let bot = Bot::start();
    let gm = bot.user(1).manager();
    says(&start(&gm.in_thread(1)), &["<#2000>", "visible throughout the campaign"]);
    assert_eq!([&gm.in_thread(1), &gm.in_thread(2)].map(next_number), [1, 2]);

    let hall = gm.in_channel(10);
    says(&hall.in_private_thread(11).run("campaign start", &[("name", "Plots")]), &["<#11>"]);
    assert_eq!([&hall, &hall.in_thread(12), &hall.in_private_thread(11)].map(next_number), [1; 3]);
}

#[test]
fn starting_needs_a_manager_or_the_gm_role_and_joining_its_starter_or_a_manager() {
    let bot = Bot::start();
    let (manager, gm, other_gm) = (bot.user(1).manager(), bot.user(2), bot.user(3).with_role(77));
    refuses(&start(&gm), "Manage Server");
    manager.run("settings", &[("gm_role", "77")]);
    refuses(&start(&gm), "<@&77>");
    let gm = gm.with_role(77);
    refuses(&start(&gm.without(Permission::ReadHistory)), "Read Message History");
    let unheard = gm.user_installed().without(Permission::UseExternalApps);
    refuses(&start(&unheard), "Use External Apps");
    for name in [" ", &"x".repeat(51)] {
        refuses(&gm.run("campaign start", &[("name", name)]), "1 to 50 characters");
    }
    assert!(!start(&gm.user_installed()).private);

    refuses(&start(&gm.in_channel(4)), "has a campaign called");
    refuses(&gm.in_thread(1).run("campaign start", &[("name", "Two")]), "already");
    refuses(&gm.in_channel(4).run("campaign join", &[("name", "Mines")]), "no campaign called");
    refuses(&join(&manager.in_server(5, 6)), "no campaign called");
    refuses(&join(&other_gm.in_channel(4)), "Only <@2> or a manager");
    for command in ["campaign leave", "campaign end"] {
        refuses(&other_gm.in_thread(1).run(command, &[]), "Only <@2> or a manager");
    }
    let offered = |user: &User| user.in_channel(4).complete("campaign join", "name", "mi").len();
    assert_eq!([&manager, &gm, &other_gm].map(offered), [1, 1, 0]);
    assert!(!other_gm.in_channel(4).run("campaign list", &[]).text().contains(NAME));
    assert!(!join(&gm.in_channel(4)).private && !join(&manager.in_channel(7)).private);
}

#[test]
fn a_log_that_exists_is_shown_to_the_campaign_only_after_a_confirm() {
    let mut bot = Bot::start();
    let gm = bot.user(1).manager();
    gm.roll("d20 # before");
    let is_shared = || gm.in_thread(1).run("history", &[]).text().contains("before");
    // Also from a thread, where that log cannot be seen.
    refuses(&gm.press(&start(&gm.in_thread(1)), "Cancel"), "Nothing was changed");
    let question = start(&gm);
    refuses(&question, "has a log already");
    refuses(&bot.user(1).press(&question, "Confirm"), "Manage Server");
    assert!(!is_shared());

    bot.restart();
    let announcement = &gm.press(&question, "Confirm").follow_ups()[0].clone();
    assert!(!announcement.private && is_shared());
    refuses(&gm.press(&question, "Confirm"), "already");
}

#[test]
fn a_channels_earlier_log_stays_its_own() {
    let bot = Bot::start();
    let gm = started(&bot);
    let late = gm.in_channel(4);
    let old: Vec<_> = (0..11).map(|_| late.roll("d20 # bygone")).collect();
    join(&late);
    late.roll("d20 # shared");
    for place in [&gm, &late] {
        let seen = ["history", "export"].map(|it| everything(&place.run(it, &[])));
        assert!(seen.iter().all(|text| text.contains("shared") && !text.contains("bygone")));
    }
    let earlier = |place: &User, command| place.run(command, &[("earlier", "true")]);
    let page = earlier(&late, "history");
    for seen in [late.press(&page, "Older"), page, earlier(&late, "export")] {
        let text = everything(&seen);
        assert!(text.contains("bygone") && !text.contains("shared"), "{text}");
    }
    assert!(!everything(&earlier(&gm.in_thread(1), "history")).contains("bygone"));
    // A follow-up would carry its held dice into the campaign.
    let panel = late.press(&old[0], "Change");
    refuses(&late.pick(&panel, &[0]), "log");
    assert_eq!(log(&bot.cli).len(), 1);
}

#[test]
fn no_roll_shows_where_nobody_joined_and_none_from_there_shows_in_the_campaign() {
    const DICE: &str = "1d100+424242000";
    let bot = Bot::start();
    let gm = started(&bot);
    let (inside, left) = (gm.in_thread(1), gm.in_thread(2));
    left.run("campaign leave", &[]);
    let neighbour = gm.in_channel(4);
    // No real thread has its parent in another server.
    let foreign = gm.in_server(5, CHANNEL).in_thread(6);
    let outside =
        [gm.in_private_thread(3), neighbour.in_thread(7), neighbour, left, foreign, gm.in_dm()];

    inside.run("session start", &[("name", "Heist")]);
    let mut messages: Vec<_> = (0..11).map(|_| inside.roll(&format!("{DICE} # vault"))).collect();
    messages.drain(1..);
    messages.extend([&[][..], &[("text", "vault")]].map(|options| inside.run("history", options)));
    let readings = readings(DICE, "1", "vau");
    for user in &outside {
        user.roll("d6 # outsider");
        let mut seen = read_all(user, &readings);
        seen.extend(press_all(user, messages.clone()).split_off(messages.len()));
        seen.extend(["session list", "session end"].map(|command| user.run(command, &[])));
        seen.push(user.roll("last+1"));
        for text in seen.iter().map(everything).chain([completions(user)]) {
            // A page repeats the dice that it was asked for.
            let text = text.replace(&format!("rolls of `{DICE}`"), "");
            let signs = ["4242420", "424,242,0", "vault", "Heist"];
            assert!(!signs.iter().any(|it| text.contains(it)), "in {}: {text}", user.channel);
        }
    }
    assert_eq!(column(&log(&bot.cli), "label"), ["vault"; 11]);
}

#[test]
fn rolls_from_several_channels_at_once_get_one_numbering_and_one_chain() {
    let bot = Bot::start();
    let gm = started(&bot);
    join(&gm.in_channel(4));
    gm.in_thread(1).run("session start", &[]);
    refuses(&gm.in_channel(4).run("session start", &[]), "open");
    let send = |turn: u64| {
        let player = bot.user(10 + turn);
        let place = [player.in_thread(100 + turn % 7), player.in_channel(4), player];
        place[turn as usize % 3].send("roll", &[("dice", "2xd20")])
    };
    let sent: Vec<_> = (0..60).map(send).collect();
    assert!(sent.iter().map(Pending::wait).all(|roll| roll.text().contains("proof ")));

    let rolls = log(&bot.cli);
    assert_eq!(column(&rolls, "number"), Vec::from_iter(1..=120));
    let mut ids = column(&rolls, "id");
    ids.dedup();
    assert_eq!(column(&end_and_verify(&bot.cli, &gm.in_channel(4)), "id"), ids);
    says(&gm.in_thread(2).run("fairness", &[]), &["120"]);
}

#[test]
fn the_gm_the_character_and_the_last_roll_follow_a_player_across_threads() {
    let bot = Bot::start();
    let (gm, alice) = (started(&bot), bot.user(2));
    gm.run("session start", &[]);
    alice.in_thread(1).run("character use", &[("name", "Mira")]);
    alice.in_thread(1).run("macro save", &[("name", "sneak"), ("dice", "d1+4")]);
    says(&alice.in_thread(2).roll("sneak"), &["Mira"]);
    assert!(alice.in_thread(1).roll("last+1").text().starts_with('6'));
    let blind = crate::fairness::roll_hidden(&alice.in_thread(2), "d1+76", "blind");
    says(&gm.in_thread(2).press(&blind.follow_ups()[0], "View"), &["77"]);
}

#[test]
fn a_threads_own_game_session_is_played_out_before_the_thread_joins() {
    let bot = Bot::start();
    let thread = bot.user(2).in_thread(1);
    thread.run("session start", &[]);
    let gm = started(&bot);
    gm.in_channel(4).run("session start", &[]);
    refuses(&join(&gm.in_channel(4)), "/session end");
    assert_eq!([&gm, &thread].map(next_number), [1, 1]);
    assert_eq!(end_and_verify(&bot.cli, &thread).len(), 1);
    assert_eq!([&gm, &thread].map(next_number), [2, 3]);
}
