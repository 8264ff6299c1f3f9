//! Distributions as arrays of weights, and the arithmetic of independent ones.
//!
//! Every operation pays the [`Meter`] before it works, and records the mass that it cuts.

mod add;
mod frame;
mod mixture;
mod pairs;
mod repeat;
pub mod uniform;

pub use frame::Frame;
pub use mixture::{Mixture, Row};

use super::TooCostly;
use super::budget::Meter;
use super::weight::{self, KahanSum, Weight};

/// Ascending totals with their weights. It has at least one.
#[derive(Debug, Clone)]
pub struct Table<W> {
    frame: Frame,
    /// Where in the frame each weight belongs, if they are too few to fill it.
    places: Option<Vec<u64>>,
    weights: Vec<W>,
    /// An upper bound on the mass that was cut.
    pub lost: f64,
}

/// A frame may have this many totals for each that is used, and still be stored whole.
const SPARSEST: f64 = 8.0;

impl<W: Weight> Table<W> {
    pub fn point(total: i64) -> Self {
        Self::dense(Frame::point(total), vec![W::ONE])
    }

    /// With one weight for each total of `frame`.
    pub fn dense(frame: Frame, weights: Vec<W>) -> Self {
        Self { frame, places: None, weights, lost: 0.0 }
    }

    /// With the weights of 0, 1, 2 and so on.
    pub fn counting(weights: Vec<W>) -> Self {
        Self::dense(Frame::new(0, weights.len() as i64 - 1, 1), weights)
    }

    /// From distinct totals in ascending order. If there are none, it has no mass.
    fn from_sorted(entries: &[(i64, W)]) -> Self {
        let Some(frame) = Frame::around(entries.iter().map(|entry| entry.0)) else {
            return Self::counting(vec![W::ZERO]);
        };
        if frame.len() > 2.0 * entries.len() as f64 {
            let places = entries.iter().map(|&(total, _)| frame.place(total)).collect();
            let weights = entries.iter().map(|entry| entry.1).collect();
            return Self { frame, places: Some(places), weights, lost: 0.0 };
        }
        let mut weights = vec![W::ZERO; frame.len() as usize];
        entries.iter().for_each(|&(total, weight)| weights[frame.place(total) as usize] = weight);
        Self::dense(frame, weights)
    }

    /// From totals in any order, which this sorts and merges.
    pub fn from_entries(entries: &mut Vec<(i64, W)>) -> Self {
        merge(entries);
        Self::from_sorted(entries)
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// By ascending total. Some may be 0.
    pub fn weights(&self) -> &[W] {
        &self.weights
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    /// Its memory, in cells of eight bytes.
    pub fn cells(&self) -> f64 {
        (self.weights.capacity() * size_of::<W>() / 8
            + self.places.as_ref().map_or(0, Vec::capacity)) as f64
    }

    /// The total of the weight at `index`.
    pub fn total(&self, index: usize) -> i64 {
        self.frame.total(self.places.as_ref().map_or(index as u64, |places| places[index]))
    }

    /// How many weights belong to totals below `total`, and how many to totals up to it.
    pub fn locate(&self, total: i64) -> (usize, usize) {
        if total < self.frame.low || total > self.frame.high {
            let all = if total < self.frame.low { 0 } else { self.len() };
            return (all, all);
        }
        let place = self.frame.place(total);
        let through = match &self.places {
            Some(places) => places.partition_point(|&other| other <= place),
            None => place as usize + 1,
        };
        (through - usize::from(self.total(through - 1) == total), through)
    }

    /// The totals that have weight, ascending.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, W)> + Clone + '_ {
        let weighted = self.weights.iter().enumerate().filter(|(_, weight)| **weight != W::ZERO);
        weighted.map(|(index, &weight)| (self.total(index), weight))
    }

    pub fn mass(&self) -> W {
        weight::total(&self.weights)
    }

    /// Whether it is a fair die: evenly spaced totals that are equally likely.
    pub fn is_flat(&self) -> bool {
        self.places.is_none() && self.weights.iter().all(|&weight| weight == self.weights[0])
    }

    pub fn row(&self) -> Row<'_, W> {
        let Self { frame, places, weights, lost } = self;
        Row { frame: *frame, places: places.as_deref(), weights, lost: *lost }
    }

    pub fn shifted(self, shift: i128) -> Result<Self, TooCostly> {
        Ok(Self { frame: self.frame.shifted(shift)?, ..self })
    }

    /// With each total multiplied by `factor`.
    pub fn scaled(mut self, factor: i64) -> Result<Self, TooCostly> {
        if factor == 0 {
            return Ok(Self::counting(vec![self.mass()]).losing(self.lost));
        }
        if factor < 0 {
            self.weights.reverse();
            if let Some(places) = &mut self.places {
                let last = self.frame.place(self.frame.high);
                places.reverse();
                places.iter_mut().for_each(|place| *place = last - *place);
            }
        }
        Ok(Self { frame: self.frame.scaled(factor)?, ..self })
    }

    /// Records that this much more mass is missing.
    pub fn losing(self, lost: f64) -> Self {
        Self { lost: self.lost + lost, ..self }
    }

    /// Without as much of each end as weighs less than `floor`.
    pub fn trimmed(mut self, floor: f64) -> Self {
        let (start, low) = negligible(self.weights[..self.len() - 1].iter(), floor);
        let (dropped, high) = negligible(self.weights[start + 1..].iter().rev(), floor);
        if start + dropped == 0 {
            return self;
        }
        let end = self.len() - dropped;
        self.frame = Frame::new(self.total(start), self.total(end - 1), self.frame.step);
        self.weights.truncate(end);
        self.weights.drain(..start);
        if let Some(places) = &mut self.places {
            *places = places[start..end].iter().map(|place| place - places[start]).collect();
        }
        self.losing(low + high)
    }

    /// As a list, if its array is nearly all zeros. Each product or sum could widen such an array.
    fn compacted(self) -> Self {
        if self.len() < 256 || self.entries().nth(self.len() / 32).is_some() {
            return self;
        }
        Self::from_sorted(&Vec::from_iter(self.entries())).losing(self.lost)
    }

    /// Leaves its array for a later step of the same question.
    pub fn recycle(self, meter: &Meter) {
        meter.spares.give(self.weights);
    }

    /// Becomes `next`, and leaves its own array for a later step.
    fn replace(&mut self, next: Self, meter: &Meter) {
        std::mem::replace(self, next).recycle(meter);
    }

    /// Like `clone`, in a spare array.
    fn copy(&self, meter: &Meter) -> Self {
        let mut weights = meter.spares.take(self.len());
        weights.extend_from_slice(&self.weights);
        Self { places: self.places.clone(), weights, ..*self }
    }

    /// Gives back the memory that trimming left unused.
    pub fn shrink(&mut self) {
        self.weights.shrink_to_fit();
    }

    /// The work of claiming memory for this many weights. Large arrays come fresh from the
    /// operating system and miss the caches, which costs more than most arithmetic on them.
    pub fn claim(weights: f64) -> f64 {
        (weights * size_of::<W>() as f64 - 1e6).max(0.0) * 0.7
    }

    /// Pays for one pass over it, at `work` for each weight.
    fn visit(&self, work: f64, meter: &Meter) -> Result<(), TooCostly> {
        meter.spend(work * self.len() as f64 + Self::claim(self.len() as f64))
    }
}

/// Sorts `entries`, and adds up those with equal totals.
fn merge<W: Weight>(entries: &mut Vec<(i64, W)>) {
    // A stable sort finds the stretches that are in order already, and only merges them.
    entries.sort_by_key(|entry| entry.0);
    let mut tally: Option<KahanSum<W>> = None;
    entries.dedup_by(|next, entry| {
        if next.0 != entry.0 {
            tally = None;
            return false;
        }
        let tally = tally.get_or_insert(KahanSum::of(entry.1));
        tally.add(next.1);
        entry.1 = tally.sum();
        true
    });
}

/// How many of the first `weights` together weigh less than `floor`, and what they weigh.
fn negligible<'a, W: Weight + 'a>(
    weights: impl Iterator<Item = &'a W>,
    floor: f64,
) -> (usize, f64) {
    let (mut count, mut mass) = (0, 0.0);
    for weight in weights {
        if mass + weight.magnitude() >= floor {
            break;
        }
        (count, mass) = (count + 1, mass + weight.magnitude());
    }
    (count, mass)
}
