//! The canonical spelling of modifiers.

use crate::dice::notation::tree::{Modifiers, Site};
use crate::dice::notation::{Condition, Explosion, Keep, Persistence};
use std::fmt::{self, Display, Formatter};

/// What a number without a sign means after a modifier.
type Bare = fn(i64) -> Condition;

impl Modifiers {
    /// Writes a modifier's `name` and the number at `site`.
    fn number(
        &self,
        f: &mut Formatter<'_>,
        name: &str,
        site: Site,
        number: impl Display,
    ) -> fmt::Result {
        match self.computed.iter().find(|(place, _)| *place == site) {
            Some((_, value)) => write!(f, "{name}({value})"),
            None => write!(f, "{name}{number}"),
        }
    }

    /// Writes a modifier with a condition, whose sign is left out if a `bare` number means it.
    fn condition(
        &self,
        f: &mut Formatter<'_>,
        (name, bare): (&str, Option<Bare>),
        site: Site,
        condition: Option<Condition>,
    ) -> fmt::Result {
        let Some(condition) = condition else { return Ok(()) };
        let number = condition.number();
        let is_bare = number >= 0 && bare.is_some_and(|bare| bare(number) == condition);
        f.write_str(name)?;
        self.number(f, if is_bare { "" } else { condition.sign() }, site, number)
    }

    fn keeps(&self, f: &mut Formatter<'_>, keeps: &[Keep]) -> fmt::Result {
        keeps.iter().enumerate().try_for_each(|(position, keep)| {
            let (name, amount) = match keep {
                Keep::Highest(n) => ("kh", n),
                Keep::Lowest(n) => ("kl", n),
                Keep::Middle(n) => ("km", n),
                Keep::DropHighest(n) => ("dh", n),
                Keep::DropLowest(n) => ("dl", n),
            };
            self.number(f, name, Site::Keep(position), amount)
        })
    }
}

impl Display for Modifiers {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Condition::{AtLeast, AtMost, Equal};
        let Self {
            reroll,
            early_keeps,
            explode,
            min,
            max,
            keeps,
            success,
            failure,
            double,
            computed: _,
        } = self;
        if let Some((persistence, conditions)) = reroll {
            let name = match persistence {
                Persistence::Once => "ro",
                Persistence::UntilClear => "rr",
            };
            for (position, &condition) in conditions.iter().enumerate() {
                self.condition(f, (name, Some(Equal)), Site::Reroll(position), Some(condition))?;
            }
        }
        self.keeps(f, early_keeps)?;
        if let Some((kind, trigger)) = *explode {
            f.write_str(match kind {
                Explosion::Chain => "!",
                Explosion::Compound => "!!",
                Explosion::Penetrate => "!p",
                Explosion::Once => "!o",
            })?;
            self.condition(f, ("", Some(Equal)), Site::Explode, trigger)?;
        }
        min.map_or(Ok(()), |min| self.number(f, "min", Site::Min, min))?;
        max.map_or(Ok(()), |max| self.number(f, "max", Site::Max, max))?;
        self.keeps(f, keeps)?;
        self.condition(f, ("cs", None), Site::Success, *success)?;
        self.condition(f, ("f", Some(AtMost)), Site::Failure, *failure)?;
        self.condition(f, ("ds", Some(AtLeast)), Site::Double, *double)
    }
}

impl Condition {
    fn sign(self) -> &'static str {
        match self {
            Self::AtMost(_) => "<=",
            Self::Equal(_) => "=",
            Self::AtLeast(_) => ">=",
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.sign(), self.number())
    }
}
