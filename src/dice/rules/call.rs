//! The functions of pools, and what each makes of its values.

use super::{Action, Call, Node, Role};
use crate::dice::notation::Keep;

impl Call {
    /// The arguments, in written order.
    pub fn parts(&self) -> impl Iterator<Item = (&Node, Role)> {
        let [first, second] = match self.action {
            Action::Cancel | Action::Versus => [Role::Pool, Role::Pool],
            Action::Each(_) => [Role::Pool, Role::Repeated],
            Action::Repeat => [Role::Number, Role::Repeated],
            Action::Again(_) => [Role::Repeated, Role::Number],
            _ => [Role::Pool, Role::Number],
        };
        [(&self.first, first)].into_iter().chain(self.second.iter().map(move |node| (node, second)))
    }
}

impl Action {
    /// Whether its result is a pool, and not just a number.
    pub fn gives_pool(&self) -> bool {
        !matches!(self, Self::Sum | Self::Run | Self::Count(_) | Self::Score(_))
    }

    /// Turns `pool` into the values whose sum is the result. `other` is the second argument: a
    /// pool, or one number. An action that rolls as it goes leaves `pool` as it is.
    pub fn apply(&self, pool: &mut Vec<i64>, other: &mut [i64]) {
        let number = other.first().copied().unwrap_or(0);
        let descending = |values: &mut [i64]| values.sort_unstable_by(|a, b| b.cmp(a));
        match self {
            Self::Sum | Self::Each(_) | Self::Repeat | Self::Again(_) => {}
            Self::Run => {
                pool.sort_unstable();
                pool.dedup();
                let straights = pool.chunk_by(|low, high| low + 1 == *high);
                *pool = vec![straights.map(<[i64]>::len).max().unwrap_or(0) as i64];
            }
            Self::Count(sign) => {
                pool.iter_mut().for_each(|value| {
                    *value = sign.is_none_or(|it| it.holds(*value, number)).into()
                });
            }
            Self::Score(worth) => pool.iter_mut().for_each(|face| *face = worth[*face as usize]),
            Self::Highest => keep(pool, Keep::Highest(number.max(0) as usize)),
            Self::Lowest => keep(pool, Keep::Lowest(number.max(0) as usize)),
            Self::Only(sign) => pool.retain(|&value| sign.holds(value, number)),
            Self::Sets => {
                descending(pool);
                *pool = pool.chunk_by(i64::eq).map(|set| set.len() as i64).collect();
            }
            Self::Matched => {
                descending(pool);
                let sets = pool.chunk_by(i64::eq).filter(|set| set.len() as i64 >= number);
                *pool = sets.map(|set| set[0]).collect();
            }
            Self::Cancel => {
                other.sort_unstable();
                // How many of the equal dice that start at each place of `other` are used up.
                let mut used = vec![0; other.len() + 1];
                pool.retain(|&value| {
                    let first = other.partition_point(|&die| die < value);
                    let cancels = other.get(first + used[first]) == Some(&value);
                    used[first] += usize::from(cancels);
                    !cancels
                });
            }
            Self::Versus => {
                descending(pool);
                descending(other);
                pool.truncate(other.len());
                pool.iter_mut()
                    .zip(other)
                    .for_each(|(ours, theirs)| *ours = ours.saturating_sub(*theirs));
            }
        }
    }
}

/// Leaves the kept values in their order. Of equal values the later ranks higher, as among dice.
fn keep(pool: &mut Vec<i64>, keep: Keep) {
    let mut ranked: Vec<_> = pool.iter().copied().zip(0_usize..).collect();
    ranked.sort_unstable();
    let kept = &mut ranked[keep.ranks(pool.len())];
    kept.sort_unstable_by_key(|&(_, position)| position);
    pool.clear();
    pool.extend(kept.iter().map(|&(value, _)| value));
}
