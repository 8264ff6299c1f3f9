//! Colours, markers and type. A chart is an opaque dark card, so it looks the same in any theme.
//!
//! The hues are Okabe and Ito's, which stay apart for colour-blind readers. No meaning rests on hue
//! alone: passing bars are also much brighter, lines differ in their markers, and stacks keep the
//! order of their legend.

use std::sync::Once;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::register_font;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// A part of a picture, measured in pixels.
pub type Area<'a> = DrawingArea<BitMapBackend<'a>, Shift>;
pub type Drawn = DrawResult<(), BitMapBackend<'static>>;

pub const WIDTH: i32 = 960;
pub const MARGIN: i32 = 28;
pub const ROOM: i32 = WIDTH - 2 * MARGIN;

pub const CARD: RGBColor = RGBColor(0x1e, 0x21, 0x29);
pub const GRID: RGBColor = RGBColor(0x38, 0x3d, 0x49);
pub const INK: RGBColor = RGBColor(0xf5, 0xf6, 0xf8);
pub const FAINT_INK: RGBColor = RGBColor(0xb9, 0xc0, 0xcc);
pub const BAR: RGBColor = RGBColor(0x56, 0xb4, 0xe9);
pub const PASSING: RGBColor = RGBColor(0xff, 0xb8, 0x2e);
pub const FAILING: RGBColor = RGBColor(0x56, 0x74, 0x96);
pub const BAND: RGBColor = RGBColor(0x46, 0x4d, 0x5d);
pub const BAND_EDGE: RGBColor = RGBColor(0x8a, 0x93, 0xa6);

const SERIES: [RGBColor; 7] = [
    BAR,
    RGBColor(0xe6, 0x9f, 0x00),
    INK,
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xf0, 0xe4, 0x42),
    RGBColor(0xd5, 0x5e, 0x00),
];

/// A disc, a square, a triangle, a diamond and a triangle on its tip, each by its corners.
const SHAPES: [&[(i32, i32)]; 5] = [
    &[(-4, -8), (4, -8), (8, -4), (8, 4), (4, 8), (-4, 8), (-8, 4), (-8, -4)],
    &[(-7, -7), (7, -7), (7, 7), (-7, 7)],
    &[(0, -11), (10, 6), (-10, 6)],
    &[(0, -10), (10, 0), (0, 10), (-10, 0)],
    POINTER,
];
pub const POINTER: &[(i32, i32)] = &[(-10, -6), (10, -6), (0, 11)];

/// The colour and marker of the line at `position`. The first ten pairs all differ.
pub fn series(position: usize) -> (RGBColor, &'static [(i32, i32)]) {
    (SERIES[position % SERIES.len()], SHAPES[position % SHAPES.len()])
}

/// The colour of the share at `position` in a stack of `count`. The last is usually a failure, and
/// green comes late so that it is seldom one.
pub fn share(position: usize, count: usize) -> RGBColor {
    let [sky, orange, _, green, pink, yellow, red] = SERIES;
    let colours = [orange, sky, pink, yellow, FAINT_INK, red, green];
    if position + 1 == count { FAILING } else { colours[position % colours.len()] }
}

/// `shape` around a point.
pub fn marker(shape: &[(i32, i32)], (x, y): (i32, i32), colour: RGBColor) -> Polygon<(i32, i32)> {
    Polygon::new(Vec::from_iter(shape.iter().map(|(dx, dy)| (x + dx, y + dy))), colour)
}

/// A size and weight of text. A phone shows a chart at about a third of its size, so all are large.
#[derive(Clone, Copy)]
pub struct Type(f64, FontStyle);

pub const TITLE: Type = Type(46.0, FontStyle::Bold);
pub const STRONG: Type = Type(32.0, FontStyle::Bold);
pub const LABEL: Type = Type(32.0, FontStyle::Normal);
pub const SMALL: Type = Type(27.0, FontStyle::Normal);

impl Type {
    /// How far plotters sets the middle of a label's digits above their anchor.
    pub const RISE: i32 = 7;

    pub fn font(self) -> FontDesc<'static> {
        static EMBEDDED: Once = Once::new();
        // Each font file carries its own notice, and docs/font-license.txt is a copy to read.
        EMBEDDED.call_once(|| {
            let _ = register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular());
            let _ = register_font("sans-serif", FontStyle::Bold, dejavu::sans::bold());
        });
        FontDesc::new(FontFamily::SansSerif, self.0, self.1)
    }

    /// `words` with the middle of their digits at the height of `at`.
    pub fn text(self, words: &str, at: (i32, i32), anchor: HPos, ink: RGBColor) -> Words {
        let style = self.font().color(&ink).pos(Pos::new(anchor, VPos::Center));
        Text::new(words.to_owned(), (at.0, at.1 + Self::RISE), style)
    }

    /// How many pixels `words` take.
    pub fn width(self, words: &str) -> i32 {
        self.font().box_size(words).map_or(0, |(width, _)| width as i32)
    }

    /// `words`, cut short with an ellipsis if they are wider than `room`.
    pub fn shorten(self, words: &str, room: i32) -> String {
        let ends: Vec<usize> = words.char_indices().map(|(at, _)| at).take(200).collect();
        let cut = |end: &usize| format!("{}…", &words[..*end]);
        match self.width(words) <= room {
            true => words.into(),
            false => {
                cut(&ends[ends.partition_point(|end| self.width(&cut(end)) <= room).max(1) - 1])
            }
        }
    }
}

type Words = Text<'static, (i32, i32), String>;
