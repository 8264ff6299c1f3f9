//! Checks a game's roll: its file's rule, with the numbers of one spelling filled in.

use super::Checker;
use super::statements::Draft;
use crate::dice::games::{SYSTEMS, System, Variant};
use crate::dice::notation::tree::{Expr, GameCall, Kind};
use crate::dice::notation::{Comparison, Error, Problem, Span};
use crate::dice::rules::{Look, Node, Plan};

impl Checker<'_> {
    /// A game's roll as a whole roll. A `test` judges its total in place of its outcomes.
    pub(super) fn tested_game(
        self,
        call: &GameCall,
        test: Option<&(Comparison, Expr)>,
    ) -> Result<Plan, Error> {
        let plan = self.game(call)?;
        Ok(Plan {
            test: self.test(test)?,
            outcomes: plan.outcomes.filter(|_| test.is_none()),
            ..plan
        })
    }

    /// The total of a game's roll.
    pub(super) fn game_value(self, call: &GameCall, span: &Span) -> Result<Node, Error> {
        let system = &SYSTEMS[call.index];
        if system.stands_for.is_some() {
            return Err(Error::new(Problem::GameExtra(system.example), span.clone()));
        }
        self.worth(self.game(call)?, span)
    }

    fn game(self, call: &GameCall) -> Result<Plan, Error> {
        let system = &SYSTEMS[call.index];
        let numbers = system.numbers_of(call)?;
        let modifier = call.modifier.as_ref().map(|modifier| self.number(modifier)).transpose()?;
        // What is around the game, such as a `ceil`, does not reach into its rule.
        let checker = Self { is_in_rule: true, ..Self::new(self.lister, self.scope) };
        self.scoped(|| {
            numbers.into_iter().for_each(|(name, value)| self.bind(name, Node::number(value)));
            let variant = checker.variant(system, call)?;
            // The places in a game's file mean nothing to the player.
            let span = call.modifier.as_ref().map(|modifier| modifier.span.clone());
            checker
                .game_rule(variant, modifier)
                .map_err(|error| Error::new(error.problem().clone(), span))
        })
    }

    /// The rule of `system` for the numbers of `call`, which are defined.
    fn variant(self, system: &'static System, call: &GameCall) -> Result<&'static Variant, Error> {
        let definition = system.definition()?;
        for (test, letter, reason) in &definition.refusals {
            if self.constant(test)? != 0 {
                let slot = call.slots.iter().find(|slot| slot.0 == *letter);
                return Err(Error::new(
                    Problem::GameNumber((*reason).to_owned()),
                    slot.map(|slot| slot.2.clone()),
                ));
            }
        }
        for variant in &definition.variants {
            if variant.only_if.as_ref().map_or(Ok(1), |test| self.constant(test))? != 0 {
                return Ok(variant);
            }
        }
        Err(Error::new(Problem::GameUsage(system.example), None))
    }

    fn constant(self, expr: &Expr) -> Result<i64, Error> {
        self.number(expr).map(|node| node.bounds.min)
    }

    /// The `modifier` is rolled just before the first statement that reads it.
    fn game_rule(
        self,
        variant: &'static Variant,
        mut modifier: Option<Node>,
    ) -> Result<Plan, Error> {
        let scores_from =
            variant.scores_from.as_ref().map(|face| self.constant(face)).transpose()?;
        let mut draft = Draft::new(Look::Game { scores_from }, variant.outcomes);
        let is_modifier =
            |kind: &Kind| matches!(kind, Kind::Name(name) if name == System::MODIFIER);
        self.bind(System::MODIFIER, Node::number(0));
        for statement in &variant.rule.0 {
            if let Some(value) =
                modifier.take_if(|_| statement.values().any(|it| it.any(&is_modifier)))
            {
                self.bind(
                    System::MODIFIER,
                    self.define(&mut draft.plan.names, System::MODIFIER, value),
                );
            }
            self.statement(statement, &mut draft, |words| words.into())?;
        }
        Ok(draft.plan)
    }
}
