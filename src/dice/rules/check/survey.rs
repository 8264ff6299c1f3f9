//! What the parser needs to know of a term before it can read the comparison that touches it.

use super::dice::plain_dice;
use super::{Checker, Scope};
use crate::dice::notation::tree::{Expr, Kind};
use crate::dice::notation::{Condition, Error, Survey};
use crate::dice::rules::{Bounds, Die, Lister, Node, Op, Selection};

/// How `condition` falls across the faces of a dice term, or the items of a group.
pub fn survey(lister: &Lister<'_>, term: &Expr, condition: Condition) -> Result<Survey, Error> {
    if term.has_names() {
        // The names are not known yet, so the condition could fall any way.
        let count = if let Kind::Dice(dice) = &term.kind { dice.count.literal() } else { None };
        return Ok(Survey {
            some_pass: true,
            some_fail: true,
            kept: count.map_or(usize::MAX, |it| it as usize),
        });
    }
    let scope = Scope::default();
    let checker = Checker::new(lister, &scope);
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
    let mut modifiers = modifiers.clone();
    for (site, value) in std::mem::take(&mut modifiers.computed) {
        modifiers.fill(site, checker.amount(&value)?.bounds.max.max(0));
    }
    Ok(Survey {
        some_pass: falls.iter().any(|&(pass, _)| pass),
        some_fail: falls.iter().any(|&(_, fail)| fail),
        kept: Selection { keeps: modifiers.all_keeps(), count: None }.ranks(count).len(),
    })
}
