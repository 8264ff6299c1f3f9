//! Solves a term for the values that its names have at the moment.

use super::joint::sealed;
use super::known::{Solver, choice};
use super::term::{Kind, Term};
use crate::dice::odds::TooCostly;
use crate::dice::odds::evaluate::{Evaluated, NODE, Outcomes, evaluate};
use crate::dice::odds::model::{Model, counted, lower};
use crate::dice::odds::table::Mixture;
use crate::dice::rules::{Dice, Die, Sides};

/// A random number. It stays a model for as long as it can, since that has the better methods.
pub enum Value<'a> {
    Model(Model<'a>),
    Table(Evaluated<f64>),
}

impl Solver<'_> {
    pub fn table(&mut self, term: &Term<'_>) -> Result<Evaluated<f64>, TooCostly> {
        let value = self.value(term)?;
        self.evaluated(value)
    }

    pub fn evaluated(&mut self, value: Value<'_>) -> Result<Evaluated<f64>, TooCostly> {
        match value {
            Value::Model(model) => {
                evaluate(&model, self.meter).map(|it| sealed(it.table, it.outcomes))
            }
            Value::Table(table) => Ok(table),
        }
    }

    pub fn value<'a>(&mut self, term: &Term<'a>) -> Result<Value<'a>, TooCostly> {
        // A long sum nests deeply, so each level keeps only this small frame on the stack.
        match (&term.kind, &term.parts[..]) {
            (Kind::Binary(_), [left, _]) if !term.is_pure => {
                let left = self.value(left)?;
                self.binary(term, left)
            }
            _ => self.operand(term),
        }
    }

    #[inline(never)]
    fn binary<'a>(&mut self, term: &Term<'a>, left: Value<'a>) -> Result<Value<'a>, TooCostly> {
        let (&Kind::Binary(operator), [_, right]) = (&term.kind, &term.parts[..]) else {
            return Err(TooCostly);
        };
        self.pay(NODE)?;
        let _held = self.meter.hold(if let Value::Table(left) = &left {
            left.table.cells()
        } else {
            0.0
        })?;
        Ok(match (left, self.value(right)?) {
            (Value::Model(left), Value::Model(right)) => Value::Model(left.binary(operator, right)),
            (left, right) => {
                let (left, right) = (self.evaluated(left)?, self.evaluated(right)?);
                let table = left.table.apply(operator, right.table, self.meter)?;
                Value::Table(sealed(table, left.outcomes.and(right.outcomes)))
            }
        })
    }

    #[inline(never)]
    fn operand<'a>(&mut self, term: &Term<'a>) -> Result<Value<'a>, TooCostly> {
        if term.is_pure {
            return Ok(Value::Model(Model::Constant(self.number(term)?)));
        }
        self.pay(3.0 * NODE)?;
        Ok(match (&term.kind, &term.parts[..]) {
            (&Kind::Plain(node), _) => {
                self.pay(NODE / 2.0 * node.size() as f64)?;
                Value::Model(lower(node)?)
            }
            (&Kind::Dice(dice), [count, sides @ ..]) => {
                let die = self.die(dice, sides)?;
                self.pay(NODE / 2.0 * (die.written() + dice.rules.written()) as f64)?;
                let pool = |count| {
                    counted(count, die.clone(), &dice.rules).map(Value::Model).ok_or(TooCostly)
                };
                match self.value(count)? {
                    Value::Model(count) => pool(count)?,
                    Value::Table(counts) if dice.rules.selection.keeps.is_empty() => {
                        let one = self.evaluated(pool(Model::Constant(1))?)?;
                        let outcomes = counts
                            .outcomes
                            .and(one.outcomes.times(counts.table.frame().high as usize));
                        Value::Table(sealed(
                            one.table.compound(&counts.table, self.meter)?,
                            outcomes,
                        ))
                    }
                    Value::Table(counts) => {
                        self.given(&counts, |_, count| pool(Model::Constant(count)))?
                    }
                }
            }
            (Kind::Abs, [inner]) => match self.value(inner)? {
                Value::Model(inner) => Value::Model(Model::Abs(Box::new(inner))),
                Value::Table(Evaluated { table, outcomes }) => Value::Table(sealed(
                    table.map(table.interval().abs(), i64::checked_abs, self.meter)?,
                    outcomes,
                )),
            },
            (Kind::Pick(_), [index, ..]) if index.is_pure => {
                let choice = self.chosen(term)?;
                self.value(choice)?
            }
            (Kind::Pick(_), [index, ..]) => {
                let indices = self.table(index)?;
                self.given(&indices, |solver, index| solver.value(choice(term, index)?))?
            }
            (Kind::Let(_), _) => self.bound(term)?,
            _ => return Err(TooCostly),
        })
    }

    /// The die of `dice`, whose sides may be the atom in `computed`.
    pub fn die(&mut self, dice: &Dice, computed: &[Term<'_>]) -> Result<Die, TooCostly> {
        if let Sides::Fixed(die) = &dice.sides {
            return Ok(die.clone());
        }
        let sides = self.number(computed.first().ok_or(TooCostly)?)?;
        u32::try_from(sides).ok().filter(|&sides| sides > 0).map(Die::Standard).ok_or(TooCostly)
    }

    /// Rolls `selector`, and then the `branch` for its value.
    fn given<'a>(
        &mut self,
        selector: &Evaluated<f64>,
        mut branch: impl FnMut(&mut Self, i64) -> Result<Value<'a>, TooCostly>,
    ) -> Result<Value<'a>, TooCostly> {
        let _held = self.meter.hold(selector.table.cells())?;
        let (outcomes, lost) = (selector.outcomes, selector.table.lost);
        self.mixed(selector.table.entries(), (outcomes, lost), &mut branch).map(Value::Table)
    }

    /// The mixture of the `branch` for each of `cases`, which have these outcomes and lack this mass.
    pub fn mixed<'a, T>(
        &mut self,
        cases: impl Iterator<Item = (T, f64)>,
        (outcomes, lost): (Outcomes, f64),
        mut branch: impl FnMut(&mut Self, T) -> Result<Value<'a>, TooCostly>,
    ) -> Result<Evaluated<f64>, TooCostly> {
        let (mut mixed, mut within) = (Mixture::new(self.meter), Outcomes::ONE);
        mixed.lost = lost;
        for (case, weight) in cases {
            self.pay(NODE)?;
            let _held = self.meter.hold(mixed.cells())?;
            let value = branch(self, case)?;
            let branch = self.evaluated(value)?;
            within = within.or(branch.outcomes);
            mixed.add(branch.table.row(), weight)?;
            branch.table.recycle(self.meter);
        }
        Ok(sealed(mixed.finish()?, outcomes.and(within)))
    }
}
