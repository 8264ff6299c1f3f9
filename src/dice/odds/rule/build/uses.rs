//! How often, and as what, one value of a plan reads each name.

use crate::dice::notation::Operator;
use crate::dice::rules::{Definition, Node, Op, Role, Slot};

/// The readings of one name.
#[derive(Debug, Clone, Copy, Default)]
pub struct Use {
    pub times: usize,
    /// Whether any looks at the values of its pool, and not just at their sum.
    pub is_pool: bool,
    /// The most repeated bodies around any of them.
    depth: usize,
    /// Whether it is read exactly once for each time that it is rolled.
    pub is_single: bool,
}

/// A [`Use`] for each slot.
pub struct Uses {
    pub of: Vec<Use>,
    /// How many nodes were looked at.
    pub nodes: usize,
}

impl Uses {
    /// The names that stand in `node` itself.
    pub fn direct(node: &Node, slots: Slot) -> Self {
        let mut uses = Self { of: vec![Use::default(); slots], nodes: 0 };
        uses.note(node, Role::Number, 0);
        uses
    }

    /// Whether the sum in `slot` is all that is read.
    pub fn is_only_total_of(&self, slot: Slot) -> bool {
        self.of.iter().enumerate().all(|(other, it)| it.times == 0 || other == slot && !it.is_pool)
    }

    /// Adds what the values of those `names` read that are read themselves.
    pub fn follow(&mut self, names: &[Definition], depth: usize) {
        for Definition { slot, value, .. } in names.iter().rev() {
            let used = &mut self.of[*slot];
            used.is_single = used.times == 1 && used.depth == depth;
            if used.times > 0 {
                let role = if used.is_pool { Role::Pool } else { Role::Number };
                self.note(value, role, depth);
            }
        }
    }

    fn note(&mut self, node: &Node, role: Role, depth: usize) {
        self.nodes += 1;
        match &node.op {
            Op::Name(name) => {
                let used = &mut self.of[name.slot];
                used.times += 1;
                used.is_pool |= role == Role::Pool;
                used.depth = used.depth.max(depth);
            }
            Op::Rule(names, total) => {
                self.note(total, Role::Number, depth);
                self.follow(names, depth);
            }
            Op::Binary(Operator::Add, left, right) => {
                self.note(left, role, depth);
                self.note(right, role, depth);
            }
            Op::If { .. } if let Some(branch) = settled_branch(node) => {
                self.note(branch, Role::Number, depth)
            }
            Op::Tagged(_, inner) => self.note(inner, role, depth),
            _ => node.for_each_part(&mut |part, role| {
                self.note(part, role, depth + usize::from(role == Role::Repeated));
            }),
        }
    }
}

/// The only branch that `node` can take, if it is an `if` with such a test.
pub fn settled_branch(node: &Node) -> Option<&Node> {
    let Op::If { test, then, otherwise } = &node.op else { return None };
    (test.bounds.min == test.bounds.max).then_some(if test.bounds.min == 0 {
        otherwise
    } else {
        then
    })
}
