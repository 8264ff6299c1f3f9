//! Clears erased data out of SQLite's write-ahead log.

use std::time::Duration;

use super::db::{Db, in_time};
use super::sql::sql;
use super::{Backend, Result, Store};

impl Store {
    /// Empties SQLite's write-ahead log, which still holds the pages as they were before an erasure.
    ///
    /// A long reader such as a backup can prevent that for now, and the next call makes up for it.
    pub async fn scrub(&self) {
        // The erasure also left blocks of texts without their lists.
        self.unlisted.notify_one();
        if self.connections.backend != Backend::Sqlite {
            return;
        }
        for _ in 0..5 {
            match self.truncate_log().await {
                Ok(true) => return,
                Ok(false) => tokio::time::sleep(Duration::from_millis(100)).await,
                Err(error) => return tracing::warn!(%error, "cannot empty the write-ahead log"),
            }
        }
    }

    async fn truncate_log(&self) -> Result<bool> {
        let _turn = self.connections.other_writes.acquire().await;
        let mut connection = in_time(self.connections.writers.acquire()).await?;
        // Rolls wait while this does, so it is impatient, and the connection is not reused.
        connection.close_on_drop();
        let db = &mut Db::Plain(connection);
        sql!("PRAGMA busy_timeout = 50").run(db).await?;
        let busy = sql!("PRAGMA wal_checkpoint(TRUNCATE)").number(db).await?;
        Ok(busy == Some(0))
    }
}
