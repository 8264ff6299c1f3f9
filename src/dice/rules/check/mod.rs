//! Turns a tree into a plan, refusing whatever could go wrong when it is rolled.
//!
//! This file checks arithmetic. The others each check one other kind of form.

mod dice;
mod function;
mod game;
mod push;
mod scope;
mod statements;
mod survey;
mod words;

pub(super) use dice::plain_dice;
pub use game::game_variant;
pub use survey::survey;

use super::{Bounds, Lister, Look, Node, Op, Plan};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::tree::{Body, Expr, Kind, Part, Sides};
use crate::dice::notation::{Error, Function, Limit, Mistake, Operator, Problem, Rounding, Span};
use crate::dice::sentence::sentence;
use scope::Scope;

/// Checking one number or operator.
const NODE: Cost = Cost::nanos(120.0);

/// The checked form of `part`. It means nothing if the allowance of `lister` is overdrawn.
pub fn plan(part: &Part, lister: &Lister<'_>) -> Result<Plan, Error> {
    let scope = Scope::default();
    let checker = Checker::new(lister, &scope);
    let plan = match &part.body {
        Body::Value(value) => checker.bare_plan(value, part.test.as_ref())?,
        Body::Rule(rule) => checker.rule(rule)?,
        Body::Game(call) => checker.tested_game(call, part.test.as_ref())?,
    };
    let plan = checker.with_words_reported(plan, &part.span)?;
    let longest = plan.outcome_names().len().max(plan.remarks.len()).max(plan.shown.len());
    Limit::Outcomes
        .check(longest, part.span.clone())
        .map(|()| Plan { slots: scope.slots.get(), ..plan })
}

impl Plan {
    /// The plan of a bare value.
    pub fn of(value: Node) -> Self {
        let (names, remarks, shown) = Default::default();
        Self {
            names,
            value,
            test: None,
            outcomes: None,
            remarks,
            shown,
            push: None,
            look: Look::Plain,
            slots: 0,
        }
    }
}

impl Node {
    pub fn new(op: Op, span: &Span) -> Result<Self, Error> {
        let bounds = op.bounds().ok_or_else(|| Error::new(Limit::Value, span.clone()))?;
        Ok(Self { op, bounds })
    }

    pub fn number(value: i64) -> Self {
        Self { op: Op::Number(value), bounds: Bounds::exactly(value) }
    }

    /// The sum of `parts`, which is a pool if they all are.
    pub fn joined(parts: Vec<Self>) -> Result<Self, Error> {
        let mut parts = parts.into_iter();
        let first = parts.next().unwrap_or(Self::number(0));
        parts.try_fold(first, |all, next| {
            Self::new(Op::Binary(Operator::Add, all.into(), next.into()), &(0..0))
        })
    }
}

/// Checks the trees of one roll, within the allowance of its input.
#[derive(Clone, Copy)]
struct Checker<'a> {
    lister: &'a Lister<'a>,
    scope: &'a Scope,
    /// Set by the nearest `floor`, `ceil` or `round`.
    rounding: Rounding,
    /// How many `crit` are around.
    doublings: u32,
    /// Whether this is inside a rule or one of its functions.
    is_in_rule: bool,
}

impl<'a> Checker<'a> {
    fn new(lister: &'a Lister<'a>, scope: &'a Scope) -> Self {
        Self { lister, scope, rounding: Rounding::Down, doublings: 0, is_in_rule: false }
    }

    fn allowance(self) -> &'a Allowance {
        self.lister.allowance
    }

    /// The checked form of `expr`, which may be word dice.
    fn node(self, expr: &Expr) -> Result<Node, Error> {
        self.allowance().spend(NODE, 1)?;
        // A long sum nests deeply, so each level keeps only this small frame on the stack.
        match &expr.kind {
            Kind::Binary(operator, left, right) => {
                let first = self.node(left).map(Box::new)?;
                self.binary(*operator, (first, left), right, &expr.span)
            }
            _ => self.operand(expr),
        }
    }

    #[inline(never)]
    fn operand(self, expr: &Expr) -> Result<Node, Error> {
        let (span, in_rule) = (&expr.span, Self { is_in_rule: true, ..self });
        let op = match &expr.kind {
            Kind::Number(value) => Op::Number(*value),
            Kind::Dice(dice) => match &dice.sides {
                Sides::Words(faces) => self.word_dice(&dice.count, faces)?,
                _ => return self.dice(dice, span),
            },
            Kind::Negate(inner) => Op::Negate(self.boxed(inner)?),
            Kind::Binary(..) => return self.node(expr),
            Kind::Call(function, arguments) => return self.call(*function, arguments, span),
            Kind::Group(items, modifiers) => return self.group(items, modifiers, span),
            Kind::Tagged(inner, tag) => Op::Tagged(tag.clone(), Box::new(self.node(inner)?)),
            Kind::Name(key) => return self.name(key, span),
            Kind::Rule(rule) => return self.worth(self.rule(rule)?, span),
            Kind::Game(call) => return self.game_value(call, span),
            Kind::Not(inner) => Op::Not(self.boxed(inner)?),
            Kind::Logic(connective, left, right) => {
                Op::Logic(*connective, self.boxed(left)?, self.boxed(right)?)
            }
            Kind::Matching(function, pool, pattern) => {
                return in_rule.matching(*function, pool, pattern, span);
            }
            Kind::Each(pool, key, value) => return in_rule.each(pool, key, value, span),
            Kind::Again(value, sign, bound) => return self.again(value, *sign, bound, span),
        };
        Node::new(op, span)
    }

    /// The checked form of `expr`, which has to be worth a number.
    fn number(self, expr: &Expr) -> Result<Node, Error> {
        let node = self.node(expr)?;
        self.refuse_words(&node, &expr.span).map(|()| node)
    }

    fn boxed(self, expr: &Expr) -> Result<Box<Node>, Error> {
        self.number(expr).map(Box::new)
    }

    #[inline(never)]
    fn binary(
        self,
        operator: Operator,
        (first, left): (Box<Node>, &Expr),
        right: &Expr,
        span: &Span,
    ) -> Result<Node, Error> {
        let operator = match operator {
            Operator::Divide(_) => Operator::Divide(self.rounding),
            other => other,
        };
        let second = Box::new(self.node(right)?);
        if !(operator == Operator::Add && self.holds_words(&first) && self.holds_words(&second)) {
            self.refuse_words(&first, &left.span)?;
            self.refuse_words(&second, &right.span)?;
        }
        if matches!(operator, Operator::Divide(_) | Operator::Remainder)
            && self.can_be_zero(&second)
        {
            return Err(Error::new(Problem::ZeroDivisor, right.span.clone()));
        }
        Node::new(Op::Binary(operator, first, second), span)
    }

    fn can_be_zero(self, node: &Node) -> bool {
        node.bounds.contains(0) && self.lister.values(node).is_none_or(|values| values.contains(&0))
    }

    fn call(self, function: Function, arguments: &[Expr], span: &Span) -> Result<Node, Error> {
        let fold = |operator, first, rest: &[Expr]| {
            rest.iter().try_fold(self.number(first)?, |all, next| {
                Node::new(Op::Binary(operator, Box::new(all), self.boxed(next)?), span)
            })
        };
        let wrong = |wanted| Err(Error::new(wanted, span.clone()));
        match (function, arguments) {
            (Function::Round(rounding), [value]) => Self { rounding, ..self }.number(value),
            (Function::Abs, [value]) => Node::new(Op::Abs(self.boxed(value)?), span),
            (Function::Round(_) | Function::Abs, _) => wrong(sentence!("problem-one-value")),
            (Function::Min, [first, rest @ ..]) if !rest.is_empty() => {
                fold(Operator::Min, first, rest)
            }
            (Function::Max, [first, rest @ ..]) if !rest.is_empty() => {
                fold(Operator::Max, first, rest)
            }
            (Function::Min | Function::Max, _) => wrong(sentence!("problem-several-values")),
            (Function::If, [written, then, otherwise]) => {
                let test = self.boxed(written)?;
                if let Some(value) = self.settled(&test, written) {
                    return self.number(if value == 0 { otherwise } else { then });
                }
                let (then, otherwise) = (self.boxed(then)?, self.boxed(otherwise)?);
                Node::new(Op::If { test, then, otherwise }, span)
            }
            (Function::If, _) => wrong(sentence!("problem-test-and-values")),
            _ => Self { is_in_rule: true, ..self }.rule_call(function, arguments, span),
        }
    }

    /// The value of `node`, if it is in a rule and known before any die is rolled. A choice that it
    /// settles is only the branch that is taken, and so may be a pool.
    fn settled(self, node: &Node, written: &Expr) -> Option<i64> {
        let is_known = node.bounds.min == node.bounds.max && !written.has_dice();
        (self.is_in_rule && is_known).then_some(node.bounds.min)
    }

    /// Refuses what `crit` cannot double, if one is around.
    fn refuse_doubling(self, span: &Span) -> Result<(), Error> {
        if self.doublings > 0 {
            Err(Error::new(Mistake::CannotDouble, span.clone()))
        } else {
            Ok(())
        }
    }
}
