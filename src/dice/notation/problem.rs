//! What can be wrong with an input, and the message for each.

use super::{Limit, Mistake, Question};
use crate::dice::sentence::{Sentence, sentence};

/// What is wrong with an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Ambiguous(Question),
    /// A question that has fewer than two answers to offer.
    Unclear,
    TooLarge(Limit),
    InRule(Mistake),
    TooIntricate,
    RunawayTrials,

    Empty,
    MissingValue,
    UnknownWord,
    Stray,
    Unclosed,
    Comma,
    Decimal,
    MissingSides,
    CustomFaces,
    ChainedTest,
    NoRepeats,
    Tag,
    LabelOrNotation,
    NoD20,
    RuleInWords,
    NotHidden,

    MissingNumber,
    MisplacedModifier,
    RepeatedModifier,
    MixedRerolls,
    KeepAroundExplosion,
    NeverExplodes,
    NoCount,
    GroupModifier,
    BareList,
    NotPlainDice,

    TooFewSides,
    NegativeCount,
    ZeroDivisor,
    EndlessReroll,
    EndlessExplosion,
    NothingKept,
    CrossedClamp,

    GameUsage(&'static str),
    /// One that nothing else has to tell apart, so it is worded where it is found.
    Stated(Sentence),
    GameExtra(&'static str),
    GameInArithmetic,

    Range,
    RangeEnds,
    LongRange,
    CrowdedRange,
    SecondRange,
    UnevenRange(i64, i64),
    IntricateRange,
    AtValue(i64, Box<Problem>),

    NoAddition,
    NoModifier,
    NothingToAddTo,
    NoPush,

    MacroCycle(String),
    MacroInArithmetic(String),
    InMacro(String, Box<Problem>),
}

impl Problem {
    pub(super) fn code(&self) -> &'static str {
        match self {
            Self::Ambiguous(_) => "ambiguous",
            Self::TooLarge(_) | Self::TooIntricate | Self::RunawayTrials => "too_large",
            Self::LongRange | Self::CrowdedRange | Self::IntricateRange => "too_large",
            Self::AtValue(_, problem) => problem.code(),
            _ => "invalid_input",
        }
    }

    /// What is wrong.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Ambiguous(question) => question.sentence(),
            Self::TooLarge(limit) => limit.sentence(),
            Self::InRule(mistake) => mistake.sentence(),
            Self::Stated(sentence) => sentence.clone(),
            Self::Unclear => sentence!("problem-unclear"),
            Self::TooIntricate => sentence!("problem-too-intricate"),
            Self::RunawayTrials => sentence!("problem-runaway-trials"),
            Self::Empty => sentence!("problem-empty"),
            Self::MissingValue => sentence!("problem-missing-value"),
            Self::UnknownWord => sentence!("problem-unknown-word"),
            Self::Stray => sentence!("problem-stray"),
            Self::Unclosed => sentence!("problem-unclosed"),
            Self::Comma => sentence!("problem-comma"),
            Self::Decimal => sentence!("problem-decimal"),
            Self::MissingSides => sentence!("problem-missing-sides"),
            Self::CustomFaces => sentence!("problem-custom-faces"),
            Self::ChainedTest => sentence!("problem-chained-test"),
            Self::NoRepeats => sentence!("problem-no-repeats"),
            Self::Tag => sentence!("problem-tag"),
            Self::LabelOrNotation => sentence!("problem-label-or-notation"),
            Self::NoD20 => sentence!("problem-no-d20"),
            Self::RuleInWords => sentence!("problem-rule-in-words"),
            Self::NotHidden => sentence!("problem-not-hidden"),
            Self::MissingNumber => sentence!("problem-missing-number"),
            Self::MisplacedModifier => sentence!("problem-misplaced-modifier"),
            Self::RepeatedModifier => sentence!("problem-repeated-modifier"),
            Self::MixedRerolls => sentence!("problem-mixed-rerolls"),
            Self::KeepAroundExplosion => sentence!("problem-keep-around-explosion"),
            Self::NeverExplodes => sentence!("problem-never-explodes"),
            Self::NoCount => sentence!("problem-no-count"),
            Self::GroupModifier => sentence!("problem-group-modifier"),
            Self::BareList => sentence!("problem-bare-list"),
            Self::NotPlainDice => sentence!("problem-not-plain-dice"),
            Self::TooFewSides => sentence!("problem-too-few-sides"),
            Self::NegativeCount => sentence!("problem-negative-count"),
            Self::ZeroDivisor => sentence!("problem-zero-divisor"),
            Self::EndlessReroll => sentence!("problem-endless-reroll"),
            Self::EndlessExplosion => sentence!("problem-endless-explosion"),
            Self::NothingKept => sentence!("problem-nothing-kept"),
            Self::CrossedClamp => sentence!("problem-crossed-clamp"),
            Self::GameUsage(example) => sentence!("problem-game-usage", example),
            Self::GameExtra(example) => sentence!("problem-game-extra", example),
            Self::GameInArithmetic => sentence!("problem-game-in-arithmetic"),
            Self::Range => sentence!("problem-range"),
            Self::RangeEnds => sentence!("problem-range-ends"),
            Self::LongRange => sentence!("problem-long-range"),
            Self::CrowdedRange => sentence!("problem-crowded-range"),
            Self::SecondRange => sentence!("problem-second-range"),
            Self::UnevenRange(first, second) => sentence!("problem-uneven-range", first, second),
            Self::IntricateRange => sentence!("problem-intricate-range"),
            Self::AtValue(value, problem) => {
                sentence!("problem-at-value", value, problem = problem.sentence())
            }
            Self::NoAddition => sentence!("problem-no-addition"),
            Self::NoModifier => sentence!("problem-no-modifier"),
            Self::NothingToAddTo => sentence!("problem-nothing-to-add-to"),
            Self::NoPush => sentence!("problem-no-push"),
            Self::MacroCycle(name) => sentence!("problem-macro-cycle", name),
            Self::MacroInArithmetic(name) => sentence!("problem-macro-in-arithmetic", name),
            Self::InMacro(name, problem) => {
                sentence!("problem-in-macro", name, problem = problem.sentence())
            }
        }
    }

    /// What to do about it.
    pub fn fix(&self) -> Sentence {
        match self {
            Self::Ambiguous(_) => sentence!("question-fix"),
            Self::InRule(mistake) => mistake.stated().fix(),
            Self::AtValue(_, problem) => problem.fix(),
            _ => self.sentence().fix(),
        }
    }
}

impl From<Question> for Problem {
    fn from(question: Question) -> Self {
        Self::Ambiguous(question)
    }
}

impl From<Limit> for Problem {
    fn from(limit: Limit) -> Self {
        Self::TooLarge(limit)
    }
}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Self {
        Self::InRule(mistake)
    }
}

impl From<Sentence> for Problem {
    fn from(sentence: Sentence) -> Self {
        Self::Stated(sentence)
    }
}
