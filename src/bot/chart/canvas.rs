//! Rectangles, smooth lines, markers and text on a bitmap, and that bitmap as a PNG.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use plotters::prelude::{BitMapBackend, Color, DrawingBackend, RGBColor};

use super::palette::{self, Shape};

pub const WIDTH: f64 = 960.0;

// Each font file carries its own notice, and docs/font-license.txt is a copy to read.
static REGULAR: LazyLock<FontRef> = LazyLock::new(|| embedded(dejavu::sans::regular()));
static BOLD: LazyLock<FontRef> = LazyLock::new(|| embedded(dejavu::sans::bold()));

fn embedded(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the embedded font is valid")
}

/// Pixels from the left and from the top.
pub type Point = (f64, f64);

/// A style of text. A phone shows a chart at about a third of its size, so all are large.
#[derive(Debug, Clone, Copy)]
pub enum TextStyle {
    Title,
    Strong,
    Label,
    Small,
}

/// Which part of a text lies at the point given.
#[derive(Debug, Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl TextStyle {
    /// How many pixels `text` takes.
    pub fn width(self, text: &str) -> f64 {
        self.lay_out(text).1
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn shorten(self, text: &str, room: f64) -> String {
        let (glyphs, width) = self.lay_out(text);
        if width <= room {
            return text.into();
        }
        let room = room - self.width("…");
        let fitting = glyphs.iter().skip(1).take_while(|next| f64::from(next.position.x) <= room);
        text.chars().take(fitting.count()).chain(['…']).collect()
    }

    fn font(self) -> (&'static FontRef<'static>, f32) {
        match self {
            Self::Title => (&BOLD, 46.0),
            Self::Strong => (&BOLD, 32.0),
            Self::Label => (&REGULAR, 32.0),
            Self::Small => (&REGULAR, 27.0),
        }
    }

    // plotters' own text drops each glyph's side bearing, which makes digits look ragged.
    fn lay_out(self, text: &str) -> (Vec<Glyph>, f64) {
        let (font, size) = self.font();
        let font = font.as_scaled(size);
        let mut x = 0.0;
        let place = |character| {
            let glyph = Glyph { position: point(x, 0.0), ..font.scaled_glyph(character) };
            x += font.h_advance(glyph.id);
            glyph
        };
        (text.chars().map(place).collect(), x.into())
    }
}

/// A bitmap to draw on. Whatever falls outside it is left out.
pub struct Canvas<'a>(BitMapBackend<'a>);

/// The PNG file of what `draw` puts on a blank card.
pub fn png(height: f64, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let size = (WIDTH as u32, height as u32);
    let mut pixels = vec![0; size.0 as usize * size.1 as usize * 3];
    let mut canvas = Canvas(BitMapBackend::with_buffer(&mut pixels, size));
    canvas.rectangle((0.0, 0.0), (WIDTH, height), palette::CARD);
    draw(&mut canvas);
    drop(canvas);
    let mut file = Vec::new();
    PngEncoder::new_with_quality(&mut file, CompressionType::Level(2), FilterType::Up)
        .write_image(&pixels, size.0, size.1, ExtendedColorType::Rgb8)
        .expect("a whole bitmap encodes into memory");
    file
}

// A backend that draws into memory has no way to fail, so its results are dropped.
impl Canvas<'_> {
    /// Fills between two corners, snapped to whole pixels.
    pub fn rectangle(&mut self, top_left: Point, bottom_right: Point, colour: RGBColor) {
        // The nudge makes neighbours agree on an edge that lies half way across a pixel.
        let snap = |(x, y): Point| ((x + 1e-6).round() as i32, (y + 1e-6).round() as i32);
        let (from, to) = (snap(top_left), snap(bottom_right));
        if from.0 < to.0 && from.1 < to.1 {
            let _ = self.0.draw_rect(from, to, &colour, true);
        }
    }

    /// A smooth line with round ends.
    pub fn line(&mut self, from: Point, to: Point, thickness: f64, colour: RGBColor) {
        // Short pieces keep the area to shade close to the line itself.
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let pieces = (dx.abs().min(dy.abs()) / 12.0).ceil().max(1.0);
        let (dx, dy) = (dx / pieces, dy / pieces);
        let squared = (dx * dx + dy * dy).max(1e-9);
        for piece in 0..pieces as u32 {
            let along = f64::from(piece) + 0.5;
            let centre = (from.0 + dx * along, from.1 + dy * along);
            let reach = ((dx.abs() + thickness) / 2.0, (dy.abs() + thickness) / 2.0);
            self.shade(centre, reach, colour, |x, y| {
                let t = ((x * dx + y * dy) / squared).clamp(-0.5, 0.5);
                length(x - t * dx, y - t * dy) - thickness / 2.0
            });
        }
    }

    /// A marker that looks about as large as a disc of `radius`.
    pub fn marker(&mut self, centre: Point, radius: f64, shape: Shape, colour: RGBColor) {
        let triangle = |x: f64, y: f64| y.max(x.abs() * 0.866 - y * 0.5) - radius * 0.7;
        self.shade(centre, (radius * 1.5, radius * 1.5), colour, |x, y| match shape {
            Shape::Disc => length(x, y) - radius,
            Shape::Square => x.abs().max(y.abs()) - radius * 0.9,
            Shape::Diamond => (x.abs() + y.abs()) * 0.707 - radius * 0.9,
            Shape::Up => triangle(x, y),
            Shape::Down => triangle(x, -y),
        });
    }

    /// One line of text, whose digits are centred on the height of `at`.
    pub fn text(
        &mut self,
        text: &str,
        at: Point,
        style: TextStyle,
        align: Align,
        colour: RGBColor,
    ) {
        let ((font, size), (glyphs, width)) = (style.font(), style.lay_out(text));
        let left = match align {
            Align::Left => at.0,
            Align::Centre => at.0 - width / 2.0,
            Align::Right => at.0 - width,
        };
        let origin = (left.round() as i32, (at.1 + f64::from(size) * 0.313).round() as i32);
        for outline in glyphs.into_iter().filter_map(|glyph| font.outline_glyph(glyph)) {
            let corner = outline.px_bounds().min;
            let (left, top) = (origin.0 + corner.x as i32, origin.1 + corner.y as i32);
            outline.draw(|x, y, cover| {
                self.blend(left + x as i32, top + y as i32, colour, cover.into())
            });
        }
    }

    /// Fills the shape whose signed `distance` from each point near `centre` is given.
    fn shade(
        &mut self,
        centre: Point,
        reach: Point,
        colour: RGBColor,
        distance: impl Fn(f64, f64) -> f64,
    ) {
        let around =
            |middle: f64, reach: f64| (middle - reach - 1.0) as i32..=(middle + reach) as i32;
        for y in around(centre.1, reach.1) {
            for x in around(centre.0, reach.0) {
                let outside =
                    distance(f64::from(x) + 0.5 - centre.0, f64::from(y) + 0.5 - centre.1);
                self.blend(x, y, colour, 0.5 - outside);
            }
        }
    }

    fn blend(&mut self, x: i32, y: i32, colour: RGBColor, cover: f64) {
        // Few shades look as smooth as many, and compress much better.
        let shade = (cover * 8.0 + 0.5) as u8;
        if shade > 0 {
            let colour = colour.mix(f64::from(shade.min(8)) / 8.0);
            let _ = self.0.draw_pixel((x, y), colour.to_backend_color());
        }
    }
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}
