//! Notices the ends of a gateway connection that serenity mishandles.
//!
//! serenity returns the close codes 4004, 4013 and 4014 from `start`. After 4003, 4010, 4011 or a
//! close with no code, it reads the dead socket in a tight loop until a heartbeat fails, and then
//! identifies again. For 4010 and 4011 that would in the end make Discord reset the token. It tells
//! nobody but its log, so this listens there.

use std::cell::Cell;
use std::fmt::Debug;
use std::time::{Duration, Instant};

use serenity::all::{GatewayError, ShardId, ShardManager};
use tokio::sync::mpsc;
use tokio::task;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

const SHARD_RUNNER: &str = "serenity::gateway::bridge::shard_runner";

/// A runner traces two lines a turn. So many lines this quickly are 20,000 turns a second, which
/// is far more than Discord sends events.
const SPIN_LINES: u32 = 10_000;
const SPIN_TIME: Duration = Duration::from_millis(250);

enum Closing {
    Fatal(GatewayError),
    Spinning(ShardId),
}

/// Acts on what serenity keeps to itself.
pub struct Closings(mpsc::UnboundedReceiver<Closing>);

impl Closings {
    /// The listener, and the layer that feeds it once it is part of the global subscriber.
    pub fn new<S: Subscriber + for<'a> LookupSpan<'a>>() -> (Self, impl Layer<S>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        let wanted = filter_fn(|meta| {
            let is_telling = [Level::ERROR, Level::TRACE].contains(meta.level());
            meta.is_event() && is_telling && meta.target() == SHARD_RUNNER
        });
        (Self(receiver), Listener(sender).with_filter(wanted))
    }

    /// Connects spinning shards afresh, until one is refused for good.
    pub(super) async fn until_fatal(&mut self, manager: &ShardManager) -> Option<GatewayError> {
        loop {
            match self.0.recv().await? {
                Closing::Fatal(error) => return Some(error),
                Closing::Spinning(shard) => reconnect(manager, shard).await,
            }
        }
    }
}

async fn reconnect(manager: &ShardManager, shard: ShardId) {
    tracing::warn!(%shard, "Discord closed the connection; connecting again");
    // Asked to shut down, the runner would wait for ever for the dead socket to agree. But it ends
    // when it fails to send something, and then nobody need wait for it.
    if let Some(runner) = manager.runners.lock().await.get(&shard) {
        runner.runner_tx.set_activity(None);
    }
    manager.shutdown_finished(shard);
    manager.restart(shard).await;
}

struct Listener(mpsc::UnboundedSender<Closing>);

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let closing = if *event.metadata().level() == Level::ERROR {
            let line = line(event);
            let fatal = [GatewayError::InvalidShardData, GatewayError::OverloadedShard];
            fatal.into_iter().find(|error| line.contains(&format!("{error:?}"))).map(Closing::Fatal)
        } else {
            starts_spinning().then(|| shard_in(&line(event))).flatten().map(Closing::Spinning)
        };
        if let Some(closing) = closing {
            // Nobody listens once the bot is stopping.
            let _ = self.0.send(closing);
        }
    }
}

fn line(event: &Event<'_>) -> String {
    let mut line = String::new();
    event.record(&mut |_: &Field, value: &dyn Debug| line += &format!("{value:?}"));
    line
}

fn shard_in(line: &str) -> Option<ShardId> {
    line.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok().map(ShardId)
}

/// The lines that one runner has traced in a row on this thread. A spinning one never leaves it.
#[derive(Clone, Copy)]
struct Run {
    runner: Option<task::Id>,
    lines: u32,
    since: Instant,
}

/// Counts a traced line of the current runner, and is true once if it spins.
fn starts_spinning() -> bool {
    thread_local!(static RUN: Cell<Option<Run>> = const { Cell::new(None) });
    let fresh = Run { runner: task::try_id(), lines: 0, since: Instant::now() };
    let goes_on = |run: &Run| {
        let is_spinning = run.lines >= SPIN_LINES;
        run.runner == fresh.runner && (is_spinning || fresh.since - run.since < SPIN_TIME)
    };
    let run = RUN.get().filter(goes_on).unwrap_or(fresh);
    let lines = run.lines.saturating_add(1);
    RUN.set(Some(Run { lines, ..run }));
    lines == SPIN_LINES
}
