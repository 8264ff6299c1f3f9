//! The canonical spelling of a whole roll, and of the statements of a rule.

use super::{Binding, Within};
use crate::dice::notation::Comparison;
use crate::dice::notation::tree::{Body, Expr, Kind, Part, Push, Rule, Statement, Visibility};
use crate::dice::notation::words::{Phrase, resembles_notation};
use std::fmt::{self, Display, Formatter};

/// One roll of the part, without its repeats or label.
impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (&self.body, &self.test) {
            (Body::Rule(rule), _) => rule.fmt(f),
            (Body::Game(call), test) => write!(f, "{call}{}", Tested(test)),
            (Body::Value(Expr { kind: Kind::Game(call), .. }), test) => {
                write!(f, "({call}){}", Tested(test))
            }
            (Body::Value(value @ Expr { kind: Kind::Logic(_, _, right), .. }), None) => {
                // Outside a rule, `and` and `or` open a label unless notation plainly follows.
                let text = value.to_string();
                let is_plain =
                    resembles_notation(&format!("or {right}")) && !text.contains(['#', ';']);
                let is_plain = is_plain && !text.contains(" ! ") && value.joins_only_tests();
                if is_plain { f.write_str(&text) } else { write!(f, "({text})") }
            }
            (Body::Value(value), test) => Total(value, test).fmt(f),
        }
    }
}

/// The end of a roll that has this test.
struct Tested<'a>(&'a Option<(Comparison, Expr)>);

impl Display for Tested<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some((comparison, target)) = self.0 else { return Ok(()) };
        write!(f, " {comparison} {}", Within(target, Binding::Sum))
    }
}

/// A total and its test. A comparison that is only worth 1 or 0 keeps its brackets.
struct Total<'a>(&'a Expr, &'a Option<(Comparison, Expr)>);

impl Display for Total<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(value, None) if value.is_logic() => value.fmt(f),
            Self(value, test) => write!(f, "{}{}", Within(value, Binding::Sum), Tested(test)),
        }
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let comma = |position| if position == 0 { "" } else { ", " };
        self.0.iter().enumerate().try_for_each(|(at, one)| write!(f, "{}{one}", comma(at)))
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Let { name, key: _, value, visibility } => match visibility {
                Visibility::Private => write!(f, "let {name} = {value}"),
                Visibility::Shown => write!(f, "show {name} = {value}"),
            },
            Self::When(condition, words) => write!(f, "when {condition}: {}", Phrase(words)),
            Self::Else(words) => write!(f, "else: {}", Phrase(words)),
            Self::Remark(condition, words) => write!(f, "remark {condition}: {}", Phrase(words)),
            Self::Total(value, test) => Total(value, test).fmt(f),
            Self::Push(push) => {
                let Push { title, goal, condition, dice } = &**push;
                f.write_str(Push::WORD)?;
                title.iter().try_for_each(|title| write!(f, " as {title}"))?;
                write!(f, " for {goal}")?;
                condition.iter().try_for_each(|condition| write!(f, " when {condition}"))?;
                write!(f, ": {dice}")
            }
        }
    }
}
