//! Commits rolls in groups, so that many share one wait for the disk.
//!
//! One task takes whatever queued up during the last commit. That task alone watches the deadlines,
//! and it never starts a commit for a roll whose time has run out. So a roll that was reported as
//! failed cannot turn up later.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::db::{Connections, Db, LONGEST_WAIT};
use super::pending_writes::{PendingWrites, RecordOutcome};
use super::{Error, Interaction, Result, Session, Store};
use crate::dice::cost::Cost;

/// More rolls than this could not be committed before their deadline anyway.
const QUEUE: usize = 8192;

/// A group takes no more records once they cost this much: some 400 ordinary rolls.
const GROUP: Cost = Cost::stored(700_000);

/// A record with less time left than this is failed at once, or under overload every group would
/// be abandoned halfway for the sake of its oldest member.
const HEADROOM: Duration = Duration::from_millis(200);

/// How long a commit that was sent in time may run past the deadline.
const GRACE: Duration = Duration::from_millis(600);

struct Job {
    interaction: Interaction,
    session: Option<u64>,
    deadline: Instant,
    reply: oneshot::Sender<Result<RecordOutcome>>,
}

impl Job {
    fn cost(&self) -> Cost {
        self.interaction.cost(self.session.is_some())
    }

    fn answer(self, result: Result<RecordOutcome>) {
        // A caller that went away needs no answer.
        let _ = self.reply.send(result);
    }
}

/// The way in to the recording task, which ends with the last clone of this.
#[derive(Clone)]
pub(super) struct Recorder(mpsc::Sender<Job>);

impl Recorder {
    pub(super) fn start(connections: Connections, unlisted: Arc<Notify>) -> Self {
        let (sender, mut queue) = mpsc::channel::<Job>(QUEUE);
        tokio::spawn(async move {
            while let Some(first) = queue.recv().await {
                let mut cost = first.cost();
                let mut group = vec![first];
                while cost < GROUP
                    && let Ok(job) = queue.try_recv()
                {
                    cost = cost + job.cost();
                    group.push(job);
                }
                // In a task of its own, a panic costs one group and not every later roll.
                let commit = commit_group(connections.clone(), group, Arc::clone(&unlisted));
                let _ = tokio::spawn(commit).await;
            }
        });
        Self(sender)
    }
}

impl Store {
    /// Stores `interaction` for good, provided that `session` is still its log's open game
    /// session. The same transaction numbers its rolls, extends the chain and updates the counters.
    pub async fn record(
        &self,
        interaction: Interaction,
        session: Option<&Session>,
    ) -> Result<RecordOutcome> {
        let (reply, answer) = oneshot::channel();
        let session = session.map(|session| session.id);
        let job = Job { interaction, session, deadline: Instant::now() + LONGEST_WAIT, reply };
        self.recorder.0.try_send(job).map_err(|_| Error::TimedOut)?;
        answer.await.unwrap_or(Err(Error::Unconfirmed))
    }
}

/// Answers every job of `group`.
async fn commit_group(connections: Connections, group: Vec<Job>, unlisted: Arc<Notify>) {
    let mut groups = VecDeque::from([group]);
    while let Some(mut group) = groups.pop_front() {
        let cutoff = Instant::now() + HEADROOM;
        for late in group.extract_if(.., |job| job.deadline < cutoff) {
            late.answer(Err(Error::TimedOut));
        }
        let Some(deadline) = group.iter().map(|job| job.deadline).min() else { continue };

        let failure = match timeout_at(deadline, write(&connections, &group)).await {
            Ok(Ok((db, results, has_closed_a_block))) => match db.commit_by(deadline + GRACE).await
            {
                Ok(()) => {
                    group.into_iter().zip(results).for_each(|(job, done)| job.answer(Ok(done)));
                    if has_closed_a_block {
                        unlisted.notify_one();
                    }
                    continue;
                }
                Err(error) => error,
            },
            Ok(Err(error)) => error,
            Err(_) => Error::TimedOut,
        };
        match failure {
            // The younger ones still have time.
            Error::TimedOut => groups.push_front(group),
            // Halving finds a bad record, and lets the others through.
            Error::Database(_) | Error::Damaged(_) if group.len() > 1 => {
                let second = group.split_off(group.len() / 2);
                groups.extend([group, second]);
            }
            _ => group.into_iter().for_each(|job| job.answer(Err(failure.clone()))),
        }
    }
}

/// Does everything but commit. The flag is that of [`PendingWrites::write`].
async fn write(connections: &Connections, group: &[Job]) -> Result<(Db, Vec<RecordOutcome>, bool)> {
    let mut db = connections.write_rolls().await?;
    let interactions: Vec<_> = group.iter().map(|job| &job.interaction).collect();
    let mut writes = PendingWrites::open(&mut db, &interactions).await?;
    let results = group.iter().map(|job| writes.add(&job.interaction, job.session));
    let results = results.collect::<Result<_>>()?;
    let has_closed_a_block = writes.write(&mut db).await?;
    Ok((db, results, has_closed_a_block))
}
