//! Housekeeping that no user asks for: noting which servers the bot is in, and removing old data.

use std::time::Duration;

use super::{App, Error};
use crate::store::{self, DAY};

/// How long a server's data waits for the bot to be added again.
const KEEP_AFTER_LEAVING: i64 = 30 * DAY;

/// How long a button works whose state is in the store.
const KEEP_BUTTONS: i64 = 30 * DAY;

impl App {
    /// The bot is in `server`. Any pending removal of its data is cancelled.
    pub async fn joined(&self, server: u64) -> Result<(), Error> {
        let servers = [server];
        persist(|| self.store.join_servers(&servers)).await
    }

    /// The bot was removed from `server`.
    pub async fn left(&self, server: u64) -> Result<(), Error> {
        persist(|| self.store.leave_server(server, store::now())).await
    }

    /// Of the servers that are `on_shard`, the bot is in exactly `servers`. This catches up on
    /// whatever happened while it was down.
    pub async fn present(
        &self,
        servers: &[u64],
        on_shard: impl Fn(u64) -> bool,
    ) -> Result<(), Error> {
        persist(|| self.store.join_servers(servers)).await?;
        let mut missing = self.store.joined_servers().await?;
        for server in servers {
            missing.remove(server);
        }
        missing.retain(|&server| on_shard(server));
        for server in missing {
            self.left(server).await?;
        }
        Ok(())
    }

    /// Removes whatever is due. Several processes may do so at once.
    pub async fn upkeep(&self) -> Result<(), Error> {
        let now = store::now();
        // One task that keeps failing must not hold up the others.
        let rolls = self.store.expire_rolls(now).await;
        let servers = self.store.erase_servers_left_before(now - KEEP_AFTER_LEAVING).await;
        let buttons = self.store.expire_buttons(now - KEEP_BUTTONS).await;
        self.store.scrub().await;
        let (rolls, servers, ()) = (rolls?, servers?, buttons?);
        tracing::debug!(rolls, servers, "removed expired rolls and former servers");
        Ok(())
    }
}

/// Discord tells of joining and leaving only once, so a busy store is worth waiting for.
async fn persist<F: Future<Output = store::Result<()>>>(
    attempt: impl Fn() -> F,
) -> Result<(), Error> {
    for seconds in [1, 4, 16] {
        if attempt().await.is_ok() {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_secs(seconds)).await;
    }
    Ok(attempt().await?)
}
