//! The joint table of all that a rule reads from some pools, without ever listing their dice.
//!
//! | Method | For |
//! |---|---|
//! | [`sums`] | sums, counts and symbols: die by die |
//! | [`KeepProblem`] | one sum of the dice in a window of ranks |
//! | [`sweep`] | everything else: face by face, under the small state of [`machine`] |

mod dice;
mod exploding;
mod machine;
mod sums;
mod sweep;

use std::ops::Range;

use dice::{Hand, Hands};

use super::joint::{Joint, sealed};
use super::known::Solver;
use super::term::{Kind, Summarised, Term};
use crate::dice::notation::{Keep, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{NODE, Outcomes};
use crate::dice::odds::select::{KeepProblem, Reward};
use crate::dice::rules::Action;

/// Some readings, and dice to read whose number and kinds are settled.
pub struct Problem<'p, 'a> {
    /// Ascending.
    sources: &'p [usize],
    /// One for each of `sources`.
    hands: Vec<&'p Hand>,
    readings: &'p [Term<'a>],
}

impl Problem<'_, '_> {
    /// Which of the hands `source` is.
    fn position(&self, source: usize) -> Result<usize, TooCostly> {
        self.sources.binary_search(&source).map_err(|_| TooCostly)
    }
}

impl Solver<'_> {
    /// The table of a [`Kind::Summary`].
    pub fn summarised(
        &mut self,
        sources: &[usize],
        parts: &[Term<'_>],
    ) -> Result<Joint, TooCostly> {
        let (dice, readings) = parts.split_at(sources.len());
        let mut is_read = vec![false; sources.len()];
        readings.iter().try_for_each(|reading| self.mark_read(reading, sources, &mut is_read))?;
        let mut held = self.meter.hold(0.0)?;
        let hands = |(dice, is_read)| {
            if is_read { self.hands(dice, &mut held) } else { Ok(Hands::of(Vec::new())) }
        };
        let all = dice.iter().zip(is_read).map(hands).collect::<Result<Vec<_>, _>>()?;
        self.meter
            .afford(all.iter().map(|it| it.list.len() as f64).product::<f64>() * 4.0 * NODE)?;

        let mut joint =
            Joint { lost: all.iter().map(|it| it.lost).sum(), ..Joint::empty(readings.len()) };
        let mut chosen = vec![0; all.len()];
        loop {
            self.pay(NODE * (3 + all.len()) as f64)?;
            let hands: Vec<_> =
                all.iter().zip(&chosen).map(|(hands, &at)| &hands.list[at]).collect();
            let weight: f64 = hands.iter().map(|hand| hand.weight).product();
            if weight < self.meter.floor {
                (joint.lost, joint.outcomes) =
                    (joint.lost + weight.max(self.least_weight()), Outcomes(None));
            } else {
                let outcomes = hands.iter().fold(Outcomes::ONE, |all, hand| all.and(hand.outcomes));
                let _held = self.meter.hold(joint.cells())?;
                let part = self.solve_pools(&Problem { sources, hands, readings })?;
                self.pay(part.cells())?;
                joint.lost += weight * part.lost;
                joint.outcomes = joint.outcomes.or(outcomes.and(part.outcomes));
                joint.numbers.extend(part.numbers);
                joint.weights.extend(part.weights.iter().map(|share| weight * share));
            }
            // The next combination, as on an odometer.
            let Some(turning) = (0..all.len()).find(|&at| chosen[at] + 1 < all[at].list.len())
            else {
                return Ok(joint);
            };
            chosen[..turning].fill(0);
            chosen[turning] += 1;
        }
    }

    /// Marks the sources of `pool`, but not those of a choice that is not made.
    fn mark_read(
        &mut self,
        pool: &Term<'_>,
        sources: &[usize],
        is_read: &mut [bool],
    ) -> Result<(), TooCostly> {
        self.owed += NODE / 4.0;
        let pool = self.chosen(pool)?;
        if let Kind::Source(source) = pool.kind {
            is_read[sources.binary_search(&source).map_err(|_| TooCostly)?] = true;
        }
        pool.pools().iter().try_for_each(|inner| self.mark_read(inner, sources, is_read))
    }

    fn solve_pools(&mut self, problem: &Problem<'_, '_>) -> Result<Joint, TooCostly> {
        let found = match problem.readings {
            readings if readings.iter().all(Term::is_sum_of_dice) => self.sums(problem)?,
            [Term { kind: Kind::Read(reading), parts, .. }] => {
                self.kept_sum(problem, reading.what, &parts[0])?
            }
            _ => None,
        };
        found.map_or_else(|| self.sweep(problem), Ok)
    }

    /// The reading of `pool`, if it only adds up what a window of ranks of one hand is worth.
    fn kept_sum(
        &mut self,
        problem: &Problem<'_, '_>,
        what: Summarised,
        mut pool: &Term<'_>,
    ) -> Result<Option<Joint>, TooCostly> {
        let mut maps = Vec::new();
        while let (Kind::Map(_), Summarised::Sum) = (&pool.kind, what) {
            maps.push(pool);
            pool = &pool.parts[0];
        }
        let Some((hand, ranks)) =
            self.window(problem, pool)?.filter(|(_, ranks)| !ranks.is_empty())
        else {
            return Ok(None);
        };
        let window = match what {
            Summarised::Sum => ranks,
            Summarised::Extreme(Operator::Max) => ranks.end - 1..ranks.end,
            Summarised::Extreme(_) => ranks.start..ranks.start + 1,
            Summarised::Run | Summarised::Bag(_) => return Ok(None),
        };
        let kinds: Vec<_> =
            hand.kinds.iter().map(|(count, die)| (*count, die.table.clone())).collect();
        let meter = self.meter;
        let reward = |value| {
            let image = maps.iter().rev().try_fold(Some(value), |value, map| {
                value.map_or(Ok(None), |it| self.image(map, it))
            });
            self.pay(0.0).and(image).map(|image| Reward::Fixed(image.unwrap_or(0)))
        };
        let table = KeepProblem::new(&kinds, window, reward, meter)?.solve(meter)?;
        Ok(Some(Joint::of(sealed(table, hand.outcomes_of_dice()))))
    }

    /// The hand that `pool` is kept from, and the ranks that it has there, from the lowest.
    fn window<'p>(
        &mut self,
        problem: &Problem<'p, '_>,
        pool: &Term<'_>,
    ) -> Result<Option<(&'p Hand, Range<usize>)>, TooCostly> {
        let pool = self.chosen(pool)?;
        if let Kind::Source(source) = pool.kind {
            let hand = problem.hands[problem.position(source)?];
            return Ok(Some((hand, 0..hand.size())));
        }
        if !matches!(pool.kind, Kind::Keep(_) | Kind::Ranked(Action::Highest | Action::Lowest)) {
            return Ok(None);
        }
        let Some((hand, outer)) = self.window(problem, &pool.parts[0])? else { return Ok(None) };
        let inner = self.kept_ranks(pool, outer.len())?;
        Ok(Some((hand, outer.start + inner.start..outer.start + inner.end)))
    }

    /// The ranks, from the lowest, that the keep in `pool` leaves of `size` values.
    fn kept_ranks(&mut self, pool: &Term<'_>, size: usize) -> Result<Range<usize>, TooCostly> {
        let keep = match pool.kind {
            Kind::Keep(selection) => return Ok(selection.ranks(size)),
            Kind::Ranked(Action::Highest) => Keep::Highest,
            _ => Keep::Lowest,
        };
        Ok(keep(self.number(&pool.parts[1])?.max(0) as usize).ranks(size))
    }
}
