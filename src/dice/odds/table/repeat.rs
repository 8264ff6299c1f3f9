//! The sum of several rolls of one table, whether their number is fixed or rolled too.

use super::{Frame, Mixture, Table, uniform};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::model::Uniform;
use crate::dice::odds::weight::{Weight, series};

/// Up to this many far-flung faces are counted one by one, rather than added.
const FEW_FACES: usize = 6;

impl<W: Weight> Table<W> {
    /// The sum of this many rolls. The weights must add up to 1.
    pub fn times(&self, copies: usize, meter: &Meter) -> Result<Self, TooCostly> {
        let frame = self.frame.times(copies)?;
        let lost = self.lost * copies as f64;
        if frame.step == 0 {
            return Ok(Self::point(frame.low).losing(lost));
        }
        self.visit(1.0, meter)?;
        if copies == 1 {
            return Ok(self.copy(meter));
        }
        let steps = if self.is_flat() {
            uniform::table(Uniform { dice: copies, sides: self.len() }, meter.floor, meter)?
        } else if let (&[miss, hit], true) = (&self.weights[..], self.frame.len() == 2.0) {
            binomial(copies, miss, hit, meter)?
        } else if self.places.is_some() && (3..=FEW_FACES).contains(&self.len()) {
            return self.by_outlier(copies, meter);
        } else {
            return self.square_and_add(copies, meter);
        };
        let placed = Frame::new(
            frame.total(steps.frame.low as u64),
            frame.total(steps.frame.high as u64),
            frame.step,
        );
        Ok(Self { frame: placed, ..steps }.losing(lost))
    }

    /// The sum of as many rolls as `counts` says, none of which is negative.
    pub fn compound(&self, counts: &Self, meter: &Meter) -> Result<Self, TooCostly> {
        if counts.weights == [W::ONE] {
            let copies = usize::try_from(counts.frame.low).map_err(|_| TooCostly)?;
            return Ok(self.times(copies, meter)?.losing(counts.lost));
        }
        let mut mixed = Mixture::new(meter);
        self.compound_into(&mut mixed, counts, 0, meter)?;
        mixed.finish()
    }

    /// Adds [`Self::compound`] to `mixed`, with each total moved by `shift`.
    pub fn compound_into(
        &self,
        mixed: &mut Mixture<W>,
        counts: &Self,
        shift: i128,
        meter: &Meter,
    ) -> Result<(), TooCostly> {
        let flat = self.is_flat() && self.len() > 1;
        let mut copies = usize::try_from(counts.frame.low).map_err(|_| TooCostly)?;
        let mut sum = self.times(copies, meter)?;
        let mut spare = Vec::new();
        mixed.lost += counts.lost;
        for (count, weight) in counts.entries() {
            let count = count as usize;
            if count - copies > 8 {
                sum.replace(self.times(count, meter)?, meter);
                copies = count;
            }
            for _ in copies..count {
                if flat {
                    sum = uniform::add_die(sum, self.frame, &mut spare, meter)?.losing(self.lost);
                } else {
                    sum.replace(sum.plus(self, meter)?, meter);
                }
            }
            copies = count;
            mixed.add(sum.row().shifted(shift)?, weight)?;
        }
        sum.recycle(meter);
        meter.spares.give(spare);
        Ok(())
    }

    /// About the work of [`Self::compound`] and the width of its result. Both are too low for
    /// far-flung totals, whose sums are hard to count.
    pub fn price_of_compound(&self, counts: &Self, meter: &Meter) -> (f64, f64) {
        if self.places.is_some() {
            return (0.0, 1.0);
        }
        let moment = |about: f64, power| {
            let terms = (0..).zip(&self.weights).map(|(place, weight)| {
                let distance = f64::from(place) - about;
                weight.magnitude() * if power == 1 { distance } else { distance * distance }
            });
            terms.sum::<f64>()
        };
        let (variance, reach) = (moment(moment(0.0, 1), 2), self.len() as f64 - 1.0);
        let width = |copies: f64| (copies * reach).min(meter.bell(copies * variance)) + 1.0;
        let [fewest, most] = [counts.frame.low, counts.frame.high].map(|count| count as f64);
        let (first, later) =
            (width(fewest), width((fewest + most) / 2.0) * (counts.len() - 1) as f64);
        let work = if self.is_flat() {
            fewest * reach + later * 3.0 * W::CELL
        } else {
            let cell = self.price_per_cell();
            first * (first * W::TERM / 3.0).min((fewest - 1.0).max(0.0) * cell / 2.0) + later * cell
        };
        (work, width(most))
    }

    /// Conditions on how many rolls show the most remote total, which leaves a narrower table.
    fn by_outlier(&self, copies: usize, meter: &Meter) -> Result<Self, TooCostly> {
        let mut rest: Vec<_> = self.entries().collect();
        let gap = |index: usize| rest[index].0.abs_diff(rest[index + 1].0);
        let (outlier, miss) =
            rest.remove(if gap(0) > gap(rest.len() - 2) { 0 } else { rest.len() - 1 });
        let mut rest = Self::from_entries(&mut rest).shifted(-i128::from(outlier))?;
        let hit = rest.mass();
        W::divide(&mut rest.weights, hit);
        let sum = rest.compound(&binomial(copies, miss, hit, meter)?, meter)?;
        Ok(sum.shifted(copies as i128 * i128::from(outlier))?.losing(self.lost * copies as f64))
    }

    fn square_and_add(&self, copies: usize, meter: &Meter) -> Result<Self, TooCostly> {
        let mut sum = self.copy(meter);
        for bit in (0..copies.ilog2()).rev() {
            let have = copies >> (bit + 1);
            let mut singles = (copies >> bit) - have;
            // A die with few runs of faces is quicker to add one at a time to a wide table.
            if sum.price_of_plus(&sum, meter) < 1.3 * have as f64 * sum.price_of_plus(self, meter) {
                sum.replace(sum.plus(&sum, meter)?, meter);
                singles -= have;
            }
            for _ in 0..singles {
                sum.replace(sum.plus(self, meter)?, meter);
            }
        }
        Ok(sum)
    }
}

/// The number of hits in this many `tries`.
fn binomial<W: Weight>(
    tries: usize,
    miss: W,
    hit: W,
    meter: &Meter,
) -> Result<Table<W>, TooCostly> {
    meter.spend(tries as f64 * 5.0 * W::STEP)?;
    let mut odds = [hit];
    W::divide(&mut odds, miss);
    let mut chances = Vec::new();
    let terms = series::binomial(tries, miss, odds[0]);
    let lost = series::capped(&mut chances, terms, usize::MAX, meter.floor);
    Ok(Table::counting(chances).losing(lost).trimmed(meter.floor))
}
