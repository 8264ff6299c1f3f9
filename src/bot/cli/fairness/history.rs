//! `oddsmith history`: a page of a channel's log, with its chart as text or as a file.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::value::RawValue;

use super::bias::VerdictFields;
use crate::bot::app::history::{Filters, HistoryOptions};
use crate::bot::cli::{Context, Failure, roll};
use crate::bot::language::Language;
use crate::bot::reply::{Block, ExportFormat};
use crate::bot::store::{Cursor, LogId, Logged};
use crate::bot::view::export::file;
use crate::bot::view::history as view;
use crate::dice::notation::Dialect;
use crate::dice::script::Purpose;

/// Who heavy work is charged to. The command line has only one user.
const HOST: u64 = 0;

#[derive(clap::Args)]
pub struct Arguments {
    /// The Discord id of the channel or thread; for a campaign, of its first channel
    #[arg(long, value_name = "ID")]
    channel: u64,
    /// A die such as d20 for its faces, or a roll such as 2d6 for its totals
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    dice: Option<String>,
    /// Read --dice as another tool does
    #[arg(long, value_name = "NAME", default_value_t)]
    dialect: Dialect,
    /// Only this player's rolls
    #[arg(long, value_name = "ID")]
    player: Option<u64>,
    /// Only this game session, by name or number
    #[arg(long, value_name = "NAME")]
    session: Option<String>,
    /// Only rolls with this whole label
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,
    /// Only rolls with this in their label, macro or character name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<String>,
    /// From this day (2026-12-22, tuesday) or this long ago (7d)
    #[arg(long, value_name = "WHEN")]
    since: Option<String>,
    /// Up to this day or this long ago
    #[arg(long, value_name = "WHEN")]
    until: Option<String>,
    /// Show the page before the roll with this number
    #[arg(long, value_name = "NUMBER")]
    before: Option<u64>,
    /// Save the chart as a picture
    #[arg(long, value_name = "FILE.png")]
    chart: Option<PathBuf>,
}

#[derive(Serialize)]
struct Output {
    rolls: Vec<Box<RawValue>>,
    /// The `--before` of the next page.
    older: Option<u64>,
    #[serde(flatten)]
    verdict_fields: VerdictFields,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let read = |text| roll::read(text, self.dialect, Purpose::Roll);
        let dice = self.dice.as_deref().map(read).transpose()?;
        let Self { label, text, since, until, .. } = self;
        let options = HistoryOptions { label, text, since, until, ..HistoryOptions::default() };
        let history = context.with_app(async |app| {
            let log = LogId::begun_in(self.channel);
            let session = app.session_filter(log, self.session.as_deref()).await?;
            let filters = Filters::new(dice.as_ref(), session.as_ref(), &options)?;
            let cursor = self.before.map_or(Cursor::Latest, Cursor::Before);
            Ok(app.page(log, HOST, &filters, self.player, cursor).await?)
        })?;
        if let Some(path) = &self.chart {
            let nothing =
                || Failure::invalid("there are no such rolls, so there is nothing to chart");
            context.save(
                path,
                &history.chart.as_ref().ok_or_else(nothing)?.png(Language::english()),
            )?;
        }

        let newest_first = history.page.entries.iter().flat_map(|entry| entry.iter().rev());
        let older = match history.page.older {
            Some(Cursor::Before(number)) => Some(number),
            _ => None,
        };
        let rolls = newest_first.map(exported).collect::<Result<_, _>>()?;
        context.print(&Output { rolls, older, verdict_fields: (&history.finding).into() }, || {
            let mut reply = view::rolls(&history);
            reply.blocks.extend(older.map(view::next_page));
            reply.blocks.extend(history.chart.iter().map(|chart| Block::Fixed(chart.bars())));
            view::verdict(reply, &history)
        })
    }
}

/// A roll as an export spells it.
fn exported(roll: &Logged) -> Result<Box<RawValue>, Failure> {
    serde_json::from_slice(&file::roll(ExportFormat::Json, roll)?).map_err(Failure::failed)
}
