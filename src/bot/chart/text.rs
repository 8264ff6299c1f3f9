//! A figure in words: bars for a terminal, and alt text for those who cannot see the picture.

use super::figure::{Axis, Figure, Kind, Layer};
use super::format::thousands;

/// The most bars that a terminal shows for one series.
pub const ROWS: usize = 41;
const COLUMNS: usize = 80;
const LONGEST_BAR: usize = 48;
const ALT_LENGTH: usize = 990;

pub fn bars(figure: &Figure) -> String {
    let mut lines = vec![match &figure.kind {
        Kind::Bars | Kind::Lines | Kind::Stacked => figure.measure.clone(),
        Kind::Passing { .. } => format!("{} (█ passes, ░ fails)", figure.measure),
        Kind::Observed(_) => format!("{} (and its usual range)", figure.measure),
    }];
    for layer in &figure.layers {
        if figure.layers.len() > 1 {
            lines.push(layer.name.clone());
        }
        lines.extend(rows(figure, layer));
    }
    lines.extend((!figure.notes.is_empty()).then(|| figure.notes.join(" ")));
    lines.join("\n")
}

fn rows(figure: &Figure, layer: &Layer) -> Vec<String> {
    let cells = |position: usize| {
        let usual = figure.bands().get(position).map_or(String::new(), |band| {
            format!(" ({} to {})", thousands(band.low), thousands(band.high))
        });
        [figure.label(position), layer.amounts[position].clone(), usual]
    };
    let cells: Vec<_> = (0..layer.values.len()).map(cells).collect();
    let [labels, amounts, usuals] = [0, 1, 2]
        .map(|column| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let room = COLUMNS.saturating_sub(labels + amounts + usuals + 3).clamp(10, LONGEST_BAR);
    let scale = room as f64 / figure.peak().max(f64::MIN_POSITIVE);

    // Overlaid rolls share an axis, of which each may fill only a part.
    let used = |position: &usize| figure.layers.len() == 1 || layer.values[*position] > 0.0;
    let first = (0..cells.len()).find(used).unwrap_or(0);
    let end = (0..cells.len()).rfind(used).map_or(0, |last| last + 1);
    let row = |position: usize| {
        let [label, amount, usual] = &cells[position];
        let length = layer.values[position] * scale;
        let bar = match &figure.kind {
            Kind::Passing { shares, .. } => split_bar(length, shares[position]),
            _ => bar(length),
        };
        format!("{label:>labels$}  {amount:>amounts$}{usual:<usuals$} {bar}").trim_end().to_owned()
    };
    (first..end).map(row).collect()
}

fn bar(length: f64) -> String {
    let eighths = (length * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn split_bar(length: f64, share: f64) -> String {
    let (whole, passing) = (length.round() as usize, (length * share).round() as usize);
    "█".repeat(passing) + &"░".repeat(whole.saturating_sub(passing))
}

pub fn alt(figure: &Figure) -> String {
    let title: String = figure.title.chars().take(100).collect();
    let mut sentences = vec![format!("Chart of {title}."), format!("{}.", figure.measure)];
    match &figure.axis {
        Axis::Totals(bins) => {
            sentences.push(format!("It shows {}.", bins.range().label()));
            let layers = figure.layers.iter().filter(|_| !figure.accumulates);
            sentences.extend(layers.filter_map(|layer| describe_peak(figure, layer)));
        }
        Axis::Names(names) => sentences.extend(names.iter().enumerate().map(|(row, name)| {
            let amount = |layer: &Layer| format!("{} {}", layer.amounts[row], layer.name);
            let amounts: Vec<_> = figure.layers.iter().map(amount).collect();
            format!("{name}: {}.", amounts.join(", ").trim_end())
        })),
    }
    match &figure.kind {
        Kind::Bars | Kind::Lines | Kind::Stacked => {}
        Kind::Passing { legend, .. } => sentences.push(format!("Highlighted is {legend}.")),
        Kind::Observed(bands) => {
            let counts = figure.layers.iter().flat_map(|layer| &layer.values);
            let usual = counts.zip(bands).filter(|(n, band)| (band.low..=band.high).contains(n));
            let (usual, all) = (usual.count(), bands.len());
            sentences.push(format!("Bars within their usual range: {usual} of {all}."));
        }
    }
    let marks = figure.layers.iter().flat_map(|layer| &layer.marks);
    match &marks.map(|(position, _)| figure.label(*position)).collect::<Vec<_>>()[..] {
        [] => {}
        [only] => sentences.push(format!("A roll is marked at {only}.")),
        several => sentences.push(format!("Rolls are marked at {}.", several.join(", "))),
    }
    sentences.extend(figure.notes.iter().cloned());
    sentences.join(" ").chars().take(ALT_LENGTH).collect()
}

fn describe_peak(figure: &Figure, layer: &Layer) -> Option<String> {
    let peak = layer.values.iter().copied().reduce(f64::max)?;
    let is_peak = |value: &f64| *value >= peak - peak.abs() * 1e-9;
    let subject = if layer.name.is_empty() { "It" } else { &layer.name };
    Some(if layer.values.iter().all(is_peak) {
        format!("{subject} is level.")
    } else {
        let position = layer.values.iter().position(is_peak)?;
        format!("{subject} peaks at {}, with {}.", figure.label(position), layer.amounts[position])
    })
}
