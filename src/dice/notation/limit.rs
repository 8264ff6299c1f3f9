//! The limits on an input, and the message for each.

use crate::dice::sentence::{Sentence, sentence};

/// The limits on an input. Anything past one is refused before any work is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Input,
    Expansion,
    Canonical,
    Repeated,
    Outcomes,
    Variants,
    Steps,
    Depth,
    Parts,
    Rolls,
    Label,
    Sides,
    Value,
    Drawn,
    OddsDice,
    StatsDice,
    TrialDice,
    Estimate,
    Followed,
}

impl Limit {
    /// The largest amount that is allowed.
    pub const fn max(self) -> usize {
        match self {
            Self::Input | Self::Expansion => 4_000,
            Self::Canonical => 12_000,
            Self::Repeated => 150_000,
            Self::Variants => 1_000,
            Self::Steps => 200_000,
            Self::Depth => 32,
            Self::Followed => 500,
            Self::Parts => 10,
            Self::Rolls | Self::Label | Self::Outcomes => 100,
            Self::Sides | Self::StatsDice => 1_000_000,
            Self::Value => isize::MAX as usize,
            Self::Drawn | Self::OddsDice => 10_000,
            Self::TrialDice | Self::Estimate => 2_000_000,
        }
    }

    /// What the limit is.
    pub fn sentence(self) -> Sentence {
        match self {
            Self::Input => sentence!("limit-input"),
            Self::Expansion => sentence!("limit-expansion"),
            Self::Canonical => sentence!("limit-canonical"),
            Self::Repeated => sentence!("limit-repeated"),
            Self::Outcomes => sentence!("limit-outcomes"),
            Self::Variants => sentence!("limit-variants"),
            Self::Steps => sentence!("limit-steps"),
            Self::Depth => sentence!("limit-depth"),
            Self::Parts => sentence!("limit-parts"),
            Self::Rolls => sentence!("limit-rolls"),
            Self::Label => sentence!("limit-label"),
            Self::Sides => sentence!("limit-sides"),
            Self::Value => sentence!("limit-value"),
            Self::Drawn => sentence!("limit-drawn"),
            Self::OddsDice => sentence!("limit-odds-dice"),
            Self::StatsDice => sentence!("limit-stats-dice"),
            Self::TrialDice => sentence!("limit-trial-dice"),
            Self::Estimate => sentence!("limit-estimate"),
            Self::Followed => sentence!("limit-followed"),
        }
    }
}
