//! `/fairness`: the channel's verdict, then rows and luck that only describe.

mod luck;
mod medium;
pub mod sheet;
mod verdict;

use std::cmp::Reverse;

use super::phrases::{session_name, whole};
use crate::bot::chart::drawable_language;
use crate::bot::fairness::{FaceCounts, Finding, draws_needed, pooled};
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Block, Reply};
use crate::bot::store::{LogSummary, Session};
use crate::bot::text::{Text, mention, numeral, say, trimmed, two_decimals};
pub use luck::describe as luck;
pub use medium::Medium;
use verdict::Tested;
pub use verdict::in_brief as verdict;

/// The sizes of die listed in a message.
const SIZES: usize = 9;

/// A channel's dice, as far as they were asked about.
#[derive(Debug, Clone)]
pub struct Report {
    /// Always of the whole log: a verdict for any slice one likes would soon accuse fair dice.
    pub finding: Finding,
    /// The counters of `session`, or of the whole log.
    pub summary: LogSummary,
    /// Its name, if the log is a campaign's.
    pub campaign: Option<String>,
    pub session: Option<Session>,
    pub player: Option<u64>,
}

impl Report {
    /// The draws that were asked about, for each size of die from the smallest.
    pub fn dice(&self) -> Vec<FaceCounts> {
        let cells = self.summary.cells.iter();
        pooled(cells.filter(|cell| self.player.is_none() || cell.player == self.player))
    }
}

/// The whole answer.
pub fn reply(report: &Report, medium: Medium, language: Language) -> Reply {
    let mut reply = verdict::in_full(Reply::to(Audience::Everyone), &report.finding, Tested::Table);
    let dice = report.dice();
    let part = match (report.player.map(mention), report.session.as_ref().map(session_name)) {
        (Some(player), Some(session)) => Some(say!("fairness-player-in-session", player, session)),
        (None, Some(session)) => Some(say!("fairness-session", session)),
        (player, None) => player,
    };
    let whole = whole(report.campaign.as_deref());
    reply = reply.lines(part.map(|part| match dice.is_empty() {
        true => say!("fairness-empty-part", whole, part),
        false => say!("fairness-part", whole, part),
    }));
    if !dice.is_empty() {
        reply = rows(reply, dice, &report.finding.dice, medium, drawable_language(language));
    }
    luck(reply, &report.summary.players, report.player, medium).footer(say!("fairness-small-print"))
}

/// Appends a table with a row for each size of die, narrow enough for a phone.
///
/// The draws still to go are those of `tested`, since the verdict is on all of them.
fn rows(
    reply: Reply,
    mut dice: Vec<FaceCounts>,
    tested: &[FaceCounts],
    medium: Medium,
    language: Language,
) -> Reply {
    dice.sort_by_key(|die| Reverse(die.draws()));
    let left_out = dice.split_off(medium.rows(SIZES).min(dice.len())).len();
    dice.sort_by_key(FaceCounts::sides);

    let headings = [
        say!("fairness-die"),
        say!("fairness-drawn"),
        say!("fairness-average"),
        say!("fairness-par"),
        say!("fairness-to-go"),
    ];
    let body = dice.iter().map(|die| {
        let all = tested.iter().find(|all| all.sides() == die.sides()).unwrap_or(die);
        let to_go = numeral(draws_needed(die.sides()).saturating_sub(all.draws()));
        let (drawn, mean, par) =
            (numeral(die.draws()), two_decimals(die.mean()), trimmed(die.fair_mean(), 1));
        [verdict::size(die).into(), drawn.into(), mean.into(), par.into(), to_go.into()]
    });
    let rows = Vec::from_iter(
        [headings].into_iter().chain(body).map(|row| row.map(|it| it.bare(language))),
    );
    let [a, b, c, d, e] = [0, 1, 2, 3, 4]
        .map(|at| rows.iter().map(|row| row[at].chars().count()).fold(4, usize::max));
    let row = |[die, drawn, average, par, to_go]: &[String; 5]| {
        format!("{die:<a$} {drawn:>b$} {average:>c$} {par:>d$} {to_go:>e$}\n")
    };
    let table = rows.iter().map(row).collect();
    let mut reply = reply.block(Block::Fixed(table));
    if left_out > 0 {
        reply = reply.footer(say!("fairness-more-sizes", count = left_out));
    }
    dice.iter().filter_map(naturals).fold(reply, Reply::line)
}

/// How often a d20 showed the two faces that players remember.
pub fn naturals(die: &FaceCounts) -> Option<Text> {
    let [ones, .., twenties] = <[u64; 20]>::try_from(die.counts()).ok()?;
    let ([ones, twenties], expected) =
        ([ones, twenties].map(verdict::times), verdict::expected(die));
    Some(say!("fairness-naturals", count = die.draws(), twenties, ones, expected))
}
