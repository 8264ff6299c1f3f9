//! The lines that each roll of an input gets.

use super::{DOT, dice, totals_that_pass};
use crate::bot::reply::Text;
use crate::bot::view::number::{count_of, thousands};
use crate::dice::roll::{Step, Trace};
use crate::dice::script::{Evidence, Part, Rolled};

/// How much of a roll is spelled out, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Dice,
    Totals,
}

/// The total, then whatever the table would call out.
pub fn result(roll: &Rolled) -> Vec<String> {
    let unit = match &roll.evidence {
        Evidence::Dice(Trace { step: Step::Pool { count: Some(_), .. }, .. }) => {
            Some(["success", "successes"])
        }
        _ => roll.system.and_then(|system| system.unit),
    };
    let mut words = vec![match unit {
        Some([one, many]) => count_of(roll.total, one, many),
        None => thousands(roll.total),
    }];
    words.extend(roll.success.map(|passed| test_word(passed).to_owned()));
    // `3 successes · success` would say it twice.
    let plain_win = |outcome: &&str| *outcome == "success" && words[0].contains("success");
    let outcome = roll.outcome.filter(|outcome| !plain_win(outcome));
    words.extend(outcome.into_iter().chain(roll.remark).map(str::to_owned));
    if let Evidence::Dice(trace) = &roll.evidence {
        let naturals = trace.naturals();
        words.extend([20, 1].into_iter().filter_map(|face| {
            match naturals.iter().filter(|&&natural| natural == face).count() {
                0 => None,
                1 => Some(format!("natural {face}")),
                times => Some(format!("{times} natural {face}s")),
            }
        }));
    }
    words
}

/// The expression, its dice, and what a test asked for.
pub fn breakdown(expression: &str, roll: &Rolled, detail: Detail) -> Text {
    let mut text = Text::new().code(expression);
    if detail == Detail::Dice && !roll.draws.is_empty() {
        text = text.plain(" → ").then(dice(roll));
    }
    match &roll.target {
        Some((comparison, target)) => {
            text.plain(format!(", needs {}", totals_that_pass(*comparison, target.value)))
        }
        None => text,
    }
}

pub fn subtotals(roll: &Rolled) -> Option<Text> {
    let Evidence::Dice(trace) = &roll.evidence else { return None };
    let each = |(tag, total)| Text::new().strong(thousands(total)).plain(" ").quoted(tag);
    Some(Text::join(trace.subtotals().into_iter().map(each), DOT)).filter(|text| !text.is_empty())
}

/// The lines for one part among several, or for a repeated one.
pub fn part_lines(part: &Part, rolls: &[Rolled], detail: Detail) -> Vec<Text> {
    let label =
        part.label.as_ref().map_or(Text::new(), |label| Text::new().quoted(label).plain(": "));
    let called = |roll: &Rolled| {
        let words = result(roll);
        let rest: String = words[1..].iter().map(|word| format!("{DOT}{word}")).collect();
        let text = Text::new().strong(&words[0]).plain(rest);
        match subtotals(roll) {
            Some(subtotals) => text.plain(" (").then(subtotals).plain(")"),
            None => text,
        }
    };
    if let [roll] = rolls {
        return vec![called(roll).plain(DOT).then(label).then(breakdown(
            &roll.expression,
            roll,
            detail,
        ))];
    }
    let mut heading = label.code(part.to_string());
    let passes = rolls.iter().filter(|roll| roll.success == Some(true)).count();
    if part.formula.test().is_some() {
        heading = heading.plain(format!("{DOT}{passes} of {} succeed", rolls.len()));
    } else if part.formula.outcomes().is_empty() {
        let sum: i128 = rolls.iter().map(|roll| i128::from(roll.total)).sum();
        heading = heading.plain(format!("{DOT}sum {}", thousands(sum)));
    }
    let brief = |roll: &Rolled| match (roll.outcome, roll.success) {
        (Some(outcome), _) => Text::from(format!("{} {outcome}", roll.total)),
        (None, Some(true)) => Text::new().strong(roll.total.to_string()),
        (None, _) => Text::from(roll.total.to_string()),
    };
    let lines = match detail {
        Detail::Dice => rolls.iter().map(|roll| called(roll).plain(DOT).then(dice(roll))).collect(),
        Detail::Totals => vec![Text::join(rolls.iter().map(brief), ", ")],
    };
    [vec![heading], lines].concat()
}

/// How a test came out.
pub fn test_word(passed: bool) -> &'static str {
    if passed { "success" } else { "failure" }
}
