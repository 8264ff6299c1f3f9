//! The numbers that tables hold.
//!
//! Every method is written once over [`Weight`]. With `f64` it gives probabilities, and with
//! [`Residue`] the same steps give exact counts. Methods add and multiply non-negative numbers
//! and avoid subtracting them, so even the smallest `f64` entry keeps its relative accuracy.

mod float;
mod residue;
pub mod series;
mod spares;
mod wide;

use std::fmt::Debug;
use std::ops::{Add, Mul, Sub};

use dashu_int::Word;

pub use residue::Residue;
pub use spares::{Reusable, Spares};
pub use wide::Wide;

type FromFloats<W> = fn(Vec<f64>) -> Vec<W>;

/// A probability, in some arithmetic.
pub trait Weight:
    Reusable + Copy + Debug + PartialEq + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    /// Takes over the result of a method that only works in floats, unless that is too rough.
    const FROM_FLOATS: Option<FromFloats<Self>>;
    /// Whether the arithmetic never rounds. Then nothing may be cut, and subtraction is safe.
    const EXACT: bool = Self::FROM_FLOATS.is_none();
    /// The work of one term of [`Self::convolve`].
    const TERM: f64;
    /// The work of one cell of [`Self::add_scaled`].
    const CELL: f64;
    /// The work of a step that has to wait for the one before.
    const STEP: f64;

    /// `part / whole`, both below 2^63.
    fn ratio(part: u64, whole: u64) -> Self;

    /// Each of `counts` divided by `whole`. All have the same number of words, lowest first.
    fn shares(counts: &[Word], whole: &[Word]) -> Vec<Self>;

    /// Divides each of `values` by `whole`.
    fn divide(values: &mut [Self], whole: Self);

    /// One over each of `values`, none of which is 0.
    fn reciprocals(values: &[Self]) -> Vec<Self>;

    /// The size by which to judge whether this is negligible.
    fn magnitude(self) -> f64;

    /// `base^power`, then its product with each of `ratios` in turn. A term that underflows
    /// does not spoil those after it.
    fn products(
        base: Self,
        power: usize,
        ratios: impl Iterator<Item = Self>,
    ) -> impl Iterator<Item = Self>;

    /// `into[i] += factor * from[i]`.
    fn add_scaled(into: &mut [Self], from: &[Self], factor: Self) {
        for (sum, &term) in into.iter_mut().zip(from) {
            *sum = *sum + factor * term;
        }
    }

    /// The product of two polynomials, neither of them empty.
    fn convolve(long: &[Self], short: &[Self], spares: &Spares) -> Vec<Self> {
        let mut product = spares.zeros(long.len() + short.len() - 1);
        for (offset, &factor) in short.iter().enumerate() {
            Self::add_scaled(&mut product[offset..], long, factor);
        }
        product
    }
}

/// The sum of `values`, by halves, so that the error grows only with the logarithm of their number.
pub fn total<W: Weight>(values: &[W]) -> W {
    if values.len() > 128 {
        let (low, high) = values.split_at(values.len() / 2);
        return total(low) + total(high);
    }
    let (quads, rest) = values.as_chunks::<4>();
    let add = |sums: [W; 4], quad: &[W; 4]| std::array::from_fn(|lane| sums[lane] + quad[lane]);
    let [a, b, c, d] = quads.iter().fold([W::ZERO; 4], add);
    rest.iter().fold((a + b) + (c + d), |sum, &value| sum + value)
}

/// Replaces each of `values` with the sum up to it. Only every fourth addition waits for another.
#[inline(always)]
pub fn accumulate<W: Weight>(values: &mut [W]) {
    let (quads, rest) = values.as_chunks_mut::<4>();
    let mut sum = W::ZERO;
    for quad in quads {
        let [a, b, c, d] = *quad;
        let pair = sum + (a + b);
        *quad = [sum + a, pair, pair + c, sum + ((a + b) + (c + d))];
        sum = quad[3];
    }
    for value in rest {
        sum = sum + *value;
        *value = sum;
    }
}

/// A running sum whose error does not grow with the number of terms (Kahan's method).
#[derive(Debug, Clone, Copy)]
pub struct KahanSum<W> {
    sum: W,
    excess: W,
}

impl<W: Weight> KahanSum<W> {
    pub const ZERO: Self = Self { sum: W::ZERO, excess: W::ZERO };

    pub fn of(first: W) -> Self {
        Self { sum: first, excess: W::ZERO }
    }

    /// The sum of `terms`.
    pub fn over(terms: impl Iterator<Item = W>) -> W {
        let mut tally = Self::ZERO;
        terms.for_each(|term| tally.add(term));
        tally.sum
    }

    /// The sum before each of `terms`, and then the sum of all.
    pub fn running(terms: impl ExactSizeIterator<Item = W>) -> Vec<W> {
        let mut tally = Self::ZERO;
        let mut sums = Vec::with_capacity(terms.len() + 1);
        sums.push(W::ZERO);
        sums.extend(terms.map(|term| {
            tally.add(term);
            tally.sum
        }));
        sums
    }

    /// The sum from each of `terms` to the last, and then 0.
    pub fn remaining(terms: &[W]) -> Vec<W> {
        let mut sums = Self::running(terms.iter().rev().copied());
        sums.reverse();
        sums
    }

    pub fn add(&mut self, term: W) {
        let term = term - self.excess;
        let sum = self.sum + term;
        *self = Self { sum, excess: (sum - self.sum) - term };
    }

    pub fn sum(self) -> W {
        self.sum
    }
}

/// `base` multiplied by itself `exponent` times, by squaring.
#[inline]
fn power<T: Copy + Mul<Output = T>>(one: T, base: T, exponent: u128) -> T {
    (0..u128::BITS - exponent.leading_zeros()).rev().fold(one, |result, bit| {
        if exponent >> bit & 1 == 1 { result * result * base } else { result * result }
    })
}
