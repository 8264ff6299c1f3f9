//! The spellings that dice tools disagree on, and how each dialect reads them.

use std::fmt;
use std::str::FromStr;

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
        let standard = Readings::default();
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

/// How to read each disputed spelling. Where one is `None`, the parser asks.
#[derive(Debug, Clone, Copy, Default)]
pub struct Readings {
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
    pub(super) trailing_macro: Option<TrailingMacro>,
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

/// `1d20 bless`, where `bless` is a macro.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrailingMacro {
    Add,
    Label,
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

/// A spelling with two likely readings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Question {
    #[error("Reroll once (`ro`), or until it no longer matches (`rr`)?")]
    Reroll,
    #[error("May the extra dice explode too (`!`), or not (`!o`)?")]
    Explode,
    #[error("Test the total of the two dice, or count the dice that pass?")]
    TwoDice,
    #[error("Test the group's total, or count the items that pass?")]
    Group,
    #[error("Multiply by this number, or explode on it?")]
    TopFaceX,
    #[error("Drop the lowest, or roll another die?")]
    SpacedD,
    #[error("Add these, or roll them apart?")]
    Neighbours,
    #[error("Add this macro, or use its name as a label?")]
    TrailingMacro,
    #[error("Test the total of these dice, or count the dice that pass?")]
    InRule,
    #[error("Is the last number how often to roll, or is the first?")]
    RepeatOrder,
}

impl Readings {
    /// These readings with `question` settled each way, in the order that it names them.
    pub fn answers(self, question: Question) -> [Self; 2] {
        let touching = [Touching::Total, Touching::Count].map(Some);
        match question {
            Question::Reroll => {
                [BareR::Once, BareR::UntilClear].map(|r| Self { bare_r: Some(r), ..self })
            }
            Question::Explode => {
                [BareE::Chain, BareE::OnceAtLeast].map(|e| Self { bare_e: Some(e), ..self })
            }
            Question::TwoDice => touching.map(|two_dice| Self { two_dice, ..self }),
            Question::Group => touching.map(|group| Self { group, ..self }),
            Question::InRule => touching.map(|in_rule| Self { in_rule, ..self }),
            Question::RepeatOrder => [RepeatOrder::CountLast, RepeatOrder::CountFirst]
                .map(|order| Self { repeat_order: Some(order), ..self }),
            Question::TopFaceX => {
                [TopFaceX::Times, TopFaceX::Explode].map(|x| Self { top_face_x: Some(x), ..self })
            }
            Question::SpacedD => {
                [SpacedD::Drop, SpacedD::Die].map(|d| Self { spaced_d: Some(d), ..self })
            }
            Question::Neighbours => {
                [Neighbours::Add, Neighbours::Apart].map(|n| Self { neighbours: Some(n), ..self })
            }
            Question::TrailingMacro => [TrailingMacro::Add, TrailingMacro::Label]
                .map(|m| Self { trailing_macro: Some(m), ..self }),
        }
    }

    /// The readings for a macro's text, which was written in `dialect` and asked nothing then.
    pub(super) fn inside_macro(self, dialect: Dialect) -> Self {
        let saved = dialect.readings();
        // What may have changed since is which macros exist and what they are worth.
        Self {
            two_dice: saved.two_dice.or(self.two_dice),
            group: self.group,
            trailing_macro: Some(TrailingMacro::Label),
            ..saved
        }
    }
}
