//! The fallback on simulation, and what is built on the odds.

use serde_json::{Value as Json, json};

use super::*;
use crate::dice::cost::Cost;
use crate::dice::roll::ChaCha;
use crate::dice::script::{Purpose, Reader, parse};

fn formula(text: &str) -> Formula {
    parse(text).unwrap().parts.remove(0).formula
}

/// A simulation on a small share of the budget, so that it is quick.
fn estimate(text: &str) -> Analysis {
    Analysis::estimate(&formula(text), Cost::millis(3.0), 1).unwrap()
}

fn report(text: &str) -> Report {
    Report::new(parse(text).unwrap(), &Cache::default()).unwrap()
}

fn stats(text: &str) -> Json {
    let script = Reader { purpose: Purpose::Stats, ..Reader::default() }.read(text).unwrap();
    json!(Statistics::new(&script, &Cache::default()).unwrap())
}

fn allowed(text: &str, trials: i64) -> Result<Trials, BadAmount> {
    Trials::new(Amount::new("trials", trials).ok(), &parse(text).unwrap(), &Cache::default())
}

fn simulate(text: &str, trials: i64) -> Simulation {
    let (report, trials) = (report(text), allowed(text, trials).unwrap());
    let (expected, mut reported) = (trials.rolls(&report.script), 0);
    let simulation = Simulation::run(report, trials, &mut ChaCha::from_seed(1), |n| reported += n);
    assert_eq!(reported, expected);
    simulation.unwrap()
}

#[test]
fn a_simulation_stays_within_its_margin_of_the_exact_odds() {
    for text in ["4d6dl1 >= 13", "3d6! > 2d10", "1d20*1d6 <= 30"] {
        let (sampled, exact) =
            (estimate(text), Analysis::exact(&formula(text), Budget::FULL).unwrap());
        let margin = sampled.method().margin_of_error().unwrap();
        let chance = |analysis: &Analysis| analysis.odds().chance().unwrap().probability();
        assert!(margin < 0.03 && (chance(&sampled) - chance(&exact)).abs() < margin, "{text}");
        for row in exact.odds().rows() {
            assert!((sampled.odds().at_most(row.total) - row.at_most).abs() < margin, "{text}");
        }
    }
}

#[test]
fn a_simulation_is_the_same_for_every_spelling_of_its_roll() {
    let entries = |text| estimate(text).odds().entries().collect::<Vec<_>>();
    assert_eq!(entries("2d20kh1"), entries("ADV # again"));
}

#[test]
fn closed_forms_stay_exact_in_a_simulation() {
    let sampled = estimate("1d1000*1d1000*1d1000");
    let odds = sampled.odds();
    assert_eq!(
        (odds.min(), odds.max(), odds.mean()),
        (Some(1), Some(1_000_000_000), 500.5f64.powi(3))
    );
    assert_eq!(sampled.known(), Known { range: true, mean: true, variance: true });
}

#[test]
fn no_hits_is_a_bound_unless_the_ranges_decide() {
    let chance = |text| *estimate(text).odds().chance().unwrap();
    let (unseen, trials) =
        (chance("20d6 >= 120"), estimate("20d6 >= 120").method().trials().unwrap());
    assert!(unseen.is_upper_bound() && !unseen.is_impossible());
    assert_eq!(unseen.probability(), 3.0 / trials as f64);
    assert!(!chance("20d6 > 20").is_certain() && chance("20d6 >= 20").is_certain());
    assert!(chance("20d6 > 120").is_impossible() && chance("20d6 = 1d19").is_impossible());
    assert!(!chance("20d6 = 1d20").is_impossible());
}

#[test]
fn costlier_trials_are_fewer() {
    let trials = |text| estimate(text).method().trials().unwrap();
    let costlier = ["100d6", "100d6t5", "100d6kh50", "100d6!kh50"].map(trials);
    assert!(costlier.is_sorted_by(|a, b| a > b), "{costlier:?}");
    assert!(trials("d6+d6+d6+d6") < trials("4d6"));
}

#[test]
fn a_simulated_game_lists_outcomes_that_it_never_saw() {
    let sampled = estimate("fitd40");
    let names: Vec<_> = sampled.outcomes().iter().map(|outcome| outcome.name).collect();
    assert_eq!(names, ["critical", "success", "partial", "failure"]);
    assert!(sampled.outcomes()[3].chance.is_upper_bound());
}

#[test]
fn a_roll_too_large_even_to_simulate_is_refused() {
    let error = Analysis::estimate(&formula("1000d1000rr<1000"), Cost::ODDS * 0.5, 1).unwrap_err();
    assert_eq!(error.code(), "too_large");
}

#[test]
fn the_passing_totals_add_up_to_the_chance_of_the_test() {
    for comparison in [">=", ">", "<=", "<", "=", "<>"] {
        for target in ["7", "1d4*3", "20", "1d6!"] {
            let roll = report(&format!("2d6 {comparison} {target}")).rolls.remove(0);
            let passing: f64 = roll.passing().unwrap().iter().map(|(_, mass)| mass).sum();
            let chance = roll.analysis.odds().chance().unwrap().probability();
            assert!((passing - chance).abs() < 1e-12, "{}", roll.part);
        }
    }
}

#[test]
fn the_row_beats_the_column() {
    let beats = report("1d4; 1d2").beats();
    assert_eq!(beats, [[6.0 / 16.0, 5.0 / 8.0], [1.0 / 8.0, 1.0 / 4.0]]);
}

#[test]
fn statistics_mix_closed_forms_with_computed_figures_in_order() {
    let rolls = &stats("pbta; 100000d1000; fitd1")["rolls"];
    let means = [0, 1, 2].map(|at| rolls[at]["expected_value"].as_f64().unwrap());
    assert!((means[0] - 7.0).abs() + (means[2] - 3.5).abs() < 1e-12 && means[1] == 50_050_000.0);
}

#[test]
fn only_plain_dice_have_one_dies_figures() {
    assert_eq!(stats("3d8")["single_die_variance"], 5.25);
    for text in ["3d8+1", "3d8kh2", "3d8!", "4dF", "(1d4)d8"] {
        assert_eq!(stats(text)["sides"], Json::Null, "{text}");
    }
}

#[test]
fn every_trial_is_counted_once() {
    for trials in [1, 100, 101, 1234] {
        let run = simulate("2d6 >= 7; 1d4", trials).runs.remove(0);
        let (observed, expected) =
            run.frequencies().fold((0, 0.0), |(a, b), (_, seen, due)| (a + seen, b + due));
        assert!(observed == trials as u64 && (expected - trials as f64).abs() < 1e-9);
        let passing = run.frequencies().filter(|row| row.0 >= 7).map(|row| row.1).sum();
        assert_eq!((run.counts.passes, run.first.len()), (Some(passing), trials.min(100) as usize));
    }
}

#[test]
fn a_grand_total_can_pass_64_bits() {
    let run = simulate("1d1*9000000000000000000", 3).runs.remove(0);
    assert_eq!(run.grand_total(), 27_000_000_000_000_000_000);
}

#[test]
fn trials_are_limited_by_the_dice_they_draw() {
    assert!(allowed("100d6", 1_000_000).is_ok() && allowed("7", 1_000_000).is_ok());
    assert_eq!(allowed("100d6; 100d6", 500_001), Err(BadAmount::TooManyDice(500_000)));
}

#[test]
fn trials_are_limited_by_their_arithmetic_and_rules_too() {
    let sum = format!("1d2{}", "+1".repeat(200));
    for text in [sum.clone(), format!("pbta+{sum}"), format!("1d2 >= {sum}"), "99d6kh50".into()] {
        let Err(BadAmount::TooSlow(most)) = allowed(&text, 1_000_000) else { panic!("{text}") };
        let most = i64::from(most);
        assert!(most > 20_000 && allowed(&text, most).is_ok(), "{text}");
        assert!(allowed(&text, most + 1).is_err(), "{text}");
    }
}

/// Half of its rolls draw 20,000 dice, although its count is typically 0.
const UNDERPRICED: &str = "(max(0,1d2*40000-60000))d6";

#[test]
fn trials_that_draw_far_more_than_expected_are_stopped() {
    let trials = allowed(UNDERPRICED, 100).unwrap();
    assert!(!trials.are_quick() && allowed("3d6", 100).unwrap().are_quick());
    let (roll, mut left) = (report("1d6").rolls.remove(0), Cost::millis(3.0));
    let roll = RollOdds { part: parse(UNDERPRICED).unwrap().parts.remove(0), ..roll };
    let run = Run::new(roll, 100, &mut left, &mut ChaCha::from_seed(1), drop);
    assert_eq!(run.unwrap_err().code(), "too_large");

    let sampled = Analysis::estimate(&formula(UNDERPRICED), Cost::millis(12.0), 1).unwrap();
    assert!(sampled.method().trials().unwrap() < 100);
}
