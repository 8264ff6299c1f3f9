//! What each user may ask of the bot: so many commands, so many keystrokes, and so much cost.

use std::num::NonZero;
use std::time::Duration;

use governor::clock::{Clock, DefaultClock};
use governor::middleware::StateInformationMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use super::Error;
use crate::dice::cost::Cost;

/// Keystrokes allowed for each command, and how many of them may come at once.
const KEYSTROKES: u32 = 5;
const KEYSTROKES_AT_ONCE: u32 = 30;

/// Accounts are kept in this unit.
const UNIT: Cost = Cost::stored(1);
/// What an account earns for each command that the limit allows: 246 MB a day at 60 a minute.
const EARNED: u32 = 2_850;
/// What a rested user may spend before being made to wait.
const CREDIT: u32 = 300_000;
/// How far the last step can take an account past its credit. A roll is priced only once it is
/// drawn, and refusing it then would let its dice decide whether it is logged.
const OVERDRAFT: u32 = 650_000;

/// Gives each id an allowance that comes back evenly. There is none if the limit is off.
pub struct RateLimit<C: Clock = DefaultClock>(Option<Limiter<C>>);

type Limiter<C> = RateLimiter<u64, HashMapStateStore<u64>, C, StateInformationMiddleware>;

/// The limits on all users.
pub struct Limits<C: Clock = DefaultClock> {
    pub commands: RateLimit<C>,
    pub keystrokes: RateLimit<C>,
    accounts: RateLimit<C>,
}

impl RateLimit {
    /// A limit of `requests` a minute, all of which may come at once. 0 means none.
    pub fn per_minute(requests: u32) -> Self {
        Self::new(requests, requests, DefaultClock::default())
    }
}

impl<C: Clock> RateLimit<C> {
    fn new(per_minute: u32, at_once: u32, clock: C) -> Self {
        let quota = NonZero::new(per_minute).zip(NonZero::new(at_once));
        let quota = quota.map(|(rate, burst)| Quota::per_minute(rate).allow_burst(burst));
        Self(quota.map(|quota| RateLimiter::hashmap_with_clock(quota, clock).with_middleware()))
    }

    /// Counts a request by `id`, or says how long it must wait. A refused request costs nothing.
    pub fn check(&self, id: u64) -> Result<(), Duration> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        let checked = limiter.check_key(&id);
        checked.map(drop).map_err(|later| later.wait_time_from(limiter.clock().now()))
    }
}

impl<C: Clock + Clone> Limits<C> {
    /// The limits that go with this many `commands` a minute. 0 turns them all off.
    pub fn new(commands: u32, clock: C) -> Self {
        let limit = |per_minute, at_once| RateLimit::new(per_minute, at_once, clock.clone());
        let credit = CREDIT.max(commands.saturating_mul(EARNED));
        Self {
            commands: limit(commands, commands),
            keystrokes: limit(
                commands.saturating_mul(KEYSTROKES),
                commands.max(KEYSTROKES_AT_ONCE),
            ),
            accounts: limit(commands.saturating_mul(EARNED), credit.saturating_add(OVERDRAFT)),
        }
    }

    /// Pays for a step that has not begun, unless `user` is past their credit. What costs nothing
    /// is never refused.
    pub fn pay(&self, user: u64, cost: Cost) -> Result<(), Error> {
        let Some(accounts) = self.accounts.0.as_ref().filter(|_| cost > Cost::FREE) else {
            return Ok(());
        };
        // Asking for one unit is the only way to see a balance.
        let balance =
            accounts.check_key(&user).map(|it| (it.remaining_burst_capacity(), it.quota()));
        let (left, quota) = balance.unwrap_or_else(|later| (0, later.quota()));
        match OVERDRAFT.checked_sub(left) {
            Some(owed) => Err(Error::Overspent(quota.replenish_interval() * (owed + 1))),
            None => self.settle(user, cost),
        }
    }

    /// Pays for what a step that was paid for has led to. Only more than the overdraft can fail.
    pub fn settle(&self, user: u64, cost: Cost) -> Result<(), Error> {
        let units = NonZero::new((cost / UNIT).ceil() as u32);
        let Some((accounts, units)) = self.accounts.0.as_ref().zip(units) else { return Ok(()) };
        let checked = accounts.check_key_n(&user, units).map_err(|_| Error::TooLargeToKeep)?;
        let wait = |later: governor::NotUntil<_>| later.wait_time_from(accounts.clock().now());
        checked.map(drop).map_err(|later| Error::Overspent(wait(later)))
    }

    /// Frees the memory of users whose whole allowance is back.
    pub fn forget_rested(&self) {
        let all = [&self.commands, &self.keystrokes, &self.accounts];
        for limiter in all.into_iter().filter_map(|limit| limit.0.as_ref()) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn limits(commands: u32) -> (Limits<FakeRelativeClock>, FakeRelativeClock) {
        let clock = FakeRelativeClock::default();
        (Limits::new(commands, clock.clone()), clock)
    }

    #[test]
    fn the_allowance_runs_out_and_comes_back_evenly() {
        let (Limits { commands, .. }, clock) = limits(3);
        assert_eq!([1, 1, 1, 2].map(|user| commands.check(user)), [Ok(()); 4]);
        assert_eq!(commands.check(1), Err(20 * SECOND));
        clock.advance(20 * SECOND);
        assert_eq!([commands.check(1), commands.check(1)], [Ok(()), Err(20 * SECOND)]);
    }

    #[test]
    fn zero_turns_every_limit_off() {
        let (limits, _) = limits(0);
        for _ in 0..1000 {
            assert!(limits.commands.check(1).is_ok() && limits.keystrokes.check(1).is_ok());
            assert!(limits.pay(1, Cost::stored(5_000_000)).is_ok());
        }
    }

    #[test]
    fn a_user_stores_at_most_a_megabyte_at_once_and_250_in_a_day() {
        for size in [3_000, 150_000, 640_000] {
            let (limits, clock) = limits(60);
            let burst =
                || size * (0..).take_while(|_| limits.pay(1, Cost::stored(size)).is_ok()).count();
            let mut stored = burst();
            assert!((300_000..1_000_000).contains(&stored), "{stored}");
            for _ in 0..24 * 60 {
                clock.advance(60 * SECOND);
                stored += burst();
            }
            assert!((240_000_000..250_000_000).contains(&stored), "{stored}");
        }
    }

    #[test]
    fn a_step_that_was_let_through_is_settled_and_then_the_wait_is_true() {
        let (limits, clock) = limits(60);
        limits.pay(1, Cost::stored(299_000)).unwrap();
        limits.settle(1, Cost::stored(640_000)).unwrap();
        let Err(Error::Overspent(wait)) = limits.pay(1, Cost::READING) else { panic!() };
        assert!(limits.pay(1, Cost::FREE).is_ok() && limits.pay(2, Cost::ODDS).is_ok());
        clock.advance(wait - SECOND);
        assert!(limits.pay(1, Cost::READING).is_err());
        clock.advance(2 * SECOND);
        assert!(limits.pay(1, Cost::READING).is_ok());
        assert!(matches!(limits.pay(3, Cost::stored(1_000_000)), Err(Error::TooLargeToKeep)));
    }

    #[test]
    fn only_rested_users_are_forgotten() {
        let (limits, clock) = limits(1);
        (1..100).for_each(|user| limits.commands.check(user).unwrap());
        clock.advance(600 * SECOND);
        limits.commands.check(0).unwrap();
        limits.forget_rested();
        assert!(limits.commands.check(0).is_err());
        assert_eq!(limits.commands.0.unwrap().len(), 1);
    }
}
