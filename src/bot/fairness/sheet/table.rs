//! Faces that run down one column of a sheet.

use std::collections::BTreeMap;
use std::ops::Range;

use csv::StringRecord;

use super::text::{is_wording, lines, number};
use super::{Column, Error, Sheet};

/// What spreadsheets and people write for a roll that was not made.
const MISSING: [&str; 8] = ["na", "n/a", "#n/a", "nan", "null", "none", "\\n", "?"];
/// What they show for a formula that failed.
const ERRORS: [&str; 8] =
    ["#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "inf", "-inf"];
/// Headings below which there can only be rolls.
const HEADINGS: [&str; 8] =
    ["roll", "rolls", "face", "faces", "result", "results", "value", "values"];
/// The first words of the rows that people add under their rolls.
const SUMMARIES: [&str; 9] =
    ["total", "totals", "subtotal", "grand", "sum", "average", "avg", "mean", "count"];
/// A block of details, such as `Sides,20`, ends by this row.
const DETAILS: usize = 12;

/// A row that holds anything.
struct Row<'a> {
    line: usize,
    /// The cells of the whole sheet. A record for each row would take several times the memory.
    sheet: &'a StringRecord,
    /// Which of them are this row's.
    own: Range<u32>,
    /// Whether an empty row stands above it.
    after_gap: bool,
}

/// Counts the faces of the `wanted` column, or of the only one with numbers.
pub fn read(text: &str, wanted: Option<&str>, sheet: &mut Sheet) -> Result<(), Error> {
    let mut cells = StringRecord::new();
    let rows = rows(text, &mut cells)?;
    let (above, body) = rows.split_at(body_start(&rows)?);
    let (notes, body): (Vec<_>, Vec<_>) = body.iter().partition(|row| row.is_note());
    let columns = numeric_columns(above, &body);
    let column = match (wanted, &columns[..]) {
        (_, []) => return Err(Error::NoFaces),
        (None, [only]) if !numbers_the_rows(only, &body) => only.clone(),
        (None, _) => return Err(Error::WhichColumn(columns)),
        (Some(wanted), _) => choose(wanted, columns)?,
    };
    let index = column.position - 1;
    sheet.skipped.extend(above.iter().chain(notes).map(|row| row.line));

    let last = body.iter().rposition(|row| number(row.cell(index)).is_some()).unwrap_or(0);
    let footer = (last + 1..body.len()).find(|&at| body[at].after_gap).unwrap_or(body.len());
    for (at, row) in body.iter().enumerate() {
        let cell = row.cell(index);
        let in_footer = at >= footer && is_wording(cell);
        if is_missing(cell) || in_footer || column.heading.as_deref() == Some(cell) {
            sheet.skipped.push(row.line);
        } else {
            sheet.count(row.line, cell)?;
        }
    }
    sheet.skipped.sort_unstable();
    let is_only = column.heading.is_none() && body.iter().all(|row| row.filled().count() == 1);
    sheet.column = (!is_only).then_some(column);
    Ok(())
}

/// Where the rolls start, below any titles, details and headings.
fn body_start(rows: &[Row]) -> Result<usize, Error> {
    // Details hold numbers too, so they are known only by the gap and the headings below them.
    let labelled = rows.iter().take(DETAILS).take_while(|row| row.filled().any(is_label)).count();
    let heads = |pair: &[Row]| {
        let (row, next) = (&pair[0], &pair[1]);
        let is_wide = row.filled().count() >= next.filled().count();
        row.after_gap && !row.has_number() && next.has_number() && is_wide
    };
    let from = rows.windows(2).take(labelled).position(heads).unwrap_or(0);
    let start = (from..rows.len()).find(|&at| rows[at].has_number() && !rows[at].is_note());
    let start = start.ok_or(Error::NoFaces)?;

    // A slip in one of the first faces must not pass for a title, nor a gap for a heading.
    let columns: Vec<_> = rows[start].numbers().collect();
    let faces = |row: &Row| &columns[..columns.partition_point(|&index| index < row.own.len())];
    for (at, row) in
        rows.iter().enumerate().take(start).skip(from).filter(|(_, row)| !row.is_note())
    {
        let above = at.checked_sub(1).filter(|_| !row.after_gap).map(|above| &rows[above]);
        let is_slip = |&&index: &&usize| is_slip(row.cell(index), above.map(|row| row.cell(index)));
        if let Some(&index) = faces(row).iter().find(is_slip) {
            return Err(Error::NotAFace { line: row.line, text: row.cell(index).to_owned() });
        }
    }
    let is_gap = |row: &&Row| faces(row).iter().all(|&index| is_missing(row.cell(index)));
    Ok(start - rows[from..start].iter().rev().take_while(is_gap).count())
}

/// Whether `cell`, which comes before the first number of its column, was meant as a face.
fn is_slip(cell: &str, above: Option<&str>) -> bool {
    let is_headed = above.is_some_and(|above| is_among(above, &HEADINGS));
    let holds_number = cell.split(' ').any(|word| number(word).is_some());
    is_among(cell, &ERRORS) || (is_headed && holds_number) || !(is_wording(cell) || is_date(cell))
}

fn numeric_columns(above: &[Row], body: &[&Row]) -> Vec<Column> {
    // For each column, how many of its cells are numbers and how many are not.
    let mut kinds = BTreeMap::new();
    for (index, cell) in body.iter().flat_map(|row| row.cells().enumerate()) {
        if !is_missing(cell) {
            let (numbers, others) = kinds.entry(index).or_insert((0, 0));
            *if number(cell).is_some() { numbers } else { others } += 1;
        }
    }
    let numeric = kinds.into_iter().filter(|(_, (numbers, others))| 4 * numbers >= *others);
    let column = |(index, _)| {
        let heading = above.last().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        Column { position: index + 1, heading: heading.map(str::to_owned) }
    };
    numeric.map(column).collect()
}

/// Whether `column` runs 1, 2, 3 beside other cells, which may be the real rolls.
fn numbers_the_rows(column: &Column, body: &[&Row]) -> bool {
    let counts = |(n, row): (u32, &&Row)| {
        row.filled().count() > 1 && number(row.cell(column.position - 1)) == Some(n.into())
    };
    body.len() >= 3 && (1..).zip(body).all(counts)
}

fn choose(wanted: &str, columns: Vec<Column>) -> Result<Column, Error> {
    let is_named = |column: &&Column| {
        column.heading.as_ref().is_some_and(|name| name.to_lowercase() == wanted.to_lowercase())
    };
    let at_position = columns.iter().find(|column| wanted.parse() == Ok(column.position));
    let named: Vec<_> = columns.iter().filter(is_named).cloned().collect();
    match (&named[..], at_position) {
        ([], None) => Err(Error::NoSuchColumn(columns)),
        ([only], _) | ([], Some(only)) => Ok(only.clone()),
        _ => Err(Error::WhichColumn(named)),
    }
}

/// The rows of `text`, whose cells go into `sheet`.
fn rows<'a>(text: &str, sheet: &'a mut StringRecord) -> Result<Vec<Row<'a>>, Error> {
    let separator = separator(text);
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = reader.from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let (mut cells, mut last_filled) = (StringRecord::new(), 0);
    loop {
        let before = reader.position().clone();
        if !reader.read_record(&mut cells).map_err(|_| Error::NotText)? {
            let sheet = &*sheet;
            let row = |(line, own, after_gap)| Row { line, sheet, own, after_gap };
            return Ok(rows.into_iter().map(row).collect());
        }
        // The reader passes over blank lines as part of the next record.
        let raw = &text.as_bytes()[before.byte() as usize..reader.position().byte() as usize];
        let line = before.line() as usize + raw.iter().take_while(|&&byte| byte == b'\n').count();
        let breaks = raw.trim_ascii().iter().filter(|&&byte| byte == b'\n').count();
        if breaks > 0 && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 {
            return Err(Error::UnclosedQuote { line });
        }
        if cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) {
            // Spaces pad columns, so a run of them is one separator.
            let first = sheet.len() as u32;
            let trimmed = cells.iter().map(str::trim);
            sheet.extend(trimmed.filter(|cell| separator != b' ' || !cell.is_empty()));
            rows.push((line, first..sheet.len() as u32, line > last_filled + 1));
            last_filled = line + breaks;
        }
    }
}

/// The first separator that most lines with numbers have, or one that no text has.
fn separator(text: &str) -> u8 {
    let has_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let sample: Vec<_> = lines(text).map(|(_, line)| line).filter(has_digit).take(1000).collect();
    let splits = |line: &str, separator: char| {
        let line = line.trim_matches(' ');
        // `17,0` is a face with a decimal comma.
        let is_whole = line.ends_with('0') && number(line).is_some_and(|face| face.fract() == 0.0);
        // A line with an odd number of quotes may start inside a cell.
        let stride = 2 - line.matches('"').count() % 2;
        !is_whole && line.split('"').step_by(stride).any(|unquoted| unquoted.contains(separator))
    };
    let common = |&separator: &u8| {
        2 * sample.iter().filter(|line| splits(line, separator.into())).count() > sample.len()
    };
    (*b"\t;|, ").into_iter().find(common).unwrap_or(0)
}

fn is_missing(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric) || is_among(cell, &MISSING)
}

fn is_among(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

fn is_date(cell: &str) -> bool {
    cell.matches(['-', '/', '.']).count() >= 2
}

fn is_label(cell: &str) -> bool {
    number(cell).is_none() && cell.contains(char::is_alphabetic)
}

impl Row<'_> {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.own.clone().map(|at| &self.sheet[at as usize])
    }

    fn cell(&self, index: usize) -> &str {
        self.own.clone().nth(index).map_or("", |at| &self.sheet[at as usize])
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The columns in which it holds a number.
    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.cells().enumerate().filter_map(|(index, cell)| number(cell).map(|_| index))
    }

    fn has_number(&self) -> bool {
        self.numbers().next().is_some()
    }

    /// Whether it is a comment, or sums up other rows.
    fn is_note(&self) -> bool {
        let first = self.filled().next().unwrap_or_default();
        let label = first.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_comment = first.strip_prefix('#').is_some_and(|rest| number(rest).is_none());
        (is_comment && !is_missing(first) && !is_among(first, &ERRORS))
            || label.split(' ').all(|word| is_among(word, &SUMMARIES))
    }
}
