//! The syntax tree. Every spelling of one meaning gives the same tree, spans apart.

mod change;
mod game;
mod modifiers;

pub use game::GameCall;
pub use modifiers::{Modifiers, Site};

pub use super::spelling::Spelling;
use super::{Comparison, Connective, Error, Function, Note, Operator, Span, Style};

/// A whole input, with its macros expanded.
#[derive(Debug, Clone, Default)]
pub struct Input {
    pub parts: Vec<Part>,
    /// By the position of each part, the macro that it came from unchanged: `move(2)`.
    pub calls: Vec<Option<String>>,
    /// The label after `#` or `!`, which covers every part.
    pub label: Option<String>,
    pub notes: Vec<Note>,
    pub style: Style,
    /// Why this is only the likely reading, which may be suggested and must not be rolled.
    pub doubt: Option<Error>,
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
    Rule(Rule),
}

/// Statements in written order. The first is a [`Statement::Let`].
#[derive(Debug, Clone)]
pub struct Rule(pub Vec<Statement>);

/// One line of a rule.
#[derive(Debug, Clone)]
pub enum Statement {
    /// `name` is as it was typed, and `key` as [`Kind::Name`] has it.
    Let {
        name: String,
        key: String,
        value: Expr,
        visibility: Visibility,
    },
    When(Expr, String),
    Else(String),
    Remark(Expr, String),
    Total(Expr, Option<(Comparison, Expr)>),
    Push(Box<Push>),
}

/// `push as TITLE for GOAL when CONDITION: DICE`.
#[derive(Debug, Clone)]
pub struct Push {
    pub title: Option<String>,
    pub goal: Expr,
    pub condition: Option<Expr>,
    pub dice: Expr,
}

impl Push {
    /// Opens the statement, and as a label asks for the odds of pushing.
    pub const WORD: &str = "push";
    /// The name that a push turns from 0 to 1, so that a rule can add a die or take its toll.
    pub const FLAG: &str = "pushed";
}

/// Whether a name is reported beside the total.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// `let`.
    Private,
    /// `show`.
    Shown,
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
    /// In lower case.
    Name(String),
    /// A rule in brackets.
    Rule(Rule),
    /// A game's roll that stands for its total.
    Game(Box<GameCall>),
    Not(Box<Expr>),
    Logic(Connective, Box<Expr>, Box<Expr>),
    /// `count` or `only`, with the dice that it looks for.
    Matching(Function, Box<Expr>, Box<Pattern>),
    /// The pool, the name of each die, and the value for it.
    Each(Box<Expr>, String, Box<Expr>),
    /// `(d4+1)!>=5`.
    Again(Box<Expr>, Comparison, Box<Expr>),
}

/// The dice that `count` or `only` looks for.
#[derive(Debug, Clone)]
pub enum Pattern {
    Number(Comparison, Expr),
    Symbol(String, Span),
}

/// The symbols on one face of a word die. A blank face has none.
pub type WordFace = Vec<String>;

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
    Words(Vec<WordFace>),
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

    /// Whether `test` holds for this value or for any inside it.
    pub fn any(&self, test: &impl Fn(&Kind) -> bool) -> bool {
        let any = |expr: &Self| expr.any(test);
        let in_modifiers = |all: &Modifiers| all.computed.iter().any(|(_, value)| any(value));
        test(&self.kind)
            || match &self.kind {
                Kind::Number(_) | Kind::Name(_) => false,
                Kind::Dice(dice) => {
                    any(&dice.count)
                        || matches!(&dice.sides, Sides::Standard(sides) if any(sides))
                        || in_modifiers(&dice.modifiers)
                }
                Kind::Negate(inner) | Kind::Tagged(inner, _) | Kind::Not(inner) => any(inner),
                Kind::Binary(_, left, right)
                | Kind::Logic(_, left, right)
                | Kind::Each(left, _, right)
                | Kind::Again(left, _, right) => any(left) || any(right),
                Kind::Call(_, items) => items.iter().any(any),
                Kind::Group(items, modifiers) => items.iter().any(any) || in_modifiers(modifiers),
                Kind::Matching(_, pool, pattern) => {
                    any(pool) || matches!(&**pattern, Pattern::Number(_, number) if any(number))
                }
                Kind::Rule(rule) => rule.0.iter().flat_map(Statement::values).any(any),
                Kind::Game(call) => call.values.iter().any(|(_, value)| any(value)),
            }
    }

    /// Whether any dice stand in it.
    pub fn has_dice(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Dice(_) | Kind::Game(_)))
    }

    /// Whether any dice term in it has a count other than 1.
    pub fn has_several_dice(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Dice(dice) if dice.count.literal() != Some(1)))
    }

    /// Whether any name stands in it.
    pub fn has_names(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Name(_)))
    }

    /// The dice term in it, if it is arithmetic on just one.
    pub fn only_dice(&mut self) -> Option<&mut Self> {
        if matches!(self.kind, Kind::Dice(_)) {
            return Some(self);
        }
        match &mut self.kind {
            Kind::Tagged(inner, _) => inner.only_dice(),
            Kind::Binary(_, left, right) => match (left.has_dice(), right.has_dice()) {
                (true, false) => left.only_dice(),
                (false, true) => right.only_dice(),
                _ => None,
            },
            _ => None,
        }
    }

    /// Its dice and the number that is added to them, if it is no more than that.
    pub fn dice_and_bonus(&self) -> Option<(&Dice, i64)> {
        let (dice, bonus) = match &self.kind {
            Kind::Binary(Operator::Add, dice, bonus) => (&**dice, bonus.literal()?),
            Kind::Binary(Operator::Subtract, dice, bonus) => (&**dice, -bonus.literal()?),
            _ => (self, 0),
        };
        if let Kind::Dice(dice) = &dice.kind { Some((dice, bonus)) } else { None }
    }

    /// Whether it is a `not`, an `and` or an `or`.
    pub fn is_logic(&self) -> bool {
        matches!(self.kind, Kind::Not(_) | Kind::Logic(..))
    }

    /// Whether no `and` or `or` in it joins two rolls that are no tests, as `d20 and 2d6` does.
    pub fn joins_only_tests(&self) -> bool {
        let Kind::Logic(_, left, right) = &self.kind else { return true };
        let is_test = matches!(
            right.kind,
            Kind::Binary(Operator::Compare(_), ..)
                | Kind::Not(_)
                | Kind::Logic(..)
                | Kind::Rule(_)
                | Kind::Matching(..)
        );
        (is_test || !left.has_dice() || !right.has_dice())
            && left.joins_only_tests()
            && right.joins_only_tests()
    }

    /// Whether `repeat(self, last)` looks like another bot's, which puts the count last.
    pub fn may_be_repeated_by(&self, last: &Self) -> bool {
        self.has_dice() && !last.has_dice() && !last.has_names()
    }

    /// This value, or 1 or 0 for how it stands to a `test`.
    pub fn tested(self, test: Option<(Comparison, Self)>) -> Self {
        match test {
            Some((sign, target)) => Self::binary(Operator::Compare(sign), self, target),
            None => self,
        }
    }

    /// The value, if this is a plain number.
    pub fn literal(&self) -> Option<i64> {
        if let Kind::Number(value) = self.kind { Some(value) } else { None }
    }
}

impl Dice {
    /// `count` plain dice, written at `span`.
    pub fn plain(count: i64, sides: i64, span: &Span) -> Self {
        let number = |value| Expr::number(value, span.clone());
        let sides = Sides::Standard(number(sides));
        Self { count: number(count), sides, modifiers: Modifiers::default() }
    }

    /// The number of sides, if it is written as a plain number.
    pub fn size(&self) -> Option<i64> {
        if let Sides::Standard(sides) = &self.sides { sides.literal() } else { None }
    }

    /// These dice as a value.
    pub fn at(self, span: Span) -> Expr {
        Expr { kind: Kind::Dice(Box::new(self)), span }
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

impl Statement {
    /// The values that stand in it, in written order.
    pub fn values(&self) -> impl Iterator<Item = &Expr> {
        let values = match self {
            Self::Let { value, .. } | Self::When(value, _) | Self::Remark(value, _) => {
                [Some(value), None, None]
            }
            Self::Total(value, test) => [Some(value), test.as_ref().map(|it| &it.1), None],
            Self::Push(push) => [Some(&push.goal), push.condition.as_ref(), Some(&push.dice)],
            Self::Else(_) => [None; 3],
        };
        values.into_iter().flatten()
    }
}

impl Part {
    /// Its value, unless it is a game's roll or a rule.
    pub fn value_mut(&mut self) -> Option<&mut Expr> {
        if let Body::Value(value) = &mut self.body { Some(value) } else { None }
    }
}
