//! The table of a range, made as narrow as a phone needs.

use std::ops::RangeInclusive;

use crate::bot::chart::{Column, can_draw, drawable_language};
use crate::bot::language::Language;
use crate::bot::reply::{Block, Reply};
use crate::bot::text::{Numeral, Text, clip, numeral, quoted};
use crate::bot::view::odds::words::{letter, lettered};
use crate::bot::view::phrases::DOT;

/// Characters of fixed width that fit a phone's line.
const WIDTH: usize = 36;

/// Appends the table. If the columns' names are too wide they give way to letters, with a key
/// unless they are `lettered_already`. If that is not enough, percentages lose their decimals.
pub fn append(
    reply: Reply,
    values: &RangeInclusive<i64>,
    columns: &[Column],
    lettered_already: bool,
    language: Language,
) -> Reply {
    let language = drawable_language(language);
    let fits = |table: &String| table.lines().all(|line| line.chars().count() <= WIDTH);
    let names = || columns.iter().map(|column| column.name.bare(language));
    let named = layout(values, columns, names(), |(_, text)| text.clone(), language);
    // Letters that the charts lack are also those whose width is uncertain.
    if columns.len() == 1 || fits(&named) && names().all(|name| can_draw(&name)) {
        return reply.block(Block::Fixed(named));
    }
    let letters = || (0..).map(|position| letter(position).to_string());
    let table =
        Some(layout(values, columns, letters(), |(_, text)| text.clone(), language)).filter(fits);
    let table = table.unwrap_or_else(|| layout(values, columns, letters(), rounded, language));
    let key = names().enumerate().map(|(at, name)| lettered(at, quoted(clip(&name, 40))));
    reply.lines((!lettered_already).then(|| Text::join(key, DOT))).block(Block::Fixed(table))
}

/// A chance in whole percent. Any other figure stays as it is.
fn rounded((share, text): &(f64, Numeral)) -> Numeral {
    let written = text.as_str();
    match share {
        _ if !written.ends_with('%') || !written.contains('.') => text.clone(),
        _ if written.starts_with('~') => numeral(format!("~{:.0}%", share * 100.0)),
        ..0.005 => numeral("<1%"),
        0.995.. => numeral(">99%"),
        _ => numeral(format!("{}%", (share * 100.0).round())),
    }
}

fn layout(
    values: &RangeInclusive<i64>,
    columns: &[Column],
    headings: impl Iterator<Item = String>,
    cell: fn(&(f64, Numeral)) -> Numeral,
    language: Language,
) -> String {
    let values = values.clone().map(|value| numeral(value).in_language(language));
    let first = [String::new()].into_iter().chain(values).collect();
    let others = columns.iter().zip(headings).map(|(column, heading)| {
        [heading]
            .into_iter()
            .chain(column.figures.iter().map(|it| cell(it).in_language(language)))
            .collect()
    });
    let cells: Vec<Vec<String>> = [first].into_iter().chain(others).collect();
    let widest = |cells: &Vec<String>| cells.iter().map(|it| it.chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = cells.iter().map(widest).collect();
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() <= WIDTH { "  " } else { " " };
    let line = |row: usize| {
        let padded =
            cells.iter().zip(&widths).map(|(cells, width)| format!("{:>width$}", cells[row]));
        padded.collect::<Vec<_>>().join(gap)
    };
    let lines = (0..cells[0].len()).map(line).filter(|line| !line.trim().is_empty());
    lines.collect::<Vec<_>>().join("\n")
}
