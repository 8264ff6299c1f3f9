//! The canonical spelling: it parses to the same tree in every dialect and never asks.
//!
//! Logs and proofs store this text, so what it means can never change.

use std::fmt::{self, Display, Formatter};

use super::tree::{Body, Dice, Expr, Function, GameCall, Kind, Modifiers, Part, Sides};
use super::{Comparison, Condition, Explosion, Keep, Operator, Persistence};

/// How tightly a form holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Test,
    Sum,
    Product,
    Sign,
    Tag,
    Atom,
}

impl Operator {
    /// How the operator binds, and how its right side must.
    fn binding(self) -> (Binding, Binding) {
        match self {
            Self::Compare(_) => (Binding::Test, Binding::Sum),
            Self::Add | Self::Subtract => (Binding::Sum, Binding::Product),
            _ => (Binding::Product, Binding::Sign),
        }
    }
}

/// An expression, in brackets unless it binds at least this tightly.
struct Within<'a>(&'a Expr, Binding);

impl Display for Within<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(expr, needed) = self;
        let binding = match expr.kind {
            Kind::Binary(operator, ..) => operator.binding().0,
            Kind::Negate(_) => Binding::Sign,
            Kind::Tagged(..) => Binding::Tag,
            Kind::Number(_) | Kind::Dice(_) | Kind::Call(..) | Kind::Group(..) => Binding::Atom,
        };
        if binding < *needed { write!(f, "({expr})") } else { expr.fmt(f) }
    }
}

struct Commas<'a, T>(&'a [T]);

impl<T: Display> Display for Commas<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let comma = |position| if position == 0 { "" } else { "," };
        self.0.iter().enumerate().try_for_each(|(at, item)| write!(f, "{}{item}", comma(at)))
    }
}

/// One roll of the part, without its repeats or label.
impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.body {
            Body::Value(value) => Within(value, Binding::Sum).fmt(f)?,
            Body::Game(call) => call.fmt(f)?,
        }
        match &self.test {
            Some((comparison, target)) => {
                write!(f, " {comparison} {}", Within(target, Binding::Sum))
            }
            None => Ok(()),
        }
    }
}

impl Display for GameCall {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [before, after] = &self.around;
        let modifier = self.modifier.as_ref().map(|value| Within(value, Binding::Sum).to_string());
        let plus =
            if modifier.as_ref().is_some_and(|text| !text.starts_with('-')) { "+" } else { "" };
        write!(f, "{before}{plus}{}{after}", modifier.unwrap_or_default())
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Number(value) => value.fmt(f),
            Kind::Dice(dice) => dice.fmt(f),
            Kind::Negate(inner) => write!(f, "-{}", Within(inner, Binding::Tag)),
            Kind::Binary(operator, left, right) => {
                let (own, tighter) = operator.binding();
                Within(left, own.max(Binding::Sum)).fmt(f)?;
                match operator {
                    Operator::Compare(comparison) => write!(f, " {comparison} ")?,
                    _ => operator.fmt(f)?,
                }
                Within(right, tighter).fmt(f)
            }
            Kind::Call(function, arguments) => write!(f, "{function}({})", Commas(arguments)),
            Kind::Group(items, modifiers) => write!(f, "{{{}}}{modifiers}", Commas(items)),
            Kind::Tagged(inner, tag) => write!(f, "{}[{tag}]", Within(inner, Binding::Atom)),
        }
    }
}

impl Display for Dice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let amount = |f: &mut Formatter<'_>, expr: &Expr| match expr.literal() {
            Some(number) => number.fmt(f),
            None => write!(f, "({expr})"),
        };
        amount(f, &self.count)?;
        f.write_str("d")?;
        match &self.sides {
            Sides::Standard(sides) => amount(f, sides)?,
            Sides::Fate => f.write_str("F")?,
            Sides::Custom(faces) => write!(f, "{{{}}}", Commas(faces))?,
        }
        self.modifiers.fmt(f)
    }
}

/// A condition after a modifier whose bare number means this kind of condition.
struct Short(Condition, fn(i64) -> Condition);

impl Display for Short {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(condition, bare) = *self;
        let number = condition.number();
        if number >= 0 && bare(number) == condition { number.fmt(f) } else { condition.fmt(f) }
    }
}

impl Display for Modifiers {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some((persistence, conditions)) = &self.reroll {
            let name = match persistence {
                Persistence::Once => "ro",
                Persistence::UntilClear => "rr",
            };
            conditions
                .iter()
                .try_for_each(|&c| write!(f, "{name}{}", Short(c, Condition::Equal)))?;
        }
        self.early_keeps.iter().try_for_each(|keep| keep.fmt(f))?;
        if let Some((kind, trigger)) = self.explode {
            f.write_str(match kind {
                Explosion::Chain => "!",
                Explosion::Compound => "!!",
                Explosion::Penetrate => "!p",
                Explosion::Once => "!o",
            })?;
            trigger.map_or(Ok(()), |c| Short(c, Condition::Equal).fmt(f))?;
        }
        self.min.map_or(Ok(()), |min| write!(f, "min{min}"))?;
        self.max.map_or(Ok(()), |max| write!(f, "max{max}"))?;
        self.keeps.iter().try_for_each(|keep| keep.fmt(f))?;
        self.success.map_or(Ok(()), |c| write!(f, "cs{c}"))?;
        self.failure.map_or(Ok(()), |c| write!(f, "f{}", Short(c, Condition::AtMost)))?;
        self.double.map_or(Ok(()), |c| write!(f, "ds{}", Short(c, Condition::AtLeast)))
    }
}

impl Display for Keep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Highest(n) => write!(f, "kh{n}"),
            Self::Lowest(n) => write!(f, "kl{n}"),
            Self::Middle(n) => write!(f, "km{n}"),
            Self::DropHighest(n) => write!(f, "dh{n}"),
            Self::DropLowest(n) => write!(f, "dl{n}"),
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(n) => write!(f, "<={n}"),
            Self::Equal(n) => write!(f, "={n}"),
            Self::AtLeast(n) => write!(f, ">={n}"),
        }
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::Below => "<",
            Self::Equal => "=",
            Self::Unequal => "<>",
        })
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add => f.write_str("+"),
            Self::Subtract => f.write_str("-"),
            Self::Multiply => f.write_str("*"),
            Self::Divide(_) => f.write_str("/"),
            Self::Remainder => f.write_str("%"),
            Self::Min => Function::Min.fmt(f),
            Self::Max => Function::Max.fmt(f),
            Self::Compare(comparison) => comparison.fmt(f),
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let named = Self::NAMES.iter().find(|(_, function)| function == self);
        f.write_str(named.ok_or(fmt::Error)?.0)
    }
}
