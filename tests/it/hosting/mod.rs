//! The running process: starting, stopping, faults, and the HTTP API.

mod api;
mod costs;
mod delivery;
mod faults;
mod interactions;
mod postgres;
mod starting;

use crate::support::{Bot, Database, Pending, Response, User, eventually};

/// So many sides that a total tells which roll it came from.
const BIG_DIE: &str = "1d1000000";

/// Sends `count` rolls at once.
fn burst(user: &User, count: usize) -> Vec<Pending> {
    (0..count).map(|_| user.send("roll", &[("dice", BIG_DIE)])).collect()
}

/// Waits until `count` of the interactions have had their first response.
fn await_answers(sent: &[Pending], count: usize) {
    let answered = || sent.iter().filter(|pending| pending.so_far().latency.is_some()).count();
    eventually("some answers", || (answered() >= count).then_some(()));
}

/// The total that a roll of [`BIG_DIE`] shows, if it was rolled.
fn total(response: &Response) -> Option<i64> {
    let shown = response.messages.iter().find(|message| !message.private)?.text();
    let digits = shown.split_whitespace().next().unwrap().replace(',', "");
    Some(digits.parse().unwrap_or_else(|_| panic!("no total leads {shown}")))
}

/// Rolls until one succeeds. On a starved machine the store may give up, which is no fault.
fn roll_through(user: &User) -> Response {
    eventually("a roll to succeed", || {
        Some(user.roll(BIG_DIE)).filter(|roll| total(roll).is_some())
    })
}

/// Every roll that was shown is stored once with its total, none that was refused is stored, and
/// each channel's numbers have no gaps.
#[track_caller]
fn assert_log_matches(database: &mut Database, responses: &[Response]) {
    for response in responses {
        let stored = database
            .numbers(&format!("SELECT total FROM rolls WHERE interaction_id = {}", response.id));
        match total(response) {
            Some(shown) => assert_eq!(stored, [shown]),
            None if response.to_string().contains("Not rolled") => assert!(stored.is_empty()),
            None => assert!(stored.len() <= 1),
        }
    }
    for channel in database.numbers("SELECT DISTINCT channel_id FROM rolls") {
        let numbers = database.numbers(&format!(
            "SELECT number FROM rolls WHERE channel_id = {channel} ORDER BY number"
        ));
        assert!(numbers.iter().copied().eq(1..=numbers.len() as i64), "{numbers:?}");
    }
}

/// Ends the GM's game session, and checks that its proof holds and covers the channel's whole log.
#[track_caller]
fn assert_proof_holds(bot: &Bot, gm: &User, database: &mut Database) {
    let ended = gm.run("session end", &[]);
    let proof = &ended.file(".json").bytes;
    bot.cli.write("proof.json", proof);
    bot.cli.run(&["verify", "proof.json"]).ok();
    let covered = serde_json::from_slice::<serde_json::Value>(proof).unwrap()["rolls"]
        .as_array()
        .unwrap()
        .len();
    let logged =
        database.numbers(&format!("SELECT COUNT(*) FROM rolls WHERE channel_id = {}", gm.channel));
    assert_eq!(logged, [covered as i64]);
}

#[track_caller]
fn assert_not_rolled(response: &Response) {
    assert!(response.private && response.text().starts_with("Not rolled."), "{response}");
    assert!(response.text().contains("Try again"));
}
