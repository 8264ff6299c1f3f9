//! Turns a tree into a plan, refusing whatever could go wrong when it is rolled.

use super::{
    Bounds, Clamp, Count, Dice, Die, Explode, Lister, Node, Op, Reroll, Rules, Selection, Sides,
    Test, Timing,
};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::tree::{self, Expr, Function, Kind, Modifiers};
use crate::dice::notation::{
    Comparison, Error, Limit, Operator, Persistence, Problem, Rounding, Span,
};

/// Checking one number or operator.
const NODE: Cost = Cost::nanos(120.0);
/// What a term of dice costs besides.
const POOL: Cost = Cost::nanos(600.0);
/// Trying one modifier on one written face.
const FACE: Cost = Cost::nanos(30.0);

impl Node {
    fn new(op: Op, span: &Span) -> Result<Self, Error> {
        let bounds = op.bounds().ok_or_else(|| Error::new(Limit::Value, span.clone()))?;
        Ok(Self { op, bounds })
    }
}

/// Checks the trees of one input, within its allowance.
///
/// Once that is overdrawn its answers mean nothing, and the caller must refuse the input.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    lister: &'a Lister<'a>,
    /// Set by the nearest `floor`, `ceil` or `round`.
    rounding: Rounding,
}

impl<'a> Checker<'a> {
    pub fn new(lister: &'a Lister<'a>) -> Self {
        Self { lister, rounding: Rounding::Down }
    }

    pub fn allowance(self) -> &'a Allowance {
        self.lister.allowance
    }

    /// The checked form of a comparison and its right side.
    pub fn test(self, (comparison, target): &(Comparison, Expr)) -> Result<Test, Error> {
        Ok(Test { comparison: *comparison, target: self.node(target)? })
    }

    /// The checked form of `expr`.
    pub fn node(self, expr: &Expr) -> Result<Node, Error> {
        self.allowance().spend(NODE, 1)?;
        let op = match &expr.kind {
            Kind::Number(value) => Op::Number(*value),
            Kind::Dice(dice) => Op::Dice(Box::new(self.dice(dice, &expr.span)?)),
            Kind::Negate(inner) => Op::Negate(self.boxed(inner)?),
            Kind::Binary(operator, left, right) => self.binary(*operator, left, right)?,
            Kind::Call(function, arguments) => return self.call(*function, arguments, &expr.span),
            Kind::Group(items, modifiers) => self.group(items, modifiers, &expr.span)?,
            Kind::Tagged(inner, tag) => Op::Tagged(tag.clone(), self.boxed(inner)?),
        };
        Node::new(op, &expr.span)
    }

    fn boxed(self, expr: &Expr) -> Result<Box<Node>, Error> {
        self.node(expr).map(Box::new)
    }

    fn binary(self, operator: Operator, left: &Expr, right: &Expr) -> Result<Op, Error> {
        let operator = match operator {
            Operator::Divide(_) => Operator::Divide(self.rounding),
            other => other,
        };
        let (first, second) = (self.boxed(left)?, self.boxed(right)?);
        if matches!(operator, Operator::Divide(_) | Operator::Remainder)
            && self.can_be_zero(&second)
        {
            return Err(Error::new(Problem::ZeroDivisor, right.span.clone()));
        }
        Ok(Op::Binary(operator, first, second))
    }

    fn can_be_zero(self, node: &Node) -> bool {
        node.bounds.contains(0) && self.lister.values(node).is_none_or(|values| values.contains(&0))
    }

    fn call(self, function: Function, arguments: &[Expr], span: &Span) -> Result<Node, Error> {
        let fold = |operator, first, rest: &[Expr]| {
            rest.iter().try_fold(self.node(first)?, |all, next| {
                Node::new(Op::Binary(operator, Box::new(all), self.boxed(next)?), span)
            })
        };
        let wrong = |wanted| Err(Error::new(Problem::Arguments(wanted), span.clone()));
        match (function, arguments) {
            (Function::Round(rounding), [value]) => Self { rounding, ..self }.node(value),
            (Function::Abs, [value]) => Node::new(Op::Abs(self.boxed(value)?), span),
            (Function::Round(_) | Function::Abs, _) => wrong("one value"),
            (Function::Min, [first, rest @ ..]) if !rest.is_empty() => {
                fold(Operator::Min, first, rest)
            }
            (Function::Max, [first, rest @ ..]) if !rest.is_empty() => {
                fold(Operator::Max, first, rest)
            }
            (Function::Min | Function::Max, _) => wrong("two or more values"),
            (Function::If, [test, then, otherwise]) => {
                let (test, then, otherwise) =
                    (self.boxed(test)?, self.boxed(then)?, self.boxed(otherwise)?);
                Node::new(Op::If { test, then, otherwise }, span)
            }
            (Function::If, _) => wrong("a test and two values"),
        }
    }

    /// A count or a number of sides: a plain number if it holds no dice, with tight bounds.
    fn amount(self, expr: &Expr) -> Result<Node, Error> {
        let mut node = self.node(expr)?;
        if matches!(node.op, Op::Number(_)) {
            return Ok(node);
        }
        if let Some(values) = self.lister.values(&node)
            && let (Some(&min), Some(&max)) = (values.first(), values.last())
        {
            node.bounds = Bounds { min, max };
        }
        if node.bounds.min == node.bounds.max && !expr.has_dice() {
            node.op = Op::Number(node.bounds.min);
        }
        Ok(node)
    }

    /// The dice of a term, before any of its modifiers.
    pub(super) fn bare_dice(self, dice: &tree::Dice) -> Result<Dice, Error> {
        let count = self.amount(&dice.count)?;
        if count.bounds.min < 0 {
            return Err(Error::new(Problem::NegativeCount, dice.count.span.clone()));
        }
        let sides = match &dice.sides {
            tree::Sides::Fate => Sides::Fixed(Die::Fate),
            tree::Sides::Custom(faces) => Sides::Fixed(Die::Custom(faces.as_slice().into())),
            tree::Sides::Standard(expr) => {
                let sides = self.amount(expr)?;
                if sides.bounds.min < 1 {
                    return Err(Error::new(Problem::TooFewSides, expr.span.clone()));
                }
                Limit::Sides.check(sides.bounds.max as usize, expr.span.clone())?;
                match sides.op {
                    Op::Number(sides) => Sides::Fixed(Die::Standard(sides as u32)),
                    _ => Sides::Computed(sides),
                }
            }
        };
        Ok(Dice { count, sides, rules: Rules::default() })
    }

    fn dice(self, written: &tree::Dice, span: &Span) -> Result<Dice, Error> {
        let refuse = |problem| Error::new(problem, span.clone());
        let bare = self.bare_dice(written)?;
        let dice = Dice { rules: rules(&written.modifiers).map_err(refuse)?, ..bare };
        self.allowance().spend(POOL, 1)?;
        self.allowance().spend(FACE, dice.extremes()[0].written() * (1 + dice.rules.written()))?;
        dice.flaw().map_or(Ok(dice), |problem| Err(refuse(problem)))
    }

    fn group(self, items: &[Expr], modifiers: &Modifiers, span: &Span) -> Result<Op, Error> {
        let refuse = |problem| Error::new(problem, span.clone());
        let selection = selection(modifiers).map_err(refuse)?;
        let mut items = items.iter().map(|item| self.node(item)).collect::<Result<Vec<_>, _>>()?;
        if items.len() > 1 {
            return match selection.ranks(items.len()).len() {
                0 => Err(refuse(Problem::NothingKept)),
                _ => Ok(Op::Group(items, selection)),
            };
        }
        let item = items.pop().ok_or_else(|| refuse(Problem::MissingValue))?;
        if selection == Selection::default() {
            return Ok(item.op);
        }
        let dice = plain_dice(&item).ok_or_else(|| refuse(Problem::NotPlainDice))?;
        let all = dice.iter().fold(0_usize, |all, (count, _)| all.saturating_add(*count));
        if all > 0 && selection.ranks(all).is_empty() {
            return Err(refuse(Problem::NothingKept));
        }
        Ok(Op::Mixed(dice, selection))
    }
}

impl Dice {
    /// Why the pool cannot be rolled, if it cannot.
    fn flaw(&self) -> Option<Problem> {
        // A rule that ends on the smallest die ends on every larger one.
        let ([die, _], rules) = (self.extremes(), &self.rules);
        let persists = |reroll: &Reroll| reroll.persistence == Persistence::UntilClear;
        if rules.reroll.as_ref().is_some_and(persists) && rules.reroll_chance(&die) == 1.0 {
            return Some(Problem::EndlessReroll);
        }
        if rules.explode.is_some_and(|explode| explode.kind.chains())
            && rules.calm_chance(&die) == 0.0
        {
            return Some(Problem::EndlessExplosion);
        }
        let most = self.most_candidates() as usize;
        (most > 0 && rules.selection.ranks(most).is_empty()).then_some(Problem::NothingKept)
    }
}

fn rules(modifiers: &Modifiers) -> Result<Rules, Problem> {
    let Modifiers { min, max, .. } = *modifiers;
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        return Err(Problem::CrossedClamp);
    }
    let timing =
        if modifiers.early_keeps.is_empty() { Timing::BeforeKeep } else { Timing::AfterKeep };
    Ok(Rules {
        reroll: (modifiers.reroll.clone())
            .map(|(persistence, conditions)| Reroll { persistence, conditions }),
        explode: modifiers.explode.map(|(kind, trigger)| Explode { kind, trigger, timing }),
        clamp: Clamp { min, max },
        selection: selection(modifiers)?,
    })
}

fn selection(modifiers: &Modifiers) -> Result<Selection, Problem> {
    let count = match *modifiers {
        Modifiers { success: Some(success), failure, double, .. } => {
            Some(Count { success, failure, double })
        }
        Modifiers { failure: None, double: None, .. } => None,
        Modifiers { .. } => return Err(Problem::NoCount),
    };
    Ok(Selection { keeps: modifiers.all_keeps(), count })
}

/// The dice of a sum such as `5d6+5d8`, if it holds nothing else.
pub(super) fn plain_dice(node: &Node) -> Option<Vec<(usize, Die)>> {
    match &node.op {
        Op::Binary(Operator::Add, left, right) => {
            Some([plain_dice(left)?, plain_dice(right)?].concat())
        }
        Op::Dice(dice) if dice.rules == Rules::default() => match (&dice.count.op, &dice.sides) {
            (Op::Number(count), Sides::Fixed(die)) => Some(vec![(*count as usize, die.clone())]),
            _ => None,
        },
        _ => None,
    }
}
