//! The lines that each roll of an input gets.

use super::dice::value;
use super::names::{self, dice};
use super::{DOT, game, totals_that_pass};
use crate::bot::reply::Text;
use crate::bot::view::clip::clip;
use crate::bot::view::number::{count_of, thousands};
use crate::dice::roll::{Step, Trace};
use crate::dice::rules::{Look, Node, Op};
use crate::dice::script::{Part, Rolled};

/// The most of a rule's text that a roll repeats.
const RULE_ROOM: usize = 160;

/// How much of a roll is spelled out, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Dice,
    Totals,
}

/// What the table would call out: a rule's outcome and its total, or a total and what it means.
pub fn result(roll: &Rolled) -> Vec<String> {
    let total = match (&roll.played.total.step, roll.plan.look) {
        (Step::Pool { count: Some(_), .. }, Look::Plain) => {
            count_of(roll.total, "success", "successes")
        }
        _ => thousands(roll.total),
    };
    let (outcome, passed) =
        (roll.outcome_name().map(str::to_owned), roll.success.map(|it| test_word(it).to_owned()));
    let is_number = roll.plan.has_telling_total();
    match roll.plan.look {
        Look::Words => vec![outcome.unwrap_or_else(|| symbols(roll))],
        Look::Rule => outcome.into_iter().chain(is_number.then_some(total)).chain(passed).collect(),
        Look::Plain => {
            is_number.then_some(total).into_iter().chain(passed).chain(naturals(roll)).collect()
        }
        Look::Game { .. } => game::headline(roll, passed),
    }
}

/// The fewest words that tell one roll from another.
pub fn gist(roll: &Rolled) -> String {
    match roll.plan.look {
        Look::Words => result(roll).concat(),
        // An attack that misses.
        _ if roll.total == 0 && game::has_own_headline(roll) => result(roll).swap_remove(0),
        _ => thousands(roll.total),
    }
}

/// `2 hit, 1 boon`.
fn symbols(roll: &Rolled) -> String {
    let seen: Vec<_> = roll
        .shown()
        .filter(|it| it.1 != 0)
        .map(|(name, times)| format!("{times} {name}"))
        .collect();
    if seen.is_empty() { "nothing".to_owned() } else { seen.join(", ") }
}

fn naturals(roll: &Rolled) -> impl Iterator<Item = String> {
    let naturals = roll.played.total.naturals();
    [20, 1].into_iter().filter_map(move |face| {
        match naturals.iter().filter(|&&natural| natural == face).count() {
            0 => None,
            1 => Some(format!("natural {face}")),
            times => Some(format!("{times} natural {face}s")),
        }
    })
}

/// The expression, its dice, and what a test asked for.
pub fn breakdown(roll: &Rolled, expression: &str, detail: Detail) -> Text {
    let mut text = Text::new().code(shortened(roll, expression));
    if detail == Detail::Dice && !roll.draws.is_empty() {
        text = text.plain(" → ").then(dice(roll));
    }
    text.plain(needs(roll).map_or(String::new(), |needs| format!(", {needs}")))
}

/// `expression`, or only its start if it is a long rule.
pub fn shortened(roll: &Rolled, expression: &str) -> String {
    if roll.plan.is_own_rule() { clip(expression, RULE_ROOM) } else { expression.to_owned() }
}

fn needs(roll: &Rolled) -> Option<String> {
    let (test, target) = roll.plan.test.as_ref().zip(roll.played.target.as_ref())?;
    (!test.is_implied).then(|| format!("needs {}", totals_that_pass(test.comparison, target.value)))
}

/// The lines of a rule that is rolled once: each name, its total and test, and its remarks.
pub fn rule_lines(roll: &Rolled, detail: Detail) -> Vec<Text> {
    // The headline has the face of a table.
    let is_table =
        roll.plan.look == Look::Words && roll.draws.len() == 1 && roll.played.outcome.is_some();
    let mut lines: Vec<_> = match detail {
        Detail::Dice if is_table => Vec::new(),
        Detail::Dice => names::lines(roll).collect(),
        Detail::Totals => shown(roll).collect(),
    };
    let (total, target) = (&roll.played.total, roll.played.target.as_ref());
    let against = target.filter(|target| target.has_dice() && detail == Detail::Dice);
    if total.has_dice() && detail == Detail::Dice || needs(roll).is_some() {
        let sum = if detail == Detail::Dice {
            names::worked_out(total)
        } else {
            thousands(roll.total).into()
        };
        let against = against.map(|target| Text::from(" against ").then(value(target)));
        let needs = needs(roll).map_or(String::new(), |needs| format!(", {needs}"));
        lines.push(Text::from("total: ").then(sum).then(against.unwrap_or_default()).plain(needs));
    }
    lines.extend(remarks(roll));
    lines
}

fn shown(roll: &Rolled) -> impl Iterator<Item = Text> {
    let shown = roll.shown().filter(|_| roll.plan.look == Look::Rule);
    shown.map(|(name, value)| {
        Text::new().quoted(name.replace('_', " ")).plain(": ").strong(thousands(value))
    })
}

fn remarks(roll: &Rolled) -> Option<Text> {
    Some(Text::join(roll.remarks().map(|words| Text::new().strong(words)), DOT))
        .filter(|text| !text.is_empty())
}

pub fn subtotals(roll: &Rolled) -> Option<Text> {
    let each = |(tag, total): (Option<&str>, _)| {
        let amount = Text::new().strong(thousands(total)).plain(" ");
        match tag {
            Some(tag) => amount.quoted(tag),
            None => amount.plain("untagged"),
        }
    };
    let modifier =
        roll.played.names.iter().filter(|_| roll.system.is_some()).flat_map(Trace::subtotals);
    let all =
        roll.played.total.subtotals().into_iter().chain(modifier.filter(|(tag, _)| tag.is_some()));
    Some(Text::join(all.map(each), DOT)).filter(|text| !text.is_empty())
}

/// The lines for one part among several, or for a repeated one.
pub fn part_lines(part: &Part, rolls: &[Rolled], detail: Detail) -> Vec<Text> {
    let label =
        part.label.as_ref().map_or(Text::new(), |label| Text::new().quoted(label).plain(": "));
    let called = |roll: &Rolled| {
        let words = result(roll);
        let rest: String = words[1..].iter().map(|word| format!("{DOT}{word}")).collect();
        let more = shown(roll).chain(remarks(roll).filter(|_| roll.plan.is_own_rule()));
        let text =
            Text::join([Text::new().strong(&words[0]).plain(rest)].into_iter().chain(more), DOT);
        match subtotals(roll) {
            Some(subtotals) => text.plain(" (").then(subtotals).plain(")"),
            None => text,
        }
    };
    let call = part.rule_call();
    if let [roll] = rolls {
        let text = breakdown(roll, call.unwrap_or(&roll.expression), detail);
        return vec![called(roll).plain(DOT).then(label).then(text)];
    }
    let text = call.map_or_else(|| part.to_string(), str::to_owned);
    let mut heading =
        label.code(rolls.first().map_or(String::new(), |roll| shortened(roll, &text)));
    let passes = rolls.iter().filter(|roll| roll.success == Some(true)).count();
    if part.formula.test().is_some() {
        heading = heading.plain(format!("{DOT}{passes} of {} succeed", rolls.len()));
    } else if let Some(sum) = game::sum(rolls) {
        heading = heading.plain(format!("{DOT}sum {}", thousands(sum)));
    } else if adds_up(part, rolls) {
        let sum: i128 = rolls.iter().map(|roll| i128::from(roll.total)).sum();
        heading = heading.plain(format!("{DOT}sum {}", thousands(sum)));
    }
    let brief = |roll: &Rolled| match (roll.outcome_name(), roll.success) {
        _ if roll.plan.look == Look::Words => Text::from(gist(roll)),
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

/// Whether anyone would add these `rolls` of `part`. Damage adds up, and checks, which are rolled on
/// a d20 or a d100, do not. Neither do rolls that keep some dice, such as ability scores.
fn adds_up(part: &Part, rolls: &[Rolled]) -> bool {
    let plan = part.formula.plan();
    let is_check = |roll: &Rolled| roll.draws.iter().any(|draw| [20, 100].contains(&draw.sides));
    let keeps =
        |node: &Node| matches!(&node.op, Op::Dice(dice) if !dice.rules.selection.keeps.is_empty());
    matches!(plan.look, Look::Plain | Look::Rule)
        && plan.outcomes.is_none()
        && !plan.value.any(&keeps)
        && !(plan.look == Look::Plain && rolls.iter().any(is_check))
}

/// How a test came out.
pub fn test_word(passed: bool) -> &'static str {
    if passed { "success" } else { "failure" }
}
