//! Rolls the functions of pools, and word dice.

use super::roller::{Value, overflow};
use super::{CallTrace, DieStatus, Roller, Step, Trace, WordTrace};
use crate::dice::notation::Error;
use crate::dice::rules::{Action, Call, Effort, Node, WordDice};

impl Roller<'_> {
    pub(super) fn call(
        &mut self,
        Call { action, first, second, .. }: &Call,
    ) -> Result<Trace, Error> {
        let (mut inputs, mut items) = (vec![self.value(first)?], Vec::new());
        let mut terms = match (action, second) {
            (Action::Repeat, Some(value)) => {
                for _ in 0..inputs[0].value {
                    items.push(self.value(value)?);
                }
                Vec::new()
            }
            (Action::Again(sign), Some(bound)) => {
                items.append(&mut inputs);
                inputs.push(self.value(bound)?);
                while items.last().is_some_and(|last| sign.holds(last.value, inputs[0].value)) {
                    items.push(self.value(first)?);
                }
                Vec::new()
            }
            (&Action::Each(slot), Some(value)) => {
                for die in self.members(&inputs[0])? {
                    self.remember(slot, Value { total: die, members: Vec::new() });
                    items.push(self.value(value)?);
                }
                Vec::new()
            }
            _ => self.applied(action, second.as_ref(), &mut inputs)?,
        };
        terms.extend(items.iter().map(|item| item.value));
        let value = terms
            .iter()
            .try_fold(0_i64, |sum, &term| sum.checked_add(term))
            .ok_or_else(overflow)?;
        let call = CallTrace { action: action.clone(), inputs, items, terms };
        Ok(Trace { value, step: Step::Call(Box::new(call)) })
    }

    /// What `action` makes of the pool in `inputs`, which its `second` argument then joins.
    fn applied(
        &mut self,
        action: &Action,
        second: Option<&Node>,
        inputs: &mut Vec<Trace>,
    ) -> Result<Vec<i64>, Error> {
        let mut pool = self.members(&inputs[0])?;
        inputs.extend(second.map(|node| self.value(node)).transpose()?);
        match (action, inputs.get(1)) {
            (Action::Cancel | Action::Versus, Some(other)) => {
                action.apply(&mut pool, &mut self.members(other)?)
            }
            (_, number) => action.apply(&mut pool, &mut [number.map_or(0, |it| it.value)]),
        }
        Ok(pool)
    }

    pub(super) fn word_dice(&mut self, term: &Node, dice: &WordDice) -> Result<Trace, Error> {
        let mut setup = Vec::new();
        let count = self.amount(&dice.count, &mut setup)?;
        let drawn = self.draw_many(term, count as usize, dice.faces.len() as u32)?;
        let positions: Vec<_> = drawn.iter().map(|draw| draw.face).collect();
        let value = positions.iter().map(|&position| i64::from(position)).sum();
        let words = WordTrace { setup, faces: dice.faces.clone(), first: dice.first, positions };
        Ok(Trace { value, step: Step::Words(Box::new(words)) })
    }

    /// The values of a pool that has just been rolled, in their order.
    pub(super) fn members(&mut self, pool: &Trace) -> Result<Vec<i64>, Error> {
        let (mut members, mut waiting, mut next) = (Vec::new(), Vec::new(), Some(pool));
        while let Some(pool) = next.take().or_else(|| waiting.pop()) {
            let before = members.len();
            match &pool.step {
                Step::Pool { throws, .. } => {
                    members.extend(throws.iter().filter(|it| it.counts()).map(|it| it.value))
                }
                Step::Words(words) => {
                    members.extend(
                        words
                            .positions
                            .iter()
                            .map(|&position| words.first + i64::from(position) - 1),
                    );
                }
                Step::Group(items, _) => {
                    members.extend(
                        items.iter().filter(|it| it.1 == DieStatus::Kept).map(|it| it.0.value),
                    );
                }
                Step::Name(slot, _) => members.extend(&self.values[*slot].members),
                Step::Call(call) => members.extend(&call.terms),
                Step::Binary(_, pair) => waiting.extend(pair.iter().rev()),
                Step::Pick(pair) => next = Some(&pair[1]),
                Step::Tagged(_, inner) => next = Some(inner),
                _ => members.push(pool.value),
            }
            self.step((members.len() - before) / Effort::VALUES_PER_STEP)?;
        }
        Ok(members)
    }
}
