//! Which chart goes with some odds.

use super::columns::{self, column, drawable};
use super::words;
use crate::bot::chart::{
    Chart, Column, Masses, Over, Passing, Plot, Quantity, Series, View, can_draw,
};
use crate::bot::reply::{ChartKind, File};
use crate::bot::view::clean::without_tags;
use crate::bot::view::number::thousands;
use crate::bot::view::roll::totals_that_pass;
use crate::dice::analysis::{Analysis, Method, Report, RollOdds};
use crate::dice::rules::{Look, Op};
use crate::dice::script::Part;

/// The largest float below 1. A chart takes a weight of exactly 1 for a certainty.
const ALMOST_CERTAIN: f64 = 1.0f64.next_down();

/// The most bars in a chart of outcomes. The rarest outcomes beyond that share the last.
const OUTCOME_BARS: usize = 12;

/// The most lines in one chart.
pub const OVERLAID: usize = 10;

/// An outcome this likely leaves a chart of outcomes little to show.
const LOPSIDED: f64 = 0.8;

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

/// The charts that `report` can have.
pub fn kinds(report: &Report) -> Vec<ChartKind> {
    let all = |test: fn(&Analysis) -> bool| report.rolls.iter().all(|roll| test(&roll.analysis));
    let are_tests = report.rolls.len() > 1 && all(|it| it.odds().chance().is_some());
    let named =
        [(are_tests, ChartKind::Chances), (all(Analysis::has_outcomes), ChartKind::Outcomes)];
    let totals = [View::Exactly, View::AtLeast, View::AtMost].map(ChartKind::Totals);
    named.into_iter().filter_map(|(applies, kind)| applies.then_some(kind)).chain(totals).collect()
}

/// The chart that `report` opens with.
pub fn default_chart_kind(report: &Report) -> ChartKind {
    match kinds(report)[0] {
        ChartKind::Outcomes if report.rolls.iter().all(is_lopsided) => {
            ChartKind::Totals(View::Exactly)
        }
        first => first,
    }
}

/// Whether `roll` counts successes and nearly always has one outcome, as `sr8` is nearly always
/// clean. Its count then says more.
pub fn is_lopsided(roll: &RollOdds) -> bool {
    words::successes(&roll.part).is_some()
        && roll.analysis.named_outcomes().any(|(_, chance)| chance.probability() >= LOPSIDED)
}

/// The chart of `report`. `marks` has the results of each of its rolls, or is empty.
pub fn chart(report: &Report, chart_kind: ChartKind, marks: &[Vec<Mark>]) -> Chart {
    let marks = |position: usize| marks.get(position).map_or(&[][..], Vec::as_slice);
    let totals = |position| marks(position).iter().map(|mark| mark.total).collect();
    let all: Vec<&Analysis> = report.rolls.iter().map(|roll| &*roll.analysis).collect();
    let names = report.rolls.iter().enumerate().map(|(at, it)| legend(at, &it.part, &name(it)));
    let side_by_side = |quantity, measure: &str, columns| {
        let over = Over::Names(names.clone().collect());
        Plot::Figures { over, quantity, measure: measure.into(), columns }
    };
    let plot = match (chart_kind, &report.rolls[..]) {
        (ChartKind::Chances, _) => {
            let chances =
                all.iter().map(|it| columns::chance(it.odds().chance().into_iter(), it.method()));
            side_by_side(Quantity::Chance, "Chance of success", vec![column("", chances)])
        }
        (ChartKind::Outcomes, [game]) => outcomes(&game.analysis, marks(0)),
        (ChartKind::Outcomes, _) => {
            let columns = columns::drawn(columns::outcomes(&all), "outcome");
            side_by_side(Quantity::Share, "Chance of each outcome", columns)
        }
        (ChartKind::Totals(view), [roll]) if symbols(roll).next().is_some() => {
            let series = |(name, chances)| Series { name, chances, rolled: Vec::new() };
            Plot::Overlay { series: symbols(roll).take(OVERLAID).map(series).collect(), view }
        }
        (ChartKind::Totals(view), [roll]) => Plot::Distribution {
            chances: masses(&roll.analysis),
            view,
            passing: passing(roll),
            rolled: totals(0),
        },
        (ChartKind::Totals(view), _) => {
            let series = |(at, name)| Series { name, chances: masses(all[at]), rolled: totals(at) };
            Plot::Overlay { series: names.clone().enumerate().map(series).collect(), view }
        }
    };
    Chart {
        title: report.rolls.iter().map(name).collect::<Vec<_>>().join("; "),
        plot,
        note: simulation_note(all.iter().map(|it| it.method())),
    }
}

/// The small print of a chart whose odds were found by `methods`.
pub fn simulation_note(methods: impl Iterator<Item = Method>) -> Option<String> {
    let trials: Vec<_> = methods.map(Method::trials).collect();
    let lead = if trials.len() > 1 { "Includes a simulation of" } else { "Simulated from" };
    Some(format!("{lead} {} trials.", thousands(trials.into_iter().flatten().min()?)))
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

/// What a chart calls `roll`.
pub fn name(roll: &RollOdds) -> String {
    drawn_name(roll.part.rule_call().unwrap_or(roll.part.formula.as_str()))
}

/// `expression` as a chart can draw it.
pub fn drawn_name(expression: &str) -> String {
    Some(without_tags(expression)).filter(|name| can_draw(name)).unwrap_or("A rule".into())
}

/// What a legend calls the `part` at `position`: its label if the font has it, or else its `name`.
pub fn legend(position: usize, part: &Part, name: &str) -> String {
    let label = part.label.as_deref().filter(|label| can_draw(label));
    format!("{}: {}", words::letter(position), label.unwrap_or(name))
}

/// The name of each bar of a chart of outcomes, and the positions of the outcomes in it.
pub fn outcome_bars(analysis: &Analysis) -> Vec<(String, Vec<usize>)> {
    let (names, chances): (Vec<_>, Vec<_>) =
        analysis.named_outcomes().map(|(name, chance)| (name, chance.probability())).unzip();
    let named = |positions: Vec<usize>| match positions[..] {
        [only] => (drawable(names[only], "outcome", only), positions),
        _ => (format!("{} others", positions.len()), positions),
    };
    columns::commonest(&chances, OUTCOME_BARS).into_iter().map(named).collect()
}

fn outcomes(game: &Analysis, marks: &[Mark]) -> Plot {
    let outcomes = Vec::from_iter(game.named_outcomes());
    let (names, bars): (_, Vec<_>) = outcome_bars(game).into_iter().unzip();
    let chance =
        |bar: &Vec<usize>| columns::chance(bar.iter().map(|&at| outcomes[at].1), game.method());
    let position = |mark: &Mark| {
        let is_marked = |&position: &usize| mark.outcome.as_deref() == Some(outcomes[position].0);
        bars.iter().position(|positions| positions.iter().any(is_marked))
    };
    let rolled = marks.iter().filter_map(position).collect();
    Plot::Figures {
        over: Over::Names(names),
        quantity: Quantity::Chance,
        measure: "Chance of each outcome".into(),
        columns: vec![Column { rolled, ..column("", bars.iter().map(chance)) }],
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
