//! `/export`: the messages that carry the files.

pub mod file;
pub mod page;

use super::number::{count, thousands};
use crate::bot::reply::{Action, ExportAction, ExportFormat, File, Reply, Style, Text};

/// One whole file of an export.
#[derive(Debug)]
pub struct Part {
    /// The numbers of its first and last rolls.
    pub first: u64,
    pub last: u64,
    pub rolls: u64,
    pub packing: Packing,
    pub bytes: Vec<u8>,
}

/// Whether a file had to be compressed to fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Plain,
    Gzip,
}

/// A message for each part. The last offers `rest`, if the parts did not hold everything.
pub fn messages(parts: Vec<Part>, format: ExportFormat, rest: Option<ExportAction>) -> Vec<Reply> {
    let total = parts.len();
    let message = |(index, part): (usize, Part)| {
        let Part { first, last, rolls, packing, bytes } = part;
        let mut text = Text::new().strong(count(rolls, "roll")).plain(if first == last {
            format!(", number {}", thousands(first))
        } else {
            format!(", numbers {} to {}", thousands(first), thousands(last))
        });
        if total > 1 {
            text = text.plain(format!(" (file {} of {total})", index + 1));
        }
        let name = format!("rolls-{first}-{last}.{}", file::frame(format).extension);
        let (name, note) = match packing {
            Packing::Plain => (name, "Public rolls only. Times are UTC."),
            Packing::Gzip => (name + ".gz", "Compressed to fit: unpack it first. Times are UTC."),
        };
        let reply = Reply::private(text).file(File { name, alt: None, bytes });
        match rest.filter(|_| index + 1 == total) {
            Some(rest) => reply.line("The log goes on, but no more fits one answer.").button(
                "Get the rest",
                Action::Export(rest),
                Style::Primary,
            ),
            None => reply,
        }
        .footer(note)
    };
    parts.into_iter().enumerate().map(message).collect()
}

/// The message that carries the page to publish.
pub fn published(html: String) -> Reply {
    Reply::private("Here is the log as one page. Open it in a browser, or put it on any website.")
        .footer("It shows players' names and labels, so ask them before you publish it.")
        .file(File { name: "rolls.html".into(), alt: None, bytes: html.into_bytes() })
}

/// There was nothing to export.
pub fn empty(is_of_a_session: bool) -> Reply {
    Reply::private(match is_of_a_session {
        true => "That game session has no public rolls to export.",
        false => "This channel has no public rolls to export.",
    })
}

/// A backup was written.
pub fn backed_up(file: &str, bytes: u64) -> Reply {
    Reply::private(format!("Backed up to {file} ({}).", count(bytes, "byte")))
}

/// A SQLite database was copied into PostgreSQL.
pub fn copied(file: &str, rows: u64) -> Reply {
    Reply::private(format!("Copied {} from {file} into PostgreSQL.", count(rows, "row")))
}
