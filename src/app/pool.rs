//! Heavy work, off the async threads: a few jobs at once, a bounded queue, and one job a user.
//!
//! Light work has workers of its own, so it never waits behind a heavy job.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use super::Error;

/// Jobs that may be admitted for each worker. At three seconds a job, the last waits under a minute.
const JOBS_PER_WORKER: usize = 16;

/// The queue for large odds, simulations and exports. A clone is another handle to it.
#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    workers: Arc<Semaphore>,
    light_workers: Arc<Semaphore>,
    capacity: usize,
    users: Mutex<HashSet<u64>>,
}

/// A user's place in the [`Pool`], given up when dropped.
pub struct Job {
    pool: Pool,
    user: u64,
}

impl Default for Pool {
    /// Leaves a core to the rolls, but has two workers so that one long export blocks nobody.
    fn default() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self::with_workers((cores - 1).clamp(2, 8))
    }
}

impl Pool {
    fn with_workers(workers: usize) -> Self {
        Self(Arc::new(Shared {
            workers: Arc::new(Semaphore::new(workers)),
            light_workers: Arc::new(Semaphore::new(workers)),
            capacity: workers * JOBS_PER_WORKER,
            users: Mutex::default(),
        }))
    }

    /// Takes a place for `user`, or says at once why there is none.
    pub fn admit(&self, user: u64) -> Result<Job, Error> {
        let mut users = self.users();
        if users.contains(&user) {
            return Err(Error::AlreadyWorking);
        }
        if users.len() >= self.0.capacity {
            return Err(Error::Busy);
        }
        users.insert(user);
        Ok(Job { pool: self.clone(), user })
    }

    /// Runs `work` of a few milliseconds, such as drawing a chart. It needs no place in the queue.
    pub async fn light<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        run_on(&self.0.light_workers, work).await
    }

    /// How many jobs are running or waiting.
    pub fn jobs(&self) -> usize {
        self.users().len()
    }

    fn users(&self) -> MutexGuard<'_, HashSet<u64>> {
        self.0.users.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    /// Runs `work` on a thread of its own once a worker is free. A panic becomes an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        run_on(&self.pool.0.workers, work).await
    }

    /// Like [`Job::run`], for heavy work that also waits on the store.
    pub async fn run_async<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Error> {
        let runtime = tokio::runtime::Handle::current();
        self.run(move || runtime.block_on(work)).await
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.pool.users().remove(&self.user);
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
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_user_has_one_job_at_a_time() {
        let pool = Pool::with_workers(1);
        let job = pool.admit(1).unwrap();
        assert!(matches!(pool.admit(1), Err(Error::AlreadyWorking)));
        assert!(pool.admit(2).is_ok());
        drop(job);
        assert!(pool.admit(1).is_ok());
    }

    #[test]
    fn a_full_queue_refuses_at_once() {
        let pool = Pool::with_workers(1);
        let jobs: Vec<Job> = (0..).map_while(|user| pool.admit(user).ok()).collect();
        assert_eq!(jobs.len(), JOBS_PER_WORKER);
        assert!(matches!(pool.admit(99), Err(Error::Busy)));
        drop(jobs);
        assert_eq!(pool.jobs(), 0);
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
        let pool = Pool::with_workers(2);
        let jobs: Vec<Job> = (0..10).map(|user| pool.admit(user).unwrap()).collect();
        let seen = futures_util::future::try_join_all(jobs.iter().map(|job| job.run(work))).await;
        assert!(seen.unwrap().into_iter().all(|running| running <= 2));
    }

    #[tokio::test]
    async fn light_work_runs_while_every_heavy_worker_is_busy() {
        let pool = Pool::with_workers(1);
        let (job, (sender, receiver)) = (pool.admit(1).unwrap(), std::sync::mpsc::channel());
        let heavy = job.run(move || receiver.recv_timeout(Duration::from_secs(60)));
        let (heard, _) = tokio::join!(biased; heavy, pool.light(move || sender.send(7)));
        assert_eq!(heard.unwrap(), Ok(7));
    }

    #[tokio::test]
    async fn a_panic_is_an_error_and_frees_its_worker() {
        let job = Pool::with_workers(1).admit(1).unwrap();
        assert!(matches!(job.run(|| panic!("on purpose")).await, Err(Error::Internal(_))));
        assert_eq!(job.run_async(async { 7 }).await.unwrap(), 7);
    }
}
