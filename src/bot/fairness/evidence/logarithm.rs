//! Arithmetic on logarithms, since evidence soon outgrows a float.

/// The logarithm of a sum, from the logarithms of its two terms.
pub(super) fn ln_add(a: f64, b: f64) -> f64 {
    if a > b { a + (b - a).exp().ln_1p() } else { b + (a - b).exp().ln_1p() }
}
