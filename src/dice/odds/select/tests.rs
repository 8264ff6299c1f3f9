//! Each method by itself, whatever its price, against counts in big integers.

use super::*;
use crate::dice::odds::Budget;
use crate::dice::odds::tests::oracle::Ways;
use crate::dice::odds::weight::Residue;

type Kinds<'a> = &'a [(usize, &'a [i64])];

fn solve<W: Weight>(kinds: Kinds, window: &Range<usize>, method: Method<W>) -> Table<W> {
    let meter = Meter::new(Budget::FULL);
    let table = |faces: &[i64]| {
        let share = W::ratio(1, faces.len() as u64);
        Table::from_entries(&mut faces.iter().map(|&face| (face, share)).collect())
    };
    let kinds: Vec<_> = kinds.iter().map(|&(copies, faces)| (copies, table(faces))).collect();
    let pool =
        KeepProblem::new(&kinds, window.clone(), |face| Ok(Reward::Fixed(face)), &meter).unwrap();
    method(&pool, &meter).unwrap()
}

/// Tries every roll.
fn brute_force(kinds: Kinds, window: &Range<usize>) -> Ways {
    let dice = kinds.iter().flat_map(|&(copies, faces)| std::iter::repeat_n(faces, copies));
    let rolls = dice.fold(vec![Vec::new()], |rolls, faces| {
        rolls
            .iter()
            .flat_map(|roll| faces.iter().map(|&face| [&roll[..], &[face]].concat()))
            .collect()
    });
    Ways::die(rolls.into_iter().map(|mut roll: Vec<i64>| {
        roll.sort_unstable();
        roll[window.clone()].iter().sum()
    }))
}

/// Checks a method in both arithmetics, on each window that it is `able` to solve.
fn check_small(kinds: Kinds, methods: (Method<f64>, Method<Residue>), able: fn(bool) -> bool) {
    let dice = kinds.iter().map(|kind| kind.0).sum();
    for window in (0..dice).flat_map(|start| (start + 1..=dice).map(move |end| start..end)) {
        if !able(window.start == 0 || window.end == dice) {
            continue;
        }
        let (ways, what) = (brute_force(kinds, &window), format!("{window:?} of {kinds:?}"));
        let table = solve(kinds, &window, methods.0);
        ways.check(table.entries(), table.lost, &what);
        let (table, all) = (solve(kinds, &window, methods.1), ways.all().try_into().unwrap());
        let counts = table.entries().map(|(total, weight)| (total, weight.count(all).into()));
        assert_eq!(Ways::of(counts).0, ways.0, "{what}");
    }
}

fn check_large(dice: usize, faces: &[i64], window: Range<usize>, methods: &[Method<f64>]) {
    let ways = Ways::die(faces.iter().copied()).keep(dice, window.clone());
    for (index, &method) in methods.iter().enumerate() {
        let table = solve(&[(dice, faces)], &window, method);
        ways.check(
            table.entries(),
            table.lost,
            &format!("method {index} for {window:?} of {dice}"),
        );
    }
}

const D4: &[i64] = &[1, 2, 3, 4];
const D6: &[i64] = &[1, 2, 3, 4, 5, 6];
const TENS: &[i64] = &[-10, 0, 10];
const UNEVEN: &[i64] = &[1, 1, 2, 4, 9];
const SPARSE: &[i64] = &[-3, 2, 1_000_000_000];

#[test]
fn counts_match_brute_force() {
    for kind in [(2, D6), (5, D4), (6, TENS)] {
        check_small(&[kind], (counts::solve, counts::solve), |at_an_end| at_an_end);
    }
}

#[test]
fn dropping_a_few_matches_brute_force() {
    for kind in [(2, D6), (5, D4), (6, TENS)] {
        check_small(&[kind], (drop_few::solve, drop_few::solve), |at_an_end| at_an_end);
    }
}

#[test]
fn thresholds_match_brute_force() {
    for kind in [(5, D4), (6, TENS), (4, UNEVEN), (5, SPARSE)] {
        check_small(&[kind], (threshold::solve, threshold::solve), |at_an_end| at_an_end);
    }
}

const MIXTURES: [Kinds; 5] = [
    &[(5, UNEVEN)],
    &[(2, D4), (2, D6), (1, &[1, 2])],
    &[(2, D4), (2, UNEVEN), (1, &[2])],
    &[(2, SPARSE), (2, TENS), (1, D4)],
    &[(1, &[1, 3]), (1, &[2, 3]), (1, &[3, 4]), (1, &[0, 3, 3]), (1, &[1, 2]), (1, &[3])],
];

#[test]
fn the_sweep_by_face_matches_brute_force() {
    MIXTURES
        .iter()
        .for_each(|kinds| check_small(kinds, (by_face::solve, by_face::solve), |_| true));
}

#[test]
fn pivots_match_brute_force() {
    MIXTURES[2..]
        .iter()
        .for_each(|kinds| check_small(kinds, (pivots::solve, pivots::solve), |_| true));
}

#[test]
fn large_pools_keep_their_tails() {
    let (all, d30) = ([counts::solve, threshold::solve, by_face::solve], Vec::from_iter(1..=30));
    check_large(80, D4, 1..80, &all);
    check_large(300, D4, 0..4, &all);
    check_large(10, &d30, 4..10, &all);
    check_large(60, UNEVEN, 30..60, &all[1..]);
    check_large(70, D4, 30..42, &[by_face::solve, pivots::solve]);
}

#[test]
fn dropping_a_few_of_many_keeps_both_tails() {
    check_large(80, D4, 1..80, &[drop_few::solve]);
    check_large(70, D6, 0..68, &[drop_few::solve]);
    check_large(90, TENS, 5..90, &[drop_few::solve]);
    check_large(24, &Vec::from_iter(1..=20), 2..24, &[drop_few::solve]);
}
