//! The dice terms of a plan, numbered so that a follow-up can say which faces it holds.
//!
//! Logs and proofs hold these numbers, so the order can never change: names, then the total, then the
//! test's right side, and within each from left to right, a term before any in its count or sides.

use super::{Node, Op, Plan, Role, Sides};

/// A value at the top of a plan. It keeps its identity when something is added to the roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root<'a> {
    Name(&'a str),
    /// By its position among the values that were given no name.
    Unnamed(usize),
    Total,
    Target,
}

/// A node that throws dice of its own.
#[derive(Debug, Clone, Copy)]
pub struct Term<'a> {
    pub node: &'a Node,
    /// From 1. The forms that one term takes under a name in its modifiers share it.
    pub number: usize,
    /// Its root, and how many terms come before it there.
    pub place: (Root<'a>, usize),
    /// Whether one roll may throw it many times.
    pub is_repeated: bool,
}

impl Plan {
    /// The nodes that can hold dice, in the order that they are rolled.
    pub fn roots(&self) -> impl Iterator<Item = (Root<'_>, &Node)> {
        let names = self.names.iter().scan(0, |unnamed, definition| {
            *unnamed += usize::from(definition.name.is_empty());
            Some(match &*definition.name {
                "" => Root::Unnamed(*unnamed),
                name => Root::Name(name),
            })
        });
        names.chain([Root::Total, Root::Target]).zip(self.rolled())
    }

    /// Every dice term, rolled or not, by its number.
    pub fn terms(&self) -> Vec<Term<'_>> {
        let (mut terms, mut last) = (Vec::new(), 0);
        for (root, node) in self.roots() {
            let before = last;
            node.number_terms(&mut last, false, &mut |node, number, is_repeated| {
                terms.push(Term { node, number, place: (root, number - before - 1), is_repeated });
            });
        }
        terms.sort_by_key(|term| term.number);
        terms
    }
}

impl Node {
    fn number_terms<'a>(
        &'a self,
        last: &mut usize,
        is_repeated: bool,
        visit: &mut dyn FnMut(&'a Self, usize, bool),
    ) {
        if matches!(self.op, Op::Dice(_) | Op::Mixed(..) | Op::Words(_)) {
            *last += 1;
            visit(self, *last, is_repeated);
        }
        match &self.op {
            Op::Pick(pick) if pick.is_one_term => {
                let before = *last;
                for form in &pick.choices {
                    *last = before;
                    form.number_terms(last, is_repeated, visit);
                }
            }
            _ => self.for_each_part(&mut |part, role| {
                part.number_terms(last, is_repeated || role == Role::Repeated, visit);
            }),
        }
    }

    /// The nodes that [`Self::for_each_part`] visits, in the same order.
    pub(super) fn parts_mut(&mut self) -> Vec<&mut Self> {
        match &mut self.op {
            Op::Number(_) | Op::Mixed(..) | Op::Name(_) => Vec::new(),
            Op::Dice(dice) => match &mut dice.sides {
                Sides::Computed(sides) => vec![&mut dice.count, sides],
                Sides::Fixed(_) => vec![&mut dice.count],
            },
            Op::Words(dice) => vec![&mut dice.count],
            Op::Negate(inner) | Op::Abs(inner) | Op::Tagged(_, inner) | Op::Not(inner) => {
                vec![inner]
            }
            Op::Binary(_, left, right) | Op::Logic(_, left, right) => vec![left, right],
            Op::If { test, then, otherwise } => vec![test, then, otherwise],
            Op::Group(items, _) => items.iter_mut().collect(),
            Op::Rule(names, total) => {
                names.iter_mut().map(|it| &mut it.value).chain([&mut **total]).collect()
            }
            Op::Pick(pick) => [&mut pick.index].into_iter().chain(&mut pick.choices).collect(),
            Op::Call(call) => [&mut call.first].into_iter().chain(&mut call.second).collect(),
        }
    }
}

impl Plan {
    /// A copy in which each node that `replacement` has another for gives way to that.
    pub fn with_replaced(&self, replacement: &dyn Fn(&Node) -> Option<Node>) -> Self {
        fn replace(old: &Node, copy: &mut Node, replacement: &dyn Fn(&Node) -> Option<Node>) {
            if let Some(new) = replacement(old) {
                return *copy = new;
            }
            let mut copies = copy.parts_mut().into_iter();
            old.for_each_part(&mut |part, _| {
                copies.next().into_iter().for_each(|copy| replace(part, copy, replacement));
            });
        }
        let mut plan = self.clone();
        let names = plan.names.iter_mut().map(|definition| &mut definition.value);
        let copies =
            names.chain([&mut plan.value]).chain(plan.test.as_mut().map(|it| &mut it.target));
        self.rolled().zip(copies).for_each(|(old, copy)| replace(old, copy, replacement));
        plan
    }
}
