//! A plain series: how much weight lies on each whole number.

/// Totals with their chances or counts. Collect it from `(total, weight)` pairs in any order.
#[derive(Debug, Clone, Default)]
pub struct Masses {
    /// Ascending, each with the sum of the weights up to and including its own.
    running: Vec<(i64, f64)>,
}

impl FromIterator<(i64, f64)> for Masses {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(pairs: I) -> Self {
        let pairs = pairs.into_iter();
        let mut running = Vec::with_capacity(pairs.size_hint().1.unwrap_or(0).min(1 << 22));
        running.extend(pairs.filter(|(_, weight)| *weight > 0.0));
        running.sort_unstable_by_key(|(total, _)| *total);
        let mut sum = 0.0;
        for (_, weight) in &mut running {
            sum += *weight;
            *weight = sum;
        }
        Self { running }
    }
}

impl Masses {
    /// The totals that have any weight, ascending.
    pub(super) fn totals(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.running.iter().map(|(total, _)| *total)
    }

    /// All the weight.
    pub(super) fn sum(&self) -> f64 {
        self.before(self.running.len())
    }

    /// The weight from `low` to `high`, inclusive. It is 0 only if no total lies there.
    pub(super) fn between(&self, low: i64, high: i64) -> f64 {
        let start = self.running.partition_point(|(total, _)| *total < low);
        let end = self.running.partition_point(|(total, _)| *total <= high);
        if start < end {
            (self.before(end) - self.before(start)).max(f64::MIN_POSITIVE)
        } else {
            0.0
        }
    }

    /// The narrowest range that leaves at most the share `tail` outside on each side.
    pub(super) fn middle(&self, tail: f64) -> Option<(i64, i64)> {
        let last = self.running.len().checked_sub(1)?;
        let at = |index: usize| self.running[index.min(last)].0;
        let (cut, sum) = (tail * self.sum(), self.sum());
        let low = self.running.partition_point(|(_, running)| *running <= cut);
        let high = self.running.partition_point(|(_, running)| *running < sum - cut);
        Some((at(low), at(high)))
    }

    fn before(&self, index: usize) -> f64 {
        index.checked_sub(1).map_or(0.0, |previous| self.running[previous].1)
    }
}
