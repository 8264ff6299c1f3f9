//! What a chart is made from: plain series, with no layout.

use serde::{Deserialize, Serialize};

use super::Masses;
use crate::bot::text::{Numeral, Text};

/// A chart that is ready to draw.
#[derive(Debug, Clone)]
pub struct Chart {
    /// Usually a canonical expression. It is cut short if it does not fit.
    pub title: Text,
    pub plot: Plot,
    /// Small print, such as that the figures were simulated.
    pub notes: Vec<Text>,
}

/// What a chart shows.
#[derive(Debug, Clone)]
pub enum Plot {
    /// The chance of each total of one roll, with any `rolled` totals marked.
    Distribution { chances: Masses, view: View, passing: Option<Passing>, rolled: Vec<i64> },
    /// The chances of up to ten named rolls, one over another.
    Overlay { series: Vec<Series>, view: View },
    /// How often each number came up, against its chance.
    Observed { counts: Masses, chances: Masses },
    /// How often a fair die's faces came up, as `(lowest, highest, count)` for each run of faces.
    /// The runs are adjacent, ascending and equally long, but for the last.
    ObservedRanges { ranges: Vec<(i64, i64, u64)> },
    /// How often each named outcome came up, and its chance.
    ObservedOutcomes(Vec<(Text, u64, f64)>),
    /// Figures that are already worked out, side by side. `measure` says in words what they are.
    Figures { over: Over, quantity: Quantity, measure: Text, columns: Vec<Column> },
}

/// What each figure of a [`Column`] belongs to.
#[derive(Debug, Clone)]
pub enum Over {
    /// Adjacent whole numbers, ascending.
    Values(Vec<i64>),
    Names(Vec<Text>),
}

/// What some figures are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Chance,
    /// Chances that come to 1 across the columns, and so are stacked.
    Share,
    Number,
}

/// A named run of figures, each as a number and in words.
#[derive(Debug, Clone)]
pub struct Column {
    pub name: Text,
    pub figures: Vec<(f64, Numeral)>,
    /// The positions of any outcomes that were rolled.
    pub rolled: Vec<usize>,
}

/// Which chance a bar shows. Buttons carry it, so its spelling can never change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

/// The part of a distribution that passes a test.
#[derive(Debug, Clone)]
pub struct Passing {
    /// The chance of rolling each total and passing with it.
    pub chances: Masses,
    /// What the highlight means, such as `10 or more: 16.67%`.
    pub legend: Text,
}

/// One roll of an overlay.
#[derive(Debug, Clone)]
pub struct Series {
    pub name: Text,
    pub chances: Masses,
    pub rolled: Vec<i64>,
}
