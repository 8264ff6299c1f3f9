//! The work of a whole model, foreseen before any large table is made.
//!
//! Each step prices itself from its actual inputs, but by then earlier steps have been paid for.
//! This adds up the same prices from estimated sizes, so that a roll which is too large is
//! refused at the start. Where a size is in doubt it errs low, and leaves the rest to the meter.

use super::budget::Meter;
use super::evaluate::{NODE, evaluate, fair_prices, in_order_of_adding, most_explosions, pool};
use super::model::{Given, Model};
use super::table::{Mixture, Table, uniform};
use super::weight::Weight;
use super::{Budget, TooCostly};
use crate::dice::notation::Operator;

/// Refuses `models` if they would clearly exceed `budget` together.
pub fn check(models: &[&Model], budget: Budget) -> Result<(), TooCostly> {
    if models.iter().map(|model| steps(model)).sum::<usize>() <= 1 {
        return Ok(());
    }
    let forecaster =
        Forecaster { limits: Meter::new(budget), scouting: Meter::new(budget.split(32)) };
    let work =
        models.iter().map(|model| Ok(forecaster.foresee(model)?.work)).sum::<Result<f64, _>>()?;
    forecaster.limits.afford(work / Meter::DOUBT)
}

/// How many steps of `model` can be costly, up to two. A single one is its own forecast.
fn steps(model: &Model) -> usize {
    match model {
        Model::Constant(_) | Model::Die(_) => 0,
        Model::Uniform(_) | Model::Explosions(_) => 1,
        Model::Sum(terms, _) => terms.iter().map(steps).sum(),
        Model::Select(select) => {
            1 + select.pools.iter().map(|(_, item)| steps(item)).sum::<usize>()
        }
        Model::Repeat { .. }
        | Model::Binary(..)
        | Model::Abs(_)
        | Model::Score(..)
        | Model::Given(_) => 2,
    }
}

/// A table that has not been made yet.
#[derive(Debug, Clone, Copy)]
struct Forecast {
    work: f64,
    /// How many totals it has.
    width: f64,
    /// Whether neighbouring weights differ, which rules out the quick ways to add it.
    curved: bool,
}

impl Forecast {
    const UNKNOWN: Self = Self { work: NODE, width: 1.0, curved: false };
}

struct Forecaster {
    limits: Meter,
    /// Pays for the small tables that sizes depend on: single dice, counts and selectors.
    scouting: Meter,
}

impl Forecaster {
    fn foresee(&self, model: &Model) -> Result<Forecast, TooCostly> {
        let unknown = Forecast::UNKNOWN;
        let forecast = match model {
            Model::Constant(_) => unknown,
            Model::Die(faces) => Forecast { width: faces.len(), ..unknown },
            Model::Uniform(dice) => Forecast {
                work: uniform::price(*dice, &self.limits),
                width: uniform::width(*dice, &self.limits),
                curved: dice.dice > 1,
            },
            Model::Explosions(explosions) => {
                Forecast { work: most_explosions(*explosions, &self.limits), ..unknown }
            }
            Model::Sum(terms, _) => self.sum(terms)?,
            Model::Repeat { count, item } => match self.scout(count).zip(self.scout(item)) {
                Some((count, item)) => {
                    let (work, width) = item.price_of_compound(&count, &self.limits);
                    Forecast { work, width, curved: count.frame().low > 1 && width > 1.0 }
                }
                None => Forecast {
                    work: self.foresee(count)?.work + self.foresee(item)?.work,
                    ..unknown
                },
            },
            Model::Binary(operator, left, right) => {
                self.binary(*operator, self.foresee(left)?, self.foresee(right)?)
            }
            Model::Abs(inner) | Model::Score(_, inner) => {
                Forecast { work: self.foresee(inner)?.work, ..unknown }
            }
            Model::Select(select) => match pool::<f64>(select, &self.scouting) {
                Ok((pool, _)) => Forecast {
                    work: pool.cheapest(&self.limits).0,
                    width: pool.width(&self.limits),
                    curved: true,
                },
                Err(TooCostly) => {
                    let items = select.pools.iter().map(|(_, item)| Ok(self.foresee(item)?.work));
                    Forecast { work: items.sum::<Result<_, _>>()?, ..unknown }
                }
            },
            Model::Given(given) => self.mixture(given)?,
        };
        self.limits.fit(forecast.width).map(|()| forecast)
    }

    fn scout(&self, model: &Model) -> Option<Table<f64>> {
        evaluate(model, &self.scouting).ok().map(|solved| solved.table)
    }

    fn sum(&self, terms: &[Model]) -> Result<Forecast, TooCostly> {
        let mut sum = Forecast::UNKNOWN;
        for model in in_order_of_adding(terms) {
            let term = self.foresee(model)?;
            let adding = match model {
                Model::Uniform(dice) => {
                    let (singly, together) = fair_prices::<f64>(sum.width, *dice, &self.limits);
                    singly.min(together)
                }
                _ if sum.curved && term.curved => term.work + sum.width * term.width * f64::TERM,
                _ => term.work,
            };
            // Bell curves widen in quadrature, and anything else by more.
            let [before, more] = [sum.width - 1.0, term.width - 1.0];
            let width = (before * before + more * more).sqrt() + 1.0;
            sum = Forecast { work: sum.work + adding, width, curved: sum.curved || term.curved };
        }
        Ok(sum)
    }

    fn binary(&self, operator: Operator, left: Forecast, right: Forecast) -> Forecast {
        let (work, pairs) = (left.work + right.work, left.width * right.width);
        let unknown = Forecast { work, ..Forecast::UNKNOWN };
        match operator {
            Operator::Multiply if pairs == left.width.max(right.width) => {
                Forecast { width: pairs, ..unknown }
            }
            // A large multiplication table has each product about five times.
            Operator::Multiply => Forecast {
                work: work + pairs * Mixture::<f64>::SCATTERED,
                width: (pairs / 6.0).max(1.0),
                curved: false,
            },
            Operator::Divide(_) | Operator::Remainder => {
                Forecast { work: work + pairs * Table::<f64>::DIVISION, ..unknown }
            }
            Operator::Add
            | Operator::Subtract
            | Operator::Min
            | Operator::Max
            | Operator::Compare(_) => unknown,
        }
    }

    /// Takes the middle branch to stand for all of them.
    fn mixture(&self, given: &Given) -> Result<Forecast, TooCostly> {
        let Some(selector) = self.scout(&given.selector) else {
            return Ok(Forecast { work: self.foresee(&given.selector)?.work, ..Forecast::UNKNOWN });
        };
        let branches = selector.entries().count();
        let middle =
            selector.entries().nth(branches / 2).and_then(|(value, _)| (given.branch)(value));
        let middle = middle.map_or(Ok(Forecast::UNKNOWN), |branch| self.foresee(&branch))?;
        let work = (middle.work + 4.0 * NODE) * branches.div_ceil(2) as f64;
        Ok(Forecast { work, curved: false, ..middle })
    }
}
