//! Housekeeping that no user asks for: noting which servers the bot is in, and removing old data.
//!
//! A server is erased only by a process whose shard has heard from Discord. After a long outage or
//! a restored backup, the store may say that the bot left a server that has since taken it back.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::sync::watch;

use super::{App, Error};
use crate::bot::store::{self, DAY};

/// How long a server's data waits for the bot to be added again.
const KEEP_AFTER_LEAVING: i64 = 30 * DAY;

/// How long a button works whose state is in the store.
const KEEP_BUTTONS: i64 = 30 * DAY;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(60 * 60);

/// One of the `total` connections among which Discord divides the servers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub id: u32,
    pub total: u32,
}

/// The shards of this process that Discord has told of their servers.
pub(super) type ReadyShards = watch::Sender<BTreeSet<Shard>>;

impl Shard {
    fn holds(self, server: u64) -> bool {
        (server >> 22).checked_rem(self.total.into()) == Some(self.id.into())
    }
}

impl App {
    /// The bot is in `server`. Any pending removal of its data is cancelled.
    pub async fn joined(&self, server: u64) -> Result<(), Error> {
        let servers = [server];
        with_retries(|| self.store.join_servers(&servers)).await
    }

    /// The bot was removed from `server`.
    pub async fn left(&self, server: u64) -> Result<(), Error> {
        with_retries(|| self.store.leave_server(server, store::now())).await
    }

    /// Of the servers of `shard`, the bot is in exactly `servers`. No event tells of a change that
    /// happened while it was down, so this catches up.
    pub async fn shard_ready(&self, shard: Shard, servers: &[u64]) -> Result<(), Error> {
        with_retries(|| self.store.join_servers(servers)).await?;
        let mut missing = with_retries(|| self.store.joined_servers()).await?;
        for server in servers {
            missing.remove(server);
        }
        missing.retain(|&server| shard.holds(server));
        for server in missing {
            self.left(server).await?;
        }
        self.ready_shards.send_if_modified(|shards| shards.insert(shard));
        Ok(())
    }

    /// Removes whatever is due: now, whenever a shard becomes ready, and every hour. Never returns.
    /// It also keeps the index of texts and the servers' languages up to date.
    pub async fn run_upkeep(self) {
        tokio::join!(
            self.keep_removing(),
            self.store.keep_listing_texts(),
            self.keep_reading_languages()
        );
    }

    async fn keep_removing(&self) {
        let mut shards = self.ready_shards.subscribe();
        loop {
            self.limits.forget_rested();
            let app = self.clone();
            // In a task of its own, so that a panic costs one round.
            let round = tokio::spawn(async move { app.remove_due(store::now()).await });
            if let Ok(Err(error)) = round.await {
                tracing::warn!(%error, "upkeep failed, and will be tried again");
            }
            let _ = tokio::time::timeout(BETWEEN_ROUNDS, shards.changed()).await;
        }
    }

    /// Several processes may do this at once.
    async fn remove_due(&self, now: i64) -> store::Result<()> {
        // One task that keeps failing must not hold up the others.
        let rolls = self.store.expire_rolls(now).await;
        let servers = self.erase_former_servers(now - KEEP_AFTER_LEAVING).await;
        let buttons = self.store.expire_buttons(now - KEEP_BUTTONS).await;
        self.store.scrub().await;
        let (rolls, servers, ()) = (rolls?, servers?, buttons?);
        if rolls + servers > 0 {
            tracing::info!(rolls, servers, "erased expired rolls and former servers");
        }
        Ok(())
    }

    async fn erase_former_servers(&self, cutoff: i64) -> store::Result<u64> {
        let shards = self.ready_shards.borrow().clone();
        let mut erased = 0;
        for server in self.store.servers_left_before(cutoff).await? {
            if shards.iter().any(|shard| shard.holds(server)) {
                erased += u64::from(self.store.erase_server(server, cutoff).await?);
            }
        }
        Ok(erased)
    }
}

/// Discord tells of joining and leaving only once, so a busy store is worth waiting for.
async fn with_retries<T, F: Future<Output = store::Result<T>>>(
    attempt: impl Fn() -> F,
) -> Result<T, Error> {
    for seconds in [1, 4, 16] {
        if let Ok(done) = attempt().await {
            return Ok(done);
        }
        tokio::time::sleep(Duration::from_secs(seconds)).await;
    }
    Ok(attempt().await?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::store::Store;

    const EVEN: Shard = Shard { id: 0, total: 2 };
    const ODD: Shard = Shard { id: 1, total: 2 };

    /// The first and the last are on [`EVEN`].
    const SERVERS: [u64; 3] = [2 << 22, 3 << 22, 4 << 22];

    /// An application that has just started, and whose store has the bot in [`SERVERS`].
    async fn started() -> App {
        let store = Store::temporary().await;
        store.join_servers(&SERVERS).await.unwrap();
        for server in SERVERS {
            store.configure(server, |settings| settings.gm_role = Some(1)).await.unwrap();
        }
        App::new(store)
    }

    /// Which of [`SERVERS`] still have their data after a round of upkeep in `days` days.
    async fn kept_after(app: &App, days: i64) -> [bool; 3] {
        app.remove_due(store::now() + days * DAY).await.unwrap();
        let mut kept = [false; 3];
        for (kept, server) in kept.iter_mut().zip(SERVERS) {
            *kept = app.store.settings(Some(server)).await.unwrap().gm_role.is_some();
        }
        kept
    }

    #[tokio::test]
    async fn a_removal_during_downtime_is_noticed_by_its_own_shard_alone() {
        let app = started().await;
        app.shard_ready(EVEN, &SERVERS[..1]).await.unwrap();
        assert_eq!(kept_after(&app, 29).await, [true; 3]);
        assert_eq!(kept_after(&app, 31).await, [true, true, false]);
    }

    #[tokio::test]
    async fn no_server_is_erased_before_discord_confirms_that_the_bot_is_gone() {
        let app = started().await;
        for server in SERVERS {
            app.left(server).await.unwrap();
        }
        assert_eq!(kept_after(&app, 31).await, [true; 3]);
        app.shard_ready(EVEN, &SERVERS[..1]).await.unwrap();
        assert_eq!(kept_after(&app, 31).await, [true, true, false]);
        app.shard_ready(ODD, &[]).await.unwrap();
        assert_eq!(kept_after(&app, 31).await, [true, false, false]);
    }
}
