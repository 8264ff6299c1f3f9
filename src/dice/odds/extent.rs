//! The lowest and highest totals of a model, which a trimmed table no longer shows.

use std::iter::repeat_n;

use super::budget::Meter;
use super::evaluate::{NODE, evaluate};
use super::interval::{INFINITE, Interval, gcd, narrow};
use super::model::{Given, Model, Payoff, Select, marks};
use super::table::Frame;
use super::{Budget, TooCostly};
use crate::dice::notation::{Comparison, Operator};
use crate::dice::rules::Count;

/// Holds every total of a model.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub interval: Interval,
    /// Whether each end is known to be a total, or to be truly without limit.
    pub tight: bool,
    /// Every total is `anchor` plus a multiple of this.
    step: u64,
    anchor: i128,
}

impl Extent {
    fn new(interval: Interval, tight: bool) -> Self {
        let (step, anchor) = if interval.is_point() { (0, interval.low) } else { (1, 0) };
        Self { interval, tight: tight || interval.is_point(), step, anchor }
    }

    /// For totals that are only known to lie in `interval`.
    pub fn within(interval: Interval) -> Self {
        Self::new(interval, false)
    }

    /// For a table that has every total.
    pub fn of_whole(frame: Frame) -> Self {
        Self::new(Interval::new(frame.low, frame.high), true).on(frame.step, frame.low.into())
    }

    /// Records that every total is `anchor` plus a multiple of `step`, and moves the ends in.
    fn on(self, step: u64, anchor: i128) -> Self {
        let (Interval { low, high }, modulus) = (self.interval, i128::from(step));
        if step <= 1 || self.step == 0 || anchor.unsigned_abs() >= INFINITE.unsigned_abs() {
            return self;
        }
        let inward = |end: i128, by: i128| if end.abs() == INFINITE { end } else { end + by };
        let low = inward(low, (anchor - low).rem_euclid(modulus));
        let high = inward(high, -(high - anchor).rem_euclid(modulus));
        let moved = Self::new(Interval::new(low, high), self.tight);
        if low == high { moved } else { Self { step, anchor: anchor.rem_euclid(modulus), ..moved } }
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let interval = self.interval.apply(operator, other.interval);
        let tight = self.tight && other.tight;
        let plain = Self::new(interval, tight);
        let step = gcd(self.step, other.step);
        match operator {
            Operator::Add => plain.on(step, self.anchor + other.anchor),
            Operator::Subtract => plain.on(step, self.anchor - other.anchor),
            Operator::Multiply => {
                let (constant, rest) = if self.step == 0 { (self, other) } else { (other, self) };
                let step = u64::try_from(constant.anchor.unsigned_abs())
                    .ok()
                    .and_then(|size| size.checked_mul(rest.step));
                match step.filter(|_| constant.step == 0) {
                    Some(step) => plain.on(step, constant.anchor.saturating_mul(rest.anchor)),
                    None => plain,
                }
            }
            Operator::Min | Operator::Max => plain,
            Operator::Divide(_) => Self::new(interval, tight && !other.interval.contains(0)),
            Operator::Remainder => {
                let common = u64::try_from(other.anchor.unsigned_abs())
                    .map_or(1, |divisor| gcd(step, divisor));
                Self::within(interval).on(common, self.anchor)
            }
            Operator::Compare(comparison) => {
                let aligned = step == 0 || (self.anchor - other.anchor) % i128::from(step) == 0;
                let can_tie = aligned && !self.interval.meet(other.interval).is_empty();
                let ordered = !matches!(comparison, Comparison::Equal | Comparison::Unequal);
                Self::new(
                    self.interval.verdicts(comparison, other.interval, can_tie),
                    tight && ordered,
                )
            }
        }
    }

    fn abs(self) -> Self {
        let straddles = self.interval.low < 0 && self.interval.high > 0;
        let nearest =
            if self.step > 1 { self.anchor.min(i128::from(self.step) - self.anchor) } else { 0 };
        Self::new(
            self.interval.abs().meet(Interval::new(nearest, INFINITE)),
            self.tight && !straddles,
        )
    }

    fn scored(self, count: Count) -> Self {
        let scores = |values: &mut dyn Iterator<Item = i128>| {
            let score = |value| Interval::point(count.score(narrow(value)));
            values.map(score).fold(Interval::EMPTY, Interval::join)
        };
        let at_ends = scores(&mut [self.interval.low, self.interval.high].into_iter());
        let all =
            scores(&mut turns(count).filter(|&value| self.interval.contains(value))).join(at_ends);
        Self::new(all, self.tight && all == at_ends)
    }
}

/// The extent of `model`. Where arithmetic on the ends is not enough, a brief look at the table is.
pub fn extent(model: &Model, meter: &Meter) -> Result<Extent, TooCostly> {
    meter.spend(NODE)?;
    let exactly = |low: i64, high: i128| Extent::new(Interval::new(low, high), true);
    let extent = match model {
        Model::Constant(value) => exactly(*value, (*value).into()),
        Model::Die(faces) => {
            let gaps = faces.runs().iter().map(|run| run.low.abs_diff(faces.low()));
            let step =
                if faces.runs().iter().any(|run| run.len() > 1) { 1 } else { gaps.fold(0, gcd) };
            exactly(faces.low(), faces.high().into()).on(step, faces.low().into())
        }
        Model::Uniform(uniform) => exactly(0, uniform.top() as i128),
        Model::Explosions(explosions) => {
            exactly(0, explosions.cap.map_or(INFINITE, |cap| cap as i128))
        }
        Model::Sum(terms, offset) => {
            let add = |sum: Extent, term| Ok(sum.apply(Operator::Add, extent(term, meter)?));
            return terms.iter().try_fold(Extent::new(Interval::point(*offset), true), add);
        }
        Model::Repeat { count, item } => {
            let (count, item) = (extent(count, meter)?, extent(item, meter)?);
            return Ok(repeated(item, count));
        }
        Model::Binary(operator, left, right) => {
            extent(left, meter)?.apply(*operator, extent(right, meter)?)
        }
        Model::Abs(inner) => extent(inner, meter)?.abs(),
        Model::Score(count, inner) => extent(inner, meter)?.scored(*count),
        Model::Select(select) => selection(select, meter)?,
        Model::Given(given) => mixture(given, meter)?,
    };
    if extent.tight {
        return Ok(extent);
    }
    let work = (meter.left() / 2.0).min(Budget::BRIEF.cost().as_nanos());
    Ok(match meter.attempt(work, Meter::FLOOR, |meter| evaluate::<f64>(model, meter)) {
        Some(solved) if solved.outcomes.0.is_some() => Extent::of_whole(solved.table.frame()),
        Some(solved) => Extent { tight: solved.table.interval() == extent.interval, ..extent },
        None => extent,
    })
}

/// The values next to which a score can change.
fn turns(count: Count) -> impl Iterator<Item = i128> {
    marks(count).map(i128::from).flat_map(|mark| mark - 1..=mark + 1)
}

fn selection(
    Select { pools, window, payoff }: &Select,
    meter: &Meter,
) -> Result<Extent, TooCostly> {
    let items = pools.iter().map(|(copies, item)| Ok((*copies, extent(item, meter)?)));
    let items = items.collect::<Result<Vec<_>, _>>()?;
    let kept = Extent::new(Interval::point(window.len() as i128), true);
    let count = match (payoff, &items[..]) {
        // All the dice can show the same face.
        (Payoff::Rolled { of_die, .. }, _) => return Ok(repeated(extent(of_die, meter)?, kept)),
        (Payoff::Itself, [(_, item)]) => return Ok(repeated(*item, kept)),
        (Payoff::Score(count), [(_, item)]) => return Ok(repeated(item.scored(*count), kept)),
        (Payoff::Itself, _) => None,
        (Payoff::Score(count), _) => Some(*count),
    };
    meter.spend(items.iter().map(|(copies, _)| 20.0 * *copies as f64).sum())?;
    let worth = |value| count.map_or(value, |count| count.score(narrow(value)).into());
    let total = |end: fn(Interval) -> i128| {
        let mut ends: Vec<_> =
            items.iter().flat_map(|(copies, item)| repeat_n(end(item.interval), *copies)).collect();
        ends.sort_unstable();
        let kept = ends[window.clone()].iter().map(|&end| Interval::point(worth(end)));
        kept.fold(Interval::point(0), |sum, end| sum.apply(Operator::Add, end))
    };
    let mut values: Vec<_> = count.into_iter().flat_map(turns).collect();
    values.sort_unstable();
    let scores = values.into_iter().map(worth);
    if scores.clone().is_sorted() || scores.clone().rev().is_sorted() {
        let interval = total(|item| item.low).join(total(|item| item.high));
        return Ok(Extent::new(interval, items.iter().all(|(_, item)| item.tight)));
    }
    let each = scores.map(Interval::point).fold(Interval::EMPTY, Interval::join);
    Ok(repeated(Extent::within(each), kept))
}

/// The sum of a `count` of values, all of which can be at the same end of `each`.
fn repeated(each: Extent, count: Extent) -> Extent {
    let interval = each.interval.apply(Operator::Multiply, count.interval);
    let sum = Extent::new(interval, each.tight && count.tight);
    match count.step {
        0 => sum.on(each.step, each.anchor.saturating_mul(count.anchor)),
        _ => sum.on(
            u64::try_from(each.anchor.unsigned_abs()).map_or(1, |size| gcd(each.step, size)),
            0,
        ),
    }
}

fn mixture(given: &Given, meter: &Meter) -> Result<Extent, TooCostly> {
    let selector = extent(&given.selector, meter)?;
    let (Interval { low, high }, horizon) = (selector.interval, i128::from(given.horizon));
    let branch = |value: i128| {
        meter.spend(4.0 * NODE)?;
        let branch = i64::try_from(value).ok().and_then(&given.branch);
        branch.map(|branch| extent(&branch, meter)).transpose()
    };
    // Counts and sides are never negative, so only the high end can be without limit.
    let (low, near) = (low.max(0), high.min(low.max(0) + horizon + 2));
    let far = (high != INFINITE).then(|| (near + 1).max(high - horizon - 2)..=high);
    meter.afford((near - low) as f64 * 5.0 * NODE)?;
    let (mut all, mut at_ends, mut tight) = (Interval::EMPTY, Interval::EMPTY, selector.tight);
    for value in (low..=near).chain(far.into_iter().flatten()) {
        let Some(branch) = branch(value)? else { continue };
        all = all.join(branch.interval);
        tight &= branch.tight;
        if value == low || value == high {
            at_ends = at_ends.join(branch.interval);
        }
    }
    if high == INFINITE {
        let (Some(before), Some(after)) = (branch(near - 2)?, branch(near)?) else {
            return Err(TooCostly);
        };
        let (before, mut limit) = (before.interval, after.interval);
        limit.low = if limit.low < before.low { -INFINITE } else { limit.low };
        limit.high = if limit.high > before.high { INFINITE } else { limit.high };
        (all, at_ends) = (all.join(limit), at_ends.join(limit));
    }
    if all.is_empty() {
        return Err(TooCostly);
    }
    Ok(Extent::new(all, tight && (all == at_ends || has_no_gaps(&given.selector))))
}

fn has_no_gaps(model: &Model) -> bool {
    match model {
        Model::Constant(_) | Model::Uniform(_) | Model::Explosions(_) => true,
        Model::Die(faces) => {
            faces.runs().array_windows().all(|[run, next]| run.high + 1 == next.low)
        }
        Model::Sum(terms, _) => terms.iter().all(has_no_gaps),
        Model::Repeat { count, item } => matches!(**count, Model::Constant(_)) && has_no_gaps(item),
        Model::Binary(..)
        | Model::Abs(_)
        | Model::Score(..)
        | Model::Select(_)
        | Model::Given(_) => false,
    }
}
