//! A figure as a PNG: columns or lines over totals, or rows for names.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use plotters::prelude::*;

use super::captions::Captions;
use super::figure::{Axis, Figure};
use super::style::{CARD, MARGIN, WIDTH};
use super::{columns, rows};

pub fn png(figure: &Figure) -> Vec<u8> {
    let captions = Captions::new(figure);
    let (above, below) = captions.heights();
    let body = match &figure.axis {
        Axis::Totals(_) => columns::height(figure),
        Axis::Names(names) => rows::height(names),
    };
    let (width, height) = (WIDTH as u32, (above + body + below) as u32);
    let mut pixels = vec![0; (width * height * 3) as usize];
    let mut draw = || {
        let card = BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area();
        card.fill(&CARD)?;
        let (top, bottom) = card.split_vertically(above + body);
        captions.draw(&top, &bottom)?;
        let plot = top.margin(above, 0, MARGIN, MARGIN);
        match &figure.axis {
            Axis::Totals(bins) => columns::draw(&plot, figure, bins),
            Axis::Names(names) => rows::draw(&plot, figure, names),
        }
    };
    draw().expect("with its font embedded, a chart draws into memory");
    let mut file = Vec::new();
    // The next level saves a quarter of the bytes, and takes as long again as the rest of the chart.
    PngEncoder::new_with_quality(&mut file, CompressionType::Level(1), FilterType::Up)
        .write_image(&pixels, width, height, ExtendedColorType::Rgb8)
        .expect("a whole bitmap encodes into memory");
    file
}
