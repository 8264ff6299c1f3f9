//! Each fast path against big integers, far into its tails.

use dashu_int::UBig;

use super::oracle::Ways;
use super::{assert_close, chance, odds};

#[track_caller]
fn check(text: &str, ways: &Ways) {
    let odds = odds(text);
    ways.check(odds.entries(), odds.omitted(), text);
}

/// Checks the table, and tests whose chances fall from the middle to the very top.
#[track_caller]
fn check_with_tests(text: &str, ways: &Ways) {
    check(text, ways);
    let totals: Vec<_> = ways.0.keys().collect();
    for tenths in [5, 8, 10] {
        let target = *totals[(totals.len() - 1) * tenths / 10];
        let text = format!("{text} >= {target}");
        let (found, expected) = (chance(&text), ways.chance(|total| total >= target));
        assert_close(found.probability(), expected.to_f64().value(), &text);
        if u128::try_from(ways.all()).is_ok() {
            let parts = (
                expected.numerator().try_into().unwrap(),
                expected.denominator().try_into().unwrap(),
            );
            assert_eq!(found.fraction(), Some(parts), "{text}");
        }
    }
}

#[test]
fn fair_dice_match_their_counts() {
    for (dice, sides) in [
        (1, 1),
        (2, 6),
        (20, 6),
        (21, 6),
        (49, 6),
        (900, 2),
        (300, 6),
        (19, 100),
        (100, 100),
        (4, 20_000),
    ] {
        check_with_tests(&format!("{dice}d{sides}"), &Ways::fair(dice, sides));
    }
}

#[test]
fn fair_dice_have_tails_beyond_the_range_of_a_float() {
    for (text, mantissa, exponent) in [
        ("1000d6 >= 6000", 7.0591, -779.0),
        ("1000d6+5 = 1005", 7.0591, -779.0),
        ("1001 > 1000d6", 7.0591, -779.0),
        ("-1000d6 <= -5000", 1.1567, -186.0),
        ("1000d100 >= 90000", 2.5757, -547.0),
    ] {
        let chance = chance(text);
        assert!(
            (10_f64.powf(chance.log10() - exponent) - mantissa).abs() < 1e-4,
            "{text}: {chance:?}"
        );
        assert!(!chance.is_impossible() && !chance.is_upper_bound(), "{text}");
    }
    let ways = Ways::fair(500, 6);
    for target in [2300, 2900, 2990] {
        let scaled = ways.chance(|total| total > target) * UBig::from(6_u8).pow(250);
        let expected = scaled.to_f64().value().log10() - 250.0 * 6_f64.log10();
        assert!(
            (chance(&format!("500d6 > {target}")).log10() - expected).abs() < 4e-11,
            "{target}"
        );
    }
}

#[test]
fn the_widest_dice_keep_their_accuracy() {
    // Below the first wrap, four dice from 0 reach m or less in C(m + 4, 4) ways.
    let within = |m: f64| (m + 1.0) * (m + 2.0) * (m + 3.0) * (m + 4.0) / 24.0;
    let odds = odds("4d1000000");
    for m in [999.0, 999_999.0, 1_999_998.0] {
        let ways = within(m) - if m >= 1e6 { 4.0 * within(m - 1e6) } else { 0.0 };
        assert_close(odds.at_most(m as i64 + 4), ways / 1e24, "4d1000000");
    }
}

#[test]
fn uneven_dice_match_their_counts() {
    let advantage = Ways::die(1..=20).keep(2, 1..2);
    let rerolled =
        Ways::of((1..=300).map(|face| (face, UBig::from(if face > 1 { 301_u32 } else { 1 }))));
    check_with_tests(&format!("{}0", "2d20kh1+".repeat(20)), &advantage.times(20));
    check_with_tests("150d6min2", &Ways::die([2, 2, 3, 4, 5, 6]).times(150));
    check_with_tests("3d300ro1", &rerolled.times(3));
    check_with_tests("300d10t8", &Ways::die([0, 0, 0, 0, 0, 0, 0, 1, 1, 1]).times(300));
    check_with_tests("30d10t8f1", &Ways::die([-1, 0, 0, 0, 0, 0, 0, 1, 1, 1]).times(30));
    check_with_tests("20d{1,2,1000}", &Ways::die([1, 2, 1000]).times(20));
    check_with_tests("12d{-7,50,1000000000}", &Ways::die([-7, 50, 1_000_000_000]).times(12));
}

#[test]
fn arithmetic_matches_its_counts() {
    let (many, wide, few) = (Ways::fair(60, 6), Ways::fair(2, 400), Ways::fair(3, 4));
    check_with_tests("60d6+2d400", &many.combine(&wide, |a, b| a + b));
    check_with_tests("60d6*10-3d4", &many.combine(&few, |a, b| a * 10 - b));
    check_with_tests("(60d6-200)*(3d4-6)", &many.combine(&few, |a, b| (a - 200) * (b - 6)));
    check_with_tests("60d6/3d4", &many.combine(&few, |a, b| a / b));
    check_with_tests("(60d6*1000)/3d4", &many.combine(&few, |a, b| a * 1000 / b));
    check_with_tests("2d400%3d4", &wide.combine(&few, |a, b| a % b));
    check_with_tests("max(60d6,2d400)", &many.combine(&wide, i64::max));
    check_with_tests("min(60d6,2d400)", &many.combine(&wide, i64::min));
    let expected =
        many.combine(&Ways::fair(70, 2), |a, b| (a < b).into()).chance(|below| below == 1);
    assert_close(
        chance("60d6 < 70d2").probability(),
        expected.to_f64().value(),
        "dice on both sides",
    );
}

#[test]
fn a_rolled_count_matches_its_counts() {
    let share = |dice: usize| {
        let scale = UBig::from(8_u8).pow(60 - dice);
        Ways::fair(dice, 8).0.into_iter().map(move |(total, ways)| (total, ways * &scale))
    };
    check_with_tests("(1d60)d8", &Ways::of((1..=60).flat_map(share)));
}

#[test]
fn keeps_match_their_counts() {
    check_with_tests("29d20kh3", &Ways::die(1..=20).keep(29, 26..29));
    check_with_tests("60d6dl1", &Ways::die(1..=6).keep(60, 1..60));
    check_with_tests("200d6kl3", &Ways::die(1..=6).keep(200, 0..3));
    check_with_tests("20d6km10", &Ways::die(1..=6).keep(20, 5..15));
    check_with_tests("20d6min2kh10", &Ways::die([2, 2, 3, 4, 5, 6]).keep(20, 10..20));
}

#[test]
fn explosions_are_accurate_far_past_their_table() {
    // Reaching 6 k + 1 takes k sixes.
    assert_close(chance("1d6! >= 1801").probability(), 6_f64.powi(-300), "one die");
    assert_close(chance("2d6!!kl1 >= 601").probability(), 6_f64.powi(-200), "the lower of two");
    let omitted = odds("10d6!").omitted();
    assert!(omitted > 0.0 && omitted <= 1e-30, "{omitted}");
    assert_eq!(odds("4d6!kh3").omitted(), 0.0);
}

#[test]
fn only_true_certainties_are_claimed() {
    for text in
        ["1000d6 > 6000", "1000d6*2 = 7001", "1d6! < 1", "1d6*1d6 = 7", "40d6kh1+40d6kh1 = 13"]
    {
        assert!(chance(text).is_impossible(), "{text}");
    }
    for text in ["1000d6 >= 1000", "1d6! > 0", "1d6+10 > 1d10"] {
        assert!(chance(text).is_certain(), "{text}");
    }
    let almost = chance("1000d6 > 1000");
    assert!(almost.probability() == 1.0 && !almost.is_certain());
    let remote = chance("1000d6kh3 <= 3");
    assert!(remote.is_upper_bound() && !remote.is_impossible());
    assert_close(remote.probability(), 1e-280, "the bound");
}
