//! Tells which shards are alive, and when one will not come back by itself.
//!
//! serenity connects with no time limit, and a shard that hangs there still reads as connected.
//! So a shard counts as alive only while its heartbeats are answered.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use super::rest::Rest;
use crate::bot::app::Metrics;

/// About three of Discord's heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);

/// How many checks in a row, a minute apart, a shard may miss while Discord is reachable.
const MOST_MISSED_CHECKS: u32 = 10;

/// Keeps the gauges of shards up to date, and ends once a shard is stuck.
pub async fn watch(manager: &ShardManager, shards: u32, rest: &Rest, metrics: &Metrics) {
    metrics.shards.set(shards.into());
    tokio::select! {
        () = count_alive(manager, metrics) => {}
        () = until_stuck(shards, rest, metrics) => {}
    }
}

async fn count_alive(manager: &ShardManager, metrics: &Metrics) {
    let mut heartbeats = Heartbeats::default();
    loop {
        let (runners, now) = (manager.runners.lock().await, Instant::now());
        let connected =
            runners.iter().filter(|(_, shard)| shard.stage == ConnectionStage::Connected);
        let alive = connected.filter(|(id, shard)| heartbeats.is_alive(**id, shard.latency, now));
        metrics.shards_connected.set(alive.count() as i64);
        drop(runners);
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn until_stuck(shards: u32, rest: &Rest, metrics: &Metrics) {
    let mut missed = MissedChecks::default();
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        let missing = i64::from(shards) - metrics.shards_connected.get();
        // While Discord is out of reach, a new process would do no better.
        let is_to_blame = missing > 0 && rest.get::<serde::de::IgnoredAny>("gateway").await.is_ok();
        if missed.note(if is_to_blame { missing } else { 0 }) == MOST_MISSED_CHECKS {
            return;
        }
    }
}

/// Each shard's latency, and since when. It is timed in nanoseconds, so every heartbeat changes it.
#[derive(Default)]
struct Heartbeats(HashMap<ShardId, (Option<Duration>, Instant)>);

impl Heartbeats {
    fn is_alive(&mut self, shard: ShardId, latency: Option<Duration>, now: Instant) -> bool {
        let (known, since) = self.0.entry(shard).or_insert((latency, now));
        if *known != latency {
            (*known, *since) = (latency, now);
        }
        now - *since < LONGEST_SILENCE
    }
}

/// Counts the checks in a row at which shards were missing, and none had come back.
#[derive(Default)]
struct MissedChecks {
    missing: i64,
    count: u32,
}

impl MissedChecks {
    fn note(&mut self, missing: i64) -> u32 {
        let is_recovering = missing == 0 || missing < self.missing;
        *self = Self { missing, count: if is_recovering { 0 } else { self.count + 1 } };
        self.count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_alive_only_while_its_heartbeats_are_answered() {
        let (mut heartbeats, start) = (Heartbeats::default(), Instant::now());
        let mut at = |seconds, latency| {
            let now = start + Duration::from_secs(seconds);
            heartbeats.is_alive(ShardId(0), Some(Duration::from_nanos(latency)), now)
        };
        assert_eq!([at(0, 7), at(100, 8), at(219, 8), at(220, 8)], [true, true, true, false]);
        assert!(at(500, 9));
    }

    #[test]
    fn a_slow_start_or_a_recovery_clears_the_missed_checks() {
        let mut missed = MissedChecks::default();
        let counts = [30, 18, 6, 0, 0, 1, 1, 2, 2, 1, 0].map(|missing| missed.note(missing));
        assert_eq!(counts, [1, 0, 0, 0, 0, 1, 2, 3, 4, 0, 0]);
    }
}
