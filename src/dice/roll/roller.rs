//! Walks a plan, drawing faces as it goes.

use super::held::Tray;
use super::{Draw, Faces, Step, Trace};
use crate::dice::notation::{Error, Limit};
use crate::dice::rules::{Node, Op, Pick, Slot};

/// Rolls values from one source of faces, up to a limit on dice drawn, and records every draw.
pub struct Roller<'a> {
    faces: &'a mut dyn Faces,
    limit: Limit,
    /// How many more faces may be drawn.
    left: usize,
    pub(super) draws: Vec<Draw>,
    /// Steps of arithmetic taken so far, as [`Effort`](crate::dice::rules::Effort) counts them.
    steps: usize,
    /// What each name came to, by its slot.
    pub(super) values: Vec<Value>,
    /// Set while dice are held. `draws` then has the held faces too.
    pub(super) tray: Option<Tray>,
}

/// What a name came to.
#[derive(Clone, Default)]
pub(super) struct Value {
    pub total: i64,
    /// Empty unless it is a pool.
    pub members: Vec<i64>,
}

impl<'a> Roller<'a> {
    /// A roller that fails once it would draw more than `limit` allows.
    pub fn new(faces: &'a mut dyn Faces, limit: Limit) -> Self {
        let (draws, values) = Default::default();
        Self { faces, limit, left: limit.max(), draws, steps: 0, values, tray: None }
    }

    /// Steps of arithmetic taken so far.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Counts more steps. A trial, which may draw more dice than a roll, may also take more steps.
    pub(super) fn step(&mut self, steps: usize) -> Result<(), Error> {
        self.steps += steps;
        if self.steps > Limit::Steps.max().max(self.limit.max()) {
            Err(Error::new(Limit::Steps, None))
        } else {
            Ok(())
        }
    }

    pub(super) fn remember(&mut self, slot: Slot, value: Value) {
        if self.values.len() <= slot {
            self.values.resize(slot + 4, Value::default());
        }
        self.values[slot] = value;
    }

    /// Draws the `count` like dice that `term` starts with, or refuses at once if that is too many.
    pub(super) fn draw_many(
        &mut self,
        term: &Node,
        count: usize,
        sides: u32,
    ) -> Result<&[Draw], Error> {
        self.take(count)?;
        let (first, faces) = (self.draws.len(), &mut *self.faces);
        match &mut self.tray {
            None => self.draws.extend((0..count).map(|_| Draw { sides, face: faces.draw(sides) })),
            Some(tray) => {
                tray.start(term, count, sides);
                self.draws
                    .extend((0..count).map(|die| Draw { sides, face: tray.face(die, faces) }));
            }
        }
        Ok(&self.draws[first..])
    }

    /// A further face for the `die` at this position among those that were last drawn.
    pub(super) fn draw_again(&mut self, die: usize, sides: u32) -> Result<u32, Error> {
        self.take(1)?;
        let face = match &mut self.tray {
            None => self.faces.draw(sides),
            Some(tray) => tray.face(die, self.faces),
        };
        self.draws.push(Draw { sides, face });
        Ok(face)
    }

    fn take(&mut self, faces: usize) -> Result<(), Error> {
        self.left = self.left.checked_sub(faces).ok_or_else(|| Error::new(self.limit, None))?;
        Ok(())
    }

    /// The draws since the last call.
    pub fn take_draws(&mut self) -> Vec<Draw> {
        std::mem::take(&mut self.draws)
    }

    /// Rolls `node`.
    pub fn value(&mut self, node: &Node) -> Result<Trace, Error> {
        self.step(1)?;
        // A long sum nests deeply, so each level keeps only this small frame on the stack.
        match &node.op {
            Op::Binary(operator, left, right) => {
                let pair = Box::new([self.value(left)?, self.value(right)?]);
                let value = operator.apply(pair[0].value, pair[1].value).ok_or_else(overflow)?;
                Ok(Trace { value, step: Step::Binary(*operator, pair) })
            }
            Op::Number(value) => Ok(Trace { value: *value, step: Step::Number }),
            _ => self.operand(node),
        }
    }

    #[inline(never)]
    fn operand(&mut self, node: &Node) -> Result<Trace, Error> {
        let (value, step) = match &node.op {
            Op::Number(_) | Op::Binary(..) => return self.value(node),
            Op::Dice(dice) => return self.dice(node, dice),
            Op::Negate(inner) => {
                let inner = self.value(inner)?;
                (inner.value.checked_neg(), Step::Negate(Box::new(inner)))
            }
            Op::Abs(inner) => {
                let inner = self.value(inner)?;
                (inner.value.checked_abs(), Step::Abs(Box::new(inner)))
            }
            Op::If { test, then, otherwise } => {
                let test = self.value(test)?;
                let branch = self.value(if test.value == 0 { otherwise } else { then })?;
                (Some(branch.value), Step::If(Box::new([test, branch])))
            }
            Op::Group(items, selection) => return self.group(items, selection),
            Op::Mixed(dice, selection) => return self.mixed(node, dice, selection),
            Op::Tagged(tag, inner) => {
                let inner = self.value(inner)?;
                (Some(inner.value), Step::Tagged(tag.clone(), Box::new(inner)))
            }
            Op::Name(name) => {
                let pool = name.members.map(|_| name.text.clone());
                (Some(self.values[name.slot].total), Step::Name(name.slot, pool))
            }
            Op::Rule(names, total) => {
                let mut traces = self.define(names)?;
                traces.push(self.value(total)?);
                (traces.last().map(|total| total.value), Step::Rule(traces))
            }
            Op::Not(inner) => {
                let inner = self.value(inner)?;
                (Some((inner.value == 0).into()), Step::Not(Box::new(inner)))
            }
            Op::Logic(connective, left, right) => {
                let pair = Box::new([self.value(left)?, self.value(right)?]);
                (
                    Some(connective.apply(pair[0].value, pair[1].value)),
                    Step::Logic(*connective, pair),
                )
            }
            Op::Pick(pick) => return self.pick(pick),
            Op::Words(dice) => return self.word_dice(node, dice),
            Op::Call(call) => return self.call(call),
        };
        Ok(Trace { value: value.ok_or_else(overflow)?, step })
    }

    fn pick(&mut self, pick: &Pick) -> Result<Trace, Error> {
        let index = self.value(&pick.index)?;
        let choice = pick.choice(index.value).ok_or_else(overflow)?;
        let choice = self.value(choice)?;
        Ok(Trace { value: choice.value, step: Step::Pick(Box::new([index, choice])) })
    }
}

/// A plan cannot overflow within a roll's limit, but a simulation may draw more dice than that.
pub(super) fn overflow() -> Error {
    Error::new(Limit::Value, None)
}
