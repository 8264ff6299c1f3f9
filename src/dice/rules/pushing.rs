//! One plan for "roll, and push if it fails", so that the engine can give its odds.
//!
//! It has the names of the first roll, then those of the push, and reports the one that stands. For
//! dice that are chosen by their faces, it first rolls how many are chosen, and then those and the
//! others as two pools. That has the same odds, and spares the engine from listing every hand.

use std::collections::BTreeMap;

use super::check::plain_dice;
use super::{
    Action, Choice, Definition, Dice, Die, Fate, Name, Node, Op, Outcomes, Pick, Plan, Rules,
    Sides, Slot, Test,
};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Connective, Error, Mistake, Operator, Span};

/// Sorting one face of a die into its pool.
const FACE: Cost = Cost::nanos(60.0);

/// A made-up node has no place in the input.
const NOWHERE: &Span = &(0..0);

impl Plan {
    /// This roll with its failures pushed. `pushed` is the same plan once it has been.
    pub fn pushing(&self, pushed: &Self, allowance: &Allowance) -> Result<Self, Error> {
        let push = self.push.as_ref().ok_or_else(unfit)?;
        let (fates, offset) = (self.fates(pushed), self.slots);
        let second = pushed.shifted(offset);
        let mut names = Names { all: Vec::new(), slots: offset + pushed.slots, allowance };
        let after: BTreeMap<_, _> = second.roots().collect();

        // For each root of the first roll: what reads it, and what it is after a push if that holds
        // any of its dice.
        let mut roots = BTreeMap::new();
        for (root, (slot, node)) in self.slotted_roots() {
            let (before, after) = match (fates.get(&root), after.get(&root)) {
                (Some(Fate::Partly(choice)), Some(after)) => {
                    let [before, after] = names.split(node, after, choice)?;
                    (before, Some(after))
                }
                _ => (node.clone(), None),
            };
            let reading = names.define(slot, before);
            let is_held = matches!(fates.get(&root), Some(Fate::Held));
            roots.insert(root, (reading.clone(), after.or(is_held.then_some(reading))));
        }
        let failed = Node::new(Op::Not(push.goal.clone().into()), NOWHERE)?;
        let again = Op::Logic(Connective::And, failed.into(), push.condition.clone().into());
        let again = names.define(None, Node::new(again, NOWHERE)?);
        let standing = |first: Option<&Node>, second: Option<&Node>| {
            let [otherwise, then] =
                [first, second].map(|it| Box::new(it.cloned().unwrap_or(Node::number(0))));
            Node::new(Op::If { test: again.clone().into(), then, otherwise }, NOWHERE)
        };

        let mut results = Vec::new();
        for (root, (slot, node)) in second.slotted_roots() {
            let (before, after) = roots.remove(&root).unzip();
            let after = after.flatten().unwrap_or_else(|| node.clone());
            match slot {
                Some(_) => drop(names.define(slot, after)),
                None => results.push(standing(before.as_ref(), Some(&after))?),
            }
        }
        let mut results = results.into_iter();
        let outcomes =
            self.outcomes.as_ref().zip(second.outcomes.as_ref()).map(|(first, second)| {
                let (names, position) = renumbered(first, second)?;
                let position = standing(Some(&position), Some(&second.position))?;
                Ok::<_, Error>(Outcomes { names, position })
            });
        Ok(Self {
            value: results.next().ok_or_else(unfit)?,
            test: self.test.clone().zip(results.next()).map(|(it, target)| Test { target, ..it }),
            outcomes: outcomes.transpose()?,
            remarks: merged(&self.remarks, &second.remarks, standing)?,
            shown: merged(&self.shown, &second.shown, standing)?,
            names: names.all,
            slots: names.slots,
            push: None,
            look: self.look,
        })
    }

    /// The same plan, with every slot moved up by `offset`.
    fn shifted(&self, offset: Slot) -> Self {
        fn shift(node: &mut Node, offset: Slot) {
            match &mut node.op {
                Op::Name(name) => name.slot += offset,
                Op::Rule(names, _) => names.iter_mut().for_each(|name| name.slot += offset),
                Op::Call(call) => {
                    if let Action::Each(slot) = &mut call.action {
                        *slot += offset;
                    }
                }
                _ => {}
            }
            node.parts_mut().into_iter().for_each(|part| shift(part, offset));
        }
        let mut plan = self.clone();
        plan.names.iter_mut().for_each(|name| name.slot += offset);
        (plan.names.iter_mut().map(|name| &mut name.value))
            .chain([&mut plan.value])
            .chain(plan.test.as_mut().map(|test| &mut test.target))
            .chain(plan.outcomes.as_mut().map(|outcomes| &mut outcomes.position))
            .chain(plan.remarks.iter_mut().map(|remark| &mut remark.1))
            .chain(plan.shown.iter_mut().map(|shown| &mut shown.1))
            .for_each(|node| shift(node, offset));
        plan
    }
}

/// The names of the plan that is being built.
struct Names<'a> {
    all: Vec<Definition>,
    /// The first slot that is still free.
    slots: Slot,
    allowance: &'a Allowance,
}

impl Names<'_> {
    /// Names `value`, in a new slot unless it has one, and gives the node that reads it.
    fn define(&mut self, slot: Option<Slot>, value: Node) -> Node {
        let slot = slot.unwrap_or_else(|| {
            self.slots += 1;
            self.slots - 1
        });
        let (typical, members) = (value.typical().round() as i64, value.members());
        let name = Name { slot, text: "".into(), typical, members };
        let reading = Node { op: Op::Name(name.into()), bounds: value.bounds };
        self.all.push(Definition { name: "".into(), slot, value });
        reading
    }

    /// The plain dice `before` and `after` a push, as pools that share the dice that `choice` leaves.
    fn split(&mut self, before: &Node, after: &Node, choice: &Choice) -> Result<[Node; 2], Error> {
        let (before, after) = plain_dice(before).zip(plain_dice(after)).ok_or_else(unfit)?;
        let mut terms = before.into_iter();
        let (mut first, mut second) = (Vec::new(), Vec::new());
        for (later, die) in after {
            let (count, _) =
                (terms.next().filter(|term| term.1 == die && term.0 <= later)).ok_or_else(unfit)?;
            self.allowance.spend(FACE, 40 + die.sides() as usize)?;
            let marks = Die::Custom(die.faces().map(|face| choice.takes(face).into()).collect());
            let chosen = self.define(None, dice(number(count), marks)?);
            let others = binary(Operator::Subtract, number(count), chosen.clone())?;
            let mut pool = |count: &Node, is_taken| {
                let faces = Vec::from_iter(die.faces().filter(|&it| choice.takes(it) == is_taken));
                match faces.is_empty() {
                    true => dice(number(0), die.clone()),
                    false => Ok(self.define(None, dice(count.clone(), Die::Custom(faces.into()))?)),
                }
            };
            let (held, taken) = (pool(&others, false)?, pool(&chosen, true)?);
            let mut rerolled = chosen.clone();
            if let Some(most) = choice.most {
                rerolled = binary(Operator::Min, rerolled, number(most))?;
                let spare = binary(Operator::Subtract, chosen, number(most))?;
                let spare = binary(Operator::Max, spare, number(0))?;
                second.push(Node::call(Action::Highest, taken.clone(), Some(spare), NOWHERE)?);
            }
            let fresh = dice(binary(Operator::Add, rerolled, number(later - count))?, die)?;
            first.extend([held.clone(), taken]);
            second.extend([held, fresh]);
        }
        match terms.next() {
            None => Ok([Node::joined(first)?, Node::joined(second)?]),
            Some(_) => Err(unfit()),
        }
    }
}

/// The outcomes of both rolls in the order of the `second`, and the position of the first's among them.
fn renumbered(first: &Outcomes, second: &Outcomes) -> Result<(Vec<super::Words>, Node), Error> {
    let mut names = second.names.clone();
    names.extend(first.names.iter().filter(|name| !second.names.contains(name)).cloned());
    let position = |name| number(names.iter().position(|known| known == name).unwrap_or(0));
    let choices = first.names.iter().map(position).collect();
    let pick = Pick { index: first.position.clone(), first: 0, choices, is_one_term: false };
    Ok((names, Node::new(Op::Pick(pick.into()), NOWHERE)?))
}

/// Each title of either list, with what `both` makes of its values there.
fn merged<T: Clone + Ord>(
    first: &[(T, Node)],
    second: &[(T, Node)],
    both: impl Fn(Option<&Node>, Option<&Node>) -> Result<Node, Error>,
) -> Result<Vec<(T, Node)>, Error> {
    let [before, after] =
        [first, second].map(|list| BTreeMap::from_iter(list.iter().map(|it| (&it.0, &it.1))));
    let titles = second.iter().chain(first.iter().filter(|it| !after.contains_key(&it.0)));
    let entry = |(title, _): &(T, Node)| {
        Ok((title.clone(), both(before.get(title).copied(), after.get(title).copied())?))
    };
    titles.map(entry).collect()
}

fn number(value: usize) -> Node {
    Node::number(value as i64)
}

fn binary(operator: Operator, left: Node, right: Node) -> Result<Node, Error> {
    Node::new(Op::Binary(operator, left.into(), right.into()), NOWHERE)
}

fn dice(count: Node, die: Die) -> Result<Node, Error> {
    let dice = Dice { count, sides: Sides::Fixed(die), rules: Rules::default() };
    Node::new(Op::Dice(dice.into()), NOWHERE)
}

fn unfit() -> Error {
    Error::new(Mistake::PushedDice, None)
}
