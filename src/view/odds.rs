//! The wording of `/odds`.

use crate::chart::Chart;
use crate::reply::File;

/// `chart` as an attachment with alt text, called `name.png`.
pub fn picture(chart: &Chart, name: &str) -> File {
    File { name: format!("{name}.png"), alt: Some(chart.alt()), bytes: chart.png() }
}

/// Canonical text without its tags, which are a user's words and may not be in the chart's font.
pub fn chart_name(expression: &str) -> String {
    let mut pieces = expression.split('[');
    let first = pieces.next().unwrap_or_default();
    let after_tags = pieces.filter_map(|piece| Some(piece.split_once(']')?.1));
    [first].into_iter().chain(after_tags).collect()
}
