//! Several rolls side by side, each with a letter, and who beats whom.

use super::single::{figures, shown};
use super::words::{self, letter};
use crate::bot::reply::{Reply, Text};
use crate::bot::view::number::{count_of, uncertain_percent};
use crate::bot::view::phrases::DOT;
use crate::dice::analysis::{Analysis, Report, RollOdds};
use crate::dice::notation::CHANGED;
use crate::dice::odds::Chance;

/// With more rolls than this, each shows its mean alone, so that all fit one message.
const FEW: usize = 4;

/// The most rolls of which the reply says who beats whom.
const RIVALS: usize = 3;

pub fn compare(mut reply: Reply, report: &Report, tries: Option<u64>) -> Reply {
    let among = report.rolls.len();
    for (position, roll @ RollOdds { part, analysis }) in report.rolls.iter().enumerate() {
        let name = words::lettered(position, words::part_name(part, among));
        let line = Text::join([name].into_iter().chain(chances(analysis, tries)), DOT);
        reply = if among <= FEW {
            reply.line(line).line(figures(roll)).lines(shown(roll))
        } else {
            let mean = words::figure(analysis.odds().mean(), analysis.known().mean);
            reply.line(line.plain(format!("{DOT}mean {mean}")))
        };
    }
    if !are_rivals(report) {
        return reply;
    }
    if let [a, b] = &report.rolls[..] {
        let (a, b) = (&*a.analysis, &*b.analysis);
        let first = Text::from("A beats B ").strong(beats(a, b));
        let second = Text::from("B beats A ").strong(beats(b, a));
        return reply.line(Text::join([first, second, format!("tie {}", tie(a, b)).into()], DOT));
    }
    let rolls = || report.rolls.iter().map(|roll| &*roll.analysis).enumerate();
    rolls().fold(reply, |reply, (row, roll)| {
        let others = rolls().filter(|(column, _)| *column != row);
        let others =
            others.map(|(column, other)| format!("{} {}", letter(column), beats(roll, other)));
        reply.line(words::lettered(
            row,
            format!("beats {}", others.collect::<Vec<_>>().join(", ")).into(),
        ))
    })
}

/// Whether it is worth saying whose total is higher. Tests are compared by their chances, and the
/// rolls of one macro, such as an attack and its damage, not at all.
fn are_rivals(report: &Report) -> bool {
    let parts = &report.script.parts;
    let share_a_macro = parts.windows(2).any(|two| {
        two[0].call.as_ref().is_some_and(|call| !call.ends_with(CHANGED))
            && two[0].call == two[1].call
            && two[0].to_string() != two[1].to_string()
    });
    parts.len() <= RIVALS && !share_a_macro && parts.iter().any(|it| it.formula.test().is_none())
}

/// The chance of a roll's test, or of each outcome that it can have.
fn chances(analysis: &Analysis, tries: Option<u64>) -> impl Iterator<Item = Text> {
    let tested = analysis.odds().chance().map(|chance| ("success", chance));
    let possible = analysis.named_outcomes().filter(|(_, chance)| !chance.is_impossible());
    tested.into_iter().chain(possible).map(move |(name, chance)| {
        let worded = |chance: &Chance| words::chance(chance, analysis.method());
        let once = tries.map(|tries| {
            let once = worded(&chance.at_least_once(tries));
            format!(" ({once} in {})", count_of(tries, "try", "tries"))
        });
        Text::new().quoted(name).plain(" ").strong(worded(chance)).plain(once.unwrap_or_default())
    })
}

fn beats(roll: &Analysis, other: &Analysis) -> String {
    match beats_for_certain(roll, other) {
        Some(true) => "100%".into(),
        Some(false) => "0%".into(),
        None => uncertain_percent(roll.odds().beats(other.odds())),
    }
}

fn tie(a: &Analysis, b: &Analysis) -> String {
    match (beats_for_certain(a, b), beats_for_certain(b, a)) {
        (Some(false), Some(false)) => "100%".into(),
        (Some(true), _) | (_, Some(true)) => "0%".into(),
        _ => uncertain_percent(1.0 - a.odds().beats(b.odds()) - b.odds().beats(a.odds())),
    }
}

/// Whether `roll` beats `other`, if their ranges decide it. A sum of floats never does.
fn beats_for_certain(roll: &Analysis, other: &Analysis) -> Option<bool> {
    let known = roll.known().range && other.known().range;
    let (roll, other) = (roll.odds(), other.odds());
    match (roll.max().zip(other.min()), roll.min().zip(other.max())) {
        (Some((best, least)), _) if known && best <= least => Some(false),
        (_, Some((worst, most))) if known && worst > most => Some(true),
        _ => None,
    }
}
