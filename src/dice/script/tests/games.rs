//! Game systems: their spellings, rolls and odds.

use std::collections::BTreeMap;

use super::{reads_as, refusal, rolled, script};
use crate::dice::games::{SYSTEMS, Solved};
use crate::dice::notation::testing::rows;
use crate::dice::odds::Budget;
use crate::dice::roll::testing::walk;

fn solved(text: &str) -> Solved {
    script(text).parts[0].formula.solve(Budget::FULL).unwrap()
}

#[test]
fn outcomes_have_their_true_chances() {
    let rows = rows(include_str!("../../../../tests/cases/systems.tsv"));
    for cases in rows.chunk_by(|a, b| a[0] == b[0]) {
        let outcomes = solved(&cases[0][0]).outcomes;
        assert_eq!(
            outcomes.iter().filter(|o| !o.chance.is_impossible()).count(),
            cases.len(),
            "{cases:?}"
        );
        for case in cases {
            let chance = outcomes.iter().find(|outcome| outcome.name == case[1]).unwrap().chance;
            assert!(
                (chance.probability() - case[2].parse::<f64>().unwrap()).abs() < 1e-12,
                "{case:?}"
            );
        }
    }
}

#[test]
fn every_sequence_of_draws_agrees_with_the_odds() {
    let small = [
        "dndstats",
        "fate-1",
        "fate+1d2 >= 2",
        "pf2e+1d4 dc 12",
        "pbta-1d4",
        "fitd0",
        "fitd1",
        "fitd3",
        "sw4+1",
        "sw6-2 dc 6",
        "coc40",
        "coc60b1",
        "coc30p2",
        "sr4",
        "0cod",
        "2cod",
        "1cod8r",
        "3wod",
        "3wod9",
        "vtm4h2 dc 4",
        "vtm2",
        "ex3",
        "dheart",
        "dheart+1d4 dc 14",
        "iron+6",
        "3yz",
        "alien2s2",
        "cpr+2 > 1d6",
        "gurps5",
        "gurps16",
        "ms95",
    ];
    let formulas: Vec<_> = small.iter().map(|text| script(text).parts.remove(0).formula).collect();
    for system in SYSTEMS {
        assert!(
            formulas.iter().any(|f| f.system().unwrap().game == system.game),
            "{} is untried",
            system.game
        );
    }
    for formula in formulas {
        let walk = walk(1e-6, |faces| formula.trial(faces).unwrap().sample());
        let Solved { odds, outcomes } = formula.solve(Budget::FULL).unwrap();
        assert!(walk.remaining < 5e-3, "{formula} leaves {}", walk.remaining);
        let agrees =
            |exact: f64, walked: f64| (-1e-12..walk.remaining + 1e-12).contains(&(exact - walked));
        let mut totals = BTreeMap::new();
        walk.masses.iter().for_each(|(sample, p)| *totals.entry(sample.total).or_insert(0.0) += p);
        assert!(totals.iter().all(|(&total, &p)| agrees(odds.exactly(total), p)), "{formula}");
        assert_eq!(odds.min(), totals.keys().next().copied(), "{formula}");
        assert_eq!(
            odds.max(),
            totals.keys().last().copied().filter(|_| walk.remaining == 0.0),
            "{formula}"
        );
        let mass = |pick: &dyn Fn(&crate::dice::script::Sample) -> bool| {
            walk.masses.iter().filter(|(sample, _)| pick(sample)).map(|(_, p)| p).sum::<f64>()
        };
        for outcome in &outcomes {
            let walked = mass(&|sample| sample.outcome == Some(outcome.name));
            assert!(agrees(outcome.chance.probability(), walked), "{formula}: {}", outcome.name);
        }
        assert_eq!(
            mass(&|sample| sample.outcome.is_some_and(|name| !formula.outcomes().contains(&name))),
            0.0
        );
        let passing = odds.chance().map_or(0.0, |chance| chance.probability());
        assert!(agrees(passing, mass(&|sample| sample.success == Some(true))), "{formula}");
    }
}

#[test]
fn scripted_faces_give_their_total_and_outcome() {
    let table: &[(&str, &[u32], i64, &str)] = &[
        ("dheart +3", &[10, 5], 18, "with hope"),
        ("dheart +1d4 dc 20", &[2, 2, 3], 7, "critical success"),
        ("sr3", &[1, 1, 5], 1, "glitch"),
        ("sr4", &[1, 1, 2, 2], 0, "clean"),
        ("ex3", &[10, 7, 2], 3, "success"),
        ("pf2e +0 dc 30", &[20], 20, "failure"),
        ("pf2e +30 dc 10", &[1], 31, "success"),
        ("fitd0", &[6, 6], 6, "success"),
        ("sw8 +9", &[1, 1], 10, "critical failure"),
        ("sw4", &[4, 6, 1, 2], 8, "raise"),
        ("coc 60 b1", &[10, 10, 3], 30, "hard"),
        ("coc 60 p1", &[10, 10, 3], 100, "fumble"),
        ("coc 49", &[96], 96, "fumble"),
        ("2codr", &[3, 10, 4, 8], 2, "success"),
        ("2cod9", &[9, 8, 2], 2, "success"),
        ("0cod", &[1], 0, "dramatic failure"),
        ("3wod", &[1, 1, 8], 0, "failure"),
        ("vtm3h1 dc 4", &[10, 2, 10], 4, "messy critical"),
        ("iron +9", &[6, 10, 9], 10, "weak hit"),
        ("alien1s1", &[6, 1], 1, "success with panic"),
        ("gurps 20", &[6, 6, 5], 17, "failure"),
        ("gurps 5", &[5, 5, 5], 15, "critical failure"),
        ("ms 0", &[100], 0, "critical success"),
        ("ms 99", &[90], 90, "failure"),
    ];
    for &(text, faces, total, outcome) in table {
        let rolled = rolled(text, faces);
        assert_eq!((rolled.total, rolled.outcome), (total, Some(outcome)), "{text}");
    }
    assert_eq!(rolled("cpr +5", &[1, 7]).total, -1);
    assert_eq!(rolled("fate +2", &[3, 3, 2, 1]).remark, Some("Good"));
    assert_eq!(rolled("iron", &[1, 4, 4]).remark, Some("with a match"));
}

#[test]
fn spellings_take_spaces_repeats_and_labels() {
    reads_as(&[
        ("FITD 3 prowl", "fitd3"),
        ("2x dndstats", "12x4d6dl1"),
        ("3 pbta 2", "3xpbta+2"),
        ("pf2e + 7 - 1d4 vs 18; 2d6", "pf2e+7-1d4 dc 18;2d6"),
        ("coc 45 p 2", "coc45p2"),
        ("6 cod 9 r", "6cod9r"),
        ("6cod run", "6cod"),
        ("vtm 6 hunt", "vtm6"),
        ("cpr+12 vs 15", "cpr+12 >= 15"),
    ]);
    for system in SYSTEMS.iter().skip(1) {
        assert_eq!(script(system.spelling.example).to_string(), system.spelling.example);
    }
}

#[test]
fn a_game_never_drops_what_it_does_not_take() {
    let inputs = [
        "fitd3+1",
        "sr6!",
        "ex5 >= 2",
        "pbta+1 dc 7",
        "pf2e+7",
        "coc",
        "sw8d6",
        "sw1",
        "vtm2h3",
        "5wod11",
        "6cod7",
        "0codr",
        "sr0",
        "dndstats+1",
        "gurps 12 -2",
        "dheart adv",
        "coc 60 b",
        "vtm6 hunger 2",
    ];
    for text in inputs {
        assert_eq!(refusal(text).code(), "invalid_input", "{text}");
    }
}

#[test]
fn only_true_certainties_are_called_certain() {
    let chance =
        |text, name| solved(text).outcomes.into_iter().find(|o| o.name == name).unwrap().chance;
    assert!(chance("pbta+8", "strong hit").is_certain());
    assert!(chance("sw8+10", "failure").is_impossible());
    assert!(!chance("300yz", "success").is_certain());
    assert!(!chance("sw8 dc 1000", "raise").is_impossible());
    assert_eq!((solved("iron+1d6!").odds.max(), solved("pbta+1d6!").odds.max()), (Some(10), None));
}

#[test]
fn a_pool_too_large_to_solve_is_given_up() {
    assert!(script("sr5000").parts[0].formula.solve(Budget::FULL).is_err());
}
