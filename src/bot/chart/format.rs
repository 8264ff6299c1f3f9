//! The digits on a chart. Replies use the same ones, so the two never disagree.

use std::fmt::Display;

/// A number with a comma between each three digits of its whole part: `-1,234.5`.
pub fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = usize::from(text.starts_with('-'));
    let mut end = first + text[first..].bytes().take_while(u8::is_ascii_digit).count();
    while end > first + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// A share with two decimals, such as `16.67%`. Only exactly 0 and 1 give `0%` and `100%`.
pub fn percent(share: f64) -> String {
    match share {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        _ => uncertain_percent(share),
    }
}

/// As [`percent`], for a chance whose float may have reached 0 or 1 by rounding alone.
pub fn uncertain_percent(share: f64) -> String {
    match share {
        ..0.000_05 => "<0.01%".into(),
        0.999_95.. => ">99.99%".into(),
        // Rounded first, so that 1/32 is 3.13% as people expect rather than the even 3.12%.
        _ => format!("{:.2}%", (share * 1e4).round() / 1e2),
    }
}

/// A round number on an axis, shortened without losing a digit: `2,500`, `250k`, `1.5M`.
pub(super) fn compact(number: i128, step: i128) -> String {
    let units = [(1e18, "e18"), (1e15, "e15"), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let fits = |unit: f64| step >= 10_000 && step % (unit / 10.0) as i128 == 0;
    match units.into_iter().find(|(unit, _)| fits(*unit) && number.abs() as f64 >= *unit) {
        Some((unit, suffix)) => {
            let tenths = number / (unit / 10.0) as i128;
            format!("{}{suffix}", thousands(tenths as f64 / 10.0))
        }
        None => thousands(number),
    }
}

/// 1, 2, 5, 10, 20, 50 and so on.
pub(super) fn round_numbers() -> impl Iterator<Item = i128> {
    (0..30).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, -100, -1000].map(thousands), ["0", "999", "-100", "-1,000"]);
        assert_eq!(thousands(i64::MIN), "-9,223,372,036,854,775,808");
        assert_eq!(thousands("12345.6789"), "12,345.6789");
    }

    #[test]
    fn nothing_rounds_to_never_or_always() {
        let shares = [0.0, 1e-300, 0.000_05, 1.0 / 32.0, 0.75, 0.999_94, 0.999_96, 1.0];
        let shown = ["0%", "<0.01%", "0.01%", "3.13%", "75.00%", "99.99%", ">99.99%", "100%"];
        assert_eq!(shares.map(percent), shown);
        assert_eq!([0.0, 1.0].map(uncertain_percent), ["<0.01%", ">99.99%"]);
    }

    #[test]
    fn axis_numbers_shorten_only_where_no_digit_is_lost() {
        assert_eq!(compact(50_500, 500), "50,500");
        assert_eq!(compact(250_000, 50_000), "250k");
        assert_eq!(compact(-1_500_000, 500_000), "-1.5M");
        assert_eq!(compact(1_020_000, 20_000), "1,020k");
        assert_eq!(compact(0, 500_000), "0");
    }
}
