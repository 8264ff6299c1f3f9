//! Which nodes are pools, and where their values and their number can lie.

use super::node_bounds::{EXTRAS, faces};
use super::{Action, Bounds, Call, Members, Node, Op};
use crate::dice::notation::Operator;

impl Members {
    fn new(each: Bounds, size: Bounds, typical_size: f64) -> Self {
        Self { each, size, typical_size: (typical_size.ceil() as i64).clamp(size.min, size.max) }
    }

    fn exactly(size: usize, each: Bounds) -> Self {
        Self::new(each, Bounds::exactly(size as i64), 0.0)
    }

    /// A part of this pool, with from `min` to `max` values.
    fn part(self, min: i64, max: i64) -> Self {
        let size = Bounds { min: min.min(self.size.min), max: max.min(self.size.max) };
        Self::new(self.each, size, self.typical_size as f64)
    }
}

impl Node {
    /// `None` if it is not a pool, or if its values could leave 64 bits.
    pub fn members(&self) -> Option<Members> {
        match &self.op {
            Op::Dice(dice) if dice.rules.selection.count.is_none() => {
                let (each, size) = dice.kept()?;
                Some(Members::new(each, size, dice.typical_kept()))
            }
            Op::Words(dice) => {
                let each =
                    Bounds { min: dice.first, max: dice.first + dice.faces.len() as i64 - 1 };
                Some(Members::new(each, dice.count.bounds, dice.count.typical()))
            }
            Op::Group(items, selection) if selection.count.is_none() => {
                let each = items.iter().map(|item| item.bounds).reduce(Bounds::join)?;
                Some(Members::exactly(selection.ranks(items.len()).len(), each))
            }
            Op::Mixed(dice, selection) if selection.count.is_none() => {
                let each = dice.iter().map(|(_, die)| faces(die)).reduce(Bounds::join)?;
                Some(Members::exactly(
                    selection.ranks(dice.iter().map(|it| it.0).sum()).len(),
                    each,
                ))
            }
            Op::Binary(Operator::Add, left, right) => {
                let (right, left) = (right.members()?, left.members()?);
                let size = left.size.apply(Operator::Add, right.size)?;
                let typical = left.typical_size as f64 + right.typical_size as f64;
                Some(Members::new(left.each.join(right.each), size, typical))
            }
            Op::Pick(pick) if pick.is_one_term => {
                let either = |a: Members, b: Members| {
                    let typical = a.typical_size.max(b.typical_size) as f64;
                    Members::new(a.each.join(b.each), a.size.join(b.size), typical)
                };
                pick.choices.iter().map(Self::members).reduce(|a, b| Some(either(a?, b?)))?
            }
            Op::Tagged(_, inner) => inner.members(),
            Op::Name(name) => name.members,
            Op::Call(call) => call.action.gives_pool().then_some(call.terms),
            _ => None,
        }
    }
}

impl Call {
    /// `None` if a pool is wanted and not given, or a value could leave 64 bits.
    pub(super) fn new(action: Action, first: Node, second: Option<Node>) -> Option<Self> {
        let number = second.as_ref().map_or(Bounds::exactly(0), |node| node.bounds);
        let terms = match action {
            Action::Repeat => Members::new(number, first.bounds, first.typical()),
            Action::Again(_) => Members::new(first.bounds, Bounds { min: 1, max: EXTRAS }, 2.0),
            _ => action.terms(first.members()?, number, second.as_ref())?,
        };
        Some(Self { action, first, second, terms })
    }
}

impl Action {
    /// The values that [`Self::apply`] makes of `pool`. `number` holds the `second` argument.
    fn terms(&self, pool: Members, number: Bounds, second: Option<&Node>) -> Option<Members> {
        let Members { each, size, .. } = pool;
        let faces = each.max.saturating_sub(each.min).saturating_add(1);
        let worth = |each| Members { each, ..pool };
        Some(match self {
            Self::Sum | Self::Repeat | Self::Again(_) => pool,
            Self::Run => Members::exactly(1, pool.part(1, faces).size),
            Self::Count(sign) => worth(Bounds { min: sign.is_none().into(), max: 1 }),
            Self::Score(table) => {
                let table = &table[each.min as usize..=each.max as usize];
                worth(table.iter().copied().map(Bounds::exactly).reduce(Bounds::join)?)
            }
            Self::Highest | Self::Lowest => pool.part(number.min, number.max),
            Self::Only(_) | Self::Cancel => pool.part(0, size.max),
            Self::Sets => {
                Members { each: Bounds { min: 1, max: size.max.max(1) }, ..pool.part(1, faces) }
            }
            Self::Matched => pool.part(0, faces),
            Self::Each(_) => worth(number),
            Self::Versus => {
                let other = second?.members()?;
                let each = each.apply(Operator::Subtract, other.each)?;
                Members { each, ..pool.part(other.size.min, other.size.max) }
            }
        })
    }
}
