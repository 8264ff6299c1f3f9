//! Why an input was refused: one sentence, a place, and a fix.
//!
//! The sentences live here rather than in `view` because library users need them too.

use std::fmt;

use super::{Limit, Mistake, Question, Span};
use crate::dice::cost::Overdrawn;

/// Input that was not understood whole, so nothing was rolled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    problem: Problem,
    span: Option<Span>,
    choices: Vec<String>,
    guess: Option<String>,
}

impl Error {
    pub(crate) fn new(problem: impl Into<Problem>, span: impl Into<Option<Span>>) -> Self {
        let (problem, span) = (problem.into(), span.into());
        Self(Box::new(Details { problem, span, choices: Vec::new(), guess: None }))
    }

    pub(crate) fn with_choices(mut self, choices: Vec<String>) -> Self {
        self.0.choices = choices;
        self
    }

    pub(crate) fn with_guess(mut self, guess: Option<String>) -> Self {
        self.0.guess = guess;
        self
    }

    /// The same error, marking the place that `moved` gives for its own.
    pub(crate) fn moved(mut self, moved: impl FnOnce(Span) -> Span) -> Self {
        self.0.span = self.0.span.take().map(moved);
        self
    }

    /// The error of a whole range, which had this one at `value`. It offers nothing.
    pub(crate) fn at_value(self, value: i64) -> Self {
        Self::new(Problem::AtValue(value, self.0.problem.into()), self.0.span)
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.0.problem
    }

    /// `invalid_input`, `ambiguous` or `too_large`.
    pub fn code(&self) -> &'static str {
        self.0.problem.code()
    }

    /// The characters at fault, counted in the text as typed. `None` if no one place is.
    pub fn span(&self) -> Option<Span> {
        self.0.span.clone()
    }

    /// The readings of an ambiguous input, each a whole input that can be rolled.
    pub fn choices(&self) -> &[String] {
        &self.0.choices
    }

    /// A whole input that was probably meant.
    pub(crate) fn guess(&self) -> Option<&str> {
        self.0.guess.as_deref()
    }

    /// Whatever can be rolled in its place: the readings, or else the guess.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &str> {
        self.choices().iter().map(String::as_str).chain(self.guess())
    }

    /// What to do about it. Notation stands in backticks.
    pub(crate) fn fix(&self) -> &'static str {
        self.0.problem.fix()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.problem())?;
        if let Some(guess) = self.guess() {
            write!(f, " Did you mean `{guess}`?")?;
        }
        match self.choices() {
            [] => write!(f, " {}", self.fix()),
            choices => write!(f, " Write `{}`.", choices.join("` or `")),
        }
    }
}

impl std::error::Error for Error {}

impl From<Overdrawn> for Error {
    fn from(_: Overdrawn) -> Self {
        Self::new(Problem::TooIntricate, None)
    }
}

/// What is wrong with an input.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Ambiguous(#[from] Question),
    /// A question that has fewer than two answers to offer.
    #[error("This can be read in more than one way.")]
    Unclear,
    #[error(transparent)]
    TooLarge(#[from] Limit),
    #[error(transparent)]
    InRule(#[from] Mistake),
    #[error("This input would take too long to read.")]
    TooIntricate,
    #[error("These trials drew far more dice than expected, and would take too long.")]
    RunawayTrials,

    #[error("There is nothing to roll.")]
    Empty,
    #[error("A number or dice should stand here.")]
    MissingValue,
    #[error("This is not dice, a game system or a saved macro.")]
    UnknownWord,
    #[error("This is not part of the dice language.")]
    Stray,
    #[error("This bracket is never closed.")]
    Unclosed,
    #[error("A comma does not separate rolls or digits.")]
    Comma,
    #[error("A decimal can only be a factor.")]
    Decimal,
    #[error("The die needs a number of sides.")]
    MissingSides,
    #[error("Custom faces are whole numbers, or else words, with commas between them.")]
    CustomFaces,
    #[error("This function takes {0}.")]
    Arguments(&'static str),
    #[error("A roll can have only one test.")]
    ChainedTest,
    #[error("A roll cannot be repeated 0 times.")]
    NoRepeats,
    #[error("A tag is a word or two in square brackets.")]
    Tag,
    #[error("These words look like notation, so they are not taken as a label.")]
    LabelOrNotation,
    #[error("Advantage and disadvantage need a `1d20` to change.")]
    NoD20,
    #[error("These words seem to ask for a rule, and only notation is rolled.")]
    RuleInWords,
    #[error("A word before the dice does not hide a roll.")]
    NotHidden,
    #[error("{0} is not supported.")]
    Unsupported(&'static str),

    #[error("This modifier needs a number.")]
    MissingNumber,
    #[error("A modifier must come right after the dice it changes.")]
    MisplacedModifier,
    #[error("The dice already have a modifier of this kind.")]
    RepeatedModifier,
    #[error("`ro` and `rr` do not mix.")]
    MixedRerolls,
    #[error("Dice cannot be kept both before and after they explode.")]
    KeepAroundExplosion,
    #[error("No face of this die would explode.")]
    NeverExplodes,
    #[error("`f` and `ds` change a count of successes, and there is none.")]
    NoCount,
    #[error("A group can only keep, drop or count.")]
    GroupModifier,
    #[error("A list in round brackets needs a keep, drop or count.")]
    BareList,
    #[error("A group of one item can only choose among plain dice that are added.")]
    NotPlainDice,

    #[error("A die needs at least one side, and this can have fewer.")]
    TooFewSides,
    #[error("The number of dice can be negative.")]
    NegativeCount,
    #[error("This divisor can be 0.")]
    ZeroDivisor,
    #[error("Every face would be rerolled, for ever.")]
    EndlessReroll,
    #[error("Every face would explode, for ever.")]
    EndlessExplosion,
    #[error("This always leaves no dice.")]
    NothingKept,
    #[error("The `min` is above the `max`.")]
    CrossedClamp,

    #[error("This game's roll is written like `{0}`.")]
    GameUsage(&'static str),
    #[error("{0}.")]
    GameNumber(String),
    #[error("A game's roll takes only what its spelling allows, as in `{0}`.")]
    GameExtra(&'static str),
    #[error("This game's roll needs brackets to stand here.")]
    GameInArithmetic,

    #[error("Only `/odds` takes a range.")]
    Range,
    #[error("A range runs between two whole numbers.")]
    RangeEnds,
    #[error("A range can have at most 50 values.")]
    LongRange,
    #[error("The values of a range, times the rolls joined by `;`, can be at most 200.")]
    CrowdedRange,
    #[error("A question can have only one range, though it may stand in several places.")]
    SecondRange,
    #[error("This is read one way with {0}, and another with {1}.")]
    UnevenRange(i64, i64),
    #[error("This input would take too long to read for every value.")]
    IntricateRange,
    #[error("With {0} for the range: {1}")]
    AtValue(i64, Box<Problem>),

    #[error("Something can be added to a roll, or taken from it, and this is not that.")]
    NoAddition,
    #[error("This game's roll has no modifier to add to.")]
    NoModifier,
    #[error("This rule's outcomes do not follow from one name, so there is nothing to add to.")]
    NothingToAddTo,
    #[error("This roll cannot be pushed.")]
    NoPush,

    #[error("The macro `{0}` uses itself.")]
    MacroCycle(String),
    #[error("The macro `{0}` holds several rolls, so it must stand alone.")]
    MacroInArithmetic(String),
    #[error("In the macro `{0}`: {1}")]
    InMacro(String, Box<Problem>),
}

impl Problem {
    fn code(&self) -> &'static str {
        match self {
            Self::Ambiguous(_) => "ambiguous",
            Self::TooLarge(_) | Self::TooIntricate | Self::RunawayTrials => "too_large",
            Self::LongRange | Self::CrowdedRange | Self::IntricateRange => "too_large",
            Self::AtValue(_, problem) => problem.code(),
            _ => "invalid_input",
        }
    }

    fn fix(&self) -> &'static str {
        match self {
            Self::Ambiguous(_) => "Write the one you mean.",
            Self::TooLarge(limit) => limit.fix(),
            Self::InRule(mistake) => mistake.fix(),
            Self::TooIntricate => "Nest less, or use smaller dice in counts, sides and divisors.",
            Self::RunawayTrials => "Ask for fewer trials.",
            Self::Empty => "Try `1d20+5`.",
            Self::MissingValue => "Finish it, as in `1d20+5`, or remove the sign before it.",
            Self::UnknownWord => "Write a number or dice, as in `1d20+5`; a label goes after `#`.",
            Self::Stray => "Remove it, or put it after `#` as a label.",
            Self::Unclosed => "Close it or remove it.",
            Self::Comma => "Separate rolls with `;`, and write numbers like `1000` or `1.5`.",
            Self::Decimal => "Use a whole number, or multiply, as in `2d6*1.5`.",
            Self::MissingSides | Self::TooFewSides => "Give it 1 or more, as in `1d6`.",
            Self::CustomFaces => "Write them like `2d{1,1,2,3}` or `d{cat, dog, \"3\"}`.",
            Self::Arguments(_) => {
                "Write it like `max(1,1d4-2)`, `abs(4dF)` or `if(1d20>10,2d6,0)`."
            }
            Self::ChainedTest => "Remove one, or put one in brackets to make it worth 1 or 0.",
            Self::NoRepeats => "Repeat it 1 to 100 times, as in `6x4d6dl1`.",
            Self::Tag => "Write it like `2d6[fire]`.",
            Self::LabelOrNotation => "If they are a label, put `#` before them.",
            Self::RuleInWords => "If they are only a label, put `#` before them.",
            Self::NotHidden => "Use the `visibility` option of `/roll`, or put the word after `#`.",
            Self::Unsupported(_) => "Leave it out, or write it as a rule: see `/help rules`.",
            Self::Unclear => "Add brackets or signs to say which, and put a label after `#`.",
            Self::NoD20 => "For other dice, roll more and keep some, as in `3d6kh2`.",
            Self::MissingNumber => "Add one, as in `ro1`, `min2` or `t8`.",
            Self::MisplacedModifier => "Move it, as in `2d20kh1+5`.",
            Self::RepeatedModifier => "Remove one of them.",
            Self::MixedRerolls => "Use `ro` to reroll once or `rr` to keep rerolling.",
            Self::KeepAroundExplosion => "Write `4d6!kh3` or `4d6kh3!`.",
            Self::NeverExplodes => "Name a face it has, or use a plain `!` for the top one.",
            Self::NoCount => "Say what succeeds, as in `6d10t8f1`.",
            Self::GroupModifier => "Put this on the dice inside, as in `{d8!!,d6!!}kh1`.",
            Self::BareList => "Add one, as in `(1d4,1d6)kh1`, or join the items with `+`.",
            Self::NotPlainDice => "Write `{5d6+5d8}kh4`, or separate the items with commas.",
            Self::NegativeCount => "Set a floor, as in `(max(0,1d4-2))d6`.",
            Self::ZeroDivisor => "Keep it away from 0, as in `1d6/max(1,1d4-1)`.",
            Self::EndlessReroll => "Leave a face that stands, or reroll once with `ro`.",
            Self::EndlessExplosion => "Leave a face that stops, or explode once with `!o`.",
            Self::NothingKept => "Keep at least one, as in `4d6kh3`.",
            Self::CrossedClamp => "Swap them, as in `1d6min2max5`.",
            Self::GameUsage(_) | Self::GameNumber(_) => {
                "`/help` with the game's name has its spelling."
            }
            Self::GameExtra(_) => "Separate rolls with `;`, and put a label after `#`.",
            Self::GameInArithmetic => "Enclose it with its modifier, as in `2*(pbta+1)`.",
            Self::Range => "Write one number here, or ask `/odds` about them all.",
            Self::RangeEnds => "Write it like `d20+7 vs 10..20` or `(1..10)d6`.",
            Self::LongRange | Self::CrowdedRange | Self::IntricateRange => {
                "Bring its ends closer together."
            }
            Self::SecondRange => "Make them the same, or write one number here.",
            Self::UnevenRange(..) => {
                "To test the total, put a space before the comparison; to count dice, use `t`."
            }
            Self::AtValue(_, problem) => problem.fix(),
            Self::NoAddition => "Write it like `last+1d8` or `last-2`, with any label after it.",
            Self::NoModifier | Self::NoPush => "The Change button can reroll its dice.",
            Self::NothingToAddTo => "Give it a `let modifier = 0`, and additions go there.",
            Self::MacroCycle(_) => "Save it again without the loop.",
            Self::MacroInArithmetic(_) => "Roll it by itself, or beside others with `;`.",
            Self::InMacro(..) => "Save the macro again with `/macro save`.",
        }
    }
}

impl Limit {
    /// Refuses an `amount` past the limit, marking `span`.
    pub fn check(self, amount: usize, span: impl Into<Option<Span>>) -> Result<(), Error> {
        if amount > self.max() { Err(Error::new(self, span)) } else { Ok(()) }
    }
}
