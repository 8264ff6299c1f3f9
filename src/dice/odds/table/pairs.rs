//! Every operator on tables other than the sum.

use std::cmp::Ordering;

use super::{Frame, Mixture, Row, Table};
use crate::dice::notation::{Comparison, Operator};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::interval::{Interval, narrow};
use crate::dice::odds::weight::{self, KahanSum, Weight};

impl<W: Weight> Table<W> {
    /// The work for each pair of totals that are divided.
    pub const DIVISION: f64 = 5.0 + 2.0 * W::STEP;

    pub fn apply(
        mut self,
        operator: Operator,
        mut other: Self,
        meter: &Meter,
    ) -> Result<Self, TooCostly> {
        let lost = std::mem::take(&mut self.lost) + std::mem::take(&mut other.lost);
        let result = match operator {
            Operator::Add => self.plus(&other, meter)?,
            Operator::Subtract => self.plus(&other.scaled(-1)?, meter)?,
            Operator::Multiply if self.len() < other.len() => other.multiply(&self, meter)?,
            Operator::Multiply => self.multiply(&other, meter)?,
            Operator::Divide(_) | Operator::Remainder => {
                let reach = self.interval().apply(operator, other.interval());
                let pairs = other.entries().flat_map(|(right, q)| {
                    self.entries().map(move |(left, p)| (operator.apply(left, right), p * q))
                });
                collect(pairs, self.len() as f64 * other.len() as f64, reach, meter)?
            }
            Operator::Min => {
                extreme(self.entries().rev(), other.entries().rev(), Ordering::Greater, meter)?
            }
            Operator::Max => extreme(self.entries(), other.entries(), Ordering::Less, meter)?,
            Operator::Compare(comparison) => {
                let (pass, fail) = self.compare(comparison, &other, meter)?;
                Self::counting(vec![fail, pass]).trimmed(meter.floor)
            }
        };
        Ok(result.losing(lost))
    }

    /// With each total replaced by its image under `function`, which lies within `reach`.
    pub fn map(
        &self,
        reach: Interval,
        function: impl Fn(i64) -> Option<i64>,
        meter: &Meter,
    ) -> Result<Self, TooCostly> {
        let images = self.entries().map(|(total, weight)| (function(total), weight));
        Ok(collect(images, self.len() as f64, reach, meter)?.losing(self.lost))
    }

    /// The chances that this stands in the relation to `other`, and that it does not.
    pub fn compare(
        &self,
        comparison: Comparison,
        other: &Self,
        meter: &Meter,
    ) -> Result<(W, W), TooCostly> {
        let (mut pass, mut fail) = (W::ZERO, W::ZERO);
        for (order, chance) in (-1..).zip(self.orders(other, meter)?) {
            let side = if comparison.holds(order, 0) { &mut pass } else { &mut fail };
            *side = *side + chance;
        }
        Ok((pass, fail))
    }

    /// The chances that this is below `other`, level with it, and above it.
    pub fn orders(&self, other: &Self, meter: &Meter) -> Result<[W; 3], TooCostly> {
        if let [weight] = other.weights[..] {
            self.visit(W::CELL, meter)?;
            let (below, through) = self.locate(other.frame.low);
            let parts = [0..below, below..through, through..self.len()];
            return Ok(parts.map(|part| weight::total(&self.weights[part]) * weight));
        }
        self.visit(8.0 * W::STEP, meter)?;
        other.visit(8.0 * W::STEP, meter)?;
        let before = KahanSum::running(self.weights.iter().copied());
        let from = KahanSum::remaining(&self.weights);
        let mut chances = [KahanSum::ZERO; 3];
        for (total, weight) in other.entries() {
            let (below, through) = self.locate(total);
            let parts =
                [before[below], weight::total(&self.weights[below..through]), from[through]];
            chances.iter_mut().zip(parts).for_each(|(chance, part)| chance.add(part * weight));
        }
        Ok(chances.map(KahanSum::sum))
    }

    pub fn interval(&self) -> Interval {
        Interval::new(self.frame.low, self.frame.high)
    }

    /// Adds a stretched copy of this for each total of `other`.
    fn multiply(self, other: &Self, meter: &Meter) -> Result<Self, TooCostly> {
        if other.weights == [W::ONE] {
            self.visit(W::CELL, meter)?;
            return self.scaled(other.frame.low);
        }
        let frames = other.entries().map(|(factor, _)| self.frame.scaled(factor));
        let frame = frames.reduce(|all, frame| Ok(all?.join(frame?))).ok_or(TooCostly)??;
        let pairs = self.len() as f64 * other.entries().count() as f64;
        let dense = Mixture::<W>::suits(frame, pairs, meter);
        meter.afford(pairs * if dense { Mixture::<W>::SCATTERED } else { Mixture::<W>::LOOSE })?;

        let mut mixed = Mixture::new(meter);
        mixed.reserve(frame, pairs)?;
        let negated = (other.frame.low < 0).then(|| self.clone().scaled(-1)).transpose()?;
        for (factor, weight) in other.entries() {
            let table = negated.as_ref().filter(|_| factor < 0).unwrap_or(&self);
            match factor {
                0 => mixed.add_point(0, self.mass() * weight)?,
                _ => mixed.add(Row { frame: self.frame.scaled(factor)?, ..table.row() }, weight)?,
            }
        }
        mixed.finish().map(Self::compacted)
    }
}

/// Adds up at most `count` entries whose totals lie within `reach`. `None` is an overflow.
fn collect<W: Weight>(
    mut entries: impl Iterator<Item = (Option<i64>, W)>,
    count: f64,
    reach: Interval,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let frame = Frame::new(narrow(reach.low), narrow(reach.high), 1);
    if reach.is_empty() || !Mixture::<W>::suits(frame, count, meter) {
        meter.afford(count * (Table::<W>::DIVISION + Mixture::<W>::ROW))?;
        meter.spend(count * Table::<W>::DIVISION)?;
        let mut mixed = Mixture::new(meter);
        entries.try_for_each(|(total, weight)| mixed.add_point(total.ok_or(TooCostly)?, weight))?;
        return mixed.finish();
    }
    // Millions of equal weights can meet in one cell, and their rounding errors would not cancel.
    meter.spend(
        count * Table::<W>::DIVISION + 4.0 * frame.len() + Table::<W>::claim(2.0 * frame.len()),
    )?;
    let mut cells = vec![KahanSum::ZERO; frame.len() as usize];
    entries.try_for_each(|(total, weight)| {
        let cell = total.and_then(|total| cells.get_mut(frame.place(total) as usize));
        cell.map(|cell| cell.add(weight)).ok_or(TooCostly)
    })?;
    Ok(Table::dense(frame, cells.into_iter().map(KahanSum::sum).collect()).trimmed(meter.floor))
}

/// The later of two totals, where each side's entries come in this `order`.
fn extreme<W: Weight>(
    left: impl Iterator<Item = (i64, W)>,
    right: impl Iterator<Item = (i64, W)>,
    order: Ordering,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    let most = |entries: (usize, Option<usize>)| entries.1.unwrap_or(0) as f64;
    let (left_len, right_len) = (most(left.size_hint()), most(right.size_hint()));
    meter.spend(
        (left_len + right_len) * (15.0 + 4.0 * W::STEP) + Table::<W>::claim(left_len + right_len),
    )?;
    let (mut left, mut right) = (left.peekable(), right.peekable());
    let (mut left_before, mut right_before) = (KahanSum::ZERO, KahanSum::ZERO);
    let mut entries = Vec::new();
    loop {
        let heads = [left.peek(), right.peek()].into_iter().flatten().map(|entry| entry.0);
        let Some(total) = heads.reduce(|a, b| if a.cmp(&b) == order { a } else { b }) else {
            break;
        };
        let p = left.next_if(|entry| entry.0 == total).map_or(W::ZERO, |entry| entry.1);
        let q = right.next_if(|entry| entry.0 == total).map_or(W::ZERO, |entry| entry.1);
        right_before.add(q);
        let weight = p * right_before.sum() + q * left_before.sum();
        left_before.add(p);
        entries.extend((weight != W::ZERO).then_some((total, weight)));
    }
    meter.fit(entries.len() as f64)?;
    if order == Ordering::Greater {
        entries.reverse();
    }
    Ok(Table::from_sorted(&entries).trimmed(meter.floor))
}
