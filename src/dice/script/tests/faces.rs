//! Rolls on scripted faces. These also pin the order of draws, which proof files depend on.

use super::{Rolled, rolled, script};
use crate::dice::roll::testing::Scripted;
use crate::dice::roll::{ChaCha, Faces, Trace};

fn trace(rolled: Rolled) -> Trace {
    rolled.played.total
}

#[test]
fn each_rule_gives_its_total() {
    let table: &[(&str, &[u32], i64)] = &[
        ("2d4kh1!", &[4, 1, 3], 7),
        ("2d4!kh1", &[4, 1, 3], 4),
        ("2d6!!kh1", &[6, 5, 2], 8),
        ("2d10t8!>=9", &[9, 3, 8], 2),
        ("2d6ro<=2", &[1, 4, 2], 6),
        ("1d6rr<=2", &[1, 2, 1, 5], 5),
        ("1d6!p", &[6, 6, 1], 11),
        ("1d6!o", &[6, 6], 12),
        ("1d6!!max8", &[6, 5], 8),
        ("2d6!min3", &[6, 1, 2], 12),
        ("5d6km2", &[5, 1, 3, 2, 4], 5),
        ("4d6dl1dh1", &[6, 1, 3, 2], 5),
        ("4d10t7f1ds10", &[10, 1, 7, 3], 2),
        ("4dF", &[1, 2, 3, 3], 1),
        ("2d{-5,0,9}", &[1, 3], 4),
        ("{2d6+2d8}kh2", &[6, 1, 2, 7], 13),
        ("{1d4+1,3,2d6}kl2", &[4, 1, 1], 5),
        ("-7/2", &[], -4),
        ("ceil(5/2)+round(5/2)+round(-5/2)", &[], 4),
        ("-7%3+7%-3", &[], 0),
        ("1.5*1d6", &[3], 4),
    ];
    for &(text, faces, total) in table {
        assert_eq!(rolled(text, faces).total, total, "{text}");
    }
}

#[test]
fn starting_dice_come_first_then_rerolls_then_each_chain() {
    // 1 is rerolled to 6. The starting 6 explodes into a 1, rerolled to 6, and a 2; the other into 3.
    assert_eq!(rolled("2d6rr1!!kh1", &[1, 6, 6, 1, 6, 2, 3]).total, 14);
    assert_eq!(rolled("2d6rr1kl1", &[1, 1, 1, 2, 5]).total, 2);
}

#[test]
fn counts_sides_branches_and_targets_are_drawn_in_order() {
    let sides = |text, faces| rolled(text, faces).draws.iter().map(|d| d.sides).collect::<Vec<_>>();
    assert_eq!(sides("(1d4)d(1d8) > 1d20", &[2, 5, 1, 1, 9]), [4, 8, 5, 5, 20]);
    assert_eq!(sides("if(1d20>10,2d6,1d4)", &[3, 4]), [20, 4]);
    assert_eq!(sides("1d1+2dF", &[1, 1, 1]), [1, 3, 3]);
}

#[test]
fn a_test_gives_the_total_and_whether_it_passed() {
    let result = |text, faces| (rolled(text, faces).total, rolled(text, faces).success);
    assert_eq!(result("d20+5>=6", &[9]), (14, Some(true)));
    assert_eq!(result("d20 > 10", &[10]), (10, Some(false)));
    assert_eq!(result("3d10t8 >=2", &[8, 9, 1]), (2, Some(true)));
    assert_eq!(result("(d20 > 10)", &[11]), (1, None));
}

#[test]
fn only_a_d20_that_counts_is_natural() {
    assert_eq!(trace(rolled("d20ro1", &[1, 20])).naturals(), [20]);
    assert_eq!(trace(rolled("2d20kl1+1d4", &[20, 7, 1])).naturals(), [7]);
    assert_eq!(trace(rolled("max(d20,d20)", &[1, 12])).naturals(), [12]);
    assert_eq!(trace(rolled("d20!", &[20, 1])).naturals(), [20]);
}

#[test]
fn repeats_and_parts_each_keep_their_own_draws() {
    let rolls = script("2x1d6;1d8").roll(&mut Scripted(&[1, 2, 8])).unwrap();
    let seen: Vec<_> =
        rolls.iter().map(|r| (r.expression.as_str(), r.total, r.draws.len())).collect();
    assert_eq!(seen, [("1d6", 1, 1), ("1d6", 2, 1), ("1d8", 8, 1)]);
}

#[test]
fn a_roll_that_runs_out_of_dice_is_an_error() {
    struct Top;
    impl Faces for Top {
        fn draw(&mut self, sides: u32) -> u32 {
            sides
        }
    }
    for text in ["1d6!", "1d6rr6", "(1d15000)d6", "sw8", "1cod"] {
        assert_eq!(script(text).roll(&mut Top).unwrap_err().code(), "too_large", "{text}");
    }
    assert_eq!(script("10000d6").roll(&mut ChaCha::from_seed(1)).unwrap()[0].draws.len(), 10_000);
}
