//! The reply to a game's roll: what the table calls out, and the dice behind it.
//!
//! A game's file may word either as a list of templates. In one, `{name}` is a value of the rule,
//! `{-name}` its negative, `{outcome}` the outcome and `[name]` the dice of a name. `one|many` has
//! a form for a first value of 1. An opening `name? ` or `-name? ` keeps it only if that is above 0.

use super::dice::value;
use super::throws::{self, pool};
use crate::bot::reply::{Piece, Text};
use crate::bot::view::number::{count_of, thousands};
use crate::dice::games::Wording;
use crate::dice::notation::spelling::Slot;
use crate::dice::roll::{Step, Throw, Trace};
use crate::dice::rules::{Action, Count, Look};
use crate::dice::script::Rolled;

/// What a game's file calls the dice that need no name.
const UNNAMED: &str = "dice";

/// Whether dice of this `name` are shown without it.
pub fn is_nameless(name: &str) -> bool {
    ["", UNNAMED].contains(&name)
}

/// The total, the outcome and whatever else the table needs to hear. A test has `passed` or not.
pub fn headline(roll: &Rolled, passed: Option<String>) -> Vec<String> {
    let worded = worded(roll, |wording| wording.headline).filter(|_| passed.is_none());
    let mut items: Vec<_> = worded.iter().flatten().map(Text::bare).collect();
    if items.is_empty() {
        items.push(match roll.system.and_then(|system| system.unit) {
            Some([one, many]) => count_of(roll.total, one, many),
            None => thousands(roll.total),
        });
        items.extend(passed.or(roll.outcome_name().map(str::to_owned)));
    }
    // `3 successes · success` would say it twice.
    if roll.success.is_none() && items.iter().filter(|item| item.contains("success")).count() > 1 {
        items.retain(|item| item != "success");
    }
    items.into_iter().chain(roll.remarks().map(str::to_owned)).collect()
}

/// Whether the game's file words the headline, so that the total may not lead it or stand in it.
pub fn has_own_headline(roll: &Rolled) -> bool {
    worded(roll, |wording| wording.headline).is_some()
}

/// What repeats of a game's roll come to, such as their damage, if its file says what to add up.
pub fn sum(rolls: &[Rolled]) -> Option<i128> {
    let each = rolls.iter().map(|roll| number(roll, roll.system?.summed?).map(i128::from));
    each.sum::<Option<i128>>().filter(|&sum| sum != 0)
}

/// All the dice on one line.
pub fn dice(roll: &Rolled) -> Text {
    let worded = worded(roll, |wording| wording.dice).or_else(|| lines(roll));
    worded.map_or_else(|| all_dice(roll), |items| Text::join(items, ", "))
}

/// The dice on several lines, if the game's file asks for that.
pub fn lines(roll: &Rolled) -> Option<Vec<Text>> {
    worded(roll, |wording| wording.lines)
}

/// One `list` of the game's templates, filled in, unless that leaves nothing.
fn worded(roll: &Rolled, list: fn(&Wording) -> &[&'static str]) -> Option<Vec<Text>> {
    let Look::Game { wording, .. } = roll.plan.look else { return None };
    let items: Vec<_> = list(wording).iter().filter_map(|it| filled(it, roll)).collect();
    Some(items).filter(|items| !items.is_empty())
}

/// `Hope [10], Fear [5], modifier +3`.
fn all_dice(roll: &Rolled) -> Text {
    let hands: Vec<_> = (roll.plan.names.iter().zip(&roll.played.names))
        .filter(|(it, _)| &*it.name != Slot::MODIFIER)
        .filter_map(|(it, trace)| match (&*it.name, hand(roll, trace)?) {
            ("" | UNNAMED, hand) => Some(hand),
            (name, hand) => Some(Text::from(name.replace('_', " ")).plain(" ").then(hand)),
        })
        .collect();
    let is_alone = hands.len() == 1;
    let text = Text::join(hands, ", ");
    let Some((sign, amount)) = modifier(roll) else { return text };
    text.plain(if is_alone { format!(" {sign} ") } else { format!(", modifier {sign}") })
        .then(amount)
}

/// The sign of the roll's modifier and the rest of it, if it has one.
fn modifier(roll: &Rolled) -> Option<(char, Text)> {
    let mut amount = value(trace_of(roll, Slot::MODIFIER)?);
    let is_negative = amount.0.first() == Some(&Piece::Plain("-".into()));
    amount.0.drain(..usize::from(is_negative));
    Some((if is_negative { '-' } else { '+' }, amount))
}

/// Every die of `trace` in one pair of brackets, if it has any.
fn hand(roll: &Rolled, trace: &Trace) -> Option<Text> {
    fn gather<'a>(trace: &'a Trace, pools: &mut Vec<&'a [Throw]>) {
        trace.parts().for_each(|part| gather(part, pools));
        if let Step::Pool { throws, .. } = &trace.step {
            pools.push(throws);
        }
    }
    let mut pools = Vec::new();
    gather(trace, &mut pools);
    let count = match (roll.plan.look, &trace.step) {
        (Look::Game { scoring: Some(success), .. }, _) => {
            Some(Count { success, failure: None, double: None })
        }
        (_, Step::Pool { count, .. }) => *count,
        _ => None,
    };
    throws::has_any(trace).then(|| pool(&pools, count))
}

/// The dice of `trace` in their arithmetic, if it has any. What a rule does for each die of a pool
/// is its own business.
fn worked(roll: &Rolled, trace: &Trace) -> Option<Text> {
    match &trace.step {
        Step::Call(call) if matches!(call.action, Action::Each(_)) => hand(roll, trace),
        _ => throws::has_any(trace).then(|| value(trace)),
    }
}

fn trace_of<'a>(roll: &'a Rolled, name: &str) -> Option<&'a Trace> {
    let position = roll.plan.names.iter().position(|it| &*it.name == name)?;
    roll.played.names.get(position)
}

fn number(roll: &Rolled, name: &str) -> Option<i64> {
    match (name.strip_prefix('-'), trace_of(roll, name)) {
        (Some(name), _) => number(roll, name)?.checked_neg(),
        (None, Some(trace)) => Some(trace.value),
        (None, None) => (name == "total").then_some(roll.total),
    }
}

/// `template` for `roll`, or `None` if it asks for something that the roll does not have.
fn filled(template: &str, roll: &Rolled) -> Option<Text> {
    let mut rest = match template.split_once("? ") {
        Some((name, rest)) => number(roll, name).filter(|&value| value > 0).map(|_| rest)?,
        None => template,
    };
    if let Some((one, many)) = rest.split_once('|') {
        rest = if number(roll, one.split(['{', '}']).nth(1)?)? == 1 { one } else { many };
    }
    let mut text = Text::new();
    while let Some(open) = rest.find(['{', '[']) {
        let (name, after) = rest[open + 1..].split_once(['}', ']'])?;
        text = text.plain(&rest[..open]);
        text = match (&rest[open..=open], name) {
            ("{", "outcome") => text.plain(roll.outcome_name()?),
            ("{", _) => text.strong(thousands(number(roll, name)?)),
            (_, Slot::MODIFIER) => match modifier(roll) {
                Some((sign, amount)) => text.plain(format!(" {sign} ")).then(amount),
                None => text,
            },
            _ => text.then(worked(roll, trace_of(roll, name)?)?),
        };
        rest = after;
    }
    Some(text.plain(rest))
}
