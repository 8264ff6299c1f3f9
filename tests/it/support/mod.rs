//! Runs the real binary: on the command line, or as a bot against a stand-in Discord on 127.0.0.1.
//!
//! ```ignore
//! let mut bot = Bot::start();
//! let alice = bot.user(1);
//! let roll = alice.run("roll", &[("dice", "2d20kh1+5"), ("label", "to hit")]);
//! assert!(!roll.private && roll.text().contains("to hit"));
//! bot.restart();
//! assert!(alice.press(&roll, "Odds").file(".png").alt.is_some());
//! ```
//!
//! Nothing here waits a fixed time, and breaking a rule of Discord fails the test that did it.

mod bot;
mod cli;
mod database;
mod discord;
mod evening;
mod message;
mod process;
mod relay;
mod user;

use std::time::{Duration, Instant};

pub use bot::Bot;
pub use cli::{Cli, Output, oddsmith};
pub use database::{Database, Scratch};
pub use discord::{Bar, Discord, Fault, TOKEN};
pub use evening::Evening;
pub use message::{Attachment, Button, Field, Form, Menu, Message, Response};
pub use process::Process;
pub use relay::Relay;
pub use user::{CHANNEL, Pending, Permission, SERVER, User};

/// Only a failing test waits this long, so it can allow for a very busy machine.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// Asks `check` until it gives a value.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(start.elapsed() < LONGEST_WAIT, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(1).max(start.elapsed() / 50));
    }
}

/// The runtime of every stand-in, which lets the tests themselves be plain functions.
pub fn runtime() -> &'static tokio::runtime::Runtime {
    static RUNTIME: std::sync::LazyLock<tokio::runtime::Runtime> =
        std::sync::LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
    &RUNTIME
}
