//! A mean or variance, with how well it is known.

use dashu_ratio::RBig;
use serde::{Serialize, Serializer};

/// A number that is kept as a fraction wherever one is known.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Fraction(RBig),
    /// Summed from exact odds, to about the precision of the float.
    Computed(f64),
    Simulated(f64),
}

impl Value {
    /// The nearest float.
    pub fn float(&self) -> f64 {
        match self {
            Self::Fraction(fraction) => fraction.to_f64().value(),
            Self::Computed(float) | Self::Simulated(float) => *float,
        }
    }

    /// The exact fraction, in lowest terms.
    pub fn fraction(&self) -> Option<&RBig> {
        match self {
            Self::Fraction(fraction) => Some(fraction),
            Self::Computed(_) | Self::Simulated(_) => None,
        }
    }
}

/// A whole number keeps every digit, which a float does not past 2^53.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.fraction().filter(|fraction| fraction.is_int());
        match whole.and_then(|whole| i128::try_from(whole.numerator()).ok()) {
            Some(whole) => serializer.serialize_i128(whole),
            None => serializer.serialize_f64(self.float()),
        }
    }
}
