//! The limits on an input, each with its sentence and its fix.

/// The limits on an input. Anything past one is refused before any work is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("An input can have at most 4,000 characters.")]
    Input,
    #[error("With its macros written out, an input can have at most 4,000 characters.")]
    Expansion,
    #[error("In its canonical spelling, an input can have at most 12,000 characters.")]
    Canonical,
    #[error("Written out for each repeat, an input can have at most 150,000 characters.")]
    Repeated,
    #[error("A roll can have at most 100 outcomes, 100 remarks and 100 values to show.")]
    Outcomes,
    #[error("A name in a modifier can span at most 1,000 numbers.")]
    Variants,
    #[error("One roll can take at most 200,000 steps of arithmetic.")]
    Steps,
    #[error("Brackets and macros can nest at most 32 levels deep.")]
    Depth,
    #[error("At most 10 rolls can be joined with `;`.")]
    Parts,
    #[error("One input can make at most 100 rolls, repeats included.")]
    Rolls,
    #[error("A label, tag, name or outcome can have at most 100 characters.")]
    Label,
    #[error("A die can have at most 1,000,000 sides.")]
    Sides,
    #[error("Every value that a roll can reach must fit in 64 bits (about 9.2e18).")]
    Value,
    #[error("One roll can draw at most 10,000 dice, rerolls and explosions included.")]
    Drawn,
    #[error("Odds can start from at most 10,000 dice.")]
    OddsDice,
    #[error("Statistics can cover at most 1,000,000 dice.")]
    StatsDice,
    #[error("One trial of a simulation can draw at most 2,000,000 dice.")]
    TrialDice,
    #[error("This is too large for exact odds, and draws too many dice to simulate them.")]
    Estimate,
    #[error("A roll that is changed can have at most 500 dice.")]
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

    pub(super) fn fix(self) -> &'static str {
        match self {
            Self::Input | Self::Expansion | Self::Canonical | Self::Label => "Shorten it.",
            Self::Outcomes => "Merge some, or split the roll in two.",
            Self::Variants => "Limit it, as in `kh(min(n, 10))`.",
            Self::Steps | Self::Repeated => "Repeat less.",
            Self::Depth => "Remove some brackets.",
            Self::Parts | Self::Rolls => "Split it into several commands.",
            Self::Sides | Self::Value => "Use smaller numbers.",
            Self::Followed => "Make a new roll.",
            Self::Drawn | Self::OddsDice | Self::StatsDice | Self::TrialDice | Self::Estimate => {
                "Use fewer dice."
            }
        }
    }
}
