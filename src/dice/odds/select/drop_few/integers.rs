//! The best totals, counted in whole numbers.
//!
//! In `y = 1 / x`, which measures down from the best total, each `F(m)^N` of the formula is
//! `(1 - y^m)^N / (1 - y)^N`. The numerators have few terms, and dividing by `1 - y` is a running
//! sum, which needs no totals beyond those that are wanted.

use dashu_int::{UBig, Word};

use super::Dice;
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::select::words::{accumulate, add_product, length, negate};
use crate::dice::odds::table::Table;
use crate::dice::odds::weight::Weight;

/// The work for each word of a running sum.
const SUM: f64 = 0.8;
/// The work for each pair of words in a product.
const PRODUCT: f64 = 1.5;

/// The work of [`best`].
pub fn price<W: Weight>(dice: Dice, totals: usize, meter: &Meter) -> f64 {
    let (count, sides, dropped) = (dice.count as f64, dice.sides as f64, dice.dropped as f64);
    let (cells, long) = ((overhang(dice) + totals) as f64, length(dice.count, dice.sides));
    if meter.fit(cells).is_err() || meter.hold((cells + 2.0 * count) * long).is_err() {
        return f64::INFINITY;
    }
    let short = length(dice.dropped / 2, dice.count * dice.sides).min(long);
    let terms = 2.0 * (count * sides).min(3.0 * cells);
    let numerator = 200.0 * (count + sides) + terms * (5.0 + long * short * PRODUCT);
    1000.0
        + Table::<f64>::claim(cells * (long + 1.0))
        + dropped * numerator
        + count * cells * (1.0 + long * SUM)
        + totals as f64 * (15.0 + long * W::STEP)
}

/// The chances of this many of the best `totals`, ascending.
pub fn best<W: Weight>(dice: Dice, totals: usize, meter: &Meter) -> Result<Vec<W>, TooCostly> {
    meter.spend(price::<W>(dice, totals, meter))?;
    let Dice { count, sides, dropped } = dice;
    let outcomes = UBig::from(sides).pow(count);
    let (long, start) = (outcomes.as_words().len(), overhang(dice));
    let mut counts = vec![0; (start + totals) * long];

    Binomials::new(count, long).add_to(&mut counts, 0, sides, &UBig::ONE);
    let mut choices = UBig::ONE;
    for below in 0..dropped {
        let plus = Binomials::new(count - below, long);
        let (minus, gap) = (plus.negated(), dropped - below);
        for face in 1..sides {
            let (ways, left) = (&choices * UBig::from(face).pow(below), sides - face);
            plus.add_to(&mut counts, start - gap * (left - 1), left, &ways);
            minus.add_to(&mut counts, start - gap * left, left, &ways);
        }
        accumulate(&mut counts, long);
        choices = choices * (count - below) / (below + 1);
    }
    (0..dice.kept()).for_each(|_| accumulate(&mut counts, long));

    let mut chances = W::shares(&counts[start * long..], outcomes.as_words());
    chances.reverse();
    Ok(chances)
}

/// How far the terms of the formula reach beyond the best total, where they cancel.
fn overhang(dice: Dice) -> usize {
    dice.dropped * (dice.sides - 1)
}

/// The coefficients of a power of `1 - y`, in `long` words each.
struct Binomials {
    words: Vec<Word>,
    long: usize,
}

impl Binomials {
    fn new(power: usize, long: usize) -> Self {
        let (mut words, mut binomial) = (vec![0; (power + 1) * long], UBig::ONE);
        for (index, number) in words.chunks_exact_mut(long).enumerate() {
            number.iter_mut().zip(binomial.as_words()).for_each(|(into, &word)| *into = word);
            if index % 2 == 1 {
                negate(number);
            }
            binomial = binomial * (power - index) / (index + 1);
        }
        Self { words, long }
    }

    fn negated(&self) -> Self {
        let mut words = self.words.clone();
        words.chunks_exact_mut(self.long).for_each(negate);
        Self { words, long: self.long }
    }

    /// Adds `factor` times each to every `stride`th of `counts`, from the one at `first`.
    fn add_to(&self, counts: &mut [Word], first: usize, stride: usize, factor: &UBig) {
        let counts = counts.chunks_exact_mut(self.long).skip(first).step_by(stride);
        for (count, binomial) in counts.zip(self.words.chunks_exact(self.long)) {
            add_product(count, binomial, factor.as_words());
        }
    }
}
