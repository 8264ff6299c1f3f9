//! Finds odds with as little effort as will do, and remembers them in a bounded number of bytes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::Analysis;
use crate::notation::Error;
use crate::odds::Budget;
use crate::script::{Formula, Script};

/// Rolls and questions have a shelf each, so that large answers never push out the small ones
/// that every roll needs.
const INSTANT_BYTES: usize = 4 << 20;
const SLOW_BYTES: usize = 24 << 20;

/// What an entry takes besides its text and its table, generously.
const OVERHEAD: usize = 768;

/// Recent odds. It only saves time: no answer depends on what it holds.
pub struct Cache {
    instant: Shelf,
    slow: Shelf,
}

/// A canonical roll, and how many slow rolls shared the budget that it was given.
type Key = (String, usize);

/// `None` records that the budget was not enough.
type Found = Option<Arc<Analysis>>;

impl Default for Cache {
    fn default() -> Self {
        Self { instant: Shelf::new(INSTANT_BYTES), slow: Shelf::new(SLOW_BYTES) }
    }
}

impl Cache {
    /// The exact odds of `formula`, if they take about a millisecond or less.
    pub fn instant(&self, formula: &Formula) -> Found {
        self.instant.get_or(key(formula, 0), || Analysis::exact(formula, Budget::INSTANT))
    }

    /// The odds of each part of `script`. All together take under three seconds.
    pub fn odds(&self, script: &Script) -> Result<Vec<Arc<Analysis>>, Error> {
        self.each(script, |formula, ways| {
            let key = key(formula, ways);
            if let Some(Some(known)) = self.slow.get(&key) {
                return Ok(known);
            }
            let analysis = Arc::new(match Analysis::exact(formula, Budget::FULL.split(ways)) {
                Some(exact) => exact,
                None => Analysis::estimate(formula, ways)?,
            });
            self.slow.put(key, Some(Arc::clone(&analysis)));
            Ok(analysis)
        })
    }

    /// What [`Self::odds`] would give, if that needs no slow work.
    #[cfg(feature = "bot")]
    pub fn ready(&self, script: &Script) -> Option<Vec<Arc<Analysis>>> {
        self.each(script, |formula, ways| self.slow.get(&key(formula, ways)).flatten().ok_or(()))
            .ok()
    }

    /// Asks `slow` about each part that is not instant, and tells it how many such parts there are.
    fn each<E>(
        &self,
        script: &Script,
        slow: impl Fn(&Formula, usize) -> Result<Arc<Analysis>, E>,
    ) -> Result<Vec<Arc<Analysis>>, E> {
        let formulas = || script.parts.iter().map(|part| &part.formula);
        let quick: Vec<Found> = formulas().map(|one| self.instant(one)).collect();
        let ways = quick.iter().filter(|found| found.is_none()).count();
        formulas()
            .zip(quick)
            .map(|(one, found)| found.map_or_else(|| slow(one, ways), Ok))
            .collect()
    }
}

fn key(formula: &Formula, ways: usize) -> Key {
    (formula.to_string(), ways)
}

/// Drops the entries that were used longest ago, to stay within its capacity.
struct Shelf {
    capacity: usize,
    contents: Mutex<Contents>,
}

struct Contents {
    entries: LruCache<Key, Found>,
    bytes: usize,
}

impl Shelf {
    fn new(capacity: usize) -> Self {
        Self {
            capacity,
            contents: Mutex::new(Contents { entries: LruCache::unbounded(), bytes: 0 }),
        }
    }

    fn get(&self, key: &Key) -> Option<Found> {
        self.lock().entries.get(key).cloned()
    }

    /// `find` runs with no lock held, so two callers may both do the work, but neither waits.
    fn get_or(&self, key: Key, find: impl FnOnce() -> Option<Analysis>) -> Found {
        self.get(&key).unwrap_or_else(|| {
            let found = find().map(Arc::new);
            self.put(key, found.clone());
            found
        })
    }

    fn put(&self, key: Key, found: Found) {
        let bytes = weight(&key, &found);
        if bytes > self.capacity / 2 {
            return;
        }
        let mut contents = self.lock();
        contents.bytes += bytes;
        if let Some((key, replaced)) = contents.entries.push(key, found) {
            contents.bytes -= weight(&key, &replaced);
        }
        while contents.bytes > self.capacity
            && let Some((key, oldest)) = contents.entries.pop_lru()
        {
            contents.bytes -= weight(&key, &oldest);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn weight((text, _): &Key, found: &Found) -> usize {
    OVERHEAD + text.len() + found.as_ref().map_or(0, |analysis| analysis.odds.bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::parse;

    fn formula(text: &str) -> Formula {
        parse(text).unwrap().parts.remove(0).formula
    }

    #[test]
    fn any_spelling_of_a_repeated_question_gets_the_same_answer_back() {
        let cache = Cache::default();
        let first = cache.instant(&formula("2d20kh1")).unwrap();
        assert!(Arc::ptr_eq(&first, &cache.instant(&formula("adv # attack")).unwrap()));
    }

    #[cfg(feature = "bot")]
    #[test]
    fn slow_odds_are_ready_once_asked_for_but_never_become_instant() {
        let (cache, script) = (Cache::default(), parse("1d6; 1d200000").unwrap());
        assert!(cache.ready(&script).is_none());
        let odds = cache.odds(&script).unwrap();
        assert!(Arc::ptr_eq(&odds[1], &cache.ready(&script).unwrap()[1]));
        assert!(cache.instant(&script.parts[1].formula).is_none());
    }

    #[test]
    fn a_full_shelf_drops_what_was_used_longest_ago() {
        let (shelf, key) = (Shelf::new(3 * (OVERHEAD + 1)), |name: &str| (name.to_owned(), 0));
        for name in ["a", "b", "c", "a", "d"] {
            shelf.put(key(name), None);
        }
        let kept = ["a", "b", "c", "d"].map(|name| shelf.get(&key(name)).is_some());
        assert_eq!((kept, shelf.lock().bytes), ([true, false, true, true], shelf.capacity));
    }

    #[test]
    fn one_huge_answer_does_not_empty_the_shelf() {
        let shelf = Shelf::new(20_000);
        for one in ["1d6", "1d5000"].map(formula) {
            assert!(shelf.get_or(key(&one, 0), || Analysis::exact(&one, Budget::FULL)).is_some());
        }
        assert!(shelf.get(&("1d6".into(), 0)).is_some() && shelf.lock().entries.len() == 1);
    }
}
