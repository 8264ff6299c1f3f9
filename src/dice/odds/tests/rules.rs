//! Known figures of rules, and what the engine says where it cannot list every state.

use super::{assert_close, chance, odds, plan};
use crate::dice::notation::testing::rows;
use crate::dice::odds::{Budget, moments};
use crate::dice::script::parse;
use crate::{Analysis, Method};

fn exact(text: &str) -> Analysis {
    let analysis =
        parse(text).unwrap_or_else(|error| panic!("{text}: {error}")).odds().unwrap().remove(0);
    assert_eq!(analysis.method(), Method::Exact, "{text}");
    analysis
}

#[test]
fn every_row_of_the_rules_table_is_solved() {
    let games = rows(include_str!("../../../../tests/cases/games.tsv"));
    for row in rows(include_str!("../../../../tests/cases/rules.tsv")).into_iter().chain(games) {
        let analysis = exact(&row[0]);
        let (figure, name) = row[1].split_once(':').unwrap_or((&row[1], ""));
        let found = match figure {
            "mean" => analysis.odds().mean(),
            "chance" => analysis.odds().chance().unwrap().probability(),
            "outcome" => analysis.named_outcomes().find(|it| it.0 == name).unwrap().1.probability(),
            "remark" => analysis.remarks().find(|it| it.0 == name).unwrap().1.probability(),
            "shown" => analysis.shown().find(|it| it.0 == name).unwrap().1.mean(),
            other => panic!("no figure is called {other}"),
        };
        assert_close(found, row[2].parse().unwrap(), &row[0]);
    }
}

#[test]
fn every_hard_rule_is_exact() {
    for row in rows(include_str!("../../../../tests/cases/hard.tsv")) {
        let found = exact(&row[0]).odds().chance().unwrap().probability();
        assert_close(found, row[1].parse().unwrap(), &row[0]);
    }
}

#[test]
fn names_that_do_not_meet_are_solved_apart() {
    let names: String = (0..30).map(|n| format!("let a{n} = d20, ")).collect();
    let attacks: Vec<_> =
        (0..30).map(|n| format!("if(a{n} = 20, 4d6+4, if(a{n} >= 8, 2d6+4, 0))")).collect();
    assert_close(exact(&(names + &attacks.join("+"))).odds().mean(), 225.0, "thirty attacks");

    // Each step doubles or stays, so it multiplies the mean by 3/2.
    let steps: String =
        (1..=40).map(|n| format!(", let s{n} = if(d2 = 1, s{0}, s{0}+s{0})", n - 1)).collect();
    assert_close(exact(&format!("let s0 = 1{steps}")).odds().mean(), 1.5_f64.powi(40), "a chain");
}

#[test]
fn only_what_is_true_is_called_certain() {
    assert!(chance("let a = d6, a - a = 0").is_certain());
    assert!(chance("highest(sets(61d10)) >= 7").is_certain());
    assert!(!chance("highest(sets(60d10)) >= 7").is_certain());
    assert!(chance("count(2000d6, 6) > 2000").is_impossible());
    assert!(!chance("highest(2000d2) = 2").is_certain());
    assert!(chance("let a = d6!, a + a >= 2").is_certain());
    assert!(!chance("let a = d6!, a + a >= 100000").is_impossible());
}

#[test]
fn a_tiny_chance_keeps_its_digits() {
    assert_close(chance("highest(sets(100d4)) = 100").probability(), 0.25_f64.powi(99), "one face");
    assert_close(chance("count(200d6, 6) >= 200").probability(), 6.0_f64.powi(-200), "all sixes");
    assert_close(chance("count(1d6!) > 100").probability(), 6.0_f64.powi(-100), "a long chain");
}

#[test]
fn the_range_of_a_cut_table_reaches_as_far_as_the_rule() {
    for (text, min, max) in [
        ("count(1000d6, >=5)", Some(0), Some(1000)),
        ("let p = 2d6!, highest(p, 2) + min(3, count(p))", Some(4), Some(15)),
        ("let a = d6!, a * a", Some(1), None),
        ("-count((d6)!>=5)", None, Some(-1)),
    ] {
        assert_eq!((odds(text).min(), odds(text).max()), (min, max), "{text}");
    }
}

#[test]
fn a_rule_has_fractions_for_its_chances_and_its_mean() {
    assert_eq!(chance("highest(sets(5d6)) >= 3").fraction(), Some((23, 108)));
    let attack = "let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))";
    for (text, mean) in [(attack, "15/2"), ("fate+9000d1000000", "4500004500")] {
        assert_eq!(moments(&plan(text), Budget::BRIEF).mean, mean.parse().ok(), "{text}");
    }
}

#[test]
fn a_rule_too_large_is_simulated_with_all_that_it_reports() {
    let text = "let p = 60d100, show most = count(p, highest(p)), when most > 1: tie, else: clear";
    let analysis = parse(text).unwrap().odds().unwrap().remove(0);
    let Method::Simulated { trials } = analysis.method() else { panic!("it is exact") };
    let clear: f64 = (0..100).map(|below| 0.6 * (f64::from(below) / 100.0).powi(59)).sum();
    let found = analysis.named_outcomes().nth(1).unwrap().1.probability();
    assert!(
        (found - clear).abs() < analysis.method().margin_of_error().unwrap(),
        "{found} in {trials}"
    );
    assert_close(analysis.shown().next().unwrap().1.exactly(1), found, "the same trials");
}
