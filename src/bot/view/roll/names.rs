//! The named dice of a rule or a game.

use super::dice::value;
use super::game;
use super::throws::LISTED;
use crate::bot::text::{Text, numeral, quoted, say, strong};
use crate::bot::view::phrases::titled;
use crate::dice::notation::Operator;
use crate::dice::roll::{Step, Trace};
use crate::dice::rules::{Definition, Look, Node, Op, Plan, Role, Slot};
use crate::dice::script::Rolled;

/// All the dice of a roll on one line, those of its test's right side last.
pub fn dice(roll: &Rolled) -> Text {
    let text = match roll.plan.look {
        Look::Plain => value(&roll.played.total),
        Look::Game { .. } => game::dice(roll),
        Look::Rule | Look::Words => {
            let rolled = named(roll).filter(|(_, trace)| trace.has_dice());
            let total = Some(&roll.played.total).filter(|total| total.has_dice()).map(value);
            Text::join(
                rolled
                    .map(|(it, trace)| {
                        prefixed(&it.name, value(trace), |name, dice| name.then(" ").then(dice))
                    })
                    .chain(total),
                ", ",
            )
        }
    };
    against(text, roll.played.target.as_ref().filter(|target| target.has_dice())).left_to_right()
}

/// `dice`, and those of the `target` that they are rolled against.
pub fn against(dice: Text, target: Option<&Trace>) -> Text {
    match target {
        Some(target) => say!("dice-against", target = value(target), dice),
        None => dice,
    }
}

/// A line for each name of a rule, with its dice and what they came to. A name that is only a
/// number has nothing to tell.
pub fn lines(roll: &Rolled) -> impl Iterator<Item = Text> {
    let is_shown = |name: &Definition| roll.shown().any(|(shown, _)| shown == &*name.name);
    let telling =
        named(roll).filter(move |(it, _)| !matches!(it.value.op, Op::Number(_)) || is_shown(it));
    let line = |(it, trace): (&Definition, &Trace)| {
        let text = match (&trace.step, is_summed(&roll.plan, it)) {
            (_, true) => worked_out(trace),
            (Step::Call(call), false) if call.terms.len() <= LISTED => {
                let values = format!(
                    "{{{}}}",
                    Vec::from_iter(call.terms.iter().map(i64::to_string)).join(", ")
                );
                if trace.has_dice() {
                    value(trace).then(format!(" = {values}"))
                } else {
                    values.into()
                }
            }
            (_, false) => Some(trace).filter(|trace| trace.has_dice()).map(value)?,
        };
        Some(prefixed(&it.name, text.left_to_right(), titled))
    };
    telling.filter_map(line)
}

/// Whether the sum of `name` means anything. That of a pool does only if the rule uses it.
fn is_summed(plan: &Plan, name: &Definition) -> bool {
    fn sums(node: &Node, role: Role, slot: Slot) -> bool {
        let mut found =
            role != Role::Pool && matches!(&node.op, Op::Name(name) if name.slot == slot);
        let is_join = matches!(node.op, Op::Binary(Operator::Add, ..) | Op::Tagged(..));
        node.for_each_part(&mut |part, own| {
            found = found || sums(part, if is_join { role } else { own }, slot)
        });
        found
    }
    // A name that only joins another pool is not summed by that.
    let in_names = |other: &Definition| {
        sums(&other.value, other.value.members().map_or(Role::Number, |_| Role::Pool), name.slot)
    };
    let total = Some(&plan.value).filter(|_| plan.look != Look::Words);
    let mut others = plan.readings().chain(total).chain(plan.test.iter().map(|test| &test.target));
    name.value.members().is_none()
        || plan.names.iter().any(in_names)
        || others.any(|node| sums(node, Role::Number, name.slot))
}

/// `[4, 6] + 1 = 11`, or as much of that as says something.
pub fn worked_out(trace: &Trace) -> Text {
    let sum = strong(numeral(trace.value));
    match &trace.step {
        Step::Pool { throws, count: None, .. } if throws.len() == 1 => value(trace),
        _ if trace.has_dice() => value(trace).then(" = ").then(sum),
        _ => sum,
    }
}

fn named(roll: &Rolled) -> impl Iterator<Item = (&Definition, &Trace)> {
    roll.plan.names.iter().zip(&roll.played.names)
}

fn prefixed(name: &str, text: Text, join: fn(Text, Text) -> Text) -> Text {
    if name.is_empty() { text } else { join(quoted(name.replace('_', " ")), text) }
}
