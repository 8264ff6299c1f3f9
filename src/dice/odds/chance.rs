//! The chance that a test passes.

use super::interval::gcd;
use super::weight::Wide;

/// The chance that a test passes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chance {
    probability: f64,
    complement: f64,
    log10: f64,
    fraction: Option<(u128, u128)>,
    knowledge: Knowledge,
}

/// What is known about a chance beyond its digits, which may round to 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Knowledge {
    Impossible,
    UpperBound,
    Value,
    Certain,
}

impl Chance {
    /// A chance that is not known to be impossible or certain, from the masses (or simulated
    /// counts) of passing and of failing.
    pub(crate) fn from_masses(pass: f64, fail: f64) -> Self {
        let (probability, complement) = (pass / (pass + fail), fail / (pass + fail));
        let log10 = if complement < 0.5 {
            (-complement).ln_1p() / std::f64::consts::LN_10 + 0.0
        } else {
            probability.log10()
        };
        Self { probability, complement, log10, fraction: None, knowledge: Knowledge::Value }
    }

    /// The exact chance of `passes` among `outcomes` that are equally likely.
    pub(crate) fn from_counts(passes: u128, outcomes: u128) -> Self {
        let common = gcd(passes, outcomes);
        let (passes, outcomes) = (passes / common, outcomes / common);
        let knowledge = match passes {
            0 => Knowledge::Impossible,
            _ if passes == outcomes => Knowledge::Certain,
            _ => Knowledge::Value,
        };
        let rounded = Self::from_masses(passes as f64, (outcomes - passes) as f64);
        Self { fraction: Some((passes, outcomes)), knowledge, ..rounded }
    }

    /// A chance that is only known to be less than `bound`.
    pub(crate) fn below(bound: f64) -> Self {
        Self { knowledge: Knowledge::UpperBound, ..Self::from_masses(bound, 1.0 - bound) }
    }

    /// A chance so small that failing is as good as certain.
    pub(super) fn tiny(chance: Wide) -> Self {
        Self { log10: chance.log10(), ..Self::from_masses(chance.to_f64(), 1.0) }
    }

    /// From 0 to 1. It reads 0 for a chance too small for an `f64`: see [`Self::log10`].
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The chance of failing, accurate even where [`Self::probability`] rounds to 1.
    pub fn complement(&self) -> f64 {
        self.complement
    }

    /// The base-10 logarithm, which does not underflow. It is `-inf` for an impossible test.
    pub fn log10(&self) -> f64 {
        self.log10
    }

    /// Numerator and denominator in lowest terms, if no dice explode and the count of all
    /// outcomes fits 128 bits.
    pub fn fraction(&self) -> Option<(u128, u128)> {
        self.fraction
    }

    /// Whether no roll can pass.
    pub fn is_impossible(&self) -> bool {
        self.knowledge == Knowledge::Impossible
    }

    /// Whether no roll can fail.
    pub fn is_certain(&self) -> bool {
        self.knowledge == Knowledge::Certain
    }

    /// Whether the chance lies too far out to compute, so that [`Self::probability`] and
    /// [`Self::log10`] only say what it is less than.
    pub fn is_upper_bound(&self) -> bool {
        self.knowledge == Knowledge::UpperBound
    }

    /// The chance of passing at least once in `tries` independent rolls.
    #[must_use]
    pub fn at_least_once(&self, tries: u64) -> Self {
        if tries == 0 {
            return Self::from_counts(0, 1);
        }
        if tries == 1 || self.is_certain() || self.is_impossible() {
            return *self;
        }
        if let (Some((passes, outcomes)), Ok(tries)) = (self.fraction, u32::try_from(tries))
            && let Some(all) = outcomes.checked_pow(tries)
        {
            return Self::from_counts(all - (outcomes - passes).pow(tries), all);
        }
        let ln_miss =
            if self.probability < 0.5 { (-self.probability).ln_1p() } else { self.complement.ln() };
        let ln_all_miss = tries as f64 * ln_miss;
        let mut chance = Self::from_masses(-ln_all_miss.exp_m1(), ln_all_miss.exp());
        if self.probability < f64::MIN_POSITIVE {
            chance.log10 = self.log10 + (tries as f64).log10();
        }
        Self { knowledge: self.knowledge, ..chance }
    }
}
