//! What one bar is made of, whether it stands or lies.

use plotters::style::RGBColor;

use super::figure::{Figure, Kind};
use super::style;

/// The values that a rectangle runs between, its share of the bar's thickness, and its colour.
pub type Piece = (f64, f64, f64, RGBColor);

/// The bar at `position`, back to front. `pixel` is the value that one pixel stands for.
pub fn pieces(figure: &Figure, position: usize, value: f64, pixel: f64) -> Vec<Piece> {
    // Whatever can happen stays visible.
    let end = if value > 0.0 { value.max(2.0 * pixel) } else { value };
    let rule = |at: f64, share, colour| (at - 2.0 * pixel, at + 2.0 * pixel, share, colour);
    let filled = |share: f64, colour| (0.0, end * share, 1.0, colour);
    match &figure.kind {
        Kind::Lines => Vec::new(),
        Kind::Bars => vec![filled(1.0, style::BAR)],
        Kind::Passing { shares, .. } => {
            vec![filled(1.0, style::FAILING), filled(shares[position], style::PASSING)]
        }
        Kind::Observed(bands) => {
            // Bands are thicker than their bars, so that neighbours touch and read as one.
            let (band, bar) = (bands[position], (0.0, end, 0.72, style::BAR));
            let expected = rule(band.expected, 1.25, style::INK);
            if !figure.has_wide_bands() {
                return vec![(band.low, band.high, 1.25, style::BAND), bar, expected];
            }
            let limits = [band.low, band.high].into_iter().filter(|limit| *limit > 0.0);
            limits.map(|limit| rule(limit, 1.0, style::BAND_EDGE)).chain([bar, expected]).collect()
        }
        Kind::Stacked => {
            Vec::from_iter((0..).zip(&figure.layers).scan(0.0, |sum, (index, layer)| {
                let from = std::mem::replace(sum, *sum + layer.values[position]);
                Some((from, *sum, 1.0, style::share(index, figure.layers.len())))
            }))
        }
    }
}
