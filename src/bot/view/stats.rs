//! The wording of `/stats`: each figure as an exact fraction, and as a decimal.

use dashu_ratio::RBig;

use super::odds::whole;
use super::odds::words;
use super::phrases::DOT;
use super::roll::notes;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Reply};
use crate::bot::text::{Text, decimal, numeral, say, strong};
use crate::dice::analysis::{PlainDice, Statistics, Stats, Value};

/// The most characters of fractions that are shown for each figure, over all rolls.
const FRACTION_ROOM: usize = 120;

/// Refuses a request that names no dice.
pub fn no_dice() -> Reply {
    Reply::private(say!("stats-no-dice"))
}

/// Refuses a request that names them twice.
pub fn dice_twice() -> Reply {
    Reply::private(say!("stats-dice-twice"))
}

/// The statistics of one roll in full, or of several in brief.
pub fn reply(Statistics { script, rolls }: &Statistics, language: Language) -> Reply {
    let opening = words::opening(Audience::Everyone, script);
    let reply = match &rolls[..] {
        [stats] => single(stats),
        _ => rolls.iter().map(|stats| brief(stats, rolls.len())).fold(opening, Reply::line),
    };
    let simulated = rolls
        .iter()
        .filter_map(|stats| stats.method.trials())
        .min()
        .map(|trials| say!("stats-simulated", trials));
    let tested = script.parts.iter().any(|part| part.formula.test().is_some());
    let tested = tested.then(|| say!("stats-of-test"));
    let small_print = [words::games(script), simulated, tested, words::repeats(script)];
    whole(
        small_print.into_iter().flatten().fold(notes(reply, script), Reply::footer),
        "stats",
        language,
    )
}

/// The statistics of one roll.
pub fn single(stats: &Stats) -> Reply {
    let name = words::name(&stats.expression, stats.label.as_deref(), 1);
    let reply = words::titled(Reply::to(Audience::Everyone), name)
        .line(say!("stats-mean", mean = value(&stats.mean, 1)))
        .line(say!("stats-variance", variance = value(&stats.variance, 1)))
        .line(say!("stats-deviation", deviation = deviation(stats)))
        .line(say!("odds-range", range = strong(words::range(stats.range, stats.range_known))));
    stats.plain.into_iter().fold(reply, formulas)
}

fn brief(stats: &Stats, among: usize) -> Text {
    let figures = [
        words::name(&stats.expression, stats.label.as_deref(), among),
        say!("odds-brief-mean", mean = value(&stats.mean, among)),
        say!("stats-brief-variance", variance = value(&stats.variance, among)),
        say!("odds-deviation", deviation = deviation(stats)),
        say!("odds-brief-range", range = words::range(stats.range, stats.range_known)),
    ];
    Text::join(figures, DOT)
}

fn formulas(mut reply: Reply, dice: PlainDice) -> Reply {
    let PlainDice { sides, rolls } = dice;
    if rolls != 1 {
        let [mean, variance] =
            [dice.die_mean(), dice.die_variance()].map(|it| value(&Value::Fraction(it), 1));
        reply = reply.line(say!("stats-one-die", die = format!("d{sides}"), mean, variance));
    }
    let worked = |power: &str, divisor: &str| {
        let sides = Text::from(" × (").then(numeral(sides)).then(power);
        Text::from(numeral(rolls)).then(sides).then(") / ").then(divisor).left_to_right()
    };
    reply
        .footer(say!("stats-mean-formula", worked = worked(" + 1", "2")))
        .footer(say!("stats-variance-formula", worked = worked("² - 1", "12")))
}

/// `7`, `7/2 = 3.5`, `35/6 ≈ 5.83` or `about 5.83`.
fn value(value: &Value, among: usize) -> Text {
    let rounded = decimal(value.float());
    match value {
        Value::Fraction(whole) if whole.is_int() => strong(numeral(whole)),
        Value::Fraction(fraction)
            if fraction.to_string().len() <= (FRACTION_ROOM / among).min(60) =>
        {
            let ends = (fraction * RBig::from(100)).is_int() && value.float().abs() < 1e13;
            let sign = if ends { '=' } else { '≈' };
            strong(fraction.to_string()).then(format!(" {sign} ")).then(rounded).left_to_right()
        }
        Value::Fraction(_) | Value::Computed(_) => strong(rounded),
        Value::Simulated(float) => strong(words::figure(*float, false)),
    }
}

fn deviation(stats: &Stats) -> Text {
    words::figure(stats.standard_deviation(), !matches!(stats.variance, Value::Simulated(_)))
}
