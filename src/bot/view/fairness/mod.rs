//! `/fairness`: the channel's verdict, then rows and luck that only describe.

mod luck;
mod medium;
pub mod sheet;
mod verdict;

use std::cmp::Reverse;

use super::number::{count, thousands, trimmed};
use super::phrases::{session_title, whole};
use crate::bot::fairness::{FaceCounts, Finding, draws_needed, pooled};
use crate::bot::reply::{Audience, Block, Piece, Reply, Text};
use crate::bot::store::{LogSummary, Session};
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
pub fn reply(report: &Report, medium: Medium) -> Reply {
    let mut reply = verdict::in_full(Reply::to(Audience::Everyone), &report.finding, Tested::Table);
    let (dice, player) = (report.dice(), report.player.map(|id| Text::new().with(Piece::User(id))));
    let scope =
        Text::join(player.into_iter().chain(report.session.as_ref().map(session_title)), " in ");
    if !scope.is_empty() {
        let ending = if dice.is_empty() { ": no dice to show." } else { ":" };
        let whole = whole(report.campaign.as_deref());
        let note = format!("The verdict is always for the whole {whole}. Below is only ");
        reply = reply.line(Text::from(note).then(scope).plain(ending));
    }
    if !dice.is_empty() {
        reply = rows(reply, dice, &report.finding.dice, medium);
    }
    luck(reply, &report.summary.players, report.player, medium)
        .footer("Every public die counts, dropped and rerolled ones too. Luck proves nothing.")
}

/// Appends a table with a row for each size of die, narrow enough for a phone.
///
/// The draws still to go are those of `tested`, since the verdict is on all of them.
fn rows(reply: Reply, mut dice: Vec<FaceCounts>, tested: &[FaceCounts], medium: Medium) -> Reply {
    dice.sort_by_key(|die| Reverse(die.draws()));
    let left_out = dice.split_off(medium.rows(SIZES).min(dice.len())).len();
    dice.sort_by_key(FaceCounts::sides);

    let width = dice.iter().map(|die| thousands(die.draws()).len()).fold("Drawn".len(), usize::max);
    let row = |[die, drawn, average, par, to_go]: [&str; 5]| {
        format!("{die:<4} {drawn:>width$} {average:>7} {par:>4} {to_go:>5}\n")
    };
    let body = dice.iter().map(|die| {
        let all = tested.iter().find(|all| all.sides() == die.sides()).unwrap_or(die);
        let to_go = thousands(draws_needed(die.sides()).saturating_sub(all.draws()));
        let (name, average) = (format!("d{}", die.sides()), format!("{:.2}", die.mean()));
        row([&name, &thousands(die.draws()), &average, &trimmed(die.fair_mean(), 1), &to_go])
    });
    let table =
        [row(["Die", "Drawn", "Average", "Par", "To go"])].into_iter().chain(body).collect();
    let mut reply = reply.block(Block::Fixed(table));
    if left_out > 0 {
        reply = reply.footer(format!("And {} with fewer draws.", count(left_out, "size")));
    }
    dice.iter().filter_map(naturals).fold(reply, Reply::line)
}

/// How often a d20 showed the two faces that players remember.
pub fn naturals(die: &FaceCounts) -> Option<String> {
    let [ones, .., twenties] = <[u64; 20]>::try_from(die.counts()).ok()?;
    Some(format!(
        "In {}, 20 came up {} and 1 came up {}. Par is about {} each.",
        count(die.draws(), "d20"),
        verdict::times(twenties),
        verdict::times(ones),
        verdict::expected(die),
    ))
}
