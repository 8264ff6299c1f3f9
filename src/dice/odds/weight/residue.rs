//! Probabilities as integers modulo the prime 2^127 - 1.
//!
//! A fraction has one exact value here, of fixed size, so no step needs big integers or a
//! common denominator. Multiplying a result by the count of all outcomes gives back the count
//! of those that it stands for.

use std::ops::{Add, Mul, Sub};
use std::sync::OnceLock;

use dashu_int::Word;

use super::{FromFloats, Weight, power};

/// A number from 0 up to [`Residue::MODULUS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Residue(u128);

impl Residue {
    pub const MODULUS: u128 = (1 << 127) - 1;

    /// How many of `outcomes` this probability stands for, provided that is below the modulus.
    pub fn count(self, outcomes: u128) -> u128 {
        (self * Self::new(outcomes)).0
    }

    fn new(value: u128) -> Self {
        let folded = (value & Self::MODULUS) + (value >> 127);
        Self(if folded >= Self::MODULUS { folded - Self::MODULUS } else { folded })
    }

    /// By Fermat's little theorem.
    fn reciprocal(self) -> Self {
        power(Self::ONE, self, Self::MODULUS - 2)
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl Sub for Residue {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.0 + (Self::MODULUS - other.0))
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // 2^128 is 2 modulo 2^127 - 1.
        let (low, high) = self.0.carrying_mul(other.0, 0);
        Self::new(low) + Self(high << 1)
    }
}

impl Weight for Residue {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);
    const FROM_FLOATS: Option<FromFloats<Self>> = None;
    const TERM: f64 = 4.0;
    const CELL: f64 = 4.0;
    const STEP: f64 = 6.0;

    fn ratio(part: u64, whole: u64) -> Self {
        // Binomial coefficients divide by counts of dice, over and over.
        static SMALL: OnceLock<Vec<Residue>> = OnceLock::new();
        let small = SMALL.get_or_init(|| Self::reciprocals(&Vec::from_iter((1..=256).map(Self))));
        let known = small.get(whole as usize - 1).copied();
        Self(part.into()) * known.unwrap_or_else(|| Self(whole.into()).reciprocal())
    }

    fn shares(counts: &[Word], whole: &[Word]) -> Vec<Self> {
        let reduce = |words: &[Word]| {
            let base = Self(1 << Word::BITS);
            words.iter().rev().fold(Self::ZERO, |high, &word| high * base + Self(word.into()))
        };
        let share = reduce(whole).reciprocal();
        counts.chunks_exact(whole.len()).map(|count| reduce(count) * share).collect()
    }

    fn divide(values: &mut [Self], whole: Self) {
        let share = whole.reciprocal();
        values.iter_mut().for_each(|value| *value = *value * share);
    }

    /// Inverts the product of all the values once, and peels them off one by one.
    fn reciprocals(values: &[Self]) -> Vec<Self> {
        let mut product = Self::ONE;
        let mut results = Vec::with_capacity(values.len());
        for &value in values {
            results.push(product);
            product = product * value;
        }
        let mut inverse = product.reciprocal();
        for (result, &value) in results.iter_mut().zip(values).rev() {
            *result = *result * inverse;
            inverse = inverse * value;
        }
        results
    }

    fn magnitude(self) -> f64 {
        f64::from(u8::from(self != Self::ZERO))
    }

    fn products(
        base: Self,
        exponent: usize,
        ratios: impl Iterator<Item = Self>,
    ) -> impl Iterator<Item = Self> {
        let mut term = power(Self::ONE, base, exponent as u128);
        std::iter::once(term).chain(ratios.map(move |ratio| {
            term = term * ratio;
            term
        }))
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;

    #[test]
    fn arithmetic_agrees_with_big_integers_at_the_edges() {
        let top = Residue::MODULUS;
        let values = [0, 1, 2, u64::MAX.into(), 1 << 64, 1 << 126, top / 3, top - 2, top - 1];
        for a in values {
            for b in values {
                let (x, y) = (UBig::from(a), UBig::from(b));
                assert_eq!((Residue(a) * Residue(b)).0, &x * &y % top);
                assert_eq!((Residue(a) + Residue(b)).0, (&x + &y) % top);
                assert_eq!((Residue(a) - Residue(b)).0, (x + top - y) % top);
            }
        }
    }
}
