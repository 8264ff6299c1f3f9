//! A campaign of 200 threads at 100,000 and 1,000,000 rolls, through the real binary and the stand-in
//! Discord of the tests: how long reading it takes, and how much memory exporting it needs. It also
//! times `/verify` on the largest proofs.
//!
//! `cargo bench --bench log`. A time runs from sending a command until its whole reply, chart
//! included, has arrived. Memory is read from `/proc`, so it needs Linux. `DATABASE_URL` chooses
//! another database, which must be empty.

// A benchmark is a test with a clock: it stops at the first surprise, and needs only some helpers.
#![allow(clippy::unwrap_used, dead_code, unused_imports)]

mod memory;
#[path = "../tests/it/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use memory::megabytes;
use support::{Bot, CHANNEL, Database, Pending, User};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const PLAYERS: usize = 6;
const THREADS: usize = 200;
const DICE: [&str; 7] =
    ["d20+5 # attack", "2d20kh1+7 >=15", "8d6 # fireball", "2d6", "d8+d4", "4d10!", "d100"];

/// What `/history` promises for every filter.
const PROMISE: Duration = Duration::from_millis(100);

/// A command and its options.
type Reading = (&'static str, &'static [(&'static str, &'static str)]);

const READINGS: [Reading; 19] = [
    ("history", &[]),
    ("fairness", &[]),
    ("history", &[("dice", "d20")]),
    ("history", &[("dice", "2d6")]),
    ("history", &[("player", "3")]),
    ("history", &[("player", "3"), ("dice", "d12")]),
    ("history", &[("session", "#50")]),
    ("fairness", &[("player", "3")]),
    ("history", &[("label", "attack")]),
    ("history", &[("text", "FIRE")]),
    ("history", &[("text", "matches nothing")]),
    ("history", &[("text", "door 50 at")]),
    ("history", &[("text", "the door")]),
    ("history", &[("text", "fire"), ("player", "99")]),
    // The worst case: each is common, and one roll has both.
    ("history", &[("text", "fire"), ("dice", "d20")]),
    ("history", &[("text", "attack"), ("player", "3"), ("dice", "d20"), ("since", "7d")]),
    ("history", &[("since", "7d")]),
    ("history", &[("since", "3w"), ("until", "2w")]),
    ("history", &[("until", "2001-01-01")]),
];

fn main() {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let database = std::env::var("DATABASE_URL").unwrap_or_default();
    let mut bot = Bot::start_with(&[("DATABASE_URL", &database)]);
    let players: Vec<User> = (1..=PLAYERS as u64).map(|id| bot.user(id)).collect();
    assert!(!players[0].manager().run("campaign start", &[("name", "Long")]).private);
    verify(&bot, "d20+5", 15_000);
    verify(&bot, "2000d6kh1000", 200);
    verify(&bot, &format!("d2{}", "+1".repeat(400)), 3000);
    let (mut logged, mut medians) = (0, Vec::new());
    for size in SIZES {
        let start = Instant::now();
        while logged < size {
            logged += play_session(&bot, &players, logged);
        }
        println!("{logged} rolls, after {:.0?} of rolling", start.elapsed());
        players[0].roll("d20 # fire bolt");
        if let Ok(file) = bot.database_path().metadata() {
            println!("  database: {:.0} MB", file.len() as f64 / 1e6);
        }
        // A session a day.
        let days_ago = format!("({logged} - first_number) / 1000 * 86400");
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        let url = Some(database.as_str()).filter(|url| !url.is_empty());
        url.map_or_else(|| bot.database(), Database::open)
            .execute(&format!("UPDATE interactions SET rolled_at = {now} - {days_ago}"));
        bot.restart();
        medians.push(READINGS.map(|reading| time(&players[0], reading)));
        for format in ["csv", "json"] {
            export_on_command_line(&bot, format, logged);
        }
        bot.restart();
        export_in_discord(&bot, &players[0], "html");
        export_in_discord(&bot, &players[0], "csv");
    }
    println!("ten times the log, times the median:");
    for (index, reading) in READINGS.into_iter().enumerate() {
        println!(
            "  {:56}{:.2}",
            name(reading),
            medians[1][index].div_duration_f64(medians[0][index])
        );
    }
    assert!(medians.as_flattened().iter().all(|&median| median < PROMISE), "a reading is too slow");
}

/// Plays a game session, mostly in repeats since that fills a log sooner. Gives its number of rolls.
fn play_session(bot: &Bot, players: &[User], logged: usize) -> usize {
    let repeats = [[25; 39].as_slice(), &[1; 25]].concat();
    let roll = |(turn, repeats): (usize, &usize)| {
        let dice = match repeats {
            // No two of these labels are the same, which is the worst case for a search.
            1 => format!("d20 # opening the door {} at last", logged / 1000 * 64 + turn),
            _ => format!("{repeats}x{}", DICE[turn % DICE.len()]),
        };
        let thread = 10_000 + (logged / 1000 * 7 + turn) % THREADS;
        players[turn % PLAYERS].in_thread(thread as u64).send("roll", &[("dice", &dice)])
    };
    assert!(!players[0].run("session start", &[]).private);
    let sent: Vec<_> = repeats.iter().enumerate().map(roll).collect();
    sent.iter().map(Pending::wait).for_each(|roll| assert!(!roll.private, "{roll}"));
    assert!(!players[0].run("session end", &[]).private);
    bot.discord.state().exchanges.clear();
    repeats.iter().sum()
}

/// Times `/verify` on the proof of a game session in which `dice` were rolled so many times.
fn verify(bot: &Bot, dice: &str, times: usize) {
    let gm = bot.user(1).in_channel(times as u64);
    gm.run("session start", &[]);
    for _ in 0..times / 100 {
        let sent: Vec<_> = (0..100).map(|_| gm.send("roll", &[("dice", dice)])).collect();
        sent.iter().map(Pending::wait).for_each(|roll| assert!(!roll.private, "{roll}"));
        bot.discord.state().exchanges.clear();
    }
    let proof = gm.run("session end", &[]).file(".json").bytes.clone();
    let (size, start) = (proof.len() as f64 / 1e6, Instant::now());
    let verdict = gm.run("verify", &[("file", &bot.discord.attach(proof).to_string())]).text();
    println!(
        "/verify, {times} of {dice:.12}, {size:.1} MB: {:.1?}, {verdict:.60}",
        start.elapsed()
    );
}

/// Asks 25 times, or for five seconds, and gives the median.
fn time(user: &User, reading: Reading) -> Duration {
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.len() < 25 && began.elapsed() < Duration::from_secs(5) {
        let start = Instant::now();
        let reply = user.run(reading.0, reading.1);
        times.push(start.elapsed());
        assert!(!reply.private, "{reply}");
    }
    times.sort_unstable();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  {:56}median {median:.1?}, slowest {slowest:.1?}", name(reading));
    median
}

fn name((command, options): Reading) -> String {
    options.iter().fold(format!("/{command}"), |all, (name, value)| format!("{all} {name}:{value}"))
}

fn export_on_command_line(bot: &Bot, format: &str, logged: usize) {
    let arguments = ["export", "--channel", &CHANNEL.to_string(), "--format", format];
    let start = Instant::now();
    let mut export = bot.cli.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(export.stdout.take().unwrap()).lines().map(Result::unwrap);
    // With more left to write than a pipe holds, the process is still there to be measured.
    let early = lines.by_ref().take(logged - 5000).count();
    let peak = megabytes(export.id(), "VmHWM");
    assert!(early + lines.count() > logged && export.wait().unwrap().success());
    println!("  oddsmith export, {format}: {:.1?}, peak memory {peak:.1} MB", start.elapsed());
}

fn export_in_discord(bot: &Bot, user: &User, format: &str) {
    let (start, before) = (Instant::now(), megabytes(bot.process.id(), "VmHWM"));
    let answer = user.run("export", &[("format", format)]);
    let bytes: usize = answer.messages.iter().map(|message| message.files[0].bytes.len()).sum();
    println!(
        "  /export, {format}: {:.1?}, {:.1} MB in {} files, peak memory from {before:.1} to {:.1} MB",
        start.elapsed(),
        bytes as f64 / 1e6,
        answer.messages.len(),
        megabytes(bot.process.id(), "VmHWM"),
    );
}
