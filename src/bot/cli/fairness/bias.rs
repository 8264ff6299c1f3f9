//! `oddsmith fairness`: the verdict on a file of faces, or on a channel.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::{open, unreadable};
use crate::bot::cli::{Context, Failure, Refusal, terminal};
use crate::bot::fairness::{FaceCounts, Finding, Size, Verdict, draws_needed, sheet};
use crate::bot::language::Language;
use crate::bot::reply::Block;
use crate::bot::store::LogId;
use crate::bot::view::fairness::{self as view, Medium};

/// In bytes: room for millions of faces.
const LARGEST_FILE: usize = 16 << 20;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("source").required(true).args(["die", "channel"]),
    override_usage = "oddsmith fairness --die <SIDES> <FILE> [--column <NAMES>] [--where <COLUMN=VALUE>] [--counts | --faces]\n       \
                      oddsmith fairness --channel <ID> [--player <ID>] [--session <NAME>]"
)]
pub struct Arguments {
    /// The die that the file's faces came from, such as 20 or d20
    #[arg(long, value_name = "SIDES", requires = "file")]
    die: Option<Size>,
    /// A list of faces or a sheet saved as text; - is standard input
    #[arg(conflicts_with = "channel")]
    file: Option<PathBuf>,
    /// The sheet's columns of faces: headings or numbers from 1 with commas between them, or "all"
    #[arg(long, value_name = "NAMES", conflicts_with = "channel")]
    column: Option<String>,
    /// Only the rows that have this cell, such as kind=d20
    #[arg(long = "where", value_name = "COLUMN=VALUE", conflicts_with = "channel")]
    rows: Option<String>,
    /// The numbers say how often each face came up
    #[arg(long, conflicts_with_all = ["channel", "faces"])]
    counts: bool,
    /// The numbers are the faces, although they look like a tally
    #[arg(long, conflicts_with = "channel")]
    faces: bool,
    /// The Discord id of a channel or thread; for a campaign, of its first channel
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
    /// The first of `columns`.
    column: Option<usize>,
    columns: Vec<usize>,
    notes: Vec<String>,
    skipped_lines: Option<&'a sheet::Lines>,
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
        Self {
            verdict_fields: finding.into(),
            dice,
            column: None,
            columns: Vec::new(),
            notes: Vec::new(),
            skipped_lines: None,
        }
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match (self.die.zip(self.file), self.channel) {
            (Some((die, file)), _) => {
                let (columns, rows) = (self.column.as_deref(), self.rows.as_deref());
                let is_tally = (self.counts || self.faces).then_some(self.counts);
                test_file(
                    context,
                    &file,
                    sheet::Options { sides: die.sides(), columns, rows, is_tally },
                )
            }
            (None, Some(channel)) => {
                let session = self.session.as_deref();
                let report = context.with_app(async |app| {
                    Ok(app.report(LogId::begun_in(channel), self.player, session).await?)
                })?;
                let dice = report.dice();
                let output = Output::new(&report.finding, &dice);
                context
                    .print(&output, || view::reply(&report, Medium::Terminal, Language::english()))
            }
            (None, None) => Err(Failure::invalid("give --die and a file, or --channel")),
        }
    }
}

fn test_file(context: &Context, path: &Path, options: sheet::Options<'_>) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, error))?;
    if bytes.len() > LARGEST_FILE {
        let message = format!("I read at most {} MiB of faces.", LARGEST_FILE >> 20);
        return Err(Refusal::new("too_large", message).into());
    }
    let sheet =
        sheet::read(&bytes, options).map_err(|error| refusal(&error, &bytes, options.sides))?;

    let finding = Finding::of_die(sheet.face_counts.clone());
    let output = Output {
        column: sheet.columns.first().map(|&(position, _)| position),
        columns: sheet.columns.iter().map(|&(position, _)| position).collect(),
        notes: view::sheet::notes(&sheet, Medium::Terminal).map(|note| note.english()).collect(),
        skipped_lines: Some(&sheet.skipped),
        ..Output::new(&finding, &finding.dice)
    };
    let bars = || Block::Fixed(view::sheet::chart(&sheet.face_counts).bars());
    context.print(&output, || view::sheet::reply(&sheet, &finding, Medium::Terminal).block(bars()))
}

fn refusal(error: &sheet::Error, bytes: &[u8], sides: u32) -> Refusal {
    let reply = view::sheet::refusal(error, bytes, sides, Medium::Terminal);
    let message = terminal::render(&reply, terminal::Styling::Plain);
    let refusal = |code| Refusal::new(code, message.trim_end());
    let ask = |choices| Refusal { choices: Some(choices), ..refusal("ambiguous") };
    match error {
        sheet::Error::WhichColumn(columns) => {
            ask(columns.iter().map(|(position, _)| position.to_string()).collect())
        }
        sheet::Error::MayBeTally(false) => ask(vec!["--counts".into()]),
        sheet::Error::MayBeTally(true) => ask(vec!["--counts".into(), "--faces".into()]),
        _ => refusal("invalid_input"),
    }
}
