//! Whether odds were computed or sampled, and how far sampled ones can be trusted.

/// How odds were found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Computed, not sampled.
    Exact,
    /// Too costly to compute, so sampled. The same roll always gives the same figures.
    Simulated {
        /// How many rolls were sampled.
        trials: u64,
    },
}

impl Method {
    /// How far a simulated chance of a test, or of at least or at most some total, may be from the
    /// truth, with 95% confidence. It is `None` for exact odds.
    pub fn margin_of_error(self) -> Option<f64> {
        // The Dvoretzky-Kiefer-Wolfowitz bound, which holds for every total at once.
        self.trials().map(|trials| ((2.0f64 / 0.05).ln() / (2.0 * trials as f64)).sqrt())
    }

    pub(crate) fn trials(self) -> Option<u64> {
        match self {
            Self::Exact => None,
            Self::Simulated { trials } => Some(trials),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_trials_are_good_to_a_seventh_of_a_point() {
        let margin = Method::Simulated { trials: 1_000_000 }.margin_of_error().unwrap();
        assert!((margin - 0.001_358).abs() < 1e-6);
        assert_eq!(Method::Exact.margin_of_error(), None);
    }
}
