//! The formula in floats, with only the terms that reach the floor.
//!
//! Each term comes from the recurrence of [`uniform`], up to its middle, and the other half is the
//! negative mirror image. A step of that recurrence waits for the one before, so several terms run
//! side by side. They are added to the result in batches, and never stored whole.

use std::array::from_fn;
use std::cell::Cell;
use std::ops::Range;

use multiversion::multiversion;

use super::Dice;
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::model::Uniform;
use crate::dice::odds::table::{Frame, Table, uniform};
use crate::dice::odds::weight::Wide;

/// What is left out of a term may have either sign, so it has to be this far below the floor:
/// then all of it together is lost in the rounding of the smallest weight that is kept.
const MARGIN: f64 = 1e-22;
/// Below this, the factor that turns a count into a chance could underflow.
pub const LOWEST_FLOOR: f64 = 1e-200;
/// Rounding errors build up along the recurrence. Up to this many sides on all the dice together
/// they reach about 3e-11, and at five times as many they come close to the promised 1e-10.
const MOST_SIDES: usize = 2_000_000;

/// Counts are divided by `CEILING`, which is 2 to this power, whenever they pass it.
const SHIFT: i64 = 200;
const CEILING: f64 = f64::from_bits((1023 + SHIFT as u64) << 52);

/// How many terms run side by side.
const LANES: usize = 8;

/// The work of one step of one term, with adding it to both halves.
const STEP: f64 = 1.0;
/// The work of one term, apart from its steps.
const TERM: f64 = 400.0;

/// Whether floats are accurate for these dice down to the floor.
pub fn suit(dice: Dice, meter: &Meter) -> bool {
    meter.floor >= LOWEST_FLOOR && dice.count.saturating_mul(dice.sides) <= MOST_SIDES
}

/// The work of [`up_to`].
pub fn price(dice: Dice, meter: &Meter) -> f64 {
    let cells = 1.5 * uniform::width(all(dice), meter) + (dice.dropped * dice.sides) as f64;
    if meter.fit(cells).is_err() || meter.hold(2.0 * cells + Sums::cells(dice)).is_err() {
        return f64::INFINITY;
    }
    uniform::price(all(dice), meter) + price_of_terms(dice, faces(dice, meter), cells)
}

fn price_of_terms(dice: Dice, faces: Range<usize>, cells: f64) -> f64 {
    let sides = dice.sides as f64 - faces.end as f64 / 2.0;
    let term = TERM + (dice.count + 2) as f64 * sides / 2.0 * STEP;
    let terms = dice.dropped * faces.len().next_multiple_of(LANES);
    terms as f64 * term + 3.0 * cells + Table::<f64>::claim(2.0 * cells + Sums::cells(dice))
}

/// The chances of the totals up to `last`, which is at least half of the best one. They are
/// accurate only down to the floor, so the caller has to trim them.
pub fn up_to(dice: Dice, last: usize, meter: &Meter) -> Result<Table<f64>, TooCostly> {
    let smallest = meter.floor * MARGIN;
    let first_term = uniform::table::<f64>(all(dice), smallest, meter)?;
    // The kept dice add up to no more than all the dice, and to no less than their share of that.
    let (low, high) = (first_term.frame().low as usize, first_term.frame().high as usize);
    let totals = low * dice.kept() / dice.count..high.min(last) + 1;
    let (faces, cells) = (faces(dice, meter), totals.len() as f64);
    let _held = meter.hold(first_term.cells() + cells + Sums::cells(dice))?;
    meter.spend(price_of_terms(dice, faces.clone(), cells))?;

    let mut weights = vec![0.0; low - totals.start];
    weights.extend_from_slice(first_term.weights());
    weights.truncate(totals.len());
    let mut result = Window { totals, weights, smallest };
    let mut sums = Sums::new(dice);
    for below in 0..dice.dropped {
        let share = choose(dice.count, below) / Wide::from(dice.sides as f64).pow(dice.count);
        for first in faces.clone().step_by(LANES) {
            let terms: [_; LANES] = from_fn(|lane| Term::new(dice, first + lane, below, share));
            sums.restart(dice.count - below, terms.map(|term| term.sides));
            while sums.batch.end < terms[0].half() {
                sums.advance(terms[0].half());
                for (lane, term) in terms.iter().enumerate().take(faces.end - first) {
                    result.add(term, &sums, lane);
                }
            }
        }
    }

    let Window { totals, mut weights, .. } = result;
    weights.iter_mut().for_each(|weight| *weight = weight.max(0.0));
    // Nothing is skipped if a single roll is likely enough to matter.
    let rarest = Wide::from(1.0 / dice.sides as f64).pow(dice.count).to_f64();
    let terms = if rarest < smallest { dice.dropped * dice.sides } else { 0 };
    let skipped = terms as f64 * cells * smallest;
    let frame = Frame::new(totals.start as i64, totals.end as i64 - 1, 1);
    Ok(Table::dense(frame, weights).losing(2.0 * first_term.lost + skipped))
}

fn all(dice: Dice) -> Uniform {
    Uniform { dice: dice.count, sides: dice.sides }
}

/// The faces `u` that have terms which matter. A term's size is the chance that `c` dice show
/// less than `u`. Past the usual place of the dropped dice it falls with `u` and rises with `c`.
fn faces(dice: Dice, meter: &Meter) -> Range<usize> {
    let Dice { count, sides, dropped } = dice;
    let below = dropped.saturating_sub(1);
    let choices = choose(count, below);
    let matters = |face: usize| {
        let [less, rest] = [face, sides - face].map(|ways| Wide::from(ways as f64 / sides as f64));
        (choices * less.pow(below) * rest.pow(count - below)).to_f64() >= meter.floor * MARGIN
    };
    let (mut low, mut high) = ((dropped * sides).div_ceil(count).max(1), sides);
    while low < high {
        let middle = low.midpoint(high);
        if matters(middle) { low = middle + 1 } else { high = middle }
    }
    1..low
}

fn choose(all: usize, some: usize) -> Wide {
    let ratios = (0..some).map(|index| Wide::from((all - index) as f64 / (index + 1) as f64));
    ratios.fold(Wide::from(1.0), |ways, ratio| ways * ratio)
}

/// One correction: `factor x^start F(sides)^N (1 - x^gap)`.
#[derive(Clone, Copy)]
struct Term {
    factor: Wide,
    start: usize,
    sides: usize,
    gap: usize,
    /// Its highest power, without `start`.
    span: usize,
}

impl Term {
    /// For `u = face` and `c = below`, where `share` is `C(n, c) / s^n`.
    fn new(dice: Dice, face: usize, below: usize, share: Wide) -> Self {
        // A lane that is left over runs a die of one side.
        let (sides, gap) = (dice.sides.saturating_sub(face).max(1), dice.dropped - below);
        let (start, span) = (dice.kept() * face, (dice.count - below) * (sides - 1) + gap);
        Self { factor: share * Wide::from(face as f64).pow(below), start, sides, gap, span }
    }

    /// How many of its coefficients are before its middle.
    fn half(self) -> usize {
        self.span.div_ceil(2)
    }
}

/// The part of the result that is wanted.
struct Window {
    totals: Range<usize>,
    weights: Vec<f64>,
    /// A batch of a term is skipped if it stays below this.
    smallest: f64,
}

impl Window {
    /// Adds the latest batch of the `term` that runs in this `lane`, and its mirror image.
    fn add(&mut self, term: &Term, sums: &Sums, lane: usize) {
        let factor = (term.factor * Wide::new(1.0, sums.exponent)).to_f64();
        let (first, end) = (sums.batch.start, sums.batch.end.min(term.half()));
        let ways = |powers: &Range<usize>, back: usize| {
            &sums.ways[lane][sums.history + powers.start - first - back..][..powers.len()]
        };
        if first >= end {
            return;
        }
        // The counts rise to their middle, which is half of `gap` before the term's.
        let past_middle = (end - 1).saturating_sub((term.span - term.gap) / 2);
        if ways(&(end - 1..end), past_middle)[0] * factor < self.smallest {
            return;
        }
        let Range { start: low, end: high } = self.totals;
        let powers =
            first.max(low.saturating_sub(term.start))..end.min(high.saturating_sub(term.start));
        if !powers.is_empty() {
            let into = &mut self.weights[term.start + powers.start - low..][..powers.len()];
            add_differences(into, ways(&powers, 0), ways(&powers, term.gap), factor);
        }
        let after = term.start + term.span + 1;
        let powers = first.max(after.saturating_sub(high))..end.min(after.saturating_sub(low));
        if !powers.is_empty() {
            let into = &mut self.weights[after - powers.end - low..][..powers.len()];
            add_differences_backwards(into, ways(&powers, 0), ways(&powers, term.gap), -factor);
        }
    }
}

#[multiversion(targets("x86_64+avx+avx2"))]
fn add_differences(into: &mut [f64], new: &[f64], old: &[f64], factor: f64) {
    for ((sum, new), old) in into.iter_mut().zip(new).zip(old) {
        *sum += factor * (new - old);
    }
}

#[multiversion(targets("x86_64+avx+avx2"))]
fn add_differences_backwards(into: &mut [f64], new: &[f64], old: &[f64], factor: f64) {
    for ((sum, new), old) in into.iter_mut().rev().zip(new).zip(old) {
        *sum += factor * (new - old);
    }
}

/// The ways to roll each total with as many dice in each lane, a batch of totals at a time.
struct Sums {
    dice: usize,
    /// The first lane has the most, and so the largest counts.
    sides: [usize; LANES],
    /// Divided by 2 to the `exponent`: the `history` totals before the batch, and then the batch.
    ways: [Vec<f64>; LANES],
    exponent: i64,
    history: usize,
    batch: Range<usize>,
}

impl Sums {
    /// As far back as the recurrence or a difference looks.
    fn history(dice: Dice) -> usize {
        dice.sides.max(dice.dropped)
    }

    /// Each batch moves the history, so it is several times as long.
    fn lane_length(dice: Dice) -> usize {
        5 * Self::history(dice) + 256
    }

    fn cells(dice: Dice) -> f64 {
        (LANES * Self::lane_length(dice)) as f64
    }

    fn new(dice: Dice) -> Self {
        let (ways, history) =
            (from_fn(|_| vec![0.0; Self::lane_length(dice)]), Self::history(dice));
        Self { dice: 0, sides: [1; LANES], ways, exponent: 0, history, batch: 0..0 }
    }

    fn restart(&mut self, dice: usize, sides: [usize; LANES]) {
        (self.dice, self.sides, self.exponent, self.batch) = (dice, sides, 0, 0..0);
        for ways in &mut self.ways {
            ways[..self.history].fill(0.0);
        }
    }

    /// Moves to the next batch, which stops before `end`.
    fn advance(&mut self, end: usize) {
        let (history, done) = (self.history, self.batch.len());
        if self.batch.end == 0 {
            self.ways.iter_mut().for_each(|ways| ways[history] = 1.0);
            self.batch = 0..1;
            return;
        }
        let too_large = self.ways[0][history + done - 1] > CEILING;
        for ways in &mut self.ways {
            ways.copy_within(done..done + history, 0);
            if too_large {
                ways[..history].iter_mut().for_each(|ways| *ways /= CEILING);
            }
        }
        self.exponent += if too_large { SHIFT } else { 0 };
        let first = self.batch.end;
        let most = (end - first).min(self.ways[0].len() - history);
        self.batch = first..first + recur(self, first, most);
    }
}

/// Fills a batch from the total `first`, with the `most` steps or until a count passes the
/// ceiling. Gives the number of steps.
#[multiversion(targets("x86_64+avx+avx2"))]
fn recur(sums: &mut Sums, first: usize, most: usize) -> usize {
    let (n, history, sides) = (sums.dice as f64, sums.history, sums.sides);
    let cells = sums.ways.each_mut().map(|ways| Cell::from_mut(&mut ways[..]).as_slice_of_cells());
    // Slicing in a plain loop lets the compiler see the lengths, and drop the checks of each step.
    let (mut old, mut new) = (cells, cells);
    for lane in 0..LANES {
        old[lane] = &cells[lane][history - sides[lane]..][..most];
        new[lane] = &cells[lane][history..][..most];
    }
    let mut older: [_; LANES] = from_fn(|lane| cells[lane][history - sides[lane] - 1].get());
    let mut latest: [_; LANES] = from_fn(|lane| cells[lane][history - 1].get());
    let of_old = sides.map(|s| n * s as f64 + s as f64);
    let of_older = of_old.map(|factor| factor - n + 1.0);
    let mut m = first as f64;
    for step in 0..most {
        let share = m.recip();
        let growth = (n - 1.0 + m) * share;
        for lane in 0..LANES {
            let old = old[lane][step].get();
            let far = (of_older[lane] - m) * older[lane] - (of_old[lane] - m) * old;
            (older[lane], latest[lane]) = (old, growth * latest[lane] + far * share);
        }
        for lane in 0..LANES {
            new[lane][step].set(latest[lane]);
        }
        m += 1.0;
        if latest[0] > CEILING {
            return step + 1;
        }
    }
    most
}
