//! What surrounds the bars of a picture: the title, the legend, the small print and the axes.

use plotters::style::RGBColor;

use super::bins::{Bins, Spacing};
use super::canvas::{Align, Canvas, TextStyle, WIDTH};
use super::figure::{Annotation, Figure};
use super::format::{compact, round_numbers, thousands};
use super::palette::{self, Shape};

pub const MARGIN: f64 = 28.0;
const ROOM: f64 = WIDTH - 2.0 * MARGIN;
const TITLE: f64 = 74.0;
const LEGEND_LINE: f64 = 42.0;
const NOTE_LINE: f64 = 34.0;
const SWATCH: f64 = 44.0;
const GAP: f64 = 28.0;

/// The sample beside an entry of the legend.
#[derive(Clone, Copy)]
enum Swatch {
    None,
    Block(RGBColor),
    Rule,
    Series(usize),
}

/// The words above and below the bars, broken into lines.
pub struct Captions {
    title: String,
    /// Each entry with its distance from the margin and its line.
    legend: Vec<(Swatch, String, f64, f64)>,
    notes: Vec<String>,
}

impl Captions {
    pub fn new(figure: &Figure) -> Self {
        let mut entries = vec![(Swatch::None, figure.measure.clone())];
        match &figure.annotation {
            Annotation::Chances(_) if figure.layers.len() > 1 => {
                let names = figure.layers.iter().map(|layer| match layer.rolled() {
                    Some(totals) => format!("{}, rolled {totals}", layer.name),
                    None => layer.name.clone(),
                });
                entries = (0..).map(Swatch::Series).zip(names).collect();
            }
            Annotation::Chances(_) if figure.marks_outcomes() => {
                entries.push((Swatch::Block(palette::PASSING), "Rolled".into()));
            }
            Annotation::Chances(_) => {}
            Annotation::Passing { legend, .. } => {
                entries.push((Swatch::Block(palette::PASSING), legend.clone()));
            }
            Annotation::Bands(_) => {
                entries = vec![
                    (Swatch::Block(palette::BAR), "Times rolled".into()),
                    (Swatch::Rule, "Expected".into()),
                    (Swatch::Block(palette::BAND), "Usual range".into()),
                ];
            }
        }
        let widest = if entries.len() > 4 { (ROOM - GAP) / 2.0 } else { ROOM } - SWATCH;
        let (mut x, mut line) = (0.0, 0.0);
        let place = |(swatch, text): (Swatch, String)| {
            let text = TextStyle::Label.shorten(&text, widest);
            let width = swatch.width() + TextStyle::Label.width(&text);
            if x + width > ROOM {
                (x, line) = (0.0, line + 1.0);
            }
            x += width + GAP;
            (swatch, text, x - width - GAP, line)
        };
        // Overlaid rolls are named by the legend, which leaves the title free for the measure.
        let title = if figure.layers.len() > 1 { &figure.measure } else { &figure.title };
        Self {
            title: TextStyle::Title.shorten(title, ROOM),
            legend: entries.into_iter().map(place).collect(),
            notes: paragraph(&figure.notes),
        }
    }

    /// The height above the bars.
    pub fn above(&self) -> f64 {
        TITLE + LEGEND_LINE * self.legend.last().map_or(0.0, |(.., line)| line + 1.0)
    }

    /// The height below the bars and their axis.
    pub fn below(&self) -> f64 {
        NOTE_LINE * self.notes.len() as f64 + 16.0
    }

    /// Draws the captions on a picture of `height`.
    pub fn draw(&self, canvas: &mut Canvas, height: f64) {
        canvas.text(&self.title, (MARGIN, 44.0), TextStyle::Title, Align::Left, palette::INK);
        for (swatch, text, x, line) in &self.legend {
            let (x, y) = (MARGIN + x, TITLE + LEGEND_LINE * (line + 0.5));
            let mut ink = palette::INK;
            match *swatch {
                Swatch::None => ink = palette::FAINT_INK,
                Swatch::Block(fill) => {
                    canvas.rectangle((x + 6.0, y - 13.0), (x + 32.0, y + 13.0), fill)
                }
                Swatch::Rule => canvas.rectangle((x + 2.0, y - 2.0), (x + 34.0, y + 2.0), ink),
                Swatch::Series(position) => {
                    let (colour, shape): (_, Shape) = palette::series(position);
                    canvas.line((x + 2.0, y), (x + 34.0, y), 4.0, colour);
                    canvas.marker((x + 18.0, y), 10.0, shape, colour);
                }
            }
            canvas.text(text, (x + swatch.width(), y), TextStyle::Label, Align::Left, ink);
        }
        for (line, note) in self.notes.iter().enumerate() {
            let y = height - self.below() + NOTE_LINE * (line as f64 + 0.5);
            canvas.text(note, (MARGIN, y), TextStyle::Small, Align::Left, palette::FAINT_INK);
        }
    }
}

impl Swatch {
    fn width(self) -> f64 {
        if matches!(self, Self::None) { 0.0 } else { SWATCH }
    }
}

/// `sentences`, as many to a line as fit.
fn paragraph(sentences: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for sentence in sentences {
        match lines.last_mut() {
            Some(line) if TextStyle::Small.width(&format!("{line} {sentence}")) <= ROOM => {
                *line = format!("{line} {sentence}");
            }
            _ => lines.push(TextStyle::Small.shorten(sentence, ROOM)),
        }
    }
    lines
}

/// Round values from 0 up to at most `top`, each with its label.
pub fn value_ticks(figure: &Figure, top: f64) -> Vec<(f64, String)> {
    let counts = matches!(figure.annotation, Annotation::Bands(_));
    // Chances are counted in thousandths of a percent, so that every step is a whole number.
    let unit = if counts { 1.0 } else { 1e-5 };
    let units = (top / unit * (1.0 + 1e-9)) as i128;
    let step = round_numbers().find(|step| units / step <= 5).unwrap_or(1);
    let label = |tick: i128| {
        if counts { compact(tick, step) } else { format!("{}%", tick as f64 / 1000.0) }
    };
    (0..=units / step).map(|n| ((n * step) as f64 * unit, label(n * step))).collect()
}

/// Labels for the totals, each with its distance in bars from the left, as many as fit `room`.
pub fn total_ticks(bins: &Bins, room: f64) -> Vec<(f64, String)> {
    let count = bins.bins.len();
    let pitch = room / count as f64;
    let fits = |ticks: &Vec<(f64, String)>| {
        ticks.windows(2).all(|pair| {
            let widths = TextStyle::Label.width(&pair[0].1) + TextStyle::Label.width(&pair[1].1);
            // Long labels get a wider berth, because those at the ends are nudged inwards.
            (pair[1].0 - pair[0].0) * pitch >= widths * 0.6 + 12.0
        })
    };
    let every = |skip: i128, stride: i128, offset: i128| -> Vec<(f64, String)> {
        let labelled = |(position, _): &(usize, _)| (*position as i128 + offset) % skip == 0;
        let bins = bins.bins.iter().enumerate().filter(labelled);
        bins.map(|(at, bin)| (at as f64 + 0.5, compact(bin.low.into(), stride))).collect()
    };
    let (low, high) = (i128::from(bins.range().low), i128::from(bins.range().high));
    let ticks = match bins.spacing {
        Spacing::Even(stride) => {
            let round = if low % stride == 0 { stride } else { 1 };
            let offset = low.div_euclid(stride);
            round_numbers().map(|skip| every(skip, round, offset)).find(fits)
        }
        Spacing::Scattered => (1..).map(|skip| every(skip, 1, 0)).find(fits),
        Spacing::Grouped { width, stride } => {
            let multiples = |step: i128| {
                let at = |total: i128| ((total - low) as f64 + stride as f64 / 2.0) / width as f64;
                // A die that starts at 1 gets the label 0 at its edge.
                let totals =
                    (-(stride - low).div_euclid(step)..=high.div_euclid(step)).map(|n| n * step);
                totals.map(|total| (at(total), compact(total, step))).collect()
            };
            round_numbers().filter(|step| (high - low) / step <= 10).map(multiples).find(fits)
        }
    };
    ticks.filter(|ticks| !ticks.is_empty()).unwrap_or_else(|| vec![(0.5, thousands(low))])
}
