//! Range, mean and variance as exact numbers, without the whole distribution.
//!
//! Sums, products and mixtures have formulas. Any other part is counted out, if it is small.

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::budget::Meter;
use super::evaluate::{NODE, evaluate};
use super::extent::extent;
use super::interval::Interval;
use super::model::{Explosions, FaceRuns, Given, Model, lower};
use super::weight::Residue;
use super::{Budget, TooCostly};
use crate::dice::notation::Operator;

/// The work of combining two means and variances.
const FORMULA: f64 = 20.0 * NODE;

/// The lowest and highest totals that a roll can give. `None` is unbounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub min: Option<i64>,
    pub max: Option<i64>,
}

impl Range {
    pub(super) fn of(Interval { low, high }: Interval) -> Self {
        Self { min: low.try_into().ok(), max: high.try_into().ok() }
    }
}

/// What is known exactly about a value. A figure that would be costly to find is `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moments {
    pub range: Option<Range>,
    pub mean: Option<RBig>,
    pub variance: Option<RBig>,
}

impl Moments {
    pub(super) const UNKNOWN: Self = Self { range: None, mean: None, variance: None };

    /// As far as they are cheap to know. The range may take `budget`, and so may the other two.
    pub(super) fn of_model(model: &Model, budget: Budget) -> Self {
        let extent = extent(model, &Meter::new(budget)).ok().filter(|extent| extent.tight);
        Self::new(
            extent.map(|extent| Range::of(extent.interval)),
            spread(model, &Meter::new(budget)).ok(),
        )
    }

    /// For a value in `range`, whose totals may be known with their ways.
    pub(super) fn of_counts(
        range: Range,
        counts: Option<impl Iterator<Item = (i64, u128)>>,
    ) -> Self {
        Self::new(Some(range), counts.map(Spread::counted))
    }

    fn new(range: Option<Range>, spread: Option<Spread>) -> Self {
        let (mean, variance) = spread.map(|spread| (spread.mean, spread.variance)).unzip();
        Self { range, mean, variance }
    }
}

struct Spread {
    mean: RBig,
    variance: RBig,
}

impl Spread {
    fn constant(value: impl Into<RBig>) -> Self {
        Self { mean: value.into(), variance: RBig::ZERO }
    }

    /// Of one fair die with this many `sides`, the `lowest` and those after it.
    fn fair(lowest: i64, sides: u64) -> Self {
        let sides = RBig::from(sides);
        let mean = RBig::from(lowest) + (&sides - RBig::ONE) / RBig::from(2);
        Self { mean, variance: (sides.sqr() - RBig::ONE) / RBig::from(12) }
    }

    /// Of a value that comes from each of `parts` in its share of the ways.
    fn mixed(
        parts: impl Iterator<Item = Result<(u128, Self), TooCostly>>,
    ) -> Result<Self, TooCostly> {
        let (mut all, mut first, mut second) = (RBig::ZERO, RBig::ZERO, RBig::ZERO);
        for part in parts {
            let (ways, part) = part?;
            let ways = RBig::from(ways);
            second += part.square() * &ways;
            first += part.mean * &ways;
            all += ways;
        }
        (!all.is_zero()).then(|| Self::from_raw(first / &all, second / all)).ok_or(TooCostly)
    }

    /// Of totals with their ways, which add up to more than 0.
    fn counted(counts: impl Iterator<Item = (i64, u128)>) -> Self {
        let (mut all, mut first, mut second) = (IBig::ZERO, IBig::ZERO, IBig::ZERO);
        for (total, ways) in counts {
            let product = IBig::from(ways) * total;
            second += &product * total;
            first += product;
            all += ways;
        }
        let all = RBig::from(all);
        Self::from_raw(RBig::from(first) / &all, RBig::from(second) / all)
    }

    fn from_raw(mean: RBig, square: RBig) -> Self {
        Self { variance: square - mean.sqr(), mean }
    }

    /// The mean of the square.
    fn square(&self) -> RBig {
        &self.variance + self.mean.sqr()
    }

    /// Of the sum of an independent `count` of these, by Wald's identities.
    fn repeated(self, count: Self) -> Self {
        let variance = &count.mean * self.variance + count.variance * self.mean.sqr();
        Self { mean: count.mean * self.mean, variance }
    }
}

fn spread(model: &Model, meter: &Meter) -> Result<Spread, TooCostly> {
    meter.spend(FORMULA)?;
    Ok(match model {
        Model::Constant(value) => Spread::constant(*value),
        Model::Die(faces) => die(faces)?,
        Model::Uniform(uniform) => {
            Spread::fair(0, uniform.sides as u64).repeated(Spread::constant(uniform.dice))
        }
        &Model::Explosions(Explosions { chains, hot, cold, cap: None }) => {
            let odds = RBig::from(hot) / RBig::from(cold);
            Spread { variance: &odds + odds.sqr(), mean: odds }.repeated(Spread::constant(chains))
        }
        Model::Sum(terms, offset) => {
            terms.iter().try_fold(Spread::constant(*offset), |sum, term| {
                let term = spread(term, meter)?;
                Ok(Spread { mean: sum.mean + term.mean, variance: sum.variance + term.variance })
            })?
        }
        Model::Repeat { count, item } => spread(item, meter)?.repeated(spread(count, meter)?),
        Model::Binary(Operator::Multiply, left, right) => {
            let (left, right) = (spread(left, meter)?, spread(right, meter)?);
            Spread::from_raw(&left.mean * &right.mean, left.square() * right.square())
        }
        Model::Given(given) => mixture(given, meter)?,
        Model::Explosions(_)
        | Model::Binary(..)
        | Model::Abs(_)
        | Model::Score(..)
        | Model::Select(_) => Spread::counted(counts(model, meter)?.into_iter()),
    })
}

fn die(faces: &FaceRuns) -> Result<Spread, TooCostly> {
    let runs = faces.runs().iter();
    Spread::mixed(
        runs.map(|run| Ok(((run.ways * run.len()).into(), Spread::fair(run.low, run.len())))),
    )
}

fn mixture(given: &Given, meter: &Meter) -> Result<Spread, TooCostly> {
    if let Some(count) = given.plain_dice {
        // Given the count and the sides, the mean is n (s + 1) / 2 and the variance n (s² - 1) / 12.
        let (count, sides) = (spread(&lower(count)?, meter)?, spread(&given.selector, meter)?);
        let die = Spread {
            mean: (&sides.mean + RBig::ONE) / RBig::from(2),
            variance: &sides.variance / RBig::from(4),
        };
        let within = &count.mean * (sides.square() - RBig::ONE) / RBig::from(12);
        return Ok(Spread::from_raw(
            &count.mean * &die.mean,
            within + count.square() * die.square(),
        ));
    }
    let counts = counts(&given.selector, meter)?;
    meter.afford(counts.len() as f64 * 2.0 * FORMULA)?;
    Spread::mixed(counts.into_iter().map(|(value, ways)| {
        meter.spend(FORMULA)?;
        Ok((ways, spread(&(given.branch)(value).ok_or(TooCostly)?, meter)?))
    }))
}

/// Each total of `model` with its ways, which add up to more than 0.
fn counts(model: &Model, meter: &Meter) -> Result<Vec<(i64, u128)>, TooCostly> {
    let outcomes = evaluate::<f64>(model, meter)?.outcomes.0;
    let outcomes = outcomes.filter(|&outcomes| outcomes < Residue::MODULUS).ok_or(TooCostly)?;
    let table = evaluate::<Residue>(model, meter)?.table;
    meter.spend(table.len() as f64 * NODE)?;
    let counts: Vec<_> =
        table.entries().map(|(total, weight)| (total, weight.count(outcomes))).collect();
    let all = counts.iter().try_fold(0, |all: u128, entry| all.checked_add(entry.1));
    (all == Some(outcomes)).then_some(counts).ok_or(TooCostly)
}
