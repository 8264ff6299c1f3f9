//! The numbers on an axis.

use crate::bot::text::{Numeral, numeral};

/// A round number on an axis, shortened without losing a digit: `2,500`, `250k`, `1.5M`.
pub(super) fn compact(number: i128, step: i128) -> Numeral {
    let units = [(1e18, "e18"), (1e15, "e15"), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let fits = |unit: f64| step >= 10_000 && step % (unit / 10.0) as i128 == 0;
    match units.into_iter().find(|(unit, _)| fits(*unit) && number.abs() as f64 >= *unit) {
        Some((unit, suffix)) => {
            let tenths = number / (unit / 10.0) as i128;
            numeral(format!("{}{suffix}", tenths as f64 / 10.0))
        }
        None => numeral(number),
    }
}

/// 1, 2, 5, 10, 20, 50 and so on.
pub(super) fn round_numbers() -> impl Iterator<Item = i128> {
    (0..30).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::language::Language;

    #[test]
    fn axis_numbers_shorten_only_where_no_digit_is_lost() {
        let compact = |number, step| compact(number, step).in_language(Language::english());
        assert_eq!(compact(50_500, 500), "50,500");
        assert_eq!(compact(250_000, 50_000), "250k");
        assert_eq!(compact(-1_500_000, 500_000), "-1.5M");
        assert_eq!(compact(1_020_000, 20_000), "1,020k");
        assert_eq!(compact(0, 500_000), "0");
    }
}
