//! The values that names have at one point of a solution, and the terms that those settle.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::term::{Kind, Map, Summarised, Term};
use crate::dice::notation::{Keep, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::{Held, Meter};
use crate::dice::rules::{Action, Slot};

/// The work of evaluating one pure term.
const EVALUATED: f64 = 12.0;
/// The work of making a list of values, and for each value in it.
const LIST: f64 = 50.0;
const LISTED: f64 = 12.0;

/// Gives each different list of numbers a position, in the order that they were first seen.
#[derive(Default)]
pub struct Lists(IndexSet<Box<[i64]>, FixedState>);

impl Lists {
    /// The work of finding a list that is there, and what a new one costs besides.
    pub const FOUND: f64 = 32.0;
    pub const ADDED: f64 = 150.0;
    /// The memory of a list apart from its numbers, in cells.
    pub const CELLS: usize = 10;

    pub fn position(&mut self, list: &[i64]) -> usize {
        self.0.get_index_of(list).unwrap_or_else(|| self.0.insert_full(list.into()).0)
    }

    /// What finding a list costs besides, once they are too many for the caches.
    pub fn misses(&self) -> f64 {
        (self.len() as f64 / 128.0).min(300.0)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, position: usize) -> &[i64] {
        &self.0[position]
    }
}

/// Solves terms, for the values that their names have at the moment.
pub struct Solver<'m> {
    pub meter: &'m Meter,
    /// By slot.
    pub values: Vec<i64>,
    /// Whether each slot has a value at the moment.
    pub is_bound: Vec<bool>,
    /// Pools that were stored, each from its highest value.
    pub bags: Lists,
    held: Held<'m>,
    /// Work that is too small to pay for by itself.
    pub owed: f64,
}

impl<'m> Solver<'m> {
    pub fn new(slots: Slot, meter: &'m Meter) -> Result<Self, TooCostly> {
        let (values, is_bound, held) = (vec![0; slots], vec![false; slots], meter.hold(0.0)?);
        Ok(Self { meter, values, is_bound, bags: Lists::default(), held, owed: 0.0 })
    }

    /// Pays for `work`, and for all that is owed.
    pub fn pay(&mut self, work: f64) -> Result<(), TooCostly> {
        self.meter.spend(work + std::mem::take(&mut self.owed))
    }

    /// Weights below this are dropped and counted as lost, so that no product of two vanishes unseen.
    pub fn least_weight(&self) -> f64 {
        self.meter.floor.min(1e-140)
    }

    /// Runs `solve` while `slot` has `value`.
    pub fn with<T>(&mut self, slot: Slot, value: i64, solve: impl FnOnce(&mut Self) -> T) -> T {
        self.values[slot] = value;
        self.is_bound[slot] = true;
        let result = solve(self);
        self.is_bound[slot] = false;
        result
    }

    /// The value of a pure term.
    #[inline]
    pub fn number(&mut self, term: &Term<'_>) -> Result<i64, TooCostly> {
        match term.kind {
            Kind::Number(value) => Ok(value),
            Kind::Name(slot) => Ok(self.values[slot]),
            _ => self.computed(term),
        }
    }

    fn computed(&mut self, term: &Term<'_>) -> Result<i64, TooCostly> {
        self.owed += EVALUATED;
        match (&term.kind, &term.parts[..]) {
            (Kind::Binary(operator), [left, right]) => {
                operator.apply(self.number(left)?, self.number(right)?).ok_or(TooCostly)
            }
            (Kind::Abs, [inner]) => self.number(inner)?.checked_abs().ok_or(TooCostly),
            (Kind::Pick(_), _) => {
                let choice = self.chosen(term)?;
                self.number(choice)
            }
            (Kind::Let(slots), [value, body]) => {
                self.values[slots[0]] = self.number(value)?;
                self.number(body)
            }
            (Kind::Read(reading), [pool]) => self.read(reading.what, pool),
            _ => Err(TooCostly),
        }
    }

    /// The choice that a pick with a pure index makes. Any other term is its own choice.
    pub fn chosen<'t, 'a>(&mut self, term: &'t Term<'a>) -> Result<&'t Term<'a>, TooCostly> {
        let Kind::Pick(_) = term.kind else { return Ok(term) };
        choice(term, self.number(&term.parts[0])?)
    }

    #[inline(never)]
    fn read(&mut self, what: Summarised, pool: &Term<'_>) -> Result<i64, TooCostly> {
        let mut values = self.members(pool)?;
        match what {
            Summarised::Sum => {}
            Summarised::Run => Action::Run.apply(&mut values, &mut []),
            Summarised::Extreme(Operator::Max) => Action::Highest.apply(&mut values, &mut [1]),
            Summarised::Extreme(_) => Action::Lowest.apply(&mut values, &mut [1]),
            Summarised::Bag(keep) => return self.store(&mut values, keep),
        }
        values.into_iter().try_fold(0, i64::checked_add).ok_or(TooCostly)
    }

    /// The values of a pure pool, in any order.
    pub fn members(&mut self, pool: &Term<'_>) -> Result<Vec<i64>, TooCostly> {
        let values = match (&pool.kind, &pool.parts[..]) {
            (Kind::Values, items) => {
                items.iter().map(|item| self.number(item)).collect::<Result<_, _>>()?
            }
            (Kind::Stored, [name]) => {
                let bag = self.number(name)?;
                self.bag(bag).to_vec()
            }
            (Kind::Join, [left, right]) => [self.members(left)?, self.members(right)?].concat(),
            (Kind::Map(_), [inner, ..]) => {
                let images = self
                    .members(inner)?
                    .into_iter()
                    .filter_map(|value| self.image(pool, value).transpose());
                images.collect::<Result<_, _>>()?
            }
            (Kind::Keep(selection), [inner]) => {
                let mut values = self.members(inner)?;
                values.sort_unstable();
                values[selection.ranks(values.len())].to_vec()
            }
            (Kind::Ranked(action), [inner, rest @ ..]) => {
                let mut values = self.members(inner)?;
                let mut other = match (action, rest) {
                    (Action::Cancel | Action::Versus, [other]) => self.members(other)?,
                    (_, atoms) => {
                        atoms.iter().map(|atom| self.number(atom)).collect::<Result<_, _>>()?
                    }
                };
                self.owed += LIST + LISTED * values.len() as f64;
                action.apply(&mut values, &mut other);
                values
            }
            _ => return Err(TooCostly),
        };
        self.pay(LIST + LISTED * values.len() as f64)?;
        self.meter.fit(values.len() as f64).map(|()| values)
    }

    /// What the pure [`Kind::Map`] in `map` makes of `value`. `None` if it leaves it out.
    pub fn image(&mut self, map: &Term<'_>, value: i64) -> Result<Option<i64>, TooCostly> {
        self.owed += EVALUATED;
        let Kind::Map(kind) = map.kind else { return Err(TooCostly) };
        Ok(Some(match kind {
            Map::Count(None) => 1,
            Map::Count(Some(sign)) => sign.holds(value, self.number(&map.parts[1])?).into(),
            Map::Only(sign) => {
                return Ok(sign.holds(value, self.number(&map.parts[1])?).then_some(value));
            }
            Map::Score(worth) => worth[value as usize],
            Map::Successes(count) => count.score(value),
            Map::Negate => value.checked_neg().ok_or(TooCostly)?,
            Map::Each(slot) => {
                self.values[slot] = value;
                self.number(&map.parts[1])?
            }
        }))
    }

    /// The values that were stored under `number`, from the highest. 0 stands for none.
    pub fn bag(&self, number: i64) -> &[i64] {
        (number as usize).checked_sub(1).map_or(&[], |position| self.bags.get(position))
    }

    /// Stores those of `values` that `keep` leaves, and gives their number.
    pub fn store(&mut self, values: &mut [i64], keep: Option<Keep>) -> Result<i64, TooCostly> {
        self.pay(LIST + Lists::FOUND + LISTED / 2.0 * values.len() as f64)?;
        values.sort_by(|a, b| b.cmp(a));
        let ranks = keep.map_or(0..values.len(), |keep| keep.ranks(values.len()));
        let kept = &values[values.len() - ranks.end..values.len() - ranks.start];
        if kept.is_empty() {
            return Ok(0);
        }
        let known = self.bags.len();
        self.owed += self.bags.misses();
        let position = self.bags.position(kept);
        if position == known {
            self.owed += 2.0 * Lists::ADDED;
            self.held.add((Lists::CELLS + kept.len()) as f64)?;
        }
        Ok(position as i64 + 1)
    }
}

/// The choice of `pick` at `index`.
pub fn choice<'t, 'a>(pick: &'t Term<'a>, index: i64) -> Result<&'t Term<'a>, TooCostly> {
    let Kind::Pick(first) = pick.kind else { return Err(TooCostly) };
    let position = index.checked_sub(first).and_then(|position| usize::try_from(position).ok());
    position.and_then(|position| pick.parts.get(position + 1)).ok_or(TooCostly)
}
