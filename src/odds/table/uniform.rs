//! Sums of fair dice, in constant time for each total.
//!
//! These are the only methods that subtract floats. That is safe while the weights rise, so they
//! stop at the middle, and mirror the rest.

use std::cmp::Ordering;

use super::{Frame, Table, negligible};
use crate::odds::TooCostly;
use crate::odds::budget::Meter;
use crate::odds::model::Uniform;
use crate::odds::weight::{self, Weight, Wide, accumulate};

/// The work of one step of the recurrence.
const STEP: f64 = 2.5;

/// About how many totals are above `meter`'s floor.
pub fn width(uniform: Uniform, meter: &Meter) -> f64 {
    let (dice, sides) = (uniform.dice as f64, uniform.sides as f64);
    meter.bell(dice * sides * sides / 12.0).min(uniform.top() as f64) + 1.0
}

/// The work of [`table`] in floats.
pub fn price(uniform: Uniform, meter: &Meter) -> f64 {
    60.0 + uniform.top() as f64 / 2.0 * STEP + width(uniform, meter) * 2.0
}

/// The distribution of `uniform`, trimmed to `floor`.
pub fn table<W: Weight>(
    uniform: Uniform,
    floor: f64,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let Uniform { dice, sides } = uniform;
    meter.fit(width(uniform, meter) * (size_of::<W>() / 8) as f64)?;
    let outcomes = u32::try_from(dice).ok().and_then(|dice| (sides as u64).checked_pow(dice));
    if let Some(from_floats) = W::FROM_FLOATS
        && outcomes.is_none_or(|outcomes| outcomes >> f64::MANTISSA_DIGITS > 0)
    {
        meter.spend(price(uniform, meter))?;
        let Table { frame, weights, lost, .. } = by_recurrence(uniform, floor);
        return Ok(Table::dense(frame, from_floats(weights)).losing(lost));
    }
    // Counts this small are exact, so that one division gives the nearest float.
    meter.spend(60.0 + (dice + 2) as f64 * uniform.top() as f64 / 3.0 * W::STEP)?;
    let (mut counts, mut next) = (vec![W::ONE; sides], Vec::new());
    for _ in 1..dice {
        slide(&counts, sides, W::ONE, &mut next);
        std::mem::swap(&mut counts, &mut next);
    }
    let outcomes = weight::total(&counts);
    W::divide(&mut counts, outcomes);
    Ok(Table::counting(counts))
}

/// Adds one more fair `die` to a `sum` of such dice. Its old memory is left in `spare`.
pub fn add_die<W: Weight>(
    mut sum: Table<W>,
    die: Frame,
    spare: &mut Vec<W>,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let frame = sum.frame.plus(die)?;
    meter.fit(frame.len() * (size_of::<W>() / 8) as f64)?;
    meter.spend(30.0 + frame.len() * 2.0 * W::CELL)?;
    let sides = die.len() as usize;
    slide(&sum.weights, sides, W::ratio(1, sides as u64), spare);
    std::mem::swap(&mut sum.weights, spare);
    Ok(Table { frame, ..sum }.trimmed(meter.floor))
}

/// The chance that the total's order against `place` is one of those that `counts`, however
/// small that is. `None` unless all those totals lie in one half of the range.
pub fn tail(uniform: Uniform, place: usize, counts: impl Fn(Ordering) -> bool) -> Option<Wide> {
    let top = uniform.top();
    let (last, outward) = if place <= top / 2 {
        (place, Ordering::Less)
    } else {
        (top.checked_sub(place)?, Ordering::Greater)
    };
    if counts(outward.reverse()) {
        return None;
    }
    let (ways, exponent) = rising(uniform, last);
    let (at, beyond) = ways.split_last()?;
    let part = |order, ways| if counts(order) { ways } else { 0.0 };
    let ways = part(Ordering::Equal, *at) + part(outward, weight::total(beyond));
    Some(Wide::new(ways, exponent) / Wide::from(uniform.sides as f64).pow(uniform.dice))
}

/// Sets `into` to `factor` times the sums of `weights` under a sliding window of this `width`.
/// The weights must be symmetric and rise to their middle.
fn slide<W: Weight>(weights: &[W], width: usize, factor: W, into: &mut Vec<W>) {
    let len = weights.len() + width - 1;
    let half = len.div_ceil(2);
    let entering = &weights[..half.min(weights.len())];
    let (first, later) = entering.split_at(width.min(entering.len()));
    into.clear();
    into.reserve(len);
    into.extend(first.iter().map(|&weight| weight * factor));
    into.extend(later.iter().zip(weights).map(|(&new, &old)| (new - old) * factor));
    into.resize(half, W::ZERO);
    accumulate(into);
    mirror(into, len);
}

/// Extends the first half of a symmetric array to its full `len`.
fn mirror<W: Copy>(half: &mut Vec<W>, len: usize) {
    let middle = half.len();
    half.extend_from_within(..len - middle);
    half[middle..].reverse();
}

fn by_recurrence(uniform: Uniform, floor: f64) -> Table<f64> {
    let top = uniform.top();
    let (mut ways, _) = rising(uniform, top / 2);
    let centre = if top.is_multiple_of(2) { ways[ways.len() - 1] } else { 0.0 };
    let outcomes = 2.0 * weight::total(&ways) - centre;
    let (cut, lost) = negligible(ways.iter(), floor * outcomes);
    ways.drain(..cut);
    f64::divide(&mut ways, outcomes);
    let low = top / 2 + 1 - ways.len();
    mirror(&mut ways, top - 2 * low + 1);
    let frame = Frame::new(low as i64, (top - low) as i64, 1);
    Table::dense(frame, ways).losing(2.0 * lost / outcomes)
}

/// The ways to roll the totals that end with `last`, divided by 2 to the power that comes with
/// them. They reach back until they are 2^1000 times smaller, or 0.
///
/// With `n` dice of `s` sides, differentiating `((1 - x^s) / (1 - x))^n` gives
/// `m a(m) = (m - 1 + n) a(m - 1) - (n s + s - m) a(m - s) + (n s - n + s + 1 - m) a(m - s - 1)`.
fn rising(Uniform { dice, sides }: Uniform, last: usize) -> (Vec<f64>, i64) {
    const SHIFT: i64 = 600;
    const CEILING: f64 = f64::from_bits((1023 + SHIFT as u64) << 52);
    const VANISHING: f64 = f64::from_bits((1023 + SHIFT as u64 - 1000) << 52);

    let (n, s) = (dice as f64, sides as f64);
    // Zeros stand for the totals below the lowest, as far back as the recurrence looks.
    let mut ways = Vec::with_capacity(sides + 1 + last.min(1 << 17));
    ways.resize(sides, 0.0);
    ways.push(1.0);
    let (mut latest, mut exponent, mut m) = (1.0, 0, 0.0);
    for _ in 0..last {
        m += 1.0;
        let share = 1.0 / m;
        let back = ways.len() - sides;
        let far = (n * s - n + s + 1.0 - m) * ways[back - 1] - (n * s + s - m) * ways[back];
        latest = (m - 1.0 + n) * share * latest + far * share;
        ways.push(latest);
        if latest > CEILING {
            let vanished = ways.partition_point(|&ways| ways < VANISHING);
            ways[..vanished].fill(0.0);
            ways[vanished..].iter_mut().for_each(|ways| *ways /= CEILING);
            ways.drain(..vanished.min(back));
            (latest, exponent) = (latest / CEILING, exponent + SHIFT);
        }
    }
    (ways, exponent)
}
