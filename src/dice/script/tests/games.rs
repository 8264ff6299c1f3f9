//! Game systems: their spellings, rolls and odds.

use super::{reads_as, refusal, rolled, script};
use crate::dice::games::SYSTEMS;
use crate::dice::notation::testing::rows;
use crate::dice::notation::{Edition, Note};
use crate::dice::odds::Budget;
use crate::dice::roll::ChaCha;
use crate::{Analysis, Method};

fn solved(text: &str) -> Analysis {
    let analysis = script(text).odds().unwrap().remove(0);
    assert_eq!(analysis.method(), Method::Exact, "{text}");
    analysis
}

#[test]
fn outcomes_have_their_true_chances() {
    let rows = rows(include_str!("../../../../tests/cases/systems.tsv"));
    for cases in rows.chunk_by(|a, b| a[0] == b[0]) {
        let outcomes = solved(&cases[0][0]).outcomes().to_vec();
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
fn every_outcome_of_every_newer_game_comes_from_the_faces_that_its_rule_names() {
    let mut seen = Vec::new();
    for row in rows(include_str!("../../../../tests/cases/game-faces.tsv")) {
        let faces: Vec<_> = row[1].split(' ').map(|face| face.parse().unwrap()).collect();
        let rolled = rolled(&row[0], &faces);
        let shown = rolled.shown().map(|(name, value)| format!("{name}={value}"));
        let more: Vec<_> = rolled.remarks().map(str::to_owned).chain(shown).collect();
        let found =
            [rolled.total.to_string(), rolled.outcome.unwrap_or("-").into(), more.join(",")];
        assert_eq!(found.join("\t").trim_end(), row[2..].join("\t"), "{row:?}");
        let (game, outcomes) = (rolled.system.unwrap().game, rolled.plan.outcome_names().to_vec());
        seen.push((game, rolled.outcome, outcomes));
    }
    let newer = SYSTEMS.iter().filter(|system| system.edition > Edition::First);
    for system in newer {
        let own: Vec<_> = seen.iter().filter(|row| row.0 == system.game).collect();
        assert!(!own.is_empty(), "{} has no row", system.game);
        for outcome in own.iter().flat_map(|row| &row.2) {
            let is_seen = own.iter().any(|row| row.1 == Some(outcome));
            assert!(is_seen, "no row of {} gives `{outcome}`", system.game);
        }
    }
}

#[test]
fn a_rule_that_is_written_out_rolls_as_its_game_does() {
    let options = [
        "attack+4 adv dmg d6 crit 19",
        "wh d3 hit 3 wound 4 save 5 dmg 2 lethal fnp 6",
        "ms45 dis",
    ];
    let examples = SYSTEMS.iter().filter(|it| it.stands_for.is_none()).map(|it| it.example);
    for text in examples.chain(options) {
        let game = script(text);
        let rule = script(&game.parts[0].formula.game_rule().unwrap());
        for seed in 0..20 {
            let [game, rule] = [&game, &rule].map(|script| {
                let roll = script.roll(&mut ChaCha::from_seed(seed)).unwrap().remove(0);
                (roll.total, roll.outcome_name().map(str::to_owned), roll.remarks().count())
            });
            assert_eq!(game, rule, "{text}");
        }
    }
}

#[test]
fn seeded_rolls_are_those_of_the_first_release() {
    let rows = rows(include_str!("../../../../tests/cases/released-games.tsv"));
    let mut games = Vec::new();
    for row in rows {
        let script = script(&row[0]);
        let rolls = script.roll(&mut ChaCha::from_seed(row[1].parse().unwrap())).unwrap();
        let joined = |words: Vec<String>| words.join(" ");
        let draws = rolls.iter().flat_map(|roll| &roll.draws);
        let found = [
            script.to_string(),
            joined(rolls.iter().map(|roll| roll.total.to_string()).collect()),
            rolls[0].outcome.unwrap_or("-").to_owned(),
            rolls[0].success.map_or("-".to_owned(), |passed| passed.to_string()),
            joined(draws.map(|draw| format!("{}:{}", draw.sides, draw.face)).collect()),
        ];
        assert_eq!(found, row[2..], "{row:?}");
        games.extend(script.parts[0].formula.system().map(|system| system.game));
    }
    games.sort_unstable();
    games.dedup();
    assert_eq!(games.len(), 19);
}

#[test]
fn the_largest_rolls_of_the_first_release_are_still_made() {
    for text in
        ["8900cod", "5200codr", "vtm10000h5000", "coc50p9998", "100xsr100", "ex10000", "10000wod"]
    {
        let rolled = script(text).roll(&mut ChaCha::from_seed(3));
        assert!(rolled.is_ok(), "{text}: {rolled:?}");
    }
}

#[test]
fn a_game_inside_arithmetic_or_a_test_is_its_total() {
    reads_as(&[
        ("sr8>=3", "sr8 >= 3"),
        ("sr 5 > sr4", "sr5 > sr4"),
        ("2*pbta", "2*(pbta)"),
        ("(vtm6)>=3", "(vtm6) >= 3"),
        ("d6+pbta+1", "1d6+(pbta+1)"),
        ("ceil(vtm4/2)", "ceil((vtm4)/2)"),
    ]);
    let tested = rolled("sr3 >= 1", &[1, 1, 5]);
    assert_eq!((tested.total, tested.success, tested.outcome), (1, Some(true), None));
    // Three tens are one pair, however the roll around the game rounds.
    assert_eq!(rolled("ceil(vtm3)", &[10, 10, 10]).total, 5);
    assert_eq!(script("sr3+2").notes, [Note::AddsToGame]);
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
    assert_eq!(rolled("fate +2", &[3, 3, 2, 1]).remarks().collect::<Vec<_>>(), ["Good"]);
    assert_eq!(rolled("iron", &[1, 4, 4]).remarks().collect::<Vec<_>>(), ["with a match"]);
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
}

#[test]
fn a_game_never_drops_what_it_does_not_take() {
    let inputs = [
        "2*pbta+1",
        "sr6!!",
        "coc",
        "sw8d6",
        "sw1",
        "5wod11",
        "6cod7",
        "0codr",
        "sr0",
        "dndstats+1",
        "fate adv",
        "coc 60 b",
        "vtm6 edge 2",
    ];
    for text in inputs {
        assert_eq!(refusal(text).code(), "invalid_input", "{text}");
    }
}

#[test]
fn only_true_certainties_are_called_certain() {
    let chance =
        |text, name| solved(text).outcomes().iter().find(|o| o.name == name).unwrap().chance;
    assert!(chance("pbta+8", "strong hit").is_certain());
    assert!(chance("sw8+10", "failure").is_impossible());
    assert!(chance("sw8+2", "failure").is_impossible());
    assert!(!chance("300yz", "success").is_certain());
    assert!(!chance("sw8 dc 1000", "raise").is_impossible());
    assert_eq!(
        (solved("iron+1d6!").odds().max(), solved("pbta+1d6!").odds().max()),
        (Some(10), None)
    );
}

#[test]
fn a_pool_too_large_to_solve_is_given_up() {
    assert!(script("vtm5000h50").parts[0].formula.solve(Budget::FULL).is_err());
}

#[test]
fn a_tables_rolls_have_odds_in_time_for_their_percentile() {
    let large =
        ["coc90b2", "vtm15h5 dc 5", "20cod8r", "sr30", "20wod", "sw12+2", "iron+1d4", "alien10s5"];
    for text in SYSTEMS.iter().map(|system| system.example).chain(large) {
        assert!(script(text).parts[0].formula.solve(Budget::INSTANT).is_ok(), "{text}");
    }
}
