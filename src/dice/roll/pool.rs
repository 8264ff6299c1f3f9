//! Takes a pool of dice through its stages: reroll, explode, clamp, keep, count.

use super::roller::overflow;
use super::{DieStatus, Role, Roller, Shape, Step, Throw, Trace};
use crate::dice::notation::{Error, Explosion, Persistence};
use crate::dice::rules::{Dice, Die, Explode, Node, Op, Rules, Selection, Sides, Timing};

impl Roller<'_> {
    pub(super) fn dice(&mut self, term: &Node, dice: &Dice) -> Result<Trace, Error> {
        let mut setup = Vec::new();
        let count = self.amount(&dice.count, &mut setup)?;
        let die = match &dice.sides {
            Sides::Fixed(die) => die.clone(),
            Sides::Computed(sides) => Die::Standard(self.amount(sides, &mut setup)?.max(1)),
        };
        let Rules { reroll, explode, clamp, selection } = &dice.rules;

        let mut throws = Vec::new();
        self.start(term, count as usize, &die, &mut throws)?;
        let mut pool = Pool { roller: self, die: &die, rules: &dice.rules, throws };
        if reroll.is_some() {
            (0..count as usize).try_for_each(|at| pool.settle(at).map(drop))?;
        }
        let keeps_early = explode.is_some_and(|explode| explode.timing == Timing::AfterKeep);
        if keeps_early {
            keep(&mut pool.throws, selection);
        }
        explode.map_or(Ok(()), |explode| pool.explode(explode))?;
        let mut throws = pool.throws;
        for throw in throws.iter_mut().filter(|throw| throw.counts()) {
            throw.value = clamp.apply(throw.value);
        }
        if !keeps_early {
            keep(&mut throws, selection);
        }
        finish(setup, throws, selection)
    }

    pub(super) fn mixed(
        &mut self,
        term: &Node,
        dice: &[(usize, Die)],
        selection: &Selection,
    ) -> Result<Trace, Error> {
        let mut throws = Vec::new();
        dice.iter().try_for_each(|(count, die)| self.start(term, *count, die, &mut throws))?;
        keep(&mut throws, selection);
        finish(Vec::new(), throws, selection)
    }

    pub(super) fn group(&mut self, items: &[Node], selection: &Selection) -> Result<Trace, Error> {
        let rolled = items.iter().map(|item| Ok((self.value(item)?, DieStatus::Kept)));
        let mut items = rolled.collect::<Result<Vec<_>, Error>>()?;
        let values = items.iter().map(|(item, _)| item.value).zip(0..).collect();
        for_dropped(values, selection, |at| items[at].1 = DieStatus::Dropped);
        let kept = items.iter().filter(|(_, status)| *status == DieStatus::Kept);
        let value = total(kept.map(|(item, _)| item.value), selection)?;
        Ok(Trace { value, step: Step::Group(items, selection.count) })
    }

    /// A count or a number of sides. If it had to be rolled, that roll joins `setup`.
    pub(super) fn amount(&mut self, node: &Node, setup: &mut Vec<Trace>) -> Result<u32, Error> {
        let trace = self.value(node)?;
        let amount = trace.value.clamp(0, u32::MAX.into()) as u32;
        if !matches!(node.op, Op::Number(_)) {
            setup.push(trace);
        }
        Ok(amount)
    }

    fn start(
        &mut self,
        term: &Node,
        count: usize,
        die: &Die,
        throws: &mut Vec<Throw>,
    ) -> Result<(), Error> {
        let drawn = self.draw_many(term, count, die.sides())?;
        throws.extend(
            drawn.iter().zip(0..).map(|(draw, at)| throw(die, at, draw.face, Role::Starting)),
        );
        Ok(())
    }
}

fn throw(die: &Die, at: u32, position: u32, role: Role) -> Throw {
    let (face, shape) = (die.face(position), Shape::of(die));
    Throw { face, value: face, die: at, shape, role, status: DieStatus::Kept, exploded: false }
}

/// A pool while dice may still join it.
struct Pool<'a, 'f> {
    roller: &'a mut Roller<'f>,
    die: &'a Die,
    rules: &'a Rules,
    throws: Vec<Throw>,
}

impl Pool<'_, '_> {
    /// Throws one more die because of the throw at `cause`, and gives its position.
    fn add(&mut self, cause: usize, role: Role) -> Result<usize, Error> {
        let at = self.throws[cause].die;
        let position = self.roller.draw_again(at as usize, self.die.sides())?;
        self.throws.push(throw(self.die, at, position, role));
        Ok(self.throws.len() - 1)
    }

    /// Rerolls the throw at `at` as the rules ask, and gives the position of the one that stands.
    fn settle(&mut self, mut at: usize) -> Result<usize, Error> {
        let Some(reroll) = &self.rules.reroll else { return Ok(at) };
        while reroll.matches(self.throws[at].face) {
            self.throws[at].status = DieStatus::Rerolled;
            at = self.add(at, self.throws[at].role)?;
            if reroll.persistence == Persistence::Once {
                break;
            }
        }
        Ok(at)
    }

    fn explode(&mut self, explode: Explode) -> Result<(), Error> {
        let (trigger, kind) = (explode.trigger_on(self.die), explode.kind);
        for first in 0..self.throws.len() {
            let role =
                if kind == Explosion::Compound { Role::AddedTo(first as u32) } else { Role::Extra };
            let mut last = first;
            while self.throws[first].counts() && trigger.matches(self.throws[last].face) {
                self.throws[last].exploded = true;
                let thrown = self.add(last, role)?;
                last = self.settle(thrown)?;
                let extra = kind.extra_value(self.throws[last].face);
                self.throws[last].value = extra;
                if kind == Explosion::Compound {
                    let die = &mut self.throws[first];
                    die.value = die.value.checked_add(extra).ok_or_else(overflow)?;
                }
                if !kind.chains() {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn keep(throws: &mut [Throw], selection: &Selection) {
    if selection.keeps.is_empty() {
        return;
    }
    let mut values = Vec::with_capacity(throws.len());
    values.extend(throws.iter().zip(0..).filter(|(t, _)| t.counts()).map(|(t, at)| (t.value, at)));
    for_dropped(values, selection, |at| throws[at].status = DieStatus::Dropped);
}

/// Calls `drop` with the position that comes with each value that `selection` does not keep.
fn for_dropped(mut values: Vec<(i64, usize)>, selection: &Selection, drop: impl FnMut(usize)) {
    let ranks = selection.ranks(values.len());
    // Two partitions do in linear time what a sort would do.
    if ranks.end < values.len() {
        values.select_nth_unstable(ranks.end);
    }
    if ranks.start > 0 {
        values[..ranks.end].select_nth_unstable(ranks.start - 1);
    }
    values[..ranks.start].iter().chain(&values[ranks.end..]).map(|&(_, at)| at).for_each(drop);
}

/// What the `kept` values come to.
fn total(mut kept: impl Iterator<Item = i64>, selection: &Selection) -> Result<i64, Error> {
    kept.try_fold(0_i64, |sum, value| sum.checked_add(selection.score(value))).ok_or_else(overflow)
}

fn finish(setup: Vec<Trace>, throws: Vec<Throw>, selection: &Selection) -> Result<Trace, Error> {
    let value = total(throws.iter().filter(|t| t.counts()).map(|t| t.value), selection)?;
    Ok(Trace { value, step: Step::Pool { setup, throws, count: selection.count } })
}
