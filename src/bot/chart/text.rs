//! A figure in words: bars for a terminal, and alt text for those who cannot see the picture.

use super::figure::{Axis, Figure, Kind, Layer};
use crate::bot::text::{Text, numeral, say};

/// The most bars that a terminal shows for one series.
pub const ROWS: usize = 41;
const COLUMNS: usize = 80;
const LONGEST_BAR: usize = 48;
const ALT_LENGTH: usize = 990;

pub fn bars(figure: &Figure) -> String {
    let measure = figure.words(&figure.measure);
    let mut lines = vec![match &figure.kind {
        Kind::Bars | Kind::Lines | Kind::Stacked => measure,
        Kind::Passing { .. } => format!("{measure} (█ passes, ░ fails)"),
        Kind::Observed(_) => format!("{measure} (and its usual range)"),
    }];
    for layer in &figure.layers {
        if figure.layers.len() > 1 {
            lines.push(figure.words(&layer.name));
        }
        lines.extend(rows(figure, layer));
    }
    lines.extend(Text::join(figure.notes.clone(), " ").if_any().map(|it| figure.words(&it)));
    lines.join("\n")
}

fn rows(figure: &Figure, layer: &Layer) -> Vec<String> {
    let cells = |position: usize| {
        let usual = figure.bands().get(position).map_or(String::new(), |band| {
            let range = say!("from-to", from = numeral(band.low), to = numeral(band.high));
            format!(" ({})", figure.words(&range))
        });
        [figure.words(&figure.label(position)), figure.words(&layer.amounts[position]), usual]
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
    let title: String = figure.words(&figure.title).chars().take(100).collect();
    let mut sentences = vec![say!("alt-opening", measure = figure.measure.clone(), title)];
    match &figure.axis {
        Axis::Totals(bins) => {
            sentences.push(say!("alt-range", range = bins.range().label()));
            let layers = figure.layers.iter().filter(|_| !figure.accumulates);
            sentences.extend(layers.filter_map(|layer| describe_peak(figure, layer)));
        }
        Axis::Names(names) => sentences.extend(names.iter().enumerate().map(|(row, name)| {
            let amount = |layer: &Layer| {
                let name = layer.name.clone().if_any();
                Text::join([layer.amounts[row].clone().into()].into_iter().chain(name), " ")
            };
            let amounts = Text::list(figure.layers.iter().map(amount));
            say!("alt-row", name = name.clone(), amounts)
        })),
    }
    match &figure.kind {
        Kind::Bars | Kind::Lines | Kind::Stacked => {}
        Kind::Passing { legend, .. } => {
            sentences.push(say!("alt-highlighted", legend = legend.clone()))
        }
        Kind::Observed(bands) => {
            let counts = figure.layers.iter().flat_map(|layer| &layer.values);
            let usual = counts.zip(bands).filter(|(n, band)| (band.low..=band.high).contains(n));
            sentences.push(say!("alt-usual", usual = usual.count(), all = bands.len()));
        }
    }
    let marks = figure.layers.iter().flat_map(|layer| &layer.marks);
    let count = marks.clone().count();
    let places = Text::list(marks.map(|(position, _)| figure.label(*position))).if_any();
    sentences.extend(places.map(|places| say!("alt-marks", count, places)));
    sentences.extend_from_slice(&figure.notes);
    figure.words(&Text::join(sentences, " ")).chars().take(ALT_LENGTH).collect()
}

fn describe_peak(figure: &Figure, layer: &Layer) -> Option<Text> {
    let peak = layer.values.iter().copied().reduce(f64::max)?;
    let is_peak = |value: &f64| *value >= peak - peak.abs() * 1e-9;
    let position = layer.values.iter().position(is_peak)?;
    let (place, amount) = (figure.label(position), layer.amounts[position].clone());
    Some(match (layer.name.clone().if_any(), layer.values.iter().all(is_peak)) {
        (None, true) => say!("alt-level"),
        (Some(name), true) => say!("alt-named-level", name),
        (None, false) => say!("alt-peak", place, amount),
        (Some(name), false) => say!("alt-named-peak", name, place, amount),
    })
}
