//! The spellings that dice tools disagree on, and how each dialect reads them.

use std::fmt;
use std::str::FromStr;

use super::question::Forks;

/// The habits of one dice tool. The canonical spelling means the same in all of them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Asks wherever the tools disagree.
    #[default]
    Standard,
    /// Roll20.
    Roll20,
    /// Foundry Virtual Tabletop.
    Foundry,
    /// Avrae.
    Avrae,
    /// Dice Maiden.
    DiceMaiden,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: &'static [Self] =
        &[Self::Standard, Self::Roll20, Self::Foundry, Self::Avrae, Self::DiceMaiden];

    /// The name that selects it, such as `roll20`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Roll20 => "roll20",
            Self::Foundry => "foundry",
            Self::Avrae => "avrae",
            Self::DiceMaiden => "dicemaiden",
        }
    }

    pub(crate) fn readings(self) -> Readings {
        self.readings_in(Edition::CURRENT)
    }

    pub(crate) fn readings_in(self, edition: Edition) -> Readings {
        let tool = if edition == Edition::First { Self::Standard } else { self };
        let standard = Readings { edition, tool, is_typed: true, ..Readings::default() };
        let times = Readings { top_face_x: Some(TopFaceX::Times), ..standard };
        match self {
            Self::Standard => standard,
            Self::Roll20 => Readings {
                bare_r: Some(BareR::UntilClear),
                two_dice: Some(Touching::Count),
                angles: Angles::Inclusive,
                ..times
            },
            Self::Foundry => Readings {
                bare_r: Some(BareR::Once),
                two_dice: Some(Touching::Total),
                many_dice: Touching::Total,
                top_face_x: Some(TopFaceX::Explode),
                ..standard
            },
            Self::Avrae => Readings {
                bare_e: Some(BareE::Chain),
                two_dice: Some(Touching::Total),
                many_dice: Touching::Total,
                ..times
            },
            Self::DiceMaiden => Readings {
                bare_r: Some(BareR::OnceAtMost),
                bare_e: Some(BareE::OnceAtLeast),
                leading_sign: LeadingSign::Advantage,
                spaced_d: (tool == self).then_some(SpacedD::Drop),
                ..times
            },
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is not a [`Dialect`]'s.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the dialects are {}", Dialect::ALL.iter().map(|d| d.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownDialect;

impl FromStr for Dialect {
    type Err = UnknownDialect;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = |dialect: &Self| dialect.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(named).ok_or(UnknownDialect)
    }
}

/// The rules for reading typed text, as they stood when a macro was saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, serde::Deserialize)]
#[serde(try_from = "i64")]
pub enum Edition {
    /// Any plain words after the dice are a label, and `x3` always multiplies.
    First = 1,
    /// Rule words are heeded, each dialect has its tool's own modifiers, and there are more games.
    ///
    /// It stays the default: canonical text is read in it, and so is a game that names no edition.
    #[default]
    Second = 2,
    /// The rule words of other languages are heeded.
    Third = 3,
}

impl Edition {
    /// The edition that reads whatever is typed today.
    pub const CURRENT: Self = Self::Third;
}

impl TryFrom<i64> for Edition {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        let known =
            [Self::First, Self::Second, Self::Third].into_iter().find(|&it| it as i64 == number);
        known.ok_or("a macro was saved by a later version")
    }
}

/// How to read each disputed spelling. Where one is `None`, the parser asks.
#[derive(Debug, Clone, Copy, Default)]
pub struct Readings {
    pub(super) edition: Edition,
    /// False for canonical text, in which a game without a revision is in its first.
    pub(super) is_typed: bool,
    /// Whose own modifiers and flags are understood.
    pub(super) tool: Dialect,
    pub(super) forks: Forks,
    pub(super) bare_r: Option<BareR>,
    pub(super) bare_e: Option<BareE>,
    pub(super) two_dice: Option<Touching>,
    pub(super) many_dice: Touching,
    pub(super) group: Option<Touching>,
    /// A comparison inside a rule that would count dice outside one.
    pub(super) in_rule: Option<Touching>,
    pub(super) repeat_order: Option<RepeatOrder>,
    pub(super) top_face_x: Option<TopFaceX>,
    pub(super) spaced_d: Option<SpacedD>,
    pub(super) neighbours: Option<Neighbours>,
    pub(super) angles: Angles,
    pub(super) leading_sign: LeadingSign,
}

/// `r2`.
#[derive(Debug, Clone, Copy)]
pub enum BareR {
    Once,
    OnceAtMost,
    UntilClear,
}

/// `e5`.
#[derive(Debug, Clone, Copy)]
pub enum BareE {
    Chain,
    OnceAtLeast,
}

/// A comparison that touches dice: `6d10>=8`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Touching {
    #[default]
    Count,
    Total,
}

/// `repeat(4d6, 6)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RepeatOrder {
    CountLast,
    CountFirst,
}

/// `1d10x10`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TopFaceX {
    Times,
    Explode,
}

/// `4d6 d1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpacedD {
    Drop,
    Die,
}

/// `1d6 1d20`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Neighbours {
    Add,
    Apart,
}

/// `>` and `<` in a modifier or a count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Angles {
    #[default]
    Strict,
    Inclusive,
}

/// `+d20` and `-d20` at the start of a roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LeadingSign {
    #[default]
    Sign,
    Advantage,
}

impl Readings {
    /// The readings for a macro's text, which was written in `dialect` and asked nothing then.
    pub(super) fn inside_macro(self, dialect: Dialect, edition: Edition) -> Self {
        let saved = dialect.readings_in(edition);
        // What may have changed since is which macros exist and what they are worth.
        Self { two_dice: saved.two_dice.or(self.two_dice), group: self.group, ..saved }
    }
}
