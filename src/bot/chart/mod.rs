//! Plain series become a PNG, or bars of text for a terminal.
//!
//! Any series can be drawn: wide ones are binned and thin tails cropped, and the chart says so.
//! The font covers Latin, Greek and Cyrillic only, so a user's words are drawn only if they pass
//! [`can_draw`].

mod band;
mod bar;
mod bins;
mod captions;
mod columns;
mod data;
mod figure;
mod format;
mod masses;
mod picture;
mod rows;
mod style;
mod text;

pub use data::{Chart, Column, Over, Passing, Plot, Quantity, Series, View};
use figure::Figure;

pub use masses::Masses;

/// Whether the font has every character of `text`.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(|c| matches!(c, ' '..='~' | '\u{a0}'..='\u{4ff}' | '\u{2010}'..='\u{2027}'))
}

/// `language` if the font has its script, and otherwise English. That suits a table of fixed width
/// too, since the letters that the font lacks are those whose width is uncertain.
pub fn drawable_language(language: Language) -> Language {
    if can_draw(&say!("language-name").bare(language)) { language } else { Language::english() }
}

impl Chart {
    /// A chart with no small print.
    pub fn new(title: impl Into<Text>, plot: Plot) -> Self {
        Self { title: title.into(), plot, notes: Vec::new() }
    }

    /// The chart as a PNG file.
    pub fn png(&self, language: Language) -> Vec<u8> {
        picture::png(&Figure::new(self, columns::BARS, drawable_language(language)))
    }

    /// Says what the picture shows, in under 1,000 characters.
    pub fn alt(&self, language: Language) -> String {
        text::alt(&Figure::new(self, columns::BARS, language))
    }

    /// The chart as lines of text, at most 80 columns wide where the numbers allow.
    pub fn bars(&self) -> String {
        text::bars(&Figure::new(self, text::ROWS, Language::english()))
    }
}

#[cfg(test)]
mod tests;

use crate::bot::language::Language;
use crate::bot::text::{Text, say};
