//! Known figures.

use dashu_ratio::RBig;

use super::{assert_close, chance, odds, plan};
use crate::dice::notation::testing::rows;
use crate::dice::odds::{Budget, Range, moments};

#[test]
fn every_row_of_the_case_table_is_solved() {
    for row in rows(include_str!("../../../../tests/cases/odds.tsv")) {
        let script = crate::dice::script::parse(&row[0]).unwrap();
        let text = &script.to_string();
        let (odds, exact) = (odds(text), moments(&plan(text), Budget::BRIEF));
        let range = Range { min: row[1].parse().ok(), max: row[2].parse().ok() };
        let [mean, variance, at_least] = [3, 4, 6].map(|column| row[column].parse().unwrap());
        assert_eq!(Range { min: odds.min(), max: odds.max() }, range, "{text}");
        assert_eq!(exact.range, Some(range), "{text}");
        assert_close(odds.mean(), mean, text);
        assert_close(odds.variance(), variance, text);
        assert_close(odds.at_least(row[5].parse().unwrap()), at_least, text);
        assert_close(chance(&format!("{text} >= {}", row[5])).probability(), at_least, text);
        assert!(exact.mean.is_some() || range.max.is_none(), "{text}");
        if let Some((exact_mean, exact_variance)) = exact.mean.zip(exact.variance) {
            assert_close(exact_mean.to_f64().value(), mean, text);
            assert_close(exact_variance.to_f64().value(), variance, text);
        }
    }
}

#[test]
fn a_test_gives_its_fraction_in_lowest_terms() {
    for (text, fraction) in [
        ("2d6 >= 10", (1, 6)),
        ("2d20kh1+4 >= 15", (3, 4)),
        ("1d20+5 > 1d20+3", (229, 400)),
        ("4d6!kh3 = 18", (1453, 23328)),
        ("49d6 >= 294", (1, 6_u128.pow(49))),
        ("49d6 >= 172", (1, 2)),
        ("127d2 > 127", ((1 << 127) - 1, 1 << 127)),
        ("2d6 > 12", (0, 1)),
    ] {
        assert_eq!(chance(text).fraction(), Some(fraction), "{text}");
    }
    assert_eq!(chance("50d6 >= 172").fraction(), None);
    assert_eq!(chance("2d6! >= 10").fraction(), None);
}

#[test]
fn repeated_tries_give_the_gamblers_classics() {
    assert_eq!(chance("1d6 = 6").at_least_once(4).fraction(), Some((671, 1296)));
    assert_close(
        chance("2d6 = 12").at_least_once(24).probability(),
        0.4914038761309034,
        "24 tries",
    );
    assert_close(
        chance("2d6 = 12").at_least_once(25).probability(),
        0.5055315462383781,
        "25 tries",
    );
    let rare = chance("1000d6 >= 6000");
    assert_close(rare.at_least_once(1000).log10(), rare.log10() + 3.0, "a tiny chance");
}

#[test]
fn closed_forms_hold_where_no_table_would_fit() {
    for (text, mean, variance) in [
        ("10000d1000000", "5000005000", "833333333332500"),
        ("1000d6!", "4200", "10640"),
        ("4d6dl1", "15869/1296", "13612487/1679616"),
        ("1d1000000*1d1000000", "1000002000001/4", "777779111110888887555555/16"),
        ("2d(1d4*2)", "6", "59/6"),
        ("(1d4)d6", "35/4", "1085/48"),
        ("1d(1d1000000)", "1000003/4", "7000005999987/144"),
        ("if(1d2 = 1,0,1000d1000000)", "250000250", "62541791666729125"),
    ] {
        let exact = moments(&plan(text), Budget::BRIEF);
        let fraction = |text: &str| text.parse::<RBig>().ok();
        assert_eq!((exact.mean, exact.variance), (fraction(mean), fraction(variance)), "{text}");
    }
}

#[test]
fn the_range_is_true_even_where_the_table_is_cut() {
    for (text, min, max) in [
        ("1000d6", Some(1000), Some(6000)),
        ("1000d6kh3", Some(3), Some(18)),
        ("200d6!kh3", Some(3), Some(18)),
        ("4d6!kl2", Some(2), Some(10)),
        ("4d6!dh1", Some(3), None),
        ("4d6!<=1kh3", Some(6), Some(18)),
        ("3d6!pkh2", Some(2), Some(12)),
        ("300d6!okh3", Some(3), Some(18)),
        ("5d6!!max10", Some(5), Some(50)),
        ("5d10!t8f1", Some(-5), None),
        ("-1d6!", None, Some(-1)),
        ("(1d6!)d6kh2", Some(1), Some(12)),
        ("1d(1d6!)", Some(1), None),
        ("abs(2*1000d6-7001)", Some(1), Some(5001)),
        ("(1000d6*2)%4", Some(0), Some(2)),
        ("(1d6*1d6)%7+1000d6", Some(1001), Some(6006)),
        ("{100d6+100d8}kh150t7", Some(0), Some(100)),
        ("if(1000d6 >= 6000,9,1)", Some(1), Some(9)),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.max()), (min, max), "{text}");
    }
}

#[test]
fn a_distribution_answers_each_question() {
    let two = odds("2d6");
    assert_eq!((two.mean(), two.median(), two.modes(), two.omitted()), (7.0, 7, vec![7], 0.0));
    assert_eq!(
        (two.at_least(2), two.at_least(13), two.at_most(1), two.exactly(7)),
        (1.0, 0.0, 0.0, 1.0 / 6.0)
    );
    assert_eq!((two.quantile(0.0), two.quantile(1.0)), (2, 12));
    assert_eq!((odds("3d6").median(), odds("3d6").modes()), (10, vec![10, 11]));
    assert_eq!(odds("1d6-1d6").mean(), 0.0);
    assert_close(odds("1d6+9000000000000000000").variance(), 35.0 / 12.0, "huge totals");
    assert_close(odds("1d20").beats(&odds("1d20")), 0.475, "a contest");

    let sparse = odds("1d{1,1,1000,1000000}");
    let rows: Vec<_> =
        sparse.rows().map(|row| (row.total, row.exactly, row.at_least, row.at_most)).collect();
    assert_eq!(rows, [(1, 0.5, 1.0, 0.5), (1000, 0.25, 0.5, 0.75), (1_000_000, 0.25, 0.25, 1.0)]);
    assert_eq!((sparse.exactly(999), sparse.at_least(999), sparse.at_most(1001)), (0.0, 0.5, 0.75));
}
