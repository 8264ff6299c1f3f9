//! Phrases that `/odds`, `/stats` and `/simulate` share.
//!
//! A figure that was simulated says "about", and 0% and 100% appear only when they are true.

use crate::bot::reply::{Audience, Reply};
use crate::bot::text::{
    Text, clip, code, decimal, likelihood, percent, quoted, say, scientific, strong, trimmed,
};
use crate::bot::view::game_terms;
use crate::bot::view::phrases::DOT;
use crate::dice::analysis::{Analysis, Method};
use crate::dice::odds::{Chance, Range};
use crate::dice::rules::Look;
use crate::dice::script::{Part, Script};

/// The most characters of expressions in one reply. The figures need the rest.
const NAME_ROOM: usize = 500;

/// The most characters of a name that make a headline.
const HEADLINE: usize = 60;

/// What the roll at `position` is called when several are compared.
pub fn letter(position: usize) -> char {
    ('A'..='Z').nth(position).unwrap_or('?')
}

/// `text`, after the letter of the roll at `position`.
pub fn lettered(position: usize, text: Text) -> Text {
    strong(letter(position).to_string()).then(" ").then(text)
}

/// An expression with its label, shortened to its share of a reply that shows `among` rolls.
pub fn name(expression: &str, label: Option<&str>, among: usize) -> Text {
    let room = NAME_ROOM / among / if among > 5 { 2 } else { 1 };
    let name = code(clip(expression, room));
    match label {
        Some(label) => name.then(" ").then(quoted(clip(label, room.min(1000 / among.pow(2))))),
        None => name,
    }
}

/// A reply that opens with the label that several rolls share, if there is one.
pub fn opening(audience: Audience, script: &Script) -> Reply {
    let shared = script.label().filter(|_| script.parts.len() > 1);
    shared.into_iter().map(quoted).fold(Reply::to(audience), Reply::headline)
}

/// `reply` with `name` as its headline, or as a plain line if it would fill a phone's screen.
pub fn titled(reply: Reply, name: Text) -> Reply {
    if name.english().chars().count() > HEADLINE { reply.line(name) } else { reply.headline(name) }
}

/// The [`name`] of `part`.
pub fn part_name(part: &Part, among: usize) -> Text {
    name(&spelling(part), part.label.as_deref(), among)
}

/// The macro that `part` came from, as in `move(2)`, if it is a rule. Otherwise its canonical text.
pub fn spelling(part: &Part) -> String {
    part.rule_call().map_or_else(|| part.to_string(), str::to_owned)
}

/// `16.67%`, `7.0591e-779`, `about 48.12%` or `below 3 in 200,000`.
pub fn chance(chance: &Chance, method: Method) -> Text {
    match method.trials() {
        _ if chance.is_impossible() => percent(0.0).into(),
        _ if chance.is_certain() => percent(1.0).into(),
        Some(_) if chance.is_upper_bound() => {
            say!("chance-below", trials = trimmed(3.0 / chance.probability(), 0))
        }
        Some(trials) if chance.complement() == 0.0 => {
            say!("chance-above", chance = percent((1.0 - 3.0 / trials as f64).min(0.9999)))
        }
        None if chance.is_upper_bound() => {
            say!("chance-less-than", chance = scientific(chance.log10()))
        }
        trials => roughly(likelihood(chance.log10()), trials.is_none()),
    }
}

/// `figure`, after "about" unless it is `exact`.
pub fn roughly(figure: impl Into<Text>, exact: bool) -> Text {
    if exact { figure.into() } else { say!("about", figure = figure.into()) }
}

/// As [`roughly`], for a `value` that is not rounded yet.
pub fn figure(value: f64, exact: bool) -> Text {
    roughly(decimal(value), exact)
}

/// `2 to 12` or `1 and up`. Unless it is `exact`, it is only what a simulation saw.
pub fn range(Range { min, max }: Range, exact: bool) -> Text {
    let range = match (min, max) {
        (Some(total), Some(to)) if total == to => say!("range-only", total),
        (Some(from), Some(to)) => say!("from-to", from, to),
        (Some(from), None) => say!("range-from", from),
        (None, Some(to)) => say!("range-to", to),
        (None, None) => say!("range-unlimited"),
    };
    if exact { range } else { say!("range-seen", range) }
}

/// The name of an outcome or a remark of `part`.
pub fn outcome(name: &str, part: &Part) -> Text {
    game_terms::outcome(name, part.formula.as_str())
}

/// What the total of `part` is of, if it is a game's and more than a sum.
pub fn unit(part: &Part) -> Option<&'static str> {
    let unit = part.formula.system()?.unit.map(|[_, many]| many);
    unit.or(part.formula.as_str().contains(" dmg ").then_some("damage"))
}

/// What `part` calls its successes, if it is a game that counts them.
pub fn successes(part: &Part) -> Option<&'static str> {
    let counts = matches!(part.formula.plan().look, Look::Game { scoring: Some(_), .. });
    unit(part).filter(|_| counts)
}

/// Whether every roll is known to give the same total.
pub fn is_constant(analysis: &Analysis) -> bool {
    let odds = analysis.odds();
    analysis.known().range && odds.min().is_some() && odds.min() == odds.max()
}

/// Owns up to any simulation among `methods`, by the one with the fewest trials.
pub fn simulated(methods: impl Iterator<Item = Method>) -> Option<Text> {
    let method = methods.filter(|method| *method != Method::Exact).min_by_key(|m| m.trials())?;
    Some(say!(
        "odds-simulated",
        trials = method.trials()?,
        margin = trimmed(method.margin_of_error()? * 100.0, 2)
    ))
}

/// Says that repeats were not added up, if any roll has them.
pub fn repeats(script: &Script) -> Option<Text> {
    let repeated = script.parts.iter().any(|part| part.repeats > 1);
    repeated.then(|| say!("odds-one-repeat"))
}

/// The games that the rolls of `script` belong to, if any do.
pub fn games(script: &Script) -> Option<Text> {
    let mut games = Vec::new();
    for system in script.parts.iter().filter_map(|part| part.formula.system()) {
        if !games.contains(&system.game) {
            games.push(system.game);
        }
    }
    (!games.is_empty()).then(|| games.join(DOT).into())
}
