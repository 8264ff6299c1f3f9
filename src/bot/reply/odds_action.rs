//! What the buttons around odds do. They keep to the rules of every `Action`.

use serde::{Deserialize, Serialize};

use crate::bot::chart::View;

/// A button that leads to odds, or stands under them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OddsAction {
    /// Shows the odds of the dice of this stored interaction.
    OfRoll(u64),
    /// Changes the chart.
    Show(Subject, ChartKind),
    Table(Subject),
    /// Rolls the dice, and marks the result on this chart.
    Roll(Subject, ChartKind),
    /// Changes the table and chart of the range that this interaction asked about.
    Range(u64, Measure),
}

/// The dice that some odds are of, by the id of an interaction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// What it asked `/odds` about.
    Asked(u64),
    /// What it rolled.
    Roll(u64),
}

/// Which chart stands under some odds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChartKind {
    /// A game's named outcomes.
    Outcomes,
    Totals(View),
    /// The chance of each of several tests.
    Chances,
}

/// What is shown for each value of a range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Chance,
    Outcomes,
    Mean,
}
