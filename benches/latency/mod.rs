//! How long rolls waited for their replies.

use std::fmt;
use std::time::Duration;

use crate::support::{Bot, Pending, Response, eventually};

/// Waits for the first message, then lets the stand-in forget the interaction.
pub fn collect(bot: &Bot, pending: &Pending) -> Response {
    let response =
        eventually("a reply", || Some(pending.so_far()).filter(|sent| !sent.messages.is_empty()));
    bot.discord.state().exchanges.remove(&pending.id);
    response
}

pub struct Latencies {
    /// Ascending.
    times: Vec<Duration>,
    pub refused: usize,
    deferred: usize,
}

impl Latencies {
    /// Each roll comes with how late the benchmark itself was in sending it.
    pub fn of(rolls: impl Iterator<Item = (Duration, Response)>) -> Self {
        let mut all = Self { times: Vec::new(), refused: 0, deferred: 0 };
        for (late, roll) in rolls {
            all.refused += usize::from(roll.private);
            all.deferred += usize::from(roll.deferred);
            all.times.push(late + roll.latency.unwrap());
        }
        all.times.sort_unstable();
        all
    }

    /// The time within which this share of the rolls was answered.
    pub fn within(&self, percent: usize) -> Duration {
        self.times[(self.times.len() * percent).div_ceil(100) - 1]
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { times, refused, deferred } = self;
        let [median, p99, slowest] = [50, 99, 100].map(|percent| self.within(percent));
        writeln!(f, "  {} rolls, {refused} refused, {deferred} deferred", times.len())?;
        write!(f, "  median {median:.1?}, 99% within {p99:.1?}, slowest {slowest:.1?}")
    }
}
