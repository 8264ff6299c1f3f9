//! The spellings that other dice tools read differently. The manual's table has the rest.

use super::script;
use crate::dice::notation::Dialect;
use crate::dice::script::parse_in;

#[test]
fn a_dialect_changes_strict_signs_only_in_modifiers_and_counts() {
    let roll20 = |text| parse_in(text, Dialect::Roll20).unwrap().to_string();
    assert_eq!(
        [roll20("6d10>7"), roll20("1d20>7"), roll20("6d10 > 7")],
        ["6d10cs>=7", "1d20 > 7", "6d10 > 7"]
    );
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
