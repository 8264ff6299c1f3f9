//! Probabilities as `f64`, with the vectorised inner loops.
//!
//! Each loop is compiled twice and picks AVX2 at run time. Both versions do the same operations
//! in the same order, with no fused multiply-add, so every CPU gives the same bits.

use dashu_int::Word;
use multiversion::multiversion;

use super::{FromFloats, Spares, Weight, Wide};

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const FROM_FLOATS: Option<FromFloats<Self>> = Some(|floats| floats);
    const TERM: f64 = 0.07;
    const CELL: f64 = 0.25;
    const STEP: f64 = 1.5;

    #[inline]
    fn ratio(part: u64, whole: u64) -> Self {
        part as i64 as f64 / whole as i64 as f64
    }

    fn shares(counts: &[Word], whole: &[Word]) -> Vec<Self> {
        if let &[whole] = whole {
            return counts.iter().map(|&count| count as f64 / whole as f64).collect();
        }
        let (counts, whole) = (counts.chunks_exact(whole.len()), Wide::from(whole));
        counts.map(|count| (Wide::from(count) / whole).to_f64()).collect()
    }

    fn divide(values: &mut [Self], whole: Self) {
        values.iter_mut().for_each(|value| *value /= whole);
    }

    fn reciprocals(values: &[Self]) -> Vec<Self> {
        values.iter().map(|value| value.recip()).collect()
    }

    fn magnitude(self) -> f64 {
        self
    }

    fn products(
        base: Self,
        power: usize,
        ratios: impl Iterator<Item = Self>,
    ) -> impl Iterator<Item = Self> {
        // A wide exponent is slow, so it is only used until the terms have risen this far.
        const SAFE: f64 = 1e-290;
        let mut term = super::power(1.0, base, power as u128);
        let mut wide = (term < SAFE).then(|| Wide::from(base).pow(power));
        std::iter::once(wide.map_or(term, Wide::to_f64)).chain(ratios.map(move |ratio| {
            if let Some(tiny) = wide {
                let next = tiny * Wide::from(ratio);
                term = next.to_f64();
                wide = (term < SAFE).then_some(next);
            } else {
                term *= ratio;
            }
            term
        }))
    }

    fn add_scaled(into: &mut [Self], from: &[Self], factor: Self) {
        add_scaled(into, from, factor);
    }

    fn convolve(long: &[Self], short: &[Self], spares: &Spares) -> Vec<Self> {
        convolve(long, short, spares)
    }
}

#[multiversion(targets("x86_64+avx+avx2"))]
fn add_scaled(into: &mut [f64], from: &[f64], factor: f64) {
    for (sum, term) in into.iter_mut().zip(from) {
        *sum += factor * term;
    }
}

/// Outputs computed together: eight AVX2 registers, which hides the latency of an addition.
const BLOCK: usize = 32;
/// 2^1000. Lifting one side by it keeps the product of two far tails clear of the subnormal
/// numbers, which some CPUs handle a hundred times slower.
const LIFT: f64 = f64::from_bits((1023 + 1000) << 52);

#[multiversion(targets("x86_64+avx+avx2"))]
fn convolve(long: &[f64], short: &[f64], spares: &Spares) -> Vec<f64> {
    let mut padded = spares.take(long.len() + 2 * BLOCK);
    padded.extend([0.0; BLOCK - 1]);
    padded.extend(long.iter().map(|weight| weight * LIFT));
    padded.extend([0.0; BLOCK - 1]);

    let len = long.len() + short.len() - 1;
    let mut product = spares.take(len + BLOCK);
    for first in (0..len).step_by(BLOCK) {
        let taps = (first + 1).saturating_sub(long.len())..short.len().min(first + BLOCK);
        let windows = padded[first + BLOCK - taps.end..].array_windows::<BLOCK>();
        let mut sums = [0.0; BLOCK];
        for (factor, window) in short[taps].iter().rev().zip(windows) {
            for lane in 0..BLOCK {
                sums[lane] += factor * window[lane];
            }
        }
        product.extend(sums.iter().map(|sum| sum / LIFT));
    }
    spares.give(padded);
    product.truncate(len);
    product
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_agree_with_the_schoolbook_product_at_every_edge() {
        for long in [1, 2, 31, 32, 33, 64, 97] {
            for short in [1, 2, 31, 32, 33, 70] {
                let a: Vec<_> = (0..long).map(|i| f64::from(i % 7 + 1) / 8.0).collect();
                let b: Vec<_> = (0..short).map(|i| f64::from(i % 5 + 2)).collect();
                let mut expected = vec![0.0; a.len() + b.len() - 1];
                for (i, x) in a.iter().enumerate() {
                    b.iter().enumerate().for_each(|(j, y)| expected[i + j] += x * y);
                }
                assert_eq!(convolve(&a, &b, &Spares::default()), expected, "{long} by {short}");
            }
        }
    }
}
