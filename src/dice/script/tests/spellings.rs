//! How games are written: their options in any order, and their names as mere words.

use super::{reads_as, refusal, rolled, script};
use crate::dice::cost::Allowance;
use crate::dice::games::SYSTEMS;
use crate::dice::notation::spelling::Spelling;
use crate::dice::notation::{self, Context, Dialect, Edition, Macro, Problem, Readings};
use crate::dice::script::{Reader, parse_in, replay};

#[test]
fn every_example_reads_back_as_the_same_game_in_every_dialect() {
    for system in SYSTEMS.iter().filter(|system| system.stands_for.is_none()) {
        let canonical = script(system.example).to_string();
        assert_eq!(canonical.replace(" 1d3", " d3"), system.example);
        for &dialect in Dialect::ALL {
            let formula = parse_in(&canonical, dialect).unwrap().parts.remove(0).formula;
            assert_eq!(
                (formula.as_str(), formula.system().unwrap().game),
                (&*canonical, system.game)
            );
        }
        for around in ["2*(X)+1", "3x X", "repeat(2, X) >= 3", "let a = X, a+1", "-(X)"] {
            let canonical = script(&around.replace('X', system.example)).to_string();
            assert_eq!(replay(&canonical).unwrap().to_string(), canonical);
        }
    }
}

#[test]
fn options_come_in_any_order_and_in_words() {
    reads_as(&[
        ("ATTACK +7 dmg 2d6+4 ac 15 with advantage", "attack+7 adv vs 15 dmg 2d6+4"),
        ("atk 7 longsword vs AC 15 damage d8+4 crit 19", "attack+7 vs 15 dmg 1d8+4 crit 19"),
        ("attack adv +7 >= 15", "attack+7 adv vs 15"),
        ("attack adv dmg 2d6", "attack adv dmg 2d6"),
        ("attack+5+d4 dis against 12 dmg d6", "attack+5+1d4 dis vs 12 dmg 1d6"),
        ("attack+7 vs 15 dmg 2d6+4 >= 10", "(attack+7 vs 15 dmg 2d6+4) >= 10"),
        ("genesys 2d 1p 1a+1a", "genesys 2a1p2d"),
        ("cortex d10 + d8 + d8 d6", "cortex d6 2d8 d10"),
        ("steel+d4 e1", "steel+1d4 e1"),
        ("steel+2 2 edges bane", "steel+2 e2 b1"),
        ("tor3 weary ill-favoured tn 15", "tor3 dc 15 ill weary"),
        ("wng 5d6 dn3", "wng dn3 5d6"),
        (
            "wh 2d6 hit 3+ wound 4+ save 5+ dmg 2 lethal hits, twin-linked, feel no pain 5+",
            "wh 2d6 hit 3 wound 4 save 5 dmg 2 reroll wounds lethal fnp 5",
        ),
        ("vtm6 hunger 2 dc 3", "vtm6h2 dc 3"),
        ("coc60+10 bonus", "coc60b1+10"),
        ("pf2e+7 dc 18 advantage", "pf2e+7 adv dc 18"),
        ("sr8 rule of six", "sr8!"),
        ("bw4 open-ended ob 3", "bw4! dc 3"),
        ("mm 2e 3t + 1", "mm+1 2e 3t"),
        ("trav+1 the bane of pilots", "trav+1"),
        ("sr8 ! ambush", "sr8"),
        ("mm test", "mm"),
        ("cpr+12vs 15", "cpr+12 >= 15"),
    ]);
}

#[test]
fn dice_maidens_games_are_read_as_it_writes_them() {
    for (typed, meant) in [
        ("3d8 gb", "gb 3d8"),
        ("2d10 gbs +5", "gbs 2d10+5"),
        ("2d6 hsn", "2hsn"),
        ("1d10 cpr + 5", "cpr+5"),
        ("4d6 wwc2", "ww4c2"),
        ("wng dn2 6d6 !exempt", "wng dn2 6d6 !exempt"),
        ("3 +ess3d6s + 2 ! Swimming", "3x ess3d6s+2 adv"),
        ("conan2tn12f3", "conan2 tn 12 focus 3"),
        ("3 hsn", "3x 1hsn"),
        ("ms", "ms50"),
    ] {
        assert_eq!(parse_in(typed, Dialect::DiceMaiden).unwrap().to_string(), meant);
    }
    assert_eq!(script("1d10 wit").label(), Some("wit"));
}

#[test]
fn a_number_may_be_a_name_or_a_fixed_value_in_brackets() {
    reads_as(&[
        ("fitd(1+2)", "fitd(1+2)"),
        ("(2*2)yz", "(2*2)yz"),
        ("let ac = 15, attack+7 vs ac", "let ac = 15, (attack+7 vs (ac))"),
        ("5wod (stealth)", "5wod"),
    ]);
    assert_eq!(rolled("let n = 2, (n)yz", &[6, 6]).total, 2);
    // The game's own names, such as `die`, do not reach into what it is given.
    assert_eq!(rolled("let die = 3, attack vs 10 dmg d6+die", &[20, 1, 2]).total, 6);
    assert!(refusal("fitd(d4)").to_string().contains("must be a fixed number"));
}

#[test]
fn the_name_of_a_game_is_still_a_label_beside_other_dice() {
    for (typed, meant, label) in [
        ("attack d20+5", "1d20+5", "attack"),
        ("attack adv d20+5", "2d20kh1+5", "attack"),
        ("steel sword d8", "1d8", "steel sword"),
        ("Conan 2d20", "2d20", "Conan"),
        ("Ed 2d6", "2d6", "Ed"),
        ("d20+5, attack", "1d20+5", "attack"),
        ("pbta: attack", "pbta", "attack"),
        ("(1+1) yz", "1+1", "yz"),
        ("d20+5 dp", "1d20+5", "dp"),
        ("d20+5 yz", "1d20+5", "yz"),
    ] {
        let script = script(typed);
        assert_eq!((&*script.to_string(), script.label()), (meant, Some(label)));
    }
    assert_eq!(*refusal("d20+wit").problem(), Problem::UnknownWord);
    assert_eq!(*refusal("d20+wit+2").problem(), Problem::GameInArithmetic);
    for text in ["attack+7 vs 15+2", "dsa 12 13 14 skill 7-2"] {
        assert!(refusal(text).to_string().contains("last number or its total"), "{text}");
    }
}

#[test]
fn what_a_game_cannot_take_is_refused() {
    for text in [
        "attack + d20+5",
        "attack+7 dmg 2d6kh1",
        "attack+7 dmg sr4",
        "attack+7 vs 15 vs 16 vs 17",
        "attack+7 crit 21",
        "genesys",
        "genesys 2a3x",
        "genesys yygpp 2",
        "wh 10 hit 3",
        "tor3",
        "l5r3",
        "l5r2k3",
        "dd60",
        "ess2d6",
        "ww2c2",
        "mm 6e",
        "2lf4lf",
        "gurps12+d4",
        "fitd3 adv",
        "deathsave@2",
    ] {
        assert_eq!(refusal(text).code(), "invalid_input", "{text}");
    }
}

#[test]
fn a_macro_wins_over_a_game_and_an_old_one_never_meets_a_new_game() {
    let old =
        |name, text| Macro { edition: Edition::First, ..Macro::new(name, text, Dialect::Standard) };
    let macros = [old("attack", "d20+5"), old("gone", "wit+2"), old("brawl", "5wod c")];
    let read = |text| Reader { macros: &macros, ..Reader::default() }.read(text);
    assert_eq!(read("attack+2").unwrap().to_string(), "1d20+5+2");
    assert_eq!(read("atk+2 vs 15").unwrap().to_string(), "atk+2 vs 15");
    assert_eq!(read("brawl").unwrap().to_string(), "5wod");
    assert!(read("gone").is_err());
}

#[test]
fn a_parameter_can_fill_any_slot() {
    let saved = |signature, text| Macro::new(signature, text, Dialect::Standard);
    let macros = [
        saved("axe(b, ac, dmg=d12)", "attack+b vs ac dmg dmg"),
        saved("act(n)", "fitd(n)"),
        saved("check(m, dc)", "pf2e+m dc dc"),
        saved("pool(n)", "(n)yz"),
    ];
    let read =
        |text| Reader { macros: &macros, ..Reader::default() }.read(text).unwrap().to_string();
    assert_eq!(read("axe(-1, 10+2)"), "attack-1 vs (10+2) dmg 1d12");
    assert_eq!(read("axe(5+d4, 15, 2d6+3)"), "attack+5+1d4 vs 15 dmg 2d6+3");
    assert_eq!(read("act(3); check(7, 18); pool(4)"), "fitd3;pf2e+7 dc 18;4yz");
}

#[test]
fn a_corrected_game_is_logged_with_its_revision_and_an_older_entry_keeps_the_first() {
    fn corrected() -> &'static [Spelling] {
        Vec::leak(vec![Spelling { revision: 2, ..Spelling::new("duel+M", "duel+1", &[]) }])
    }
    let allowance = &Allowance::unlimited();
    let context =
        Context { macros: &[], games: corrected, survey: &|_, _| unreachable!(), allowance };
    let read = |text, readings| {
        let part = notation::parse(text, readings, context).ok()?.parts.remove(0);
        let notation::tree::Body::Game(call) = &part.body else { return None };
        Some((part.to_string(), call.revision))
    };
    let (typed, stored) = (Dialect::Standard.readings(), Readings::default());
    assert_eq!(read("duel+1", typed), Some(("duel+1@2".to_owned(), 2)));
    assert_eq!(read("duel+1@2", stored), Some(("duel+1@2".to_owned(), 2)));
    assert_eq!(read("duel+1", stored), Some(("duel+1".to_owned(), 1)));
    assert_eq!(read("duel+1@3", typed), None);
}
