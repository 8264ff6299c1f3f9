//! The words around a plot: the title, the legend and the small print.
//!
//! plotters' own legend is a column that covers part of the plot, so this one runs above it.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::figure::{Axis, Figure, Kind};
use super::style::{self, Area, Drawn, FAINT_INK, INK, LABEL, MARGIN, ROOM, SMALL, TITLE};

use crate::bot::text::{Text, say};

const TITLE_LINE: i32 = 74;
const LEGEND_LINE: i32 = 42;
const NOTE_LINE: i32 = 34;
const SWATCH: i32 = 44;

/// The sample beside an entry of the legend.
enum Swatch {
    /// Its colour and half its height.
    Block(RGBColor, i32),
    Line(usize),
}

/// Each text comes with its distance from the margin and its line.
pub struct Captions {
    title: String,
    swatches: Vec<Option<Swatch>>,
    legend: Vec<(String, i32, i32)>,
    notes: Vec<(String, i32, i32)>,
}

impl Captions {
    pub fn new(figure: &Figure) -> Self {
        let (swatches, names): (Vec<_>, Vec<_>) = legend(figure).into_iter().unzip();
        let widest = if names.len() > 4 { (ROOM - MARGIN) / 2 } else { ROOM } - SWATCH;
        let legend = names.iter().zip(&swatches).map(|(name, swatch)| {
            let name = LABEL.shorten(&figure.words(name), widest);
            (LABEL.width(&name) + if swatch.is_some() { SWATCH } else { 0 }, name)
        });
        let notes = figure.notes.iter().map(|note| figure.words(note));
        let notes = notes.map(|note| (SMALL.width(&note), SMALL.shorten(&note, ROOM)));
        // Lines are named by the legend, which leaves the title free for the measure.
        let is_named = matches!(
            (&figure.kind, &figure.axis),
            (Kind::Lines, _) | (Kind::Stacked, Axis::Names(_))
        );
        let title = figure.words(if is_named { &figure.measure } else { &figure.title });
        let title = TITLE.shorten(&title, ROOM);
        Self { title, legend: flow(legend, MARGIN), notes: flow(notes, 8), swatches }
    }

    /// The heights above and below the plot.
    pub fn heights(&self) -> (i32, i32) {
        let lines = |texts: &[(String, i32, i32)]| texts.last().map_or(0, |(.., line)| line + 1);
        (TITLE_LINE + LEGEND_LINE * lines(&self.legend), NOTE_LINE * lines(&self.notes) + 16)
    }

    pub fn draw(&self, above: &Area, below: &Area) -> Drawn {
        above.draw(&TITLE.text(&self.title, (MARGIN, 46), HPos::Left, INK))?;
        for (swatch, (name, x, line)) in self.swatches.iter().zip(&self.legend) {
            let (x, y) = (MARGIN + x, TITLE_LINE + LEGEND_LINE * line + LEGEND_LINE / 2);
            let corners = |half: i32| [(x + 4, y - half), (x + 32, y + half)];
            let block =
                |fill: RGBColor, half| above.draw(&Rectangle::new(corners(half), fill.filled()));
            match *swatch {
                None => {}
                Some(Swatch::Block(colour, half)) => block(colour, half)?,
                Some(Swatch::Line(position)) => {
                    let (colour, shape) = style::series(position);
                    block(colour, 2)?;
                    above.draw(&style::marker(shape, (x + 18, y), colour))?;
                }
            }
            let (x, ink) = if swatch.is_some() { (x + SWATCH, INK) } else { (x, FAINT_INK) };
            above.draw(&LABEL.text(name, (x, y), HPos::Left, ink))?;
        }
        self.notes.iter().try_for_each(|(note, x, line)| {
            let at = (MARGIN + x, NOTE_LINE * line + NOTE_LINE / 2);
            below.draw(&SMALL.text(note, at, HPos::Left, FAINT_INK))
        })
    }
}

fn legend(figure: &Figure) -> Vec<(Option<Swatch>, Text)> {
    let block = |colour, half, name| (Some(Swatch::Block(colour, half)), name);
    let (measure, layers) = ((None, figure.measure.clone()), figure.layers.iter().enumerate());
    match &figure.kind {
        Kind::Bars if figure.is_marked() && matches!(figure.axis, Axis::Names(_)) => {
            vec![measure, block(style::PASSING, 13, say!("chart-legend-rolled"))]
        }
        Kind::Bars => vec![measure],
        Kind::Passing { legend, .. } => vec![measure, block(style::PASSING, 13, legend.clone())],
        Kind::Observed(_) => {
            let usual = match figure.has_wide_bands() {
                true => block(style::BAND_EDGE, 2, say!("chart-usual-limit")),
                false => block(style::BAND, 13, say!("chart-usual-range")),
            };
            vec![
                block(style::BAR, 13, say!("chart-times-rolled")),
                block(INK, 2, say!("chart-expected")),
                usual,
            ]
        }
        Kind::Lines => Vec::from_iter(layers.map(|(position, layer)| {
            let name = || layer.name.clone();
            let rolled = |totals| say!("chart-line-rolled", name = name(), totals);
            (Some(Swatch::Line(position)), layer.rolled().map_or_else(name, rolled))
        })),
        Kind::Stacked => Vec::from_iter(layers.map(|(position, layer)| {
            block(style::share(position, figure.layers.len()), 13, layer.name.clone())
        })),
    }
}

/// Places texts of these widths `gap` apart, as many to a line as fit.
fn flow(texts: impl Iterator<Item = (i32, String)>, gap: i32) -> Vec<(String, i32, i32)> {
    let (mut x, mut line) = (0, 0);
    Vec::from_iter(texts.map(|(width, text)| {
        if x > 0 && x + width > ROOM {
            (x, line) = (0, line + 1);
        }
        x += width + gap;
        (text, x - width - gap, line)
    }))
}
