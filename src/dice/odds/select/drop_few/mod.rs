//! All but the worst `d` of `n` fair dice with `s` sides, from plain sums of fair dice.
//!
//! Let faces count from 0, `k = n - d`, and `F(m) = 1 + x + … + x^(m - 1)`. The best dropped die
//! shows `u` if fewer than `d` dice show less than `u`, unless fewer than `d` show less than
//! `u + 1`. Adding that difference up over `u` gives the counts as the coefficients of
//!
//! ```text
//! F(s)^n + Σ_(0 < u < s) Σ_(c < d) C(n, c) u^c x^(k u) F(s - u)^(n - c) (1 - x^(d - c))
//! ```
//!
//! The first term is the sum of all the dice, and the others correct it. Towards the best totals
//! they cancel nearly all of it, so [`integers`] counts those totals and [`floats`] finds the rest.

mod floats;
mod integers;
#[cfg(test)]
mod tests;

use std::f64::consts::{E, LN_2};

use super::KeepProblem;
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::table::{Frame, Table};
use crate::dice::odds::weight::{Weight, Wide};

/// Floats are used where the first term is at most this many times the result. Their relative
/// error grows by as much.
const MOST_CANCELLED: f64 = 100.0;

pub fn price<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> f64 {
    Dice::of(pool).map_or(f64::INFINITY, |dice| cheaper_plan::<W>(dice, meter).0)
}

pub fn solve<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let dice = Dice::of(pool).ok_or(TooCostly)?;
    let (price, plan) = cheaper_plan::<W>(dice, meter);
    meter.afford(price)?;
    let table = match plan.zip(W::FROM_FLOATS) {
        Some((split, from_floats)) => {
            let table = split.solve(dice, meter)?;
            Table::dense(table.frame(), from_floats(table.weights().to_vec())).losing(table.lost)
        }
        None => Table::counting(integers::best(dice, dice.top() + 1, meter)?)
            .trimmed(meter.floor_for(dice.top())),
    };
    pool.in_worth(table)
}

/// The lower of two prices: with a split, or with every total in integers.
fn cheaper_plan<W: Weight>(dice: Dice, meter: &Meter) -> (f64, Option<Split>) {
    let whole = integers::price::<W>(dice, dice.top() + 1, meter);
    let split = if W::EXACT { None } else { Split::of(dice, meter) };
    match split.map(|split| split.price(dice, meter)) {
        Some(price) if price < whole => (price, split),
        _ => (whole, None),
    }
}

#[derive(Debug, Clone, Copy)]
struct Dice {
    count: usize,
    sides: usize,
    dropped: usize,
}

impl Dice {
    fn of<W: Weight>(pool: &KeepProblem<W>) -> Option<Self> {
        let (count, sides) = (pool.dice, pool.worth.len());
        pool.spacing().map(|_| Self { count, sides, dropped: count - pool.kept })
    }

    fn kept(self) -> usize {
        self.count - self.dropped
    }

    /// The best total.
    fn top(self) -> usize {
        self.kept() * (self.sides - 1)
    }
}

/// Where floats stop being accurate.
#[derive(Debug, Clone, Copy)]
struct Split {
    /// How many of the best totals they cannot give.
    best: usize,
    /// An upper bound on the mass of those totals, if it is low enough to cut them.
    cut: Option<f64>,
}

impl Split {
    /// `None` if floats would give less than half of the totals, or do not suit the dice.
    ///
    /// Rolls with a high total look like rolls of loaded dice, whose best face is some `g` times as
    /// likely as their worst. Dropping the `i`th worst of those makes that total rarer by a factor
    /// of at most `1 + i (g - 1) / n`. So this takes the heaviest load for which the product of
    /// the factors is allowed, and splits at the mean of such dice.
    fn of(dice: Dice, meter: &Meter) -> Option<Self> {
        let (count, sides) = (dice.count as f64, dice.sides as f64);
        let load = |bits: u32| f64::from(1_u32 << bits);
        let is_allowed = |&bits: &u32| {
            let factors = (1..=dice.dropped).map(|i| 1.0 + i as f64 * (load(bits) - 1.0) / count);
            factors.product::<f64>() <= MOST_CANCELLED
        };
        let bits = (1..u32::BITS).take_while(is_allowed).last()?;
        let share = 1.0 / (f64::from(bits) * LN_2) - 1.0 / (load(bits) - 1.0);
        let best = (share * dice.top() as f64).ceil() as usize;

        // All `n` dice together are within `y` of their best in at most
        // `C(y + n, n) < (e (y + n) / n)^n` ways.
        let within = (best + dice.dropped * (dice.sides - 1)) as f64;
        let mass = Wide::from(E * (within + count) / (count * sides)).pow(dice.count).to_f64();
        let cut = (mass < meter.floor).then_some(mass);
        (floats::suit(dice, meter) && 2 * best <= dice.top()).then_some(Self { best, cut })
    }

    fn price(self, dice: Dice, meter: &Meter) -> f64 {
        let best = self.cut.map_or_else(|| integers::price::<f64>(dice, self.best, meter), |_| 0.0);
        floats::price(dice, meter) + best
    }

    fn solve(self, dice: Dice, meter: &Meter) -> Result<Table<f64>, TooCostly> {
        let last = dice.top() - self.best;
        let rest = floats::up_to(dice, last, meter)?;
        if let Some(mass) = self.cut {
            return Ok(rest.losing(mass).trimmed(meter.floor));
        }
        let frame = Frame::new(rest.frame().low, dice.top() as i64, 1);
        let _held = meter.hold(rest.cells() + frame.len())?;
        let mut weights = rest.weights().to_vec();
        weights.resize(frame.len() as usize - self.best, 0.0);
        weights.extend(integers::best::<f64>(dice, self.best, meter)?);
        Ok(Table::dense(frame, weights).losing(rest.lost).trimmed(meter.floor))
    }
}
