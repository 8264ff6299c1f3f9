//! Notices the close codes after which connecting again cannot help.
//!
//! serenity returns 4004, 4013 and 4014 from `start`. It only logs 4010 and 4011, then spins and
//! identifies again, which in the end makes Discord reset the token. So this listens to its log.

use std::fmt::Debug;

use serenity::all::GatewayError;
use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

const SHARD_RUNNER: &str = "serenity::gateway::bridge::shard_runner";

/// Yields the fatal errors that serenity keeps to itself.
pub struct Closings(mpsc::Receiver<GatewayError>);

impl Closings {
    /// The listener, and the layer that feeds it once it is part of the global subscriber.
    pub fn new<S: Subscriber + for<'a> LookupSpan<'a>>() -> (Self, impl Layer<S>) {
        let (sender, receiver) = mpsc::channel(1);
        let errors =
            filter_fn(|meta| *meta.level() == Level::ERROR && meta.target() == SHARD_RUNNER);
        (Self(receiver), Listener(sender).with_filter(errors.with_max_level_hint(Level::ERROR)))
    }

    pub(super) async fn next(&mut self) -> Option<GatewayError> {
        self.0.recv().await
    }
}

struct Listener(mpsc::Sender<GatewayError>);

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let logged = format!("{value:?}");
            for error in [GatewayError::InvalidShardData, GatewayError::OverloadedShard] {
                if logged.contains(&format!("{error:?}")) {
                    // One is enough, so a full channel is no loss.
                    let _ = self.0.try_send(error);
                }
            }
        });
    }
}
