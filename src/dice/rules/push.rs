//! A rule's second chance: when it may be taken, and which dice it rolls again.

use std::collections::{BTreeMap, BTreeSet};

use super::{Node, Op, Plan, Root, Slot, Test};
use crate::dice::notation::Comparison;

/// A checked `push` statement.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Push {
    /// What the game calls it, if that is not a push.
    pub title: Option<String>,
    /// Not 0 if the roll is a success.
    pub goal: Node,
    /// Not 0 if the roll may be pushed.
    pub condition: Node,
    pub choices: Vec<Choice>,
}

/// The dice of one name that a push rolls again. Unless that is all of them, they are plain dice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub slot: Slot,
    /// A face must pass all of these.
    pub tests: Vec<(Comparison, i64)>,
    /// If there is a limit, the lowest faces go first.
    pub most: Option<usize>,
}

/// What a push does to the dice of one root.
#[derive(Debug, Clone, Copy)]
pub enum Fate<'a> {
    Held,
    Rerolled,
    Partly(&'a Choice),
}

impl Choice {
    pub fn is_whole(&self) -> bool {
        self.tests.is_empty() && self.most.is_none()
    }

    pub fn takes(&self, face: i64) -> bool {
        self.tests.iter().all(|&(comparison, number)| comparison.holds(face, number))
    }
}

impl Plan {
    /// The fate of each root of `pushed`, which is this plan once it has been pushed. Whatever was
    /// rolled from a value that changes is rolled afresh.
    pub fn fates<'a>(&'a self, pushed: &'a Self) -> BTreeMap<Root<'a>, Fate<'a>> {
        let choices = self.push.iter().flat_map(|push| &push.choices);
        let choices: BTreeMap<_, _> = choices.map(|choice| (choice.slot, choice)).collect();
        let first: BTreeMap<_, _> = self.slotted_roots().collect();
        let mut changed = BTreeSet::new();
        let fate = |(root, (slot, node)): (Root<'a>, (Option<Slot>, &Node))| {
            let is_changed = |it: &Node| matches!(&it.op, Op::Name(n) if changed.contains(&n.slot));
            let before = first.get(&root);
            let fate = match before.and_then(|(slot, _)| choices.get(&(*slot)?)) {
                Some(choice) if !choice.is_whole() => Fate::Partly(choice),
                None if before.is_some_and(|it| it.1 == node) && !node.any(&is_changed) => {
                    return (root, Fate::Held);
                }
                _ => Fate::Rerolled,
            };
            changed.extend(slot);
            (root, fate)
        };
        pushed.slotted_roots().map(fate).collect()
    }

    /// The same dice, with the goal of its push for a test.
    pub fn of_goal(self) -> Option<Self> {
        let test =
            Test { comparison: Comparison::Unequal, target: Node::number(0), is_implied: true };
        let Self { names, slots, look, .. } = self;
        Some(Self { names, slots, look, test: Some(test), ..Self::of(self.push?.goal) })
    }

    /// [`Self::roots`], each with its slot if it is a name.
    pub(super) fn slotted_roots(&self) -> impl Iterator<Item = (Root<'_>, (Option<Slot>, &Node))> {
        let slots = self.names.iter().map(|it| Some(it.slot)).chain([None, None]);
        self.roots().zip(slots).map(|((root, node), slot)| (root, (slot, node)))
    }
}
