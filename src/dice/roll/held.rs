//! Rolls with some dice held from an earlier roll, and tells which faces belong to which die.
//!
//! A die is one that a term starts with. The faces of its rerolls and explosions are its own, so it
//! is held or thrown again with all of them.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::{Draw, Faces};
use crate::dice::rules::{Node, Plan};

/// By the number of a term and the sides of its dice: the faces of each die, in the order thrown.
/// A die without any is thrown afresh, and so is one past the end.
pub type Held = BTreeMap<(usize, u32), Vec<Vec<u32>>>;

/// One die as it lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LandedDie {
    pub term: usize,
    pub sides: u32,
    /// Positions from 1. Never empty.
    pub faces: Vec<u32>,
    /// Whether its first face is from an earlier roll.
    pub is_held: bool,
}

/// The dice of one roll while it is being made.
pub(super) struct Tray {
    numbers: HashMap<*const Node, usize>,
    waiting: BTreeMap<(usize, u32), VecDeque<Vec<u32>>>,
    /// For each of `dice`, all that it held.
    held: Vec<Vec<u32>>,
    /// The position in `dice` of the first die of the term that is being rolled.
    first: usize,
    pub dice: Vec<LandedDie>,
    /// The faces that were really drawn.
    pub fresh: Vec<Draw>,
}

impl Tray {
    pub fn new(plan: &Plan, held: &Held) -> Self {
        let numbers =
            plan.terms().iter().map(|it| (std::ptr::from_ref(it.node), it.number)).collect();
        let waiting = held.iter().map(|(&key, dice)| (key, dice.clone().into())).collect();
        Self { numbers, waiting, held: Vec::new(), first: 0, dice: Vec::new(), fresh: Vec::new() }
    }

    /// Sets out the `count` dice that `term` starts with, as yet without a face.
    pub fn start(&mut self, term: &Node, count: usize, sides: u32) {
        let term = self.numbers.get(&std::ptr::from_ref(term)).copied().unwrap_or_default();
        let waiting = self.waiting.entry((term, sides)).or_default();
        self.first = self.dice.len();
        for _ in 0..count {
            let held = waiting.pop_front().unwrap_or_default();
            self.dice.push(LandedDie { term, sides, faces: Vec::new(), is_held: !held.is_empty() });
            self.held.push(held);
        }
    }

    /// The next face of the die at this `position` in the current term.
    pub fn face(&mut self, position: usize, source: &mut dyn Faces) -> u32 {
        let LandedDie { sides, faces, .. } = &mut self.dice[self.first + position];
        let face =
            self.held[self.first + position].get(faces.len()).copied().unwrap_or_else(|| {
                let face = source.draw(*sides);
                self.fresh.push(Draw { sides: *sides, face });
                face
            });
        faces.push(face);
        face
    }
}
