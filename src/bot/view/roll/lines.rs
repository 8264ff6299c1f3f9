//! The lines that each roll of an input gets.

use super::game::{self, outcome_of};
use super::names::{self, dice};
use super::throws::enclosed;
use super::{DOT, totals_that_pass};
use crate::bot::text::{Text, clip, code, numeral, quoted, say, strong};
use crate::bot::view::game_terms::test_word;
use crate::bot::view::phrases::titled;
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
pub fn result(roll: &Rolled) -> Vec<Text> {
    let total = match (&roll.played.total.step, roll.plan.look) {
        (Step::Pool { count: Some(_), .. }, Look::Plain) => {
            say!("count-successes", count = roll.total)
        }
        _ => numeral(roll.total).into(),
    };
    let (outcome, passed) = (outcome_of(roll), roll.success.map(test_word));
    let total = roll.plan.has_telling_total().then_some(total);
    match roll.plan.look {
        Look::Words => vec![outcome.unwrap_or_else(|| symbols(roll))],
        Look::Rule => outcome.into_iter().chain(total).chain(passed).collect(),
        Look::Plain => total.into_iter().chain(passed).chain(naturals(roll)).collect(),
        Look::Game { .. } => game::headline(roll, passed),
    }
}

/// The fewest words that tell one roll from another.
pub fn gist(roll: &Rolled) -> Text {
    // An attack that misses has no total to speak of.
    match roll.plan.look == Look::Words || roll.total == 0 && game::has_own_headline(roll) {
        true => result(roll).swap_remove(0),
        false => numeral(roll.total).into(),
    }
}

/// `2 hit, 1 boon`.
fn symbols(roll: &Rolled) -> Text {
    let seen =
        roll.shown().filter(|it| it.1 != 0).map(|(name, times)| format!("{times} {name}").into());
    Text::list(seen).if_any().unwrap_or_else(|| say!("roll-no-symbols"))
}

fn naturals(roll: &Rolled) -> impl Iterator<Item = Text> {
    let naturals = roll.played.total.naturals();
    [20, 1].into_iter().filter_map(move |face| {
        let count = naturals.iter().filter(|&&natural| natural == face).count();
        (count > 0).then(|| say!("roll-naturals", face, count))
    })
}

/// The expression, its dice, and what a test asked for.
pub fn breakdown(roll: &Rolled, expression: &str, detail: Detail) -> Text {
    let mut text = code(shortened(roll, expression));
    if detail == Detail::Dice && !roll.draws.is_empty() {
        text = text.then(" → ").then(dice(roll)).left_to_right();
    }
    with_needs(text, roll)
}

/// `expression`, or only its start if it is a long rule.
pub fn shortened(roll: &Rolled, expression: &str) -> String {
    if roll.plan.is_own_rule() { clip(expression, RULE_ROOM) } else { expression.to_owned() }
}

/// The totals that pass the roll's test, if it states one.
fn needs(roll: &Rolled) -> Option<Text> {
    let (test, target) = roll.plan.test.as_ref().zip(roll.played.target.as_ref())?;
    (!test.is_implied).then(|| totals_that_pass(test.comparison, target.value))
}

fn with_needs(dice: Text, roll: &Rolled) -> Text {
    match needs(roll) {
        Some(totals) => say!("roll-needs", dice, totals),
        None => dice,
    }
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
            numeral(roll.total).into()
        };
        let total = names::against(sum, against).left_to_right();
        lines.push(with_needs(say!("roll-total", total), roll));
    }
    lines.extend(remarks(roll));
    lines
}

fn shown(roll: &Rolled) -> impl Iterator<Item = Text> {
    let shown = roll.shown().filter(|_| roll.plan.look == Look::Rule);
    shown.map(|(name, value)| titled(quoted(name.replace('_', " ")), strong(numeral(value))))
}

fn remarks(roll: &Rolled) -> Option<Text> {
    Text::join(roll.remarks().map(strong), DOT).if_any()
}

pub fn subtotals(roll: &Rolled) -> Option<Text> {
    let each = |(tag, total): (Option<&str>, _)| {
        let amount = strong(numeral(total));
        match tag {
            Some(tag) => amount.then(" ").then(quoted(tag)),
            None => say!("roll-untagged", amount),
        }
    };
    let modifier =
        roll.played.names.iter().filter(|_| roll.system.is_some()).flat_map(Trace::subtotals);
    let all =
        roll.played.total.subtotals().into_iter().chain(modifier.filter(|(tag, _)| tag.is_some()));
    Text::join(all.map(each), DOT).if_any()
}

/// The lines for one part among several, or for a repeated one.
pub fn part_lines(part: &Part, rolls: &[Rolled], detail: Detail) -> Vec<Text> {
    let labelled = |text| match &part.label {
        Some(label) => titled(quoted(label), text),
        None => text,
    };
    let called = |roll: &Rolled| {
        let mut words = result(roll).into_iter().map(Text::unstyled);
        let more = shown(roll).chain(remarks(roll).filter(|_| roll.plan.is_own_rule()));
        let text = Text::join(words.next().map(strong).into_iter().chain(words).chain(more), DOT);
        text.then(subtotals(roll).map(|subtotals| enclosed(" (", subtotals, ")")))
    };
    let call = part.rule_call();
    if let [roll] = rolls {
        let text = breakdown(roll, call.unwrap_or(&roll.expression), detail);
        return vec![called(roll).then(DOT).then(labelled(text))];
    }
    let text = call.map_or_else(|| part.to_string(), str::to_owned);
    let heading =
        labelled(code(rolls.first().map_or(String::new(), |roll| shortened(roll, &text))));
    let passes = rolls.iter().filter(|roll| roll.success == Some(true)).count();
    let totals = || rolls.iter().map(|roll| i128::from(roll.total)).sum();
    let overall = if part.formula.test().is_some() {
        Some(say!("roll-passes", count = rolls.len(), passes))
    } else {
        let sum = game::sum(rolls).or_else(|| adds_up(part, rolls).then(totals));
        sum.map(|sum| say!("roll-sum", sum = numeral(sum)))
    };
    let heading = Text::join([heading].into_iter().chain(overall), DOT);
    let brief = |roll: &Rolled| {
        let total = Text::from(roll.total.to_string());
        match (outcome_of(roll), roll.success) {
            _ if roll.plan.look == Look::Words => gist(roll).unstyled(),
            (Some(outcome), _) => total.then(" ").then(outcome.unstyled()),
            (None, Some(true)) => strong(total),
            (None, _) => total,
        }
    };
    let lines = match detail {
        Detail::Dice => rolls.iter().map(|roll| called(roll).then(DOT).then(dice(roll))).collect(),
        Detail::Totals => vec![Text::list(rolls.iter().map(brief))],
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
