//! A chart reduced to its bars and captions, which the picture and the text both show.

use super::band::Band;
use super::bins::{Bin, Bins, Spacing};
use super::format::{thousands, uncertain_percent};
use super::{Chart, Masses, Passing, Plot, Series, View};

const BAND_NOTE: &str = "By chance, about 1 bar in 20 ends outside its usual range.";

/// Everything that a chart shows.
pub struct Figure {
    pub title: String,
    /// What the length of a bar means.
    pub measure: String,
    pub axis: Axis,
    /// One, unless rolls are overlaid.
    pub layers: Vec<Layer>,
    pub annotation: Annotation,
    pub notes: Vec<String>,
}

/// What the bars stand for.
pub enum Axis {
    Totals(Bins),
    Names(Vec<String>),
}

/// One series, with a value for each bar.
pub struct Layer {
    pub name: String,
    pub values: Vec<f64>,
    /// Each bar that a roll landed on, with its total. For named outcomes, that is the position.
    pub marks: Vec<(usize, i64)>,
}

/// What is shown with the bars.
pub enum Annotation {
    /// The values are chances.
    Chances(View),
    /// The values are chances, and this share of each bar passes a test.
    Passing { view: View, shares: Vec<f64>, legend: String },
    /// The values are counts, and this is what chance would give.
    Bands(Vec<Band>),
}

impl Figure {
    /// `chart` in at most `limit` bars.
    pub fn new(chart: &Chart, limit: usize) -> Self {
        let mut figure = match &chart.plot {
            Plot::Distribution { chances, view, passing, rolled } => {
                let bins = Bins::fit(&[chances], rolled, limit);
                let layer = Layer::of_totals("", chances, &bins, *view, rolled);
                let annotation =
                    passing.as_ref().map(|passing| highlight(passing, chances, &bins, *view));
                let notes = binning(&bins, &[chances], "total", *view);
                Self::of_chances(
                    bins,
                    vec![layer],
                    annotation.unwrap_or(Annotation::Chances(*view)),
                    notes,
                )
            }
            Plot::Overlay { series, view } => Self::overlay(series, *view, limit),
            Plot::Outcomes { chances, rolled } => {
                let (names, values) = chances.iter().cloned().unzip();
                let marks = rolled.iter().map(|&position| (position, position as i64)).collect();
                Self::of_outcomes(names, Layer { name: String::new(), values, marks }, None)
            }
            Plot::Observed { counts, chances, noun } => {
                Self::observed(counts, chances, noun, limit)
            }
            Plot::ObservedRanges { ranges } => Self::observed_ranges(ranges, limit),
            Plot::ObservedOutcomes(rows) => {
                let values: Vec<f64> = rows.iter().map(|(_, count, _)| *count as f64).collect();
                let trials = values.iter().sum();
                let bands = rows.iter().map(|(.., chance)| Band::new(trials, *chance)).collect();
                let names = rows.iter().map(|(name, ..)| name.clone()).collect();
                let layer = Layer { name: String::new(), values, marks: Vec::new() };
                Self::of_outcomes(names, layer, Some(bands))
            }
        };
        figure.title.clone_from(&chart.title);
        figure.notes.extend(chart.note.clone());
        figure
    }

    /// What the bar at `position` stands for.
    pub fn label(&self, position: usize) -> String {
        match &self.axis {
            Axis::Names(names) => names[position].clone(),
            Axis::Totals(bins) => bins.bins[position].label(),
        }
    }

    /// A bar's value in words.
    pub fn amount(&self, value: f64) -> String {
        match self.annotation {
            Annotation::Bands(_) => thousands(value.round()),
            Annotation::Chances(_) | Annotation::Passing { .. } if value == 0.0 => "0%".into(),
            Annotation::Chances(_) | Annotation::Passing { .. } if self.is_certain(value) => {
                "100%".into()
            }
            Annotation::Chances(_) | Annotation::Passing { .. } => uncertain_percent(value),
        }
    }

    /// The largest value that must fit.
    pub fn peak(&self) -> f64 {
        let values = self.layers.iter().flat_map(|layer| layer.values.iter().copied());
        values
            .chain(self.bands().iter().map(|band| band.high.max(band.expected)))
            .fold(0.0, f64::max)
    }

    /// The band of each bar, or none if the values are chances.
    pub fn bands(&self) -> &[Band] {
        match &self.annotation {
            Annotation::Bands(bands) => bands,
            Annotation::Chances(_) | Annotation::Passing { .. } => &[],
        }
    }

    /// Whether any named outcome is marked as rolled.
    pub fn marks_outcomes(&self) -> bool {
        matches!(self.axis, Axis::Names(_)) && self.layers.iter().any(|it| !it.marks.is_empty())
    }

    /// A lone weight is given as 1 only if it is certain. Sums can reach 1 by rounding.
    fn is_certain(&self, value: f64) -> bool {
        let alone = |bins: &Bins| bins.bins.len() == 1 && self.notes.is_empty();
        value == 1.0 && if let Axis::Totals(bins) = &self.axis { alone(bins) } else { true }
    }

    fn of_chances(
        bins: Bins,
        layers: Vec<Layer>,
        annotation: Annotation,
        notes: Vec<String>,
    ) -> Self {
        let measure = match annotation.view() {
            View::Exactly if matches!(bins.spacing, Spacing::Grouped { .. }) => {
                "Chance of each range"
            }
            View::Exactly => "Chance of each total",
            View::AtLeast => "Chance of at least each total",
            View::AtMost => "Chance of at most each total",
        };
        let (title, measure) = (String::new(), measure.into());
        Self { title, measure, axis: Axis::Totals(bins), layers, annotation, notes }
    }

    fn overlay(series: &[Series], view: View, limit: usize) -> Self {
        let all: Vec<&Masses> = series.iter().map(|one| &one.chances).collect();
        let rolled: Vec<i64> = series.iter().flat_map(|one| one.rolled.clone()).collect();
        let bins = Bins::fit(&all, &rolled, limit);
        let layer =
            |one: &Series| Layer::of_totals(&one.name, &one.chances, &bins, view, &one.rolled);
        let (layers, notes) =
            (series.iter().map(layer).collect(), binning(&bins, &all, "total", view));
        Self::of_chances(bins, layers, Annotation::Chances(view), notes)
    }

    fn of_outcomes(names: Vec<String>, layer: Layer, bands: Option<Vec<Band>>) -> Self {
        let (measure, notes) = match bands {
            Some(_) => ("Times each outcome came up", vec![BAND_NOTE.into()]),
            None => ("Chance of each outcome", Vec::new()),
        };
        Self {
            title: String::new(),
            measure: measure.into(),
            axis: Axis::Names(names),
            layers: vec![layer],
            annotation: bands.map_or(Annotation::Chances(View::Exactly), Annotation::Bands),
            notes,
        }
    }

    fn observed(counts: &Masses, chances: &Masses, noun: &str, limit: usize) -> Self {
        let bins = Bins::fit(&[chances, counts], &[], worthwhile(counts, limit));
        Self::of_counts(counts, chances, noun, bins)
    }

    fn observed_ranges(ranges: &[(i64, i64, u64)], limit: usize) -> Self {
        let runs: Vec<Bin> = ranges.iter().map(|&(low, high, _)| Bin { low, high }).collect();
        let faces: f64 = runs.iter().map(|run| run.totals() as f64).sum();
        let chances = runs.iter().map(|run| (run.low, run.totals() as f64 / faces)).collect();
        let counts = ranges.iter().map(|&(low, _, count)| (low, count as f64)).collect();
        let bins = Bins::merge(&runs, worthwhile(&counts, limit));
        Self::of_counts(&counts, &chances, "face", bins)
    }

    fn of_counts(counts: &Masses, chances: &Masses, noun: &str, bins: Bins) -> Self {
        let band = |bin: &Bin| Band::new(counts.sum(), chances.between(bin.low, bin.high));
        let mut notes = binning(&bins, &[counts], noun, View::Exactly);
        notes.push(BAND_NOTE.into());
        Self {
            title: String::new(),
            measure: format!("Times each {noun} came up"),
            layers: vec![Layer::of_totals("", counts, &bins, View::Exactly, &[])],
            annotation: Annotation::Bands(bins.bins.iter().map(band).collect()),
            axis: Axis::Totals(bins),
            notes,
        }
    }
}

/// How many bars `counts` deserve. Bars that expect under a few hits each show only noise.
fn worthwhile(counts: &Masses, limit: usize) -> usize {
    ((counts.sum() / 4.0) as usize).clamp(26, 60).min(limit)
}

impl Annotation {
    /// Whether the values stand alone or accumulate.
    pub fn view(&self) -> View {
        match self {
            Self::Chances(view) | Self::Passing { view, .. } => *view,
            Self::Bands(_) => View::Exactly,
        }
    }
}

impl Layer {
    /// The marked totals, if there are any, in the order of their bars.
    pub fn rolled(&self) -> Option<String> {
        let mut totals: Vec<i64> = self.marks.iter().map(|(_, total)| *total).collect();
        totals.sort_unstable();
        totals.iter().map(thousands).reduce(|all, total| format!("{all}, {total}"))
    }

    fn of_totals(name: &str, masses: &Masses, bins: &Bins, view: View, rolled: &[i64]) -> Self {
        let value = |bin: &Bin| match view {
            View::Exactly => masses.between(bin.low, bin.high),
            View::AtLeast => masses.between(bin.low, i64::MAX),
            View::AtMost => masses.between(i64::MIN, bin.high),
        };
        let mark = |&total| Some((bins.find(total)?, total));
        let values = bins.bins.iter().map(value).collect();
        Self { name: name.into(), values, marks: rolled.iter().filter_map(mark).collect() }
    }
}

fn highlight(passing: &Passing, chances: &Masses, bins: &Bins, view: View) -> Annotation {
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
    Annotation::Passing { view, shares: shares.collect(), legend: passing.legend.clone() }
}

/// Owns up to whatever was done to make the bars fit.
fn binning(bins: &Bins, series: &[&Masses], noun: &str, view: View) -> Vec<String> {
    let spacing = match bins.spacing {
        Spacing::Even(_) => None,
        Spacing::Scattered => Some(format!("Gaps between {noun}s are not to scale.")),
        Spacing::Grouped { width, .. } if view == View::Exactly => {
            Some(format!("Grouped in ranges of {}.", thousands(width)))
        }
        Spacing::Grouped { width, .. } => Some(format!("In steps of {}.", thousands(width))),
    };
    let Bin { low, high } = bins.range();
    let outside = |masses: &&Masses| {
        let cropped =
            masses.totals().next() < Some(low) || masses.totals().next_back() > Some(high);
        let share = 1.0 - masses.between(low, high) / masses.sum();
        (cropped && masses.sum() > 0.0).then_some(share)
    };
    let cropped = series.iter().filter_map(outside).reduce(f64::max);
    let cropped =
        cropped.map(|share| format!("Cropped: {} is not shown.", uncertain_percent(share)));
    spacing.into_iter().chain(cropped).collect()
}
