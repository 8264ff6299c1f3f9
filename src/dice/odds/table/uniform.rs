//! Sums of fair dice, in constant time for each total.
//!
//! These are the only methods that subtract floats. That is safe while the weights rise, so they
//! stop at the middle, and mirror the rest.

use std::cell::Cell;
use std::cmp::Ordering;

use multiversion::multiversion;

use super::{Frame, Table, negligible};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::model::Uniform;
use crate::dice::odds::weight::{self, Weight, Wide, accumulate};

/// The work of one step of the recurrence.
const STEP: f64 = 3.0;

/// About how many totals are above `meter`'s floor.
pub fn width(uniform: Uniform, meter: &Meter) -> f64 {
    let (dice, sides) = (uniform.dice as f64, uniform.sides as f64);
    meter.bell(dice * sides * sides / 12.0).min(uniform.top() as f64) + 1.0
}

/// The work of [`table`] in floats.
pub fn price(uniform: Uniform, meter: &Meter) -> f64 {
    let cells = width(uniform, meter);
    60.0 + uniform.top() as f64 / 2.0 * STEP + cells + 2.0 * Table::<f64>::claim(cells)
}

/// The distribution of `uniform`, trimmed to `floor`.
pub fn table<W: Weight>(
    uniform: Uniform,
    floor: f64,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let Uniform { dice, sides } = uniform;
    meter.fit(width(uniform, meter))?;
    let outcomes = u32::try_from(dice).ok().and_then(|dice| (sides as u64).checked_pow(dice));
    if let Some(from_floats) = W::FROM_FLOATS
        && outcomes.is_none_or(|outcomes| outcomes >> f64::MANTISSA_DIGITS > 0)
    {
        meter.spend(price(uniform, meter))?;
        let Table { frame, weights, lost, .. } = by_recurrence(uniform, floor, meter);
        return Ok(Table::dense(frame, from_floats(weights)).losing(lost));
    }
    // Counts this small are exact, so that one division gives the nearest float.
    let cells = uniform.top() as f64 + 1.0;
    meter.spend(
        60.0 + (dice + 2) as f64 * cells / 3.0 * W::STEP
            + dice.min(2) as f64 * Table::<W>::claim(cells),
    )?;
    let [mut counts, mut next] =
        [true, dice > 1].map(|used| meter.spares.take(if used { cells as usize } else { 0 }));
    counts.resize(sides, W::ONE);
    for _ in 1..dice {
        slide(&counts, sides, W::ONE, &mut next);
        std::mem::swap(&mut counts, &mut next);
    }
    meter.spares.give(next);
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
    // Trimming the input by slicing it saves moving the output.
    let (cut, lost) = negligible(sum.weights[..(sum.len() - 1) / 2].iter(), meter.floor);
    let end = sum.len() - cut;
    let frame = Frame::new(sum.total(cut), sum.total(end - 1), die.step).plus(die)?;
    meter.fit(frame.len() * (size_of::<W>() / 8) as f64)?;
    meter.spend(30.0 + frame.len() * 2.0 * W::CELL + Table::<W>::claim(frame.len()) / 2.0)?;
    let sides = die.len() as usize;
    if spare.capacity() < frame.len() as usize {
        meter.spares.give(std::mem::replace(spare, meter.spares.take(frame.len() as usize)));
    }
    slide(&sum.weights[cut..end], sides, W::ratio(1, sides as u64), spare);
    std::mem::swap(&mut sum.weights, spare);
    Ok(Table { frame, ..sum }.losing(2.0 * lost))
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
    let (ways, exponent) = rising(uniform, last, Vec::new());
    let (at, beyond) = ways.split_last()?;
    let part = |order, ways| if counts(order) { ways } else { 0.0 };
    let ways = part(Ordering::Equal, *at) + part(outward, weight::total(beyond));
    Some(Wide::new(ways, exponent) / Wide::from(uniform.sides as f64).pow(uniform.dice))
}

/// Sets `into` to `factor` times the sums of `weights` under a sliding window of this `width`.
/// The weights must be symmetric and rise to their middle.
#[multiversion(targets("x86_64+avx+avx2"))]
fn slide<W: Weight>(weights: &[W], width: usize, factor: W, into: &mut Vec<W>) {
    let len = weights.len() + width - 1;
    into.resize(len, W::ZERO);
    let half = &mut into[..len.div_ceil(2)];
    let (first, later) = half.split_at_mut(width.min(weights.len()).min(half.len()));
    for (change, &new) in first.iter_mut().zip(weights) {
        *change = new * factor;
    }
    if weights.len() <= width {
        later.fill(W::ZERO);
    }
    for ((change, &new), &old) in later.iter_mut().zip(&weights[first.len()..]).zip(weights) {
        *change = (new - old) * factor;
    }
    accumulate(half);
    mirror(into);
}

/// Makes `weights` symmetric, from their first half.
#[inline(always)]
fn mirror<W: Copy>(weights: &mut [W]) {
    let (first, second) = weights.split_at_mut(weights.len().div_ceil(2));
    second.iter_mut().rev().zip(first).for_each(|(image, weight)| *image = *weight);
}

fn by_recurrence(uniform: Uniform, floor: f64, meter: &Meter) -> Table<f64> {
    let top = uniform.top();
    let room = meter.spares.take(width(uniform, meter) as usize);
    let (mut ways, _) = rising(uniform, top / 2, room);
    let centre = if top.is_multiple_of(2) { ways[ways.len() - 1] } else { 0.0 };
    let outcomes = 2.0 * weight::total(&ways) - centre;
    let (cut, lost) = negligible(ways.iter(), floor * outcomes);
    let (low, share) = (top / 2 + 1 - (ways.len() - cut), outcomes.recip());
    ways.drain(..cut);
    ways.iter_mut().for_each(|ways| *ways *= share);
    ways.resize(top - 2 * low + 1, 0.0);
    mirror(&mut ways);
    let frame = Frame::new(low as i64, (top - low) as i64, 1);
    Table::dense(frame, ways).losing(2.0 * lost / outcomes)
}

/// The ways to roll the totals that end with `last`, divided by 2 to the power that comes with
/// them. They reach back until they are 2^1000 times smaller, or 0. `ways` is an empty array
/// to write them in.
///
/// With `n` dice of `s` sides, differentiating `((1 - x^s) / (1 - x))^n` gives
/// `m a(m) = (m - 1 + n) a(m - 1) - (n s + s - m) a(m - s) + (n s - n + s + 1 - m) a(m - s - 1)`.
fn rising(Uniform { dice, sides }: Uniform, last: usize, mut ways: Vec<f64>) -> (Vec<f64>, i64) {
    const SHIFT: i64 = 600;
    const CEILING: f64 = f64::from_bits((1023 + SHIFT as u64) << 52);
    const VANISHING: f64 = f64::from_bits((1023 + SHIFT as u64 - 1000) << 52);

    /// Memory is claimed this many totals at a time, since most are soon too small to keep.
    const BATCH: usize = 2048;

    let (n, s) = (dice as f64, sides as f64);
    // Zeros stand for the totals below the lowest, as far back as the recurrence looks.
    ways.resize(sides + 1, 0.0);
    ways[sides] = 1.0;
    let (mut done, mut exponent) = (0, 0);
    while done < last {
        let start = ways.len();
        ways.resize(start + BATCH.min(last - done), 0.0);
        let cells = Cell::from_mut(&mut ways[start - sides - 1..]).as_slice_of_cells();
        let (mut m, mut latest) = (done as f64, cells[sides].get());
        for ([older, old], new) in cells.array_windows().zip(&cells[sides + 1..]) {
            m += 1.0;
            let share = m.recip();
            let far = (n * s - n + s + 1.0 - m) * older.get() - (n * s + s - m) * old.get();
            latest = (n - 1.0 + m) * share * latest + far * share;
            new.set(latest);
            if latest > CEILING {
                break;
            }
        }
        ways.truncate(start + m as usize - done);
        done = m as usize;
        if latest > CEILING {
            let vanished = ways.partition_point(|&ways| ways < VANISHING);
            ways[..vanished].fill(0.0);
            ways[vanished..].iter_mut().for_each(|ways| *ways /= CEILING);
            ways.drain(..vanished.min(ways.len() - sides - 1));
            exponent += SHIFT;
        }
    }
    (ways, exponent)
}
