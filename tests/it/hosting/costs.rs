//! The rate limit at its default: it weighs commands by their cost, and leaves a real table alone.

use crate::support::{Bot, Pending, Response};

fn limited() -> Bot {
    Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "")])
}

fn is_paused(response: &Response) -> bool {
    response.private && response.text().starts_with("Time for a pause.")
}

#[test]
fn a_burst_of_large_rolls_stores_under_a_megabyte_and_stops_only_its_roller() {
    for dice in ["100x99d(d999999)", "100x50d(d100)", "10000d6"] {
        let bot = limited();
        let (mallory, mut database) = (bot.user(1), bot.database());
        mallory.run("session start", &[]);
        let before = database.numbers("PRAGMA page_count")[0];
        let sent: Vec<_> = (0..50).map(|_| mallory.send("roll", &[("dice", dice)])).collect();
        let paused = sent.iter().map(Pending::wait).filter(is_paused).count();
        let stored = 4096 * (database.numbers("PRAGMA page_count")[0] - before);
        assert!((40..50).contains(&paused) && stored < 1_000_000, "{dice}: {paused}, {stored}");
        assert!(!bot.user(2).roll("d20").private);
        assert!(!mallory.run("session end", &[]).private);
    }
}

#[test]
fn a_busy_minute_at_a_real_table_meets_no_limit() {
    let bot = limited();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    for _ in 0..8 {
        for dice in ["adv+7 vs 15 # goblin", "8d6", "6x4d6dl1", "20d6!", "10xd20+2", "d100"] {
            assert!(!gm.complete("roll", "dice", dice).is_empty());
            assert!(!gm.roll(dice).private, "{dice}");
        }
    }
    for (command, dice) in [("odds", "1000d100"), ("simulate", "3d6"), ("history", "d20")] {
        assert!(!gm.run(command, &[("dice", dice)]).private, "{command}");
    }
}

#[test]
fn keystrokes_have_a_limit_of_their_own() {
    let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "1")]);
    let offered = |user: u64| !bot.user(user).complete("roll", "dice", "d2").is_empty();
    assert!((30..60).contains(&(0..100).filter(|_| offered(1)).count()));
    assert!(offered(2) && !bot.user(1).roll("d20").private);
}

#[test]
fn the_costly_rolls_and_simulations_are_refused_with_their_cause() {
    let bot = limited();
    let rows = include_str!("../../cases/costly.tsv").lines();
    let mut tried = 0;
    for row in rows.map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (reply, cause) = match row[..] {
            ["roll", dice] if dice.len() > 200 => (bot.user(1).roll(dice), "too long to read"),
            ["roll", dice] => (bot.user(1).roll(dice), "Test the group's total"),
            ["simulate", dice, trials] => (
                bot.user(1).run("simulate", &[("dice", dice), ("trials", trials)]),
                "over 3 seconds",
            ),
            _ => continue,
        };
        assert!(reply.private && reply.text().contains(cause), "{reply}");
        tried += 1;
    }
    assert_eq!(tried, 4);
}

#[test]
fn a_game_session_ends_while_heavy_work_holds_every_worker_and_its_gm() {
    let bot = Bot::start();
    let gm = bot.user(1);
    gm.run("session start", &[]);
    gm.roll("d20");
    let simulate =
        |user| bot.user(user).send("simulate", &[("dice", "100d6"), ("trials", "1000000")]);
    let heavy: Vec<_> = (1..=9).map(simulate).collect();
    // The GM's job is in the queue once it has been deferred.
    crate::support::eventually("a defer", || heavy[0].so_far().latency);
    assert_eq!(gm.run("session end", &[]).files.len(), 1);
    assert!(heavy.iter().any(|job| job.so_far().messages.is_empty()));
}
