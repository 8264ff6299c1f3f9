//! A plot with a row for each name.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::bar::pieces;
use super::figure::{Figure, Kind};
use super::style::{self, Area, Drawn, INK, LABEL, ROOM, SMALL, STRONG, Type};
use crate::bot::text::Text;

const ROW: i32 = 68;
const PADDING: i32 = 11;

pub fn height(names: &[Text]) -> i32 {
    ROW * names.len() as i32 + 2 * PADDING
}

pub fn draw(area: &Area, figure: &Figure, names: &[Text]) -> Drawn {
    let Some(layer) = figure.layers.first() else { return Ok(()) };
    let is_stacked = matches!(figure.kind, Kind::Stacked);
    let top = height(names);
    let names =
        Vec::from_iter(names.iter().map(|it| LABEL.shorten(&figure.words(it), ROOM * 2 / 5)));
    let amounts = Vec::from_iter(layer.amounts.iter().map(|amount| figure.words(amount)));
    let widest = |texts: &[String], of: Type| texts.iter().map(|it| of.width(it) + 20).max();
    let left = widest(&names, LABEL).unwrap_or(0);
    let right = widest(&amounts, STRONG).filter(|_| !is_stacked).unwrap_or(0);
    let peak = figure.peak().max(1e-9);
    let middle = |row: usize| top - PADDING - ROW * row as i32 - ROW / 2;
    let middles = (0..top).with_key_points((0..names.len()).map(middle).collect());
    let mut chart = (ChartBuilder::on(area).margin_right(right).y_label_area_size(left))
        .build_cartesian_2d(0.0..peak, middles)?;
    (chart.configure_mesh().disable_mesh().axis_style(TRANSPARENT).set_all_tick_mark_size(10))
        .y_label_formatter(&|y| names[((top - y) / ROW) as usize].clone())
        .y_label_offset(Type::RISE)
        .label_style(LABEL.font().color(&INK))
        .draw()?;

    let pixel = peak / f64::from(ROOM - left - right);
    for (row, &value) in layer.values.iter().enumerate() {
        let (y, mut pieces) = (middle(row), pieces(figure, row, value, pixel));
        let is_rolled = layer.marks.iter().any(|&(rolled, _)| rolled == row);
        if !layer.marks.is_empty() {
            pieces[0].3 = if is_rolled { style::PASSING } else { style::FAILING };
        }
        chart.draw_series(pieces.iter().map(|&(from, to, share, colour)| {
            let half = (share * 23.0) as i32;
            Rectangle::new([(from, y - half), (to, y + half)], colour.filled())
        }))?;
        if is_stacked {
            let amounts =
                pieces.iter().zip(figure.layers.iter().map(|it| figure.words(&it.amounts[row])));
            let fitting =
                amounts.filter(|(it, text)| it.1 - it.0 > f64::from(SMALL.width(text)) * pixel);
            chart.draw_series(fitting.map(|(&(from, to, _, colour), amount)| {
                let ink = if colour == style::FAILING { INK } else { style::CARD };
                EmptyElement::at(((from + to) / 2.0, y))
                    + SMALL.text(&amount, (0, 0), HPos::Center, ink)
            }))?;
        } else {
            let end = EmptyElement::at((pieces.iter().map(|it| it.1).fold(0.0, f64::max), y));
            let weight = if is_rolled { STRONG } else { LABEL };
            chart.draw_series([end + weight.text(&amounts[row], (16, 0), HPos::Left, INK)])?;
        }
    }
    Ok(())
}
