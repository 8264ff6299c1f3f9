//! Housekeeping that no user asks for: noting which servers the bot is in, and removing old data.
//!
//! Nobody waits for any of it, so failures are logged and left for the next time.

use std::time::Duration;

use super::App;
use crate::store::{self, DAY};

/// How long a server's data waits for the bot to be added again.
const KEEP_AFTER_LEAVING: i64 = 30 * DAY;

/// How long a button works whose state is in the store.
const KEEP_BUTTONS: i64 = 30 * DAY;

/// Discord tells of joining and leaving only once, so a busy store is worth waiting for.
const ATTEMPTS: u32 = 5;

impl App {
    /// The bot is in `server`. Any pending removal of its data is cancelled.
    pub async fn joined(&self, server: u64) {
        let servers = [server];
        persist("note a new server", || self.store.join_servers(&servers)).await;
    }

    /// The bot was removed from `server`.
    pub async fn left(&self, server: u64) {
        persist("note leaving a server", || self.store.leave_server(server, store::now())).await;
    }

    /// Of the servers that are `on_shard`, the bot is in exactly `servers`. This catches up on
    /// whatever happened while it was down.
    pub async fn present(&self, servers: &[u64], on_shard: impl Fn(u64) -> bool + Sync) {
        let catch_up = || async {
            let mut missing = self.store.joined_servers().await?;
            for server in servers {
                missing.remove(server);
            }
            missing.retain(|&server| on_shard(server));
            self.store.join_servers(servers).await?;
            for server in missing {
                self.store.leave_server(server, store::now()).await?;
            }
            Ok(())
        };
        persist("note the bot's servers", catch_up).await;
    }

    /// Removes whatever is due. Several processes may do so at once.
    pub async fn upkeep(&self) {
        self.upkeep_at(store::now()).await;
    }

    async fn upkeep_at(&self, now: i64) {
        let rolls = logged("expire rolls", self.store.expire_rolls(now).await);
        let servers = self.store.erase_servers_left_before(now - KEEP_AFTER_LEAVING).await;
        let servers = logged("erase former servers", servers);
        logged("expire buttons", self.store.expire_buttons(now - KEEP_BUTTONS).await);
        self.store.scrub().await;
        if rolls + servers > 0 {
            tracing::info!(rolls, servers, "removed expired rolls and former servers");
        }
    }
}

fn logged<T: Default>(task: &str, result: store::Result<T>) -> T {
    result.inspect_err(|error| tracing::warn!(%error, "cannot {task}")).unwrap_or_default()
}

async fn persist<F: Future<Output = store::Result<()>>>(task: &str, attempt: impl Fn() -> F) {
    for retry in 1..ATTEMPTS {
        if attempt().await.is_ok() {
            return;
        }
        tokio::time::sleep(Duration::from_secs(1 << retry)).await;
    }
    logged(task, attempt().await);
}
