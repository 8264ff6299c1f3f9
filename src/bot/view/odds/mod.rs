//! The wording of `/odds`: the chance first, then the figures, then how the rolls compare.

mod charts;
mod columns;
pub mod range;
mod several;
mod single;
pub mod table;
pub(super) mod words;

pub use charts::{Mark, chart, default_chart_kind, masses, name, outcome_bars, picture, symbols};

use super::roll::{flattened, notes};
use crate::bot::chart::View;
use crate::bot::reply::{
    Action, Audience, ChartKind, File, MESSAGE, OddsAction, Reply, Style, Subject, Text,
};
use crate::dice::analysis::{Amount, BadAmount, Method, Report};
use crate::dice::script::Script;

/// The words of `report`, with no chart and no buttons.
pub fn reply(report: &Report, tries: Option<Amount>, audience: Audience) -> Reply {
    let (script, tries) = (&report.script, tries.map(|tries| u64::from(tries.get())));
    let opening = words::opening(audience, script);
    let reply = match &report.rolls[..] {
        [roll] => single::describe(opening, roll, tries),
        _ => several::compare(opening, report, tries),
    };
    small_print(reply, script, report.rolls.iter().map(|roll| roll.analysis.method()))
}

/// Ends `reply` with whatever qualifies the odds of `script`, which were found by `methods`.
fn small_print(reply: Reply, script: &Script, methods: impl Iterator<Item = Method>) -> Reply {
    let lines = [words::games(script), words::simulated(methods), words::repeats(script)];
    whole(lines.into_iter().flatten().fold(notes(reply, script), Reply::footer), "odds")
}

/// `reply`, with all its words in the file `name.txt` if they may not fit a message.
pub(super) fn whole(reply: Reply, name: &str) -> Reply {
    if reply.weight() <= MESSAGE {
        return reply;
    }
    let text: String = reply.blocks.iter().map(|block| flattened(block) + "\n").collect();
    reply.file(File { name: format!("{name}.txt"), alt: None, bytes: text.into() })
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
            ChartKind::Chances => "Chances",
            ChartKind::Outcomes => "Outcomes",
            ChartKind::Totals(View::Exactly) => "Exactly",
            ChartKind::Totals(View::AtLeast) => "At least",
            ChartKind::Totals(View::AtMost) => "At most",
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
    let reply = reply.button("Table", Action::Odds(OddsAction::Table(subject)), Style::Plain);
    reply.button("Roll it", Action::Odds(OddsAction::Roll(subject, marked)), Style::Plain)
}

/// Why `tries` was refused for a roll that cannot succeed or fail.
pub const NOTHING_TO_TRY: &str =
    "`tries` needs a test to pass, such as `1d6 = 6` or `1d20+5 >= 15`, or a game's roll.";

/// A refusal in one `sentence`, whose notation stands in backticks.
pub fn refusal(sentence: &str) -> Reply {
    Reply::private(Text::with_code(sentence))
}

impl From<BadAmount> for Reply {
    fn from(error: BadAmount) -> Self {
        refusal(&error.to_string())
    }
}
