//! The plan whose odds are those of a follow-up, given the dice that it holds.
//!
//! Each term that holds dice becomes their values beside the dice that are still to be thrown.

use std::collections::{BTreeMap, HashMap};

use crate::dice::notation::{Explosion, Limit, Span};
use crate::dice::roll::{Held, Replayed, Roller, Step};
use crate::dice::rules::{
    Dice, Die, Explode, Node, Op, Plan, Rules, Selection, Sides, Term, Timing, WordDice,
};

const NOWHERE: &Span = &(0..0);

/// `None` if a held die is in a term that is repeated, whose size is rolled, or that keeps some of a
/// chain of explosions which has yet to be rolled.
pub fn given(plan: &Plan, held: &Held) -> Option<Plan> {
    let mut replacements = HashMap::new();
    for Term { node, number, is_repeated, .. } in plan.terms() {
        let mut waiting: BTreeMap<_, _> = (held.range((number, 0)..=(number, u32::MAX)))
            .map(|(&(_, sides), dice)| (sides, dice.iter()))
            .collect();
        if waiting.is_empty() {
            continue;
        }
        // The faces of each held die among the next `count`, and how many are fresh.
        let mut take = |count: usize, sides: u32| {
            let dice = waiting.get_mut(&sides).into_iter().flat_map(|dice| dice.take(count));
            let dice = Vec::from_iter(dice.filter(|faces| !faces.is_empty()).cloned());
            let fresh = count - dice.len();
            (dice, fresh)
        };
        let replacement = match &node.op {
            _ if is_repeated => return None,
            Op::Dice(dice) => {
                let Sides::Fixed(die) = &dice.sides else { return None };
                let (held, fresh) = take(fixed(&dice.count)?, die.sides());
                pool(dice, die, held, fresh)?
            }
            Op::Mixed(terms, selection) => {
                let mut mixed = Vec::new();
                for (count, die) in terms {
                    let (held, fresh) = take(*count, die.sides());
                    mixed.extend(held.iter().map(|it| (1, Die::Custom([die.face(it[0])].into()))));
                    mixed.extend((fresh > 0).then(|| (fresh, die.clone())));
                }
                Node::new(Op::Mixed(mixed, selection.clone()), NOWHERE).ok()?
            }
            Op::Words(dice) => {
                let (held, fresh) = take(fixed(&dice.count)?, dice.faces.len() as u32);
                words(dice, &held, fresh)?
            }
            _ => return None,
        };
        replacements.insert(std::ptr::from_ref(node), replacement);
    }
    Some(plan.with_replaced(&|node| replacements.get(&std::ptr::from_ref(node)).cloned()))
}

fn fixed(count: &Node) -> Option<usize> {
    if let Op::Number(count) = count.op { count.try_into().ok() } else { None }
}

fn pool(dice: &Dice, die: &Die, held: Vec<Vec<u32>>, fresh: usize) -> Option<Node> {
    let selection = &dice.rules.selection;
    let term = |count: usize, selection: &Selection| {
        let rules = Rules { selection: selection.clone(), ..dice.rules.clone() };
        let dice = Dice { count: Node::number(count as i64), sides: dice.sides.clone(), rules };
        Node::new(Op::Dice(dice.into()), NOWHERE).ok()
    };
    let group =
        |items, selection: &Selection| Node::new(Op::Group(items, selection.clone()), NOWHERE).ok();
    let (count, all) = (held.len(), &Selection::default());
    if count == 0 {
        return term(fresh, selection);
    }
    if fresh == 0 || selection.keeps.is_empty() {
        let counted = Selection { keeps: Vec::new(), count: selection.count };
        let settled = group(values(term(count, selection)?, die, held)?, &counted)?;
        let others = (fresh > 0).then(|| term(fresh, selection));
        return Node::joined([Some(settled)].into_iter().chain(others).collect::<Option<_>>()?)
            .ok();
    }
    let is_one_value =
        |it: Explode| it.kind == Explosion::Compound && it.timing == Timing::BeforeKeep;
    let mut items = values(term(count, all)?, die, held)?;
    items.extend(std::iter::repeat_n(term(1, all)?, fresh));
    dice.rules.explode.is_none_or(is_one_value).then(|| group(items, selection))?
}

/// The values that count when `term` is rolled with all its dice `held`, if that needs no fresh face.
fn values(term: Node, die: &Die, held: Vec<Vec<u32>>) -> Option<Vec<Node>> {
    let mut none = Replayed(std::iter::empty());
    let mut roller = Roller::new(&mut none, Limit::Drawn);
    let held = Held::from([((1, die.sides()), held)]);
    let (played, _) = roller.play_holding(&Plan::of(term), &held).ok()?;
    let Step::Pool { throws, .. } = played.total.step else { return None };
    let counted = throws.iter().filter(|throw| throw.counts());
    roller.take_draws().is_empty().then(|| counted.map(|it| Node::number(it.value)).collect())
}

/// Word dice, of which those that are held have only the face that came up.
fn words(dice: &WordDice, held: &[Vec<u32>], fresh: usize) -> Option<Node> {
    let mut times = BTreeMap::new();
    held.iter().for_each(|faces| *times.entry(faces[0] as usize - 1).or_insert(0) += 1);
    let settled = times.into_iter().map(|(at, times)| WordDice {
        count: Node::number(times),
        faces: dice.faces[at..=at].into(),
        first: dice.first + at as i64,
    });
    let others = WordDice { count: Node::number(fresh as i64), ..dice.clone() };
    let terms = settled.chain([others]).map(|dice| Node::new(Op::Words(dice.into()), NOWHERE).ok());
    Node::joined(terms.collect::<Option<_>>()?).ok()
}
