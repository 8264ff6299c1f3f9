//! Any ranks of any dice, by fixing the levels of the first and the last die that are kept.
//!
//! Ties go to the die that is listed earlier, so these two *pivots* are particular dice. Each of
//! the others is ahead of both, between them or behind both, whatever the rest show. So the dice
//! can be taken one at a time, and a state only counts them.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::Range;

use super::KeepProblem;
use super::outline::Outline;
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::table::{Mixture, Table};
use crate::dice::odds::weight::{KahanSum, Weight};

/// The work of one state for one die, apart from its tables.
const STATE: f64 = 200.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    ahead: usize,
    first: bool,
    between: usize,
    last: bool,
    behind: usize,
}

impl State {
    /// The state before any die, and the state after all of them.
    fn ends<W>(pool: &KeepProblem<W>) -> (Self, Self) {
        // With no dice ahead, the first pivot is not needed: it is taken to be before the first
        // level. With one die kept, the two are the same.
        let start = Self { first: pool.skipped == 0, ..Self::default() };
        let between = pool.kept.saturating_sub(if start.first { 1 } else { 2 });
        let behind = pool.dice - pool.skipped - pool.kept;
        (start, Self { ahead: pool.skipped, first: true, between, last: true, behind })
    }

    /// Since each die raises one count, no other state is left at the end.
    fn leads_to(self, goal: Self) -> bool {
        self.ahead <= goal.ahead && self.between <= goal.between && self.behind <= goal.behind
    }
}

/// The levels that the first pivot can be on when the last is on `last`.
fn firsts<W>(pool: &KeepProblem<W>, last: usize) -> Range<usize> {
    match (pool.skipped, pool.kept) {
        (0, _) => 0..1,
        (_, 1) => last..last + 1,
        _ => 0..last + 1,
    }
}

pub fn price<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> f64 {
    if pool.families.len() == 1 {
        return f64::INFINITY;
    }
    let (start, goal) = State::ends(pool);
    let counts = [goal.ahead, goal.between, goal.behind].map(|count| count as f64 + 1.0);
    let flags = if start.first || pool.kept == 1 { 2.0 } else { 4.0 };
    let states = flags * counts.iter().product::<f64>() + pool.dice as f64;
    let (mut price, mut outline) = (0.0, Outline::default());
    for last in 0..pool.worth.len() {
        if price > Meter::DOUBT * meter.left() {
            break;
        }
        outline.see(pool, last);
        let part = if start.first { 1.0 } else { 0.3 };
        let sum = part * outline.width(goal.between as f64 / 2.0, meter);
        let die = if goal.between > 0 { part * outline.width(1.0, meter) } else { 0.0 };
        let step =
            2.5 * STATE + sum * (2.0 + (die * W::TERM).min(outline.runs * Table::<W>::WINDOW));
        price += firsts(pool, last).len() as f64 * states * step / 2.0;
    }
    price
}

pub fn solve<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let cells = pool.worth.len() * pool.families.len();
    let _held = meter.hold((3 * cells * size_of::<W>() / 8) as f64)?;
    meter.spend(cells as f64 * 8.0 * W::STEP)?;
    let dice = pool.families.iter().map(|family| Die {
        chances: &family.chances,
        before: KahanSum::running(family.chances.iter().copied()),
        from: KahanSum::remaining(&family.chances),
        copies: family.dice(),
    });
    let dice: Vec<_> = dice.collect();
    let mut done = Mixture::new(meter);
    for last in 0..pool.worth.len() {
        for first in firsts(pool, last) {
            Pivots { pool, meter, first, last }.sweep(&dice, &mut done)?;
        }
    }
    done.finish()
}

struct Die<'a, W> {
    chances: &'a [W],
    before: Vec<W>,
    from: Vec<W>,
    copies: usize,
}

/// The levels of the two pivots.
struct Pivots<'a, W> {
    pool: &'a KeepProblem<W>,
    meter: &'a Meter,
    first: usize,
    last: usize,
}

impl<W: Weight> Pivots<'_, W> {
    /// Adds to `done` every roll whose pivots are on these levels.
    fn sweep(&self, dice: &[Die<W>], done: &mut Mixture<W>) -> Result<(), TooCostly> {
        let (start, goal) = State::ends(self.pool);
        let mut states = vec![(start, Table::point(0))];
        for die in dice.iter().flat_map(|die| repeat_n(die, die.copies)) {
            if states.is_empty() {
                return Ok(());
            }
            let tables = self.take(die, &states, goal)?;
            states.drain(..).for_each(|(_, table)| table.recycle(self.meter));
            for (state, mut table) in tables {
                let mass = table.mass().magnitude();
                done.lost += std::mem::take(&mut table.lost);
                if mass < self.meter.floor {
                    done.lost += mass
                } else {
                    states.push((state, table))
                }
            }
        }
        let worth = |level: usize| i128::from(self.pool.worth[level]);
        let two = !start.first && self.pool.kept > 1;
        let pivots = worth(self.last) + if two { worth(self.first) } else { 0 };
        states.iter().try_for_each(|(_, table)| done.add(table.row().shifted(pivots)?, W::ONE))
    }

    /// The states after one more `die`.
    fn take(
        &self,
        die: &Die<W>,
        states: &[(State, Table<W>)],
        goal: State,
    ) -> Result<Vec<(State, Table<W>)>, TooCostly> {
        let meter = self.meter;
        let _held = meter.hold(states.iter().map(|(_, table)| 3.0 * table.cells() + 64.0).sum())?;
        let mut piles = BTreeMap::new();
        let mut inner: [[Option<Table<W>>; 2]; 2] = Default::default();
        for &(state, ref table) in states {
            meter.spend(STATE)?;
            let mut add = |next: State, table: &Table<W>, chance: W| match chance != W::ZERO
                && next.leads_to(goal)
            {
                true => piles
                    .entry(next)
                    .or_insert_with(|| Mixture::new(meter))
                    .add(table.row(), chance),
                false => Ok(()),
            };
            // A tie with a pivot is ahead of it until the pivot has been seen, and then behind.
            let between =
                self.first + usize::from(!state.first)..self.last + usize::from(!state.last);
            add(State { ahead: state.ahead + 1, ..state }, table, die.before[between.start])?;
            add(State { behind: state.behind + 1, ..state }, table, die.from[between.end])?;
            if !state.first {
                let last = state.last || self.pool.kept == 1;
                add(State { first: true, last, ..state }, table, die.chances[self.first])?;
            }
            if !state.last && (state.first || self.first < self.last) {
                add(State { last: true, ..state }, table, die.chances[self.last])?;
            }
            if state.between < goal.between && !between.is_empty() {
                meter.spend(between.len() as f64 * 4.0)?;
                let inner = inner[usize::from(state.first)][usize::from(state.last)]
                    .get_or_insert_with(|| {
                        let entries =
                            between.map(|level| (self.pool.worth[level], die.chances[level]));
                        Table::from_entries(
                            &mut entries.filter(|entry| entry.1 != W::ZERO).collect(),
                        )
                    });
                if inner.entries().next().is_some() {
                    let sum = table.plus(inner, meter)?;
                    add(State { between: state.between + 1, ..state }, &sum, W::ONE)?;
                    sum.recycle(meter);
                }
            }
        }
        piles.into_iter().map(|(state, mixed)| Ok((state, mixed.finish()?))).collect()
    }
}
