//! How far a count strays from its expected value by chance alone.

use statrs::distribution::{Binomial, Discrete};

/// The chance that an honest count falls below the band, and likewise above it.
const TAIL: f64 = 0.025;
/// The normal distribution's quantile for [`TAIL`].
const DEVIATIONS: f64 = 1.96;
/// From this variance on, the normal approximation is within a count of the truth.
const NEARLY_NORMAL: f64 = 50.0;

/// An expected count, and the counts that come up at least 19 times in 20.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Band {
    pub low: f64,
    pub expected: f64,
    pub high: f64,
}

impl Band {
    /// For something with `chance` of happening in each of `trials`.
    pub fn new(trials: f64, chance: f64) -> Self {
        let expected = trials * chance.min(1.0);
        if chance > 0.5 {
            let misses = Self::new(trials, (1.0 - chance).max(0.0));
            return Self { low: trials - misses.high, expected, high: trials - misses.low };
        }
        let variance = expected * (1.0 - chance);
        match Binomial::new(chance, trials as u64) {
            Ok(binomial) if variance < NEARLY_NORMAL => {
                let quantile = |share: f64| {
                    let mut sum = 0.0;
                    let reached = (0..trials as u64).find(|count| {
                        sum += binomial.pmf(*count);
                        sum >= share
                    });
                    reached.map_or(trials, |count| count as f64)
                };
                Self { low: quantile(TAIL), expected, high: quantile(1.0 - TAIL) }
            }
            _ => {
                let reach = DEVIATIONS * variance.sqrt();
                Self { low: (expected - reach).round(), expected, high: (expected + reach).round() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(trials: f64, chance: f64) -> (f64, f64) {
        let band = Band::new(trials, chance);
        (band.low, band.high)
    }

    #[test]
    fn the_band_holds_the_middle_95_percent_of_a_binomial() {
        assert_eq!(ends(100.0, 0.05), (1.0, 10.0));
        assert_eq!(ends(100.0, 0.95), (90.0, 99.0));
        assert_eq!(ends(100.0, 0.5), (40.0, 60.0));
        assert_eq!(ends(10_000.0, 0.5), (4902.0, 5098.0));
    }

    #[test]
    fn what_cannot_vary_has_no_width() {
        assert_eq!(ends(100.0, 0.0), (0.0, 0.0));
        assert_eq!(ends(100.0, 1.0 + 1e-15), (100.0, 100.0));
        assert_eq!(ends(0.0, 0.5), (0.0, 0.0));
    }
}
