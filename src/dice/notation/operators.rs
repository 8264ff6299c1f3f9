//! The operators of the dice language, as written. `rules` gives them their meaning.

/// A relation between two numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Comparison {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    Unequal,
}

/// Which faces a modifier applies to. Strict bounds are stored as inclusive ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Condition {
    AtMost(i64),
    Equal(i64),
    AtLeast(i64),
}

impl Condition {
    /// The inclusive form of `comparison` against `number`. There is none for "unequal".
    pub fn new(comparison: Comparison, number: i64) -> Option<Self> {
        match comparison {
            Comparison::AtLeast => Some(Self::AtLeast(number)),
            Comparison::AtMost => Some(Self::AtMost(number)),
            Comparison::Above => number.checked_add(1).map(Self::AtLeast),
            // The lowest 64-bit number is left out because it cannot be typed.
            Comparison::Below => (number > -i64::MAX).then(|| Self::AtMost(number - 1)),
            Comparison::Equal => Some(Self::Equal(number)),
            Comparison::Unequal => None,
        }
    }

    /// The same condition for a face that has yet to get this `bonus`.
    pub fn before(self, bonus: i64) -> Self {
        let number = self.number().saturating_sub(bonus).max(-i64::MAX);
        match self {
            Self::AtMost(_) => Self::AtMost(number),
            Self::Equal(_) => Self::Equal(number),
            Self::AtLeast(_) => Self::AtLeast(number),
        }
    }

    /// The number that the condition names.
    pub fn number(self) -> i64 {
        let (Self::AtMost(number) | Self::Equal(number) | Self::AtLeast(number)) = self;
        number
    }
}

/// How a division that leaves a remainder becomes a whole number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rounding {
    Down,
    Up,
    /// Halves go up.
    Nearest,
}

/// Anything that makes one value of two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
    Remainder,
    Min,
    Max,
    /// Worth 1 or 0.
    Compare(Comparison),
}

/// How often a matching face is rolled again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Persistence {
    /// `ro`: the second face stands.
    Once,
    /// `rr`: until the face no longer matches.
    UntilClear,
}

/// What an exploding face sets off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Explosion {
    /// `!`: another die joins the pool and may explode too.
    Chain,
    /// `!!`: the extra rolls add into the same die.
    Compound,
    /// `!p`: as `!`, but each extra die counts one less.
    Penetrate,
    /// `!o`: another die joins the pool and does not explode.
    Once,
}

/// A choice among dice by rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Keep {
    Highest(usize),
    Lowest(usize),
    Middle(usize),
    DropHighest(usize),
    DropLowest(usize),
}

impl Keep {
    /// The same kind of keep, for another number of dice.
    pub fn with_amount(self, amount: usize) -> Self {
        match self {
            Self::Highest(_) => Self::Highest(amount),
            Self::Lowest(_) => Self::Lowest(amount),
            Self::Middle(_) => Self::Middle(amount),
            Self::DropHighest(_) => Self::DropHighest(amount),
            Self::DropLowest(_) => Self::DropLowest(amount),
        }
    }
}

/// Joins two tests. Any value but 0 counts as passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Connective {
    And,
    Or,
}

/// A named function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Function {
    Round(Rounding),
    Min,
    Max,
    Abs,
    If,
    Count,
    Sum,
    Run,
    Highest,
    Lowest,
    Only,
    Sets,
    Matched,
    Each,
    Cancel,
    Versus,
    Repeat,
    Pick,
    Crit,
}

impl Function {
    /// The functions of plain notation, by name. No macro can have such a name.
    pub const PLAIN: [(&str, Self); 7] = [
        ("floor", Self::Round(Rounding::Down)),
        ("ceil", Self::Round(Rounding::Up)),
        ("round", Self::Round(Rounding::Nearest)),
        ("min", Self::Min),
        ("max", Self::Max),
        ("abs", Self::Abs),
        ("if", Self::If),
    ];

    /// The functions of the rules language, by name. A macro of such a name wins over it.
    pub const OF_RULES: [(&str, Self); 14] = [
        ("count", Self::Count),
        ("sum", Self::Sum),
        ("run", Self::Run),
        ("highest", Self::Highest),
        ("lowest", Self::Lowest),
        ("only", Self::Only),
        ("sets", Self::Sets),
        ("matched", Self::Matched),
        ("each", Self::Each),
        ("cancel", Self::Cancel),
        ("versus", Self::Versus),
        ("repeat", Self::Repeat),
        ("pick", Self::Pick),
        ("crit", Self::Crit),
    ];

    /// Every function, by name.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Self::PLAIN.into_iter().chain(Self::OF_RULES)
    }
}
