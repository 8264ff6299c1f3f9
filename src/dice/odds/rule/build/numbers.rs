//! Builds the terms for numbers.

use super::scope::Retry;
use super::uses::settled_branch;
use super::{Builder, Meaning};
use crate::dice::notation::{Comparison, Operator};
use crate::dice::odds::rule::term::{Kind, Map, Reading, Summarised, Term};
use crate::dice::rules::{Action, Bounds, Call, Dice, Die, Node, Op, Sides};

/// A number, which may still be merged with another sum over the same dice.
enum Number<'a> {
    Term(Term<'a>),
    Sum(Term<'a>, Reading),
}

impl<'a> Builder<'a, '_> {
    pub(super) fn number(&mut self, node: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        let number = self.open_number(node)?;
        self.settle(number)
    }

    pub(super) fn numbers(
        &mut self,
        nodes: impl IntoIterator<Item = &'a Node>,
    ) -> Result<Vec<Term<'a>>, Retry<'a>> {
        nodes.into_iter().map(|node| self.number(node)).collect()
    }

    /// A number or a name that is worth `node`.
    pub(super) fn atom(&mut self, node: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        let term = self.number(node)?;
        Ok(if matches!(term.kind, Kind::Number(_) | Kind::Name(_)) {
            term
        } else {
            self.name_for(term)
        })
    }

    /// 1 for any value but 0.
    fn truth(&mut self, node: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        let term = self.number(node)?;
        let is_truth = node.bounds.min >= 0 && node.bounds.max <= 1;
        Ok(if is_truth {
            term
        } else {
            Term::binary(Operator::Compare(Comparison::Unequal), term, Term::number(0))
        })
    }

    fn settle(&mut self, number: Number<'a>) -> Result<Term<'a>, Retry<'a>> {
        match number {
            Number::Term(term) => Ok(term),
            Number::Sum(pool, reading) => self.read(reading, pool),
        }
    }

    fn open_number(&mut self, node: &'a Node) -> Result<Number<'a>, Retry<'a>> {
        // A long sum nests deeply, so each level keeps only this small frame on the stack.
        match &node.op {
            _ if node.bounds.min == node.bounds.max => {
                Ok(Number::Term(Term::number(node.bounds.min)))
            }
            Op::Binary(operator, left, right) => {
                let left = self.open_number(left)?;
                self.binary(*operator, left, right, node.bounds)
            }
            _ => self.operand(node),
        }
    }

    /// Two sums over the same dice that are added, subtracted or compared become one sum.
    #[inline(never)]
    fn binary(
        &mut self,
        operator: Operator,
        left: Number<'a>,
        right: &'a Node,
        bounds: Bounds,
    ) -> Result<Number<'a>, Retry<'a>> {
        let is_linear =
            matches!(operator, Operator::Add | Operator::Subtract | Operator::Compare(_));
        Ok(match (left, self.open_number(right)?) {
            (Number::Sum(ours, first), Number::Sum(mut theirs, second))
                if is_linear && share_dice(&ours, &theirs) =>
            {
                if operator != Operator::Add {
                    theirs = Term::new(Kind::Map(Map::Negate), vec![theirs]);
                }
                let is_rising = operator == Operator::Add && first.is_rising && second.is_rising;
                let span = first.span.saturating_add(second.span).max(span(bounds));
                let sum = Number::Sum(
                    Term::new(Kind::Join, vec![ours, theirs]),
                    Reading { is_rising, span, ..first },
                );
                match operator {
                    Operator::Compare(_) => {
                        Number::Term(Term::binary(operator, self.settle(sum)?, Term::number(0)))
                    }
                    _ => sum,
                }
            }
            (left, right) => {
                Number::Term(Term::binary(operator, self.settle(left)?, self.settle(right)?))
            }
        })
    }

    #[inline(never)]
    fn operand(&mut self, node: &'a Node) -> Result<Number<'a>, Retry<'a>> {
        let zero = || Term::number(0);
        Ok(Number::Term(match &node.op {
            Op::Number(_) | Op::Binary(..) => return self.open_number(node),
            Op::Dice(_) | Op::Mixed(..) | Op::Group(..) if node.is_plain() => {
                Term::leaf(Kind::Plain(node))
            }
            Op::Dice(dice) => {
                let parts = [self.number(&dice.count)?].into_iter().chain(self.sides(dice)?);
                Term::new(Kind::Dice(dice), parts.collect())
            }
            Op::Mixed(_, selection) | Op::Group(_, selection) => {
                let mut pool = self.pool(node)?;
                if let Some(count) = selection.count {
                    pool = self.mapped(pool, Map::Successes(count), None);
                }
                return Ok(Number::Sum(pool, Reading { is_rising: false, ..sum_of(node) }));
            }
            Op::Words(dice) => {
                let kind = Kind::Like(Die::Standard(dice.faces.len() as u32), 0);
                let count = self.atom(&dice.count)?;
                return Ok(Number::Sum(self.source(Term::new(kind, vec![count])), sum_of(node)));
            }
            Op::Negate(inner) => Term::binary(Operator::Subtract, zero(), self.number(inner)?),
            Op::Abs(inner) => Term::new(Kind::Abs, vec![self.number(inner)?]),
            Op::Not(inner) => {
                Term::binary(Operator::Compare(Comparison::Equal), self.number(inner)?, zero())
            }
            Op::Logic(connective, left, right) => {
                Term::binary(connective.of_truths(), self.truth(left)?, self.truth(right)?)
            }
            Op::If { .. } if let Some(branch) = settled_branch(node) => {
                return self.open_number(branch);
            }
            Op::If { test, then, otherwise } => Term::new(
                Kind::Pick(0),
                vec![self.truth(test)?, self.number(otherwise)?, self.number(then)?],
            ),
            Op::Pick(pick) => Term::new(
                Kind::Pick(pick.first),
                self.numbers([&pick.index].into_iter().chain(&pick.choices))?,
            ),
            Op::Tagged(_, inner) => return self.open_number(inner),
            Op::Rule(names, total) => {
                return self.define(names).and_then(|()| self.open_number(total));
            }
            Op::Name(name) => match self.meaning(name.slot)? {
                Meaning::Given => Term::leaf(Kind::Name(name.slot)),
                Meaning::Inline(value) => return self.open_number(value),
                Meaning::Atom(atom) => atom,
                Meaning::Pool(pool) => return Ok(Number::Sum(pool, sum_of(node))),
            },
            Op::Call(call) => return self.reading(node, call),
        }))
    }

    pub(super) fn sides(&mut self, dice: &'a Dice) -> Result<Option<Term<'a>>, Retry<'a>> {
        match &dice.sides {
            Sides::Fixed(_) => Ok(None),
            Sides::Computed(sides) => self.atom(sides).map(Some),
        }
    }

    /// The number that `call` is worth.
    fn reading(&mut self, node: &'a Node, call: &'a Call) -> Result<Number<'a>, Retry<'a>> {
        let reading = Reading { is_rising: call.terms.each.min >= 0, ..sum_of(node) };
        let is_one = call.second.as_ref().is_some_and(|count| count.bounds == Bounds::exactly(1));
        let pool = match &call.action {
            Action::Sum => return self.open_number(&call.first),
            Action::Run => {
                let pool = self.pool(&call.first)?;
                let pool = self.by_face(pool, None)?;
                return self.read(Reading::new(Summarised::Run), pool).map(Number::Term);
            }
            action @ (Action::Highest | Action::Lowest) if is_one => {
                let end = if *action == Action::Highest { Operator::Max } else { Operator::Min };
                let pool = self.pool(&call.first)?;
                return self.read(Reading::new(Summarised::Extreme(end)), pool).map(Number::Term);
            }
            _ => self.pool(node)?,
        };
        Ok(Number::Sum(pool, reading))
    }
}

fn share_dice(ours: &Term<'_>, theirs: &Term<'_>) -> bool {
    let theirs = theirs.sources();
    ours.sources().iter().any(|source| theirs.contains(source))
}

fn span(bounds: Bounds) -> u64 {
    bounds.max.abs_diff(bounds.min)
}

/// The reading of the pool `node` as a number.
fn sum_of(node: &Node) -> Reading {
    let is_rising = node.members().is_some_and(|members| members.each.min >= 0);
    Reading { is_rising, span: span(node.bounds), ..Reading::new(Summarised::Sum) }
}
