//! One roll: plain notation, a rule or a game's.

use std::fmt;
use std::sync::Arc;

use super::Rolled;
use crate::dice::cost::{Allowance, Cost};
use crate::dice::games::{SYSTEMS, System};
use crate::dice::notation::tree::{self, Body};
use crate::dice::notation::{Error, Limit, Problem};
use crate::dice::odds::{self, Budget, GaveUp, Solved};
use crate::dice::roll::{Faces, Roller};
use crate::dice::rules::{self, Effort, Lister, Plan, Test, Words};

/// One checked roll. It displays as its canonical spelling.
#[derive(Debug, Clone)]
pub struct Formula {
    text: String,
    system: Option<&'static System>,
    plan: Arc<Plan>,
}

impl Formula {
    /// Checks `part`. Shorthand may stand for a repeated roll, so the repeats come back too.
    pub(super) fn check(part: &tree::Part, lister: &Lister<'_>) -> Result<(Self, usize), Error> {
        let system =
            if let Body::Game(call) = &part.body { Some(&SYSTEMS[call.index]) } else { None };
        if let Some(text) = system.and_then(|system| system.stands_for) {
            let long = super::Reader::default().tree(text, Default::default(), lister)?.parts.pop();
            let long = long.ok_or(Error::new(Problem::Empty, None))?;
            let (formula, repeats) =
                Self::check(&tree::Part { test: part.test.clone(), ..long }, lister)?;
            return Ok((Self { system, ..formula }, repeats * part.repeats));
        }
        let plan = Arc::new(rules::plan(part, lister)?);
        Ok((Self { text: part.to_string(), system, plan }, part.repeats))
    }

    /// The canonical spelling.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The game that the roll belongs to.
    pub fn system(&self) -> Option<&'static System> {
        self.system
    }

    /// The rule of its game, with its numbers filled in, as text that anyone can change and roll.
    pub fn game_rule(&self) -> Option<String> {
        let allowance = Allowance::of(Cost::READING);
        let lister = Lister::new(&allowance);
        let input = super::Reader::default().tree(&self.text, Default::default(), &lister).ok()?;
        let Body::Game(call) = &input.parts.first()?.body else { return None };
        let (variant, numbers) = rules::game_variant(call, &lister).ok()?;
        Some(variant.written_out(call, &numbers))
    }

    pub fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// The test of the total.
    pub fn test(&self) -> Option<&Test> {
        self.plan.test.as_ref()
    }

    /// The names of the outcomes. A built-in game's are best first, and a rule's as written.
    pub fn outcomes(&self) -> &[Words] {
        self.plan.outcome_names()
    }

    pub fn effort(&self) -> Effort {
        self.plan.effort()
    }

    /// Faces that one roll is expected to draw.
    pub fn expected_draws(&self) -> f64 {
        self.effort().draws
    }

    pub(super) fn roll(&self, roller: &mut Roller<'_>) -> Result<Rolled, Error> {
        Ok(Rolled { expression: self.text.clone(), ..self.unnamed(roller)? })
    }

    /// One roll for a simulation, and the steps of arithmetic that it took. It may draw more dice
    /// than a real roll, and has no `expression`.
    pub fn trial(&self, faces: &mut dyn Faces) -> Result<(Rolled, usize), Error> {
        let mut roller = Roller::new(faces, Limit::TrialDice);
        Ok((self.unnamed(&mut roller)?, roller.steps()))
    }

    fn unnamed(&self, roller: &mut Roller<'_>) -> Result<Rolled, Error> {
        let played = roller.play(&self.plan)?;
        Ok(Rolled::new(played, roller.take_draws(), self.plan.clone(), self.system))
    }

    /// The exact odds, if they can be had within `budget`.
    pub fn solve(&self, budget: Budget) -> Result<Solved, GaveUp> {
        odds::solve(&self.plan, budget)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
