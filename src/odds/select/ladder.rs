//! Any ranks of a few families of dice, by visiting the levels in order.
//!
//! A state is how many dice of each family have been placed on the levels so far, with a table
//! of what the kept ones among them add up to. Of the dice that are left, a binomial number land
//! on the next level. Once the last kept place is filled, the rest do not matter.

use std::mem::take;

use super::outline::{Outline, band, multisets};
use super::{Family, Pool};
use crate::odds::TooCostly;
use crate::odds::budget::Meter;
use crate::odds::table::{Pile, Table};
use crate::odds::weight::{Tally, Weight, series};

/// The work of one state on one level, apart from its moves.
const STATE: f64 = 60.0;
/// The work of one move from a state, apart from its table.
const MOVE: f64 = 10.0;

pub fn price<W: Weight>(pool: &Pool<W>, meter: &Meter) -> f64 {
    let keys: f64 = pool.families.iter().map(|family| digits(pool, family) as f64).product();
    if meter.fit(8.0 * keys).is_err() {
        return f64::INFINITY;
    }
    let (skipped, end) = (pool.skipped as f64, (pool.skipped + pool.kept) as f64);
    let (mut price, mut outline) = (5.0 * keys, Outline::default());
    let mut before = vec![0.0; pool.families.len()];
    for level in 0..pool.worth.len() {
        let (mut states, mut fewest, mut most, mut moves, mut terms) = (1.0, 0.0, 0.0, 0.0, 0.0);
        for (family, before) in pool.families.iter().zip(&mut before) {
            let chance = family.chances[level].magnitude();
            let (low, high) = band::<W>(family.dice(), *before, meter);
            states *= (high.min(end - 1.0) - low + 1.0).max(0.0);
            (fewest, most) = (fewest + low, most + high);
            let (low, high) = band::<W>(family.dice(), chance, meter);
            moves += if chance > 0.0 { (high - low).min(end / 2.0) + 1.0 } else { 0.0 };
            terms += high.min(end / 2.0) + 2.0;
            *before += chance;
        }
        let states = states.min(multisets(end - 1.0, before.len() as f64 + 1.0));
        let (low, high) = (fewest.min(end), most.min(end));
        let kept = |placed: f64| (placed - skipped).max(0.0);
        let widths = [kept(low), kept((low + high) / 2.0), kept(high)]
            .map(|kept| outline.width(kept, meter));
        let width = (widths[0] + 4.0 * widths[1] + widths[2]) / 6.0;
        let row = MOVE + Pile::<W>::ROW + width * W::CELL;
        price += states * (STATE + 100.0 + width + terms * 4.0 * W::STEP + 0.6 * moves * row);
        outline.see(pool, level);
    }
    price
}

pub fn solve<W: Weight>(pool: &Pool<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let cells = pool.worth.len() * pool.families.len();
    let _held = meter.hold((3 * cells * size_of::<W>() / 8) as f64)?;
    meter.spend(cells as f64 * 8.0 * W::STEP)?;
    let mut keys = 1;
    let mut climbers = Vec::new();
    for family in &pool.families {
        let from = Tally::remaining(&family.chances);
        let levels =
            family.chances.iter().rposition(|&chance| chance != W::ZERO).map_or(0, |last| last + 1);
        let (shares, digits) = (W::reciprocals(&from[..levels]), digits(pool, family));
        climbers.push(Climber { family, from, shares, unit: keys, digits });
        keys *= digits;
    }
    meter.spend(5.0 * keys as f64)?;

    let mut ladder = Ladder {
        pool,
        meter,
        states: vec![State { key: 0, placed: 0, table: Table::point(0) }],
        arrivals: vec![Vec::new(); keys],
        targets: Vec::new(),
        chances: Vec::new(),
        done: Pile::new(meter),
    };
    for level in 0..pool.worth.len() {
        for climber in climbers.iter().filter(|climber| climber.family.chances[level] != W::ZERO) {
            ladder.climb(climber, level)?;
        }
    }
    ladder.done.finish()
}

/// How many numbers of placed dice a family can have in a state.
fn digits<W: Weight>(pool: &Pool<W>, family: &Family<W>) -> usize {
    (family.dice() + 1).min(pool.skipped + pool.kept)
}

/// A family, and its digit in the key of a state.
struct Climber<'a, W> {
    family: &'a Family<W>,
    /// The chance of each level or a later one.
    from: Vec<W>,
    /// One over `from`, up to the family's last level.
    shares: Vec<W>,
    unit: usize,
    digits: usize,
}

struct State<W> {
    key: usize,
    placed: usize,
    table: Table<W>,
}

struct Ladder<'a, W> {
    pool: &'a Pool<W>,
    meter: &'a Meter,
    states: Vec<State<W>>,
    /// For each key, the index and the chance of the states that move to it.
    arrivals: Vec<Vec<(usize, W)>>,
    /// The keys that have arrivals, each with its number of placed dice.
    targets: Vec<(usize, usize)>,
    chances: Vec<W>,
    /// The totals of pools whose kept places are all filled.
    done: Pile<'a, W>,
}

impl<W: Weight> Ladder<'_, W> {
    /// Lets the dice of one family land on `level`.
    fn climb(&mut self, climber: &Climber<W>, level: usize) -> Result<(), TooCostly> {
        let Self { pool, meter, .. } = *self;
        let end = pool.skipped + pool.kept;
        let states = take(&mut self.states);
        let mut held = meter.hold(states.iter().map(|state| state.table.cells() + 16.0).sum())?;
        let mut landing = Landing { pool, level, bonuses: Vec::new() };

        for (index, state) in states.iter().enumerate() {
            let free = climber.family.present(level) - state.key / climber.unit % climber.digits;
            self.land(climber, level, free, end - state.placed)?;
            held.add(3.0 * self.chances.len() as f64)?;
            let mass = state.table.mass().magnitude();
            for (landed, &chance) in self.chances.iter().enumerate() {
                let (key, placed) = (state.key + landed * climber.unit, state.placed + landed);
                if chance.magnitude() * mass < meter.floor {
                    self.done.lost += chance.magnitude() * mass;
                } else if placed == end {
                    landing.add(&mut self.done, state, placed, chance, meter)?;
                } else {
                    if self.arrivals[key].is_empty() {
                        self.targets.push((key, placed));
                    }
                    self.arrivals[key].push((index, chance));
                }
            }
        }

        // Gathering each new state at once keeps its table in the fastest cache.
        for (key, placed) in self.targets.drain(..) {
            let mut pile = Pile::new(meter);
            let arrivals = take(&mut self.arrivals[key]);
            let (mut frame, mut weights) = (None, 0);
            for &(index, _) in &arrivals {
                let State { table, placed: before, .. } = &states[index];
                let moved = table.frame().shifted(landing.gain(*before, placed).1)?;
                frame = Some(frame.map_or(moved, |frame| moved.join(frame)));
                weights += table.len();
            }
            if let (Some(frame), false) = (frame, pool.bonus.contains_key(&level)) {
                pile.reserve(frame, weights as f64)?;
            }
            for &(index, chance) in &arrivals {
                landing.add(&mut pile, &states[index], placed, chance, meter)?;
            }
            let mut table = pile.finish()?;
            self.done.lost += take(&mut table.lost);
            held.add(table.cells())?;
            self.states.push(State { key, placed, table });
        }
        Ok(())
    }

    /// Sets the chances that 0, 1, 2… of the `free` dice land on `level`, up to `room` or more.
    fn land(
        &mut self,
        climber: &Climber<W>,
        level: usize,
        free: usize,
        room: usize,
    ) -> Result<(), TooCostly> {
        if let Some(&later) = climber.shares.get(level + 1) {
            let miss = climber.from[level + 1] * climber.shares[level];
            let terms = series::binomial(free, miss, climber.family.chances[level] * later);
            self.done.lost += series::capped(&mut self.chances, terms, room, self.meter.floor);
        } else {
            self.chances.clear();
            self.chances.resize(free.min(room), W::ZERO);
            self.chances.push(W::ONE);
        }
        self.meter.spend(STATE + self.chances.len() as f64 * (MOVE + 4.0 * W::STEP))
    }
}

/// What the dice that land on one level add to a total.
struct Landing<'a, W> {
    pool: &'a Pool<W>,
    level: usize,
    /// The sums of 0, 1, 2… of the level's bonus, as far as they have been needed.
    bonuses: Vec<Table<W>>,
}

impl<W: Weight> Landing<'_, W> {
    /// How many dice are kept while the placed ones go from `before` to `after`, and their worth.
    fn gain(&self, before: usize, after: usize) -> (usize, i128) {
        let kept = after.max(self.pool.skipped) - before.max(self.pool.skipped);
        (kept, kept as i128 * i128::from(self.pool.worth[self.level]))
    }

    /// Adds to `pile` what becomes of `state` when dice land until this many are `placed`.
    fn add(
        &mut self,
        pile: &mut Pile<W>,
        state: &State<W>,
        placed: usize,
        chance: W,
        meter: &Meter,
    ) -> Result<(), TooCostly> {
        let (kept, worth) = self.gain(state.placed, placed);
        let Some(bonus) = self.pool.bonus.get(&self.level).filter(|_| kept > 0) else {
            return pile.add(state.table.row().shifted(worth)?, chance);
        };
        while self.bonuses.len() <= kept {
            let next =
                self.bonuses.last().map_or(Ok(Table::point(0)), |sum| sum.plus(bonus, meter))?;
            meter.fit(next.cells() * self.bonuses.len() as f64)?;
            self.bonuses.push(next);
        }
        pile.add(state.table.plus(&self.bonuses[kept], meter)?.row(), chance)
    }
}
