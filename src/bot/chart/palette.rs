//! Colours and markers. A chart is an opaque dark card, so it looks the same in any theme.
//!
//! The hues are Okabe and Ito's, which stay apart for colour-blind readers. No meaning rests on hue
//! alone: passing bars are also much brighter, and overlaid rolls also differ in their markers.

use plotters::style::RGBColor;

pub const CARD: RGBColor = RGBColor(0x1e, 0x21, 0x29);
pub const GRID: RGBColor = RGBColor(0x38, 0x3d, 0x49);
pub const INK: RGBColor = RGBColor(0xf5, 0xf6, 0xf8);
pub const FAINT_INK: RGBColor = RGBColor(0xb9, 0xc0, 0xcc);
pub const BAR: RGBColor = RGBColor(0x56, 0xb4, 0xe9);
pub const PASSING: RGBColor = RGBColor(0xff, 0xb8, 0x2e);
pub const FAILING: RGBColor = RGBColor(0x56, 0x74, 0x96);
pub const BAND: RGBColor = RGBColor(0x46, 0x4d, 0x5d);

/// The outline of a marker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Disc,
    Square,
    Diamond,
    Up,
    Down,
}

/// The colour and marker of the overlaid roll at `position`. The first ten pairs all differ.
pub fn series(position: usize) -> (RGBColor, Shape) {
    let colours = [
        BAR,
        RGBColor(0xe6, 0x9f, 0x00),
        INK,
        RGBColor(0x00, 0x9e, 0x73),
        RGBColor(0xcc, 0x79, 0xa7),
        RGBColor(0xf0, 0xe4, 0x42),
        RGBColor(0xd5, 0x5e, 0x00),
    ];
    let shapes = [Shape::Disc, Shape::Square, Shape::Up, Shape::Diamond, Shape::Down];
    (colours[position % colours.len()], shapes[position % shapes.len()])
}
