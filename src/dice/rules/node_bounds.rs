//! Where the value of each kind of node can lie. `None` means that it could leave 64 bits.

use super::{Bounds, Dice, Die, Node, Op, Selection, Timing};
use crate::dice::notation::{Comparison, Explosion, Limit, Operator};

impl Op {
    pub(super) fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Number(value) => Some(Bounds::exactly(*value)),
            Self::Dice(dice) => dice.bounds(),
            Self::Negate(inner) => Bounds::exactly(0).apply(Operator::Subtract, inner.bounds),
            Self::Abs(inner) => {
                let Bounds { min, max } = inner.bounds;
                Bounds::around([min, 0.clamp(min, max), max].map(i64::checked_abs))
            }
            Self::Binary(operator, left, right) => left.bounds.apply(*operator, right.bounds),
            Self::If { test: _, then, otherwise } => Some(then.bounds.join(otherwise.bounds)),
            Self::Group(items, selection) => group(items, selection),
            Self::Mixed(dice, selection) => {
                let faces = dice.iter().map(|(_, die)| faces(die)).reduce(Bounds::join)?;
                let all =
                    dice.iter().try_fold(0_usize, |sum, (count, _)| sum.checked_add(*count))?;
                let kept = i64::try_from(selection.ranks(all).len()).ok()?;
                scores(selection, faces).times(Bounds::exactly(kept))
            }
            Self::Tagged(_, inner) | Self::Rule(_, inner) => Some(inner.bounds),
            // The checker gives a name the bounds of its value.
            Self::Name(_) => None,
            Self::Not(inner) => {
                inner.bounds.apply(Operator::Compare(Comparison::Equal), Bounds::exactly(0))
            }
            Self::Logic(connective, left, right) => {
                left.bounds.truth()?.apply(connective.of_truths(), right.bounds.truth()?)
            }
            Self::Pick(pick) => {
                pick.choices.iter().map(|choice| choice.bounds).reduce(Bounds::join)
            }
            Self::Words(dice) => {
                Bounds { min: 1, max: dice.faces.len() as i64 }.times(dice.count.bounds)
            }
            Self::Call(call) => call.terms.each.times(call.terms.size),
        }
    }
}

/// The most extra rolls that a chain of explosions is taken to make.
pub const EXTRAS: i64 = Limit::Drawn.max() as i64;

impl Dice {
    /// The most dice that the keeps can have to choose from.
    pub(super) fn most_candidates(&self) -> i64 {
        let count = self.count.bounds.max;
        match self.rules.explode.filter(|explode| explode.timing == Timing::BeforeKeep) {
            None => count,
            Some(explode) => count.saturating_add(joining(explode.kind, count)),
        }
    }

    fn bounds(&self) -> Option<Bounds> {
        let (value, kept) = self.kept()?;
        scores(&self.rules.selection, value).times(kept)
    }

    /// Where the value of each kept die lies, and their number.
    pub(super) fn kept(&self) -> Option<(Bounds, Bounds)> {
        let rules = &self.rules;
        let mut value = faces(&self.extremes()[1]);
        match rules.explode.map(|explode| explode.kind) {
            None | Some(Explosion::Chain | Explosion::Once) => {}
            Some(Explosion::Penetrate) => value.min = value.min.checked_sub(1)?,
            Some(Explosion::Compound) => value = value.times(Bounds { min: 1, max: EXTRAS })?,
        }
        let value = Bounds { min: rules.clamp.apply(value.min), max: rules.clamp.apply(value.max) };

        let keeps = |count: i64| rules.selection.ranks(count as usize).len() as i64;
        let mut kept =
            Bounds { min: keeps(self.count.bounds.min), max: keeps(self.most_candidates()) };
        if let Some(explode) = rules.explode.filter(|explode| explode.timing == Timing::AfterKeep) {
            kept.max = kept.max.checked_add(joining(explode.kind, kept.max))?;
        }
        Some((value, kept))
    }
}

/// The most dice that can join a pool of `count`.
fn joining(kind: Explosion, count: i64) -> i64 {
    match kind {
        Explosion::Chain | Explosion::Penetrate if count > 0 => EXTRAS,
        Explosion::Chain | Explosion::Penetrate | Explosion::Compound => 0,
        Explosion::Once => count,
    }
}

pub(super) fn faces(die: &Die) -> Bounds {
    Bounds { min: die.bottom(), max: die.top() }
}

/// What one kept value from `values` can add to the total.
fn scores(selection: &Selection, values: Bounds) -> Bounds {
    selection.count.map_or(values, |count| Bounds {
        min: -i64::from(count.failure.is_some()),
        max: 1 + i64::from(count.double.is_some()),
    })
}

fn group(items: &[Node], selection: &Selection) -> Option<Bounds> {
    let ranks = selection.ranks(items.len());
    let any = items.iter().map(|item| item.bounds).reduce(Bounds::join)?;
    // This also shows that no partial sum overflows, in whatever order it is taken.
    let loose = scores(selection, any).times(Bounds::exactly(ranks.len() as i64))?;
    let kept_sum = |end: fn(&Node) -> i64| {
        let mut ends: Vec<_> = items.iter().map(end).collect();
        ends.sort_unstable();
        ends[ranks.clone()].iter().sum()
    };
    Some(match selection.count {
        Some(_) => loose,
        None => {
            Bounds { min: kept_sum(|item| item.bounds.min), max: kept_sum(|item| item.bounds.max) }
        }
    })
}
