//! A plot of columns or lines over totals.

use plotters::coord::combinators::WithKeyPoints;
use plotters::coord::types::{RangedCoordf64, RangedCoordi32};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::bar::pieces;
use super::bins::{Bins, Spacing};
use super::figure::{Figure, Kind, Layer};
use super::format::compact;
use super::style::{self, Area, Drawn, INK, LABEL, MARGIN, ROOM, SMALL, STRONG, Type, marker};
use crate::bot::text::{Numeral, numeral, say};

/// The most bars that a picture shows.
pub const BARS: usize = 120;
const PLOT_HEIGHT: i32 = 350;
const AXIS_HEIGHT: i32 = 50;
const MARK_HEIGHT: i32 = 44;
const WIDEST_BAR: f64 = 150.0;

/// Along the totals the unit is the pixel, so that every gap between bars is equally wide.
type Axes = Cartesian2d<WithKeyPoints<RangedCoordi32>, RangedCoordf64>;

struct Plot<'a, 'b> {
    chart: ChartContext<'a, BitMapBackend<'b>, Axes>,
    figure: &'a Figure,
    bins: &'a Bins,
    /// Pixels for each bar.
    pitch: f64,
    /// The value that one pixel of height stands for.
    pixel: f64,
}

pub fn height(figure: &Figure) -> i32 {
    26 + i32::from(figure.is_marked()) * MARK_HEIGHT + PLOT_HEIGHT + AXIS_HEIGHT
}

pub fn draw(area: &Area, figure: &Figure, bins: &Bins) -> Drawn {
    let values = figure.layers.iter().flat_map(|layer| &layer.values);
    let floor = values.copied().fold(0.0, f64::min) * 1.12;
    let ceiling = match figure.kind {
        Kind::Observed(_) => figure.peak().max(2.0) * 1.04,
        Kind::Stacked => 100.0,
        _ if figure.accumulates => 112.0,
        _ => figure.peak().max(0.01) * 1.12,
    };
    // Few counts get few ticks, so that each is a whole number.
    let most = if figure.bands().is_empty() { 6 } else { (ceiling as usize + 1).min(6) };
    let ticks = RangedCoordf64::from(floor..ceiling).key_points(most);
    let step = ticks.get(1).map_or(1.0, |second| second - ticks[0]);
    let value_label = |value: &f64| {
        figure.words(&match (value * 1e6).round() / 1e6 + 0.0 {
            value if figure.in_percent => numeral(format!("{value}%")),
            value if step > 0.9 => compact(value as i128, step.round() as i128),
            value => numeral(value),
        })
    };
    let left = ticks.iter().map(|tick| LABEL.width(&value_label(tick))).max().unwrap_or(0) + 14;
    let pitch = f64::from(ROOM - left) / bins.bins.len() as f64;
    let (places, labels) = total_labels(figure, bins, pitch, ROOM - left);

    let mut chart = ChartBuilder::on(area)
        .margin_top(height(figure) - PLOT_HEIGHT - AXIS_HEIGHT)
        .x_label_area_size(AXIS_HEIGHT)
        .y_label_area_size(left)
        .build_cartesian_2d((0..ROOM - left).with_key_points(places.clone()), floor..ceiling)?;
    (chart.configure_mesh().disable_x_mesh().max_light_lines(0))
        .bold_line_style(style::GRID.stroke_width(2))
        .axis_style(style::BAND.stroke_width(2))
        .set_tick_mark_size(LabelAreaPosition::Left, 7)
        .set_tick_mark_size(LabelAreaPosition::Bottom, 11)
        .x_label_formatter(&|x| labels[places.partition_point(|place| place < x)].clone())
        .x_label_style(LABEL.font().color(&INK))
        .y_labels(most)
        .y_label_formatter(&value_label)
        .y_label_offset(Type::RISE)
        .y_label_style(LABEL.font().color(&style::FAINT_INK))
        .draw()?;
    let pixel = (ceiling - floor) / f64::from(PLOT_HEIGHT);
    let mut plot = Plot { chart, figure, bins, pitch, pixel };
    match (&figure.kind, figure.layers.first()) {
        (Kind::Lines, _) | (_, None) => (0..figure.layers.len()).try_for_each(|it| plot.line(it)),
        (_, Some(layer)) => plot.columns(layer),
    }
}

/// As many labels for the totals as fit `room`, and their distances from the left.
fn total_labels(figure: &Figure, bins: &Bins, pitch: f64, room: i32) -> (Vec<i32>, Vec<String>) {
    let fits = |labels: &Vec<(f64, String)>| {
        labels.windows(2).all(|pair| {
            let widths = f64::from(LABEL.width(&pair[0].1) + LABEL.width(&pair[1].1));
            (pair[1].0 - pair[0].0) * pitch >= widths * 0.6 + 12.0
        })
    };
    let worded =
        |ticks: Vec<(f64, Numeral)>| ticks.iter().map(|(at, it)| (*at, figure.words(it))).collect();
    let labels = bins.ticks().map(worded).find(fits).into_iter().flatten();
    let placed = labels.map(|(bars, label)| ((bars * pitch).round() as i32, label));
    placed.filter(|(x, label)| x + LABEL.width(label) / 2 < room + MARGIN).unzip()
}

impl Plot<'_, '_> {
    /// The middle and the width of the place that belongs to the bar at `position`.
    fn place(&self, position: usize) -> (f64, f64) {
        let width = self.pitch * self.bins.fill(self.bins.bins[position]);
        (self.pitch * position as f64 + width / 2.0, width)
    }

    /// The top of the bar at `position`. A short last bar of chances is drawn narrow instead of
    /// low, as in any histogram, but never above its neighbour on that account.
    fn top(&self, layer: &Layer, position: usize) -> (i32, f64) {
        let ((middle, width), value) = (self.place(position), layer.values[position]);
        let raised = (value * self.pitch / width).min(layer.values[position.max(1) - 1].max(value));
        let is_density = self.figure.has_gaps && !self.figure.accumulates;
        (middle.round() as i32, if is_density { raised } else { value })
    }

    fn columns(&mut self, layer: &Layer) -> Drawn {
        // Thin bars have no gaps, so that no stripes appear.
        let gap = if self.pitch < 9.0 { 0.0 } else { (self.pitch * 0.12).round().max(2.0) };
        let tops: Vec<_> = (0..layer.values.len()).map(|at| self.top(layer, at)).collect();
        for (position, top) in tops.iter().enumerate() {
            let (middle, room) = self.place(position);
            let pieces = pieces(self.figure, position, top.1, self.pixel).into_iter();
            self.chart.draw_series(pieces.map(|(from, to, share, colour)| {
                let half = ((room - gap).min(WIDEST_BAR) * share).min(room).max(2.0) / 2.0;
                // The nudge makes neighbours agree on an edge that lies half way across a pixel.
                let [left, right] = [-half, half].map(|side| (middle + side + 0.500_001) as i32);
                Rectangle::new([(left, from), (right, to)], colour.filled())
            }))?;
        }

        let bare = |it: &Numeral| self.figure.words(&numeral(it.as_str().trim_end_matches('%')));
        let amounts = tops.iter().zip(layer.amounts.iter().map(bare));
        let is_telling = |value: f64| !self.figure.has_gaps || value > 0.0 && value < 99.995;
        let mut amounts: Vec<_> = amounts.filter(|(top, _)| is_telling(top.1)).collect();
        let is_crowded = amounts.iter().any(|it| f64::from(SMALL.width(&it.1) + 4) > self.pitch);
        if is_crowded || matches!(self.figure.kind, Kind::Observed(_) | Kind::Stacked) {
            amounts.clear();
        }
        self.chart.draw_series(amounts.iter().map(|(top, amount)| {
            let (half, y) = (SMALL.width(amount) / 2 + 2, if top.1 < 0.0 { 18 } else { -18 });
            EmptyElement::at(**top)
                + Rectangle::new([(-half, y - 12), (half, y + 12)], style::CARD.filled())
                + SMALL.text(amount, (0, y), HPos::Center, INK)
        }))?;

        self.marks(layer, if amounts.is_empty() { 18 } else { 50 }, INK)?;
        let Some(totals) = layer.rolled() else { return Ok(()) };
        let words = STRONG.shorten(&self.figure.words(&say!("chart-rolled", totals)), ROOM - 100);
        let (half, marks) = (STRONG.width(&words) / 2, layer.marks.iter());
        let middle = marks.map(|it| tops[it.0].0).sum::<i32>() / layer.marks.len() as i32;
        let at =
            (middle.max(half - 50).min(self.chart.x_range().end - half), self.chart.y_range().end);
        let words = STRONG.text(&words, (0, -MARK_HEIGHT), HPos::Center, INK);
        self.chart.draw_series([EmptyElement::at(at) + words]).map(drop)
    }

    /// The line breaks off at totals that cannot be rolled.
    fn line(&mut self, index: usize) -> Drawn {
        let (layer, (colour, shape)) = (&self.figure.layers[index], style::series(index));
        let is_drawn = |position: &usize| !self.figure.has_gaps || layer.values[*position] > 0.0;
        let drawn: Vec<usize> = (0..layer.values.len()).filter(is_drawn).collect();
        let joins = self.bins.spacing != Spacing::Scattered || self.figure.accumulates;
        for run in drawn.chunk_by(|a, b| joins && a + 1 == *b) {
            let points: Vec<_> = run.iter().map(|&position| self.top(layer, position)).collect();
            self.chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(4)))?;
            let skip = ((26.0 / self.pitch).ceil() as usize).min(run.len().div_ceil(3));
            let marked = points.into_iter().skip(index % skip).step_by(skip);
            self.chart.draw_series(
                marked.map(|at| EmptyElement::at(at) + marker(shape, (0, 0), colour)),
            )?;
        }
        self.marks(layer, 24, colour)
    }

    /// Points from above the plot at each total that was rolled, and stops `clear` pixels short.
    fn marks(&mut self, layer: &Layer, clear: i32, colour: RGBColor) -> Drawn {
        let tops: Vec<_> = layer.marks.iter().map(|it| self.top(layer, it.0)).collect();
        let (ceiling, pixel) = (self.chart.y_range().end, self.pixel);
        let mark = |(x, value): (i32, f64)| {
            let start = ((value - ceiling) / pixel) as i32 - MARK_HEIGHT + 20;
            let stem = Rectangle::new([(-2, start), (2, -clear)], colour.filled());
            EmptyElement::at((x, value)) + stem + marker(style::POINTER, (0, -clear), colour)
        };
        self.chart.draw_series(tops.into_iter().map(mark)).map(drop)
    }
}
