//! The odds of one roll: its chance or its outcomes, then the figures of its total.

use super::words;
use crate::bot::reply::Reply;
use crate::bot::text::{Text, numeral, one_in, quoted, say, strong, uncertain_percent};
use crate::bot::view::game_terms;
use crate::bot::view::phrases::{DOT, titled};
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
    let in_tries = |tries: u64, chance: Text| say!("odds-at-least-once", tries, chance);
    let worded = |chance: &Chance| words::chance(chance, method);
    let mut reply = match analysis.odds().chance() {
        Some(chance) if !analysis.has_outcomes() => {
            let forms = [
                as_odds(chance, method),
                fraction(chance).map(|it| say!("odds-fraction", fraction = it)),
            ];
            let details = [name].into_iter().chain(forms.into_iter().flatten());
            reply.headline(worded(chance).capitalised()).line(Text::join(details, DOT))
        }
        _ => words::titled(reply, name),
    };
    let tested = analysis
        .odds()
        .chance()
        .filter(|_| analysis.has_outcomes())
        .map(|it| (say!("odds-test-passes"), it));
    let outcomes = || analysis.named_outcomes().map(|(name, it)| (words::outcome(name, part), it));
    for (name, chance) in outcomes().chain(tested) {
        reply = reply.line(strong(worded(chance)).then(" ").then(name));
    }
    let remarks = || {
        let possible = analysis.remarks().filter(|(_, chance)| !chance.is_impossible());
        possible.map(|(name, chance)| (words::outcome(name, part), chance))
    };
    let each = remarks().map(|(name, chance)| name.then(" ").then(strong(worded(chance))));
    reply = reply.lines(Text::join(each, DOT).if_any());

    if let Some(tries) = tries {
        if let Some(chance) = analysis.odds().chance() {
            let once = chance.at_least_once(tries);
            let exactly = fraction(&once).map(|fraction| Text::from(" (").then(fraction).then(")"));
            reply = reply.line(in_tries(tries, strong(worded(&once)).then(exactly)));
        }
        let once =
            |(name, it): (Text, &Chance)| name.then(" ").then(worded(&it.at_least_once(tries)));
        let each = Text::list(outcomes().chain(remarks()).map(once));
        reply = reply.lines(each.if_any().map(|each| in_tries(tries, each)));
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
        let chance =
            words::roughly(uncertain_percent(row.at_least), analysis.method() == Method::Exact);
        Text::from(numeral(format!("{}+", row.total))).then(" ").then(strong(chance))
    });
    Text::join(each, DOT).if_any().map(|each| titled(game_terms::unit(unit).capitalised(), each))
}

/// The mean of each value that is shown, and for a rare one the chance of having any.
pub fn shown(RollOdds { part, analysis }: &RollOdds) -> impl Iterator<Item = Text> {
    let is_exact = analysis.method() == Method::Exact;
    // A game lists all its symbols, even those that these dice lack.
    let is_absent =
        |odds: &Odds| part.formula.system().is_some() && [odds.min(), odds.max()] == [Some(0); 2];
    analysis.shown().filter(move |(_, odds)| !is_absent(odds)).map(move |(name, odds)| {
        let range = words::range(Range { min: odds.min(), max: odds.max() }, is_exact);
        let (name, mean) = (quoted(name.replace('_', " ")), words::figure(odds.mean(), is_exact));
        let mean = say!("odds-shown-mean", name, mean);
        let is_rare = is_exact && odds.min() == Some(0) && odds.mean() < 0.5;
        let any = odds.rows().nth(1).filter(|_| is_rare);
        let any = any.map(|row| say!("odds-shown-any", chance = uncertain_percent(row.at_least)));
        Text::join([mean].into_iter().chain(any).chain([say!("odds-brief-range", range)]), DOT)
    })
}

/// The middle of the total on one line, and its spread on the next.
pub fn figures(RollOdds { part, analysis }: &RollOdds) -> Text {
    let (odds, known) = (analysis.odds(), analysis.known());
    if words::is_constant(analysis) {
        return say!("odds-constant", total = odds.median());
    }
    let is_exact = analysis.method() == Method::Exact;
    let mean = words::figure(odds.mean(), known.mean);
    let middle = [
        Some(match words::unit(part) {
            Some(unit) => say!("odds-mean-of", unit = game_terms::unit(unit), mean),
            None => say!("odds-mean", mean),
        }),
        Some(say!("odds-median", median = words::roughly(numeral(odds.median()), is_exact))),
        // The commonest total of a simulation is mostly noise.
        is_exact.then(|| most_likely(odds)),
    ];
    let range = words::range(Range { min: odds.min(), max: odds.max() }, known.range);
    let deviation = words::figure(odds.standard_deviation(), known.variance);
    let spread = [say!("odds-range", range), say!("odds-deviation", deviation)];
    Text::join(middle.into_iter().flatten(), DOT).then("\n").then(Text::join(spread, DOT))
}

/// `1 in 6`, where that says something.
fn as_odds(chance: &Chance, method: Method) -> Option<Text> {
    let often = |log10| words::roughly(one_in(log10), method == Method::Exact);
    match chance.complement() {
        _ if chance.is_impossible() => Some(say!("odds-impossible")),
        _ if chance.is_certain() => Some(say!("odds-certain")),
        _ if chance.is_upper_bound() => None,
        0.0 => None,
        fails @ ..RARELY => Some(say!("odds-fails", often = often(fails.log10()))),
        _ => Some(often(chance.log10())),
    }
}

fn fraction(chance: &Chance) -> Option<String> {
    let (passes, all) = chance.fraction().filter(|(_, all)| (2..SHORT).contains(all))?;
    Some(format!("{passes}/{all}"))
}

fn most_likely(odds: &Odds) -> Text {
    let modes = odds.modes();
    let totals = match modes[..] {
        [only] => numeral(only).into(),
        _ if modes.len() == odds.entries().count() => return say!("odds-flat"),
        [first, second] => say!("odds-either", first, second),
        [from, .., to] if to.abs_diff(from) == modes.len() as u64 - 1 => say!("from-to", from, to),
        _ if modes.len() <= 5 => Text::list(modes.iter().map(|total| numeral(total).into())),
        _ => return say!("odds-many-modes", count = modes.len()),
    };
    say!("odds-most-likely", totals)
}
