//! Any ranks of a few families of dice, by visiting the levels in order.
//!
//! A state is how many dice of each family have been placed on the levels so far, with a table
//! of what the kept ones among them add up to. Of the dice that are left, a binomial number land
//! on the next level. Once the last kept place is filled, the rest do not matter.

use std::mem::{replace, take};

use super::outline::{Outline, band, multisets};
use super::{Family, KeepProblem};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::table::{Frame, Mixture, Row, Table};
use crate::dice::odds::weight::{KahanSum, Weight, series};

/// The work of one family on one level, however few the states.
const LEVEL: f64 = 150.0;
/// The work of one state on one level, apart from its moves.
const STATE: f64 = 55.0;
/// What a state costs besides if it has a table: allocating, shifting and freeing it.
const TABLE: f64 = 250.0;
/// Looking up the table that a move starts from.
const MOVE: f64 = 5.0;

pub fn price<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> f64 {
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
        if fewest >= end || price > Meter::DOUBT * meter.left() {
            break;
        }
        let states = states.min(multisets(end - 1.0, before.len() as f64 + 1.0));
        let (low, high) = (fewest.min(end), most.min(end));
        let kept = |placed: f64| (placed - skipped).max(0.0);
        let width = |placed| outline.width(kept(placed), meter);
        let width = (width(0.8 * low.max(skipped) + 0.2 * high)
            + width(0.2 * low.max(skipped) + 0.8 * high))
            / 2.0;
        // Only the states that keep some dice have tables.
        let tables = (high - low.max(skipped)).max(0.0) / (high - low).max(1.0);
        let table = 120.0 + width + 0.5 * moves * (Mixture::<W>::ROW + width * W::CELL);
        price += states * (STATE + terms * 4.0 * W::STEP + tables * table);
        outline.see(pool, level);
    }
    price
}

pub fn solve<W: Weight>(pool: &KeepProblem<W>, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let cells = pool.worth.len() * pool.families.len();
    let _held = meter.hold((3 * cells * size_of::<W>() / 8) as f64)?;
    meter.spend(cells as f64 * 8.0 * W::STEP)?;
    let mut keys = 1;
    let mut climbers = Vec::new();
    for family in &pool.families {
        let from = KahanSum::remaining(&family.chances);
        let levels =
            family.chances.iter().rposition(|&chance| chance != W::ZERO).map_or(0, |last| last + 1);
        let (shares, digits) = (W::reciprocals(&from[..levels]), digits(pool, family));
        climbers.push(Climber { family, from, shares, unit: keys, digits });
        keys *= digits;
    }
    meter.spend(5.0 * keys as f64)?;

    let mut sweep = Sweep {
        pool,
        meter,
        states: vec![State { key: 0, placed: 0, mass: W::ONE, lead: None }],
        spare: Vec::new(),
        arrivals: (0..=keys).map(|_| Arrivals::new()).collect(),
        targets: Vec::new(),
        chances: Vec::new(),
        done: Mixture::new(meter),
    };
    for level in 0..pool.worth.len() {
        for climber in climbers.iter().filter(|climber| climber.family.chances[level] != W::ZERO) {
            meter.spend(LEVEL)?;
            sweep.scatter(climber, level)?;
            sweep.gather(level)?;
        }
        if sweep.states.is_empty() {
            break;
        }
        sweep.step_down(level)?;
    }
    sweep.done.finish()
}

/// How many numbers of placed dice a family can have in a state.
fn digits<W: Weight>(pool: &KeepProblem<W>, family: &Family<W>) -> usize {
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

impl<W: Weight> Climber<'_, W> {
    /// Sets the `chances` that 0, 1, 2… of the `free` dice land on `level`, up to `room` or
    /// more. Gives the mass that they lack, and the steps that finding them took.
    fn land(
        &self,
        chances: &mut Vec<W>,
        level: usize,
        free: usize,
        room: usize,
        floor: f64,
    ) -> (f64, usize) {
        let Some(&later) = self.shares.get(level + 1) else {
            chances.clear();
            chances.resize(free.min(room), W::ZERO);
            chances.push(W::ONE);
            return (0.0, chances.len());
        };
        let miss = self.from[level + 1] * self.shares[level];
        // The last chance may be a sum of many terms, and the first term is a power.
        let mut steps = free.max(1).ilog2() as usize;
        let terms = series::binomial(free, miss, self.family.chances[level] * later);
        let lost = series::capped(chances, terms.inspect(|_| steps += 1), room, floor);
        (lost, steps)
    }
}

struct State<W> {
    key: usize,
    placed: usize,
    mass: W,
    /// By how much the kept dice are worth more than as many on the current level. Dice that
    /// land there leave it as it is. It is `None` while no die is kept.
    lead: Option<Table<W>>,
}

/// What moves into one state.
struct Arrivals<W> {
    placed: Option<usize>,
    /// The mass from states that keep no dice yet.
    fresh: W,
    /// The index of each other state, with the chance of its move.
    moves: Vec<(usize, W)>,
}

impl<W: Weight> Arrivals<W> {
    fn new() -> Self {
        Self { placed: None, fresh: W::ZERO, moves: Vec::new() }
    }
}

struct Sweep<'a, W> {
    pool: &'a KeepProblem<W>,
    meter: &'a Meter,
    states: Vec<State<W>>,
    spare: Vec<State<W>>,
    /// By key, and then for the pools whose kept places are all filled.
    arrivals: Vec<Arrivals<W>>,
    /// The keys that have arrivals.
    targets: Vec<usize>,
    chances: Vec<W>,
    done: Mixture<'a, W>,
}

impl<W: Weight> Sweep<'_, W> {
    /// Finds where each state goes when the dice of one family land on `level`.
    fn scatter(&mut self, climber: &Climber<W>, level: usize) -> Result<(), TooCostly> {
        let (end, filled) = (self.pool.skipped + self.pool.kept, self.arrivals.len() - 1);
        let (present, floor) = (climber.family.present(level), self.meter.floor);
        let mut moves = 0.0;
        for (index, state) in self.states.iter().enumerate() {
            let free = present - state.key / climber.unit % climber.digits;
            let (mut lost, steps) =
                climber.land(&mut self.chances, level, free, end - state.placed, floor);
            moves += self.chances.len() as f64;
            self.meter.fit(moves)?;
            self.meter.spend(STATE + steps as f64 * 6.0 * W::STEP)?;
            for (landed, &chance) in self.chances.iter().enumerate() {
                let (mass, placed) = (chance * state.mass, state.placed + landed);
                if mass.magnitude() < floor {
                    lost += mass.magnitude();
                    continue;
                }
                let key = if placed == end { filled } else { state.key + landed * climber.unit };
                let arrivals = &mut self.arrivals[key];
                if arrivals.placed.replace(placed).is_none() {
                    self.targets.push(key);
                }
                match state.lead {
                    Some(_) => arrivals.moves.push((index, chance)),
                    None => arrivals.fresh = arrivals.fresh + mass,
                }
            }
            self.done.lost += lost;
        }
        Ok(())
    }

    /// Builds the new states one by one, which keeps each table in the fastest cache.
    fn gather(&mut self, level: usize) -> Result<(), TooCostly> {
        let Self { pool, meter, .. } = *self;
        std::mem::swap(&mut self.states, &mut self.spare);
        let sources = &self.spare;
        let cells = |state: &State<W>| 12.0 + state.lead.as_ref().map_or(0.0, Table::cells);
        let mut held = meter.hold(self.done.cells() + sources.iter().map(cells).sum::<f64>())?;
        let mut bonus = pool.bonus.get(&level).map(Bonus::new);

        for key in self.targets.drain(..) {
            let arrivals = &mut self.arrivals[key];
            let (placed, fresh) =
                (arrivals.placed.take().unwrap_or(0), replace(&mut arrivals.fresh, W::ZERO));
            if placed <= pool.skipped {
                self.states.push(State { key, placed, mass: fresh, lead: None });
                continue;
            }
            meter.spend(TABLE + arrivals.moves.len() as f64 * MOVE)?;
            let nothing = [W::ONE];
            let fresh = (fresh != W::ZERO).then_some((
                pool.skipped,
                Row::dense(Frame::point(0), &nothing),
                fresh,
            ));
            let moves = arrivals.moves.iter().filter_map(|&(index, chance)| {
                Some((sources[index].placed, sources[index].lead.as_ref()?.row(), chance))
            });
            let rows = moves.chain(fresh);
            let mut mixed = Mixture::new(meter);
            match &mut bonus {
                None => mixed.add_all(rows.map(|(_, row, chance)| (row, chance)))?,
                Some(bonus) => {
                    for (before, row, chance) in rows {
                        let sum =
                            row.to_table().plus(bonus.times(placed - before, meter)?, meter)?;
                        mixed.add(sum.row(), chance)?;
                        sum.recycle(meter);
                    }
                }
            }
            arrivals.moves.clear();

            let mut lead = mixed.finish()?;
            self.done.lost += take(&mut lead.lost);
            if placed == pool.skipped + pool.kept {
                let worth = pool.kept as i128 * i128::from(pool.worth[level]);
                self.done.add(lead.row().shifted(worth)?, W::ONE)?;
                lead.recycle(meter);
            } else {
                held.add(lead.cells())?;
                self.states.push(State { key, placed, mass: lead.mass(), lead: Some(lead) });
            }
        }
        self.spare.drain(..).filter_map(|state| state.lead).for_each(|lead| lead.recycle(meter));
        Ok(())
    }

    /// Measures each lead from the level after this one.
    fn step_down(&mut self, level: usize) -> Result<(), TooCostly> {
        let Some(&[here, next]) = self.pool.worth.get(level..level + 2) else { return Ok(()) };
        for state in &mut self.states {
            let gain = state.placed.saturating_sub(self.pool.skipped) as i128
                * (i128::from(here) - i128::from(next));
            state.lead = state.lead.take().map(|lead| lead.shifted(gain)).transpose()?;
        }
        Ok(())
    }
}

/// The bonus of one level, with its sums over 0, 1, 2… dice as far as they have been needed.
struct Bonus<'a, W> {
    each: &'a Table<W>,
    sums: Vec<Table<W>>,
}

impl<'a, W: Weight> Bonus<'a, W> {
    fn new(each: &'a Table<W>) -> Self {
        Self { each, sums: vec![Table::point(0)] }
    }

    fn times(&mut self, dice: usize, meter: &Meter) -> Result<&Table<W>, TooCostly> {
        for known in self.sums.len()..=dice {
            let next = self.sums[known - 1].plus(self.each, meter)?;
            meter.fit(next.cells() * known as f64)?;
            self.sums.push(next);
        }
        Ok(&self.sums[dice])
    }
}
