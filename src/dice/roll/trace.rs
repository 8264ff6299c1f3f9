//! What happened in a roll, die by die.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::dice::notation::tree::WordFace;
use crate::dice::notation::{Connective, Operator};
use crate::dice::rules::{Action, Count, Die, Slot};

/// A value, and how it came about.
#[derive(Debug, Clone)]
pub struct Trace {
    pub value: i64,
    pub step: Step,
}

/// The last step on the way to a value.
#[derive(Debug, Clone)]
pub enum Step {
    Number,
    Pool {
        /// The rolls that gave a computed count or computed sides.
        setup: Vec<Trace>,
        /// In the order drawn.
        throws: Vec<Throw>,
        count: Option<Count>,
    },
    Negate(Box<Trace>),
    Abs(Box<Trace>),
    Binary(Operator, Box<[Trace; 2]>),
    /// The test, and the branch that it chose.
    If(Box<[Trace; 2]>),
    Group(Vec<(Trace, DieStatus)>, Option<Count>),
    Tagged(String, Box<Trace>),
    /// With its text, if it names a pool.
    Name(Slot, Option<Arc<str>>),
    /// The names of a rule in brackets, and then its total.
    Rule(Vec<Trace>),
    Not(Box<Trace>),
    Logic(Connective, Box<[Trace; 2]>),
    /// The index, and the choice that it pointed to.
    Pick(Box<[Trace; 2]>),
    Words(Box<WordTrace>),
    Call(Box<CallTrace>),
}

/// Word dice as they fell.
#[derive(Debug, Clone)]
pub struct WordTrace {
    /// The roll that gave a computed count.
    pub setup: Vec<Trace>,
    pub faces: Arc<[WordFace]>,
    /// The number of the first face, as a member of a pool.
    pub first: i64,
    /// Of the faces that came up, from 1.
    pub positions: Vec<u32>,
}

/// A function of pools as it was rolled.
#[derive(Debug, Clone)]
pub struct CallTrace {
    pub action: Action,
    /// The arguments that were rolled once.
    pub inputs: Vec<Trace>,
    /// Each roll of an argument that is repeated.
    pub items: Vec<Trace>,
    /// The values whose sum is the result.
    pub terms: Vec<i64>,
}

/// One face that came up.
#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub face: i64,
    /// The face after any penalty, compounding and clamp.
    pub value: i64,
    /// The position in its term of the starting die that it is, or that led to it.
    pub die: u32,
    pub shape: Shape,
    pub role: Role,
    pub status: DieStatus,
    pub exploded: bool,
}

/// The kinds of die that are shown in a way of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    D20,
    Fate,
    Other,
}

/// Why a die was thrown. A reroll has the role of the throw that it replaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Starting,
    Extra,
    /// Compounds into the throw at this position.
    AddedTo(u32),
}

/// Whether a die or item counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DieStatus {
    Kept,
    Dropped,
    Rerolled,
}

impl Shape {
    pub(super) fn of(die: &Die) -> Self {
        match die {
            Die::Standard(20) => Self::D20,
            Die::Fate => Self::Fate,
            Die::Standard(_) | Die::Custom(_) => Self::Other,
        }
    }
}

impl Throw {
    /// Whether it is a die of the pool in its own right, and still counts.
    pub fn counts(&self) -> bool {
        self.status == DieStatus::Kept && !matches!(self.role, Role::AddedTo(_))
    }
}

impl Trace {
    /// The traces directly inside this one, in the order that they were rolled.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let (first, second, items): (&[Self], &[Self], &[_]) = match &self.step {
            Step::Number | Step::Name(..) => (&[], &[], &[]),
            Step::Pool { setup: parts, .. } | Step::Rule(parts) => (parts, &[], &[]),
            Step::Words(words) => (&words.setup, &[], &[]),
            Step::Negate(inner) | Step::Abs(inner) | Step::Tagged(_, inner) | Step::Not(inner) => {
                (std::slice::from_ref(&**inner), &[], &[])
            }
            Step::Binary(_, pair) | Step::If(pair) | Step::Logic(_, pair) | Step::Pick(pair) => {
                (&**pair, &[], &[])
            }
            Step::Group(items, _) => (&[], &[], items),
            Step::Call(call) => (&call.inputs, &call.items, &[]),
        };
        first.iter().chain(second).chain(items.iter().map(|(item, _)| item))
    }

    /// Whether any pool was rolled for it.
    pub fn has_dice(&self) -> bool {
        matches!(self.step, Step::Pool { .. } | Step::Words(_)) || self.parts().any(Self::has_dice)
    }

    /// The face of every starting d20 that counts towards the value.
    pub fn naturals(&self) -> Vec<i64> {
        match &self.step {
            // A rule or a function of pools says for itself what its dice mean.
            Step::Number | Step::Name(..) | Step::Rule(_) | Step::Words(_) | Step::Call(_) => {
                Vec::new()
            }
            Step::Pool { throws, .. } => (throws.iter())
                .filter(|throw| {
                    throw.counts() && throw.role == Role::Starting && throw.shape == Shape::D20
                })
                .map(|throw| throw.face)
                .collect(),
            Step::Negate(inner) | Step::Abs(inner) | Step::Tagged(_, inner) | Step::Not(inner) => {
                inner.naturals()
            }
            // `max(d20,d20)` is advantage by another name.
            Step::Binary(Operator::Min | Operator::Max, pair) => {
                pair.iter().find(|side| side.value == self.value).map_or(Vec::new(), Self::naturals)
            }
            Step::Binary(_, pair) | Step::If(pair) | Step::Logic(_, pair) | Step::Pick(pair) => {
                pair.iter().flat_map(Self::naturals).collect()
            }
            Step::Group(items, _) => (items.iter())
                .filter(|(_, status)| *status == DieStatus::Kept)
                .flat_map(|(item, _)| item.naturals())
                .collect(),
        }
    }

    /// Puts the dice of every pool in it in order, from the highest.
    pub fn sort(&mut self) {
        let (first, second): (&mut [Self], &mut [Self]) = match &mut self.step {
            Step::Number | Step::Name(..) | Step::Words(_) => return,
            Step::Pool { throws, .. } => return sort_throws(throws),
            Step::Group(items, _) => {
                items.sort_by_key(|(item, _)| Reverse(item.value));
                return items.iter_mut().for_each(|(item, _)| item.sort());
            }
            Step::Rule(parts) => (parts, &mut []),
            Step::Negate(inner) | Step::Abs(inner) | Step::Tagged(_, inner) | Step::Not(inner) => {
                return inner.sort();
            }
            Step::Binary(_, pair) | Step::If(pair) | Step::Logic(_, pair) | Step::Pick(pair) => {
                (&mut **pair, &mut [])
            }
            Step::Call(call) => (&mut call.inputs, &mut call.items),
        };
        first.iter_mut().chain(second).for_each(Self::sort);
    }
}

fn sort_throws(throws: &mut Vec<Throw>) {
    // The throws that compound into a die stay behind it, in their order.
    let rank = |throw: &Throw| match throw.role {
        Role::AddedTo(_) if throw.status == DieStatus::Kept => None,
        _ => Some(throw.value),
    };
    let mut order: Vec<_> = throws.iter().copied().zip(0..).collect();
    order.sort_by_key(|(throw, _)| Reverse(rank(throw)));
    let mut moved_to = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(&(_, old), new)| moved_to[old] = new);
    let moved = |(throw, _): (Throw, usize)| match throw.role {
        Role::AddedTo(die) => Throw { role: Role::AddedTo(moved_to[die as usize]), ..throw },
        _ => throw,
    };
    *throws = order.into_iter().map(moved).collect();
}
