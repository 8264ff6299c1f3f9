//! The test of one physical die, and why its faces could not be read.

use super::Medium;
use super::verdict::{self, Tested};
use crate::bot::chart::{Chart, Plot};
use crate::bot::fairness::sheet::{Column, Error, Reading, Sheet};
use crate::bot::fairness::{FaceCounts, Finding};
use crate::bot::reply::{Audience, Reply};
use crate::bot::text::{Case, Text, clip, numeral, quoted, say, two_decimals};
use crate::bot::view::phrases::{first_of, titled};

/// How many skipped lines are listed by number.
const LISTED: usize = 12;

/// The verdict on `sheet`, and what was read to reach it.
pub fn reply(sheet: &Sheet, finding: &Finding, medium: Medium) -> Reply {
    let die = &sheet.face_counts;
    let average =
        say!("sheet-average", mean = two_decimals(die.mean()), par = numeral(die.fair_mean()));
    let reply = verdict::in_full(Reply::to(Audience::Everyone), finding, Tested::Die).line(average);

    let (count, columns) = (die.draws(), names(&sheet.columns));
    let read = match sheet.columns.len() {
        0 => say!("sheet-read", count),
        1 => say!("sheet-read-column", count, columns),
        _ => say!("sheet-read-columns", count, columns),
    };
    let lines = first_of(sheet.skipped.iter().map(|line| line.to_string().into()), LISTED);
    let skipped =
        lines.if_any().map(|lines| say!("sheet-skipped", count = sheet.skipped.len(), lines));
    let read = Text::join([read].into_iter().chain(skipped), " ");
    notes(sheet, medium).fold(reply.footer(read), Reply::footer)
}

/// Whatever was decided in reading `sheet` that could have been decided otherwise.
pub fn notes(sheet: &Sheet, medium: Medium) -> impl Iterator<Item = Text> {
    let reading = match sheet.reading {
        Reading::Faces => None,
        Reading::Unsure => Some(say!("sheet-unsure", counts = Spelling::of(medium).counts)),
        Reading::Tally => Some(say!("sheet-tally")),
        Reading::TensDie => Some(say!("sheet-tens-die")),
    };
    let sizes = sheet.sizes.as_ref().map(|column| {
        say!("sheet-one-size", die = verdict::size(&sheet.face_counts), heading = name(column))
    });
    reading.into_iter().chain(sizes)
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
                ["counts:True", "counts:False", "column:", "where:kind=d20"]
            }
            Medium::Terminal => ["--counts", "--faces", "--column", "--where kind=d20"],
        };
        Self { counts, faces, column, rows }
    }
}

/// Each face's count against a fair die's.
pub fn chart(die: &FaceCounts) -> Chart {
    let ranges = (1..).zip(die.counts()).map(|(face, &times)| (face, face, times)).collect();
    let title = titled(verdict::size(die).into(), say!("count-rolls", count = die.draws()));
    Chart::new(title, Plot::ObservedRanges { ranges })
}

/// Why `bytes` were not read as the faces of a die with `sides` sides.
pub fn refusal(error: &Error, bytes: &[u8], sides: u32, medium: Medium) -> Reply {
    let Spelling { counts, faces, column, rows } = Spelling::of(medium);
    let die = format!("d{sides}");
    let choose = |problem: Text| problem.then(" ").then(say!("sheet-choose", column));
    Reply::private(match error {
        Error::NotText => say!("sheet-not-text", kind = kind(bytes)),
        Error::NoFaces => say!("sheet-no-faces"),
        Error::NotAFace(line, text, range) => {
            let (line, text) = (line.to_string(), quoted(clip(text, 40)));
            let problem = say!("sheet-not-a-face", line, text, die, sides);
            Text::join([problem].into_iter().chain(likely_cause(*range, sides.into())), " ")
        }
        Error::NotATally => say!("sheet-not-a-tally", die, sides),
        Error::UnclosedQuote(line) => say!("sheet-unclosed-quote", line = line.to_string()),
        Error::MayBeTally(false) => say!("sheet-like-a-tally", counts),
        Error::MayBeTally(true) => say!("sheet-tally-or-faces", counts, faces),
        Error::WhichColumn(it) if it.len() == 1 => {
            choose(say!("sheet-doubtful-column", columns = names(it)))
        }
        Error::WhichColumn(it) => choose(say!("sheet-which-column", columns = names(it))),
        Error::NoSuchColumn(it) if it.is_empty() => say!("sheet-no-column", die),
        Error::NoSuchColumn(it) => choose(say!("sheet-no-such-column", columns = names(it))),
        Error::NoSuchRows => say!("sheet-no-such-rows", die, rows),
    })
}

/// What a file that is not text seems to be, by its first bytes.
fn kind(bytes: &[u8]) -> Case {
    Case(match bytes {
        [b'P', b'K', ..] | [0xd0, 0xcf, ..] => "workbook",
        [b'%', b'P', b'D', b'F', ..] => "pdf",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] => "picture",
        _ => "binary",
    })
}

/// What numbers from `lowest` to `highest` seem to be, if they are not the faces of this die.
fn likely_cause([lowest, highest]: [i64; 2], sides: i64) -> Option<Text> {
    match lowest {
        0 if highest <= sides && matches!(sides, 10 | 100) => Some(say!("sheet-zero", sides)),
        0 if highest == sides - 1 => Some(say!("sheet-from-zero")),
        // One more than the top face is likelier a slip.
        _ if highest > sides + 1 => Some(say!("sheet-too-high", highest = highest.to_string())),
        _ => None,
    }
}

/// The `die` option names no die that can be tested.
pub fn bad_size() -> Reply {
    Reply::private(say!("sheet-bad-size"))
}

/// `die` or `faces` came alone, or with a filter of the log.
pub fn incomplete() -> Reply {
    Reply::private(say!("sheet-incomplete"))
}

fn names(columns: &[Column]) -> Text {
    first_of(columns.iter().map(name), LISTED)
}

fn name((position, heading): &Column) -> Text {
    let position = Text::from(position.to_string());
    match heading {
        Some(heading) => position.then(" (").then(quoted(clip(heading, 30))).then(")"),
        None => position,
    }
}
