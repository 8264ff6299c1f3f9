//! The test of one physical die, and why its faces could not be read.

use super::Medium;
use super::verdict::{self, Tested};
use crate::bot::chart::{Chart, Plot};
use crate::bot::fairness::sheet::{ALL_COLUMNS, Column, Error, MOST_BYTES, Sheet};
use crate::bot::fairness::{FaceCounts, Finding};
use crate::bot::reply::{Audience, Reply, Text};
use crate::bot::view::clip::clip;
use crate::bot::view::number::{count, thousands};

/// How many skipped lines are listed by number.
const LISTED: usize = 12;

/// The verdict on `sheet`, and what was read to reach it.
pub fn reply(sheet: &Sheet, finding: &Finding) -> Reply {
    let die = &sheet.face_counts;
    let average = format!("The average is {:.2}, and par is {}.", die.mean(), die.fair_mean());
    let reply = verdict::in_full(Reply::to(Audience::Everyone), finding, Tested::Die).line(average);
    let mut read = Text::from(format!("Read {}", count(die.draws(), "face")));
    if let Some(column) = &sheet.column {
        read = read.plain(" from column ").then(name(column));
    }
    if let [first, others @ ..] = &sheet.skipped[..] {
        let listed: String =
            others.iter().take(LISTED - 1).map(|line| format!(", {line}")).collect();
        let noun = if others.is_empty() { "line" } else { "lines" };
        read = read.plain(format!(". Passed over {noun} {first}{listed}"));
        if sheet.skipped.len() > LISTED {
            read = read.plain(format!(" and {} more", thousands(sheet.skipped.len() - LISTED)));
        }
    }
    reply.footer(read.plain("."))
}

/// Each face's count against a fair die's.
pub fn chart(die: &FaceCounts) -> Chart {
    let ranges = (1..).zip(die.counts()).map(|(face, &times)| (face, face, times)).collect();
    let title = format!("d{}: {}", die.sides(), count(die.draws(), "roll"));
    Chart::new(title, Plot::ObservedRanges { ranges })
}

/// Why the faces of a die with `sides` sides were not read.
pub fn refusal(error: &Error, sides: u32, medium: Medium) -> Reply {
    let choose = |problem: &str, columns: &[Column]| {
        let how = match medium {
            Medium::Message => ". Paste only the faces.".into(),
            Medium::Terminal => format!(
                ". Choose by number or heading with --column, or take every number with --column \
                 {ALL_COLUMNS}."
            ),
        };
        Text::from(problem)
            .then(Text::join(columns.iter().take(LISTED).map(name), ", "))
            .plain(if columns.len() > LISTED { " and more" } else { "" })
            .plain(how)
    };
    Reply::private(match error {
        Error::TooLarge => format!("I read at most {} MiB of faces.", MOST_BYTES >> 20).into(),
        Error::NotText => "This is not plain text. Save the sheet as CSV and try again.".into(),
        Error::NoFaces => "I found no faces. List them like 17 3 20, or one on each line.".into(),
        Error::NotAFace { line, text } => {
            let is_top = matches!(sides, 10 | 100) && text.bytes().all(|byte| byte == b'0');
            Text::from(format!("Line {line} has “"))
                .quoted(clip(text, 40))
                .plain(format!("”, but the faces of a d{sides} are 1 to {sides}."))
                .plain(if is_top { format!(" Write its zero as {sides}.") } else { String::new() })
        }
        Error::UnclosedQuote { line } => {
            format!("Line {line} opens a quotation mark that is never closed.").into()
        }
        Error::WhichColumn(columns) if columns.len() == 1 => {
            choose("The only column of plain numbers seems to count the rows: ", columns)
        }
        Error::WhichColumn(columns) => {
            choose("Which column holds the faces, one for each roll? ", columns)
        }
        Error::NoSuchColumn(columns) => choose("No such column holds numbers. These do: ", columns),
    })
}

/// The `die` option names no die that can be tested.
pub fn bad_size() -> Reply {
    let text = "`die` must have 2 to 100 sides. Write it like `d20` or `20`.";
    Reply::private(Text::with_code(text))
}

/// `die` or `faces` came alone, or with a filter of the log.
pub fn incomplete() -> Reply {
    Reply::private(Text::with_code(
        "To test a die of your own, give both options and no others, as in \
         `/fairness die:d20 faces:17 3 20`. For a die in this channel's log, use `/history dice:d20`.",
    ))
}

fn name(Column { position, heading }: &Column) -> Text {
    let position = Text::from(position.to_string());
    match heading {
        Some(heading) => position.plain(" (").quoted(clip(heading, 30)).plain(")"),
        None => position,
    }
}
