//! One roll: plain notation, a rule or a game's.

use std::fmt;
use std::sync::Arc;

use super::Rolled;
use super::follow::{self, FollowUp};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::games::{SYSTEMS, System};
use crate::dice::notation::tree::{self, Body, Push};
use crate::dice::notation::{Error, Limit, Problem};
use crate::dice::odds::{self, Budget, GaveUp, Solved};
use crate::dice::roll::{Draw, Faces, Played, Roller};
use crate::dice::rules::{self, Effort, Lister, Plan, Test, Words};

/// One checked roll. It displays as its canonical spelling.
#[derive(Debug, Clone)]
pub struct Formula {
    text: String,
    system: Option<&'static System>,
    plan: Arc<Plan>,
    follow_up: Option<Arc<FollowUp>>,
    /// For `5yz push`, which pushes each failure, the roll by itself.
    before_pushing: Option<Arc<Self>>,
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
        let formula =
            Self { text: part.to_string(), system, plan, follow_up: None, before_pushing: None };
        if formula.plan.push.is_some() && system.is_none() {
            // A fault of a group's own rule shows when it is typed, and not when it is pushed.
            formula.pushing(part, lister)?;
        }
        Ok((formula, part.repeats))
    }

    /// This roll, which was checked from `part`, with each of its failures pushed.
    pub(super) fn pushing(&self, part: &tree::Part, lister: &Lister<'_>) -> Result<Self, Error> {
        let mut pushed = part.clone();
        pushed.push();
        let plan = self.plan.pushing(&rules::plan(&pushed, lister)?, lister.allowance);
        let plan = plan.map_err(|error| Error::new(error.problem().clone(), part.span.clone()))?;
        let text =
            format!("{}{} {}", self.text, if self.system.is_some() { "" } else { "," }, Push::WORD);
        Ok(Self {
            text,
            plan: plan.into(),
            before_pushing: Some(self.clone().into()),
            ..self.clone()
        })
    }

    /// Itself, unless it pushes its failures.
    pub fn before_pushing(&self) -> &Self {
        self.before_pushing.as_deref().unwrap_or(self)
    }

    pub(super) fn following(self, follow_up: FollowUp) -> Self {
        Self { follow_up: Some(follow_up.into()), ..self }
    }

    pub(super) fn follow_up(&self) -> Option<&FollowUp> {
        self.follow_up.as_deref()
    }

    /// The roll that it follows, if it is a follow-up.
    pub fn parent(&self) -> Option<follow::RollId> {
        self.follow_up().map(|follow_up| follow_up.parent)
    }

    /// Whether it is a push, or follows one.
    pub fn is_pushed(&self) -> bool {
        self.follow_up().is_some_and(|follow_up| follow_up.is_pushed)
    }

    /// The canonical spelling, without what a follow-up holds.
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
        let played = match &self.follow_up {
            Some(follow_up) => roller.play_holding(&self.plan, &follow_up.held)?.0,
            None => roller.play(&self.plan)?,
        };
        Ok(self.rolled(played, roller.take_draws()))
    }

    pub(super) fn rolled(&self, played: Played, draws: Vec<Draw>) -> Rolled {
        let rolled = Rolled::new(played, draws, self.plan.clone(), self.system);
        Rolled { expression: self.text.clone(), ..rolled }
    }

    /// One roll for a simulation, and the steps of arithmetic that it took. It may draw more dice
    /// than a real roll, and has no `expression`.
    pub fn trial(&self, faces: &mut dyn Faces) -> Result<(Rolled, usize), Error> {
        let mut roller = Roller::new(faces, Limit::TrialDice);
        let played = roller.play(&self.plan)?;
        Ok((
            Rolled::new(played, roller.take_draws(), self.plan.clone(), self.system),
            roller.steps(),
        ))
    }

    /// The exact odds, given any dice that it holds, if they can be had within `budget`.
    pub fn solve(&self, budget: Budget) -> Result<Solved, GaveUp> {
        let Some(follow_up) = &self.follow_up else { return odds::solve(&self.plan, budget) };
        // Held word dice keep their symbols there, and lose the positions that make their total.
        let plan = follow::given(&self.plan, &follow_up.held)
            .filter(|_| self.plan.has_telling_total())
            .ok_or(GaveUp { spent: Cost::FREE })?;
        odds::solve(&plan, budget)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.follow_up.iter().try_for_each(|follow_up| follow_up.fmt(f))?;
        f.write_str(&self.text)
    }
}
