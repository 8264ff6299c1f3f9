//! Every total with its three chances: as text while that is short, and as CSV.

use std::io::{self, Write};

use super::words::{self, letter};
use crate::bot::chart::drawable_language;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Block, File, Reply};
use crate::bot::text::clean::without_tags;
use crate::bot::text::{Text, is_tiny, likelihood, numeral, percent, say, uncertain_percent};
use crate::bot::view::phrases::DOT;
use crate::dice::analysis::{Analysis, Report};
use crate::dice::odds::Row;

/// The most rows, over all rolls, that are shown in the message itself.
const SHOWN_ROWS: usize = 36;

/// A file has at most this many rows, which any spreadsheet opens at once.
const FILE_ROWS: usize = 100_000;

/// The most bytes of one row of CSV.
const ROW_BYTES: usize = 104;

/// The tables of `report`, in the message or in a file of at most `file_limit` bytes.
pub fn reply(report: &Report, audience: Audience, file_limit: usize, language: Language) -> Reply {
    let among = report.rolls.len();
    let names = report.rolls.iter().enumerate().map(|(position, roll)| {
        let name = words::part_name(&roll.part, among);
        if among > 1 { words::lettered(position, name) } else { name }
    });
    let sizes: Vec<_> =
        report.rolls.iter().map(|it| it.analysis.odds().entries().count()).collect();
    let reply = if sizes.iter().map(|rows| rows + 3).sum::<usize>() <= SHOWN_ROWS + 3 {
        names.zip(&report.rolls).fold(Reply::to(audience), |reply, (name, roll)| {
            let mut table = Vec::new();
            // Writing to memory cannot fail.
            let _ = write_text(&mut table, &roll.analysis, drawable_language(language));
            reply.line(name).block(Block::Fixed(String::from_utf8_lossy(&table).into()))
        })
    } else {
        let most = (FILE_ROWS.min(file_limit / ROW_BYTES) / among).saturating_sub(1).max(1);
        let listed = names.zip(&sizes).fold(Reply::to(audience), |reply, (name, rows)| {
            reply.line(name.then(DOT).then(say!("table-totals", count = *rows)))
        });
        let grouped = sizes.iter().any(|rows| *rows > most);
        let file = File { name: "odds.csv".into(), alt: None, bytes: csv(report, most, grouped) };
        listed.file(file).footer(if grouped { say!("table-grouped") } else { say!("table-file") })
    };
    let rolls = || report.rolls.iter().map(|roll| &roll.analysis);
    let cut = rolls().any(|analysis| analysis.odds().omitted() > 0.0).then(cut);
    cut.into_iter()
        .chain(words::simulated(rolls().map(|it| it.method())))
        .fold(reply, Reply::footer)
}

fn cut() -> Text {
    say!("table-cut")
}

/// Writes every row of every table of `reports`, however many there are.
pub fn write_all(output: &mut impl Write, reports: &[Report]) -> io::Result<()> {
    for (position, roll) in reports.iter().flat_map(|report| report.rolls.iter().enumerate()) {
        writeln!(output)?;
        let name = without_tags(roll.part.formula.as_str());
        if reports[0].rolls.len() > 1 {
            writeln!(output, "{}: {name}", letter(position))?;
        } else if reports.len() > 1 {
            writeln!(output, "{name}")?;
        }
        write_text(output, &roll.analysis, Language::english())?;
        if roll.analysis.odds().omitted() > 0.0 {
            writeln!(output, "{}", cut().english())?;
        }
    }
    Ok(())
}

/// Writes the table of one roll, in columns that fit a phone.
fn write_text(output: &mut impl Write, analysis: &Analysis, language: Language) -> io::Result<()> {
    let odds = analysis.odds();
    let headings =
        [say!("table-total"), say!("table-exactly"), say!("table-at-least"), say!("table-at-most")]
            .map(|it| it.bare(language));
    let length = |text: &String| text.chars().count();
    let ends = [odds.entries().next(), odds.entries().next_back()].into_iter().flatten();
    let ends = ends.map(|(total, _)| length(&numeral(total).in_language(language)));
    let width = ends.fold(length(&headings[0]), usize::max);
    let longest = match odds.entries().any(|(_, chance)| is_tiny(chance.log10())) {
        true => numeral("1.2345e-678"),
        false => uncertain_percent(1.0),
    };
    let cell = headings[1..]
        .iter()
        .chain([&longest.in_language(language)])
        .map(length)
        .fold(0, usize::max);
    let mut line = |[total, exactly, at_least, at_most]: [String; 4]| {
        writeln!(output, "{total:>width$} {exactly:>cell$} {at_least:>cell$} {at_most:>cell$}")
    };
    line(headings)?;
    let chance = |chance: f64, certain: bool| match certain && analysis.known().range {
        true => percent(1.0),
        false => likelihood(chance.log10()),
    };
    odds.rows().try_for_each(|Row { total, exactly, at_least, at_most, .. }| {
        let (lowest, highest) = (odds.min() == Some(total), odds.max() == Some(total));
        let cells = [
            numeral(total),
            chance(exactly, lowest && highest),
            chance(at_least, lowest),
            chance(at_most, highest),
        ];
        line(cells.map(|cell| cell.in_language(language)))
    })
}

/// At most `most` rows for each roll. No cell holds a user's text, so none needs quoting.
fn csv(report: &Report, most: usize, grouped: bool) -> Vec<u8> {
    let several = report.rolls.len() > 1;
    let columns = if grouped { "from,to" } else { "total" };
    let mut text =
        format!("{}{columns},exactly,at_least,at_most\r\n", if several { "roll," } else { "" });
    for (position, roll) in report.rolls.iter().enumerate() {
        let odds = roll.analysis.odds();
        let (together, mut rows) = (odds.entries().count().div_ceil(most), odds.rows());
        let roll = if several { format!("{},", letter(position)) } else { String::new() };
        while let Some(first) = rows.next() {
            let rest = rows.by_ref().take(together - 1);
            let (last, exactly) =
                rest.fold((first, first.exactly), |(_, sum), row| (row, sum + row.exactly));
            let to = if grouped { format!(",{}", last.total) } else { String::new() };
            let chances = [exactly, first.at_least, last.at_most].map(digits).join(",");
            text += &format!("{roll}{}{to},{chances}\r\n", first.total);
        }
    }
    text.into_bytes()
}

/// Twelve figures: more than the odds promise, and too few to show rounding noise.
fn digits(chance: f64) -> String {
    let rounded = format!("{chance:.11e}").parse().unwrap_or(chance);
    if rounded < 1e-4 { format!("{rounded:e}") } else { rounded.to_string() }
}
