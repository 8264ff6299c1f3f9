//! The wording of `/odds` over a range: one table and one chart, and which roll leads where.

mod leads;
mod table;

use indexmap::IndexSet;

use super::charts::{OVERLAID, drawn_name, is_lopsided, legend, simulation_note};
use super::columns::{self, column};
use super::{small_print, words};
use crate::bot::chart::{Chart, Column, Over, Plot, Quantity};
use crate::bot::reply::{Action, Audience, Measure, OddsAction, Reply, Style, Text};
use crate::bot::view::number::count_of;
use crate::dice::analysis::{Amount, Analysis, Method, RangeReport, RollOdds};
use crate::dice::rules::Look;
use crate::dice::script::ScriptRange;

/// Why `tries` was refused.
pub const NOTHING_TO_TRY: &str =
    "With a range, `tries` needs a test in every roll, such as `1d20+5 >= 10..20`.";

/// Whether every roll of `range` has a test, so that tries have a meaning.
pub fn can_try(range: &ScriptRange) -> bool {
    range.scripts[0].parts.iter().all(|part| part.formula.test().is_some())
}

/// One measure of the odds over a range.
pub struct RangeView<'a> {
    report: &'a RangeReport,
    /// Those that apply, with the one to open with first.
    measures: Vec<Measure>,
    measure: Measure,
    /// What the figures are.
    caption: String,
    columns: Vec<Column>,
}

impl<'a> RangeView<'a> {
    /// `report` by `measure` if that applies, and otherwise by the one that suits it best.
    pub fn new(report: &'a RangeReport, measure: Option<Measure>, tries: Option<Amount>) -> Self {
        let measures = measures(report);
        let measure = measure.filter(|it| measures.contains(it)).unwrap_or(measures[0]);
        let (caption, columns) = match measure {
            Measure::Chance => chances(report, tries.map(|tries| tries.get().into())),
            Measure::Outcomes => {
                ("Chance of each outcome".into(), columns::outcomes(&report.rolls()[0]))
            }
            Measure::Mean => means(report),
        };
        let caption = format!("{caption} over {}", report.range);
        Self { report, measures, measure, caption, columns }
    }

    /// The words and the table, with no chart and no buttons.
    pub fn reply(&self, audience: Audience) -> Reply {
        let (range, rolls) = (&self.report.range, &self.report.reports[0].rolls);
        let script = range.common();
        let names = range.spelled(words::spelling).into_iter().zip(rolls);
        let mut names =
            names.map(|(text, it)| words::name(&text, it.part.label.as_deref(), rolls.len()));
        let mut reply = words::opening(audience, &script);
        reply = match rolls.len() {
            1 => names.by_ref().fold(reply, words::titled),
            _ => reply
                .lines(names.enumerate().map(|(position, name)| words::lettered(position, name))),
        };
        let mut caption = Text::from(self.caption.as_str());
        if self.has_rolls() {
            caption = caption.plain(":\n").then(leads::leads(&range.values, &self.columns));
        }
        reply = table::append(reply.line(caption), &range.values, &self.columns, self.has_rolls());
        small_print(reply, &script, self.methods())
    }

    pub fn chart(&self) -> Chart {
        let range = &self.report.range;
        let names: Vec<_> =
            range.spelled(words::spelling).iter().map(|text| drawn_name(text)).collect();
        let kind = if self.measure == Measure::Outcomes { "outcome" } else { "symbol" };
        let mut columns = columns::drawn(self.columns.clone(), kind);
        if self.has_rolls() {
            for (position, roll) in self.report.reports[0].rolls.iter().enumerate() {
                columns[position].name = legend(position, &roll.part, &names[position]);
            }
        }
        let quantity = match self.measure {
            Measure::Chance => Quantity::Chance,
            Measure::Outcomes => Quantity::Share,
            Measure::Mean => Quantity::Number,
        };
        let over = Over::Values(range.values.clone().collect());
        let measure = self.caption.clone();
        let plot = Plot::Figures { over, quantity, measure, columns };
        Chart { title: names.join("; "), plot, note: simulation_note(self.methods()) }
    }

    /// Adds a button for each measure, if there are several. The question waits under `interaction`.
    pub fn with_buttons(&self, reply: Reply, interaction: u64) -> Reply {
        self.measures.iter().filter(|_| self.measures.len() > 1).fold(reply, |reply, &measure| {
            let label = match measure {
                Measure::Chance => "Chance",
                Measure::Outcomes => "Outcomes",
                Measure::Mean => "Mean",
            };
            let style = if measure == self.measure { Style::Primary } else { Style::Plain };
            reply.button(label, Action::Odds(OddsAction::Range(interaction, measure)), style)
        })
    }

    /// Whether the columns are those of several rolls.
    fn has_rolls(&self) -> bool {
        self.report.reports[0].rolls.len() > 1
    }

    fn methods(&self) -> impl Iterator<Item = Method> {
        self.report.rolls().concat().into_iter().map(Analysis::method)
    }
}

fn measures(report: &RangeReport) -> Vec<Measure> {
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
fn names(report: &RangeReport) -> impl Iterator<Item = String> {
    let rolls = &report.reports[0].rolls;
    rolls.iter().enumerate().map(|(position, roll)| {
        let is_own = |label: &&String| {
            rolls.iter().filter(|other| other.part.label.as_ref() == Some(label)).count() == 1
        };
        match roll.part.label.as_ref().filter(is_own) {
            _ if rolls.len() == 1 => String::new(),
            Some(label) => label.clone(),
            None => words::letter(position).into(),
        }
    })
}

fn chances(report: &RangeReport, tries: Option<u64>) -> (String, Vec<Column>) {
    let figure = |odds: &&Analysis| {
        let chance =
            odds.odds().chance().map(|it| tries.map_or(*it, |tries| it.at_least_once(tries)));
        columns::chance(chance.iter(), odds.method())
    };
    let caption = match tries {
        Some(tries) => format!("Success in {}", count_of(tries, "try", "tries")),
        None => "Chance of success".into(),
    };
    let rolls = names(report).zip(report.rolls());
    (caption, rolls.map(|(name, odds)| column(name, odds.iter().map(figure))).collect())
}

fn means(report: &RangeReport) -> (String, Vec<Column>) {
    let (first, rolls) = (&report.reports[0].rolls, report.rolls());
    let unit = |roll: &RollOdds| Some(roll.part.formula.system()?.unit?[1]);
    let shared = unit(&first[0]).filter(|it| first.iter().all(|roll| unit(roll) == Some(it)));
    // The total of word dice says nothing, so their symbols are counted.
    let is_words = first.iter().all(|roll| roll.part.formula.plan().look == Look::Words);
    let symbols: Vec<_> = rolls[0].iter().flat_map(|odds| odds.shown()).map(|it| it.0).collect();
    let symbols = IndexSet::<&str>::from_iter(symbols.into_iter().filter(|_| is_words));
    let each = |figure: &dyn Fn(&Analysis) -> (f64, String)| {
        let rolls = names(report).zip(&rolls);
        rolls.map(|(name, odds)| column(name, odds.iter().map(|it| figure(it)))).collect()
    };
    match (symbols.first(), &rolls[..]) {
        (None, _) => (
            format!("Mean {}", shared.unwrap_or("total")),
            each(&|odds| columns::mean(odds.odds().mean(), odds.known().mean)),
        ),
        (Some(_), [roll]) if symbols.len() > 1 => {
            let counted =
                |name: &&str| column(*name, roll.iter().map(|odds| mean_count(odds, name)));
            ("Mean count".into(), symbols.iter().take(OVERLAID).map(counted).collect())
        }
        (Some(symbol), _) => (
            format!("Mean count of {}", columns::drawable(symbol, "symbol", 0)),
            each(&|odds| mean_count(odds, symbol)),
        ),
    }
}

fn mean_count(odds: &Analysis, symbol: &str) -> (f64, String) {
    // A lone die has no counts, but an outcome for each face.
    let times = |face: &str| face.split('+').filter(|word| word.trim() == symbol).count();
    let on_faces = odds.named_outcomes().map(|(face, it)| it.probability() * times(face) as f64);
    let counts = odds.shown().find(|(name, _)| *name == symbol);
    let mean = counts.map_or_else(|| on_faces.sum(), |(_, counts)| counts.mean());
    columns::mean(mean, odds.method() == Method::Exact)
}
