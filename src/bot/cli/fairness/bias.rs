//! `oddsmith fairness`: the verdict on a file of faces, or on a channel.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::{open, unreadable};
use crate::bot::cli::{Context, Failure, Refusal, terminal};
use crate::bot::fairness::{FaceCounts, Finding, Size, Verdict, draws_needed, sheet};
use crate::bot::reply::Block;
use crate::bot::view::fairness::{self as view, Medium};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("source").required(true).args(["die", "channel"]),
    override_usage = "oddsmith fairness --die <SIDES> <FILE> [--column <NAME>]\n       \
                      oddsmith fairness --channel <ID> [--player <ID>] [--session <NAME>]"
)]
pub struct Arguments {
    /// The die that the file's faces came from, such as 20 or d20
    #[arg(long, value_name = "SIDES", requires = "file")]
    die: Option<Size>,
    /// A list of faces or a sheet saved as text; - is standard input
    #[arg(conflicts_with = "channel")]
    file: Option<PathBuf>,
    /// The sheet's column of faces: a heading, a number from 1, or "all"
    #[arg(long, value_name = "NAME", conflicts_with = "channel")]
    column: Option<String>,
    /// The Discord id of a channel or thread
    #[arg(long, value_name = "ID")]
    channel: Option<u64>,
    /// Describe only this player's rolls
    #[arg(long, value_name = "ID", conflicts_with = "die")]
    player: Option<u64>,
    /// Describe only this game session, by name or number
    #[arg(long, value_name = "NAME", conflicts_with = "die")]
    session: Option<String>,
}

/// A verdict's fields in JSON.
#[derive(Serialize)]
pub struct VerdictFields {
    verdict: Verdict,
    ln_evidence: f64,
    draws: u64,
}

impl From<&Finding> for VerdictFields {
    fn from(finding: &Finding) -> Self {
        let (verdict, draws) = (finding.verdict(), finding.draws());
        Self { verdict, ln_evidence: finding.ln_evidence, draws }
    }
}

#[derive(Serialize)]
struct Output<'a> {
    #[serde(flatten)]
    verdict_fields: VerdictFields,
    dice: Vec<Die<'a>>,
    column: Option<usize>,
    skipped_lines: Option<&'a [usize]>,
}

#[derive(Serialize)]
struct Die<'a> {
    sides: u32,
    counts: &'a [u64],
    draws_needed: u64,
}

impl<'a> Output<'a> {
    fn new(finding: &Finding, dice: &'a [FaceCounts]) -> Self {
        let die = |face_counts: &'a FaceCounts| Die {
            sides: face_counts.sides(),
            counts: face_counts.counts(),
            draws_needed: draws_needed(face_counts.sides()),
        };
        let dice = dice.iter().map(die).collect();
        Self { verdict_fields: finding.into(), dice, column: None, skipped_lines: None }
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match (self.die.zip(self.file), self.channel) {
            (Some((die, file)), _) => test_file(context, die, &file, self.column.as_deref()),
            (None, Some(channel)) => {
                let session = self.session.as_deref();
                let report = context
                    .with_app(async |app| Ok(app.report(channel, self.player, session).await?))?;
                let dice = report.dice();
                let output = Output::new(&report.finding, &dice);
                context.print(&output, || view::reply(&report, Medium::Terminal))
            }
            (None, None) => Err(Failure::invalid("give --die and a file, or --channel")),
        }
    }
}

fn test_file(
    context: &Context,
    die: Size,
    path: &Path,
    column: Option<&str>,
) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    // One byte too many is enough for the reader to refuse.
    let read = open(path)?.take(sheet::MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, error))?;
    let sheet = sheet::read(&bytes, die.sides(), column).map_err(|error| refusal(&error, die))?;

    let finding = Finding::of_die(sheet.face_counts.clone());
    let output = Output {
        column: sheet.column.as_ref().map(|column| column.position),
        skipped_lines: Some(&sheet.skipped),
        ..Output::new(&finding, &finding.dice)
    };
    let bars = || Block::Fixed(view::sheet::chart(&sheet.face_counts).bars());
    context.print(&output, || view::sheet::reply(&sheet, &finding).block(bars()))
}

fn refusal(error: &sheet::Error, die: Size) -> Refusal {
    let reply = view::sheet::refusal(error, die.sides(), Medium::Terminal);
    let message = terminal::render(&reply, terminal::Styling::Plain);
    let refusal = |code| Refusal::new(code, message.trim_end());
    match error {
        sheet::Error::TooLarge => refusal("too_large"),
        sheet::Error::WhichColumn(columns) => {
            let choices = columns.iter().map(|column| column.position.to_string()).collect();
            Refusal { choices: Some(choices), ..refusal("ambiguous") }
        }
        _ => refusal("invalid_input"),
    }
}
