//! Tells whether a roll could be recorded now. A database that is locked or full still answers a
//! query, so only a write can tell.

use super::pending_writes::PendingWrites;
use super::sql::sql;
use super::{Interaction, LogId, Origin, Result, Roll, Store, Visibility};
use crate::dice::roll::Draw;

/// Discord has no id 0.
const TEST_ORIGIN: Origin =
    Origin { interaction: 0, server: None, channel: 0, parent: None, user: 0 };

impl Store {
    /// Records a roll, takes it back, and commits. It leaves nothing behind.
    pub async fn check_health(&self) -> Result<()> {
        let _alone = self.checking.lock().await;
        let mut db = self.write().await?;
        let roll = test_roll();
        let mut writes = PendingWrites::open(&mut db, &[&roll]).await?;
        writes.add(&roll, None)?;
        sql!("SAVEPOINT rehearsal").run(&mut db).await?;
        writes.write(&mut db).await?;
        sql!("ROLLBACK TO rehearsal").run(&mut db).await?;
        // The channel's row came before the savepoint, so the commit has something to write.
        sql!("DELETE FROM channels WHERE id = $1", TEST_ORIGIN.channel).run(&mut db).await?;
        db.commit().await
    }
}

fn test_roll() -> Interaction {
    let roll = Roll {
        expression: "1d2".into(),
        total: 1,
        draws: vec![Draw { sides: 2, face: 1 }],
        ..Roll::default()
    };
    let (script, visibility) = (roll.expression.clone(), Visibility::Public);
    Interaction {
        origin: TEST_ORIGIN,
        log: LogId::begun_in(TEST_ORIGIN.channel),
        name: None,
        time: 0,
        visibility,
        script,
        rolls: vec![roll],
        ties: Default::default(),
    }
}
