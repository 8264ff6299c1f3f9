//! Keeps the id of the message that shows a roll, which is known only once that has been sent.
//!
//! One task writes them, several to a statement. An id that is lost costs its roll only the link.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::db::Connections;
use super::sql::{self, ROWS_A_STATEMENT, values};
use super::{Error, Result, Store};

const QUEUE: usize = 8192;

/// The most ids of one write.
const GROUP: usize = 8 * ROWS_A_STATEMENT;

/// When ids come faster than they are written, this leaves the disk to the rolls.
const PAUSE: Duration = Duration::from_millis(50);

pub(super) const UPDATE: &str =
    "UPDATE interactions SET message_id = column2 FROM (VALUES ?) AS sent WHERE id = column1";

struct Sent {
    interaction: u64,
    message: u64,
    done: oneshot::Sender<Result<()>>,
}

/// The way in to the writing task, which ends with the last clone of this.
#[derive(Clone)]
pub(super) struct Keeper(mpsc::Sender<Sent>);

impl Keeper {
    pub(super) fn start(connections: Connections) -> Self {
        let (sender, mut queue) = mpsc::channel::<Sent>(QUEUE);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while let size @ 1.. = queue.recv_many(&mut group, GROUP).await {
                let written = write(&connections, &group).await;
                // A caller that went away needs no answer.
                group.drain(..).for_each(|sent| drop(sent.done.send(written.clone())));
                if size > 1 {
                    tokio::time::sleep(PAUSE).await;
                }
            }
        });
        Self(sender)
    }
}

async fn write(connections: &Connections, group: &[Sent]) -> Result<()> {
    let rows = group.iter().map(|sent| values![sent.interaction, sent.message]).collect();
    let mut db = connections.write_one_list().await?;
    sql::over::<()>(&mut db, UPDATE, rows).await?;
    db.commit().await
}

impl Store {
    /// Notes that the public `message` shows the rolls of `interaction`.
    pub async fn keep_message(&self, interaction: u64, message: u64) -> Result<()> {
        let (done, written) = oneshot::channel();
        self.keeper.0.try_send(Sent { interaction, message, done }).map_err(|_| Error::TimedOut)?;
        written.await.unwrap_or(Err(Error::Unconfirmed))
    }
}
