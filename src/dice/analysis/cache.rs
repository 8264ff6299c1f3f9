//! Finds odds with as little effort as will do, and remembers them in a bounded number of bytes.

use std::sync::Arc;

use quick_cache::{OptionsBuilder, Weighter};

use super::Analysis;
use crate::dice::notation::Error;
use crate::dice::odds::Budget;
use crate::dice::script::{Formula, Script};

/// Rolls and questions have a shelf each, so that large answers never push out the small ones
/// that every roll needs.
const INSTANT_BYTES: u64 = 4 << 20;
const SLOW_BYTES: u64 = 24 << 20;

/// What an entry takes besides its text and its table, generously.
const OVERHEAD: usize = 768;

/// Recent odds. It only saves time: no answer depends on what it holds.
pub struct Cache {
    instant: Shelf,
    slow: Shelf,
}

type Shelf = quick_cache::sync::Cache<Key, Found, Bytes>;

/// A canonical roll, and how many slow rolls shared the budget that it was given.
type Key = (String, usize);

/// `None` records that the budget was not enough.
type Found = Option<Arc<Analysis>>;

impl Default for Cache {
    fn default() -> Self {
        Self { instant: shelf(INSTANT_BYTES), slow: shelf(SLOW_BYTES) }
    }
}

impl Cache {
    /// The exact odds of `formula`, if they take about a millisecond or less.
    pub fn instant(&self, formula: &Formula) -> Found {
        let solve = || Ok::<_, ()>(Analysis::exact(formula, Budget::INSTANT).ok().map(Arc::new));
        self.instant.get_or_insert_with(&key(formula, 0), solve).ok()?
    }

    /// The odds of each part of `script`. They share [`Cost::ODDS`](crate::dice::cost::Cost::ODDS).
    pub fn odds(&self, script: &Script) -> Result<Vec<Arc<Analysis>>, Error> {
        self.each(script, |formula, ways| self.shared(formula, ways))
    }

    /// The odds of `formula`, as one of `ways` rolls that share the budget of a question.
    pub(super) fn shared(&self, formula: &Formula, ways: usize) -> Result<Arc<Analysis>, Error> {
        let key = key(formula, ways);
        if let Some(Some(known)) = self.slow.get(&key) {
            return Ok(known);
        }
        let analysis = Arc::new(Analysis::slow(formula, ways)?);
        self.slow.insert(key, Some(Arc::clone(&analysis)));
        Ok(analysis)
    }

    /// What [`Self::odds`] would give, if that needs no slow work.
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

fn shelf(bytes: u64) -> Shelf {
    // One shard, because an answer must fit a shard's share of the bytes.
    let options = OptionsBuilder::new()
        .shards(1)
        .weight_capacity(bytes)
        .estimated_items_capacity(1024)
        .hot_allocation(0.5)
        .build()
        .expect("the options are constants");
    Shelf::with_options(options, Bytes, Default::default(), Default::default())
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Found> for Bytes {
    fn weight(&self, (text, _): &Key, found: &Found) -> u64 {
        (OVERHEAD + text.len() + found.as_ref().map_or(0, |analysis| analysis.bytes())) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::script::parse;

    fn formula(text: &str) -> Formula {
        parse(text).unwrap().parts.remove(0).formula
    }

    #[test]
    fn any_spelling_of_a_repeated_question_gets_the_same_answer_back() {
        let cache = Cache::default();
        let first = cache.instant(&formula("2d20kh1")).unwrap();
        assert!(Arc::ptr_eq(&first, &cache.instant(&formula("adv # attack")).unwrap()));
    }

    #[test]
    fn slow_odds_are_ready_once_asked_for_but_never_become_instant() {
        let (cache, script) = (Cache::default(), parse("1d6; 1d200000").unwrap());
        assert!(cache.ready(&script).is_none());
        let odds = cache.odds(&script).unwrap();
        assert!(Arc::ptr_eq(&odds[1], &cache.ready(&script).unwrap()[1]));
        assert!(cache.instant(&script.parts[1].formula).is_none());
    }

    #[test]
    fn a_shelf_stays_within_its_bytes_and_one_huge_answer_does_not_empty_it() {
        let cache = Cache { instant: shelf(20_000), slow: shelf(0) };
        let small = cache.instant(&formula("1d6")).unwrap();
        assert!(cache.instant(&formula("1d5000")).is_some());
        assert!(Arc::ptr_eq(&small, &cache.instant(&formula("1d6")).unwrap()));
        for sides in 100..200 {
            cache.instant(&formula(&format!("1d{sides}")));
        }
        assert!((10_000..=20_000).contains(&cache.instant.weight()));
    }
}
