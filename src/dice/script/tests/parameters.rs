//! Macros that take arguments.

use proptest::prelude::*;

use super::macros::read_with;
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Dialect, Error, Limit, Macro, Mistake, Problem};
use crate::dice::roll::ChaCha;
use crate::dice::script::exercise::reads_back;
use crate::dice::script::{Reader, Script};

const SAVED: &[(&str, &str)] = &[
    ("move(m=0)", "let r = 2d6+m, when r >= 10: m wins, else: miss # m"),
    ("pool(n, s=6, k=n-1)", "(n)d(s)kh(k)"),
    ("twice(x)", "x*2"),
    ("once(x)", "let x = x, x-x"),
    ("omen(cat)", "count((cat)d{cat, dog}, cat)"),
    ("hits(p)", "count(p, hit)"),
    ("halves(k)", "each(2d6, r: r/2+k)"),
    ("luck(m)", "let fate = d4, let fate_2 = d6, fate+fate_2+m"),
    ("pbtaish(m)", "pbta+m"),
    ("check(m, dc)", "d20+m vs dc"),
    ("nested(m)", "let r = d8, move(m+r)"),
    ("both(m)", "d20+m to hit; d8+m"),
    ("sword", "1d8+3"),
];

fn read(text: &str) -> Result<Script, Error> {
    read_with(SAVED, text)
}

#[track_caller]
fn stands_for(pairs: &[(&str, &str)]) {
    for &(typed, meant) in pairs {
        let script = read(typed).unwrap_or_else(|error| panic!("`{typed}`: {error}"));
        assert_eq!(script.to_string(), meant, "{typed}");
        reads_back(&script);
    }
}

fn definition(signature: &str, text: &str) -> Result<Option<Script>, Error> {
    let macros = [Macro::new(signature, text, Dialect::Standard)];
    let reader = Reader { macros: &macros, ..Reader::default() };
    reader.read_macro(&macros[0], &Allowance::of(Cost::READING))
}

#[test]
fn an_argument_stands_for_its_text_in_brackets() {
    stands_for(&[
        ("twice(d6+1)", "(1d6+1)*2"),
        ("twice(sword)+twice(twice(-1))", "(1d8+3)*2+-1*2*2"),
        ("twice (3)", "3*2"),
        ("twice(fitd3)", "fitd3*2"),
        ("twice(d20 >= 11)", "(1d20 >= 11)*2"),
        ("pool(4, 8, 3)", "4d8kh(3)"),
        ("pool(4)", "4d6kh(4-1)"),
        ("pbtaish(-1)", "pbta-1"),
        ("check(+5, 15) adv", "2d20kh1+5 >= 15"),
        ("2x both(2)", "2x1d20+2;2x1d8+2"),
        ("let p = 2d{hit, -}, hits(p)", "let p = 2d{hit,-}, count(p,hit)"),
        ("sword()", "1d8+3"),
    ]);
}

#[test]
fn a_parameter_is_not_replaced_in_words() {
    let rule = |m| format!("let r = 2d6+{m}, when r >= 10: m wins, else: miss");
    stands_for(&[("move(2)", &rule(2)), ("move", &rule(0)), ("MOVE( )", &rule(0))]);
    stands_for(&[("omen(3)", "count(3d{cat,dog},cat)")]);
    assert_eq!(read("move(2)").unwrap().label(), Some("m"));
    assert_eq!(read("move (sneaky)").unwrap().label(), Some("sneaky"));
}

#[test]
fn a_name_of_the_macro_gives_way_to_one_in_an_argument() {
    stands_for(&[
        ("let r = d4, halves(r)", "let r = 1d4, each(2d6,r_2: r_2/2+r)"),
        ("let x = d4, once(x)", "let x = 1d4, (let x_2 = x, x_2-x_2)"),
        ("once(d6)", "let x = 1d6, x-x"),
        ("luck(fate)", "let fate_2 = 1d4, let fate_2_2 = 1d6, fate_2+fate_2_2+(fate)"),
        (
            "let r = d4, nested(r)",
            "let r = 1d4, (let r_2 = 1d8, (let r_3 = 2d6+(r+r_2), when r_3 >= 10: m wins, else: miss))",
        ),
    ]);
}

proptest! {
    /// Whatever the names are, the roll is the one that distinct names give.
    #[test]
    fn no_choice_of_names_changes_a_roll(names in prop::array::uniform5("a|b|a_2"), seed: u64) {
        let total = |[outer, m, own, k, inner]: [&str; 5]| {
            let f = (format!("f({m})"), format!("let it = {m}, let {own} = d100+it, g({own}*3+it)"));
            let g = (format!("g({k})"), format!("{k}*7+each(2d6, {inner}: {inner}*2)+{k}"));
            let saved = [(&*f.0, &*f.1), (&*g.0, &*g.1)];
            let script = read_with(&saved, &format!("let {outer} = d1000, f({outer})-{outer}")).unwrap();
            reads_back(&script);
            script.roll(&mut ChaCha::from_seed(seed)).unwrap()[0].total
        };
        prop_assert_eq!(total(names.each_ref().map(|name| &**name)), total(["v", "w", "x", "y", "z"]));
    }
}

#[test]
fn a_wrong_call_is_refused_with_the_signature() {
    for (typed, signature, span) in [
        ("1+twice", "twice(x)", 2..7),
        ("move(1, 2)", "move(m=0)", 0..10),
        ("move(m=2)", "move(m=0)", 5..6),
        ("pool()", "pool(n, s=6, k=n-1)", 0..6),
        ("sword(2)", "sword", 0..8),
    ] {
        let error = read(typed).unwrap_err();
        assert_eq!(
            (error.problem(), error.span()),
            (&Mistake::Call(signature.into()).into(), Some(span))
        );
    }
    let inner = Box::new(Mistake::DiceInModifier.into());
    let error = read("pool(4, 6, d4)").unwrap_err();
    assert_eq!(error.problem(), &Mistake::InCall("pool(n, s=6, k=n-1)".into(), inner).into());
    assert_eq!(read("move(1,)").unwrap_err().problem(), &Problem::MissingValue);
    assert_eq!(read("d20 move(3)").unwrap_err().problem(), &Problem::LabelOrNotation);
    assert_eq!(read("move(1").unwrap_err().problem(), &Problem::Unclosed);
}

#[test]
fn arguments_that_multiply_at_each_level_are_stopped_early() {
    let typed = format!("{}d6{}", "many(".repeat(12), ")".repeat(12));
    let error = read_with(&[("many(x)", "x+x+x+x+x+x")], &typed).unwrap_err();
    assert_eq!(error.problem(), &Limit::Expansion.into());
    let error = read_with(&[("again(x=again)", "x")], "again").unwrap_err();
    assert_eq!(error.problem(), &Problem::MacroCycle("again".into()));
}

#[test]
fn a_call_is_kept_whole_only_while_it_is_the_whole_roll() {
    for (typed, calls) in [
        ("Move( 1 +  1 ) sneak", &[Some("move( 1 + 1 )")][..]),
        ("3x sword; d6; twice(sword)", &[Some("3x sword"), None, Some("twice(sword)")]),
        ("both(1)", &[Some("both(1)"); 2]),
        (
            "check(1, 10) adv; sword+1; sword >= 5",
            &[Some("check…"), Some("sword…"), Some("sword…")],
        ),
    ] {
        let script = read(typed).unwrap();
        assert_eq!(Vec::from_iter(script.parts.iter().map(|it| it.call.as_deref())), calls);
    }
}

#[test]
fn a_definition_is_checked_as_far_as_its_defaults_allow() {
    assert_eq!(definition("f(n=2)", "(n)d6").unwrap().unwrap().to_string(), "2d6");
    assert!(definition("f(p, s)", "highest(p)+d(s)!").unwrap().is_none());
    let parameters = |mistake: Mistake| Mistake::InParameters(Box::new(mistake.into())).into();
    for (signature, text, problem, span) in [
        ("f(n)", "nd6", Mistake::UnknownName(Some("(n)d6".into())).into(), Some(0..3)),
        ("f(s=1)", "d(s)!", Problem::EndlessExplosion, Some(0..5)),
        ("f(n)", "d6 # n", Mistake::UnusedParameter("n".into()).into(), None),
        ("f(n)", "(n)d10>=8", Mistake::TouchingParameter.into(), Some(0..8)),
        ("f(t)", "5d10!>=(t)", Mistake::TouchingParameter.into(), Some(0..7)),
        ("f(n)", "1+f(n)", Problem::MacroCycle("f".into()), Some(2..6)),
        ("f(n, n)", "n", parameters(Mistake::RepeatedName), None),
        ("f(n=1, m)", "n+m", parameters(Mistake::Parameters), None),
        ("f(d6)", "d6", parameters(Mistake::ReservedName), None),
    ] {
        let error = definition(signature, text).unwrap_err();
        assert_eq!((error.problem(), error.span()), (&problem, span), "{signature} {text}");
    }
}
