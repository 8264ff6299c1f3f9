//! The exact odds of a game, by pushing a map of tallies through its steps.

use std::collections::BTreeMap;

use super::fold::Fold;
use crate::dice::odds::{self, Budget, Chance, Odds, Range, TooCostly};
use crate::dice::rules::Node;

/// A run of extra dice is not followed once it is less likely than this.
const NEGLIGIBLE: f64 = 1e-40;
/// The work of one step and its entry in a map, in the budget's units.
const STEP: f64 = 40.0;

/// The exact odds of a roll.
#[derive(Debug, Clone)]
pub struct Solved {
    pub odds: Odds,
    /// A game's outcomes, best first. Empty for plain dice.
    pub outcomes: Vec<Outcome>,
}

/// A game's named outcome, and its chance.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Such as `critical success`.
    pub name: &'static str,
    /// How likely it is.
    pub chance: Chance,
}

/// Every tally that the dice can come to. A mass that underflows keeps its entry.
struct Tallies<T> {
    masses: BTreeMap<T, f64>,
    omitted: f64,
}

/// The odds of `game` with a `modifier` that is never further from 0 than `reach`.
pub fn solve<F: Fold>(
    game: &F,
    modifier: Option<&Node>,
    reach: i64,
    budget: Budget,
) -> Result<Solved, TooCostly> {
    let (modifier, budget) = match modifier {
        Some(node) => {
            (odds::solve_value(node, budget.split(2)).map_err(|_| TooCostly)?, budget.split(2))
        }
        None => (Odds::from_masses([(0, 1.0)]), budget),
    };
    let mut work = budget.cost().as_nanos();
    let tallies = tallies(game, &mut work)?;
    if (tallies.masses.len() * modifier.entries().count()) as f64 * STEP > work {
        return Err(TooCostly);
    }

    let names = game.outcomes();
    let (mut totals, mut masses) = (BTreeMap::new(), vec![0.0; names.len()]);
    for (&tally, &p) in &tallies.masses {
        for (amount, q) in modifier.entries() {
            let verdict = game.verdict(tally, amount.clamp(-reach, reach));
            *totals.entry(verdict.total).or_insert(0.0) += p * q;
            if let Some(at) = names.iter().position(|&name| Some(name) == verdict.outcome) {
                masses[at] += p * q;
            }
        }
    }

    // The modifier's table may stop short of its true ends, so they are judged too.
    let (low, high) = (modifier.min().unwrap_or(-reach), modifier.max().unwrap_or(reach));
    let verdicts = |amount| tallies.masses.keys().map(move |&tally| game.verdict(tally, amount));
    let settled = |total: &i64| total.abs() < reach / 2;
    let range = Range {
        min: verdicts(low)
            .map(|v| v.total)
            .min()
            .filter(|t| modifier.min().is_some() || settled(t)),
        max: (verdicts(high).map(|v| v.total).max())
            .filter(|t| tallies.omitted == 0.0 && (modifier.max().is_some() || settled(t))),
    };
    let mut possible: Vec<bool> = (names.iter().zip(&masses))
        .map(|(&name, &mass)| {
            mass > 0.0 || verdicts(low).chain(verdicts(high)).any(|v| v.outcome == Some(name))
        })
        .collect();
    if tallies.omitted > 0.0 {
        // Runs that were cut short can only reach better outcomes.
        possible.iter_mut().take_while(|seen| !**seen).for_each(|seen| *seen = true);
    }

    let outcome = |(at, &name): (usize, &&'static str)| {
        let others = || (0..names.len()).filter(move |&other| other != at);
        let chance = if !possible[at] {
            Chance::from_counts(0, 1)
        } else if others().all(|other| !possible[other]) {
            Chance::from_counts(1, 1)
        } else {
            Chance::from_masses(masses[at], others().map(|other| masses[other]).sum())
        };
        Outcome { name, chance }
    };
    let odds = Odds::from_masses(totals)
        .with_range(range)
        .with_omitted(tallies.omitted + modifier.omitted());
    Ok(Solved { odds, outcomes: names.iter().enumerate().map(outcome).collect() })
}

fn tallies<F: Fold>(game: &F, work: &mut f64) -> Result<Tallies<F::Tally>, TooCostly> {
    let pools = game.pools();
    let dice: Vec<usize> =
        pools.iter().zip(0..).flat_map(|(pool, at)| vec![at; pool.count]).collect();
    let mut tallies =
        Tallies { masses: BTreeMap::from([(F::Tally::default(), 1.0)]), omitted: 0.0 };
    for (done, &first) in dice.iter().enumerate() {
        let before = *work;
        // Tallies that wait for a die, lowest first, so that runs which meet are merged before
        // they go on.
        let mut waiting: BTreeMap<_, _> = std::mem::take(&mut tallies.masses)
            .into_iter()
            .map(|(tally, p)| ((tally, first), p))
            .collect();
        while let Some(((tally, at), mass)) = waiting.pop_first() {
            let pool = pools[at];
            *work -= f64::from(pool.sides) * STEP;
            if *work < 0.0 {
                return Err(TooCostly);
            }
            let share = mass / f64::from(pool.sides);
            for position in 1..=pool.sides {
                let mut next = tally;
                match game.step(&mut next, at, (pool.reads)(position)) {
                    None => *tallies.masses.entry(next).or_insert(0.0) += share,
                    Some(_) if share < NEGLIGIBLE => tallies.omitted += share,
                    Some(call) => *waiting.entry((next, call)).or_insert(0.0) += share,
                }
            }
        }
        // No later die is cheaper than this one, so a pool that is too large is given up early.
        if (before - *work) * (dice.len() - done - 1) as f64 > *work {
            return Err(TooCostly);
        }
    }
    Ok(tallies)
}
