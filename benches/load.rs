//! The real binary under load, against the stand-in Discord of the tests.
//!
//! `cargo bench --bench load` runs every part, and a name such as `-- steady` runs one.
//! A latency runs from the moment a roll was due to be sent until Discord has its reply.
//! Memory is read from `/proc`, so it needs Linux. `DATABASE_URL` chooses another database.

// The benchmark needs only some of the tests' helpers.
#![allow(dead_code, unused_imports)]

mod memory;
#[path = "../tests/it/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use memory::megabytes;
use support::{Bot, Pending, Response, User, eventually};

const DICE: [&str; 6] = ["d20+5", "2d20kh1+7 >=15", "8d6", "4d6dl1", "2d6+3", "6d10!>=8"];
const TABLES: u64 = 200;
const PLAYERS: u64 = 5;

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !chosen.iter().any(|argument| argument == "--bench") {
        return;
    }
    let parts =
        [("steady", steady as fn()), ("burst", burst), ("locked", locked), ("memory", memory)];
    for (name, part) in parts {
        if chosen.len() == 1 || chosen.iter().any(|argument| argument == name) {
            println!("{name}:");
            part();
        }
    }
}

/// 500 rolls a second for a minute.
fn steady() {
    Tables::start().report_paced(30_000);
}

/// 1,000 rolls over two seconds, then 1,000 at once, while every worker of the pool is busy.
fn burst() {
    let mut tables = Tables::start();
    let ask = |n: u64| {
        tables
            .bot
            .user(1_000_000 + n)
            .send("odds", &[("dice", &format!("{}d1000kh{}", 1000 - n, 500 - n))])
    };
    let heavy: Vec<_> = (0..16).map(ask).collect();
    sleep(Duration::from_millis(200));
    tables.report_paced(1000);
    let start = Instant::now();
    let sent: Vec<_> = (0..1000).map(|_| (start.elapsed(), tables.roll())).collect();
    report(sent.iter().map(|(late, roll)| (*late, tables.collect(roll))));

    let unfinished = heavy.iter().filter(|odds| odds.so_far().messages.is_empty()).count();
    let heavy: Vec<_> = heavy.iter().map(|odds| tables.collect(odds)).collect();
    assert!(heavy.iter().all(|odds| !odds.private && !odds.files.is_empty()), "{heavy:?}");
    let slowest = heavy.iter().filter_map(|odds| odds.latency).max().unwrap();
    println!("  {} heavy /odds, {unfinished} still at work after the last roll", heavy.len());
    println!(
        "  slowest first response to /odds {slowest:.1?}, all done after {:.1?}",
        start.elapsed()
    );
    println!("  memory afterwards: {:.1} MB", tables.resident_megabytes());
}

/// 1,000 rolls over two seconds while another program holds SQLite's write lock, then 100 more.
fn locked() {
    let mut tables = Tables::start();
    let mut lock = tables.bot.database();
    lock.execute("BEGIN EXCLUSIVE");
    tables.report_paced(1000);
    lock.execute("ROLLBACK");
    tables.report_paced(100);
}

/// Resident memory when idle, and over 200,000 rolls sent a hundred at a time.
fn memory() {
    let mut tables = Tables::start();
    sleep(Duration::from_secs(2));
    println!("  idle: {:.1} MB", tables.resident_megabytes());
    let start = Instant::now();
    for done in (100..=200_000).step_by(100) {
        let mut sent: Vec<_> = (0..90).map(|_| tables.roll()).collect();
        sent.extend((done..done + 10).map(|n| tables.roll_as_stranger(n)));
        assert!(sent.iter().all(|roll| !tables.collect(roll).private));
        if done % 20_000 == 0 {
            println!("  after {done} rolls: {:.1} MB", tables.resident_megabytes());
        }
    }
    println!("  {:.0} rolls a second", 200_000.0 / start.elapsed().as_secs_f64());
}

/// A bot and its players. Every other table is in a game session, so its rolls join a proof.
struct Tables {
    bot: Bot,
    players: Vec<User>,
    rolled: usize,
}

impl Tables {
    fn start() -> Self {
        let database = std::env::var("DATABASE_URL").unwrap_or_default();
        // The rate limit is on, as in production, but too high to refuse anything.
        let bot = Bot::start_with(&[
            ("RUST_LOG", "info"),
            ("ODDSMITH_RATE_LIMIT", "100000"),
            ("DATABASE_URL", &database),
        ]);
        let seat = |n| bot.user(n + 1).in_server(n % TABLES + 1, n % TABLES + 1);
        let players = (0..TABLES * PLAYERS).map(seat).collect();
        let tables = Self { bot, players, rolled: 0 };
        for gm in tables.players[..TABLES as usize].iter().step_by(2) {
            assert!(!tables.collect(&gm.send("session start", &[])).private);
        }
        tables
    }

    fn roll(&mut self) -> Pending {
        self.rolled += 1;
        let player = &self.players[self.rolled % self.players.len()];
        player.send("roll", &[("dice", DICE[self.rolled % DICE.len()])])
    }

    /// A roll whose user, channel and expression are all new, so that every cache is pushed.
    fn roll_as_stranger(&self, n: u64) -> Pending {
        let stranger = self.bot.user(1_000_000 + n).in_server(1_000_000 + n, 1_000_000 + n);
        stranger.send("roll", &[("dice", &format!("3d6+{n}"))])
    }

    /// Sends `count` rolls, 500 a second, and prints their latencies.
    fn report_paced(&mut self, count: u64) {
        let start = Instant::now();
        let send_when_due = |n: u64| {
            let due = start + Duration::from_millis(2 * n);
            sleep(due.saturating_duration_since(Instant::now()));
            (due.elapsed(), self.roll())
        };
        let sent: Vec<_> = (0..count).map(send_when_due).collect();
        report(sent.iter().map(|(late, roll)| (*late, self.collect(roll))));
    }

    /// Waits for the first message, then lets the stand-in forget the interaction.
    fn collect(&self, pending: &Pending) -> Response {
        let response = eventually("a reply", || {
            Some(pending.so_far()).filter(|sent| !sent.messages.is_empty())
        });
        self.bot.discord.state().exchanges.remove(&pending.id);
        response
    }

    fn resident_megabytes(&self) -> f64 {
        megabytes(self.bot.process.id(), "VmRSS")
    }
}

/// Prints the latencies of rolls, each given with how late the benchmark itself was in sending it.
fn report(rolls: impl Iterator<Item = (Duration, Response)>) {
    let (mut latencies, mut refused, mut deferred) = (Vec::new(), 0, 0);
    for (late, roll) in rolls {
        refused += usize::from(roll.private);
        deferred += usize::from(roll.deferred);
        latencies.push(late + roll.latency.unwrap());
    }
    latencies.sort_unstable();
    let [median, p99, slowest] =
        [50, 99, 100].map(|percent| latencies[(latencies.len() * percent).div_ceil(100) - 1]);
    println!("  {} rolls, {refused} refused, {deferred} deferred", latencies.len());
    println!("  median {median:.1?}, 99% within {p99:.1?}, slowest {slowest:.1?}");
}
