//! The syntax tree. Every spelling of one meaning gives the same tree, spans apart.

use super::{Comparison, Condition, Explosion, Keep, Note, Operator, Persistence, Rounding, Span};

/// A whole input, with its macros expanded.
#[derive(Debug, Clone, Default)]
pub struct Input {
    pub parts: Vec<Part>,
    /// The label after `#` or `!`, which covers every part.
    pub label: Option<String>,
    pub notes: Vec<Note>,
}

/// One of the rolls that `;` separates.
#[derive(Debug, Clone)]
pub struct Part {
    pub repeats: usize,
    pub body: Body,
    pub test: Option<(Comparison, Expr)>,
    pub label: Option<String>,
    pub span: Span,
}

/// What a part rolls.
#[derive(Debug, Clone)]
pub enum Body {
    Value(Expr),
    Game(GameCall),
}

/// A game system's roll, matched against its [`Spelling`].
#[derive(Debug, Clone)]
pub struct GameCall {
    /// The position of the spelling in the parser's list.
    pub index: usize,
    /// The slots that were filled, by letter. An optional word that was present counts as 1.
    pub slots: Vec<(char, i64, Span)>,
    pub modifier: Option<Expr>,
    /// The canonical text before and after the modifier.
    pub around: [String; 2],
}

/// How a game system's roll is written.
#[derive(Debug, Clone, Copy)]
pub struct Spelling {
    /// Lower case stands for itself, a capital for a number, `+M` for an optional modifier and
    /// `[…]` for an optional stretch: `vtmN[hH][ dc D]`.
    pub pattern: &'static str,
    pub example: &'static str,
}

/// A value and the place where it was written.
#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

/// The forms that a value takes.
#[derive(Debug, Clone)]
pub enum Kind {
    /// Never negative: a sign is a [`Kind::Negate`].
    Number(i64),
    Dice(Box<Dice>),
    Negate(Box<Expr>),
    /// An infix operator. Division is written rounding down, unless a [`Function::Round`] is around it.
    Binary(Operator, Box<Expr>, Box<Expr>),
    Call(Function, Vec<Expr>),
    /// Items in braces or brackets. Its modifiers only keep and count.
    Group(Vec<Expr>, Box<Modifiers>),
    Tagged(Box<Expr>, String),
}

/// A named function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Round(Rounding),
    Min,
    Max,
    Abs,
    If,
}

impl Function {
    /// Every function, by name.
    pub const NAMES: [(&str, Self); 7] = [
        ("floor", Self::Round(Rounding::Down)),
        ("ceil", Self::Round(Rounding::Up)),
        ("round", Self::Round(Rounding::Nearest)),
        ("min", Self::Min),
        ("max", Self::Max),
        ("abs", Self::Abs),
        ("if", Self::If),
    ];
}

/// `4d6kh3`.
#[derive(Debug, Clone)]
pub struct Dice {
    pub count: Expr,
    pub sides: Sides,
    pub modifiers: Modifiers,
}

/// What follows the `d`.
#[derive(Debug, Clone)]
pub enum Sides {
    Standard(Expr),
    Fate,
    Custom(Vec<i64>),
}

/// The modifiers of one term, sorted into their stages.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub reroll: Option<(Persistence, Vec<Condition>)>,
    /// Keeps written before an explosion, so that only the kept dice explode.
    pub early_keeps: Vec<Keep>,
    pub explode: Option<(Explosion, Option<Condition>)>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub keeps: Vec<Keep>,
    pub success: Option<Condition>,
    pub failure: Option<Condition>,
    pub double: Option<Condition>,
}

impl Modifiers {
    /// The keeps, whether they come before or after an explosion.
    pub fn all_keeps(&self) -> Vec<Keep> {
        [&self.early_keeps[..], &self.keeps].concat()
    }
}

impl Expr {
    /// `left` and `right` under `operator`. Adding a negation becomes subtracting, and the reverse.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        match (operator, right.kind) {
            (Operator::Add, Kind::Negate(inner)) => Self::binary(Operator::Subtract, left, *inner),
            (Operator::Subtract, Kind::Negate(inner)) => Self::binary(Operator::Add, left, *inner),
            (_, kind) => {
                let right = Self { kind, span: right.span };
                Self { kind: Kind::Binary(operator, Box::new(left), Box::new(right)), span }
            }
        }
    }

    /// A whole number of either sign.
    pub fn number(value: i64, span: Span) -> Self {
        let size = Self { kind: Kind::Number(value.saturating_abs()), span: span.clone() };
        if value < 0 { Self { kind: Kind::Negate(Box::new(size)), span } } else { size }
    }

    /// Whether any dice stand in it.
    pub fn has_dice(&self) -> bool {
        match &self.kind {
            Kind::Number(_) => false,
            Kind::Dice(_) => true,
            Kind::Negate(inner) | Kind::Tagged(inner, _) => inner.has_dice(),
            Kind::Binary(_, left, right) => left.has_dice() || right.has_dice(),
            Kind::Call(_, items) | Kind::Group(items, _) => items.iter().any(Self::has_dice),
        }
    }

    /// The value, if this is a plain number.
    pub fn literal(&self) -> Option<i64> {
        if let Kind::Number(value) = self.kind { Some(value) } else { None }
    }
}

impl Kind {
    /// The modifiers of a term that takes them.
    pub fn modifiers_mut(&mut self) -> Option<&mut Modifiers> {
        match self {
            Self::Dice(dice) => Some(&mut dice.modifiers),
            Self::Group(_, modifiers) => Some(modifiers),
            _ => None,
        }
    }
}
