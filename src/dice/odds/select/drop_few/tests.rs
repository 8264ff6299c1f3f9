//! The split between floats and integers, whatever its price.

use super::*;
use crate::dice::odds::Budget;
use crate::dice::odds::tests::is_close;
use crate::dice::odds::tests::oracle::Ways;

fn by_split(dice: Dice, floor: f64) -> Table<f64> {
    let mut meter = Meter::new(Budget::FULL);
    meter.floor = floor;
    Split::of(dice, &meter).unwrap().solve(dice, &meter).unwrap()
}

#[test]
fn a_split_matches_the_oracle() {
    for (count, sides, dropped) in
        [(3, 20, 1), (5, 6, 2), (9, 11, 4), (20, 13, 3), (100, 4, 1), (120, 3, 6), (200, 2, 9)]
    {
        let dice = Dice { count, sides, dropped };
        let table = by_split(dice, Meter::FLOOR);
        let ways = Ways::die(0..sides as i64).keep(count, dropped..count);
        ways.check(table.entries(), table.lost, &format!("{dice:?}"));
    }
}

#[test]
fn a_split_of_few_outcomes_lacks_nothing() {
    let table = by_split(Dice { count: 12, sides: 100, dropped: 2 }, Meter::FLOOR);
    assert_eq!((table.entries().count(), table.lost), (991, 0.0));
}

/// These pools are too large for the oracle, which checks the integers on smaller ones.
#[test]
fn floats_agree_with_integers_down_to_the_floor() {
    for (count, sides, dropped, floor) in [
        (100, 300, 1, Meter::FLOOR),
        (100, 100, 2, Meter::FLOOR),
        (60, 200, 3, Meter::FLOOR),
        (80, 40, 12, Meter::FLOOR),
        (12, 1000, 1, Meter::FLOOR),
        (200, 30, 5, 1e-12),
        (250, 20, 2, floats::LOWEST_FLOOR),
    ] {
        let dice = Dice { count, sides, dropped };
        let exact = integers::best::<f64>(dice, dice.top() + 1, &Meter::new(Budget::FULL)).unwrap();
        let table = by_split(dice, floor);
        let (low, high) = (table.frame().low as usize, table.frame().high as usize);
        for (total, &found) in (low..).zip(table.weights()) {
            assert!(is_close(found, exact[total]), "{dice:?} at {total}: {found:e}");
        }
        let missing: f64 = exact[..low].iter().chain(&exact[high + 1..]).sum();
        assert!(missing <= table.lost * 1.001 && table.lost < 4.0 * floor, "{dice:?}");
    }
}
