//! What leaving, ending, `/forget` and `keep_days` do to a campaign.

use super::{join, next_number, start, started};
use crate::data::{column, end_and_verify, evidence, forget, log, log_of};
use crate::fairness::{refuses, says};
use crate::support::{Bot, Scratch, eventually};

fn names(bot: &Bot) -> Vec<i64> {
    bot.database().numbers("SELECT user_id FROM names ORDER BY user_id")
}

#[test]
fn a_channel_that_leaves_has_its_own_log_back_and_its_rolls_stay_in_the_campaign() {
    let bot = Bot::start();
    let gm = started(&bot);
    let (thread, other) = (gm.in_thread(1), gm.in_channel(4));
    other.roll("d6");
    join(&other);
    assert_eq!([&thread, &other, &other.in_thread(5)].map(next_number), [1, 2, 3]);
    for place in [&thread, &other] {
        assert!(!place.run("campaign leave", &[]).private);
        refuses(&place.run("campaign leave", &[]), "in no campaign");
    }
    assert_eq!([&thread, &other, &other.in_thread(5), &gm].map(next_number), [1, 2, 1, 4]);
    assert_eq!(column(&log(&bot.cli), "channel"), ["1", "4", "5", "2000"]);
    join(&thread);
    assert_eq!(next_number(&thread), 5);
}

#[test]
fn ending_asks_first_waits_for_the_game_session_and_erases_nothing() {
    let bot = Bot::start();
    let gm = started(&bot);
    let thread = gm.in_thread(1);
    thread.roll("d6");
    let question = gm.run("campaign leave", &[]);
    refuses(&question, "for all its channels?");
    thread.run("session start", &[]);
    refuses(&gm.press(&question, "Confirm"), "/session end");
    thread.run("session end", &[]);

    says(&gm.press(&question, "Confirm").follow_ups()[0], &["has ended"]);
    assert_eq!([&thread, &gm].map(next_number), [1, 2]);
    refuses(&start(&gm), "has a log already");
}

#[test]
fn forgetting_a_channel_erases_what_was_rolled_there_and_leaves_the_verdict_and_the_proof() {
    let bot = Bot::start();
    let (gm, alice) = (started(&bot), bot.user(2));
    gm.run("session start", &[]);
    for player in [alice.in_thread(1), gm.in_thread(2), gm.clone(), alice.in_thread(1)] {
        player.roll("20d6");
    }
    refuses(&gm.in_thread(1).run("forget", &[("scope", "channel")]), "/session end");
    gm.run("session end", &[]);
    let before = evidence(&bot.cli);

    says(&forget(&gm.in_thread(1), "channel").follow_ups()[0], &["2 rolls", "goes on"]);
    assert_eq!(
        (column(&log(&bot.cli), "number"), names(&bot)),
        (vec![2.into(), 3.into()], vec![1])
    );
    forget(&gm, "channel");
    assert_eq!(column(&log(&bot.cli), "number"), [2]);
    assert_eq!((evidence(&bot.cli), next_number(&gm.in_thread(1))), (before, 5));
    let proof = gm.run("session list", &[("name", "#1")]);
    bot.cli.write("proof.json", &proof.file(".json").bytes);
    assert_eq!(bot.cli.run(&["verify", "proof.json", "--json"]).ok().json()["withheld"], 3);
}

#[test]
fn forgetting_a_campaign_erases_its_whole_log_and_no_earlier_one() {
    let bot = Bot::start();
    let gm = started(&bot);
    let other = gm.in_channel(4);
    refuses(&other.run("forget", &[("scope", "campaign")]), "in no campaign");
    other.roll("d6");
    join(&other);
    other.roll("d6");
    bot.user(2).in_thread(1).roll("d6");
    refuses(&bot.user(2).run("forget", &[("scope", "campaign")]), "Manage Server");

    says(&forget(&other, "campaign").follow_ups()[0], &["2 rolls"]);
    assert_eq!((log(&bot.cli).len(), log_of(&bot.cli, 4).len(), names(&bot)), (0, 1, vec![1]));
    assert_eq!([&gm, &gm.in_thread(1), &other].map(next_number), [1, 1, 2]);
}

#[test]
fn a_starter_who_is_forgotten_leaves_the_campaign_to_the_managers() {
    let bot = Bot::start();
    let (gm, alice) = (started(&bot), bot.user(2));
    gm.run("session start", &[]);
    gm.called("Gandalf").in_thread(1).roll("d20");
    alice.in_thread(2).roll("d20");
    forget(&gm, "me");
    assert_eq!((column(&log(&bot.cli), "name"), names(&bot)), (vec!["user2".into()], vec![2]));
    refuses(&join(&bot.user(1).in_channel(4)), "Only a manager");
    assert!(!join(&alice.manager().in_channel(4)).private);
    assert_eq!(end_and_verify(&bot.cli, &alice.in_channel(4)).len(), 2);
}

#[test]
fn keep_days_erases_old_rolls_and_their_names_from_every_thread_and_the_campaign_goes_on() {
    let mut bot = Bot::start();
    let gm = started(&bot);
    for player in [bot.user(2).in_thread(1), gm.in_thread(2)] {
        player.roll("20d6 # ancient");
    }
    bot.database().execute("UPDATE interactions SET rolled_at = rolled_at - 8 * 86400");
    gm.in_thread(1).roll("d20");
    let before = evidence(&bot.cli);
    gm.run("settings", &[("keep_days", "7")]);
    bot.restart();
    eventually("rolls to expire", || (log(&bot.cli).len() == 1).then_some(()));
    says(&gm.run("history", &[("text", "ancient")]), &["No public rolls"]);
    assert_eq!((evidence(&bot.cli), names(&bot)), (before, vec![1]));
    assert_eq!(next_number(&gm.in_thread(2)), 4);
}

#[test]
fn a_campaign_goes_from_its_start_to_its_erasure_on_postgres() {
    let Some(scratch) = Scratch::create("campaign") else { return };
    let bot = Bot::start_with(&[("DATABASE_URL", scratch.url.as_str())]);
    let gm = started(&bot);
    let (thread, other) = (bot.user(2).in_thread(1), gm.in_channel(4));
    assert_eq!(other.complete("campaign join", "name", "mi").len(), 1);
    says(&bot.user(2).in_channel(4).run("campaign list", &[]), &["in no campaign"]);
    join(&other);
    says(&other.run("campaign list", &[]), &["<#2000> <#4>"]);
    gm.run("session start", &[]);
    assert_eq!([&thread, &other, &gm].map(next_number), [1, 2, 3]);
    assert_eq!(end_and_verify(&bot.cli, &other).len(), 3);
    assert!(!gm.run("export", &[("format", "html")]).file(".html").bytes.is_empty());

    says(&forget(&gm.in_thread(1), "channel").follow_ups()[0], &["1 roll"]);
    other.run("campaign leave", &[]);
    assert_eq!([&other, &thread].map(next_number), [1, 4]);
    says(&forget(&gm, "campaign").follow_ups()[0], &["3 rolls"]);
    assert_eq!([&gm, &thread].map(next_number), [1, 1]);
}
