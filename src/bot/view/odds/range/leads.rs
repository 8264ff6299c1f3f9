//! Which of several rolls is highest over which part of a range.

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::bot::chart::Column;
use crate::bot::reply::Text;
use crate::bot::view::clip::clip;
use crate::bot::view::number::thousands;
use crate::bot::view::phrases::DOT;

/// Figures that differ by less than this share are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// `power leads at 10 to 15 · normal leads at 16 to 22`, or the like.
pub fn leads(values: &RangeInclusive<i64>, columns: &[Column]) -> Text {
    let leader = |row: usize| {
        let figures = columns.iter().map(|column| column.figures[row].0);
        let best = figures.clone().fold(f64::MIN, f64::max);
        let mut level = figures.enumerate().filter(|(_, it)| best - it <= best.abs() * ROUNDING);
        level.next().filter(|_| level.next().is_none()).map(|(position, _)| position)
    };
    let leaders: Vec<_> = values.clone().enumerate().map(|(row, it)| (it, leader(row))).collect();
    let mut stretches = IndexMap::<Option<usize>, Vec<String>>::new();
    for run in leaders.chunk_by(|a, b| a.1 == b.1) {
        stretches.entry(run[0].1).or_default().push(match run {
            [(first, _), .., (last, _)] => format!("{} to {}", thousands(first), thousands(last)),
            _ => thousands(run[0].0),
        });
    }
    let is_whole = stretches.len() == 1;
    let phrases = stretches.into_iter().map(|(leader, stretches)| {
        let place =
            if is_whole { "throughout".into() } else { format!("at {}", stretches.join(", ")) };
        match leader {
            Some(position) => {
                Text::new().quoted(clip(&columns[position].name, 40)).plain(" leads ")
            }
            None => Text::from("the lead is shared "),
        }
        .strong(place)
    });
    Text::join(phrases, DOT)
}
