//! The names that are defined at the place being checked.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::Checker;
use crate::dice::cost::Cost;
use crate::dice::notation::tree::WordFace;
use crate::dice::notation::{Error, Mistake, Span};
use crate::dice::rules::{Bounds, Definition, Members, Name, Node, Op, Slot};

/// Comparing a name with one that is defined.
const COMPARED: Cost = Cost::nanos(3.0);

/// What the checks of one roll share.
#[derive(Default)]
pub struct Scope {
    /// Each name in lower case with the node that reads it, innermost last.
    names: RefCell<Vec<(String, Node)>>,
    pub slots: Cell<Slot>,
    /// The faces of all the word dice so far, by their number, with their symbols folded.
    pub faces: RefCell<Vec<WordFace>>,
    /// The slots that hold word dice.
    pub word_slots: RefCell<Vec<Slot>>,
}

impl Checker<'_> {
    /// Runs `check`, and then forgets the names that it defined.
    pub(super) fn scoped<T>(self, check: impl FnOnce() -> T) -> T {
        let outer = self.scope.names.borrow().len();
        let result = check();
        self.scope.names.borrow_mut().truncate(outer);
        result
    }

    /// Lets `key` stand for `reading`.
    pub(super) fn bind(self, key: &str, reading: Node) {
        self.scope.names.borrow_mut().push((key.to_owned(), reading));
    }

    /// The node that reads `key`.
    pub(super) fn name(self, key: &str, span: &Span) -> Result<Node, Error> {
        let names = self.scope.names.borrow();
        self.allowance().spend(COMPARED, names.len())?;
        let unknown = || Error::new(Mistake::UnknownName(None), span.clone());
        let (_, node) = names.iter().rfind(|(name, _)| name == key).ok_or_else(unknown)?;
        if let Op::Name(_) = node.op {
            self.refuse_doubling(span)?;
        }
        Ok(node.clone())
    }

    /// A new slot, and the node that reads it.
    pub(super) fn slot(
        self,
        text: Arc<str>,
        bounds: Bounds,
        typical: f64,
        members: Option<Members>,
    ) -> (Slot, Node) {
        let slot = self.scope.slots.replace(self.scope.slots.get() + 1);
        let name = Name { slot, text, typical: typical.round() as i64, members };
        (slot, Node { op: Op::Name(Box::new(name)), bounds })
    }

    /// Adds `value` to `names`, and gives the node that reads it.
    pub(super) fn define(self, names: &mut Vec<Definition>, name: &str, value: Node) -> Node {
        let name = Arc::<str>::from(name);
        let (slot, reading) =
            self.slot(name.clone(), value.bounds, value.typical(), value.members());
        if self.holds_words(&value) {
            self.scope.word_slots.borrow_mut().push(slot);
        }
        names.push(Definition { name, slot, value });
        reading
    }
}
