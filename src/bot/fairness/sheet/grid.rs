//! Splits text into rows of cells, and tells the rows of rolls from those around them.

use super::text::{has_digit, is_numbers, is_same, is_wording, lines, number};
use super::{Column, Error, Lines};

/// The words that open the rows that people add under their rolls.
const SUMMARIES: &str = "total totals subtotal grand sum average avg mean count";
/// Details, such as `Sides,20`, and headings take at most this many rows.
const TOP: usize = 12;

/// A row that holds anything.
pub struct Row<'a> {
    pub line: usize,
    after_gap: bool,
    /// The cells of the whole sheet. A record for each row would take several times the memory.
    sheet: &'a csv::StringRecord,
    own: std::ops::Range<u32>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, index: usize) -> &'a str {
        self.own.clone().nth(index).map_or("", |at| &self.sheet[at as usize])
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &'a str)> {
        (0..self.own.len()).map(|index| (index, self.cell(index))).filter(|it| !it.1.is_empty())
    }

    /// Whether it has a number, or a slip for one.
    fn has_number(&self) -> bool {
        self.filled().any(|(_, cell)| is_numbers(cell) || !is_wording(cell))
    }
}

/// The rows of rolls, and the last few above them with the likeliest headings first.
pub struct Table<'a> {
    pub top: Vec<Row<'a>>,
    pub body: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// Sorts `rows`. The lines of titles, details, totals and closing words go into `skipped`.
    pub fn new(mut rows: Vec<Row<'a>>, skipped: &mut Lines) -> Result<Self, Error> {
        let is_summary = |row: &mut Row<'_>| {
            let first = row.filled().next().unwrap_or_default().1;
            let mut words = first.trim_end_matches(|c: char| !c.is_alphabetic()).split(' ');
            words.all(|word| SUMMARIES.split(' ').any(|known| is_same(known, word)))
                && row.filled().any(|(_, cell)| has_digit(cell))
        };
        skipped.extend(rows.extract_if(.., is_summary).map(|row| row.line));
        // Details hold numbers too, so they are known only by the gap and the headings below them.
        let is_detail = |row: &&Row<'_>| row.filled().any(|(_, cell)| !is_numbers(cell));
        let details = rows.iter().take(TOP).take_while(is_detail).count();
        let heads = |[row, next]: &[Row<'_>; 2]| {
            let is_wide = row.filled().count() >= next.filled().count();
            row.after_gap && !row.has_number() && next.has_number() && is_wide
        };
        let from = rows.array_windows().take(details).position(heads).unwrap_or(0);
        let start = (from..rows.len()).find(|&at| rows[at].has_number()).ok_or(Error::NoFaces)?;
        let end = rows.iter().rposition(Row::has_number).unwrap_or(start);
        let end = (end + 1..rows.len()).find(|&at| rows[at].after_gap).unwrap_or(rows.len());
        skipped.extend(rows[..start].iter().chain(&rows[end..]).map(|row| row.line));
        let body = rows.drain(start..end).collect();
        let mut top = Vec::from_iter(rows.drain(from.max(start.saturating_sub(TOP))..start));
        // Titles are narrower than headings, and a first roll that was not made comes after them.
        top.sort_by_key(|row| match row.filled().count() {
            1 => (usize::MAX, usize::MAX - row.line),
            width => (usize::MAX - width, row.line),
        });
        Ok(Self { top, body })
    }

    pub fn column(&self, index: usize) -> Column {
        let heading = self.top.first().map(|row| row.cell(index)).filter(|it| !it.is_empty());
        (index + 1, heading.map(str::to_owned))
    }

    /// The index of the one column that has this heading, or else this position.
    pub fn find(&self, name: &str) -> Option<usize> {
        let mut named = self.top.iter().flat_map(Row::filled).filter(|it| is_same(it.1, name));
        match named.next() {
            Some((index, _)) => named.all(|other| other.0 == index).then_some(index),
            None => name.trim().parse::<usize>().ok()?.checked_sub(1),
        }
    }

    /// Whether a cell should be faces. One without digits is not, nor is a repeated heading.
    pub fn is_entry(&self, row: &Row<'_>, index: usize) -> bool {
        let cell = row.cell(index);
        has_digit(cell) && self.top.first().is_none_or(|top| top.cell(index) != cell)
    }
}

/// The rows of `text`, whose cells go into `sheet`.
pub fn rows<'a>(text: &str, sheet: &'a mut csv::StringRecord) -> Result<Vec<Row<'a>>, Error> {
    let (separator, mut builder) = (separator(text), csv::ReaderBuilder::new());
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut rows, mut cells, mut last_filled) = (Vec::new(), csv::StringRecord::new(), 0);
    while let before = reader.position().clone()
        && reader.read_record(&mut cells).map_err(|_| Error::NotText)?
    {
        // The reader passes over blank lines as part of the next record.
        let raw = &text[before.byte() as usize..reader.position().byte() as usize];
        let line = before.line() as usize + raw.bytes().take_while(|&byte| byte == b'\n').count();
        let (breaks, first) = (raw.trim().matches('\n').count(), sheet.len() as u32);
        if breaks > 0 && raw.matches('"').count() % 2 == 1 {
            return Err(Error::UnclosedQuote(line));
        } else if raw.contains(char::is_alphanumeric) {
            // Spaces pad columns, so a run of them is one separator.
            let is_cell = |cell: &&str| separator != b' ' || !cell.is_empty();
            sheet.extend(cells.iter().map(str::trim).filter(is_cell));
            rows.push((line, line > last_filled + 1, first..sheet.len() as u32));
            last_filled = line + breaks;
        }
    }
    Ok(rows.into_iter().map(|(line, after_gap, own)| Row { line, after_gap, sheet, own }).collect())
}

/// The first separator that most lines with numbers have, or one that no text has.
fn separator(text: &str) -> u8 {
    let numeric = lines(text).map(|it| it.1.trim_matches(' ')).filter(|it| has_digit(it));
    let sample: Vec<_> = numeric.take(1000).collect();
    let splits = |line: &str, separator: char| {
        // A line with an odd number of quotes may start inside a cell.
        let mut unquoted = line.split('"').step_by(2 - line.matches('"').count() % 2);
        number(line).is_none() && unquoted.any(|stretch| stretch.contains(separator))
    };
    let count = |separator: u8| sample.iter().filter(|line| splits(line, separator.into())).count();
    (*b"\t;|, :").into_iter().find(|&separator| 2 * count(separator) > sample.len()).unwrap_or(0)
}
