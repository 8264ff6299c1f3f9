//! The table of a range, made as narrow as a phone needs.

use std::ops::RangeInclusive;

use crate::bot::chart::{Column, can_draw};
use crate::bot::reply::{Block, Reply, Text};
use crate::bot::view::clip::clip;
use crate::bot::view::number::thousands;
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
) -> Reply {
    let fits = |table: &String| table.lines().all(|line| line.chars().count() <= WIDTH);
    let names = || columns.iter().map(|column| column.name.clone());
    let named = layout(values, columns, names(), |(_, text)| text.clone());
    // Letters that the charts lack are also those whose width is uncertain.
    if columns.len() == 1 || fits(&named) && names().all(|name| can_draw(&name)) {
        return reply.block(Block::Fixed(named));
    }
    let letters = || (0..).map(|position| letter(position).to_string());
    let table = Some(layout(values, columns, letters(), |(_, text)| text.clone())).filter(fits);
    let table = table.unwrap_or_else(|| layout(values, columns, letters(), rounded));
    let key =
        names().enumerate().map(|(at, name)| lettered(at, Text::new().quoted(clip(&name, 40))));
    reply.lines((!lettered_already).then(|| Text::join(key, DOT))).block(Block::Fixed(table))
}

/// A chance in whole percent. Any other figure stays as it is.
fn rounded((share, text): &(f64, String)) -> String {
    match share {
        _ if !text.ends_with('%') || !text.contains('.') => text.clone(),
        _ if text.starts_with('~') => format!("~{:.0}%", share * 100.0),
        ..0.005 => "<1%".into(),
        0.995.. => ">99%".into(),
        _ => format!("{}%", (share * 100.0).round()),
    }
}

fn layout(
    values: &RangeInclusive<i64>,
    columns: &[Column],
    headings: impl Iterator<Item = String>,
    cell: fn(&(f64, String)) -> String,
) -> String {
    let first = [String::new()].into_iter().chain(values.clone().map(thousands)).collect();
    let others = columns.iter().zip(headings).map(|(column, heading)| {
        [heading].into_iter().chain(column.figures.iter().map(cell)).collect()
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
