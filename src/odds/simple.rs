//! The direct method: every pair of totals, and every sorted hand of a pool.

use std::collections::BTreeMap;

use super::{Budget, TooCostly};
use crate::rules::{Node, Op, Sides};

type Masses = BTreeMap<i64, f64>;

fn pairs(
    a: &Masses,
    b: &Masses,
    budget: Budget,
    f: impl Fn(i64, i64) -> Option<i64>,
) -> Result<Masses, TooCostly> {
    if (a.len() * b.len()) as f64 * 2000.0 > budget.work {
        return Err(TooCostly);
    }
    let mut out = Masses::new();
    for (&x, p) in a {
        for (&y, q) in b {
            *out.entry(f(x, y).ok_or(TooCostly)?).or_default() += p * q;
        }
    }
    Ok(out)
}

pub fn masses(node: &Node, budget: Budget) -> Result<Masses, TooCostly> {
    let zero = Masses::from([(0, 1.0)]);
    match &node.op {
        Op::Number(n) => Ok(Masses::from([(*n, 1.0)])),
        Op::Negate(a) => pairs(&masses(a, budget)?, &zero, budget, |x, _| x.checked_neg()),
        Op::Abs(a) => pairs(&masses(a, budget)?, &zero, budget, |x, _| x.checked_abs()),
        Op::Binary(op, a, b) => {
            pairs(&masses(a, budget)?, &masses(b, budget)?, budget, |x, y| op.apply(x, y))
        }
        Op::Tagged(_, a) => masses(a, budget),
        Op::Dice(dice) => {
            let (Op::Number(n), Sides::Fixed(die), None, None) =
                (&dice.count.op, &dice.sides, &dice.rules.reroll, dice.rules.explode)
            else {
                return Err(TooCostly);
            };
            let (selection, p) = (&dice.rules.selection, 1.0 / f64::from(die.sides()));
            let worth = |face| selection.score(dice.rules.clamp.apply(face));
            if selection.keeps.is_empty() {
                let one = pairs(
                    &die.faces().zip(0..).map(|(_, i)| (i + 1, p)).collect(),
                    &zero,
                    budget,
                    |i, _| Some(worth(die.face(i as u32))),
                )?;
                return (0..*n)
                    .try_fold(zero, |sum, _| pairs(&sum, &one, budget, i64::checked_add));
            }
            if p.powi(-(*n as i32)) * 2000.0 > budget.work {
                return Err(TooCostly);
            }
            let (mut out, sides) = (Masses::new(), die.sides());
            for index in 0..sides.pow(*n as u32) {
                let mut hand: Vec<_> =
                    (0..*n as u32).map(|i| die.face(index / sides.pow(i) % sides + 1)).collect();
                hand.sort_unstable();
                *out.entry(
                    hand[selection.ranks(hand.len())].iter().map(|&face| worth(face)).sum(),
                )
                .or_default() += p.powi(*n as i32);
            }
            Ok(out)
        }
        Op::If { .. } | Op::Group(..) | Op::Mixed(..) => Err(TooCostly),
    }
}
