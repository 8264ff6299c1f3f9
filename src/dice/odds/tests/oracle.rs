//! Slow and plain counting in big integers, which shares nothing with the engine.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::is_close;

/// The ways to roll each total.
#[derive(Debug, Clone)]
pub struct Ways(pub BTreeMap<i64, UBig>);

impl Ways {
    /// A die with these faces, which may repeat.
    pub fn die(faces: impl IntoIterator<Item = i64>) -> Self {
        Self::of(faces.into_iter().map(|face| (face, UBig::ONE)))
    }

    pub fn of(entries: impl IntoIterator<Item = (i64, UBig)>) -> Self {
        let mut all = BTreeMap::<_, UBig>::new();
        entries.into_iter().for_each(|(total, ways)| *all.entry(total).or_default() += ways);
        Self(all)
    }

    /// Fair dice from 1, by running sums.
    pub fn fair(dice: usize, sides: usize) -> Self {
        let mut counts = vec![UBig::ONE];
        for _ in 0..dice {
            let mut window = UBig::ZERO;
            let sums = (0..counts.len() + sides - 1).map(|index| {
                window += counts.get(index).unwrap_or(&UBig::ZERO);
                window -= index.checked_sub(sides).map_or(&UBig::ZERO, |old| &counts[old]);
                window.clone()
            });
            counts = sums.collect();
        }
        Self((dice as i64..).zip(counts).collect())
    }

    pub fn combine(&self, other: &Self, function: impl Fn(i64, i64) -> i64 + Copy) -> Self {
        let row = |(&a, p)| other.0.iter().map(move |(&b, q)| (function(a, b), q * p));
        Self::of(self.0.iter().flat_map(row))
    }

    pub fn times(&self, copies: usize) -> Self {
        (0..copies).fold(Self::die([0]), |sum, _| sum.combine(self, |a, b| a + b))
    }

    /// The sum of the `ranks`, from the lowest, among this many `dice`.
    pub fn keep(&self, dice: usize, ranks: Range<usize>) -> Self {
        let mut states = BTreeMap::from([((0, 0), UBig::ONE)]);
        for (&face, ways) in &self.0 {
            let mut next = BTreeMap::<_, UBig>::new();
            for ((placed, sum), mut count) in states {
                for through in placed..=dice {
                    let kept = through.min(ranks.end).saturating_sub(placed.max(ranks.start));
                    *next.entry((through, sum + face * kept as i64)).or_default() += &count;
                    count = count * ways * (dice - through) / (through - placed + 1);
                }
            }
            states = next;
        }
        Self::of(
            states
                .into_iter()
                .filter(|((placed, _), _)| *placed == dice)
                .map(|((_, sum), ways)| (sum, ways)),
        )
    }

    pub fn all(&self) -> UBig {
        self.0.values().sum()
    }

    /// The chance of a total that passes `test`.
    pub fn chance(&self, test: impl Fn(i64) -> bool) -> RBig {
        let passes: UBig =
            self.0.iter().filter(|(total, _)| test(**total)).map(|entry| entry.1).sum();
        RBig::from_parts(passes.into(), self.all())
    }

    /// Requires `entries` to be accurate down to 1e-18, and to lack no more than `omitted`.
    #[track_caller]
    pub fn check(&self, entries: impl Iterator<Item = (i64, f64)>, omitted: f64, what: &str) {
        let (mut entries, all) = (entries.collect::<BTreeMap<_, _>>(), self.all());
        let mut missing = 0.0;
        for (total, ways) in &self.0 {
            let expected =
                dashu_ratio::Relaxed::from_parts(ways.clone().into(), all.clone()).to_f64().value();
            let found = entries.remove(total).unwrap_or(0.0);
            let accurate = is_close(found, expected);
            assert!(
                accurate || expected < 1e-18,
                "{what} at {total}: {found:e} is not {expected:e}"
            );
            assert!(
                accurate || found < expected,
                "{what} at {total}: {found:e} is above {expected:e}"
            );
            missing += if accurate { 0.0 } else { expected - found };
        }
        assert!(entries.is_empty(), "{what} has impossible totals: {entries:?}");
        assert!(
            missing <= omitted * 1.001 && omitted <= 1e-30,
            "{what} lacks {missing:e}, not {omitted:e}"
        );
    }
}
