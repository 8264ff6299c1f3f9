//! Reads the faces of a physical die, as people paste them or save them from a spreadsheet.
//! Where two readings are possible it asks, and every line that is passed over is reported.

mod count;
mod grid;
mod list;
mod table;
#[cfg(test)]
mod tests;
mod text;

use super::FaceCounts;
use text::is_same;

/// What the user has said about the input.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub sides: u32,
    /// Headings or positions from 1 with commas between them, or `all` for every number.
    pub columns: Option<&'a str>,
    /// `kind=d20`, for only the rows that have this cell.
    pub rows: Option<&'a str>,
    /// Whether the numbers say how often each face came up.
    pub is_tally: Option<bool>,
}

/// The faces that were read, and from where.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sheet {
    pub face_counts: FaceCounts,
    pub reading: Reading,
    /// The columns that held them, unless there was only one and it had no heading.
    pub columns: Vec<Column>,
    /// A column of die sizes, which chose the rows.
    pub sizes: Option<Column>,
    /// The lines of titles, totals and notes that were passed over.
    pub skipped: Lines,
}

/// What the numbers were taken for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Faces,
    /// Faces, although there is one number for each side.
    Unsure,
    Tally,
    TensDie,
}

/// A column's position from 1, and its heading.
pub type Column = (usize, Option<String>);
/// The numbers of some lines, from 1.
pub type Lines = std::collections::BTreeSet<usize>;

/// Why no faces were read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    NotText,
    NoFaces,
    /// A line, what it has in place of a face, and the lowest and highest of all the numbers.
    NotAFace(usize, String, [i64; 2]),
    NotATally,
    /// From this line on, the input would be taken for one cell.
    UnclosedQuote(usize),
    /// The numbers may be a tally. Holds whether they could be faces too.
    MayBeTally(bool),
    /// This and the next hold the columns that can be read.
    WhichColumn(Vec<Column>),
    NoSuchColumn(Vec<Column>),
    NoSuchRows,
}

/// Counts the faces in `bytes`.
pub fn read(bytes: &[u8], options: Options<'_>) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    let text = text::decode(bytes, &mut sheet.skipped)?;
    let is_whole = options.rows.is_none() && options.columns.is_none_or(|it| is_same("all", it));
    let list = is_whole.then(|| list::read(&text, options.sides, &mut sheet.skipped)).flatten();
    (sheet.face_counts, sheet.reading) = match list {
        Some(entries) => count::count(&entries, None, options)?,
        None => table::read(&text, options, &mut sheet)?,
    };
    Ok(sheet)
}
