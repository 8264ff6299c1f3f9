//! Numbers as people read them. A chance shows as 0% or 100% only when that is true.

pub use crate::bot::chart::{percent, thousands, uncertain_percent};

/// Whether two decimals of a percentage would say nothing of the chance with this logarithm.
pub fn is_tiny(log10: f64) -> bool {
    log10 < -4.0
}

/// A number given by its base-10 logarithm, to five figures: `7.0591e-779`.
pub fn scientific(log10: f64) -> String {
    let mut exponent = log10.floor();
    let mut mantissa = (10f64.powf(log10 - exponent) * 1e4).round() / 1e4;
    if mantissa >= 10.0 {
        (mantissa, exponent) = (1.0, exponent + 1.0);
    }
    format!("{}e{exponent}", trimmed(mantissa, 4))
}

/// A chance that is neither impossible nor certain, given by its base-10 logarithm:
/// `16.67%`, or `7.0591e-779` where two decimals of a percentage would say nothing.
pub fn chance(log10: f64) -> String {
    if is_tiny(log10) { scientific(log10) } else { uncertain_percent(10f64.powf(log10)) }
}

/// A chance above 0, given by its base-10 logarithm, as `1 in 6`, `1 in 1.93` or `1 in 1,296`.
pub fn one_in(log10: f64) -> String {
    let tries = 10f64.powf(-log10);
    let tries = match -log10 {
        ..1.0 => trimmed(tries, 2),
        ..2.0 => trimmed(tries, 1),
        ..10.0 => trimmed(tries, 0),
        power => scientific(power),
    };
    format!("1 in {tries}")
}

/// `value` to two decimals, or to three figures if it is below 1: `7`, `5.83`, `0.00463`.
pub fn decimal(value: f64) -> String {
    let power = value.abs().log10();
    let sign = if value < 0.0 { "-" } else { "" };
    if !power.is_finite() {
        trimmed(value, 0)
    } else if !(-6.0..15.0).contains(&power) {
        format!("{sign}{}", scientific(power))
    } else {
        trimmed(value, (2.0 - power.floor()).max(2.0) as usize)
    }
}

/// `value` to at most `places` decimals, with thousands separators and no trailing zeros.
pub fn trimmed(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".into() } else { thousands(text) }
}

/// `1 roll`, `1,200 rolls`.
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    count_of(number, noun, &format!("{noun}s"))
}

/// As [`count`], for a noun such as `die` and `dice`.
pub fn count_of(number: impl std::fmt::Display, one: &str, many: &str) -> String {
    let number = thousands(number);
    let noun = if number == "1" { one } else { many };
    format!("{number} {noun}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiny_chances_keep_their_figures() {
        assert_eq!(chance(-1000.0 * 6f64.log10()), "7.0591e-779");
        assert_eq!(chance(-(6f64.log10())), "16.67%");
        assert_eq!(chance(-5.0), "1e-5");
        assert_eq!(chance(-5.000_000_001), "1e-5");
        assert_eq!(chance(0.0), ">99.99%");
    }

    #[test]
    fn one_in_grows_coarser_as_the_chance_shrinks() {
        let of = |probability: f64| one_in(probability.log10());
        assert_eq!(of(1.0 / 6.0), "1 in 6");
        assert_eq!(of(0.5177), "1 in 1.93");
        assert_eq!(of(2.0 / 27.0), "1 in 13.5");
        assert_eq!(of(1.0 / 1296.0), "1 in 1,296");
        assert_eq!(one_in(-1000.0 * 6f64.log10()), "1 in 1.4166e778");
    }

    #[test]
    fn decimals_are_short_and_never_round_to_nothing() {
        let shown = [7.0, 35.0 / 6.0, -1.5, 0.0, -0.0, 1.0 / 216.0, 50_500.0, -2e-9, 8.25e16];
        let expected = ["7", "5.83", "-1.5", "0", "0", "0.00463", "50,500", "-2e-9", "8.25e16"];
        assert_eq!(shown.map(decimal), expected);
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 1200].map(|n| count(n, "roll")), ["0 rolls", "1 roll", "1,200 rolls"]);
        assert_eq!(count_of(2, "die", "dice"), "2 dice");
    }
}
