//! Numbers as people read them. A chance shows as 0% or 100% only when that is true.

use std::fmt::Display;

use super::{Text, say};
use crate::bot::language::Language;

/// A number that is rounded, and has no separators yet: `-1234.5`, `<0.01%`, `7.05e-779`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Numeral(String);

impl Numeral {
    /// With the separators of `language`, and its way to write a percentage.
    pub fn in_language(&self, language: Language) -> String {
        let start = self.0.find(|c: char| c.is_ascii_digit()).unwrap_or_default();
        let (sign, rest) = self.0.split_at(start);
        let end = rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len());
        let (digits, unit) = rest.split_at(end);
        let digits = language.digits(digits);
        match unit {
            "%" => {
                format!("{sign}{digits}{}", language.format("percent-sign", &Default::default()))
            }
            _ => format!("{sign}{digits}{unit}"),
        }
    }

    /// As it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A number, perhaps with a sign before it and a unit after it.
pub fn numeral(number: impl Display) -> Numeral {
    Numeral(number.to_string())
}

/// A share with two decimals, such as `16.67%`. Only exactly 0 and 1 give `0%` and `100%`.
pub fn percent(share: f64) -> Numeral {
    match share {
        0.0 => numeral("0%"),
        1.0 => numeral("100%"),
        _ => uncertain_percent(share),
    }
}

/// As [`percent`], for a chance whose float may have reached 0 or 1 by rounding alone.
pub fn uncertain_percent(share: f64) -> Numeral {
    match share {
        ..0.000_05 => numeral("<0.01%"),
        0.999_95.. => numeral(">99.99%"),
        // Rounded first, so that 1/32 is 3.13% as people expect rather than the even 3.12%.
        _ => Numeral(format!("{:.2}%", (share * 1e4).round() / 1e2)),
    }
}

/// Whether two decimals of a percentage would say nothing of the chance with this logarithm.
pub fn is_tiny(log10: f64) -> bool {
    log10 < -4.0
}

/// A number given by its base-10 logarithm, to five figures: `7.0591e-779`.
pub fn scientific(log10: f64) -> Numeral {
    let mut exponent = log10.floor();
    let mut mantissa = (10f64.powf(log10 - exponent) * 1e4).round() / 1e4;
    if mantissa >= 10.0 {
        (mantissa, exponent) = (1.0, exponent + 1.0);
    }
    Numeral(format!("{}e{exponent}", trimmed(mantissa, 4).0))
}

/// A chance that is neither impossible nor certain, given by its base-10 logarithm:
/// `16.67%`, or `7.0591e-779` where two decimals of a percentage would say nothing.
pub fn likelihood(log10: f64) -> Numeral {
    if is_tiny(log10) { scientific(log10) } else { uncertain_percent(10f64.powf(log10)) }
}

/// A chance above 0, given by its base-10 logarithm, as `1 in 6`, `1 in 1.93` or `1 in 1,296`.
pub fn one_in(log10: f64) -> Text {
    let tries = 10f64.powf(-log10);
    let tries = match -log10 {
        ..1.0 => trimmed(tries, 2),
        ..2.0 => trimmed(tries, 1),
        ..10.0 => trimmed(tries, 0),
        power => scientific(power),
    };
    say!("one-in", tries)
}

/// `value` to two decimals, or to three figures if it is below 1: `7`, `5.83`, `0.00463`.
pub fn decimal(value: f64) -> Numeral {
    let power = value.abs().log10();
    let sign = if value < 0.0 { "-" } else { "" };
    if !power.is_finite() {
        trimmed(value, 0)
    } else if !(-6.0..15.0).contains(&power) {
        Numeral(format!("{sign}{}", scientific(power).0))
    } else {
        trimmed(value, (2.0 - power.floor()).max(2.0) as usize)
    }
}

/// `value` to exactly two decimals.
pub fn two_decimals(value: f64) -> Numeral {
    Numeral(format!("{value:.2}"))
}

/// `value` to at most `places` decimals, with no trailing zeros.
pub fn trimmed(value: f64, places: usize) -> Numeral {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    numeral(if text == "-0" { "0" } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn english(number: impl Into<Text>) -> String {
        number.into().english()
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, -100, -1000].map(numeral).map(english), ["0", "999", "-100", "-1,000"]);
        assert_eq!(english(numeral(i64::MIN)), "-9,223,372,036,854,775,808");
        assert_eq!(english(numeral("12345.6780")), "12,345.6780");
    }

    #[test]
    fn nothing_rounds_to_never_or_always() {
        let shares = [0.0, 1e-300, 0.000_05, 1.0 / 32.0, 0.75, 0.999_94, 0.999_96, 1.0];
        let shown = ["0%", "<0.01%", "0.01%", "3.13%", "75.00%", "99.99%", ">99.99%", "100%"];
        assert_eq!(shares.map(percent).map(english), shown);
        assert_eq!([0.0, 1.0].map(uncertain_percent).map(english), ["<0.01%", ">99.99%"]);
    }

    #[test]
    fn tiny_chances_keep_their_figures() {
        let logarithms = [-1000.0 * 6f64.log10(), -(6f64.log10()), -5.0, -5.000_000_001, 0.0];
        let shown = ["7.0591e-779", "16.67%", "1e-5", "1e-5", ">99.99%"];
        assert_eq!(logarithms.map(likelihood).map(english), shown);
    }

    #[test]
    fn one_in_grows_coarser_as_the_chance_shrinks() {
        let of = |probability: f64| english(one_in(probability.log10()));
        assert_eq!(of(1.0 / 6.0), "1 in 6");
        assert_eq!(of(0.5177), "1 in 1.93");
        assert_eq!(of(2.0 / 27.0), "1 in 13.5");
        assert_eq!(of(1.0 / 1296.0), "1 in 1,296");
        assert_eq!(english(one_in(-1000.0 * 6f64.log10())), "1 in 1.4166e778");
    }

    #[test]
    fn decimals_are_short_and_never_round_to_nothing() {
        let shown = [7.0, 35.0 / 6.0, -1.5, 0.0, -0.0, 1.0 / 216.0, 50_500.0, -2e-9, 8.25e16];
        let expected = ["7", "5.83", "-1.5", "0", "0", "0.00463", "50,500", "-2e-9", "8.25e16"];
        assert_eq!(shown.map(decimal).map(english), expected);
    }
}
