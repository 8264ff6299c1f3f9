//! What a follow-up does to the tree of the roll that it follows.

use super::{Body, Dice, Expr, GameCall, Kind, Part, Push, Statement};
use crate::dice::notation::spelling::Slot;
use crate::dice::notation::{Comparison, Keep, Operator, Problem};

impl Part {
    /// Turns [`Push::FLAG`] to 1.
    pub fn push(&mut self) {
        match &mut self.body {
            Body::Value(_) => {}
            Body::Game(call) => call.is_pushed = true,
            Body::Rule(rule) => {
                if let Some(value) = definition(&mut rule.0, Push::FLAG) {
                    value.kind = Kind::Number(1);
                }
            }
        }
    }

    /// Gives its d20 advantage or disadvantage, which `keep` names as for a roll that wants to be
    /// high. `None` if it has no such die, or its game no such option.
    pub fn give_advantage(&mut self, keep: Keep) -> Option<()> {
        let mut test = self.test.as_ref();
        let for_test = |test: Option<&(Comparison, Expr)>| match (test, keep) {
            (Some((Comparison::AtMost | Comparison::Below, _)), Keep::Highest(n)) => {
                Keep::Lowest(n)
            }
            (Some((Comparison::AtMost | Comparison::Below, _)), _) => Keep::Highest(1),
            _ => keep,
        };
        match &mut self.body {
            Body::Value(value) => value.give_advantage(for_test(test)),
            Body::Game(call) => {
                let (flag, words) =
                    if keep == Keep::Highest(1) { ("adv", "ADV") } else { ("dis", "DIS") };
                let slot =
                    call.spelling.slots().find(|it| it.key == flag || it.words == [words])?;
                call.give(slot, Expr::number(1, 0..0)).then_some(())
            }
            Body::Rule(rule) => {
                for statement in &rule.0 {
                    if let Statement::Total(_, own) = statement {
                        test = own.as_ref();
                    }
                }
                let keep = for_test(test);
                rule.0.iter_mut().find_map(|statement| match statement {
                    Statement::Let { value, .. } | Statement::Total(value, _) => {
                        value.give_advantage(keep)
                    }
                    _ => None,
                })
            }
        }
    }

    /// Goes on with `addition`, whose first term stands for this roll. A game takes it into its
    /// modifier, and so does a rule that has one.
    pub fn add(&mut self, addition: Self) -> Result<(), Problem> {
        let Body::Value(mut sum) = addition.body else { return Err(Problem::NoAddition) };
        let is_plain = sum.only_adds() && addition.test.is_none();
        let value = match &mut self.body {
            Body::Value(value) if !value.is_logic() => {
                self.test = addition.test.or(self.test.take());
                value
            }
            Body::Game(call) if is_plain => return call.add(sum),
            Body::Rule(rule) if is_plain => base(&mut rule.0).ok_or(Problem::NothingToAddTo)?,
            _ => return Err(Problem::NoAddition),
        };
        *sum.first_term() = value.clone();
        *value = sum;
        Ok(())
    }
}

impl GameCall {
    fn add(&mut self, mut sum: Expr) -> Result<(), Problem> {
        let is_modifier = |slot: &Slot| slot.key == Slot::MODIFIER_KEY;
        let slot = self.spelling.slots().find(|it| is_modifier(it)).ok_or(Problem::NoModifier)?;
        match self.value(slot.key) {
            Some(modifier) => *sum.first_term() = modifier,
            None => sum = sum.without_first_term(),
        }
        self.values.retain(|(slot, _)| !is_modifier(slot));
        self.values.push((slot, sum));
        Ok(())
    }
}

/// The value of a rule that an addition joins: its `modifier`, or else its total, provided that the
/// outcomes can read that.
fn base(statements: &mut [Statement]) -> Option<&mut Expr> {
    let has_outcomes = statements.iter().any(|it| matches!(it, Statement::When(..)));
    let keys = || {
        statements.iter().filter_map(|it| match it {
            Statement::Let { key, .. } => Some(key),
            _ => None,
        })
    };
    let total = statements.iter().position(|it| matches!(it, Statement::Total(..)));
    let key = match total.and_then(|at| statements[at].values().next()).map(|total| &total.kind) {
        _ if keys().any(|key| key == Slot::MODIFIER) => Slot::MODIFIER.to_owned(),
        None => keys().next_back()?.clone(),
        Some(Kind::Name(key)) if has_outcomes => key.clone(),
        Some(_) => {
            let Statement::Total(total, _) = &mut statements[total?] else { return None };
            return (!has_outcomes && !total.is_logic()).then_some(total);
        }
    };
    definition(statements, &key)
}

fn definition<'a>(statements: &'a mut [Statement], name: &str) -> Option<&'a mut Expr> {
    statements.iter_mut().find_map(|statement| match statement {
        Statement::Let { key, value, .. } if key == name => Some(value),
        _ => None,
    })
}

impl Expr {
    /// Rolls its first `1d20` twice, to `keep` one. `None` if there is no such die.
    pub fn give_advantage(&mut self, keep: Keep) -> Option<()> {
        let dice = self.first_d20()?;
        dice.count.kind = Kind::Number(2);
        let modifiers = &mut dice.modifiers;
        match modifiers.explode {
            Some(_) => modifiers.early_keeps.push(keep),
            None => modifiers.keeps.push(keep),
        }
        Some(())
    }

    fn first_d20(&mut self) -> Option<&mut Dice> {
        match &mut self.kind {
            Kind::Number(_)
            | Kind::Name(_)
            | Kind::Rule(_)
            | Kind::Game(_)
            | Kind::Matching(..)
            | Kind::Each(..)
            | Kind::Again(..) => None,
            Kind::Dice(dice) => {
                let keeps = dice.modifiers.keeps.len() + dice.modifiers.early_keeps.len();
                (dice.size() == Some(20) && dice.count.literal() == Some(1) && keeps == 0)
                    .then_some(dice)
            }
            Kind::Negate(inner) | Kind::Tagged(inner, _) | Kind::Not(inner) => inner.first_d20(),
            Kind::Binary(_, left, right) | Kind::Logic(_, left, right) => {
                left.first_d20().or_else(|| right.first_d20())
            }
            Kind::Call(_, items) | Kind::Group(items, _) => {
                items.iter_mut().find_map(Self::first_d20)
            }
        }
    }

    /// The leftmost operand of its arithmetic.
    pub fn first_term(&mut self) -> &mut Self {
        match self {
            Self { kind: Kind::Binary(_, left, _), .. } => left.first_term(),
            other => other,
        }
    }

    /// Whether only `+` and `-` act on its first term.
    fn only_adds(&self) -> bool {
        match &self.kind {
            Kind::Binary(Operator::Add | Operator::Subtract, left, _) => left.only_adds(),
            kind => !matches!(kind, Kind::Binary(..)),
        }
    }

    fn without_first_term(self) -> Self {
        match self.kind {
            Kind::Binary(operator, left, right) if matches!(left.kind, Kind::Binary(..)) => {
                Self::binary(operator, left.without_first_term(), *right)
            }
            Kind::Binary(Operator::Add, _, right) => *right,
            Kind::Binary(_, _, right) => Self { kind: Kind::Negate(right), span: self.span },
            _ => self,
        }
    }
}
