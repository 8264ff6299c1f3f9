//! Kills, a failing database and a failing Discord. A roll that was shown is never lost.

use std::time::Duration;

use super::{
    BIG_DIE, assert_log_matches, assert_not_rolled, assert_proof_holds, await_answers, burst,
    roll_through, total,
};
use crate::support::{Bot, Fault, Pending, eventually};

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
    let bot = Bot::start();
    let (alice, mut lock) = (bot.user(1), bot.database());
    let mut responses = vec![roll_through(&alice)];
    lock.execute("BEGIN EXCLUSIVE");
    let waiting = burst(&alice, 20);
    assert!(!alice.run("history", &[]).private, "reading waits for the lock");
    responses.extend(waiting.iter().map(Pending::wait).inspect(assert_not_rolled));
    lock.execute("ROLLBACK");
    responses.push(roll_through(&alice));
    assert_log_matches(&mut lock, &responses);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_rolls_in_private_until_there_is_room() {
    let mut bot = Bot::start();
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
    limit_files("unlimited");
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
fn an_expired_session_is_replaced_by_a_new_one() {
    let bot = Bot::start();
    bot.discord.state().gateway.hang_up(Some(4009));
    eventually("a second login", || {
        (bot.discord.state().gateway.identified.len() == 2).then_some(())
    });
    assert!(total(&bot.user(1).roll(BIG_DIE)).is_some());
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
