//! Several rolls side by side, each with a letter, and who beats whom.

use super::single::{figures, shown};
use super::words::{self, letter};
use crate::bot::reply::Reply;
use crate::bot::text::{Numeral, Text, percent, say, strong, uncertain_percent};
use crate::bot::view::game_terms::test_word;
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
        let line = Text::join([name].into_iter().chain(chances(roll, tries)), DOT);
        reply = if among <= FEW {
            reply.line(line).line(figures(roll)).lines(shown(roll))
        } else {
            let mean = words::figure(analysis.odds().mean(), analysis.known().mean);
            reply.line(line.then(DOT).then(say!("odds-brief-mean", mean)))
        };
    }
    if !are_rivals(report) {
        return reply;
    }
    if let [a, b] = &report.rolls[..] {
        let (a, b) = (&*a.analysis, &*b.analysis);
        let first = say!("odds-beats", winner = "A", loser = "B", chance = beats(a, b));
        let second = say!("odds-beats", winner = "B", loser = "A", chance = beats(b, a));
        return reply.line(Text::join([first, second, say!("odds-tie", chance = tie(a, b))], DOT));
    }
    let rolls = || report.rolls.iter().map(|roll| &*roll.analysis).enumerate();
    rolls().fold(reply, |reply, (row, roll)| {
        let others = rolls().filter(|(column, _)| *column != row);
        let each = |(column, other)| {
            Text::from(letter(column).to_string()).then(" ").then(beats(roll, other))
        };
        reply.line(say!(
            "odds-beats-each",
            winner = letter(row).to_string(),
            losers = Text::list(others.map(each))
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
fn chances(
    RollOdds { part, analysis }: &RollOdds,
    tries: Option<u64>,
) -> impl Iterator<Item = Text> {
    let tested = analysis.odds().chance().map(|chance| (test_word(true), chance));
    let possible = analysis.named_outcomes().filter(|(_, chance)| !chance.is_impossible());
    let possible = possible.map(|(name, chance)| (words::outcome(name, part), chance));
    tested.into_iter().chain(possible).map(move |(name, chance)| {
        let worded = |chance: &Chance| words::chance(chance, analysis.method());
        let once = tries.map(|tries| {
            let chance = worded(&chance.at_least_once(tries));
            Text::from(" ").then(say!("odds-in-tries", chance, tries))
        });
        name.then(" ").then(strong(worded(chance))).then(once)
    })
}

fn beats(roll: &Analysis, other: &Analysis) -> Numeral {
    match beats_for_certain(roll, other) {
        Some(true) => percent(1.0),
        Some(false) => percent(0.0),
        None => uncertain_percent(roll.odds().beats(other.odds())),
    }
}

fn tie(a: &Analysis, b: &Analysis) -> Numeral {
    match (beats_for_certain(a, b), beats_for_certain(b, a)) {
        (Some(false), Some(false)) => percent(1.0),
        (Some(true), _) | (_, Some(true)) => percent(0.0),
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
