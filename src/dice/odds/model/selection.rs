//! The model of the values that a pool keeps.

use std::ops::Range;

use super::{FaceRuns, Model, Payoff, Select};
use crate::dice::notation::{Condition, Keep, Operator};
use crate::dice::rules::{Clamp, Count, Selection};

/// A selection among several kinds of dice. Kinds whose faces do not overlap have a known
/// order, so each gets its own part of the window, and they are solved apart.
pub fn ranked<'a>(
    mut pools: Vec<(usize, FaceRuns)>,
    selection: &Selection,
    clamp: Clamp,
) -> Model<'a> {
    pools.retain(|(count, _)| *count > 0);
    pools.sort_by_key(|(_, faces)| (faces.low(), faces.high()));
    let window = selection.ranks(pools.iter().map(|(count, _)| count).sum());

    let mut parts = Vec::new();
    let (mut cluster, mut first, mut end, mut high) = (Vec::new(), 0, 0, i64::MIN);
    let mut pools = pools.into_iter().peekable();
    while let Some((count, faces)) = pools.next() {
        (end, high) = (end + count, high.max(faces.high()));
        cluster.push((count, Model::die(faces).clamped(clamp)));
        if pools.peek().is_none_or(|(_, next)| next.low() >= high) {
            let inside = |rank: usize| rank.clamp(first, end) - first;
            let share = inside(window.start)..inside(window.end);
            parts.push(select(std::mem::take(&mut cluster), share, selection.count));
            first = end;
        }
    }
    Model::sum(parts)
}

/// The total of the values in `window`, without ranking them if that makes no difference.
pub fn select(
    mut pools: Vec<(usize, Model<'_>)>,
    window: Range<usize>,
    count: Option<Count>,
) -> Model<'_> {
    let all: usize = pools.iter().map(|(copies, _)| copies).sum();
    if window.is_empty() {
        return Model::Constant(0);
    }
    if window.len() == all {
        return Model::sum(
            pools.into_iter().map(|(copies, item)| item.scored(count).times(copies)),
        );
    }
    if let ([(_, Model::Die(faces))], Some(count)) = (&pools[..], count) {
        pools[0].1 = Model::die(faces.map(marks(count), |face| stand_in(face, count)));
    }
    if let [(_, Model::Constant(value))] = pools[..] {
        return Model::Constant(value).scored(count).times(window.len());
    }
    let at_an_end = window.start == 0 || window.end == all;
    if window.len() == 1 && at_an_end && pools.len() == all {
        let operator = if window.start == 0 { Operator::Min } else { Operator::Max };
        let (_, first) = pools.remove(0);
        let best = pools.into_iter().fold(first, |best, (_, item)| best.binary(operator, item));
        return best.scored(count);
    }
    Model::Select(Select { pools, window, payoff: count.map_or(Payoff::Itself, Payoff::Score) })
}

/// One face for all that no mark of `count` tells apart from `face`. Their order is kept.
fn stand_in(face: i64, count: Count) -> i64 {
    match marks(count).filter(|&mark| mark <= face).max() {
        Some(mark) => face.min(mark.saturating_add(1)),
        None => marks(count).min().map_or(face, |lowest| lowest - 1),
    }
}

/// How many dice of one kind it takes, beside `others` of other kinds, until the edges of the
/// window stop moving from one kind to the next.
pub fn horizon(selection: &Selection, others: usize) -> u64 {
    let reach = |keep: &Keep| match *keep {
        Keep::Highest(n) | Keep::Lowest(n) | Keep::DropHighest(n) | Keep::DropLowest(n) => n,
        Keep::Middle(n) => n.saturating_add(others).saturating_mul(2),
    };
    selection.keeps.iter().map(reach).fold(3, usize::saturating_add) as u64
}

/// The numbers at which the score changes.
pub fn marks(count: Count) -> impl Iterator<Item = i64> + Clone {
    [Some(count.success), count.failure, count.double].into_iter().flatten().map(Condition::number)
}
