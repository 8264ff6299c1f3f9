//! The wording of `/odds`: the chance first, then the figures, then how the rolls compare.

mod charts;
mod columns;
pub mod range;
mod several;
mod single;
pub mod table;
pub(super) mod words;

pub use charts::{Mark, chart, default_chart_kind, masses, name, outcome_bars, picture, symbols};

use super::roll::notes;
use crate::bot::chart::View;
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, ChartKind, OddsAction, Reply, Style, Subject};
use crate::bot::text::say;
use crate::dice::analysis::{Amount, BadAmount, Method, Report};
use crate::dice::script::Script;

/// The words of `report`, with no chart and no buttons.
pub fn reply(
    report: &Report,
    tries: Option<Amount>,
    audience: Audience,
    language: Language,
) -> Reply {
    let (script, tries) = (&report.script, tries.map(|tries| u64::from(tries.get())));
    let opening = words::opening(audience, script);
    let reply = match &report.rolls[..] {
        [roll] => single::describe(opening, roll, tries),
        _ => several::compare(opening, report, tries),
    };
    let methods = report.rolls.iter().map(|roll| roll.analysis.method());
    whole(small_print(reply, script, methods), "odds", language)
}

/// Ends `reply` with whatever qualifies the odds of `script`, which were found by `methods`.
fn small_print(reply: Reply, script: &Script, methods: impl Iterator<Item = Method>) -> Reply {
    let lines = [words::games(script), words::simulated(methods), words::repeats(script)];
    lines.into_iter().flatten().fold(notes(reply, script), Reply::footer)
}

/// `reply`, with all its words in the file `name.txt` if they may not fit a message.
pub(super) fn whole(reply: Reply, name: &str, language: Language) -> Reply {
    if reply.fits(language) {
        return reply;
    }
    let file = reply.as_file(name, language);
    reply.file(file)
}

/// Adds the buttons for the odds of `subject`, whose chart is of `chart_kind`.
pub fn with_buttons(
    mut reply: Reply,
    report: &Report,
    subject: Subject,
    chart_kind: ChartKind,
) -> Reply {
    for chart in charts::kinds(report) {
        let label = match chart {
            ChartKind::Chances => say!("button-chances"),
            ChartKind::Outcomes => say!("button-outcomes"),
            ChartKind::Totals(View::Exactly) => say!("button-exactly"),
            ChartKind::Totals(View::AtLeast) => say!("button-at-least"),
            ChartKind::Totals(View::AtMost) => say!("button-at-most"),
        };
        let style = if chart == chart_kind { Style::Primary } else { Style::Plain };
        reply = reply.button(label, Action::Odds(OddsAction::Show(subject, chart)), style);
    }
    // Several rolls can be marked only among their totals.
    let marked = match chart_kind {
        ChartKind::Chances | ChartKind::Outcomes if report.rolls.len() > 1 => {
            ChartKind::Totals(View::Exactly)
        }
        _ => chart_kind,
    };
    let reply =
        reply.button(say!("button-table"), Action::Odds(OddsAction::Table(subject)), Style::Plain);
    reply.button(
        say!("button-roll-it"),
        Action::Odds(OddsAction::Roll(subject, marked)),
        Style::Plain,
    )
}

/// Why `tries` was refused for a roll that cannot succeed or fail.
pub fn nothing_to_try() -> Reply {
    Reply::private(say!("odds-nothing-to-try"))
}

impl From<BadAmount> for Reply {
    fn from(error: BadAmount) -> Self {
        Self::private(error.sentence())
    }
}
