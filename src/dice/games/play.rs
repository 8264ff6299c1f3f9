//! Rolls a game.
//!
//! Proof files replay rolls, so the order of draws can never change: every starting die, pool by
//! pool; then the dice that each of those calls for, one die's run at a time; then the modifier.

use std::fmt::Debug;
use std::sync::Arc;

use super::fold::{Fold, Pool, Verdict};
use super::solve::{Solved, solve};
use crate::dice::notation::tree::Expr;
use crate::dice::notation::{Error, Limit};
use crate::dice::odds::{Budget, TooCostly};
use crate::dice::roll::{Roller, Trace};
use crate::dice::rules::{Checker, Effort, Node};

/// The largest modifier of either sign, which leaves room for whatever the dice add.
const MODIFIER: i64 = i64::MAX - (1 << 40);

/// One roll of a game that has rules of its own.
#[derive(Debug, Clone)]
pub struct Game {
    rules: Arc<dyn Playable>,
    modifier: Option<Node>,
}

/// What happened in a game's roll.
#[derive(Debug, Clone)]
pub struct Played {
    pub hands: Vec<Hand>,
    pub modifier: Option<Trace>,
    pub verdict: Verdict,
}

/// The faces that one pool showed, in the order drawn.
#[derive(Debug, Clone)]
pub struct Hand {
    pub pool: Pool,
    pub faces: Vec<i64>,
}

impl Game {
    pub fn new(
        rules: Arc<dyn Playable>,
        modifier: Option<&Expr>,
        checker: Checker<'_>,
    ) -> Result<Self, Error> {
        let checked = modifier.map(|expr| checker.node(expr)).transpose()?;
        if checked
            .as_ref()
            .is_some_and(|node| node.bounds.min < -MODIFIER || node.bounds.max > MODIFIER)
        {
            return Err(Error::new(Limit::Value, modifier.map(|expr| expr.span.clone())));
        }
        Ok(Self { rules, modifier: checked })
    }

    /// The names of the outcomes, best first.
    pub fn outcomes(&self) -> &'static [&'static str] {
        self.rules.outcomes()
    }

    /// What is added to the game's own dice.
    pub fn modifier(&self) -> Option<&Node> {
        self.modifier.as_ref()
    }

    /// The size of the roll, modifier included.
    pub fn effort(&self) -> Effort {
        self.rules.effort() + self.modifier.iter().map(Node::effort).sum()
    }

    pub fn roll(&self, roller: &mut Roller<'_>) -> Result<Played, Error> {
        self.rules.play(self.modifier.as_ref(), roller)
    }

    pub fn solve(&self, budget: Budget) -> Result<Solved, TooCostly> {
        self.rules.solve(self.modifier.as_ref(), budget)
    }
}

/// A [`Fold`] with the type of its tally erased, so that all games fit one list.
pub trait Playable: Debug + Send + Sync {
    fn outcomes(&self) -> &'static [&'static str];
    fn effort(&self) -> Effort;
    fn play(&self, modifier: Option<&Node>, roller: &mut Roller<'_>) -> Result<Played, Error>;
    fn solve(&self, modifier: Option<&Node>, budget: Budget) -> Result<Solved, TooCostly>;
}

impl<F: Fold> Playable for F {
    fn outcomes(&self) -> &'static [&'static str] {
        Fold::outcomes(self)
    }

    fn effort(&self) -> Effort {
        let pools = self.pools();
        // The chance that a die of each pool calls for another, and the length of a whole run.
        let calls = |pool: usize| {
            let Pool { sides, reads, .. } = pools[pool];
            (1..=sides)
                .filter_map(move |face| self.step(&mut F::Tally::default(), pool, reads(face)))
                .map(move |next| (next, 1.0 / f64::from(sides)))
        };
        let repeats = |pool: usize| {
            1.0 / (1.0
                - calls(pool).filter(|&(next, _)| next == pool).map(|call| call.1).sum::<f64>())
        };
        let run = |pool: usize| 1.0 + calls(pool).map(|(next, p)| p * repeats(next)).sum::<f64>();
        let sizes = pools.iter().map(|pool| pool.count as f64).zip(0..);
        sizes.map(|(dice, pool)| Effort { dice, draws: dice * run(pool) }).sum()
    }

    fn play(&self, modifier: Option<&Node>, roller: &mut Roller<'_>) -> Result<Played, Error> {
        let mut hands: Vec<_> =
            self.pools().into_iter().map(|pool| Hand { pool, faces: Vec::new() }).collect();
        let mut throw = |hand: &mut Hand| {
            let face = (hand.pool.reads)(roller.draw(hand.pool.sides)?);
            hand.faces.push(face);
            Ok::<_, Error>(face)
        };
        for hand in &mut hands {
            (0..hand.pool.count).try_for_each(|_| throw(hand).map(drop))?;
        }
        let mut tally = F::Tally::default();
        for pool in 0..hands.len() {
            for die in 0..hands[pool].pool.count {
                let mut call = self.step(&mut tally, pool, hands[pool].faces[die]);
                while let Some(next) = call {
                    call = self.step(&mut tally, next, throw(&mut hands[next])?);
                }
            }
        }
        let modifier = modifier.map(|node| roller.value(node)).transpose()?;
        let amount = modifier.as_ref().map_or(0, |trace| trace.value);
        if !(-MODIFIER..=MODIFIER).contains(&amount) {
            return Err(Error::new(Limit::Value, None));
        }
        Ok(Played { hands, modifier, verdict: self.verdict(tally, amount) })
    }

    fn solve(&self, modifier: Option<&Node>, budget: Budget) -> Result<Solved, TooCostly> {
        solve(self, modifier, MODIFIER, budget)
    }
}
