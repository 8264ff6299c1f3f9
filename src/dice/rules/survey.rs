//! What the parser needs to know of a term before it can read the comparison that touches it.

use super::check::plain_dice;
use super::{Bounds, Checker, Die, Node, Op, Selection};
use crate::dice::notation::tree::{Expr, Kind};
use crate::dice::notation::{Condition, Error, Survey};

/// How `condition` falls across the faces of a dice term, or the items of a group.
pub fn survey(checker: Checker<'_>, term: &Expr, condition: Condition) -> Result<Survey, Error> {
    let on_die = |die: &Die| {
        let share = die.share(&[condition], |face| condition.matches(face));
        (share > 0.0, share < 1.0)
    };
    let on_item = |item: &Node| {
        let Bounds { min, max } = item.bounds;
        let passes = [min, condition.number().clamp(min, max), max].map(|v| condition.matches(v));
        (passes.contains(&true), passes.contains(&false))
    };
    let (falls, count, modifiers): (Vec<_>, _, _) = match &term.kind {
        Kind::Dice(written) => {
            let dice = checker.bare_dice(written)?;
            let count =
                if let Op::Number(count) = dice.count.op { count as usize } else { usize::MAX };
            (vec![on_die(&dice.extremes()[1])], count, &written.modifiers)
        }
        Kind::Group(items, modifiers) => {
            let items =
                items.iter().map(|item| checker.node(item)).collect::<Result<Vec<_>, _>>()?;
            match if let [only] = &items[..] { plain_dice(only) } else { None } {
                Some(dice) => {
                    let count = dice.iter().fold(0_usize, |all, (n, _)| all.saturating_add(*n));
                    (dice.iter().map(|(_, die)| on_die(die)).collect(), count, &**modifiers)
                }
                None => (items.iter().map(on_item).collect(), items.len(), &**modifiers),
            }
        }
        _ => return Ok(Survey { some_pass: false, some_fail: false, kept: 0 }),
    };
    Ok(Survey {
        some_pass: falls.iter().any(|&(pass, _)| pass),
        some_fail: falls.iter().any(|&(_, fail)| fail),
        kept: Selection { keeps: modifiers.all_keeps(), count: None }.ranks(count).len(),
    })
}
