//! The test of one physical die, and why its faces could not be read.

use super::Medium;
use super::verdict::{self, Tested};
use crate::bot::chart::{Chart, Plot};
use crate::bot::fairness::sheet::{Column, Error, Reading, Sheet};
use crate::bot::fairness::{FaceCounts, Finding};
use crate::bot::reply::{Audience, Reply, Text};
use crate::bot::view::clip::clip;
use crate::bot::view::number::{count, thousands};

/// How many skipped lines are listed by number.
const LISTED: usize = 12;

/// The verdict on `sheet`, and what was read to reach it.
pub fn reply(sheet: &Sheet, finding: &Finding, medium: Medium) -> Reply {
    let die = &sheet.face_counts;
    let average = format!("The average is {:.2}, and par is {}.", die.mean(), die.fair_mean());
    let reply = verdict::in_full(Reply::to(Audience::Everyone), finding, Tested::Die).line(average);
    let mut read = Text::from(format!("Read {}", count(die.draws(), "face")));
    match &sheet.columns[..] {
        [] => {}
        [only] => read = read.plain(" from column ").then(name(only)),
        several => read = read.plain(" from columns ").then(names(several)),
    }
    if let [first, others @ ..] = &Vec::from_iter(&sheet.skipped)[..] {
        let listed: String =
            others.iter().take(LISTED - 1).map(|line| format!(", {line}")).collect();
        let noun = if others.is_empty() { "line" } else { "lines" };
        read = read.plain(format!(". Passed over {noun} {first}{listed}"));
        if sheet.skipped.len() > LISTED {
            read = read.plain(format!(" and {} more", thousands(sheet.skipped.len() - LISTED)));
        }
    }
    notes(sheet, medium).fold(reply.footer(read.plain(".")), Reply::footer)
}

/// Whatever was decided in reading `sheet` that could have been decided otherwise.
pub fn notes(sheet: &Sheet, medium: Medium) -> impl Iterator<Item = Text> {
    let reading = match sheet.reading {
        Reading::Faces => None,
        Reading::Unsure => Some(format!(
            "There is one number for each side. If they say how often each face came up, add {}.",
            Spelling::of(medium).counts
        )),
        Reading::Tally => Some("The numbers were read as how often each face came up.".into()),
        Reading::TensDie => {
            Some("Every number is a multiple of ten, so this was read as a tens die: a d10.".into())
        }
    };
    let sizes = sheet.sizes.as_ref().map(|column| {
        let rows =
            format!("Only the rows of a d{} were read, by column ", sheet.face_counts.sides());
        Text::from(rows).then(name(column)).plain(".")
    });
    reading.as_deref().map(Text::with_code).into_iter().chain(sizes)
}

/// How the options for a sheet are written.
struct Spelling {
    counts: &'static str,
    faces: &'static str,
    column: &'static str,
    rows: &'static str,
}

impl Spelling {
    fn of(medium: Medium) -> Self {
        let [counts, faces, column, rows] = match medium {
            Medium::Message | Medium::Page => {
                ["`counts:True`", "`counts:False`", "`column:`", "`where:kind=d20`"]
            }
            Medium::Terminal => ["`--counts`", "`--faces`", "`--column`", "`--where kind=d20`"],
        };
        Self { counts, faces, column, rows }
    }
}

/// Each face's count against a fair die's.
pub fn chart(die: &FaceCounts) -> Chart {
    let ranges = (1..).zip(die.counts()).map(|(face, &times)| (face, face, times)).collect();
    let title = format!("d{}: {}", die.sides(), count(die.draws(), "roll"));
    Chart::new(title, Plot::ObservedRanges { ranges })
}

/// Why `bytes` were not read as the faces of a die with `sides` sides.
pub fn refusal(error: &Error, bytes: &[u8], sides: u32, medium: Medium) -> Reply {
    let Spelling { counts, faces, column, rows } = Spelling::of(medium);
    let choose = |problem: &str, columns: &[Column]| {
        let how = format!(". Give numbers or headings with {column}, and commas between several.");
        Text::from(problem).then(names(columns)).then(Text::with_code(&how))
    };
    let tally = format!(
        "This looks like a tally. If the numbers say how often each face came up, add {counts}"
    );
    Reply::private(match error {
        Error::NotText => format!(
            "This seems to be {}, not plain text. Save it as CSV and try again.",
            kind(bytes)
        )
        .into(),
        Error::NoFaces => "I found no faces. List them like 17 3 20, or one on each line.".into(),
        Error::NotAFace(line, text, range) => Text::from(format!("Line {line} has “"))
            .quoted(clip(text, 40))
            .plain(format!("”, but the faces of a d{sides} are 1 to {sides}."))
            .plain(likely_cause(*range, sides.into())),
        Error::NotATally => format!(
            "A tally of a d{sides} has {sides} whole numbers, or rows of a face and its count. Write 1,200 as 1200."
        )
        .into(),
        Error::UnclosedQuote(line) => {
            format!("Line {line} opens a quotation mark that is never closed.").into()
        }
        Error::MayBeTally(false) => Text::with_code(&format!("{tally}.")),
        Error::MayBeTally(true) => {
            Text::with_code(&format!("{tally}, and if they are the faces, {faces}."))
        }
        Error::WhichColumn(columns) if columns.len() == 1 => {
            choose("Only this column could hold the faces, and it may be something else: ", columns)
        }
        Error::WhichColumn(columns) => choose("Which column holds the faces? ", columns),
        Error::NoSuchColumn(columns) if columns.is_empty() => {
            format!("No column holds the faces of a d{sides}.").into()
        }
        Error::NoSuchColumn(columns) => {
            choose("No such column holds faces. These could: ", columns)
        }
        Error::NoSuchRows => Text::with_code(&format!(
            "No row that was asked for holds a d{sides}. Choose rows by a heading and a cell, as in {rows}."
        )),
    })
}

/// What a file that is not text seems to be, by its first bytes.
fn kind(bytes: &[u8]) -> &'static str {
    match bytes {
        [b'P', b'K', ..] | [0xd0, 0xcf, ..] => "a workbook or an archive",
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] => "a picture",
        _ => "a binary file",
    }
}

/// What numbers from `lowest` to `highest` seem to be, if they are not the faces of this die.
fn likely_cause([lowest, highest]: [i64; 2], sides: i64) -> String {
    match lowest {
        0 if highest <= sides && matches!(sides, 10 | 100) => {
            format!(" Write its zero as {sides}.")
        }
        0 if highest == sides - 1 => " The numbers seem to count from 0, so add 1 to each.".into(),
        // One more than the top face is likelier a slip.
        _ if highest > sides + 1 => {
            format!(" The numbers reach {highest}, so they may be totals, counts or another die's.")
        }
        _ => String::new(),
    }
}

/// The `die` option names no die that can be tested.
pub fn bad_size() -> Reply {
    let text = "`die` must have 2 to 100 sides. Write it like `d20` or `20`.";
    Reply::private(Text::with_code(text))
}

/// `die` or `faces` came alone, or with a filter of the log.
pub fn incomplete() -> Reply {
    Reply::private(Text::with_code(
        "To test a die of your own, give `die` and one of `faces` and `file`, with no player or \
         session, as in `/fairness die:d20 faces:17 3 20`. For a die in this channel's log, use \
         `/history dice:d20`.",
    ))
}

fn names(columns: &[Column]) -> Text {
    let listed = Text::join(columns.iter().take(LISTED).map(name), ", ");
    listed.plain(if columns.len() > LISTED { " and more" } else { "" })
}

fn name((position, heading): &Column) -> Text {
    let position = Text::from(position.to_string());
    match heading {
        Some(heading) => position.plain(" (").quoted(clip(heading, 30)).plain(")"),
        None => position,
    }
}
