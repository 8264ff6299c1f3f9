//! A game's roll in the syntax tree.

use super::Expr;
use crate::dice::notation::Operator;
use crate::dice::notation::spelling::{Piece, Slot, Spelling};

/// A game's roll, matched against its [`Spelling`].
#[derive(Debug, Clone)]
pub struct GameCall {
    /// The position of the spelling in the parser's list.
    pub index: usize,
    pub spelling: &'static Spelling,
    /// Which of its heads to print.
    pub head: usize,
    /// What was written for each slot. A count may stand several times.
    pub values: Vec<(&'static Slot, Expr)>,
    /// The version of the game's rule.
    pub revision: i64,
    /// Set only by a follow-up, whose own text says so.
    pub is_pushed: bool,
}

impl GameCall {
    /// A call with no slot filled.
    pub fn new(index: usize, spelling: &'static Spelling) -> Self {
        let revision = spelling.revision;
        Self { index, spelling, head: 0, values: Vec::new(), revision, is_pushed: false }
    }

    /// All that was written for the slot with this `key`.
    pub fn value(&self, key: &str) -> Option<Expr> {
        let written = self.values.iter().filter(|(slot, _)| slot.key == key);
        written.map(|(_, value)| value.clone()).reduce(|sum, more| {
            let both = sum.literal().zip(more.literal()).and_then(|(a, b)| a.checked_add(b));
            match both {
                Some(both) => Expr::number(both, sum.span.start..more.span.end),
                None => Expr::binary(Operator::Add, sum, more),
            }
        })
    }

    /// Whether every slot of `piece` is filled.
    pub fn has(&self, piece: &Piece) -> bool {
        piece.slots().all(|slot| self.is_filled(slot))
    }

    pub fn is_filled(&self, slot: &Slot) -> bool {
        self.values.iter().any(|(other, _)| other.key == slot.key)
    }

    /// Fills `slot`, and says whether it was still free.
    pub fn give(&mut self, slot: &'static Slot, value: Expr) -> bool {
        let is_free = !self.is_filled(slot);
        self.values.extend(is_free.then_some((slot, value)));
        is_free
    }
}
