//! A figure as a picture: columns or lines over totals, or rows for named outcomes.

use plotters::style::RGBColor;

use super::View;
use super::bins::{Bins, Spacing};
use super::canvas::{self, Align, Canvas, Point, TextStyle, WIDTH};
use super::figure::{Annotation, Axis, Figure, Layer};
use super::frame::{Captions, MARGIN, total_ticks, value_ticks};
use super::palette::{self, Shape};

/// The most bars that a picture shows.
pub const BARS: usize = 120;
const PLOT_HEIGHT: f64 = 350.0;
const AXIS_HEIGHT: f64 = 50.0;
const ROW_HEIGHT: f64 = 68.0;
const WIDEST_BAR: f64 = 150.0;
const MARK_HEIGHT: f64 = 44.0;

pub fn png(figure: &Figure) -> Vec<u8> {
    let captions = Captions::new(figure);
    let marked = figure.layers.iter().any(|layer| !layer.marks.is_empty());
    let (gap, body) = match &figure.axis {
        Axis::Totals(_) => {
            (if marked { 26.0 + MARK_HEIGHT } else { 26.0 }, PLOT_HEIGHT + AXIS_HEIGHT)
        }
        Axis::Names(names) => (14.0, ROW_HEIGHT * names.len() as f64 + 8.0),
    };
    let top = captions.above() + gap;
    let height = top + body + captions.below();
    canvas::png(height, |canvas| {
        captions.draw(canvas, height);
        match (&figure.axis, figure.layers.as_slice()) {
            (Axis::Totals(bins), [layer]) => {
                Area::draw(canvas, figure, bins, top).columns(canvas, layer)
            }
            (Axis::Totals(bins), _) => Area::draw(canvas, figure, bins, top).lines(canvas),
            (Axis::Names(names), [layer, ..]) => rows(canvas, figure, names, layer, top),
            (Axis::Names(_), []) => {}
        }
    })
}

/// The part of the picture between the axes.
struct Area<'a> {
    figure: &'a Figure,
    bins: &'a Bins,
    left: f64,
    bottom: f64,
    /// Pixels for each bar.
    pitch: f64,
    /// Pixels for each unit of value.
    scale: f64,
}

impl<'a> Area<'a> {
    /// Draws the grid and the labels of both axes.
    fn draw(canvas: &mut Canvas, figure: &'a Figure, bins: &'a Bins, top: f64) -> Self {
        let ceiling = match (&figure.annotation, figure.annotation.view()) {
            (Annotation::Bands(_), _) => figure.peak().max(1.0) * 1.04,
            (_, View::Exactly) => figure.peak().max(1e-4) * 1.12,
            (_, View::AtLeast | View::AtMost) => 1.12,
        };
        let ticks = value_ticks(figure, ceiling);
        let labels =
            ticks.iter().map(|(_, label)| TextStyle::Label.width(label)).fold(0.0, f64::max);
        let (left, right) = ((MARGIN + labels + 14.0).round(), WIDTH - MARGIN);
        let pitch = (right - left) / bins.bins.len() as f64;
        let area = Self {
            figure,
            bins,
            left,
            bottom: top + PLOT_HEIGHT,
            pitch,
            scale: PLOT_HEIGHT / ceiling,
        };
        for (value, label) in &ticks {
            let y = area.y(*value);
            canvas.rectangle((left, y), (right, y + 2.0), palette::GRID);
            canvas.text(
                label,
                (left - 14.0, y),
                TextStyle::Label,
                Align::Right,
                palette::FAINT_INK,
            );
        }
        for (bars, label) in total_ticks(bins, right - left) {
            let (x, y) = (left + bars * pitch, area.bottom);
            canvas.rectangle((x - 1.0, y), (x + 1.0, y + 9.0), palette::FAINT_INK);
            centred(canvas, &label, (x, y + 30.0), TextStyle::Label, palette::INK);
        }
        area
    }

    fn x(&self, position: usize) -> f64 {
        self.left + self.pitch * position as f64 + self.place(position) / 2.0
    }

    /// The width that belongs to the bar at `position`.
    fn place(&self, position: usize) -> f64 {
        self.pitch * self.bins.fill(self.bins.bins[position])
    }

    fn y(&self, value: f64) -> f64 {
        self.bottom - value * self.scale
    }

    /// The left and right of the bar at `position`, when it takes `share` of its place.
    fn sides(&self, position: usize, share: f64) -> (f64, f64) {
        // Gaps of whole pixels, and none between thin bars, so that no stripes appear.
        let gap = if self.pitch < 9.0 { 0.0 } else { (self.pitch * 0.12).round().max(2.0) };
        let width = ((self.place(position) - gap).min(WIDEST_BAR) * share).max(2.0);
        (self.x(position) - width / 2.0, self.x(position) + width / 2.0)
    }

    /// The value to draw. A short last bar is drawn narrow instead of low, as in any histogram, but
    /// never above its neighbour on that account.
    fn height(&self, values: &[f64], position: usize) -> f64 {
        let (value, fill) = (values[position], self.bins.fill(self.bins.bins[position]));
        match position.checked_sub(1) {
            Some(before) if self.figure.bands().is_empty() && self.is_exactly() => {
                (value / fill).min(values[before].max(value))
            }
            _ => value,
        }
    }

    fn is_exactly(&self) -> bool {
        self.figure.annotation.view() == View::Exactly
    }

    fn columns(&self, canvas: &mut Canvas, layer: &Layer) {
        for (position, value) in layer.values.iter().enumerate() {
            let (left, right) = self.sides(position, 1.0);
            // Whatever can happen stays visible.
            let least = if *value > 0.0 { 2.0 } else { 0.0 };
            let top = self.y(self.height(&layer.values, position)).min(self.bottom - least);
            let mut fill =
                |top, colour| canvas.rectangle((left, top), (right, self.bottom), colour);
            match &self.figure.annotation {
                Annotation::Chances(_) => fill(top, palette::BAR),
                Annotation::Passing { shares, .. } => {
                    fill(top, palette::FAILING);
                    fill(self.bottom - (self.bottom - top) * shares[position], palette::PASSING);
                }
                Annotation::Bands(bands) => {
                    // Neighbouring bands touch, so that they read as one.
                    let (band, inner) = (bands[position], self.sides(position, 0.72));
                    let half = self.place(position).min(WIDEST_BAR) / 2.0;
                    let (left, right) = (self.x(position) - half, self.x(position) + half);
                    canvas.rectangle(
                        (left, self.y(band.high)),
                        (right, self.y(band.low)),
                        palette::BAND,
                    );
                    canvas.rectangle((inner.0, top), (inner.1, self.bottom), palette::BAR);
                    let y = self.y(band.expected);
                    canvas.rectangle((left, y - 2.0), (right, y + 2.0), palette::INK);
                }
            }
        }
        let labelled = self.amounts(canvas, layer);
        for (position, _) in &layer.marks {
            let above = self.y(self.height(&layer.values, *position)) - labelled;
            let x = self.x(*position);
            let y = self.bottom - PLOT_HEIGHT - MARK_HEIGHT;
            canvas.rectangle((x - 1.5, y + 20.0), (x + 1.5, above - 16.0), palette::INK);
            canvas.marker((x, above - 20.0), 11.0, Shape::Down, palette::INK);
        }
        if let Some(totals) = layer.rolled() {
            let label = format!("Rolled {totals}");
            let label = TextStyle::Strong.shorten(&label, WIDTH - 2.0 * MARGIN);
            let places = layer.marks.iter().map(|(position, _)| self.x(*position));
            let at = (
                places.sum::<f64>() / layer.marks.len() as f64,
                self.bottom - PLOT_HEIGHT - MARK_HEIGHT,
            );
            centred(canvas, &label, at, TextStyle::Strong, palette::INK);
        }
    }

    /// Writes each chance over its bar if there is room, and gives the height that took.
    fn amounts(&self, canvas: &mut Canvas, layer: &Layer) -> f64 {
        let telling = |(_, value): &(usize, &f64)| **value > 0.0 && **value < 0.999_95;
        let amount = |(position, value): (usize, &f64)| {
            (position, self.figure.amount(*value).replace('%', ""))
        };
        let amounts: Vec<_> = layer.values.iter().enumerate().filter(telling).map(amount).collect();
        let crowded =
            amounts.iter().any(|(_, amount)| TextStyle::Small.width(amount) + 4.0 > self.pitch);
        if crowded || amounts.is_empty() || !self.figure.bands().is_empty() {
            return 0.0;
        }
        for (position, amount) in amounts {
            let (x, y) = (self.x(position), self.y(layer.values[position]) - 18.0);
            let half = TextStyle::Small.width(&amount) / 2.0 + 2.0;
            canvas.rectangle((x - half, y - 12.0), (x + half, y + 12.0), palette::CARD);
            canvas.text(&amount, (x, y), TextStyle::Small, Align::Centre, palette::INK);
        }
        32.0
    }

    fn lines(&self, canvas: &mut Canvas) {
        let layers = || self.figure.layers.iter().enumerate();
        for (index, layer) in layers() {
            let (colour, shape) = palette::series(index);
            let point = |position| (self.x(position), self.y(self.height(&layer.values, position)));
            let possible = (0..layer.values.len()).filter(|position| layer.values[*position] > 0.0);
            let mut positions: Vec<usize> = possible.collect();
            // Impossible totals are stepped over, but an empty range is a true dip.
            if let (Spacing::Grouped { .. }, [first, .., last]) =
                (self.bins.spacing, &positions[..])
            {
                positions = (*first..=*last).collect();
            }
            let points: Vec<Point> = positions.into_iter().map(point).collect();
            for pair in points.windows(2) {
                canvas.line(pair[0], pair[1], 4.0, colour);
            }
            let skip = ((26.0 / self.pitch).ceil() as usize).min(points.len().div_ceil(3)).max(1);
            for point in points.iter().skip(index % skip).step_by(skip) {
                canvas.marker(*point, 8.0, shape, colour);
            }
        }
        for (index, layer) in layers() {
            for &(position, _) in &layer.marks {
                let (colour, shape) = palette::series(index);
                let (x, y) = (self.x(position), self.y(self.height(&layer.values, position)));
                let top = self.bottom - PLOT_HEIGHT - MARK_HEIGHT + 10.0;
                canvas.rectangle((x - 1.5, top), (x + 1.5, y), colour);
                canvas.marker((x, y), 13.0, shape, colour);
                canvas.marker((x, top), 13.0, shape, colour);
            }
        }
    }
}

fn rows(canvas: &mut Canvas, figure: &Figure, names: &[String], layer: &Layer, top: f64) {
    let widest =
        |texts: &[String]| texts.iter().map(|t| TextStyle::Strong.width(t)).fold(0.0, f64::max);
    let amounts: Vec<String> = layer.values.iter().map(|value| figure.amount(*value)).collect();
    let left = MARGIN + widest(names) + 20.0;
    let right = WIDTH - MARGIN - widest(&amounts) - 20.0;
    let x = |value: f64| left + (right - left) * value / figure.peak().max(f64::MIN_POSITIVE);
    for (position, (name, value)) in names.iter().zip(&layer.values).enumerate() {
        let y = top + ROW_HEIGHT * (position as f64 + 0.5);
        let mut bar = |from: f64, to: f64, half: f64, colour| {
            canvas.rectangle((from, y - half), (to, y + half), colour);
        };
        let end = if *value > 0.0 { x(*value).max(left + 2.0) } else { left };
        let (style, colour) = match &layer.marks[..] {
            [] => (TextStyle::Label, palette::BAR),
            marks if marks.iter().any(|(rolled, _)| *rolled == position) => {
                (TextStyle::Strong, palette::PASSING)
            }
            _ => (TextStyle::Label, palette::FAILING),
        };
        if let Some(band) = figure.bands().get(position) {
            bar(x(band.low), x(band.high), 27.0, palette::BAND);
            bar(left, end, 15.0, colour);
            bar(x(band.expected) - 2.0, x(band.expected) + 2.0, 27.0, palette::INK);
        } else {
            bar(left, end, 24.0, colour);
        }
        canvas.text(name, (MARGIN, y), style, Align::Left, palette::INK);
        let clear = figure.bands().get(position).map_or(end, |band| end.max(x(band.high)));
        canvas.text(&amounts[position], (clear + 16.0, y), style, Align::Left, palette::INK);
    }
}

/// Text centred on `at`, or as near as the edges of the picture allow.
fn centred(canvas: &mut Canvas, text: &str, at: Point, style: TextStyle, colour: RGBColor) {
    let half = style.width(text) / 2.0 + 8.0;
    canvas.text(text, (at.0.max(half).min(WIDTH - half), at.1), style, Align::Centre, colour);
}
