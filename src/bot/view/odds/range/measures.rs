//! What can be said of each value of a range, and the figures that say it.

use indexmap::IndexSet;

use crate::bot::chart::Column;
use crate::bot::reply::Measure;
use crate::bot::text::{Numeral, Text, clip, quoted, say};
use crate::bot::view::game_terms;
use crate::bot::view::odds::charts::{OVERLAID, is_lopsided};
use crate::bot::view::odds::columns::{self, Kind, column};
use crate::bot::view::odds::words;
use crate::dice::analysis::{Analysis, Method, RangeReport, RollOdds};
use crate::dice::rules::Look;
use crate::dice::script::ScriptRange;

/// Whether every roll of `range` has a test, so that tries have a meaning.
pub fn can_try(range: &ScriptRange) -> bool {
    range.scripts[0].parts.iter().all(|part| part.formula.test().is_some())
}

/// The measures that apply, with the one to open with first.
pub fn measures(report: &RangeReport) -> Vec<Measure> {
    let all: Vec<&RollOdds> = report.reports.iter().flat_map(|it| &it.rolls).collect();
    let is_lone = report.reports[0].rolls.len() == 1;
    let mut measures = Vec::from_iter(can_try(&report.range).then_some(Measure::Chance));
    if is_lone && all.iter().all(|roll| roll.analysis.has_outcomes()) {
        measures.push(Measure::Outcomes);
    }
    // The total of `d20 vs 10..20` is the same throughout, and so not worth a button.
    let mean = |roll: &RollOdds| roll.analysis.odds().mean();
    let varies = all.iter().any(|roll| (mean(roll) - mean(all[0])).abs() > 1e-9);
    if measures.is_empty() || varies && all[0].part.formula.plan().has_telling_total() {
        let leads = measures == [Measure::Outcomes] && all.iter().all(|roll| is_lopsided(roll));
        measures.insert(if leads { 0 } else { measures.len() }, Measure::Mean);
    }
    measures
}

/// What the column of each roll is called: its label, or else its letter.
fn names(report: &RangeReport) -> impl Iterator<Item = Text> {
    let rolls = &report.reports[0].rolls;
    rolls.iter().enumerate().map(|(position, roll)| {
        let is_own = |label: &&String| {
            rolls.iter().filter(|other| other.part.label.as_ref() == Some(label)).count() == 1
        };
        match roll.part.label.as_ref().filter(is_own) {
            _ if rolls.len() == 1 => Text::new(),
            Some(label) => quoted(clip(label, 40)),
            None => words::letter(position).to_string().into(),
        }
    })
}

/// A caption, and the chance of each roll's test.
pub fn chances(report: &RangeReport, tries: Option<u64>) -> (Text, Vec<Column>) {
    let figure = |odds: &&Analysis| {
        let chance =
            odds.odds().chance().map(|it| tries.map_or(*it, |tries| it.at_least_once(tries)));
        columns::chance(chance.iter(), odds.method())
    };
    let caption = match tries {
        Some(tries) => say!("measure-tries", tries),
        None => say!("chart-success"),
    };
    let rolls = names(report).zip(report.rolls());
    (caption, rolls.map(|(name, odds)| column(name, odds.iter().map(figure))).collect())
}

/// A caption, and the mean of each roll.
pub fn means(report: &RangeReport) -> (Text, Vec<Column>) {
    let (first, rolls) = (&report.reports[0].rolls, report.rolls());
    let unit = |roll: &RollOdds| words::unit(&roll.part);
    let shared = unit(&first[0]).filter(|it| first.iter().all(|roll| unit(roll) == Some(it)));
    // The total of word dice says nothing, so their symbols are counted.
    let is_words = first.iter().all(|roll| roll.part.formula.plan().look == Look::Words);
    let symbols: Vec<_> = rolls[0].iter().flat_map(|odds| odds.shown()).map(|it| it.0).collect();
    let symbols = IndexSet::<&str>::from_iter(symbols.into_iter().filter(|_| is_words));
    let each = |figure: &dyn Fn(&Analysis) -> (f64, Numeral)| {
        let rolls = names(report).zip(&rolls);
        rolls.map(|(name, odds)| column(name, odds.iter().map(|it| figure(it)))).collect()
    };
    match (symbols.first(), &rolls[..]) {
        (None, _) => (
            shared.map_or_else(
                || say!("measure-total"),
                |it| say!("measure-unit", unit = game_terms::unit(it)),
            ),
            each(&|odds| columns::mean(odds.odds().mean(), odds.known().mean)),
        ),
        (Some(_), [roll]) if symbols.len() > 1 => {
            let counted =
                |name: &&str| column(quoted(*name), roll.iter().map(|odds| mean_count(odds, name)));
            (say!("measure-counts"), symbols.iter().take(OVERLAID).map(counted).collect())
        }
        (Some(symbol), _) => (
            say!("measure-count", symbol = columns::drawable(quoted(*symbol), Kind::Symbol, 0)),
            each(&|odds| mean_count(odds, symbol)),
        ),
    }
}

fn mean_count(odds: &Analysis, symbol: &str) -> (f64, Numeral) {
    // A lone die has no counts, but an outcome for each face.
    let times = |face: &str| face.split('+').filter(|word| word.trim() == symbol).count();
    let on_faces = odds.named_outcomes().map(|(face, it)| it.probability() * times(face) as f64);
    let counts = odds.shown().find(|(name, _)| *name == symbol);
    let mean = counts.map_or_else(|| on_faces.sum(), |(_, counts)| counts.mean());
    columns::mean(mean, odds.method() == Method::Exact)
}
