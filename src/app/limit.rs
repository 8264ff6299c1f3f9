//! A rate limit for each user or key, in bounded memory.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;

const MINUTE: Duration = Duration::from_secs(60);

/// Whoever is pushed out by this many others starts afresh. A flooder is never the least recent.
const REMEMBERED: NonZero<usize> = NonZero::new(8192).unwrap();

/// Allows a minute's worth of requests at once, and gives the allowance back evenly.
pub struct RateLimit {
    /// How long one request takes to be forgiven; zero when there is no limit.
    cost: Duration,
    /// When each id's whole allowance will be back.
    rested: Mutex<LruCache<u64, Instant>>,
}

impl RateLimit {
    /// A limit of `requests` a minute, where 0 means none.
    pub fn per_minute(requests: u32) -> Self {
        let cost = MINUTE.checked_div(requests).unwrap_or_default();
        Self { cost, rested: Mutex::new(LruCache::new(REMEMBERED)) }
    }

    /// Counts a request by `id`, or says how long it must wait. A refused request costs nothing.
    pub fn check(&self, id: u64, now: Instant) -> Result<(), Duration> {
        let mut all = self.rested.lock().unwrap_or_else(PoisonError::into_inner);
        let rested = all.get_or_insert_mut(id, || now);
        let debt = rested.saturating_duration_since(now) + self.cost;
        if debt > MINUTE {
            return Err(debt - MINUTE);
        }
        *rested = now + debt;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_allowance_runs_out_and_comes_back_evenly() {
        let (limit, start) = (RateLimit::per_minute(3), Instant::now());
        let at = |seconds| limit.check(1, start + Duration::from_secs(seconds));
        assert_eq!([at(0), at(0), at(0)], [Ok(()); 3]);
        assert_eq!(at(0), Err(Duration::from_secs(20)));
        assert_eq!(limit.check(2, start), Ok(()));
        assert_eq!(at(19), Err(Duration::from_secs(1)));
        assert_eq!([at(20), at(20)], [Ok(()), Err(Duration::from_secs(20))]);
    }

    #[test]
    fn zero_turns_the_limit_off() {
        let (limit, now) = (RateLimit::per_minute(0), Instant::now());
        assert!((0..1000).all(|_| limit.check(1, now).is_ok()));
    }

    #[test]
    fn a_crowd_neither_grows_the_table_nor_frees_a_flooder() {
        let (limit, now) = (RateLimit::per_minute(1), Instant::now());
        limit.check(0, now).unwrap();
        for user in 1..20_000 {
            assert!(limit.check(user, now).is_ok() && limit.check(0, now).is_err());
        }
        assert_eq!(limit.rested.lock().unwrap().len(), REMEMBERED.get());
    }
}
