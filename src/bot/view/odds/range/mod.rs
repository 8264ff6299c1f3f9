//! The wording of `/odds` over a range: one table and one chart, and which roll leads where.

mod leads;
mod measures;
mod table;

pub use measures::can_try;
use measures::{chances, means, measures};

use super::charts::{drawn_name, legend, simulation_note};
use super::columns::{self, Kind};
use super::{small_print, whole, words};
use crate::bot::chart::{Chart, Column, Over, Plot, Quantity};
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, Measure, OddsAction, Reply, Style};
use crate::bot::text::{Text, say};
use crate::dice::analysis::{Amount, Analysis, Method, RangeReport};

/// Why `tries` was refused.
pub fn nothing_to_try() -> Reply {
    Reply::private(say!("range-nothing-to-try"))
}

/// One measure of the odds over a range.
pub struct RangeView<'a> {
    report: &'a RangeReport,
    measures: Vec<Measure>,
    measure: Measure,
    /// What the figures are.
    caption: Text,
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
                let expression = report.reports[0].script.to_string();
                (say!("chart-each-outcome"), columns::outcomes(&report.rolls()[0], &expression))
            }
            Measure::Mean => means(report),
        };
        let caption = say!("measure-over", measure = caption, range = report.range.to_string());
        Self { report, measures, measure, caption, columns }
    }

    /// The words and the table, with no chart and no buttons.
    pub fn reply(&self, audience: Audience, language: Language) -> Reply {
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
        let mut caption = self.caption.clone();
        if self.has_rolls() {
            caption = say!("measure-leads", caption)
                .then("\n")
                .then(leads::leads(&range.values, &self.columns));
        }
        reply = table::append(
            reply.line(caption),
            &range.values,
            &self.columns,
            self.has_rolls(),
            language,
        );
        if self.methods().next().is_some() {
            reply = reply.footer(say!("range-estimate"));
        }
        whole(small_print(reply, &script, self.methods()), "odds", language)
    }

    pub fn chart(&self) -> Chart {
        let range = &self.report.range;
        let names: Vec<_> =
            range.spelled(words::spelling).iter().map(|text| drawn_name(text)).collect();
        let kind = if self.measure == Measure::Outcomes { Kind::Outcome } else { Kind::Symbol };
        let mut columns = columns::drawn(self.columns.clone(), kind);
        if self.has_rolls() {
            for (position, roll) in self.report.reports[0].rolls.iter().enumerate() {
                columns[position].name = legend(position, &roll.part, names[position].clone());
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
        Chart { title: Text::join(names, "; "), plot, notes: simulation_note(self.methods()) }
    }

    /// Adds a button for each measure, if there are several. The question waits under `interaction`.
    pub fn with_buttons(&self, reply: Reply, interaction: u64) -> Reply {
        self.measures.iter().filter(|_| self.measures.len() > 1).fold(reply, |reply, &measure| {
            let label = match measure {
                Measure::Chance => say!("button-chance"),
                Measure::Outcomes => say!("button-outcomes"),
                Measure::Mean => say!("button-mean"),
            };
            let style = if measure == self.measure { Style::Primary } else { Style::Plain };
            reply.button(label, Action::Odds(OddsAction::Range(interaction, measure)), style)
        })
    }

    /// Whether the columns are those of several rolls.
    fn has_rolls(&self) -> bool {
        self.report.reports[0].rolls.len() > 1
    }

    /// How the figures were found. The mean of a simulation may be exact, and then it is left out.
    fn methods(&self) -> impl Iterator<Item = Method> {
        let is_rough =
            self.columns.iter().flat_map(|it| &it.figures).any(|it| it.1.as_str().starts_with('~'));
        self.report.rolls().concat().into_iter().filter(move |_| is_rough).map(Analysis::method)
    }
}
