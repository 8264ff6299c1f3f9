//! From a plan's nodes to a [`Model`].

use super::explode::ExplodingDie;
use super::selection::{horizon, marks, ranked, select};
use super::{FaceRuns, Model};
use crate::dice::notation::{Comparison, Condition, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::rules::{Dice, Die, Node, Op, Rules, Sides};

/// The model of `node`. Branches that depend on a roll are only built when they are asked for.
pub fn lower(node: &Node) -> Result<Model<'_>, TooCostly> {
    model(node).ok_or(TooCostly)
}

fn model(node: &Node) -> Option<Model<'_>> {
    Some(match &node.op {
        Op::Number(value) => Model::Constant(*value),
        Op::Dice(pool) => dice(pool)?,
        Op::Negate(inner) => model(inner)?.negated(),
        Op::Abs(inner) => Model::Abs(Box::new(model(inner)?)),
        Op::Binary(operator, left, right) => model(left)?.binary(*operator, model(right)?),
        Op::If { test, then, otherwise } => model(test)?
            .binary(Operator::Compare(Comparison::Unequal), Model::Constant(0))
            .then(1, |passed| model(if passed == 0 { otherwise } else { then }))?,
        Op::Group(items, selection) => {
            let pools = tally(items.iter().map(|item| (1, item))).into_iter();
            let pools = pools.map(|(copies, item)| Some((copies, model(item)?)));
            select(pools.collect::<Option<_>>()?, selection.ranks(items.len()), selection.count)
        }
        Op::Mixed(dice, selection) => {
            let pools = tally(dice.iter().map(|(count, die)| (*count, FaceRuns::of(die))));
            ranked(pools, selection, Default::default())
        }
        Op::Tagged(_, inner) => model(inner)?,
        // These are solved by `rule`, which lowers only the plain parts between them.
        Op::Name(_)
        | Op::Rule(..)
        | Op::Not(_)
        | Op::Logic(..)
        | Op::Pick(_)
        | Op::Words(_)
        | Op::Call(_) => return None,
    })
}

fn dice(Dice { count, sides, rules }: &Dice) -> Option<Model<'_>> {
    let sides = match sides {
        Sides::Fixed(die) => return counted(model(count)?, die.clone(), rules),
        Sides::Computed(sides) => model(sides)?,
    };
    let mut dice = sides.then(highest_mark(rules).saturating_add(3), |sides| {
        counted(
            model(count)?,
            Die::Standard(u32::try_from(sides).ok().filter(|&sides| sides > 0)?),
            rules,
        )
    })?;
    if let (Model::Given(given), true) = (&mut dice, *rules == Rules::default()) {
        given.plain_dice = Some(count);
    }
    Some(dice)
}

/// A `count` of `die`, or `None` if a rule would never end.
pub fn counted<'a>(count: Model<'a>, die: Die, rules: &'a Rules) -> Option<Model<'a>> {
    if rules.selection.keeps.is_empty() && !matches!(count, Model::Constant(_)) {
        return Some(pool(1, &die, rules)?.repeated(count));
    }
    count.then(horizon(&rules.selection, 0), move |count| pool(count.try_into().ok()?, &die, rules))
}

/// The highest number that `rules` name. All dice with more sides behave alike.
fn highest_mark(Rules { reroll, explode, clamp, selection }: &Rules) -> u64 {
    let rerolls = reroll.iter().flat_map(|reroll| reroll.conditions.iter().copied());
    let conditions = rerolls.chain(explode.and_then(|explode| explode.trigger));
    let counts = selection.count.into_iter().flat_map(marks);
    let all = conditions.map(Condition::number).chain(counts).chain(clamp.min).chain(clamp.max);
    all.fold(0, i64::max).unsigned_abs()
}

/// Adds up the counts of equal items.
fn tally<T: PartialEq>(items: impl Iterator<Item = (usize, T)>) -> Vec<(usize, T)> {
    let mut kinds: Vec<(usize, T)> = Vec::new();
    for (count, item) in items {
        match kinds.iter_mut().find(|(_, kind)| *kind == item) {
            Some((total, _)) => *total += count,
            None => kinds.push((count, item)),
        }
    }
    kinds
}

/// `count` of `die`, or `None` if a rule would never end.
fn pool<'a>(count: usize, die: &Die, rules: &'a Rules) -> Option<Model<'a>> {
    if count == 0 {
        return Some(Model::Constant(0));
    }
    let Rules { reroll, explode, clamp, selection } = rules;
    let faces = match reroll {
        Some(reroll) => FaceRuns::of(die).rerolled(reroll)?,
        None => FaceRuns::of(die),
    };
    if let Some(explode) = explode
        && let Some(die) = ExplodingDie::new(&faces, explode.kind, explode.trigger_on(die), rules)
    {
        return die.pool(count, explode.timing);
    }
    let die = Model::die(faces).clamped(*clamp);
    Some(match selection.ranks(count) {
        window if window.len() == count => die.scored(selection.count).times(count),
        window => select(vec![(count, die)], window, selection.count),
    })
}
