//! What the process counts about itself. No label holds an id, so their number is fixed.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

/// Upper ends of the timing buckets, in seconds. Discord's deadline is one of them.
const BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// How an interaction ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Answered,
    /// The request was at fault.
    Refused,
    /// Turned away by the rate limit or the queue of heavy work.
    Limited,
    /// The store, the operating system or the program was at fault.
    Failed,
    /// Discord did not take the reply.
    Undelivered,
}

/// The counters and gauges of one process.
pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    seconds: Histogram,
    api_requests: Family<[(&'static str, u16); 1], Counter>,
    pub retries: Counter,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub heavy_jobs: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            interactions: Family::default(),
            seconds: Histogram::new(BUCKETS),
            api_requests: Family::default(),
            retries: Counter::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
            heavy_jobs: Gauge::default(),
        }
    }
}

impl Metrics {
    /// Counts a command or a button that took `elapsed` from its arrival to its last message.
    pub fn count_interaction(&self, ending: Ending, elapsed: Duration) {
        let outcome = match ending {
            Ending::Answered => "answered",
            Ending::Refused => "refused",
            Ending::Limited => "limited",
            Ending::Failed => "failed",
            Ending::Undelivered => "undelivered",
        };
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
        self.seconds.observe(elapsed.as_secs_f64());
    }

    /// Counts a request to `/stat` that was answered with `status`.
    pub fn count_api_request(&self, status: u16) {
        self.api_requests.get_or_create(&[("status", status)]).inc();
    }

    /// Everything, in the text format that Prometheus reads.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut all = Registry::with_prefix("oddsmith");
        all.register("interactions", "Commands and button presses", self.interactions.clone());
        all.register(
            "interaction_seconds",
            "From arrival to the last message",
            self.seconds.clone(),
        );
        all.register("api_requests", "Requests to /stat", self.api_requests.clone());
        all.register(
            "discord_retries",
            "Requests to Discord that were repeated",
            self.retries.clone(),
        );
        all.register("shards", "Shards that this process runs", self.shards.clone());
        all.register(
            "shards_connected",
            "Shards that are connected",
            self.shards_connected.clone(),
        );
        all.register("heavy_jobs", "Heavy jobs running or waiting", self.heavy_jobs.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &all)?;
        Ok(text)
    }
}
