//! Kills, a failing database and a failing Discord. A roll that was shown is never lost.

use std::time::Duration;

use super::{
    BIG_DIE, assert_log_matches, assert_not_rolled, assert_proof_holds, await_answers, burst,
    roll_through, total,
};
use crate::support::{Bot, Discord, Fault, Pending, eventually};

fn has_healthy_database(bot: &Bot) -> bool {
    super::api::Api::of(&bot.process).get("/healthz").json()["database"] == true
}

#[test]
fn kills_during_bursts_lose_no_shown_roll_and_break_no_proof() {
    let mut bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    let mut sent = Vec::new();
    for answers_before_the_kill in [1, 3, 10, 25, 50] {
        let mut rolls = burst(&gm, 100);
        await_answers(&rolls, answers_before_the_kill);
        rolls.extend(burst(&gm, 30));
        bot.restart();
        sent.extend(rolls);
    }
    let mut responses: Vec<_> = sent.iter().map(Pending::so_far).collect();
    assert!(
        responses.iter().any(|response| response.latency.is_none()),
        "no kill cut a burst short"
    );
    responses.push(roll_through(&gm));
    assert_log_matches(&mut bot.database(), &responses);
    assert_proof_holds(&bot, &gm, &mut bot.database());
}

#[test]
fn a_locked_database_refuses_rolls_in_private_until_it_is_free() {
    let bot = Bot::start_with(&[("ODDSMITH_HTTP_LISTEN", "127.0.0.1:0")]);
    let (alice, mut lock) = (bot.user(1), bot.database());
    let mut responses = vec![roll_through(&alice)];
    lock.execute("BEGIN EXCLUSIVE");
    let waiting = burst(&alice, 20);
    assert!(!alice.run("history", &[]).private, "reading waits for the lock");
    responses.extend(waiting.iter().map(Pending::wait).inspect(assert_not_rolled));
    assert!(!has_healthy_database(&bot));
    lock.execute("ROLLBACK");
    eventually("health", || has_healthy_database(&bot).then_some(()));
    responses.push(roll_through(&alice));
    assert_log_matches(&mut lock, &responses);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_rolls_in_private_until_there_is_room() {
    let mut bot = Bot::start_with(&[("ODDSMITH_HTTP_LISTEN", "127.0.0.1:0")]);
    // With the signal ignored, a write past the process's limit fails as it does on a full disk.
    bot.restart_through(&["/bin/sh", "-c", "trap '' XFSZ; exec \"$0\""]);
    let limit_files = |bytes: &str| {
        let arguments = [format!("--pid={}", bot.process.id()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let alice = bot.user(1);
    alice.run("session start", &[]);
    let mut responses = vec![roll_through(&alice)];
    limit_files("0");
    responses.extend(burst(&alice, 20).iter().map(Pending::wait).inspect(assert_not_rolled));
    assert!(!has_healthy_database(&bot));
    limit_files("unlimited");
    eventually("health", || has_healthy_database(&bot).then_some(()));
    responses.push(roll_through(&alice));
    assert_log_matches(&mut bot.database(), &responses);
    assert_proof_holds(&bot, &alice, &mut bot.database());
}

#[test]
fn a_dropped_gateway_is_resumed_and_what_was_missed_is_answered() {
    let bot = Bot::start();
    let alice = bot.user(1);
    for (drops, code) in [(1, None), (2, Some(4000)), (3, Some(1001))] {
        bot.discord.state().gateway.hang_up(code);
        assert!(total(&alice.roll(BIG_DIE)).is_some());
        assert_eq!(bot.discord.state().gateway.resumes, drops);
    }
    bot.discord.state().gateway.ask_to_reconnect();
    assert!(total(&alice.roll(BIG_DIE)).is_some());
    let gateway = &bot.discord.state().gateway;
    assert_eq!((gateway.identified.len(), gateway.resumes), (1, 4));
}

#[test]
fn the_bot_comes_back_after_the_gateway_was_unreachable() {
    let bot = Bot::start();
    let discord = || bot.discord.state();
    discord().gateway.outage = Some(0);
    discord().gateway.hang_up(Some(4000));
    eventually("three attempts", || (discord().gateway.outage >= Some(3)).then_some(()));
    discord().gateway.outage = None;
    eventually("a second login", || (discord().gateway.identified.len() == 2).then_some(()));
    assert!(total(&bot.user(1).roll(BIG_DIE)).is_some());
}

#[test]
fn the_bot_is_back_after_every_close_that_is_not_fatal() {
    let come_back = |code: Option<u16>| {
        let discord = Discord::start();
        // serenity would in the end notice a failed heartbeat. Here none is due for an hour.
        discord.state().gateway.heartbeat = Some(3_600_000);
        let bot = Bot::launch(&discord, &[]).connected();
        // Its first heartbeat is behind it once it has answered.
        roll_through(&bot.user(1));
        match code {
            Some(_) => discord.state().gateway.hang_up(code),
            None => discord.state().gateway.close_bare(),
        }
        eventually(&format!("the bot to be back after {code:?}"), || {
            let gateway = &discord.state().gateway;
            (gateway.identified.len() + gateway.resumes == 2).then_some(())
        });
        roll_through(&bot.user(1));
    };
    let codes = [1000, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009].map(Some);
    std::thread::scope(|scope| {
        codes.into_iter().chain([None]).for_each(|code| drop(scope.spawn(move || come_back(code))));
    });
}

#[test]
fn a_fatal_close_of_a_running_bot_ends_it_with_advice() {
    let mut bot = Bot::start();
    bot.discord.state().gateway.hang_up(Some(4011));
    let output = bot.process.exit();
    assert!(output.status == 1 && output.stderr.contains("ODDSMITH_SHARDS"), "{output:?}");
}

#[test]
fn a_reply_is_repeated_after_429_and_500_but_the_roll_is_not() {
    let bot = Bot::start();
    let wait = Duration::from_millis(700);
    let trouble =
        [vec![Fault::RateLimit(wait)], vec![Fault::ServerError; 3], vec![Fault::LostAnswer]];
    let rolls = trouble.map(|faults| {
        bot.discord.state().faults.extend(faults);
        bot.user(1).roll(BIG_DIE)
    });
    assert!(rolls.iter().all(|roll| roll.messages.len() == 1 && total(roll).is_some()));
    assert!(rolls[0].latency >= Some(wait));
    assert_log_matches(&mut bot.database(), &rolls);
    assert_eq!(bot.database().numbers("SELECT COUNT(*) FROM rolls"), [3]);
    assert!(!bot.process.log().contains("not delivered"));
}

#[test]
fn an_outage_costs_its_replies_and_nothing_after() {
    let bot = Bot::start();
    bot.discord.state().faults.extend([Fault::ServerError; 100]);
    assert!(bot.user(1).roll(BIG_DIE).messages.is_empty());
    assert!(bot.process.wait_for("a reply was not delivered").contains("500"));
    bot.discord.state().faults.clear();
    assert!(total(&bot.user(1).roll(BIG_DIE)).is_some());
}

#[test]
#[cfg(target_os = "linux")]
fn a_burst_fits_in_few_sockets() {
    let mut bot = Bot::start();
    bot.restart_through(&["/bin/sh", "-c", "ulimit -n 260; exec \"$0\""]);
    bot.discord.state().lag = Duration::from_secs(1);
    let sent: Vec<_> = (0..600).map(|_| bot.user(1).send("help", &[])).collect();
    assert!(sent.iter().all(|help| !help.wait().messages.is_empty()));
    assert!(!bot.process.log().contains("Too many open files"));
}

#[test]
fn sigterm_finishes_a_reply_in_flight() {
    let mut bot = Bot::start();
    bot.discord.state().faults.push_back(Fault::RateLimit(Duration::from_secs(2)));
    let roll = bot.user(1).send("roll", &[("dice", BIG_DIE)]);
    eventually("the first attempt", || bot.discord.state().faults.is_empty().then_some(()));
    bot.process.terminate();
    bot.process.exit().ok();
    assert!(total(&roll.so_far()).is_some());
    assert!(!bot.cli.folder().join("oddsmith.db-wal").exists(), "the database was not closed");
}
