//! The spellings that other dice tools read differently.

use super::script;
use crate::notation::Dialect;
use crate::script::parse_in;

const ASK: &str = "ambiguous";

#[test]
fn each_dialect_reads_the_disputed_spellings_its_own_way() {
    let table = [
        ("4d6r2", [ASK, "4d6rr2", "4d6ro2", ASK, "4d6ro<=2"]),
        ("4d6e5", [ASK, ASK, ASK, "4d6!5", "4d6!o>=5"]),
        ("6d10cs>7", ["6d10cs>=8", "6d10cs>=7", "6d10cs>=8", "6d10cs>=8", "6d10cs>=8"]),
        ("4d6ro<2", ["4d6ro<=1", "4d6ro<=2", "4d6ro<=1", "4d6ro<=1", "4d6ro<=1"]),
        ("6d10>7", ["6d10cs>=8", "6d10cs>=7", "6d10 > 7", "6d10 > 7", "6d10cs>=8"]),
        ("1d20 > 7", ["1d20 > 7"; 5]),
        ("2d10>=8", [ASK, "2d10cs>=8", "2d10 >= 8", "2d10 >= 8", ASK]),
        ("6d10>=8", ["6d10cs>=8", "6d10cs>=8", "6d10 >= 8", "6d10 >= 8", "6d10cs>=8"]),
        ("1d10x10", [ASK, "1d10*10", "1d10!", "1d10*10", "1d10*10"]),
        ("+d20+5", ["1d20+5", "1d20+5", "1d20+5", "1d20+5", "2d20kh1+5"]),
        ("-d20", ["-1d20", "-1d20", "-1d20", "-1d20", "2d20kl1"]),
    ];
    for (typed, readings) in table {
        for (&dialect, meant) in Dialect::ALL.iter().zip(readings) {
            let got =
                parse_in(typed, dialect).map_or_else(|e| e.code().to_owned(), |s| s.to_string());
            assert_eq!(got, meant, "`{typed}` in {dialect}");
        }
    }
}

#[test]
fn a_question_offers_spellings_that_hold_in_its_dialect() {
    let error = parse_in("6d10>7e9", Dialect::Roll20).unwrap_err();
    assert_eq!(error.choices(), ["6d10!9cs>=7", "6d10!o>=9cs>=7"]);
    assert_eq!(script(&error.choices()[0]).to_string(), error.choices()[0]);
}

#[test]
fn dialects_are_found_by_name() {
    assert_eq!("Roll20".parse(), Ok(Dialect::Roll20));
    let error = "fantasy".parse::<Dialect>().unwrap_err();
    assert_eq!(error.to_string(), "the dialects are standard, roll20, foundry, avrae, dicemaiden");
}
