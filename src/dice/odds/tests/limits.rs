//! What fits a budget, and what does not.

use proptest::prelude::*;

use super::{is_close, odds, plan};
use crate::dice::notation::testing::{over, pool, seeded};
use crate::dice::odds::model::lower;
use crate::dice::odds::{Budget, Solved, TooCostly, forecast, moments, solve};
use crate::dice::script;

#[test]
fn what_is_too_large_is_refused() {
    for text in ["10000d1000kh5000", "1d1000*1d1000*1d1000", "10000d1000000", "1d1000000/1d1000000"]
    {
        assert!(solve(&plan(text), Budget::FULL).is_err(), "{text}");
    }
}

#[test]
fn everyday_rolls_are_instant_and_lack_nothing() {
    for text in [
        "2d20kh1+5 >= 15",
        "4d6dl1",
        "8d6/2",
        "10d6!",
        "10d10!!kh5",
        "30d10!t8",
        "10d1000000kh3t500000",
        "100d6",
        "40d6 >= 150",
    ] {
        let instant = solve(&plan(text), Budget::INSTANT).expect(text).odds;
        let full = odds(text);
        assert!(instant.entries().eq(full.entries()), "{text}");
        assert_eq!(instant.chance(), full.chance(), "{text}");
    }
    assert!(solve(&plan(&["1d2"; 60].join("*")), Budget::INSTANT).is_ok());
    assert!(solve(&plan("1000d1000"), Budget::INSTANT).is_err());
}

#[test]
fn steps_that_only_exceed_the_budget_together_are_refused_before_the_first() {
    let foresee = |text: &str| forecast::check(&[&lower(&plan(text).value).unwrap()], Budget::FULL);
    assert_eq!(foresee("1000d1000kh250+1d6!"), Ok(()));
    for text in [
        "1000d1000kh400+1000d1000kh400+1000d1000kh400",
        "1000d1000kh250*1d1000000",
        "(1d1000)d(1d1000)",
        "(1d200+800)d1000kh250",
        "10000d10000ro1+1",
    ] {
        assert_eq!(foresee(text), Err(TooCostly), "{text}");
    }
}

fn extreme_pool() -> BoxedStrategy<String> {
    let counts = &["1", "2", "3", "7", "40", "300", "3000", "(1d30)", "(1d3*20)", "(1d4!)"];
    let sides = &[
        "2",
        "3",
        "6",
        "6",
        "20",
        "100",
        "1000000",
        "F",
        "(2d6)",
        "(1d4!+1)",
        "{1,2,1000000}",
        "{-900000000000000,1,2,900000000000000}",
        "{-4611686018427387904,3,4611686018427387903}",
    ];
    pool(counts, sides)
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Tables and formulas share little, so each checks the other at sizes that no walk reaches.
    #[test]
    fn extreme_rolls_are_refused_or_agree_with_their_closed_forms(text in over(extreme_pool())) {
        let Ok(script) = script::parse(&text) else { return Err(TestCaseError::reject("refused")) };
        let plan = script.parts[0].formula.plan();
        let Ok(Solved { odds, .. }) = solve(plan, Budget::INSTANT) else { return Ok(()) };
        prop_assert!(is_close(odds.entries().map(|entry| entry.1).sum(), 1.0));
        prop_assert!(odds.omitted() <= 1e-30);
        let range = odds.min().unwrap_or(i64::MIN)..=odds.max().unwrap_or(i64::MAX);
        prop_assert!(odds.entries().all(|(total, chance)| range.contains(&total) && chance > 0.0));
        prop_assert!(odds.chance().is_none_or(|chance| (0.0..=1.0).contains(&chance.probability())));
        if let Some(mean) = moments(plan, Budget::BRIEF).mean.map(|mean| mean.to_f64().value()) {
            let scale = mean.abs() + odds.standard_deviation() + 1.0;
            prop_assert!((odds.mean() - mean).abs() <= 1e-10 * scale, "{} is not {mean}", odds.mean());
        }
    }
}
