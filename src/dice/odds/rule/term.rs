//! The form in which a rule is solved: a tree in which no pool has a name any more.

use crate::dice::notation::{Comparison, Keep, Operator};
use crate::dice::rules::{Action, Count, Dice, Die, Node, Selection, Slot};

/// A number, a pool, or the dice that a pool comes from.
#[derive(Debug, Clone, PartialEq)]
pub struct Term<'a> {
    pub kind: Kind<'a>,
    pub parts: Vec<Term<'a>>,
    /// Whether the names in it settle its value, with nothing left to roll.
    pub is_pure: bool,
}

/// What a [`Term`] does with its parts, which each variant lists. An *atom* is a number or a name.
#[derive(Debug, Clone, PartialEq)]
pub enum Kind<'a> {
    Number(i64),
    Name(Slot),
    /// Plain notation.
    Plain(&'a Node),
    /// The total of a dice term: its count, and an atom for any computed sides.
    Dice(&'a Dice),
    Binary(Operator),
    Abs,
    /// An index that starts at this number, then the choices. It may choose a pool, by an atom.
    Pick(i64),
    /// A value, then the term that reads it from these slots. A [`Kind::Summary`] fills several.
    Let(Vec<Slot>),
    /// One number that stands for a pool.
    Read(Reading),
    /// The dice with these numbers, then the readings that depend on them.
    Summary(Vec<usize>),

    /// The pool of the dice with this number, in the [`Kind::Summary`] around it.
    Source(usize),
    /// The pool of these numbers.
    Values,
    /// The pool that a [`Summarised::Bag`] stored: the name that it was stored under.
    Stored,
    Join,
    /// A pool with each value changed or left out, then what the change takes, if anything.
    Map(Map<'a>),
    /// The kept values of a pool.
    Keep(&'a Selection),
    /// A pool, then an atom or another pool, for a function that looks at ranks or at equal values.
    Ranked(&'a Action),

    /// The dice of a term before its keeps: atoms for its count and any computed sides.
    Thrown(&'a Dice, Explosions),
    /// What comes of the kept dice of a term as they explode: that pool, and any computed sides.
    Exploding(&'a Dice),
    /// An atom for how many there are of this die, with this added to each face.
    Like(Die, i64),
    /// An atom for how many rolls there are, and what each is a roll of.
    Copies,
    /// What is rolled again, and an atom for the number that it is compared with.
    Again(Comparison),
}

/// Whether thrown dice explode at once, or only after a keep.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explosions {
    Included,
    Postponed,
}

/// What becomes of each value of a pool.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Map<'a> {
    /// 1 if it stands in this relation to an atom, and otherwise 0.
    Count(Option<Comparison>),
    Only(Comparison),
    Score(&'a [i64]),
    Successes(Count),
    Negate,
    /// The second part, which reads the value from this slot. Only this one can roll dice.
    Each(Slot),
}

/// How a pool is read, and how much of the result matters.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reading {
    pub what: Summarised,
    /// Whether no value of the pool is negative, so that a sum which has passed a cap stays there.
    pub is_rising: bool,
    /// About how many results it has.
    pub span: u64,
    /// All results from this one on are alike to the rule.
    pub cap: i64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Summarised {
    Sum,
    Run,
    /// The highest value under `Max`, or the lowest under `Min`. It is 0 if there is none.
    Extreme(Operator),
    /// The number under which the values themselves are stored, or those that a keep leaves.
    Bag(Option<Keep>),
}

impl Reading {
    pub fn new(what: Summarised) -> Self {
        Self { what, is_rising: true, span: 0, cap: i64::MAX }
    }
}

impl<'a> Term<'a> {
    pub fn new(kind: Kind<'a>, parts: Vec<Self>) -> Self {
        Self { is_pure: kind.is_pure() && parts.iter().all(|part| part.is_pure), kind, parts }
    }

    pub fn leaf(kind: Kind<'a>) -> Self {
        Self::new(kind, Vec::new())
    }

    pub fn number(value: i64) -> Self {
        Self::leaf(Kind::Number(value))
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::new(Kind::Binary(operator), vec![left, right])
    }

    /// Calls `visit` with this term and with each inside it.
    pub fn visit(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.parts.iter().for_each(|part| part.visit(visit));
    }

    /// The numbers of the dice that this pool comes from.
    pub fn sources(&self) -> Vec<usize> {
        match self.kind {
            Kind::Source(source) => vec![source],
            _ => self.pools().iter().flat_map(Self::sources).collect(),
        }
    }

    /// The parts that are pools.
    pub fn pools(&self) -> &[Self] {
        match self.kind {
            Kind::Join | Kind::Ranked(Action::Cancel | Action::Versus) => &self.parts,
            Kind::Read(_) | Kind::Map(_) | Kind::Keep(_) | Kind::Ranked(_) => &self.parts[..1],
            Kind::Pick(_) => &self.parts[1..],
            _ => &[],
        }
    }

    /// Whether each value of this pool comes from one die, whatever the others show.
    pub fn is_die_by_die(&self) -> bool {
        !matches!(self.kind, Kind::Keep(_) | Kind::Ranked(_))
            && self.pools().iter().all(Self::is_die_by_die)
    }

    /// Whether this is a reading that adds up what each die is worth by itself.
    pub fn is_sum_of_dice(&self) -> bool {
        matches!(self.kind, Kind::Read(Reading { what: Summarised::Sum, .. }))
            && self.is_die_by_die()
    }

    /// Whether each value of this pool is known as soon as the dice on that face are.
    pub fn is_face_by_face(&self) -> bool {
        match self.kind {
            Kind::Map(Map::Only(_)) => self.parts[0].is_face_by_face(),
            Kind::Map(_) | Kind::Ranked(Action::Sets | Action::Versus) => false,
            _ => self.pools().iter().all(Self::is_face_by_face),
        }
    }

    /// Whether the size of this pool is known before its faces are.
    pub fn has_known_size(&self) -> bool {
        match self.kind {
            Kind::Map(Map::Only(_)) => false,
            Kind::Ranked(action) if !matches!(action, Action::Highest | Action::Lowest) => false,
            _ => self.pools().iter().all(Self::has_known_size),
        }
    }

    /// Whether an `each` of this pool rolls dice of its own.
    pub fn rolls_for_each(&self) -> bool {
        matches!(self.kind, Kind::Map(Map::Each(_))) && !self.parts[1].is_pure
            || self.pools().iter().any(Self::rolls_for_each)
    }
}

impl Kind<'_> {
    /// Whether it rolls nothing of its own.
    pub fn is_pure(&self) -> bool {
        !matches!(
            self,
            Self::Plain(_)
                | Self::Dice(_)
                | Self::Summary(_)
                | Self::Source(_)
                | Self::Thrown(..)
                | Self::Exploding(_)
                | Self::Like(..)
                | Self::Copies
                | Self::Again(_)
        )
    }
}
