//! Ordinary rolls in one server, while one user in another does their worst under the default limit.
//!
//! `cargo bench --bench bystanders` runs every part, and a name such as `-- erasing` runs one. The
//! run fails unless 99% of the rolls are answered within 100 ms, none is refused, and the bot's
//! memory stays under 250 MB. Memory is read from `/proc`, so it needs Linux.

// The benchmark needs only some of the tests' helpers.
#![allow(dead_code, unused_imports)]

mod latency;
mod memory;
mod parts;
#[path = "../tests/it/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use latency::{Latencies, collect};
use support::{Bot, CHANNEL, Pending, User};

const COSTLY: &str = include_str!("../tests/cases/costly.tsv");
const LARGE: &str = "100x99d(d999999)";

/// The bystanders make 100 rolls a second for at least this long.
const SECONDS: u32 = 30;
const LONGEST: Duration = Duration::from_secs(300);
const BYSTANDERS: u64 = 200;

/// What the one user sends at their `n`th attempt. They make 60 at once and then 10 a second,
/// which is more than the limit lets through.
type Attempt = Box<dyn Fn(&User, usize) -> Vec<Pending>>;

fn main() {
    let parts = [
        ("nobody", nobody as fn() -> bool),
        ("reading", reading),
        ("simulating", simulating),
        ("storing", || storing(LARGE)),
        ("counting", || storing("100x99d(d100)")),
        ("following", following),
        ("erasing", erasing),
        ("history", history),
    ];
    let mut missed = Vec::new();
    for (name, part) in parts {
        if parts::is_chosen(name) {
            println!("{name}:");
            missed.extend((!part()).then_some(name));
        }
    }
    assert!(missed.is_empty(), "these missed a target: {missed:?}");
}

fn nobody() -> bool {
    watch(&start(""), Box::new(|_, _| Vec::new()), || true)
}

/// The costly inputs as rolls, and as much of them as autocomplete takes as keystrokes.
fn reading() -> bool {
    let inputs = costly("roll");
    let attempt = move |user: &User, n: usize| {
        let keystroke = user.type_into("roll", "dice", inputs[0]);
        vec![keystroke, user.send("roll", &[("dice", inputs[n % inputs.len()])])]
    };
    watch(&start(""), Box::new(attempt), || true)
}

/// The costly simulations with nearly as many trials as they may have, and the costly odds.
fn simulating() -> bool {
    let (simulated, odds) = (costly("simulate"), costly("odds"));
    let attempt = move |user: &User, n: usize| {
        vec![match n % 3 {
            0 => user.send("simulate", &[("dice", simulated[0]), ("trials", "45000")]),
            1 => user.send("simulate", &[("dice", simulated[1]), ("trials", "170000")]),
            _ => user.send("odds", &[("dice", &format!("{}+{n}", odds[n % odds.len()]))]),
        }]
    };
    watch(&start(""), Box::new(attempt), || true)
}

/// Rolls with many draws or many counters, in a game session.
fn storing(dice: &'static str) -> bool {
    let bot = start("");
    collect(&bot, &bot.user(1).send("session start", &[]));
    watch(&bot, Box::new(move |user, _| vec![user.send("roll", &[("dice", dice)])]), || true)
}

/// Panels and additions for the largest roll that can have them, and rolls that can be pushed.
fn following() -> bool {
    let bot = start("");
    let longest = format!("let p = 100d6, {}1, push for p > 400: only(p, <6)", "d6+".repeat(400));
    let first = collect(&bot, &bot.user(1).send("roll", &[("dice", &longest)]));
    let attempt = move |user: &User, n: usize| {
        vec![match n % 4 {
            0 => user.send_press(&first, &first.button("Change").id),
            1 => user.send("roll", &[("dice", &longest)]),
            2 => user.send("roll", &[("dice", "last+1")]),
            _ => user.send("roll", &[("dice", "vtm490h10 dc 250")]),
        }]
    };
    watch(&bot, Box::new(attempt), || true)
}

/// Erases a channel of 800 large rolls, with the 5 million counters that format 1 kept for them.
fn erasing() -> bool {
    let filler = filled(800);
    filler.database().execute(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 4999999)
        INSERT OR IGNORE INTO faces SELECT {CHANNEL}, 0, 101 + i / 63, 1, i % 63, 1 FROM n"
    ));
    let bot = successor(&filler);
    let manager = bot.user(1).manager();
    let question = collect(&bot, &manager.send("forget", &[("scope", "channel")]));
    let confirm =
        move |user: &User, _| vec![user.manager().send_press(&question, &question.buttons[0].id)];
    // A channel's own row is the last to go.
    let (mut database, left) =
        (filler.database(), format!("SELECT id FROM channels WHERE id = {CHANNEL}"));
    watch(&bot, Box::new(confirm), || database.numbers(&left).is_empty())
}

/// Pages and charts of a log whose rolls are all of the largest kind.
fn history() -> bool {
    let filler = filled(0);
    for dice in ["10000d999999 # large"; 300] {
        assert!(!collect(&filler, &filler.user(1).send("roll", &[("dice", dice)])).private);
    }
    let filters = [&[][..], &[("label", "large")], &[("dice", "d999999")]];
    let attempt = move |user: &User, n: usize| vec![user.send("history", filters[n % 3])];
    watch(&successor(&filler), Box::new(attempt), || true)
}

fn costly(command: &str) -> Vec<&'static str> {
    let rows = COSTLY.lines().filter_map(|line| line.strip_prefix(command)?.split('\t').nth(1));
    rows.collect()
}

fn start(database: &str) -> Bot {
    Bot::start_with(&[
        ("RUST_LOG", "info"),
        ("ODDSMITH_RATE_LIMIT", ""),
        ("DATABASE_URL", database),
    ])
}

/// A bot with no limit, in whose usual channel one user has made this many large rolls.
fn filled(rolls: usize) -> Bot {
    let bot = Bot::start_with(&[("RUST_LOG", "info")]);
    for _ in 0..rolls {
        assert!(!collect(&bot, &bot.user(1).send("roll", &[("dice", LARGE)])).private);
    }
    bot
}

/// A fresh bot with the default limit, on the database of `filler`.
fn successor(filler: &Bot) -> Bot {
    filler.database().execute("PRAGMA wal_checkpoint(TRUNCATE)");
    let bot = start(&format!("sqlite://{}", filler.database_path().display()));
    let used = filler.discord.state().next_id();
    while bot.discord.state().next_id() < used {}
    bot
}

/// Rolls beside the attempts of user 1 until `is_done`, and says whether every target was met.
fn watch(bot: &Bot, attempt: Attempt, mut is_done: impl FnMut() -> bool) -> bool {
    let (user, start) = (bot.user(1), Instant::now());
    let mut attempts: Vec<_> = (0..60).flat_map(|n| attempt(&user, n)).collect();
    let mut sent = Vec::new();
    for n in (0..).take_while(|&n| n < 100 * SECONDS || !is_done()) {
        assert!(start.elapsed() < LONGEST, "the user's work never finished");
        let due = start + Duration::from_millis(10) * n;
        sleep(due.saturating_duration_since(Instant::now()));
        let seat = u64::from(n) % BYSTANDERS;
        let bystander = bot.user(100 + seat).in_server(7, 10 + seat % 40);
        sent.push((due.elapsed(), bystander.send("roll", &[("dice", "d20+5")])));
        if n % 10 == 0 {
            attempts.extend(attempt(&user, 60 + n as usize / 10));
        }
    }
    let seconds = start.elapsed().as_secs();
    let latencies = Latencies::of(sent.iter().map(|(late, roll)| (*late, collect(bot, roll))));
    let peak = memory::megabytes(bot.process.id(), "VmHWM");
    let is_public = |attempt: &&Pending| attempt.so_far().messages.iter().any(|it| !it.private);
    let posted = attempts.iter().filter(is_public).count();
    println!("{latencies}\n  peak memory {peak:.0} MB");
    println!("  {posted} of the user's {} attempts were posted, in {seconds} s", attempts.len());
    latencies.within(99) <= Duration::from_millis(100) && latencies.refused == 0 && peak < 250.0
}
