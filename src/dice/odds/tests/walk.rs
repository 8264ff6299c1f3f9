//! The engine against every sequence of draws through the real roller.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::is_close;
use crate::dice::notation::testing::{expression, pool, seeded};
use crate::dice::odds::{Budget, moments, solve};
use crate::dice::roll::testing::walk;
use crate::dice::script;

/// Sequences of draws that are less likely than the floor are not followed. It is lowered in
/// these steps until the walk is whole enough.
const FLOORS: [f64; 2] = [2e-4, 5e-6];

/// The most mass that a walk may leave, and so the most by which a chance can be wrong unnoticed.
const UNWALKED: f64 = 2e-3;

/// What the walk finds must be in the engine's table, and the rest of that may only hold what the
/// walk gave up on. A roll that is refused, or that no floor walks well enough, is rejected.
fn agree(text: &str, floors: &[f64]) -> Result<(), TestCaseError> {
    let Ok(script) = script::parse(text) else { return Err(TestCaseError::reject("refused")) };
    let formula = &script.parts[0].formula;
    let plan = formula.plan().unwrap();
    let walk = (floors.iter())
        .map(|&floor| walk(floor, |faces| formula.trial(faces).unwrap().sample()))
        // A walk that has left this much is too far from its goal for a lower floor to help.
        .take_while(|walk| walk.remaining < 0.25 || formula.expected_draws() <= 7.0)
        .find(|walk| walk.remaining <= UNWALKED)
        .ok_or_else(|| TestCaseError::reject("too many sequences"))?;
    let odds = solve(plan, Budget::FULL)?;
    let matches = |found: f64, walked: f64| {
        (walked - 1e-12..=walked + walk.remaining + 1e-12).contains(&found)
    };

    let mut totals = BTreeMap::new();
    walk.masses
        .iter()
        .for_each(|(sample, mass)| *totals.entry(sample.total).or_insert(0.0) += mass);
    for (&total, &mass) in &totals {
        prop_assert!(
            matches(odds.exactly(total), mass),
            "{total}: {} is not {mass}",
            odds.exactly(total)
        );
    }
    prop_assert!(is_close(odds.entries().map(|entry| entry.1).sum(), 1.0));
    let (low, high) = (odds.min().unwrap_or(i64::MIN), odds.max().unwrap_or(i64::MAX));
    prop_assert!(odds.entries().all(|(total, _)| (low..=high).contains(&total)));
    if walk.remaining == 0.0 {
        prop_assert!(odds.entries().map(|entry| entry.0).eq(totals.keys().copied()));
        prop_assert!(totals.contains_key(&low) && totals.contains_key(&high), "{low} to {high}");
    }

    if let Some(chance) = odds.chance() {
        let mass = |passed| {
            walk.masses
                .iter()
                .filter(|entry| entry.0.success == Some(passed))
                .map(|entry| entry.1)
                .sum()
        };
        prop_assert!(matches(chance.probability(), mass(true)), "{chance:?}");
        prop_assert!(matches(chance.complement(), mass(false)), "{chance:?}");
        if walk.remaining == 0.0 {
            prop_assert_eq!(
                (chance.is_impossible(), chance.is_certain()),
                (mass(true) == 0.0, mass(false) == 0.0)
            );
            prop_assert!(chance.fraction().is_some());
        }
    }

    let exact = moments(&plan.value, Budget::BRIEF);
    prop_assert!(
        exact.range.is_none_or(|range| (range.min, range.max) == (odds.min(), odds.max())),
        "{exact:?}"
    );
    for (exact, found) in [(exact.mean, odds.mean()), (exact.variance, odds.variance())] {
        let exact = exact.map_or(found, |exact| exact.to_f64().value());
        prop_assert!(
            (exact - found).abs() <= 1e-10 * exact.abs().max(1.0),
            "{exact} is not {found}"
        );
    }
    Ok(())
}

#[test]
fn long_chains_have_the_odds_that_the_roller_gives() {
    for kind in ["!", "!!", "!p", "!1", "!p2"] {
        for rest in ["kh2", "kl1", "km2", "dl1", "dh1t3f1", "min2kh3dh1"] {
            let text = format!("2d3{kind}{rest}");
            agree(&text, &[1e-12]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
        }
        let text = format!("3d3kh2{kind}max4");
        agree(&text, &[1e-9]).unwrap_or_else(|failure| panic!("{text}: {failure}"));
    }
}

#[test]
fn a_walk_is_deepened_until_it_compares_something_or_else_does_not_count() {
    assert!(matches!(agree("4d4+3d4", &FLOORS[..1]), Err(TestCaseError::Reject(_))));
    agree("4d4+3d4", &FLOORS).unwrap();
}

proptest! {
    // A rejected roll is not one of the 300, and too many of them fail the test.
    #![proptest_config(ProptestConfig { max_global_rejects: 400, ..seeded(300) })]

    #[test]
    fn any_expression_has_the_odds_that_the_roller_gives(text in expression()) {
        agree(&text, &FLOORS)?;
    }

    #[test]
    fn any_mix_of_rules_has_the_odds_that_the_roller_gives(
        text in pool(&["1", "2", "3", "3", "4", "(1d3)"], &["3", "4", "4", "{1,2,2,5}", "(1d2+2)"]),
    ) {
        agree(&text, &FLOORS)?;
    }
}
