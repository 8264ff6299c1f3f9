//! What reading gives: the faces and where they were, or the reason for refusing.

use super::text::number;
use crate::bot::fairness::FaceCounts;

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

impl Sheet {
    /// Counts the face that `text` spells.
    pub(super) fn count(&mut self, line: usize, text: &str) -> Result<(), Error> {
        let faces = 1.0..=f64::from(self.face_counts.sides());
        let face = number(text).filter(|face| face.fract() == 0.0 && faces.contains(face));
        let face = face.ok_or_else(|| Error::NotAFace { line, text: text.to_owned() })?;
        self.face_counts.add(face as u32, 1);
        Ok(())
    }
}
