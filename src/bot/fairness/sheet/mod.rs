//! Reads the faces of a physical die, as people paste them or save them from a spreadsheet.
//!
//! Input is read whole or refused. Where two readings are possible it asks, and every line that
//! holds words but no face is reported, so that nothing is dropped in silence.

mod decode;
mod list;
mod result;
mod table;
#[cfg(test)]
mod tests;
mod text;

use super::FaceCounts;
pub use result::{Column, Error, Sheet};

/// The most bytes that are read: room for millions of faces.
pub const MOST_BYTES: usize = 16 << 20;

/// The column that stands for every number in the input.
pub const ALL_COLUMNS: &str = "all";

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
