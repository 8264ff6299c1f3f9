//! Which of several rolls is highest over which part of a range.

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::bot::chart::Column;
use crate::bot::text::{Text, numeral, say};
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
    let mut stretches = IndexMap::<Option<usize>, Vec<Text>>::new();
    for run in leaders.chunk_by(|a, b| a.1 == b.1) {
        stretches.entry(run[0].1).or_default().push(match run {
            &[(from, _), .., (to, _)] => say!("from-to", from, to),
            _ => numeral(run[0].0).into(),
        });
    }
    let is_whole = stretches.len() == 1;
    let phrases = stretches.into_iter().map(|(leader, stretches)| {
        let name = leader.map(|position| columns[position].name.clone());
        let values = Text::list(stretches);
        match (name, is_whole) {
            (Some(name), true) => say!("leads-throughout", name),
            (Some(name), false) => say!("leads-at", name, values),
            (None, true) => say!("leads-shared-throughout"),
            (None, false) => say!("leads-shared-at", values),
        }
    });
    Text::join(phrases, DOT)
}
