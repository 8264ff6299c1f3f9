//! The wording of `/odds`: the chance first, then the figures, then how the rolls compare.

mod charts;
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
use crate::dice::analysis::{Amount, BadAmount, Report};

/// The words of `report`, with no chart and no buttons.
pub fn reply(report: &Report, tries: Option<Amount>, audience: Audience) -> Reply {
    let (script, tries) = (&report.script, tries.map(|tries| u64::from(tries.get())));
    let opening = words::opening(audience, script);
    let reply = match &report.rolls[..] {
        [roll] => single::describe(opening, roll, tries),
        _ => several::compare(opening, report, tries),
    };
    let simulated = words::simulated(report.rolls.iter().map(|roll| roll.analysis.method()));
    let small_print = [words::games(script), simulated, words::repeats(script)];
    whole(small_print.into_iter().flatten().fold(notes(reply, script), Reply::footer), "odds")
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
    let outcomes =
        Some(("Outcomes", ChartKind::Outcomes)).filter(|(_, it)| default_chart_kind(report) == *it);
    let totals =
        [("Exactly", View::Exactly), ("At least", View::AtLeast), ("At most", View::AtMost)];
    for (label, chart) in
        outcomes.into_iter().chain(totals.map(|(l, view)| (l, ChartKind::Totals(view))))
    {
        let style = if chart == chart_kind { Style::Primary } else { Style::Plain };
        reply = reply.button(label, Action::Odds(OddsAction::Show(subject, chart)), style);
    }
    reply.button("Table", Action::Odds(OddsAction::Table(subject)), Style::Plain).button(
        "Roll it",
        Action::Odds(OddsAction::Roll(subject, chart_kind)),
        Style::Plain,
    )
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
