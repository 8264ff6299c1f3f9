//! From a [`Model`] to its table.

use std::cmp::Reverse;

use super::TooCostly;
use super::budget::Meter;
use super::interval::{Interval, gcd};
use super::model::{Explosions, FaceRuns, Given, Model, Payoff, Select, Uniform};
use super::select::{KeepProblem, Reward};
use super::table::{Frame, Mixture, Table, uniform};
use super::weight::{Weight, series};

/// The work of building a model and its table, however small.
pub const NODE: f64 = 120.0;

/// Even the least likely branch keeps all but a sliver of its mass.
const HIGHEST_FLOOR: f64 = 1e-12;

/// A table, and whether it is known to be whole.
#[derive(Debug)]
pub struct Evaluated<W> {
    pub table: Table<W>,
    pub outcomes: Outcomes,
}

/// A number of equally likely outcomes that every probability is a whole share of, if one fits
/// 128 bits. Then no probability is as low as a meter's floor, and the table has every total.
#[derive(Debug, Clone, Copy)]
pub struct Outcomes(pub Option<u128>);

impl Outcomes {
    pub const ONE: Self = Self(Some(1));

    /// Of two independent rolls.
    pub fn and(self, other: Self) -> Self {
        Self(self.0.zip(other.0).and_then(|(ours, theirs)| ours.checked_mul(theirs)))
    }

    /// Of either roll.
    pub fn or(self, other: Self) -> Self {
        Self(
            self.0
                .zip(other.0)
                .and_then(|(ours, theirs)| (ours / gcd(ours, theirs)).checked_mul(theirs)),
        )
    }

    fn of(ways: u64) -> Self {
        Self(Some(ways.into()))
    }

    /// Of this many independent rolls.
    pub fn times(self, rolls: usize) -> Self {
        Self(self.0.and_then(|ways| ways.checked_pow(u32::try_from(rolls).ok()?)))
    }
}

pub fn evaluate<W: Weight>(model: &Model, meter: &Meter) -> Result<Evaluated<W>, TooCostly> {
    meter.spend(NODE)?;
    let (table, outcomes) = match model {
        Model::Constant(value) => (Table::point(*value), Outcomes::ONE),
        Model::Die(faces) => (die(faces, meter)?, Outcomes::of(faces.ways())),
        Model::Uniform(dice) => {
            (uniform::table(*dice, meter.floor_for(dice.top()), meter)?, ways(*dice))
        }
        Model::Explosions(explosions) => {
            let rolls = explosions.cap.and_then(|cap| cap.checked_add(explosions.chains - 1));
            let outcomes =
                Outcomes::of(explosions.hot + explosions.cold).times(rolls.unwrap_or(usize::MAX));
            (count_explosions(*explosions, meter)?, outcomes)
        }
        Model::Sum(terms, offset) => {
            let Evaluated { table, outcomes } = sum(terms, meter)?;
            (table.shifted(*offset)?, outcomes)
        }
        Model::Repeat { count, item } => {
            let (count, item) = both(count, item, meter)?;
            let outcomes =
                count.outcomes.and(item.outcomes.times(count.table.frame().high as usize));
            (item.table.compound(&count.table, meter)?, outcomes)
        }
        Model::Binary(operator, left, right) => {
            let (left, right) = both(left, right, meter)?;
            (left.table.apply(*operator, right.table, meter)?, left.outcomes.and(right.outcomes))
        }
        Model::Abs(inner) => {
            let Evaluated { table, outcomes } = evaluate::<W>(inner, meter)?;
            (table.map(table.interval().abs(), i64::checked_abs, meter)?, outcomes)
        }
        Model::Score(count, inner) => {
            let Evaluated { table, outcomes } = evaluate::<W>(inner, meter)?;
            (table.map(Interval::new(-1, 2), |value| Some(count.score(value)), meter)?, outcomes)
        }
        Model::Select(select) => {
            let (pool, outcomes) = pool(select, meter)?;
            (pool.solve(meter)?, outcomes)
        }
        Model::Given(given) => return mixture(given, meter),
    };
    Ok(Evaluated { table, outcomes })
}

/// The pool that a selection chooses from.
pub fn pool<W: Weight>(
    select: &Select,
    meter: &Meter,
) -> Result<(KeepProblem<W>, Outcomes), TooCostly> {
    let (mut kinds, mut outcomes, mut held) = (Vec::new(), Outcomes::ONE, meter.hold(0.0)?);
    for (copies, item) in &select.pools {
        let item = evaluate(item, meter)?;
        held.add(item.table.cells())?;
        outcomes = outcomes.and(item.outcomes.times(*copies));
        kinds.push((*copies, item.table));
    }
    let mut rewards = Outcomes::ONE;
    let reward = |value| match &select.payoff {
        Payoff::Itself => Ok(Reward::Fixed(value)),
        Payoff::Score(count) => Ok(Reward::Fixed(count.score(value))),
        Payoff::Rolled { of_face, .. } => match of_face(value).ok_or(TooCostly)? {
            Model::Constant(worth) => meter.spend(20.0).map(|()| Reward::Fixed(worth)),
            reward => {
                let reward = evaluate(&reward, meter)?;
                rewards = rewards.or(reward.outcomes);
                Ok(Reward::Rolled(reward.table))
            }
        },
    };
    let pool = KeepProblem::new(&kinds, select.window.clone(), reward, meter)?;
    Ok((pool, outcomes.and(rewards.times(select.window.len()))))
}

fn both<W: Weight>(
    left: &Model,
    right: &Model,
    meter: &Meter,
) -> Result<(Evaluated<W>, Evaluated<W>), TooCostly> {
    let left = evaluate(left, meter)?;
    let _held = meter.hold(left.table.cells())?;
    Ok((left, evaluate(right, meter)?))
}

fn ways(uniform: Uniform) -> Outcomes {
    Outcomes::of(uniform.sides as u64).times(uniform.dice)
}

fn die<W: Weight>(faces: &FaceRuns, meter: &Meter) -> Result<Table<W>, TooCostly> {
    let (ways, len) = (faces.ways(), faces.len());
    meter.fit(len)?;
    meter.spend(
        len * 4.0
            + faces.runs().len() as f64 * 4.0 * W::STEP
            + Table::<W>::claim(faces.runs().len().min(4) as f64 * len),
    )?;
    if let [run] = faces.runs() {
        let frame = Frame::new(run.low, run.high, 1);
        return Ok(Table::dense(frame, vec![W::ratio(1, ways); len as usize]));
    }
    let mut shares: Vec<_> = faces.runs().iter().map(|run| W::ratio(run.ways, 1)).collect();
    W::divide(&mut shares, W::ratio(ways, 1));
    let runs = faces.runs().iter().zip(shares);
    let entries = runs.flat_map(|(run, share)| (run.low..=run.high).map(move |face| (face, share)));
    Ok(Table::from_entries(&mut entries.collect()))
}

/// About how many numbers of explosions lie between 0 and the floor.
pub fn most_explosions(Explosions { chains, hot, cold, cap }: Explosions, meter: &Meter) -> f64 {
    let odds = hot as f64 / cold as f64;
    let mean = chains as f64 * odds;
    let most = mean + meter.bell(mean * (1.0 + odds)) / 2.0 + meter.depth() * odds.max(0.05);
    most.min(cap.map_or(f64::INFINITY, |cap| cap as f64))
}

fn count_explosions<W: Weight>(
    explosions: Explosions,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let most = most_explosions(explosions, meter);
    meter.fit(most)?;
    meter.spend((most + 30.0) * 5.0 * W::STEP)?;
    let cap = explosions.cap.or((!W::EXACT).then_some(usize::MAX)).ok_or(TooCostly)?;
    let [hot, cold] = [explosions.hot, explosions.cold]
        .map(|ways| W::ratio(ways, explosions.hot + explosions.cold));
    let mut chances = Vec::new();
    let terms = series::negative_binomial(explosions.chains, cold, hot);
    let lost = series::capped(&mut chances, terms, cap, meter.floor);
    Ok(Table::counting(chances).losing(lost).trimmed(meter.floor))
}

/// Fair dice come last, the most numerous first, since the others can then be added one by one.
pub fn in_order_of_adding<'m, 'a>(terms: &'m [Model<'a>]) -> Vec<&'m Model<'a>> {
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|term| {
        if let Model::Uniform(fair) = term { Some(Reverse(fair.dice)) } else { None }
    });
    terms
}

fn sum<W: Weight>(terms: &[Model], meter: &Meter) -> Result<Evaluated<W>, TooCostly> {
    if let [term] = terms {
        return evaluate(term, meter);
    }
    let (mut tables, mut fair) = (Vec::new(), Vec::new());
    let (mut outcomes, mut held) = (Outcomes::ONE, meter.hold(0.0)?);
    for term in in_order_of_adding(terms) {
        if let Model::Uniform(dice) = term {
            outcomes = outcomes.and(ways(*dice));
            fair.push(*dice);
        } else {
            let term = evaluate::<W>(term, meter)?;
            held.add(term.table.cells())?;
            outcomes = outcomes.and(term.outcomes);
            tables.push(term.table);
        }
    }
    // Narrow tables are cheap to add, and those on a coarse grid stay narrow among themselves.
    tables.sort_by_key(|table| (table.frame().step <= 1, table.len()));
    let mut tables = tables.into_iter();
    let first = tables.next().unwrap_or_else(|| Table::point(0));
    let total = tables.try_fold(first, |total, table| total.plus(&table, meter))?;
    let table = fair.into_iter().try_fold(total, |total, dice| add_fair(total, dice, meter))?;
    Ok(Evaluated { table, outcomes })
}

/// The work of adding fair `dice` to a table of this `width`: one by one, and all at once.
pub fn fair_prices<W: Weight>(width: f64, dice: Uniform, meter: &Meter) -> (f64, f64) {
    let theirs = uniform::width(dice, meter);
    let singly = dice.dice as f64 * (300.0 + width.max(0.7 * theirs) * (Table::<W>::WINDOW + 1.0));
    (singly, uniform::price(dice, meter) + width * theirs * W::TERM)
}

fn add_fair<W: Weight>(
    total: Table<W>,
    dice: Uniform,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let (singly, together) = fair_prices::<W>(total.len() as f64, dice, meter);
    if together <= singly || total.frame().step > 1 {
        let dice = uniform::table(dice, meter.floor, meter)?;
        return match total.weights() == [W::ONE] {
            true => Ok(dice.shifted(total.frame().low.into())?.losing(total.lost)),
            false => total.plus(&dice, meter),
        };
    }
    meter.afford(singly / Meter::DOUBT)?;
    let die = uniform::table(Uniform { dice: 1, ..dice }, meter.floor, meter)?;
    (0..dice.dice).try_fold(total, |total, _| {
        let sum = total.plus(&die, meter);
        total.recycle(meter);
        sum
    })
}

fn mixture<W: Weight>(given: &Given, meter: &Meter) -> Result<Evaluated<W>, TooCostly> {
    let selector = evaluate::<W>(&given.selector, meter)?;
    let (mut mixed, mut outcomes) = (Mixture::new(meter), Outcomes::ONE);
    mixed.lost = selector.table.lost;
    let mut waiting = selector.table.entries().count();
    for (value, weight) in selector.table.entries() {
        let before = meter.left();
        meter.spend(4.0 * NODE)?;
        let _held = meter.hold(selector.table.cells() + mixed.cells())?;
        let branch = (given.branch)(value).ok_or(TooCostly)?;
        // What an unlikely branch loses counts for little, so it can be cut harder.
        let floor = (meter.floor / weight.magnitude()).min(HIGHEST_FLOOR);
        let branch = meter.attempt(meter.left(), floor, |meter| evaluate(&branch, meter));
        let branch = branch.ok_or(TooCostly)?;
        outcomes = outcomes.or(branch.outcomes);
        mixed.add(branch.table.row(), weight)?;
        branch.table.recycle(meter);
        // Later branches have more dice or more sides, and seldom cost much less.
        waiting -= 1;
        meter.afford((before - meter.left()) * (waiting / 4) as f64)?;
    }
    Ok(Evaluated { table: mixed.finish()?, outcomes: selector.outcomes.and(outcomes) })
}
