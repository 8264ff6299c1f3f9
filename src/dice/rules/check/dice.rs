//! Checks dice terms and groups, with their modifiers.

use super::Checker;
use crate::dice::cost::Cost;
use crate::dice::notation::tree::{self, Expr, Modifiers, Site};
use crate::dice::notation::{Error, Limit, Mistake, Operator, Persistence, Problem, Span};
use crate::dice::rules::{
    Bounds, Clamp, Count, Dice, Die, Explode, Node, Op, Pick, Reroll, Rules, Selection, Sides,
    Timing,
};

/// What a term of dice costs besides its numbers.
const POOL: Cost = Cost::nanos(600.0);
/// Trying one modifier on one written face.
const FACE: Cost = Cost::nanos(30.0);

impl Checker<'_> {
    /// A count or a number of sides: a plain number if it holds no dice, with tight bounds.
    pub(super) fn amount(self, expr: &Expr) -> Result<Node, Error> {
        let mut node = Self { doublings: 0, ..self }.number(expr)?;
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

    /// A number of dice or of values, which is never negative.
    pub(super) fn count(self, expr: &Expr) -> Result<Node, Error> {
        let count = self.amount(expr)?;
        if count.bounds.min < 0 {
            return Err(Error::new(Problem::NegativeCount, expr.span.clone()));
        }
        Ok(count)
    }

    /// The count of a dice term, doubled by each `crit` around it.
    pub(super) fn dice_count(self, expr: &Expr) -> Result<Node, Error> {
        match self.count(expr)? {
            count if self.doublings == 0 => Ok(count),
            Node { op: Op::Number(count), .. } => {
                let doubled = count.checked_mul(1 << self.doublings).map(Node::number);
                doubled.ok_or_else(|| Error::new(Limit::Value, expr.span.clone()))
            }
            _ => Err(Error::new(Mistake::CannotDouble, expr.span.clone())),
        }
    }

    /// The dice of a term, before any of its modifiers.
    pub(super) fn bare_dice(self, dice: &tree::Dice) -> Result<Dice, Error> {
        let count = self.dice_count(&dice.count)?;
        let sides = match &dice.sides {
            tree::Sides::Fate => Sides::Fixed(Die::Fate),
            tree::Sides::Custom(faces) => Sides::Fixed(Die::Custom(faces.as_slice().into())),
            tree::Sides::Words(faces) => Sides::Fixed(Die::Standard(faces.len() as u32)),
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

    pub(super) fn dice(self, written: &tree::Dice, span: &Span) -> Result<Node, Error> {
        let refuse = |problem| Error::new(problem, span.clone());
        self.each_variant(&written.modifiers, span, &|modifiers| {
            let bare = self.bare_dice(written)?;
            let dice = Dice { rules: rules(modifiers).map_err(refuse)?, ..bare };
            self.allowance().spend(POOL, 1)?;
            self.allowance()
                .spend(FACE, dice.extremes()[0].written() * (1 + dice.rules.written()))?;
            match dice.flaw() {
                Some(Problem::NothingKept)
                    if written.modifiers.computed.iter().any(|it| it.1.has_names()) => {}
                Some(problem) => return Err(refuse(problem)),
                None => {}
            }
            Node::new(Op::Dice(Box::new(dice)), span)
        })
    }

    pub(super) fn group(
        self,
        items: &[Expr],
        written: &Modifiers,
        span: &Span,
    ) -> Result<Node, Error> {
        let refuse = |problem| Error::new(problem, span.clone());
        let may_keep_none = written.computed.iter().any(|it| it.1.has_names());
        self.each_variant(written, span, &|modifiers| {
            let selection = selection(modifiers).map_err(refuse)?;
            let mut items =
                items.iter().map(|item| self.number(item)).collect::<Result<Vec<_>, _>>()?;
            let (size, op) = match &items[..] {
                // In plain notation, braces around one item change nothing.
                [_] if selection == Selection::default() && !self.is_in_rule => {
                    return Ok(items.remove(0));
                }
                [item] if selection != Selection::default() => {
                    let dice = plain_dice(item).ok_or_else(|| refuse(Problem::NotPlainDice))?;
                    let size =
                        dice.iter().fold(0_usize, |all, (count, _)| all.saturating_add(*count));
                    (size, Op::Mixed(dice, selection.clone()))
                }
                _ => (items.len(), Op::Group(items, selection.clone())),
            };
            if size > 0 && selection.ranks(size).is_empty() && !may_keep_none {
                return Err(refuse(Problem::NothingKept));
            }
            Node::new(op, span)
        })
    }

    /// The term that `check` makes of `modifiers`. Where one holds a name, the term is checked
    /// with each number that the name can have, and the name picks among them.
    fn each_variant(
        self,
        modifiers: &Modifiers,
        span: &Span,
        check: &dyn Fn(&Modifiers) -> Result<Node, Error>,
    ) -> Result<Node, Error> {
        if self.doublings > 0 && !modifiers.all_keeps().is_empty() {
            return Err(Error::new(Mistake::CannotDouble, span.clone()));
        }
        let Some((site, value)) = modifiers.computed.last() else { return check(modifiers) };
        let index = if let Site::Keep(_) = site { self.count(value)? } else { self.amount(value)? };
        let Bounds { min, max } = index.bounds;
        Limit::Variants
            .check((max.abs_diff(min) as usize).saturating_add(1), value.span.clone())?;
        self.allowance().spend(POOL, modifiers.computed.len() + max.abs_diff(min) as usize)?;
        let mut filled = modifiers.clone();
        filled.computed.pop();
        let mut variant = |number| {
            filled.fill(*site, number);
            self.each_variant(&filled, span, check)
        };
        if min == max {
            return variant(min);
        }
        let choices = (min..=max).map(variant).collect::<Result<_, _>>()?;
        Node::new(Op::Pick(Box::new(Pick { index, first: min, choices, is_one_term: true })), span)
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
    let Modifiers { ref reroll, ref early_keeps, explode, min, max, .. } = *modifiers;
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        return Err(Problem::CrossedClamp);
    }
    let timing = if early_keeps.is_empty() { Timing::BeforeKeep } else { Timing::AfterKeep };
    Ok(Rules {
        reroll: reroll.clone().map(|(persistence, conditions)| Reroll { persistence, conditions }),
        explode: explode.map(|(kind, trigger)| Explode { kind, trigger, timing }),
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
pub fn plain_dice(node: &Node) -> Option<Vec<(usize, Die)>> {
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
