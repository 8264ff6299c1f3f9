//! The tables in `tests/cases`.

use super::{refusal, script};
use crate::dice::notation::testing::rows;

#[test]
fn typed_input_has_the_plan_and_label_of_its_clean_spelling() {
    for row in rows(include_str!("../../../../tests/cases/typed.tsv")) {
        let (typed, clean) = (script(&row[0]), script(&row[1]));
        let odds = |script: &super::Script| {
            let odds = script.parts[0].formula.solve(crate::dice::odds::Budget::FULL).unwrap().odds;
            let chance = odds.chance().map(|chance| (chance.probability() * 1e12).round());
            (
                odds.entries().map(|(total, p)| (total, (p * 1e12).round())).collect::<Vec<_>>(),
                chance,
            )
        };
        if typed.to_string() != clean.to_string() {
            assert_eq!(odds(&typed), odds(&clean), "{row:?}");
        }
        assert_eq!(
            typed.label(),
            row.get(2).map(String::as_str).filter(|l| !l.is_empty()),
            "{row:?}"
        );
    }
}

#[test]
fn refused_input_gets_its_code_and_a_place() {
    for row in rows(include_str!("../../../../tests/cases/refused.tsv")) {
        let error = refusal(&row[0]);
        assert_eq!(error.code(), row[1], "{row:?}: {error}");
        assert!(error.span().is_some_and(|span| span.end <= row[0].chars().count()), "{row:?}");
        assert_eq!(error.choices().len() >= 2, error.code() == "ambiguous", "{row:?}");
        error.choices().iter().for_each(|choice| drop(script(choice)));
    }
}
