//! Which chart goes with some odds.

use super::words;
use crate::bot::chart::{Chart, Masses, Passing, Plot, Series, View};
use crate::bot::reply::{ChartKind, File};
use crate::bot::view::clean::without_tags;
use crate::bot::view::number::thousands;
use crate::bot::view::roll::totals_that_pass;
use crate::dice::analysis::{Analysis, Report, RollOdds};
use crate::dice::games::Outcome;
use crate::dice::rules::Op;

/// The largest float below 1. A chart takes a weight of exactly 1 for a certainty.
const ALMOST_CERTAIN: f64 = 1.0f64.next_down();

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
        [game] if !game.analysis.outcomes().is_empty() => ChartKind::Outcomes,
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

fn name(roll: &RollOdds) -> String {
    without_tags(roll.part.formula.as_str())
}

fn outcomes(game: &RollOdds, marks: &[Mark]) -> Plot {
    let outcomes = game.analysis.outcomes();
    let chances = outcomes.iter().map(|Outcome { name, chance }| {
        let share = match chance.probability() {
            sure if chance.is_certain() || chance.is_impossible() => sure,
            share => share.clamp(f64::MIN_POSITIVE, ALMOST_CERTAIN),
        };
        (name.to_string(), share)
    });
    let position =
        |mark: &Mark| outcomes.iter().position(|it| mark.outcome.as_deref() == Some(it.name));
    Plot::Outcomes {
        chances: chances.collect(),
        rolled: marks.iter().filter_map(position).collect(),
    }
}

fn passing(roll: &RollOdds) -> Option<Passing> {
    let test = roll.part.formula.test()?;
    let meaning = match test.target.op {
        Op::Number(target) => words::capitalised(&totals_that_pass(test.comparison, target)),
        _ => "Success".into(),
    };
    let chance = words::chance(roll.analysis.odds().chance()?, roll.analysis.method());
    let chances = roll.passing()?.into_iter().collect();
    Some(Passing { chances, legend: format!("{meaning}: {chance}") })
}
