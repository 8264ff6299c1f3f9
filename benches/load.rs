//! The real binary under load, against the stand-in Discord of the tests.
//!
//! `cargo bench --bench load` runs every part, and a name such as `-- steady` runs one.
//! A latency runs from the moment a roll was due to be sent until Discord has its reply.
//! Memory is read from `/proc`, so it needs Linux. `DATABASE_URL` chooses another database.

// The benchmark needs only some of the tests' helpers.
#![allow(dead_code, unused_imports)]

mod latency;
mod memory;
mod parts;
#[path = "../tests/it/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use latency::Latencies;
use memory::megabytes;
use support::{Bot, Pending, Relay, Response, Scratch, User};

const DICE: [&str; 6] = ["d20+5", "2d20kh1+7 >=15", "8d6", "4d6dl1", "2d6+3", "6d10!>=8"];
const TABLES: u64 = 200;
const PLAYERS: u64 = 5;
/// The tables take these in turn.
const LOCALES: [&str; 6] = ["en-US", "de", "fr", "es-ES", "pt-BR", "ar"];

fn main() {
    let parts = [
        ("steady", steady as fn()),
        ("burst", burst),
        ("locked", locked),
        ("memory", memory),
        ("distant", distant),
    ];
    for (name, part) in parts {
        if parts::is_chosen(name) {
            println!("{name}:");
            part();
        }
    }
}

/// 500 rolls a second for a minute.
fn steady() {
    Tables::start().report_paced(30_000, 500);
}

/// 1,000 rolls over two seconds, then 1,000 at once, while every worker of the queue is busy.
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
    tables.report_paced(1000, 500);
    let start = Instant::now();
    let sent: Vec<_> = (0..1000).map(|_| (start.elapsed(), tables.roll())).collect();
    tables.report(&sent);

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
    tables.report_paced(1000, 500);
    lock.execute("ROLLBACK");
    tables.report_paced(100, 500);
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

/// A quiet bot and a busier one on PostgreSQL, 1 and 50 ms away. It needs `ODDSMITH_TEST_POSTGRES`.
fn distant() {
    for (milliseconds, rates) in [(1, [2, 200]), (50, [2, 8])] {
        let Some(scratch) = Scratch::create("distant") else { return };
        let relay = Relay::start(&scratch.url, Duration::from_millis(milliseconds));
        let mut tables = Tables::on(relay.url.as_str());
        for rate in rates {
            println!(" {milliseconds} ms away, {rate} rolls a second:");
            let before = relay.trips();
            tables.report_paced(30 * rate, rate);
            let trips = (relay.trips() - before) as f64 / f64::from(30 * rate);
            println!("  {trips:.1} round trips a roll");
        }
    }
}

/// A bot and its players. Every other table is in a game session, so its rolls join a proof.
struct Tables {
    bot: Bot,
    players: Vec<User>,
    rolled: usize,
}

impl Tables {
    fn start() -> Self {
        Self::on(&std::env::var("DATABASE_URL").unwrap_or_default())
    }

    fn on(database: &str) -> Self {
        // The rate limit is on, as in production, but too high to refuse anything.
        let bot = Bot::start_with(&[
            ("RUST_LOG", "info"),
            ("ODDSMITH_RATE_LIMIT", "100000"),
            ("DATABASE_URL", database),
        ]);
        let seat = |n| {
            let (table, locale) = (n % TABLES + 1, LOCALES[(n % TABLES) as usize % LOCALES.len()]);
            bot.user(n + 1).in_server(table, table).with_locales(locale, locale)
        };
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

    /// Sends `count` rolls at this many a second, and prints their latencies.
    fn report_paced(&mut self, count: u32, rate: u32) {
        let start = Instant::now();
        let send_when_due = |n: u32| {
            let due = start + Duration::from_secs(n.into()) / rate;
            sleep(due.saturating_duration_since(Instant::now()));
            (due.elapsed(), self.roll())
        };
        let sent: Vec<_> = (0..count).map(send_when_due).collect();
        self.report(&sent);
    }

    fn report(&self, sent: &[(Duration, Pending)]) {
        println!("{}", Latencies::of(sent.iter().map(|(late, roll)| (*late, self.collect(roll)))));
    }

    fn collect(&self, pending: &Pending) -> Response {
        latency::collect(&self.bot, pending)
    }

    fn resident_megabytes(&self) -> f64 {
        megabytes(self.bot.process.id(), "VmRSS")
    }
}
