//! What accepted input means.

use super::{reads_as, script};
use crate::dice::notation::{Condition, Note};

#[test]
fn every_spelling_of_a_modifier_has_one_canonical_form() {
    reads_as(&[
        ("d%", "1d100"),
        ("4d6k", "4d6kh1"),
        ("4d6ph1pl1", "4d6dh1dl1"),
        ("4d6d1 ro1", "4d6ro1dl1"),
        ("4d6ir2", "4d6rr<=2"),
        ("4d6rr<3", "4d6rr<=2"),
        ("4d6rr1rr2", "4d6rr1rr2"),
        ("3d6xo", "3d6!o"),
        ("3d10x>=9", "3d10!>=9"),
        ("3d10ie9", "3d10!>=9"),
        ("3d6!p5", "3d6!p5"),
        ("3d6ma5mi2", "3d6min2max5"),
        ("6d10tl4", "6d10cs<=4"),
        ("6d10 t8 f1 ds10", "6d10cs>=8f1ds10"),
        ("6d10>=8!", "6d10!cs>=8"),
        ("2d4kh1!", "2d4kh1!"),
        ("4d6!pl1", "4d6!dl1"),
        ("4df+1", "4dF+1"),
        ("2d{ -1, +1 }", "2d{-1,1}"),
        ("(1d4+1, 3, 2d6)kh1", "{1d4+1,3,2d6}kh1"),
    ]);
}

#[test]
fn a_touching_comparison_counts_only_when_it_splits_three_or_more_dice() {
    reads_as(&[
        ("6d10>=8+1", "6d10cs>=8+1"),
        ("(1d4)d10>=8", "(1d4)d10cs>=8"),
        ("3d6=6", "3d6cs=6"),
        ("2d20kh1>=15", "2d20kh1 >= 15"),
        ("4d6kh3>=15", "4d6kh3 >= 15"),
        ("1d20>=15", "1d20 >= 15"),
        ("3d6>=1", "3d6 >= 1"),
        ("3d6>=2d6", "3d6 >= 2d6"),
        ("6d10t8 >=3", "6d10cs>=8 >= 3"),
        ("6d10t8>=3", "6d10cs>=8 >= 3"),
        ("6d10!>=9", "6d10!>=9"),
        ("6d10! >=9", "6d10! >= 9"),
        ("1d6!=3", "1d6!3"),
        ("1d6 != 3", "1d6 <> 3"),
        ("d20 vs ac 15", "1d20 >= 15"),
        ("d20+2 VS DC15", "1d20+2 >= 15"),
        ("6d10 vs 8", "6d10 >= 8"),
    ]);
}

#[test]
fn arithmetic_keeps_its_precedence() {
    reads_as(&[
        ("((1d6))+(2*3)", "1d6+2*3"),
        ("(1d6+2)*3", "(1d6+2)*3"),
        ("1d6-(2-1d4)", "1d6-(2-1d4)"),
        ("1d6--2", "1d6+2"),
        ("3d6x5", "3d6*5"),
        ("2d6*0.5", "2d6/2"),
        ("2d6*1.5*1.5", "2d6*9/4"),
        ("2d6*1.5/2", "2d6*3/(2*2)"),
        ("10÷3", "10/3"),
        ("if(d20+7>=15, 2d6, 0)", "if(1d20+7 >= 15,2d6,0)"),
        ("2d6[Fire] + 1d4 [cold]", "2d6[fire]+1d4[cold]"),
    ]);
}

#[test]
fn repeats_parts_and_advantage_are_written_out() {
    reads_as(&[
        ("6#4d6dl1", "6x4d6dl1"),
        ("6 4d6dl1", "6x4d6dl1"),
        ("3x5", "3x5"),
        ("1x d20", "1d20"),
        ("d20+7; 2d6+4;", "1d20+7;2d6+4"),
        ("dis", "2d20kl1"),
        ("1d4+d20+d20 adv", "1d4+2d20kh1+1d20"),
        ("d20+5 vs 15 adv", "2d20kh1+5 >= 15"),
        ("2x adv+3", "2x2d20kh1+3"),
        ("!r 2К6", "2d6"),
        ("/r `3T6`", "3d6"),
        ("۲d۶", "2d6"),
    ]);
}

#[test]
fn labels_keep_their_text() {
    let table = [
        ("d20 kick the door", "kick the door"),
        ("d20 Two-handed Swing!", "Two-handed Swing!"),
        ("d20+3 vs goblin", "vs goblin"),
        ("d20 death save", "death save"),
        ("d20 (Stealth)", "Stealth"),
        ("2d6 fire", "fire"),
        ("d20 #  a\nb\u{202e}c ", "a bc"),
        ("(Bow) d20 # first", "first: Bow"),
        ("d20 攻撃", "攻撃"),
        ("d20 @everyone", "@everyone"),
        ("d20;d6 # both", "both"),
    ];
    for (typed, label) in table {
        assert_eq!(script(typed).label(), Some(label), "{typed}");
    }
    let apart = script("d20+7 attack; 2d6 damage # Axe");
    assert_eq!(apart.labels(), [Some("Axe: attack".to_owned()), Some("Axe: damage".to_owned())]);
    let again = script("d20+7; 2d6").with_labels(apart.labels());
    assert_eq!((again.label(), again.parts[1].label.as_deref()), (Some("Axe"), Some("damage")));
}

#[test]
fn a_reading_that_could_surprise_is_noted() {
    let eight = Condition::AtLeast(8);
    assert_eq!(script("6d10>=8").notes, [Note::CountsNotTests(eight)]);
    assert_eq!(script("6d10 >= 8").notes, [Note::TestsNotCounts { counting: "6d10t8".into() }]);
    assert_eq!(script("6d10!>=8").notes, [Note::Triggers(eight)]);
    assert_eq!(script("1d6!>=8").notes, [Note::TestsNotTriggers(eight)]);
    assert_eq!(script("d20 # hit; 2d6").notes, [Note::UnrolledLabel]);
    assert_eq!(script("2d6 >= 10").notes, []);
}

#[test]
fn a_value_is_refused_only_for_what_it_can_really_be() {
    for text in
        ["6/d{-1,1}", "6/(1d2*2-3)", "6/(1d6rr1-1)", "(1d6%2)d6", "(1d6!)d6", "d(2d2-1)", "1d6!dl1"]
    {
        assert!(super::read(text).is_ok(), "{text}");
    }
}
