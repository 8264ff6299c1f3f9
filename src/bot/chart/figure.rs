//! A chart reduced to its bars and captions, which the picture and the text both show.

use super::band::Band;
use super::bins::{Bin, Bins, Spacing};

use super::{Chart, Column, Masses, Over, Passing, Plot, Quantity, Series, View};
use crate::bot::language::Language;
use crate::bot::text::{Numeral, Text, numeral, percent, say, uncertain_percent};

/// Everything that a chart shows.
#[derive(Default)]
pub struct Figure {
    pub language: Language,
    pub title: Text,
    /// What the length of a bar means.
    pub measure: Text,
    pub axis: Axis,
    pub layers: Vec<Layer>,
    pub kind: Kind,
    /// Whether the values are chances, in percent.
    pub in_percent: bool,
    /// Whether each value includes all those on one side of it.
    pub accumulates: bool,
    /// Whether a value of 0 is a total that cannot be rolled, which no line may pass over.
    pub has_gaps: bool,
    pub notes: Vec<Text>,
}

/// What the bars of a chart of counts stand for.
#[derive(Clone, Copy)]
enum Counted {
    Totals,
    Faces,
    Outcomes,
}

/// What the bars stand for.
pub enum Axis {
    Totals(Bins),
    Names(Vec<Text>),
}

impl Default for Axis {
    fn default() -> Self {
        Self::Names(Vec::new())
    }
}

/// One series, with a value for each bar.
#[derive(Default)]
pub struct Layer {
    pub name: Text,
    pub values: Vec<f64>,
    /// The values in words.
    pub amounts: Vec<Numeral>,
    /// Each bar that a roll landed on, with its total. For named outcomes, that is the position.
    pub marks: Vec<(usize, i64)>,
}

/// How the layers are drawn. Only lines and stacks have several.
#[derive(Default)]
pub enum Kind {
    #[default]
    Bars,
    /// This share of each bar passes a test.
    Passing {
        shares: Vec<f64>,
        legend: Text,
    },
    /// The values are counts, and this is what chance would give.
    Observed(Vec<Band>),
    Lines,
    Stacked,
}

impl Figure {
    /// `chart` in at most `limit` bars.
    pub fn new(chart: &Chart, limit: usize, language: Language) -> Self {
        let mut figure = match &chart.plot {
            Plot::Distribution { chances, view, passing, rolled } => {
                chances_of(&[(&Text::new(), chances, rolled)], *view, passing.as_ref(), limit)
            }
            Plot::Overlay { series, view } => {
                let each = series
                    .iter()
                    .map(|Series { name, chances, rolled }| (name, chances, rolled.as_slice()));
                Self { kind: Kind::Lines, ..chances_of(&Vec::from_iter(each), *view, None, limit) }
            }
            Plot::Observed { counts, chances } => {
                let bins = Bins::fit(&[chances, counts], &[], worthwhile(counts, limit));
                counts_of(counts, chances, Counted::Totals, bins)
            }
            Plot::ObservedRanges { ranges } => {
                let runs = Vec::from_iter(ranges.iter().map(|&(low, high, _)| Bin { low, high }));
                let faces: f64 = runs.iter().map(|run| run.totals() as f64).sum();
                let chances = runs.iter().map(|run| (run.low, run.totals() as f64 / faces));
                let counts = ranges.iter().map(|&(low, _, count)| (low, count as f64)).collect();
                let bins = Bins::merge(&runs, worthwhile(&counts, limit));
                counts_of(&counts, &chances.collect(), Counted::Faces, bins)
            }
            Plot::ObservedOutcomes(rows) => {
                let names = Axis::Names(rows.iter().map(|(name, ..)| name.clone()).collect());
                let trials = rows.iter().map(|(_, count, _)| *count as f64).sum();
                let bars = rows.iter().map(|&(_, count, chance)| (count as f64, chance));
                observed(names, bars.collect(), trials, Counted::Outcomes, Vec::new())
            }
            Plot::Figures { over, quantity, measure, columns } => {
                Self { measure: measure.clone(), ..figures(over, *quantity, columns) }
            }
        };
        figure.notes.extend_from_slice(&chart.notes);
        Figure { language, title: chart.title.clone(), ..figure }
    }

    /// `text` in the figure's language.
    pub fn words(&self, text: &(impl Clone + Into<Text>)) -> String {
        text.clone().into().bare(self.language)
    }

    /// What the bar at `position` stands for.
    pub fn label(&self, position: usize) -> Text {
        match &self.axis {
            Axis::Names(names) => names[position].clone(),
            Axis::Totals(bins) => bins.bins[position].label(),
        }
    }

    /// The largest value that must fit.
    pub fn peak(&self) -> f64 {
        let values = self.layers.iter().flat_map(|layer| layer.values.iter().copied());
        let bands = self.bands().iter().map(|band| band.high.max(band.expected));
        if matches!(self.kind, Kind::Stacked) {
            100.0
        } else {
            values.chain(bands).fold(0.0, f64::max)
        }
    }

    /// The band of each bar, or none unless the values are counts.
    pub fn bands(&self) -> &[Band] {
        if let Kind::Observed(bands) = &self.kind { bands } else { &[] }
    }

    /// Whether any roll is marked.
    pub fn is_marked(&self) -> bool {
        self.layers.iter().any(|layer| !layer.marks.is_empty())
    }

    /// Whether so few dice were rolled that filled bands would cover the picture in one slab.
    pub fn has_wide_bands(&self) -> bool {
        let (bands, peak) = (self.bands(), self.peak());
        let covered: f64 = bands.iter().map(|band| band.high - band.low).sum();
        bands.iter().all(|band| band.low == 0.0) || covered > 0.4 * peak * bands.len() as f64
    }
}

impl Layer {
    fn new(figures: Vec<f64>, scale: f64, words: impl Fn(f64) -> Numeral) -> Self {
        let (values, amounts) = figures.into_iter().map(|it| (it * scale, words(it))).unzip();
        Self { values, amounts, ..Self::default() }
    }

    /// The marked totals, if there are any, in the order of their bars.
    pub fn rolled(&self) -> Option<Text> {
        let mut totals: Vec<i64> = self.marks.iter().map(|(_, total)| *total).collect();
        totals.sort_unstable();
        Text::list(totals.iter().map(|total| numeral(total).into())).if_any()
    }
}

/// The chances of `rolls`, each with its name and the totals to mark.
fn chances_of(
    rolls: &[(&Text, &Masses, &[i64])],
    view: View,
    passing: Option<&Passing>,
    limit: usize,
) -> Figure {
    let all: Vec<&Masses> = rolls.iter().map(|roll| roll.1).collect();
    let pins: Vec<i64> = rolls.iter().flat_map(|roll| roll.2).copied().collect();
    let bins = Bins::fit(&all, &pins, limit);
    let notes = binning(&bins, &all, view);
    // Only a lone total is certain. Sums can reach 1 by rounding.
    let is_lone = bins.bins.len() == 1 && notes.is_empty();
    let words = |it: f64| if it == 0.0 || is_lone { percent(it) } else { uncertain_percent(it) };
    let layer = |&(name, masses, rolled): &(&Text, &Masses, &[i64])| {
        let chances = bins.bins.iter().map(|bin| match view {
            View::Exactly => masses.between(bin.low, bin.high),
            View::AtLeast => masses.between(bin.low, i64::MAX),
            View::AtMost => masses.between(i64::MIN, bin.high),
        });
        let marks = rolled.iter().filter_map(|&total| Some((bins.find(total)?, total))).collect();
        Layer { name: name.clone(), marks, ..Layer::new(chances.collect(), 100.0, words) }
    };
    let measure = match view {
        View::Exactly if matches!(bins.spacing, Spacing::Grouped { .. }) => {
            say!("chart-each-range")
        }
        View::Exactly => say!("chart-each-total"),
        View::AtLeast => say!("chart-at-least"),
        View::AtMost => say!("chart-at-most"),
    };
    Figure {
        measure,
        layers: rolls.iter().map(layer).collect(),
        kind: passing.map_or(Kind::Bars, |passing| highlight(passing, all[0], &bins)),
        axis: Axis::Totals(bins),
        in_percent: true,
        accumulates: view != View::Exactly,
        has_gaps: true,
        notes,
        ..Figure::default()
    }
}

fn highlight(passing: &Passing, chances: &Masses, bins: &Bins) -> Kind {
    // A total that cannot be rolled still has a bar when chances accumulate. It looks like the last.
    let mut share = 0.0;
    let shares = bins.bins.iter().map(|bin| {
        let (passes, all) =
            (passing.chances.between(bin.low, bin.high), chances.between(bin.low, bin.high));
        if all > 0.0 {
            // Sums cannot resolve a bar this thin, which passes if anything in it does.
            share = if all < 1e-12 { f64::from(passes > 0.0) } else { (passes / all).min(1.0) };
        }
        share
    });
    Kind::Passing { shares: shares.collect(), legend: passing.legend.clone() }
}

fn counts_of(counts: &Masses, chances: &Masses, counted: Counted, bins: Bins) -> Figure {
    let bar = |bin: &Bin| (counts.between(bin.low, bin.high), chances.between(bin.low, bin.high));
    let (bars, notes) =
        (bins.bins.iter().map(bar).collect(), binning(&bins, &[counts], View::Exactly));
    observed(Axis::Totals(bins), bars, counts.sum(), counted, notes)
}

/// `bars` has each one's count and chance.
fn observed(
    axis: Axis,
    bars: Vec<(f64, f64)>,
    trials: f64,
    counted: Counted,
    mut notes: Vec<Text>,
) -> Figure {
    let (counts, bands) =
        bars.into_iter().map(|(n, chance)| (n, Band::new(trials, chance))).unzip();
    let layers = vec![Layer::new(counts, 1.0, |count| numeral(count.round()))];
    notes.push(say!("chart-band-note"));
    let measure = match counted {
        Counted::Totals => say!("chart-counted-totals"),
        Counted::Faces => say!("chart-counted-faces"),
        Counted::Outcomes => say!("chart-counted-outcomes"),
    };
    Figure { measure, axis, layers, kind: Kind::Observed(bands), notes, ..Figure::default() }
}

/// How many bars `counts` deserve. Bars that expect under a few hits each show only noise.
fn worthwhile(counts: &Masses, limit: usize) -> usize {
    ((counts.sum() / 4.0) as usize).clamp(26, 60).min(limit)
}

fn figures(over: &Over, quantity: Quantity, columns: &[Column]) -> Figure {
    let in_percent = quantity != Quantity::Number;
    let scale = if in_percent { 100.0 } else { 1.0 };
    let layer = |Column { name, figures, rolled }: &Column| {
        let (values, amounts) = figures.iter().map(|(it, text)| (it * scale, text.clone())).unzip();
        let marks = rolled.iter().map(|&position| (position, position as i64)).collect();
        Layer { name: name.clone(), values, amounts, marks }
    };
    let axis = match over {
        Over::Names(names) => Axis::Names(names.clone()),
        Over::Values(values) => {
            let bins = values.iter().map(|&value| Bin { low: value, high: value }).collect();
            Axis::Totals(Bins { bins, spacing: Spacing::Even(1) })
        }
    };
    let kind = match (quantity, columns) {
        (Quantity::Share, _) => Kind::Stacked,
        (_, [_]) => Kind::Bars,
        _ => Kind::Lines,
    };
    Figure {
        axis,
        layers: columns.iter().map(layer).collect(),
        kind,
        in_percent,
        ..Figure::default()
    }
}

/// Owns up to whatever was done to make the bars fit.
fn binning(bins: &Bins, series: &[&Masses], view: View) -> Vec<Text> {
    let spacing = match bins.spacing {
        Spacing::Even(_) => None,
        Spacing::Scattered => Some(say!("chart-gaps")),
        Spacing::Grouped { width, .. } if view == View::Exactly => {
            Some(say!("chart-grouped", width = numeral(width)))
        }
        Spacing::Grouped { width, .. } => Some(say!("chart-steps", width = numeral(width))),
    };
    let Bin { low, high } = bins.range();
    let outside = |masses: &&Masses| {
        let cropped =
            masses.totals().next() < Some(low) || masses.totals().next_back() > Some(high);
        let share = 1.0 - masses.between(low, high) / masses.sum();
        (cropped && masses.sum() > 0.0).then_some(share)
    };
    let cropped = series.iter().filter_map(outside).reduce(f64::max);
    let cropped = cropped.map(|share| say!("chart-cropped", share = uncertain_percent(share)));
    spacing.into_iter().chain(cropped).collect()
}
