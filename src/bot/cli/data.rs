//! `export`, `backup` and `copy`: the commands that move stored data.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use secrecy::ExposeSecret;
use serde_json::json;

use super::progress::{counter, spinner};
use super::{Context, Failure, Format};
use crate::bot::app::export::Export;
use crate::bot::reply::ExportFormat;
use crate::bot::store::{self, LogId};
use crate::bot::view::export::{self as view, file::Frame};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a channel's public rolls, oldest first
    Export {
        /// The Discord id of the channel or thread; for a campaign, of its first channel
        #[arg(long, value_name = "ID")]
        channel: u64,
        /// [default: csv, or json under --json]
        #[arg(long, value_enum)]
        format: Option<FormatFlag>,
        /// Only this game session, by name or number
        #[arg(long, value_name = "NAME")]
        session: Option<String>,
    },
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Copy a SQLite database into the empty PostgreSQL database at DATABASE_URL
    Copy {
        /// The SQLite database or backup to read
        file: PathBuf,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatFlag {
    Csv,
    Json,
    Html,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Export { channel, format, session } => {
                let log = LogId::begun_in(channel);
                let format = match (format, context.format) {
                    (Some(FormatFlag::Csv), Format::Json) => {
                        return Err(Failure::invalid("--json cannot be used with --format csv"));
                    }
                    (Some(FormatFlag::Html), Format::Json) => {
                        return Err(Failure::invalid("--json cannot be used with --format html"));
                    }
                    (Some(FormatFlag::Html), Format::Text) => {
                        let page = context.with_app(async |app| {
                            Ok(app.clone().published(log, session).await?)
                        })?;
                        return Ok(io::stdout().write_all(page.as_bytes())?);
                    }
                    (Some(FormatFlag::Json), _) | (None, Format::Json) => ExportFormat::Json,
                    (Some(FormatFlag::Csv) | None, Format::Text) => ExportFormat::Csv,
                };
                context.with_app(async |app| {
                    let export = app.start_export(log, format, session.as_deref()).await?;
                    print(export, view::file::frame(format)).await
                })
            }
            Self::Backup { file } => backup(context, &file),
            Self::Copy { file } => copy(context, &file),
        }
    }
}

async fn print(mut export: Export, frame: Frame) -> Result<(), Failure> {
    // On a terminal, the rolls themselves show the progress.
    let progress =
        if io::stdout().is_terminal() { ProgressBar::hidden() } else { counter("rolls") };
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut rolls = export.next().await?;
    let mut separator = "";
    output.write_all(frame.opening.as_bytes())?;
    while !rolls.is_empty() {
        for (_, roll) in &rolls {
            output.write_all(separator.as_bytes())?;
            output.write_all(roll)?;
            separator = frame.separator;
        }
        progress.inc(rolls.len() as u64);
        rolls = export.next().await?;
    }
    output.write_all(frame.closing.as_bytes())?;
    Ok(output.flush()?)
}

fn backup(context: &Context, file: &Path) -> Result<(), Failure> {
    let name = file.display().to_string();
    if file.symlink_metadata().is_ok() {
        return Err(Failure::invalid(format!("{name} already exists; choose a new name")));
    }
    let url = context.config()?.database_url;
    let progress = spinner("{spinner} backing up, {elapsed}");
    context.block_on(async { store::backup(url.expose_secret(), file).await.map_err(failure) })?;
    drop(progress);
    let bytes = file.metadata()?.len();
    context.print(&json!({ "file": name, "bytes": bytes }), || view::backed_up(&name, bytes))
}

fn copy(context: &Context, file: &Path) -> Result<(), Failure> {
    let url = context.config()?.database_url;
    let progress = counter("rows");
    let copy = store::copy(file, url.expose_secret(), |rows| progress.set_position(rows));
    let rows = context.block_on(async { copy.await.map_err(failure) })?;
    drop(progress);
    let name = file.display().to_string();
    context.print(&json!({ "file": name, "rows": rows }), || view::copied(&name, rows))
}

fn failure(error: store::Error) -> Failure {
    match error {
        store::Error::Unsuitable(_) | store::Error::UnknownScheme => Failure::invalid(error),
        _ => Failure::failed(error),
    }
}
