//! The wording of `/stats`: each figure as an exact fraction, and as a decimal.

use dashu_ratio::RBig;

use super::number::{decimal, thousands};
use super::odds::whole;
use super::odds::words;
use super::phrases::DOT;
use super::roll::notes;
use crate::bot::reply::{Audience, Reply, Text};
use crate::dice::analysis::{PlainDice, Statistics, Stats, Value};

/// The most characters of fractions that are shown for each figure, over all rolls.
const FRACTION_ROOM: usize = 120;

/// Why a request that names no dice, or names them twice, was refused.
pub const NO_DICE: &str = "Give `dice`, such as `2d6+3`, or else both `sides` and `rolls`.";
pub const DICE_TWICE: &str = "Give either `dice`, or `sides` and `rolls`, but not both.";

/// The statistics of one roll in full, or of several in brief.
pub fn reply(Statistics { script, rolls }: &Statistics) -> Reply {
    let opening = words::opening(Audience::Everyone, script);
    let reply = match &rolls[..] {
        [stats] => single(stats),
        _ => rolls.iter().map(|stats| brief(stats, rolls.len())).fold(opening, Reply::line),
    };
    let simulated = rolls.iter().filter_map(|stats| stats.method.trials()).min().map(|trials| {
        let trials = thousands(trials);
        format!("Too large to compute exactly, so some figures are simulated from {trials} trials.")
    });
    let tested = script.parts.iter().any(|part| part.formula.test().is_some());
    let tested =
        tested.then(|| "Figures for a test are for its left side. /odds gives its chance.".into());
    let small_print = [words::games(script), simulated, tested, words::repeats(script)];
    whole(small_print.into_iter().flatten().fold(notes(reply, script), Reply::footer), "stats")
}

/// The statistics of one roll.
pub fn single(stats: &Stats) -> Reply {
    let name = words::name(&stats.expression, stats.label.as_deref(), 1);
    let reply = words::titled(Reply::to(Audience::Everyone), name)
        .line(Text::from("Mean ").then(value(&stats.mean, 1)))
        .line(Text::from("Variance ").then(value(&stats.variance, 1)))
        .line(Text::from("Standard deviation ").strong(deviation(stats)))
        .line(Text::from("Range ").strong(words::range(stats.range, stats.range_known)));
    stats.plain.into_iter().fold(reply, formulas)
}

fn brief(stats: &Stats, among: usize) -> Text {
    let figures = [
        words::name(&stats.expression, stats.label.as_deref(), among),
        Text::from("mean ").then(value(&stats.mean, among)),
        Text::from("variance ").then(value(&stats.variance, among)),
        format!("standard deviation {}", deviation(stats)).into(),
        format!("range {}", words::range(stats.range, stats.range_known)).into(),
    ];
    Text::join(figures, DOT)
}

fn formulas(mut reply: Reply, dice: PlainDice) -> Reply {
    let PlainDice { sides, rolls } = dice;
    if rolls != 1 {
        let [mean, variance] =
            [dice.die_mean(), dice.die_variance()].map(|it| value(&Value::Fraction(it), 1));
        let one = Text::from(format!("One d{sides}: mean ")).then(mean);
        reply = reply.line(one.plain(DOT).plain("variance ").then(variance));
    }
    let [sides, rolls] = [sides, rolls].map(thousands);
    reply
        .footer(format!("Mean = rolls × (sides + 1) / 2 = {rolls} × ({sides} + 1) / 2"))
        .footer(format!("Variance = rolls × (sides² - 1) / 12 = {rolls} × ({sides}² - 1) / 12"))
}

/// `7`, `7/2 = 3.5`, `35/6 ≈ 5.83` or `about 5.83`.
fn value(value: &Value, among: usize) -> Text {
    let rounded = decimal(value.float());
    match value {
        Value::Fraction(whole) if whole.is_int() => Text::new().strong(thousands(whole)),
        Value::Fraction(fraction)
            if fraction.to_string().len() <= (FRACTION_ROOM / among).min(60) =>
        {
            let ends = (fraction * RBig::from(100)).is_int() && value.float().abs() < 1e13;
            let sign = if ends { '=' } else { '≈' };
            Text::new().strong(fraction.to_string()).plain(format!(" {sign} {rounded}"))
        }
        Value::Fraction(_) | Value::Computed(_) => Text::new().strong(rounded),
        Value::Simulated(float) => Text::new().strong(words::figure(*float, false)),
    }
}

fn deviation(stats: &Stats) -> String {
    words::figure(stats.standard_deviation(), !matches!(stats.variance, Value::Simulated(_)))
}
