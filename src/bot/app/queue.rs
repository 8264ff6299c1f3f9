//! All work that takes more than a moment runs here, off the async threads, and is paid for first.
//!
//! Each lane has workers of its own, so no kind of work waits behind another. In a lane a user has
//! one job at a time, so that one user never holds two workers.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use super::{Error, Limits};
use crate::dice::cost::Cost;

/// Heavy jobs that may be admitted for each worker. At three seconds a job, the last waits under a
/// minute.
const JOBS_PER_WORKER: usize = 16;

/// A kind of work that is never turned away for lack of room. A user's further jobs wait their turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    /// Reading an input, and rolling it.
    Dice,
    /// Autocomplete.
    Typing,
    /// Charts, pages of the log, and whatever else takes some milliseconds.
    Light,
    /// The recap and proof at the end of a game session.
    Recap,
}

/// The lanes, and the bounded queue of heavy work: large odds, simulations and exports. A clone is
/// another handle to it.
#[derive(Clone)]
pub struct WorkQueue(Arc<Shared>);

struct Shared {
    limits: Arc<Limits>,
    lanes: [Arc<Semaphore>; 4],
    /// A user's jobs in a lane each hold this while they run. It goes with the last of them.
    turns: Mutex<HashMap<(Lane, u64), TurnLock>>,
    heavy_workers: Arc<Semaphore>,
    capacity: usize,
    heavy_users: Mutex<HashSet<u64>>,
}

/// A user's place in the queue of heavy work, given up when dropped.
pub struct Job {
    queue: WorkQueue,
    user: u64,
}

type TurnLock = Arc<tokio::sync::Mutex<()>>;

/// One job's share in the lock that a user's jobs in a lane take turns at.
struct Turn<'a> {
    shared: &'a Shared,
    key: (Lane, u64),
    lock: Option<TurnLock>,
}

impl WorkQueue {
    /// Leaves a core to the rest, but has two workers a lane so that one user blocks nobody.
    pub fn new(limits: Arc<Limits>) -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self::with_workers(limits, (cores - 1).clamp(2, 8))
    }

    fn with_workers(limits: Arc<Limits>, count: usize) -> Self {
        let workers = || Arc::new(Semaphore::new(count));
        Self(Arc::new(Shared {
            limits,
            lanes: std::array::from_fn(|_| workers()),
            turns: Mutex::default(),
            heavy_workers: workers(),
            capacity: count * JOBS_PER_WORKER,
            heavy_users: Mutex::default(),
        }))
    }

    /// Runs `work` for `user`, who pays `cost` when their turn comes. A panic becomes an error.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        user: u64,
        cost: Cost,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (shared, key) = (&*self.0, (lane, user));
        let mut turn = Turn { shared, key, lock: None };
        let lock = turn.lock.insert(Arc::clone(locked(&shared.turns).entry(key).or_default()));
        let _under_way = lock.lock().await;
        shared.limits.pay(user, cost)?;
        run_on(&shared.lanes[lane as usize], work).await
    }

    /// Like [`Self::run`], for work that also waits on the store.
    pub async fn run_async<T: Send + 'static>(
        &self,
        lane: Lane,
        user: u64,
        cost: Cost,
        work: impl Future<Output = Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let runtime = tokio::runtime::Handle::current();
        self.run(lane, user, cost, move || runtime.block_on(work)).await?
    }

    /// Takes a place for heavy work that `user` pays `cost` for, or says at once why there is none.
    pub fn admit(&self, user: u64, cost: Cost) -> Result<Job, Error> {
        let mut users = locked(&self.0.heavy_users);
        if users.contains(&user) {
            return Err(Error::AlreadyWorking);
        }
        if users.len() >= self.0.capacity {
            return Err(Error::Busy);
        }
        self.0.limits.pay(user, cost)?;
        users.insert(user);
        Ok(Job { queue: self.clone(), user })
    }

    /// How many heavy jobs are running or waiting.
    pub fn jobs(&self) -> usize {
        locked(&self.0.heavy_users).len()
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut turns = locked(&self.shared.turns);
        self.lock = None;
        if turns.get(&self.key).is_some_and(|lock| Arc::strong_count(lock) == 1) {
            turns.remove(&self.key);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    /// Runs `work` on a thread of its own once a worker is free. A panic becomes an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        run_on(&self.queue.0.heavy_workers, work).await
    }

    /// Like [`Job::run`], for heavy work that also waits on the store.
    pub async fn run_async<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let runtime = tokio::runtime::Handle::current();
        self.run(move || runtime.block_on(work)).await?
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        locked(&self.queue.0.heavy_users).remove(&self.user);
    }
}

async fn run_on<T: Send + 'static>(
    workers: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    let worker = Arc::clone(workers).acquire_owned().await.map_err(|_| Error::Busy)?;
    // The thread holds the permit, because it runs on even if this future is dropped.
    let thread = tokio::task::spawn_blocking(move || {
        let _worker = worker;
        work()
    });
    thread.await.map_err(|error| Error::Internal(error.to_string()))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::sync::mpsc;
    use std::time::Duration;

    use futures_util::future::try_join_all;

    use super::*;

    const FREE: Cost = Cost::FREE;
    const MINUTE: Duration = Duration::from_secs(60);

    fn queue(workers: usize) -> WorkQueue {
        WorkQueue::with_workers(Arc::new(Limits::new(60, Default::default())), workers)
    }

    #[test]
    fn a_user_has_one_heavy_job_at_a_time() {
        let queue = queue(1);
        let job = queue.admit(1, FREE).unwrap();
        assert!(matches!(queue.admit(1, FREE), Err(Error::AlreadyWorking)));
        assert!(queue.admit(2, FREE).is_ok());
        drop(job);
        assert!(queue.admit(1, FREE).is_ok());
    }

    #[test]
    fn a_full_queue_refuses_at_once() {
        let queue = queue(1);
        let jobs: Vec<Job> = (0..).map_while(|user| queue.admit(user, FREE).ok()).collect();
        assert_eq!(jobs.len(), JOBS_PER_WORKER);
        assert!(matches!(queue.admit(99, FREE), Err(Error::Busy)));
        drop(jobs);
        assert_eq!(queue.jobs(), 0);
    }

    #[tokio::test]
    async fn work_that_is_not_paid_for_does_not_run() {
        let queue = queue(1);
        queue.admit(1, Cost::stored(800_000)).unwrap();
        assert!(matches!(queue.admit(1, Cost::ODDS), Err(Error::Overspent(_))));
        let unpaid = queue.run(Lane::Dice, 1, Cost::READING, || panic!("it ran")).await;
        assert!(matches!(unpaid, Err(Error::Overspent(_))) && queue.jobs() == 0);
    }

    #[tokio::test]
    async fn no_more_jobs_run_than_there_are_workers() {
        static RUNNING: AtomicUsize = AtomicUsize::new(0);
        let work = || {
            let running = RUNNING.fetch_add(1, SeqCst) + 1;
            std::thread::sleep(Duration::from_millis(5));
            RUNNING.fetch_sub(1, SeqCst);
            running
        };
        let queue = queue(2);
        let jobs: Vec<Job> = (0..10).map(|user| queue.admit(user, FREE).unwrap()).collect();
        let seen = try_join_all(jobs.iter().map(|job| job.run(work))).await;
        assert!(seen.unwrap().into_iter().all(|running| running <= 2));
    }

    #[tokio::test]
    async fn every_lane_runs_while_every_heavy_worker_is_busy() {
        let queue = queue(1);
        for lane in [Lane::Dice, Lane::Typing, Lane::Light, Lane::Recap] {
            let (job, (sender, receiver)) = (queue.admit(1, FREE).unwrap(), mpsc::channel());
            let heavy = job.run(move || receiver.recv_timeout(MINUTE));
            let other = queue.run(lane, 1, FREE, move || sender.send(7));
            assert_eq!(tokio::join!(biased; heavy, other).0.unwrap(), Ok(7));
        }
    }

    #[tokio::test]
    async fn one_users_backlog_leaves_a_worker_to_the_next_user() {
        let (queue, (sender, receiver)) = (queue(2), mpsc::channel());
        let receiver = Arc::new(Mutex::new(receiver));
        let backlog = [(); 3].map(|()| {
            let receiver = Arc::clone(&receiver);
            queue.run(Lane::Dice, 1, FREE, move || locked(&receiver).recv_timeout(MINUTE))
        });
        let next = queue.run(Lane::Dice, 2, FREE, move || [7; 3].map(|word| sender.send(word)));
        assert_eq!(tokio::join!(biased; try_join_all(backlog), next).0.unwrap(), [Ok(7); 3]);
        assert!(locked(&queue.0.turns).is_empty());
    }

    #[tokio::test]
    async fn a_panic_is_an_error_and_frees_its_worker() {
        let job = queue(1).admit(1, FREE).unwrap();
        assert!(matches!(job.run(|| panic!("on purpose")).await, Err(Error::Internal(_))));
        assert_eq!(job.run_async(async { Ok(7) }).await.unwrap(), 7);
    }
}
