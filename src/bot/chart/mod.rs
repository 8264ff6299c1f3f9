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
pub use format::{percent, thousands, uncertain_percent};
pub use masses::Masses;

/// Whether the font has every character of `text`.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(|c| matches!(c, ' '..='~' | '\u{a0}'..='\u{4ff}' | '\u{2010}'..='\u{2027}'))
}

impl Chart {
    /// A chart with no small print.
    pub fn new(title: impl Into<String>, plot: Plot) -> Self {
        Self { title: title.into(), plot, note: None }
    }

    /// The chart as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        picture::png(&Figure::new(self, columns::BARS))
    }

    /// Says what the picture shows, in under 1,000 characters.
    pub fn alt(&self) -> String {
        text::alt(&Figure::new(self, columns::BARS))
    }

    /// The chart as lines of text, at most 80 columns wide where the numbers allow.
    pub fn bars(&self) -> String {
        text::bars(&Figure::new(self, text::ROWS))
    }
}

#[cfg(test)]
mod tests;
