//! The odds of one roll: its chance or its outcomes, then the figures of its total.

use super::words;
use crate::bot::reply::{Reply, Text};
use crate::bot::view::number::{count_of, one_in, thousands, uncertain_percent};
use crate::bot::view::phrases::DOT;
use crate::dice::analysis::{Analysis, Method, RollOdds};
use crate::dice::odds::{Chance, Odds, Range, Row};

/// A fraction is short while its denominator is below this.
const SHORT: u128 = 10_000_000;

/// A test that fails less often than this is easier to grasp by its failures.
const RARELY: f64 = 0.05;

/// The most counts of successes whose chances are listed.
const COUNTS: usize = 8;

pub fn describe(reply: Reply, roll: &RollOdds, tries: Option<u64>) -> Reply {
    let RollOdds { part, analysis } = roll;
    let (name, method) = (words::part_name(part, 1), analysis.method());
    // Six repeats of a test are six tries at it.
    let tries = tries.or((part.repeats > 1).then_some(part.repeats as u64));
    let in_tries = |tries| format!("At least once in {}: ", count_of(tries, "try", "tries"));
    let worded = |chance: &Chance| words::chance(chance, method);
    let mut reply = match analysis.odds().chance() {
        Some(chance) if !analysis.has_outcomes() => {
            let forms =
                [as_odds(chance, method), fraction(chance).map(|it| format!("exactly {it}"))];
            let details = [name].into_iter().chain(forms.into_iter().flatten().map(Text::from));
            reply.headline(words::capitalised(&worded(chance))).line(Text::join(details, DOT))
        }
        _ => words::titled(reply, name),
    };
    let tested = analysis
        .odds()
        .chance()
        .filter(|_| analysis.has_outcomes())
        .map(|it| ("the test passes", it));
    for (name, chance) in analysis.named_outcomes().chain(tested) {
        reply = reply.line(Text::new().strong(worded(chance)).plain(" ").quoted(name));
    }
    let remarks = || analysis.remarks().filter(|(_, chance)| !chance.is_impossible());
    let each = remarks()
        .map(|(words, chance)| Text::new().quoted(words).plain(" ").strong(worded(chance)));
    reply = reply.lines(Some(Text::join(each, DOT)).filter(|text| !text.is_empty()));
    if let Some(tries) = tries {
        if let Some(chance) = analysis.odds().chance() {
            let once = chance.at_least_once(tries);
            let exactly = fraction(&once).map(|fraction| format!(" ({fraction})"));
            reply = reply.line(
                Text::from(in_tries(tries))
                    .strong(worded(&once))
                    .plain(exactly.unwrap_or_default()),
            );
        }
        let once = |(name, chance): (&str, &Chance)| {
            Text::new().quoted(name).plain(format!(" {}", worded(&chance.at_least_once(tries))))
        };
        let each = Text::join(analysis.named_outcomes().chain(remarks()).map(once), ", ");
        reply = reply.lines((!each.is_empty()).then(|| Text::from(in_tries(tries)).then(each)));
    }
    reply
        .lines(words::successes(part).and_then(|unit| at_least(unit, analysis)))
        .lines(part.formula.plan().has_telling_total().then(|| figures(roll)))
        .lines(shown(roll))
}

/// The chances of at least so many successes, for the counts that are in any doubt.
fn at_least(unit: &str, analysis: &Analysis) -> Option<Text> {
    let in_doubt = |row: &Row| row.total > 0 && (0.01..0.99).contains(&row.at_least);
    let rows: Vec<_> = analysis.odds().rows().filter(in_doubt).collect();
    let each = rows.iter().step_by(rows.len().div_ceil(COUNTS).max(1)).map(|row| {
        let about = if analysis.method() == Method::Exact { "" } else { "about " };
        let chance = format!("{about}{}", uncertain_percent(row.at_least));
        Text::from(format!("{}+ ", thousands(row.total))).strong(chance)
    });
    let opening = Text::from(format!("{}: ", words::capitalised(unit)));
    (!rows.is_empty()).then(|| opening.then(Text::join(each, DOT)))
}

/// The mean of each value that is shown, and for a rare one the chance of having any.
pub fn shown(RollOdds { part, analysis }: &RollOdds) -> impl Iterator<Item = Text> {
    let is_exact = analysis.method() == Method::Exact;
    // A game lists all its symbols, even those that these dice lack.
    let is_absent =
        |odds: &Odds| part.formula.system().is_some() && [odds.min(), odds.max()] == [Some(0); 2];
    analysis.shown().filter(move |(_, odds)| !is_absent(odds)).map(move |(name, odds)| {
        let range = words::range(Range { min: odds.min(), max: odds.max() }, is_exact);
        let mean = Text::new()
            .quoted(name.replace('_', " "))
            .plain(": mean ")
            .strong(words::figure(odds.mean(), is_exact));
        let is_rare = is_exact && odds.min() == Some(0) && odds.mean() < 0.5;
        let any = odds.rows().nth(1).filter(|_| is_rare);
        let any = any.map(|row| format!("{DOT}at least one {}", uncertain_percent(row.at_least)));
        mean.plain(format!("{}{DOT}range {range}", any.unwrap_or_default()))
    })
}

/// The middle of the total on one line, and its spread on the next.
pub fn figures(RollOdds { part, analysis }: &RollOdds) -> Text {
    let (odds, known) = (analysis.odds(), analysis.known());
    if words::is_constant(analysis) {
        return Text::from("The total is always ").strong(thousands(odds.median()));
    }
    let median = thousands(odds.median());
    let middle = match analysis.method() {
        Method::Exact => format!("median {median}{DOT}{}", most_likely(odds)),
        // The commonest total of a simulation is mostly noise.
        Method::Simulated { .. } => format!("median about {median}"),
    };
    let range = words::range(Range { min: odds.min(), max: odds.max() }, known.range);
    let deviation = words::figure(odds.standard_deviation(), known.variance);
    Text::from(words::unit(part).map_or("Mean ".into(), |unit| format!("Mean {unit} ")))
        .strong(words::figure(odds.mean(), known.mean))
        .plain(format!("{DOT}{middle}\nRange {range}{DOT}standard deviation {deviation}"))
}

/// `1 in 6`, where that says something.
fn as_odds(chance: &Chance, method: Method) -> Option<String> {
    let about = if method == Method::Exact { "" } else { "about " };
    match chance.complement() {
        _ if chance.is_impossible() => Some("no roll can pass".into()),
        _ if chance.is_certain() => Some("every roll passes".into()),
        _ if chance.is_upper_bound() => None,
        0.0 => None,
        fails @ ..RARELY => Some(format!("fails {about}{}", one_in(fails.log10()))),
        _ => Some(format!("{about}{}", one_in(chance.log10()))),
    }
}

fn fraction(chance: &Chance) -> Option<String> {
    let (passes, all) = chance.fraction().filter(|(_, all)| (2..SHORT).contains(all))?;
    Some(format!("{passes}/{all}"))
}

fn most_likely(odds: &Odds) -> String {
    let modes = odds.modes();
    let totals = match modes[..] {
        [only] => thousands(only),
        _ if modes.len() == odds.entries().count() => return "every total equally likely".into(),
        [first, second] => format!("{} or {}", thousands(first), thousands(second)),
        [first, .., last] if last.abs_diff(first) == modes.len() as u64 - 1 => {
            format!("{} to {}", thousands(first), thousands(last))
        }
        _ if modes.len() <= 5 => modes.iter().map(thousands).collect::<Vec<_>>().join(", "),
        _ => return format!("{} totals tie for most likely", thousands(modes.len())),
    };
    format!("most likely {totals}")
}
