//! The names that are defined at the place being checked.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::Checker;
use crate::dice::cost::Cost;
use crate::dice::notation::tree::{Expr, WordFace};
use crate::dice::notation::{Error, Mistake, Span};
use crate::dice::rules::{Bounds, Definition, Members, Name, Node, Op, Slot};

/// Comparing a name with one that is defined.
const COMPARED: Cost = Cost::nanos(3.0);

/// What the checks of one roll share.
#[derive(Default)]
pub struct Scope {
    /// Each name in lower case with what it stands for, innermost last.
    names: RefCell<Vec<(String, Binding)>>,
    pub slots: Cell<Slot>,
    /// The faces of all the word dice so far, by their number, with their symbols folded.
    pub faces: RefCell<Vec<WordFace>>,
    /// The slots that hold word dice.
    pub word_slots: RefCell<Vec<Slot>>,
}

#[derive(Clone)]
enum Binding {
    Reading(Node),
    /// A sum that a game was given, and how many names were defined where it was written.
    Written(Rc<Expr>, usize),
}

impl Scope {
    /// How many names are defined.
    pub fn depth(&self) -> usize {
        self.names.borrow().len()
    }
}

impl Checker<'_> {
    /// Runs `check`, and then forgets the names that it defined.
    pub(super) fn scoped<T>(self, check: impl FnOnce() -> T) -> T {
        let outer = self.scope.depth();
        let result = check();
        self.scope.names.borrow_mut().truncate(outer);
        result
    }

    /// Lets `key` stand for `reading`.
    pub(super) fn bind(self, key: &str, reading: Node) {
        self.scope.names.borrow_mut().push((key.to_owned(), Binding::Reading(reading)));
    }

    /// Lets `key` stand for a fresh roll of `sum`, which sees only the first `depth` names.
    pub(super) fn bind_written(self, key: &str, sum: &Expr, depth: usize) {
        let binding = Binding::Written(Rc::new(sum.clone()), depth);
        self.scope.names.borrow_mut().push((key.to_owned(), binding));
    }

    /// The node that reads `key`.
    pub(super) fn name(self, key: &str, span: &Span) -> Result<Node, Error> {
        let names = &self.scope.names;
        self.allowance().spend(COMPARED, self.scope.depth())?;
        let found = names.borrow().iter().rfind(|(name, _)| name == key).map(|it| it.1.clone());
        match found.ok_or_else(|| Error::new(Mistake::UnknownName(None), span.clone()))? {
            Binding::Reading(node) if node.bounds.min == node.bounds.max => Ok(node),
            Binding::Reading(node) => self.refuse_doubling(span).map(|()| node),
            Binding::Written(sum, depth) => {
                let inner = names.borrow_mut().split_off(depth);
                let node = self.number(&sum);
                names.borrow_mut().extend(inner);
                node
            }
        }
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
