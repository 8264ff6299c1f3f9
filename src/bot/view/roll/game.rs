//! The reply to a game's roll: what the table calls out, and the dice behind it.
//!
//! A game's file may word either as a list of templates. In one, `{name}` is a value of the rule,
//! `{-name}` its negative, `{outcome}` the outcome and `[name]` the dice of a name. `{name successes}`
//! counts a unit that games share, and `<miss>` is a word that they share: both are translated. For
//! a game's own words, `one|many` has a form for a first value of 1. An opening `name? ` or `-name? `
//! keeps a template only if that is above 0. A colon ends a title, and is spaced as the language has it.

use super::dice::value;
use super::throws::{self, pool};
use crate::bot::text::{Text, numeral, say, strong};
use crate::bot::view::game_terms::{SUCCESSES, counted, outcome, term};
use crate::bot::view::phrases::titled;
use crate::dice::games::Wording;
use crate::dice::notation::spelling::Slot;
use crate::dice::roll::{Step, Throw, Trace};
use crate::dice::rules::{Action, Count, Look};
use crate::dice::script::Rolled;

/// What a game's file calls the dice that need no name.
const UNNAMED: &str = "dice";

const OUTCOME: &str = "{outcome}";

/// Whether dice of this `name` are shown without it.
pub fn is_nameless(name: &str) -> bool {
    ["", UNNAMED].contains(&name)
}

/// The total, the outcome and whatever else the table needs to hear. A test has `passed` or not.
pub fn headline(roll: &Rolled, passed: Option<Text>) -> Vec<Text> {
    let templates = templates(roll, |wording| wording.headline).iter().filter(|_| passed.is_none());
    let mut items = Vec::from_iter(templates.filter_map(|&it| Some((it, filled(it, roll)?))));
    let is_counted = |(template, _): &(&str, _)| {
        SUCCESSES.iter().any(|unit| template.ends_with(&format!(" {unit}}}")))
    };
    let mut counts_successes = items.iter().any(is_counted);
    if items.is_empty() {
        let unit = roll.system.and_then(|system| system.unit);
        counts_successes = unit.is_some_and(|[_, many]| SUCCESSES.contains(&many));
        let outcome = outcome_of(roll).map(|words| (OUTCOME, words));
        items.push(("", unit.map_or(numeral(roll.total).into(), |unit| in_unit(roll.total, unit))));
        items.extend(passed.map(|words| ("", words)).or(outcome));
    }
    // `3 successes · success` would say it twice.
    if counts_successes && roll.outcome_name() == Some("success") {
        items.retain(|&(template, _)| template != OUTCOME);
    }
    let remarks = roll.remarks().map(|words| outcome(words, &roll.expression));
    items.into_iter().map(|(_, words)| words.unstyled()).chain(remarks).collect()
}

/// The outcome of `roll` in words, if it has one.
pub fn outcome_of(roll: &Rolled) -> Option<Text> {
    Some(outcome(roll.outcome_name()?, &roll.expression))
}

fn in_unit(count: i64, [one, many]: [&str; 2]) -> Text {
    let own = || Text::from(numeral(count)).then(" ").then(if count == 1 { one } else { many });
    counted(count, many).unwrap_or_else(|| own().left_to_right())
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
    let items = Vec::from_iter(templates(roll, list).iter().filter_map(|it| filled(it, roll)));
    Some(items).filter(|items| !items.is_empty())
}

fn templates(roll: &Rolled, list: fn(&Wording) -> &[&'static str]) -> &'static [&'static str] {
    if let Look::Game { wording, .. } = roll.plan.look { list(wording) } else { &[] }
}

/// `Hope [10], Fear [5], modifier +3`.
fn all_dice(roll: &Rolled) -> Text {
    let hands: Vec<_> = (roll.plan.names.iter().zip(&roll.played.names))
        .filter(|(it, _)| &*it.name != Slot::MODIFIER)
        .filter_map(|(it, trace)| match (&*it.name, hand(roll, trace)?) {
            ("" | UNNAMED, hand) => Some(hand),
            (name, hand) => Some(Text::from(name.replace('_', " ")).then(" ").then(hand)),
        })
        .collect();
    let is_alone = hands.len() == 1;
    let text = Text::join(hands, ", ");
    let Some((sign, amount)) = modifier(roll) else { return text };
    match is_alone {
        true => text.then(format!(" {sign} ")).then(amount),
        false => text
            .then(", ")
            .then(say!("roll-modifier", amount = Text::from(sign.to_string()).then(amount))),
    }
}

/// The sign of the roll's modifier and the rest of it, if it has one.
fn modifier(roll: &Rolled) -> Option<(char, Text)> {
    let mut amount = value(trace_of(roll, Slot::MODIFIER)?);
    let is_negative = amount.strip_sign("-");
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
    if let Some((title, text)) = rest.split_once(": ") {
        return Some(titled(filled(title, roll)?, filled(text, roll)?));
    }
    if let Some((one, many)) = rest.split_once('|') {
        rest = if number(roll, one.split(['{', '}']).nth(1)?)? == 1 { one } else { many };
    }
    let mut text = Text::new();
    while let Some(open) = rest.find(['{', '[', '<']) {
        let (name, after) = rest[open + 1..].split_once(['}', ']', '>'])?;
        text = text.then(&rest[..open]);
        text = match (&rest[open..=open], name) {
            ("{", "outcome") => text.then(outcome_of(roll)?),
            ("{", _) => text.then(match name.split_once(' ') {
                Some((name, unit)) => counted(number(roll, name)?, unit)?,
                None => strong(numeral(number(roll, name)?)),
            }),
            ("<", _) => text.then(term(name)?),
            (_, Slot::MODIFIER) => match modifier(roll) {
                Some((sign, amount)) => text.then(format!(" {sign} ")).then(amount),
                None => text,
            },
            _ => text.then(worked(roll, trace_of(roll, name)?)?),
        };
        rest = after;
    }
    Some(text.then(rest).left_to_right())
}
