//! Known values, and how often the test cries wolf or catches a loaded die in seeded histories.

use super::*;
use crate::dice::roll::{ChaCha, Faces};

const HISTORIES: u64 = 2000;

fn ln_evidence(face_counts: &FaceCounts) -> f64 {
    Evidence::against(face_counts).ln()
}

fn verdict(face_counts: &FaceCounts) -> Verdict {
    Verdict::of(ln_evidence(face_counts))
}

/// A d20 whose first 19 faces each came up `rest` times.
fn d20(rest: u64, twenties: u64) -> FaceCounts {
    let mut counts = vec![rest; 19];
    counts.push(twenties);
    counts.into()
}

fn roll_fair(face_counts: &mut FaceCounts, draws: u32, source: &mut ChaCha) {
    for _ in 0..draws {
        face_counts.add(source.draw(face_counts.sides()), 1);
    }
}

/// The percentage of `histories` seeded histories whose verdict is at least unusual, and evidence.
fn alarms(histories: u64, history: impl Fn(&mut ChaCha) -> Verdict) -> (f64, f64) {
    let verdicts: Vec<_> =
        (0..histories).map(|seed| history(&mut ChaCha::from_seed(seed))).collect();
    let share = |level| {
        verdicts.iter().filter(|&&verdict| verdict >= level).count() as f64 / histories as f64
    };
    (100.0 * share(Verdict::Unusual), 100.0 * share(Verdict::Evidence))
}

/// Each face as many times as its weight.
fn urn(weights: &[usize]) -> Vec<u32> {
    (1..).zip(weights).flat_map(|(face, &weight)| std::iter::repeat_n(face, weight)).collect()
}

fn pick(urn: &[u32], source: &mut ChaCha) -> u32 {
    urn[source.draw(urn.len() as u32) as usize - 1]
}

/// The percentage of histories in which `draws` draws expose a die with these weights.
fn power(weights: &[usize], draws: u64) -> f64 {
    let urn = urn(weights);
    let (_, caught) = alarms(HISTORIES, |source| {
        let mut face_counts = FaceCounts::new(weights.len() as u32);
        for _ in 0..draws {
            face_counts.add(pick(&urn, source), 1);
        }
        verdict(&face_counts)
    });
    println!("d{} after {draws} draws: {caught:.2}% evidence", weights.len());
    caught
}

/// Weights under which the top face comes up twice as often as it should.
fn doubled_top(sides: usize) -> Vec<usize> {
    let mut weights = vec![sides - 2; sides - 1];
    weights.push(2 * (sides - 1));
    weights
}

#[test]
fn known_counts_have_their_known_evidence() {
    for (face_counts, expected) in [
        (FaceCounts::new(6), 0.0),
        (vec![10; 6].into(), -1.014637),
        (vec![5, 5, 5, 5, 5, 25].into(), 10.419639),
        (d20(1, 11), 6.889091),
        (d20(45, 95), 15.317013),
        (d20(0, 100_000), 299_391.622531),
    ] {
        let found = ln_evidence(&face_counts);
        assert!((found - expected).abs() < 1e-5, "{face_counts:?}: {found}, not {expected}");
    }
}

#[test]
fn thirty_ones_in_a_hundred_is_evidence_and_three_in_twenty_is_not() {
    let with_ones = |ones, draws| {
        let mut face_counts = FaceCounts::new(20);
        face_counts.add(1, ones);
        (2..=20).cycle().take(draws - ones as usize).for_each(|face| face_counts.add(face, 1));
        verdict(&face_counts)
    };
    assert_eq!(with_ones(30, 100), Verdict::Evidence);
    assert_eq!(with_ones(3, 20), Verdict::NoSign);
}

/// The property that Ville's inequality rests on.
#[test]
fn one_more_fair_draw_leaves_the_table_evidence_unchanged_on_average() {
    let cells = [vec![3, 0, 9, 1], vec![0, 7, 2, 2], vec![4, 1, 1, 0, 6, 2]]
        .map(|counts| Cell { player: None, face_counts: counts.into() });
    let before = TableEvidence::against(&cells).ln().exp();
    let after = (1..=4).map(|face| {
        let mut cells = cells.clone();
        cells[1].face_counts.add(face, 1);
        TableEvidence::against(&cells).ln().exp()
    });
    assert!((after.sum::<f64>() / 4.0 / before - 1.0).abs() < 1e-10);
    assert_eq!(TableEvidence::against(&[]).ln(), 0.0);
}

#[test]
fn a_fair_d20_checked_fifty_times_seldom_raises_an_alarm() {
    let (unusual, evidence) = alarms(HISTORIES, |source| {
        let mut face_counts = FaceCounts::new(20);
        let looks = (0..50).map(|_| {
            roll_fair(&mut face_counts, 30, source);
            verdict(&face_counts)
        });
        looks.max().unwrap()
    });
    println!("fair d20: {unusual:.2}% unusual, {evidence:.2}% evidence");
    assert!(unusual > 0.0 && unusual <= 3.0 && evidence <= 1.0);
}

#[test]
fn a_fair_table_checked_fifty_times_seldom_raises_an_alarm() {
    const EVENING: [(u32, u32); 6] = [(4, 2), (6, 12), (8, 5), (10, 3), (12, 1), (20, 15)];
    let (unusual, evidence) = alarms(HISTORIES, |source| {
        let seat =
            |player| EVENING.map(|(sides, _)| Cell { player, face_counts: FaceCounts::new(sides) });
        let mut cells: Vec<_> = (0..6).map(Some).flat_map(seat).collect();
        let looks = (0..50).map(|_| {
            for (cell, &(_, draws)) in cells.iter_mut().zip(EVENING.iter().cycle()) {
                roll_fair(&mut cell.face_counts, draws, source);
            }
            Verdict::of(TableEvidence::against(&cells).ln())
        });
        looks.max().unwrap()
    });
    println!("fair table: {unusual:.2}% unusual, {evidence:.2}% evidence");
    assert!(unusual > 0.0 && unusual <= 2.0 && evidence <= 0.5);
}

#[test]
fn a_d20_that_rolls_20_twice_as_often_is_caught_in_a_thousand_draws() {
    assert!(power(&doubled_top(20), 1000) >= 95.0);
}

#[test]
fn a_d20_tilted_from_4_to_6_percent_is_caught_in_two_thousand_draws() {
    let weights: Vec<_> = (38..=57).collect();
    assert!(power(&weights, 2000) >= 91.0);
}

#[test]
fn a_d6_that_rolls_6_one_time_in_five_is_caught_in_five_thousand_draws() {
    assert!(power(&[4, 4, 4, 4, 4, 5], 5000) >= 93.0);
}

#[test]
fn the_draws_needed_catch_a_doubled_top_face_at_about_four_tables_in_five() {
    for sides in [3, 4, 5, 6, 8, 10, 12, 20, 30, 100] {
        let urn = urn(&doubled_top(sides as usize));
        let (_, caught) = alarms(200, |source| {
            let mut cells = vec![Cell { player: None, face_counts: FaceCounts::new(sides) }; 6];
            for turn in 0..draws_needed(sides) as usize {
                cells[turn % 6].face_counts.add(pick(&urn, source), 1);
            }
            Verdict::of(TableEvidence::against(&cells).ln())
        });
        assert!((72.0..=92.0).contains(&caught), "d{sides}: {caught}%");
    }
}
