//! One roll, whether plain notation or a game's.

use std::fmt;

use super::{Evidence, Rolled};
use crate::dice::games::{self, Definition, Game, Solved, System};
use crate::dice::notation::tree::{self, Body, Expr};
use crate::dice::notation::{Comparison, Error, Limit, Operator, Problem};
use crate::dice::odds::{self, Budget, Chance, GaveUp, Odds};
use crate::dice::roll::{Faces, Roller};
use crate::dice::rules::{Checker, Effort, Node, Plan, Test};

/// One checked roll. It displays as its canonical spelling.
#[derive(Debug, Clone)]
pub struct Formula {
    text: String,
    system: Option<&'static System>,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    /// Plain notation, perhaps with a game's word for each total.
    Dice(Plan, Option<fn(i64) -> &'static str>),
    /// Only a game without named outcomes takes a test.
    Game(Game, Option<Test>),
}

/// What a simulation keeps of a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    pub total: i64,
    pub success: Option<bool>,
    pub outcome: Option<&'static str>,
}

impl Rolled {
    pub(crate) fn sample(&self) -> Sample {
        Sample { total: self.total, success: self.success, outcome: self.outcome }
    }
}

impl Formula {
    /// Checks `part`. Shorthand may stand for a repeated roll, so the repeats come back too.
    pub(super) fn check(part: &tree::Part, checker: Checker<'_>) -> Result<(Self, usize), Error> {
        let test = part.test.as_ref().map(|test| checker.test(test));
        let plan = |value: &Expr, test: Option<Result<Test, Error>>| {
            Ok::<_, Error>(Plan { value: checker.node(value)?, test: test.transpose()? })
        };
        let (system, kind) = match &part.body {
            Body::Value(value) => (None, Kind::Dice(plan(value, test)?, None)),
            Body::Game(call) => {
                let (system, definition) = games::define(call)?;
                let extra = |span| Error::new(Problem::GameExtra(system.spelling.example), span);
                let kind = match definition {
                    Definition::Shorthand(text) => {
                        let long =
                            tree::Part { test: part.test.clone(), ..built_in(text, checker)? };
                        let (formula, repeats) = Self::check(&long, checker)?;
                        return Ok((
                            Self { system: Some(system), ..formula },
                            repeats * part.repeats,
                        ));
                    }
                    Definition::Ladder(text, word) => {
                        let Body::Value(dice) = built_in(text, checker)?.body else {
                            return Err(extra(None));
                        };
                        let add = |dice, modifier| Expr::binary(Operator::Add, dice, modifier);
                        let value = call.modifier.clone().into_iter().fold(dice, add);
                        Kind::Dice(plan(&value, test)?, Some(word))
                    }
                    Definition::Fold(rules) => {
                        let game = Game::new(rules, call.modifier.as_ref(), checker)?;
                        match &part.test {
                            Some((_, target)) if !game.outcomes().is_empty() => {
                                return Err(extra(Some(target.span.clone())));
                            }
                            _ => Kind::Game(game, test.transpose()?),
                        }
                    }
                };
                (Some(system), kind)
            }
        };
        Ok((Self { text: part.to_string(), system, kind }, part.repeats))
    }

    /// The canonical spelling.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The game that the roll belongs to.
    pub fn system(&self) -> Option<&'static System> {
        self.system
    }

    /// The plan, unless the roll is a game's with rules of its own.
    pub fn plan(&self) -> Option<&Plan> {
        match &self.kind {
            Kind::Dice(plan, _) => Some(plan),
            Kind::Game(..) => None,
        }
    }

    /// The plain notation in the roll: its value or a game's modifier, then its test's right side.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        let value = match &self.kind {
            Kind::Dice(plan, _) => Some(&plan.value),
            Kind::Game(game, _) => game.modifier(),
        };
        value.into_iter().chain(self.test().map(|test| &test.target))
    }

    /// All that decides what the roll gives, in a form that can be compared. A game's rules have
    /// no equality of their own, so their description stands for them.
    #[cfg(any(test, feature = "fuzz"))]
    pub(super) fn meaning(&self) -> (Vec<&Node>, Option<Comparison>, Option<String>) {
        let game = match &self.kind {
            Kind::Dice(..) => None,
            Kind::Game(game, _) => Some(format!("{game:?}")),
        };
        (self.nodes().collect(), self.test().map(|test| test.comparison), game)
    }

    /// The test of the total.
    pub fn test(&self) -> Option<&Test> {
        match &self.kind {
            Kind::Dice(plan, _) => plan.test.as_ref(),
            Kind::Game(_, test) => test.as_ref(),
        }
    }

    /// The names of a game's outcomes, best first.
    pub fn outcomes(&self) -> &'static [&'static str] {
        match &self.kind {
            Kind::Dice(..) => &[],
            Kind::Game(game, _) => game.outcomes(),
        }
    }

    pub(super) fn effort(&self) -> Effort {
        match &self.kind {
            Kind::Dice(plan, _) => plan.effort(),
            Kind::Game(game, test) => game.effort() + test.iter().map(|t| t.target.effort()).sum(),
        }
    }

    /// Faces that one roll is expected to draw.
    pub fn expected_draws(&self) -> f64 {
        self.effort().draws
    }

    pub(super) fn roll(&self, roller: &mut Roller<'_>) -> Result<Rolled, Error> {
        let rolled = self.unnamed(roller)?;
        Ok(Rolled { expression: self.text.clone(), ..rolled })
    }

    /// One roll for a simulation. It may draw more dice than a real roll, and has no `expression`.
    pub fn trial(&self, faces: &mut dyn Faces) -> Result<Rolled, Error> {
        self.unnamed(&mut Roller::new(faces, Limit::TrialDice))
    }

    fn unnamed(&self, roller: &mut Roller<'_>) -> Result<Rolled, Error> {
        let (total, outcome, remark, evidence) = match &self.kind {
            Kind::Dice(plan, word) => {
                let trace = roller.value(&plan.value)?;
                (trace.value, None, word.map(|word| word(trace.value)), Evidence::Dice(trace))
            }
            Kind::Game(game, _) => {
                let played = game.roll(roller)?;
                let verdict = played.verdict;
                (verdict.total, verdict.outcome, verdict.remark, Evidence::Game(played))
            }
        };
        let target = match self.test() {
            Some(test) => Some((test.comparison, roller.value(&test.target)?)),
            None => None,
        };
        let success =
            target.as_ref().map(|(comparison, target)| comparison.holds(total, target.value));
        let (expression, draws, system) = (String::new(), roller.take_draws(), self.system);
        Ok(Rolled { expression, total, success, outcome, draws, system, remark, evidence, target })
    }

    /// The exact odds, if they can be had within `budget`.
    pub fn solve(&self, budget: Budget) -> Result<Solved, GaveUp> {
        // A game does not say how far it got.
        let all_spent = GaveUp { spent: budget.cost() };
        match &self.kind {
            Kind::Dice(plan, _) => {
                Ok(Solved { odds: odds::solve(plan, budget)?, outcomes: Vec::new() })
            }
            Kind::Game(game, None) => game.solve(budget).map_err(|_| all_spent),
            Kind::Game(game, Some(test)) => {
                let Solved { odds, outcomes } =
                    game.solve(budget.split(2)).map_err(|_| all_spent)?;
                let target =
                    odds::solve_value(&test.target, budget.split(2)).map_err(|_| all_spent)?;
                let chance = chance(&odds, test.comparison, &target);
                Ok(Solved { odds: odds.with_chance(chance), outcomes })
            }
        }
    }
}

/// The tree of notation that a game's definition holds.
fn built_in(text: &str, checker: Checker<'_>) -> Result<tree::Part, Error> {
    super::Reader::default()
        .tree(text, Default::default(), checker)?
        .parts
        .pop()
        .ok_or(Error::new(Problem::Empty, None))
}

/// The chance that a game's total passes a test.
fn chance(value: &Odds, comparison: Comparison, target: &Odds) -> Chance {
    let equal = value.entries().map(|(total, p)| p * target.exactly(total)).sum();
    let (mut pass, mut fail) = (0.0, 0.0);
    for (difference, mass) in [(-1, target.beats(value)), (0, equal), (1, value.beats(target))] {
        *if comparison.holds(difference, 0) { &mut pass } else { &mut fail } += mass;
    }
    let whole = value.omitted() == 0.0 && target.omitted() == 0.0;
    match (pass, fail) {
        (0.0, _) if whole => Chance::from_counts(0, 1),
        (_, 0.0) if whole => Chance::from_counts(1, 1),
        _ => Chance::from_masses(pass, fail),
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
