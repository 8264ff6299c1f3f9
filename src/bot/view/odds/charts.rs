//! Which chart goes with some odds.

use super::words;
use crate::bot::chart::{Chart, Masses, Passing, Plot, Series, View, can_draw};
use crate::bot::reply::{ChartKind, File};
use crate::bot::view::clean::without_tags;
use crate::bot::view::clip::clip;
use crate::bot::view::number::thousands;
use crate::bot::view::roll::totals_that_pass;
use crate::dice::analysis::{Analysis, Report, RollOdds};
use crate::dice::odds::Chance;
use crate::dice::rules::{Look, Op};

/// The largest float below 1. A chart takes a weight of exactly 1 for a certainty.
const ALMOST_CERTAIN: f64 = 1.0f64.next_down();

/// The most bars in a chart of outcomes. The rarest outcomes beyond that share the last.
const OUTCOME_BARS: usize = 12;

/// The most lines in one chart.
const OVERLAID: usize = 10;

/// A result to mark on a chart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    pub total: i64,
    pub outcome: Option<String>,
}

/// `chart` as an attachment with alt text, called `name.png`.
pub fn picture(chart: &Chart, name: &str) -> File {
    File { name: format!("{name}.png"), alt: Some(chart.alt()), bytes: chart.png() }
}

/// The chart that `report` opens with.
pub fn default_chart_kind(report: &Report) -> ChartKind {
    match &report.rolls[..] {
        [game] if game.analysis.has_outcomes() => ChartKind::Outcomes,
        _ => ChartKind::Totals(View::Exactly),
    }
}

/// The chart of `report`. `marks` has the results of each of its rolls, or is empty.
pub fn chart(report: &Report, chart_kind: ChartKind, marks: &[Vec<Mark>]) -> Chart {
    let marks = |position: usize| marks.get(position).map_or(&[][..], Vec::as_slice);
    let totals = |position| marks(position).iter().map(|mark| mark.total).collect();
    let view = match chart_kind {
        ChartKind::Totals(view) => view,
        ChartKind::Outcomes => View::Exactly,
    };
    let plot = match &report.rolls[..] {
        [game] if chart_kind == ChartKind::Outcomes => outcomes(game, marks(0)),
        [roll] if symbols(roll).next().is_some() => {
            let series = symbols(roll).take(OVERLAID).map(|(name, chances)| Series {
                name,
                chances,
                rolled: Vec::new(),
            });
            Plot::Overlay { series: series.collect(), view }
        }
        [roll] => Plot::Distribution {
            chances: masses(&roll.analysis),
            view,
            passing: passing(roll),
            rolled: totals(0),
        },
        rolls => {
            let series = |(position, roll): (usize, &RollOdds)| Series {
                name: format!("{}: {}", words::letter(position), name(roll)),
                chances: masses(&roll.analysis),
                rolled: totals(position),
            };
            Plot::Overlay { series: rolls.iter().enumerate().map(series).collect(), view }
        }
    };
    let trials = report.rolls.iter().filter_map(|roll| roll.analysis.method().trials()).min();
    let lead = if report.rolls.len() > 1 { "Includes a simulation of" } else { "Simulated from" };
    Chart {
        title: report.rolls.iter().map(name).collect::<Vec<_>>().join("; "),
        plot,
        note: trials.map(|trials| format!("{lead} {} trials.", thousands(trials))),
    }
}

/// The chance of each total.
pub fn masses(analysis: &Analysis) -> Masses {
    let most = if words::is_constant(analysis) { 1.0 } else { ALMOST_CERTAIN };
    analysis.odds().entries().map(|(total, chance)| (total, chance.min(most))).collect()
}

/// The chances of each count of each symbol, for word dice whose total would say nothing.
pub fn symbols(roll: &RollOdds) -> impl Iterator<Item = (String, Masses)> {
    let is_counted = roll.part.formula.plan().look == Look::Words && !roll.analysis.has_outcomes();
    let shown = roll.analysis.shown().filter(move |_| is_counted).enumerate();
    shown.map(|(position, (name, odds))| {
        (drawable(name, "symbol", position), odds.entries().collect())
    })
}

/// A user's `words`, or else their number among those of their `kind`.
fn drawable(words: &str, kind: &str, position: usize) -> String {
    if can_draw(words) { clip(words, 30) } else { format!("{kind} {}", position + 1) }
}

/// What a chart calls `roll`.
pub fn name(roll: &RollOdds) -> String {
    Some(without_tags(roll.part.formula.as_str()))
        .filter(|name| can_draw(name))
        .unwrap_or("A rule".into())
}

/// The name of each bar of a chart of outcomes, and the positions of the outcomes in it.
pub fn outcome_bars(analysis: &Analysis) -> Vec<(String, Vec<usize>)> {
    let mut all: Vec<_> = analysis.named_outcomes().enumerate().collect();
    all.sort_by(|(_, a), (_, b)| b.1.probability().total_cmp(&a.1.probability()));
    let rest = all.split_off(if all.len() > OUTCOME_BARS { OUTCOME_BARS - 1 } else { all.len() });
    all.sort_by_key(|&(position, _)| position);
    let own = all
        .into_iter()
        .map(|(position, (name, _))| (drawable(name, "outcome", position), vec![position]));
    let others = (
        format!("{} others", rest.len()),
        Vec::from_iter(rest.iter().map(|&(position, _)| position)),
    );
    own.chain((!rest.is_empty()).then_some(others)).collect()
}

fn outcomes(game: &RollOdds, marks: &[Mark]) -> Plot {
    let (outcomes, bars) =
        (Vec::from_iter(game.analysis.named_outcomes()), outcome_bars(&game.analysis));
    let chances = bars.iter().map(|(name, positions)| {
        let chances = || positions.iter().map(|&position| outcomes[position].1);
        let share = match chances().map(Chance::probability).sum::<f64>() {
            sure if chances().all(|chance| chance.is_certain() || chance.is_impossible()) => sure,
            share => share.clamp(f64::MIN_POSITIVE, ALMOST_CERTAIN),
        };
        (name.clone(), share)
    });
    let position = |mark: &Mark| {
        let is_marked = |&position: &usize| mark.outcome.as_deref() == Some(outcomes[position].0);
        bars.iter().position(|(_, positions)| positions.iter().any(is_marked))
    };
    Plot::Outcomes {
        chances: chances.collect(),
        rolled: marks.iter().filter_map(position).collect(),
    }
}

fn passing(roll: &RollOdds) -> Option<Passing> {
    let test = roll.part.formula.test()?;
    let meaning = match test.target.op {
        Op::Number(target) if !test.is_implied => {
            words::capitalised(&totals_that_pass(test.comparison, target))
        }
        _ => "Success".into(),
    };
    let chance = words::chance(roll.analysis.odds().chance()?, roll.analysis.method());
    let chances = roll.passing()?.into_iter().collect();
    Some(Passing { chances, legend: format!("{meaning}: {chance}") })
}
