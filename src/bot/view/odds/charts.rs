//! Which chart goes with some odds.

use super::columns::{self, Kind, column, drawable};
use super::words;
use crate::bot::chart::{
    Chart, Column, Masses, Over, Passing, Plot, Quantity, Series, View, can_draw,
};
use crate::bot::language::Language;
use crate::bot::reply::{ChartKind, File};
use crate::bot::text::clean::without_tags;
use crate::bot::text::{Text, say};
use crate::bot::view::game_terms::test_word;
use crate::bot::view::phrases::titled;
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
pub fn picture(chart: &Chart, name: &str, language: Language) -> File {
    File { name: format!("{name}.png"), alt: Some(chart.alt(language)), bytes: chart.png(language) }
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
    let names = report.rolls.iter().enumerate().map(|(at, it)| legend(at, &it.part, name(it)));
    let side_by_side = |quantity, measure, columns| {
        let over = Over::Names(names.clone().collect());
        Plot::Figures { over, quantity, measure, columns }
    };
    let plot = match (chart_kind, &report.rolls[..]) {
        (ChartKind::Chances, _) => {
            let chances =
                all.iter().map(|it| columns::chance(it.odds().chance().into_iter(), it.method()));
            side_by_side(Quantity::Chance, say!("chart-success"), vec![column("", chances)])
        }
        (ChartKind::Outcomes, [game]) => outcomes(game, marks(0)),
        (ChartKind::Outcomes, _) => {
            let columns =
                columns::drawn(columns::outcomes(&all, &report.script.to_string()), Kind::Outcome);
            side_by_side(Quantity::Share, say!("chart-each-outcome"), columns)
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
        title: Text::join(report.rolls.iter().map(name), "; "),
        plot,
        notes: simulation_note(all.iter().map(|it| it.method())),
    }
}

/// The small print of a chart whose odds were found by `methods`.
pub fn simulation_note(methods: impl Iterator<Item = Method>) -> Vec<Text> {
    let all: Vec<_> = methods.map(Method::trials).collect();
    let note = |&trials: &u64| match all.len() {
        1 => say!("chart-simulated", trials),
        _ => say!("chart-partly-simulated", trials),
    };
    all.iter().flatten().min().map(note).into_iter().collect()
}

/// The chance of each total.
pub fn masses(analysis: &Analysis) -> Masses {
    let most = if words::is_constant(analysis) { 1.0 } else { ALMOST_CERTAIN };
    analysis.odds().entries().map(|(total, chance)| (total, chance.min(most))).collect()
}

/// The chances of each count of each symbol, for word dice whose total would say nothing.
pub fn symbols(roll: &RollOdds) -> impl Iterator<Item = (Text, Masses)> {
    let is_counted = roll.part.formula.plan().look == Look::Words && !roll.analysis.has_outcomes();
    let shown = roll.analysis.shown().filter(move |_| is_counted).enumerate();
    shown.map(|(position, (name, odds))| {
        (drawable(name.into(), Kind::Symbol, position), odds.entries().collect())
    })
}

/// What a chart calls `roll`.
pub fn name(roll: &RollOdds) -> Text {
    drawn_name(roll.part.rule_call().unwrap_or(roll.part.formula.as_str()))
}

/// `expression` as a chart can draw it.
pub fn drawn_name(expression: &str) -> Text {
    let name = without_tags(expression);
    if can_draw(&name) { name.into() } else { say!("chart-a-rule") }
}

/// What a legend calls the `part` at `position`: its label if the font has it, or else its `name`.
pub fn legend(position: usize, part: &Part, name: Text) -> Text {
    let label = part.label.as_deref().filter(|label| can_draw(label));
    titled(words::letter(position).to_string().into(), label.map_or(name, Text::from))
}

/// The name of each bar of a chart of outcomes, and the positions of the outcomes in it.
pub fn outcome_bars(RollOdds { part, analysis }: &RollOdds) -> Vec<(Text, Vec<usize>)> {
    let (names, chances): (Vec<_>, Vec<_>) =
        analysis.named_outcomes().map(|(name, chance)| (name, chance.probability())).unzip();
    let named = |positions: Vec<usize>| match positions[..] {
        [only] => (drawable(words::outcome(names[only], part), Kind::Outcome, only), positions),
        _ => (say!("chart-others", count = positions.len()), positions),
    };
    columns::commonest(&chances, OUTCOME_BARS).into_iter().map(named).collect()
}

fn outcomes(roll: &RollOdds, marks: &[Mark]) -> Plot {
    let game = &roll.analysis;
    let outcomes = Vec::from_iter(game.named_outcomes());
    let (names, bars): (_, Vec<_>) = outcome_bars(roll).into_iter().unzip();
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
        measure: say!("chart-each-outcome"),
        columns: vec![Column { rolled, ..column("", bars.iter().map(chance)) }],
    }
}

fn passing(roll: &RollOdds) -> Option<Passing> {
    let test = roll.part.formula.test()?;
    let meaning = match test.target.op {
        Op::Number(target) if !test.is_implied => totals_that_pass(test.comparison, target),
        _ => test_word(true),
    };
    let chance = words::chance(roll.analysis.odds().chance()?, roll.analysis.method());
    let chances = roll.passing()?.into_iter().collect();
    Some(Passing { chances, legend: titled(meaning.capitalised(), chance) })
}
