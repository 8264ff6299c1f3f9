//! The checked form of one roll, which both the roller and the engine interpret.
//!
//! A plan that exists is sound: no divisor can be 0, no count is negative, every die has a
//! face, every rule ends, and no value overflows 64 bits within the limit on dice drawn.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Bounds, Die, Members, Push, Rules, Selection};
use crate::dice::games::Wording;
use crate::dice::notation::tree::WordFace;
use crate::dice::notation::{Comparison, Condition, Connective, Operator};

/// One roll. It is rolled in the order of these fields, and only the first three hold dice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub names: Vec<Definition>,
    pub value: Node,
    pub test: Option<Test>,
    pub outcomes: Option<Outcomes>,
    /// Each with the test that calls for it.
    pub remarks: Vec<(Words, Node)>,
    /// The values that are reported beside the total.
    pub shown: Vec<(String, Node)>,
    pub push: Option<Push>,
    pub look: Look,
    /// How many slots its names take.
    pub slots: Slot,
}

/// An outcome or a remark. Those of a built-in game are borrowed from its file.
pub type Words = Cow<'static, str>;

/// The number of a name. No two names of a plan share one.
pub type Slot = usize;

/// A value that is rolled once and then read by name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Definition {
    /// Empty for a value that was given no name, but has to be read later.
    pub name: Arc<str>,
    pub slot: Slot,
    pub value: Node,
}

/// The named results of a roll, exactly one of which comes about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcomes {
    pub names: Vec<Words>,
    /// Gives a position in `names`.
    pub position: Node,
}

/// What kind of roll a plan is, which changes only how it is presented.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Rule,
    /// Its total is only the positions of word dice, and means nothing to the table.
    Words,
    Game {
        /// The faces that score, in a game that counts successes.
        scoring: Option<Condition>,
        wording: &'static Wording,
    },
}

/// The right side of `2d6 >= 10`. It is rolled after the value.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Test {
    pub comparison: Comparison,
    pub target: Node,
    /// Whether the value is itself a test, joined by `not`, `and` or `or`, that only has to be 1.
    pub is_implied: bool,
}

/// A value. Siblings are independent, unless they read the same [`Name`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Node {
    pub op: Op,
    /// Holds every value that a roll can give. It may be wider than the truth.
    pub bounds: Bounds,
}

/// How a node gets its value.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Op {
    Number(i64),
    Dice(Box<Dice>),
    Negate(Box<Node>),
    Abs(Box<Node>),
    Binary(Operator, Box<Node>, Box<Node>),
    /// Rolls `then` if `test` is not 0, and `otherwise` if it is.
    If {
        test: Box<Node>,
        then: Box<Node>,
        otherwise: Box<Node>,
    },
    /// `{d8!!, d6!!}kh1`: selects among the items' totals.
    Group(Vec<Node>, Selection),
    /// `{5d6+5d8}kh4`: selects among the individual dice, given as counts of each die.
    Mixed(Vec<(usize, Die)>, Selection),
    /// `2d6[fire]`: worth what it holds.
    Tagged(String, Box<Node>),
    Name(Box<Name>),
    /// A rule in brackets: its names, then its total.
    Rule(Vec<Definition>, Box<Node>),
    Not(Box<Node>),
    Logic(Connective, Box<Node>, Box<Node>),
    Pick(Box<Pick>),
    Words(Box<WordDice>),
    Call(Box<Call>),
}

/// A reading of a [`Definition`], or of the die that an `each` has come to.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name {
    pub slot: Slot,
    pub text: Arc<str>,
    /// About its mean.
    pub typical: i64,
    /// `None` unless it is a pool.
    pub members: Option<Members>,
}

/// Rolls `index`, and then only the choice that it points to.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Pick {
    pub index: Node,
    /// The index of the first choice.
    pub first: i64,
    pub choices: Vec<Node>,
    /// Whether the choices are one term, with each number that a name in a modifier can have.
    pub is_one_term: bool,
}

/// `3d{-, hit}`. It is worth the sum of the positions that come up.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct WordDice {
    pub count: Node,
    pub faces: Arc<[WordFace]>,
    /// As members of a pool, the faces of all a plan's word dice are numbered. This is its first.
    pub first: i64,
}

/// A function that reads a pool or makes one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub action: Action,
    pub first: Node,
    pub second: Option<Node>,
    /// The values whose sum is the result.
    pub terms: Members,
}

/// What a [`Call`] does. A comparison is that of each value with the second argument.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Sum,
    Run,
    Count(Option<Comparison>),
    /// Adds up what each face of word dice is worth, by its number.
    Score(Arc<[i64]>),
    Highest,
    Lowest,
    Only(Comparison),
    Sets,
    Matched,
    Cancel,
    Versus,
    /// The second argument reads each value of the pool from this slot.
    Each(Slot),
    Repeat,
    Again(Comparison),
}

/// The part that a node plays in the one around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Number,
    Pool,
    /// A number that is rolled any number of times.
    Repeated,
}

impl Pick {
    /// `None` for an index that a sound plan never rolls.
    pub fn choice(&self, index: i64) -> Option<&Node> {
        self.choices.get(usize::try_from(index.checked_sub(self.first)?).ok()?)
    }
}

impl Plan {
    /// Whether it is a value and a test that use nothing of the rules language.
    pub fn is_plain(&self) -> bool {
        self.look == Look::Plain && self.rolled().all(Node::is_plain)
    }

    /// Whether it is a user's own rule, or word dice.
    pub fn is_own_rule(&self) -> bool {
        matches!(self.look, Look::Rule | Look::Words)
    }

    /// Whether its total means anything to the table. The positions of word dice do not, and
    /// neither does the 1 or 0 of a lone test.
    pub fn has_telling_total(&self) -> bool {
        self.look != Look::Words && self.test.as_ref().is_none_or(|test| !test.is_implied)
    }

    /// The nodes that can hold dice, in the order that they are rolled.
    pub fn rolled(&self) -> impl Iterator<Item = &Node> {
        let names = self.names.iter().map(|definition| &definition.value);
        names.chain([&self.value]).chain(self.test.iter().map(|test| &test.target))
    }

    /// The nodes that only read what was rolled.
    pub fn readings(&self) -> impl Iterator<Item = &Node> {
        let position = self.outcomes.iter().map(|outcomes| &outcomes.position);
        position.chain(self.remarks.iter().map(|it| &it.1)).chain(self.shown.iter().map(|it| &it.1))
    }

    /// The names of the outcomes. A built-in game's are best first, and a rule's as written.
    pub fn outcome_names(&self) -> &[Words] {
        self.outcomes.as_ref().map_or(&[], |outcomes| &outcomes.names)
    }
}

impl Node {
    /// Calls `visit` with each node directly inside this one, and the part that it plays.
    pub fn for_each_part<'a>(&'a self, visit: &mut dyn FnMut(&'a Self, Role)) {
        let mut number = |part| visit(part, Role::Number);
        match &self.op {
            Op::Number(_) | Op::Mixed(..) | Op::Name(_) => {}
            Op::Dice(dice) => {
                number(&dice.count);
                if let Sides::Computed(sides) = &dice.sides {
                    number(sides);
                }
            }
            Op::Words(dice) => number(&dice.count),
            Op::Negate(inner) | Op::Abs(inner) | Op::Tagged(_, inner) | Op::Not(inner) => {
                number(inner)
            }
            Op::Binary(_, left, right) | Op::Logic(_, left, right) => {
                number(left);
                number(right);
            }
            Op::If { test, then, otherwise } => {
                [test, then, otherwise].into_iter().for_each(|it| number(it))
            }
            Op::Group(items, _) => items.iter().for_each(number),
            Op::Rule(names, total) => {
                names.iter().map(|it| &it.value).chain([&**total]).for_each(number)
            }
            Op::Pick(pick) => [&pick.index].into_iter().chain(&pick.choices).for_each(number),
            Op::Call(call) => call.parts().for_each(|(part, role)| visit(part, role)),
        }
    }

    /// Whether `test` holds for this node or for any inside it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        let mut found = test(self);
        self.for_each_part(&mut |part, _| found = found || part.any(test));
        found
    }

    /// Whether any dice term stands in it.
    pub fn has_dice(&self) -> bool {
        self.any(&|node| matches!(node.op, Op::Dice(_) | Op::Mixed(..) | Op::Words(_)))
    }

    /// Whether it uses nothing of the rules language.
    pub fn is_plain(&self) -> bool {
        !self.any(&|node| {
            matches!(
                node.op,
                Op::Name(_)
                    | Op::Rule(..)
                    | Op::Not(_)
                    | Op::Logic(..)
                    | Op::Pick(_)
                    | Op::Words(_)
                    | Op::Call(_)
            )
        })
    }
}

/// A pool of like dice. The count is rolled first, then the sides, once for the whole pool.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dice {
    /// An [`Op::Number`] unless it is computed.
    pub count: Node,
    pub sides: Sides,
    pub rules: Rules,
}

/// What a pool's dice look like.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Sides {
    Fixed(Die),
    /// A standard die with this many sides.
    Computed(Node),
}

impl Dice {
    /// The dice with the fewest and the most sides that the pool can use.
    pub(super) fn extremes(&self) -> [Die; 2] {
        match &self.sides {
            Sides::Fixed(die) => [die.clone(), die.clone()],
            Sides::Computed(sides) => {
                [sides.bounds.min, sides.bounds.max].map(|sides| Die::Standard(sides as u32))
            }
        }
    }
}
