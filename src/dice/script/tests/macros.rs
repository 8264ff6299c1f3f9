//! Saved rolls inside an input.

use crate::dice::notation::{Dialect, Error, Limit, Macro, Problem};
use crate::dice::script::{Reader, Script};

pub fn read_with(saved: &[(&str, &str)], text: &str) -> Result<Script, Error> {
    let macros: Vec<_> = (saved.iter())
        .map(|&(name, text)| Macro {
            name: name.into(),
            text: text.into(),
            dialect: Dialect::Standard,
        })
        .collect();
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
fn a_macro_where_a_label_could_be_is_asked_about() {
    assert_eq!(read_with(SAVED, "d6 sword").unwrap_err().choices(), ["1d6+(1d8+3)", "1d6 # sword"]);
}

#[test]
fn a_macro_keeps_the_dialect_that_it_was_saved_in() {
    let macros = [Macro { name: "stat".into(), text: "4d6r1".into(), dialect: Dialect::Foundry }];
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
