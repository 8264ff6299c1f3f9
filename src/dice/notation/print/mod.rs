//! The canonical spelling: it parses to the same tree in every dialect and never asks.
//!
//! Logs and proofs store this text, so what it means can never change.

mod game;
mod modifiers;
mod roll;

use std::fmt::{self, Display, Formatter};

use super::tree::{Dice, Expr, Kind, Pattern, Sides};
use super::words::Symbol;
use super::{Comparison, Connective, Function, Operator};

/// How tightly a form holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Or,
    And,
    Not,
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

impl Connective {
    /// How the word binds, and how its right side must.
    fn binding(self) -> (Binding, Binding) {
        match self {
            Self::Or => (Binding::Or, Binding::And),
            Self::And => (Binding::And, Binding::Not),
        }
    }
}

/// A count, a number of sides or the like: in brackets unless it is a plain number.
struct Amount<'a>(&'a Expr);

impl Display for Amount<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.literal() {
            Some(number) => number.fmt(f),
            None => write!(f, "({})", self.0),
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
            Kind::Logic(connective, ..) => connective.binding().0,
            Kind::Not(_) => Binding::Not,
            Kind::Number(_)
            | Kind::Dice(_)
            | Kind::Call(..)
            | Kind::Group(..)
            | Kind::Name(_)
            | Kind::Rule(_)
            | Kind::Game(_)
            | Kind::Matching(..)
            | Kind::Each(..)
            | Kind::Again(..) => Binding::Atom,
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

impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(Comparison::Equal, number) => Within(number, Binding::Sum).fmt(f),
            Self::Number(sign, number) => write!(f, "{sign}{}", Within(number, Binding::Sum)),
            Self::Symbol(symbol, _) => Symbol(symbol).fmt(f),
        }
    }
}

impl Display for Connective {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::And => "and",
            Self::Or => "or",
        })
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
            Kind::Call(Function::Repeat, arguments)
                if let [count, value] = &arguments[..]
                    && count.may_be_repeated_by(value) =>
            {
                write!(f, "repeat(({count}),{value})")
            }
            Kind::Name(name) => f.write_str(name),
            Kind::Rule(rule) => write!(f, "({rule})"),
            Kind::Game(call) if call.is_open_ended() => write!(f, "({call})"),
            Kind::Game(call) => call.fmt(f),
            Kind::Not(inner) => write!(f, "not {}", Within(inner, Binding::Not)),
            Kind::Logic(connective, left, right) => {
                let (own, tighter) = connective.binding();
                write!(f, "{} {connective} {}", Within(left, own), Within(right, tighter))
            }
            Kind::Matching(function, pool, pattern) => write!(f, "{function}({pool},{pattern})"),
            Kind::Each(pool, name, value) => write!(f, "each({pool},{name}: {value})"),
            Kind::Again(value, Comparison::Equal, face) => write!(f, "({value})!{}", Amount(face)),
            Kind::Again(value, sign, bound) => write!(f, "({value})!{sign}{}", Amount(bound)),
            Kind::Call(function, arguments) => write!(f, "{function}({})", Commas(arguments)),
            Kind::Group(items, modifiers) => write!(f, "{{{}}}{modifiers}", Commas(items)),
            Kind::Tagged(inner, tag) => write!(f, "{}[{tag}]", Within(inner, Binding::Atom)),
        }
    }
}

impl Display for Dice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}d", Amount(&self.count))?;
        match &self.sides {
            Sides::Standard(sides) => Amount(sides).fmt(f)?,
            Sides::Fate => f.write_str("F")?,
            Sides::Custom(faces) => write!(f, "{{{}}}", Commas(faces))?,
            Sides::Words(faces) => {
                let face = |symbols: &Vec<String>| match &symbols[..] {
                    [] => "-".to_owned(),
                    _ => Vec::from_iter(symbols.iter().map(|it| Symbol(it).to_string())).join("+"),
                };
                write!(f, "{{{}}}", Commas(&Vec::from_iter(faces.iter().map(face))))?;
            }
        }
        self.modifiers.fmt(f)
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
        let named = Self::all().find(|(_, function)| function == self);
        f.write_str(named.ok_or(fmt::Error)?.0)
    }
}
