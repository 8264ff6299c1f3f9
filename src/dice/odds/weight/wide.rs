//! Positive numbers whose exponent does not overflow, for values such as 6^-1000.

use std::ops::{Div, Mul};

use dashu_int::Word;

/// `mantissa * 2^exponent`, with the mantissa either 0 or from 1 up to 2.
#[derive(Debug, Clone, Copy)]
pub struct Wide {
    mantissa: f64,
    exponent: i64,
}

const BIAS: i64 = 1023;
const FRACTION_BITS: u32 = 52;

impl Wide {
    /// `value * 2^exponent`. A subnormal `value` counts as 0.
    pub fn new(value: f64, exponent: i64) -> Self {
        if value < f64::MIN_POSITIVE {
            return Self { mantissa: 0.0, exponent: 0 };
        }
        let fraction = value.to_bits() & ((1 << FRACTION_BITS) - 1);
        Self {
            mantissa: f64::from_bits(fraction | 1f64.to_bits()),
            exponent: exponent + (value.to_bits() >> FRACTION_BITS) as i64 - BIAS,
        }
    }

    pub fn pow(self, exponent: usize) -> Self {
        super::power(Self::from(1.0), self, exponent as u128)
    }

    /// The same number, or 0 if it is below the normal range of an `f64`.
    pub fn to_f64(self) -> f64 {
        let biased = (self.exponent + BIAS).clamp(0, 2 * BIAS + 1);
        self.mantissa * f64::from_bits((biased as u64) << FRACTION_BITS)
    }

    pub fn log10(self) -> f64 {
        self.mantissa.log10() + self.exponent as f64 * std::f64::consts::LOG10_2
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

/// From the words of a whole number, lowest first.
impl From<&[Word]> for Wide {
    fn from(words: &[Word]) -> Self {
        let end = words.iter().rposition(|&word| word != 0).map_or(0, |top| top + 1);
        let start = end.saturating_sub(3);
        let base = Word::MAX as f64 + 1.0;
        let top = words[start..end].iter().rev().fold(0.0, |high, &word| high * base + word as f64);
        Self::new(top, start as i64 * i64::from(Word::BITS))
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}
