//! Checks a game's roll: its file's rule, with the values of one spelling filled in.

use std::collections::BTreeMap;

use super::Checker;
use super::scope::Scope;
use super::statements::Draft;
use crate::dice::games::{SYSTEMS, System, Variant};
use crate::dice::notation::spelling::{Form, Slot};
use crate::dice::notation::tree::{self, Expr, GameCall, Kind};
use crate::dice::notation::{Comparison, Condition, Error, Operator, Problem, Span};
use crate::dice::rules::{Lister, Look, Node, Op, Plan, Push};
use crate::dice::sentence::sentence;

/// The fixed numbers of a game's roll, by the names that its rule reads them by.
pub type Numbers = BTreeMap<&'static str, i64>;

/// The rule that `call` rolls, and its fixed numbers.
pub fn game_variant(
    call: &GameCall,
    lister: &Lister<'_>,
) -> Result<(&'static Variant, Numbers), Error> {
    let scope = Scope::default();
    let checker = Checker::new(lister, &scope);
    let numbers = checker.numbers(call)?;
    Ok((checker.variant(call, &numbers)?, numbers))
}

impl Checker<'_> {
    /// A game's roll as a whole roll. A `test` judges its total in place of its outcomes.
    pub(super) fn tested_game(
        self,
        call: &GameCall,
        test: Option<&(Comparison, Expr)>,
    ) -> Result<Plan, Error> {
        let plan = self.game(call)?;
        let Some(test) = self.test(test)? else { return Ok(plan) };
        let [total, target] = [&plan.value, &test.target].map(|side| Box::new(side.clone()));
        let goal =
            Node::new(Op::Binary(Operator::Compare(test.comparison), total, target), &(0..0))?;
        let push = plan.push.filter(|_| !goal.has_dice()).map(|push| Push { goal, ..push });
        Ok(Plan { test: Some(test), outcomes: None, push, ..plan })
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
        let numbers = self.numbers(call)?;
        let (mut modifier, mut sums, mut span) = (None, Vec::new(), None);
        for (slot, value) in call.values.iter().filter(|(slot, _)| slot.form.is_rolled()) {
            if slot.form == Form::Dice && value.any(&|kind| matches!(kind, Kind::Game(_))) {
                let example = call.spelling.example;
                return Err(Error::new(Problem::GameExtra(example), value.span.clone()));
            }
            // A fault of the value itself is marked where it was typed.
            let node = self.number(value)?;
            match slot.form {
                Form::Dice => sums.push((slot.name, value)),
                _ => modifier = Some(node),
            }
            span = Some(value.span.clone());
        }
        // What is around the game, such as a `ceil`, does not reach into its rule.
        let checker = Self { is_in_rule: true, ..Self::new(self.lister, self.scope) };
        self.scoped(|| {
            let outside = self.scope.depth();
            let variant = checker.variant(call, &numbers)?;
            sums.into_iter().for_each(|(name, sum)| self.bind_written(name, sum, outside));
            // The places in a game's file mean nothing to the player.
            checker
                .game_rule(variant, modifier)
                .map_err(|error| Error::new(error.problem().clone(), span))
        })
    }

    /// The numbers of `call`. A slot that is rolled counts as left out.
    fn numbers(self, call: &GameCall) -> Result<Numbers, Error> {
        let mut numbers = Numbers::from([
            (System::REVISION, call.revision),
            (tree::Push::FLAG, call.is_pushed.into()),
        ]);
        for slot in call.spelling.slots() {
            let written = call.value(slot.key);
            numbers.extend(slot.given.map(|name| (name, written.is_some().into())));
            let number = match written.filter(|_| !slot.form.is_rolled()) {
                Some(value) => self.fixed_number(slot, &value)?,
                None => slot.default,
            };
            *numbers.entry(slot.name).or_default() += number;
        }
        Ok(numbers)
    }

    fn fixed_number(self, slot: &Slot, value: &Expr) -> Result<i64, Error> {
        let Op::Number(number) = self.amount(value)?.op else {
            let reason = sentence!("problem-slot-rolled", english = slot.title);
            return Err(Error::new(reason, value.span.clone()));
        };
        slot.check(number, &value.span).map(|()| number)
    }

    /// Defines the `numbers` of `call`, and gives its game's rule for them.
    fn variant(self, call: &GameCall, numbers: &Numbers) -> Result<&'static Variant, Error> {
        let system = &SYSTEMS[call.index];
        let definition = system.definition()?;
        numbers.iter().for_each(|(name, &value)| self.bind(name, Node::number(value)));
        for (test, key, reason) in &definition.refusals {
            if self.constant(test)? != 0 {
                let span = call.value(key).map(|value| value.span);
                return Err(Error::new(sentence!("problem-game-refusal", english = reason), span));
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
        self.amount(expr).map(|node| node.bounds.min)
    }

    /// The `modifier` is rolled just before the first statement that reads it.
    fn game_rule(
        self,
        variant: &'static Variant,
        mut modifier: Option<Node>,
    ) -> Result<Plan, Error> {
        let scoring = match (&variant.scores_from, &variant.scores_to) {
            (Some(face), _) => Some(Condition::AtLeast(self.constant(face)?)),
            (_, Some(face)) => Some(Condition::AtMost(self.constant(face)?)),
            (None, None) => None,
        };
        let look = Look::Game { scoring, wording: &variant.wording };
        let mut draft = Draft::new(look, variant.outcomes);
        let is_modifier = |kind: &Kind| matches!(kind, Kind::Name(name) if name == Slot::MODIFIER);
        for statement in &variant.rule.0 {
            if let Some(value) =
                modifier.take_if(|_| statement.values().any(|it| it.any(&is_modifier)))
            {
                self.bind(
                    Slot::MODIFIER,
                    self.define(&mut draft.plan.names, Slot::MODIFIER, value),
                );
            }
            self.statement(statement, &mut draft, |words| words.into())?;
        }
        Ok(draft.plan)
    }
}
