//! Saved rolls inside an input.

use crate::dice::notation::{Dialect, Edition, Error, Limit, Macro, Note, Problem};
use crate::dice::script::{Reader, Script};

pub fn read_with(saved: &[(&str, &str)], text: &str) -> Result<Script, Error> {
    let macros =
        Vec::from_iter(saved.iter().map(|&(name, text)| Macro::new(name, text, Dialect::Standard)));
    Reader { macros: &macros, ..Reader::default() }.read(text)
}

const SAVED: &[(&str, &str)] = &[
    ("sword", "1d8+3"),
    ("hit", "d20+7 # Longsword"),
    ("attack", "hit; sword"),
    ("pool", "6d10"),
    ("check", "d20 >= 11"),
    ("move", "pbta+2"),
    ("level", "3"),
    ("sword", "1d100"),
];

#[test]
fn a_macro_stands_for_its_bracketed_expression() {
    let table = [
        ("sword*2", "(1d8+3)*2"),
        ("10-SWORD", "10-(1d8+3)"),
        ("sword >=7", "1d8+3 >= 7"),
        ("pool>=8", "6d10 >= 8"),
        ("check", "1d20 >= 11"),
        ("check*sword", "(1d20 >= 11)*(1d8+3)"),
        ("hit adv", "2d20kh1+7"),
        ("2x attack", "2x1d20+7;2x1d8+3"),
        ("move; sword", "pbta+2;1d8+3"),
        ("(level)d6", "3d6"),
        ("d20 vs hit", "1d20 >= 1d20+7"),
    ];
    for (typed, meant) in table {
        assert_eq!(read_with(SAVED, typed).unwrap().to_string(), meant, "{typed}");
    }
}

#[test]
fn a_macro_lends_its_label_unless_one_is_typed() {
    assert_eq!(read_with(SAVED, "hit+1").unwrap().label(), Some("Longsword"));
    assert_eq!(read_with(SAVED, "hit again").unwrap().label(), Some("again"));
    let axe = read_with(&[("axe", "d20 to hit; d12 damage # Axe")], "axe").unwrap();
    assert_eq!((axe.label(), axe.parts[0].label.as_deref()), (Some("Axe"), Some("to hit")));
}

#[test]
fn a_label_that_is_also_a_macro_stays_a_label() {
    for typed in ["d6 sword", "sword d6", "sword: d6"] {
        let script = read_with(SAVED, typed).unwrap();
        assert_eq!((&*script.to_string(), script.label()), ("1d6", Some("sword")), "{typed}");
        assert_eq!(script.notes, []);
    }
    let other = "hit+sword".to_owned();
    assert_eq!(
        read_with(SAVED, "hit sword").unwrap().notes,
        [Note::OnlyLabel { words: "sword".into(), other }]
    );
}

#[test]
fn a_macro_that_is_tied_to_other_dice_is_no_label() {
    assert_eq!(read_with(SAVED, "hit vs d20+2").unwrap().to_string(), "1d20+7 >= 1d20+2");
    for typed in ["sword plus d6", "sword and d6", "hit then d6", "hit adv vs d20", "hit or d6"] {
        let spellings = match read_with(SAVED, typed) {
            Ok(script) => vec![script.to_string()],
            Err(error) => error.offers().map(str::to_owned).collect(),
        };
        assert!(spellings.iter().all(|text| text.matches('d').count() > 1), "{spellings:?}");
    }
}

#[test]
fn words_after_a_macro_are_heeded() {
    assert_eq!(read_with(SAVED, "hit stealth disadv").unwrap().to_string(), "2d20kl1+7");
    assert_eq!(read_with(SAVED, "sword x3").unwrap_err().choices(), ["3x1d8+3", "(1d8+3)*3"]);
    assert_eq!(
        read_with(SAVED, "attack x2").unwrap_err().guess(),
        Some("2x1d20+7 Longsword;2x1d8+3")
    );
}

#[test]
fn a_macro_of_the_first_edition_keeps_its_reading() {
    use Dialect::*;
    let table = [
        (Standard, "+3 dex", "3", Some("dex")),
        (Standard, "d20+7 x3", "1d20+7*3", None),
        (Standard, "d20+5 disadv", "1d20+5", Some("disadv")),
        (Standard, "d20+5 adv twice", "2d20kh1+5", Some("twice")),
        (Standard, "d20+5 ac 15", "1d20+5", Some("ac 15")),
        (Standard, "2d20 take highest", "2d20", Some("take highest")),
        (Standard, "adv vs d20 (a) b:", "2d20kh1 >= 1d20", Some("(a) b:")),
        (Standard, "8d6 sorted", "8d6", Some("sorted")),
        (Standard, "coc60 bonus", "coc60", Some("bonus")),
        (Standard, "2d20tl12ds3", "2d20cs<=12ds3", None),
        (Roll20, "1d20cs>19+5", "1d20cs>=19+5", None),
        (Foundry, "5d10x8", "5d10*8", None),
        (Avrae, "4d6k>3", "4d6kh1 > 3", None),
        (DiceMaiden, "2 d20+3", "2d20+3", None),
        (DiceMaiden, "+d6", "1d6", None),
        (DiceMaiden, "+d20", "2d20kh1", None),
        (DiceMaiden, "3d6 !", "3d6!", None),
    ];
    for (dialect, text, meant, label) in table {
        let macros = [Macro { edition: Edition::First, ..Macro::new("old", text, dialect) }];
        let script = Reader { macros: &macros, ..Reader::default() }.read("old").unwrap();
        assert_eq!((&*script.to_string(), script.label()), (meant, label), "{text}");
    }
}

#[test]
fn a_macro_keeps_the_dialect_that_it_was_saved_in() {
    let macros = [Macro::new("stat", "4d6r1", Dialect::Foundry)];
    let reader = Reader { dialect: Dialect::Roll20, macros: &macros, ..Reader::default() };
    assert_eq!(reader.read("stat+1d6r1").unwrap().to_string(), "4d6ro1+1d6rr1");
}

#[test]
fn cycles_and_misuse_are_refused_at_the_name() {
    let error = read_with(&[("ping", "pong+1"), ("pong", "ping")], "2+ping").unwrap_err();
    assert_eq!((error.problem(), error.span()), (&Problem::MacroCycle("ping".into()), Some(2..6)));
    let error = read_with(SAVED, "attack+1").unwrap_err();
    assert_eq!(error.problem(), &Problem::MacroInArithmetic("attack".into()));
    let error = read_with(&[("old", "gone+1")], "old").unwrap_err();
    assert_eq!(error.problem(), &Problem::InMacro("old".into(), Problem::UnknownWord.into()));
}

#[test]
fn macros_that_double_at_each_level_are_stopped_early() {
    let texts: Vec<_> = (0..30).map(|n| (format!("m{n}"), format!("m{0}+m{0}", n + 1))).collect();
    let mut saved: Vec<_> =
        texts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    saved.push(("m30", "1"));
    assert_eq!(read_with(&saved, "m0").unwrap_err().problem(), &Limit::Expansion.into());
}
