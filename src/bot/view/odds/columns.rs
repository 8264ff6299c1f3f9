//! Figures of several odds side by side, for a table or a chart.

use crate::bot::chart::{Column, can_draw};
use crate::bot::text::{
    Numeral, Text, decimal, numeral, percent, say, two_decimals, uncertain_percent,
};
use crate::bot::view::game_terms::outcome;
use crate::dice::analysis::{Analysis, Method};
use crate::dice::odds::Chance;

/// The most outcomes in one stack. The rarest beyond that share the last place.
const STACKED: usize = 8;

/// A column with nothing marked.
pub fn column(name: impl Into<Text>, figures: impl Iterator<Item = (f64, Numeral)>) -> Column {
    Column { name: name.into(), figures: figures.collect(), rolled: Vec::new() }
}

/// The sum of `chances`, in a few characters. `~` marks one that was simulated.
pub fn chance<'a>(chances: impl Iterator<Item = &'a Chance>, method: Method) -> (f64, Numeral) {
    let possible: Vec<_> = chances.filter(|chance| !chance.is_impossible()).collect();
    let found = possible.iter().filter(|chance| !chance.is_upper_bound());
    let sum = found.fold(0.0, |sum, chance| sum + chance.probability());
    match possible[..] {
        [] => (0.0, percent(0.0)),
        [only] if only.is_certain() => (1.0, percent(1.0)),
        _ if method == Method::Exact => (sum.max(f64::MIN_POSITIVE), uncertain_percent(sum)),
        _ => (sum, numeral(format!("~{:.1}%", sum * 100.0))),
    }
}

/// A mean with two decimals, so that a column of them lines up.
pub fn mean(mean: f64, is_exact: bool) -> (f64, Numeral) {
    let digits = match mean.abs() {
        ..1e-12 => two_decimals(0.0),
        0.005..1e15 => two_decimals(mean),
        _ => decimal(mean),
    };
    (mean, if is_exact { digits } else { numeral(format!("~{}", digits.as_str())) })
}

/// A column for each outcome that any of `rolls` can have, with its chance in each.
/// `expressions` holds their canonical texts.
pub fn outcomes(rolls: &[&Analysis], expressions: &str) -> Vec<Column> {
    // The longest list comes first, since a small pool may lack a game's best outcome.
    let longest = rolls.iter().rev().max_by_key(|roll| roll.named_outcomes().len());
    let mut weights = indexmap::IndexMap::<&str, Option<f64>>::new();
    for (name, chance) in longest.into_iter().chain(rolls).flat_map(|it| it.named_outcomes()) {
        let weight = weights.entry(name).or_default();
        if !chance.is_impossible() {
            *weight = Some(weight.unwrap_or(0.0).max(chance.probability()));
        }
    }
    let (names, weights): (Vec<_>, Vec<_>) =
        weights.into_iter().filter_map(|(name, weight)| Some((name, weight?))).unzip();
    let group = |positions: Vec<usize>| {
        let is_in = |name: &str| positions.iter().any(|&position| names[position] == name);
        let figures = rolls.iter().map(|roll| {
            let chances = roll.named_outcomes().filter(|it| is_in(it.0)).map(|it| it.1);
            chance(chances, roll.method())
        });
        match positions[..] {
            [only] => column(outcome(names[only], expressions), figures),
            _ => column(say!("chart-others", count = positions.len()), figures),
        }
    };
    commonest(&weights, STACKED).into_iter().map(group).collect()
}

/// The positions of `weights` in at most `most` groups: each alone, but the lightest together.
pub fn commonest(weights: &[f64], most: usize) -> Vec<Vec<usize>> {
    let mut own: Vec<usize> = (0..weights.len()).collect();
    own.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
    let rest = own.split_off(if own.len() > most { most - 1 } else { own.len() });
    own.sort_unstable();
    own.into_iter()
        .map(|position| vec![position])
        .chain((!rest.is_empty()).then_some(rest))
        .collect()
}

/// What a chart has several of, that a user may have named.
#[derive(Clone, Copy)]
pub enum Kind {
    Outcome,
    Symbol,
}

/// `words`, or else their number among those of their `kind` if a user wrote what the font lacks.
pub fn drawable(words: Text, kind: Kind, position: usize) -> Text {
    let number = position + 1;
    match kind {
        _ if can_draw(&words.english()) => words.clipped(30),
        Kind::Outcome => say!("chart-outcome", number),
        Kind::Symbol => say!("chart-symbol", number),
    }
}

/// `columns` under names that a chart can draw.
pub fn drawn(columns: Vec<Column>, kind: Kind) -> Vec<Column> {
    let rename =
        |(position, it): (_, Column)| Column { name: drawable(it.name, kind, position), ..it };
    columns.into_iter().enumerate().map(rename).collect()
}
