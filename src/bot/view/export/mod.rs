//! `/export`: the messages that carry the files.

pub mod file;
pub mod page;

use crate::bot::reply::{Action, ExportAction, ExportFormat, File, Reply, Style};
use crate::bot::text::say;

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
        let mut text = match first == last {
            true => say!("export-one", first),
            false => say!("export-several", count = rolls, first, last),
        };
        if total > 1 {
            text = say!("export-part", rolls = text, number = index + 1, total);
        }
        let name = format!("rolls-{first}-{last}.{}", file::frame(format).extension);
        let (name, note) = match packing {
            Packing::Plain => (name, say!("export-plain")),
            Packing::Gzip => (name + ".gz", say!("export-compressed")),
        };
        let reply = Reply::private(text).file(File { name, alt: None, bytes });
        match rest.filter(|_| index + 1 == total) {
            Some(rest) => reply.line(say!("export-goes-on")).button(
                say!("button-rest"),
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
    Reply::private(say!("export-page")).footer(say!("export-page-names")).file(File {
        name: "rolls.html".into(),
        alt: None,
        bytes: html.into_bytes(),
    })
}

/// There was nothing to export.
pub fn empty(is_of_a_session: bool) -> Reply {
    Reply::private(match is_of_a_session {
        true => say!("export-empty-session"),
        false => say!("export-empty"),
    })
}

/// A backup was written.
pub fn backed_up(file: &str, bytes: u64) -> Reply {
    Reply::private(say!("backed-up", file, bytes))
}

/// A SQLite database was copied into PostgreSQL.
pub fn copied(file: &str, rows: u64) -> Reply {
    Reply::private(say!("copied", rows, file))
}
