//! Removes what has grown too old: rolls past their server's `keep_days`, and button state.

use super::erase::{BATCH, anonymise, candidates, remove_batch};
use super::logs;
use super::sql::sql;
use super::{DAY, LogId, Result, Store};

impl Store {
    /// Removes what has outlived its server's `keep_days`, and returns how many rolls that was.
    pub async fn expire_rolls(&self, now: i64) -> Result<u64> {
        let limited = sql!("SELECT id FROM servers WHERE keep_days IS NOT NULL");
        let servers = limited.numbers(&mut self.read()).await?;
        let mut rolls = 0;
        for server in servers {
            let Some(cutoff) = self.cutoff(server, now).await? else { continue };
            let due = sql!(
                "SELECT id FROM channels c WHERE server_id = $1 AND (
                    EXISTS (SELECT 1 FROM interactions WHERE channel_id = c.id AND rolled_at < $2)
                    OR EXISTS (SELECT 1 FROM sessions
                        WHERE channel_id = c.id AND ended_at < $2 AND gm_id IS NOT NULL)
                )",
                server,
                cutoff,
            );
            for log in due.logs(&mut self.read()).await? {
                rolls += self.expire_log(server, log, now).await?;
            }
        }
        Ok(rolls)
    }

    async fn expire_log(&self, server: u64, log: LogId, now: i64) -> Result<u64> {
        let mut rolls = 0;
        // Read anew for each batch, so that a manager who corrects a slip stops the damage.
        while let Some(cutoff) = self.cutoff(server, now).await? {
            let mut db = self.write().await?;
            logs::lock(&mut db, None, log).await?;
            let old = candidates(log).and("AND rolled_at < ? ORDER BY rolled_at", cutoff);
            let removed = remove_batch(&mut db, log, old).await?;
            let ended = "SELECT id FROM sessions
                WHERE channel_id = $1 AND gm_id IS NOT NULL AND ended_at < $2";
            let anonymised = anonymise(sql!(ended, log, cutoff)).run(&mut db).await?;
            db.commit().await?;
            rolls += removed.rolls;
            if removed.is_last && anonymised < BATCH {
                break;
            }
        }
        Ok(rolls)
    }

    /// The time before which the rolls of `server` have expired.
    async fn cutoff(&self, server: u64, now: i64) -> Result<Option<i64>> {
        Ok(self.settings(Some(server)).await?.keep_days.map(|days| now - i64::from(days) * DAY))
    }

    /// Removes the button state that was saved before `cutoff`.
    pub async fn expire_buttons(&self, cutoff: i64) -> Result<()> {
        self.drop_buttons("saved_at < ?", cutoff).await
    }
}
