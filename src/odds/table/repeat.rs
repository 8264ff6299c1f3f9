//! The sum of several rolls of one table, whether their number is fixed or rolled too.

use super::{Frame, Pile, Table, uniform};
use crate::odds::TooCostly;
use crate::odds::budget::Meter;
use crate::odds::model::Uniform;
use crate::odds::weight::{Weight, series};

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
            return Ok(self.clone());
        }
        let steps = if self.is_flat() {
            uniform::table(Uniform { dice: copies, sides: self.len() }, meter.floor, meter)?
        } else if let (&[miss, hit], true) = (&self.weights[..], self.frame.len() == 2.0) {
            binomial(copies, miss, hit, meter)?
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
        let mut pile = Pile::new(meter);
        self.compound_into(&mut pile, counts, 0, meter)?;
        pile.finish()
    }

    /// Adds [`Self::compound`] to `pile`, with each total moved by `shift`.
    pub fn compound_into(
        &self,
        pile: &mut Pile<W>,
        counts: &Self,
        shift: i128,
        meter: &Meter,
    ) -> Result<(), TooCostly> {
        let flat = self.is_flat() && self.len() > 1;
        let mut copies = usize::try_from(counts.frame.low).map_err(|_| TooCostly)?;
        let mut sum = self.times(copies, meter)?;
        let mut spare = Vec::new();
        pile.lost += counts.lost;
        for (count, weight) in counts.entries() {
            let count = count as usize;
            if count - copies > 8 {
                (copies, sum) = (count, self.times(count, meter)?);
            }
            for _ in copies..count {
                sum = match flat {
                    true => uniform::add_die(sum, self.frame, &mut spare, meter)?.losing(self.lost),
                    false => sum.plus(self, meter)?,
                };
            }
            copies = count;
            pile.add(sum.row().shifted(shift)?, weight)?;
        }
        Ok(())
    }

    fn square_and_add(&self, copies: usize, meter: &Meter) -> Result<Self, TooCostly> {
        let mut sum = self.clone();
        for bit in (0..copies.ilog2()).rev() {
            let have = copies >> (bit + 1);
            let mut singles = (copies >> bit) - have;
            // A die with few runs of faces is quicker to add one at a time to a wide table.
            if sum.price_of_plus(&sum, meter) < 1.3 * have as f64 * sum.price_of_plus(self, meter) {
                sum = sum.plus(&sum, meter)?;
                singles -= have;
            }
            for _ in 0..singles {
                sum = sum.plus(self, meter)?;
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
