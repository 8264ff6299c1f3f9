//! Reads the faces of a physical die, as people paste them or save them from a spreadsheet.
//!
//! Input is read whole or refused. Where two readings are possible it asks, and every line that
//! holds words but no face is reported, so that nothing is dropped in silence.

mod decode;
mod list;
mod table;
#[cfg(test)]
mod tests;

use super::FaceCounts;

/// The most bytes that are read: room for millions of faces.
pub const MOST_BYTES: usize = 16 << 20;

/// The column that stands for every number in the input.
pub const ALL_COLUMNS: &str = "all";

/// The faces that were read, and from where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    pub face_counts: FaceCounts,
    /// The column that held them, if there were several or it had a heading.
    pub column: Option<Column>,
    /// The lines of titles, totals and notes that were passed over, from 1.
    pub skipped: Vec<usize>,
}

/// A column of a sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub position: usize,
    pub heading: Option<String>,
}

/// Why no faces were read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    TooLarge,
    /// A workbook, an archive or a picture.
    NotText,
    NoFaces,
    /// A number that the die cannot show, or something else where a face belongs.
    NotAFace {
        line: usize,
        text: String,
    },
    /// The rest of the input would be taken for one cell.
    UnclosedQuote {
        line: usize,
    },
    /// Each of these holds numbers. If there is only one, it seems to count the rows.
    WhichColumn(Vec<Column>),
    /// The column that was asked for is not one of these, which hold numbers.
    NoSuchColumn(Vec<Column>),
}

/// Counts the faces in `bytes`. `column` is a heading, a position from 1, or [`ALL_COLUMNS`].
pub fn read(bytes: &[u8], sides: u32, column: Option<&str>) -> Result<Sheet, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::TooLarge);
    }
    let text = decode::text(bytes)?;
    let mut sheet =
        Sheet { face_counts: FaceCounts::new(sides), column: None, skipped: Vec::new() };
    match column.map(str::trim) {
        Some(all) if all.eq_ignore_ascii_case(ALL_COLUMNS) => list::read(&text, &mut sheet)?,
        None if list::is_list(&text) => list::read(&text, &mut sheet)?,
        column => table::read(&text, column, &mut sheet)?,
    }
    if sheet.face_counts.draws() == 0 { Err(Error::NoFaces) } else { Ok(sheet) }
}

impl Sheet {
    fn count(&mut self, line: usize, text: &str) -> Result<(), Error> {
        let faces = 1.0..=f64::from(self.face_counts.sides());
        let face = number(text).filter(|face| face.fract() == 0.0 && faces.contains(face));
        let face = face.ok_or_else(|| Error::NotAFace { line, text: text.to_owned() })?;
        self.face_counts.add(face as u32, 1);
        Ok(())
    }
}

/// The value of a cell such as `17`, `17.0`, `17,00`, `'17` or `="17"`.
fn number(cell: &str) -> Option<f64> {
    let bare = cell.trim_start_matches(['\'', '=']).trim_matches(['"', '\'']);
    // Rust would also read "inf" and "nan".
    let has_digit = bare.bytes().any(|byte| byte.is_ascii_digit());
    has_digit.then(|| bare.replace(',', ".").parse().ok()).flatten()
}

/// Whether `text` is words, rather than a face with a slip in it such as `1O` or `l7`.
fn is_wording(text: &str) -> bool {
    let names_a_die = text.split_once(['d', 'D']).is_some_and(|(_, sides)| number(sides).is_some());
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let digits = text.chars().filter(char::is_ascii_digit).count();
    digits == 0 || letters >= 2 || names_a_die || text.starts_with('#')
}

/// The lines that hold anything, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| line.chars().any(char::is_alphanumeric))
}
