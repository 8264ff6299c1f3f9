//! What is refused or asked, and what is offered instead.

use super::{read, refusal};
use crate::dice::notation::{Limit, Problem};
use crate::dice::script::{Purpose, Reader};
use crate::dice::sentence::sentence;

#[test]
fn a_question_offers_every_reading_with_its_label() {
    let table: &[(&str, &[&str])] = &[
        ("4d6r1 stats", &["4d6ro1 # stats", "4d6rr1 # stats"]),
        ("3d6e6", &["3d6!6", "3d6!o>=6"]),
        ("2d6>=5", &["2d6 >= 5", "2d6cs>=5"]),
        ("1d10x10", &["1d10*10", "1d10!"]),
        ("1d20 5", &["1d20+5", "1d20;5"]),
        ("2d6 d8", &["2d6+1d8", "2d6;1d8"]),
        ("4d6 d1", &["4d6dl1", "4d6+1d1"]),
        ("d6r1 d8", &["1d6ro1+1d8", "1d6ro1;1d8", "1d6rr1+1d8", "1d6rr1;1d8"]),
        ("d20r1 hit; d6 harm", &["1d20ro1 hit;1d6 harm", "1d20rr1 hit;1d6 harm"]),
    ];
    for &(typed, choices) in table {
        assert_eq!(refusal(typed).choices(), choices, "{typed}");
    }
    assert_eq!(refusal("4d6r1/0").problem(), &Problem::ZeroDivisor);
}

#[test]
fn an_error_names_its_cause_and_marks_the_text_as_typed() {
    use Problem::*;
    let table = [
        ("1d20+5+STR", UnknownWord, "STR"),
        ("\u{200f}\u{200b}1d６²", Stray, "²"),
        ("1d20, 2d6", Comma, ","),
        ("1d6/(1d2-1)", ZeroDivisor, "(1d2-1)"),
        ("2+(1d4-2)d6", NegativeCount, "(1d4-2)"),
        ("2d(1d4-1)", TooFewSides, "1d4-1"),
        ("1+d6rr<7", EndlessReroll, "d6rr<7"),
        ("d6rr<6!", EndlessExplosion, "d6rr<6!"),
        ("d(1d6)!", EndlessExplosion, "d(1d6)!"),
        ("d{3,3}!!", EndlessExplosion, "d{3,3}!!"),
        ("{d6,d8}dl2", NothingKept, "{d6,d8}dl2"),
        ("2d6!!dh2", NothingKept, "2d6!!dh2"),
        ("4d6ro1rr2", MixedRerolls, "rr2"),
        ("4d6kh3!kh2", KeepAroundExplosion, "kh2"),
        ("6d10ds10", NoCount, "6d10ds10"),
        ("d6min5max2", CrossedClamp, "d6min5max2"),
        ("{2d6+3}kh1", NotPlainDice, "{2d6+3}kh1"),
        ("2d20+5kh1", MisplacedModifier, "kh1"),
        ("1d6+1.5", Decimal, "1.5"),
        ("d20 > 5 > 2", ChainedTest, ">"),
        ("max(1d6)", Stated(sentence!("problem-several-values")), "max(1d6)"),
        ("4d6 zk3", LabelOrNotation, "zk3"),
        ("2*pbta+1", GameInArithmetic, "pbta+1"),
    ];
    for (typed, problem, marked) in table {
        let error = refusal(typed);
        let span = error.span().unwrap();
        let text: String = typed.chars().take(span.end).skip(span.start).collect();
        assert_eq!((error.problem(), text.as_str()), (&problem, marked), "{typed}");
    }
}

#[test]
fn words_that_look_like_notation_get_their_likely_spelling() {
    let table = [
        ("4d6 drop lowest", Some("4d6dl1")),
        ("4d6 keep the best 3", Some("4d6kh3")),
        ("4d6 hk3", Some("4d6kh3")),
        ("4d6hk3", Some("4d6kh3")),
        ("2d20H+5 stealth", Some("2d20kh1+5 # stealth")),
        ("2d20l1", Some("2d20kl1")),
        ("4d6b3", Some("4d6kh3")),
        ("2d6heal", None),
        ("2d6+1h", None),
        ("d20 sneak +3d6", Some("1d20+3d6 # sneak")),
        ("2d6 crit *2", Some("2d6*2 # crit")),
        ("1d20, 2d6", Some("1d20;2d6")),
        ("d20 => 10", Some("1d20 >= 10")),
        ("d6r<7", Some("1d6ro<=6")),
        ("1d20+STR", None),
        ("1d6 drop lowest", None),
    ];
    for (typed, guess) in table {
        assert_eq!(refusal(typed).guess(), guess, "{typed}");
    }
}

#[test]
fn each_limit_admits_its_maximum_and_no_more() {
    let nested = |n| format!("{}1{}", "(".repeat(n), ")".repeat(n));
    let table: [(Limit, &dyn Fn(usize) -> String); 7] = [
        (Limit::Input, &|n| format!("{:n$}", "d6")),
        (Limit::Depth, &nested),
        (Limit::Parts, &|n| vec!["d6"; n].join(";")),
        (Limit::Rolls, &|n| format!("{n}xd6")),
        (Limit::Label, &|n| format!("d6 # {}", "é".repeat(n))),
        (Limit::Sides, &|n| format!("d{n}")),
        (Limit::Drawn, &|n| format!("{n}d6")),
    ];
    for (limit, input) in table {
        assert!(read(&input(limit.max())).is_ok(), "{limit:?}");
        assert_eq!(refusal(&input(limit.max() + 1)).problem(), &limit.into());
    }
    assert!(read("9223372036854775806+1").is_ok());
    assert_eq!(refusal("9223372036854775806+1d2").problem(), &Limit::Value.into());
}

#[test]
fn dice_are_judged_by_their_expected_number_for_the_purpose() {
    let accepts = |purpose, text| Reader { purpose, ..Reader::default() }.read(text).is_ok();
    for text in ["9000d6!", "6000d2rr1", "1d1000000rr<1000000", "100x101d6", "9999cod"] {
        assert!(!accepts(Purpose::Roll, text) && accepts(Purpose::Odds, text), "{text}");
    }
    assert!(accepts(Purpose::Roll, "8000d6!") && accepts(Purpose::Roll, "(1d15000)d6"));
    assert!(!accepts(Purpose::Odds, "10001d6") && accepts(Purpose::Stats, "1000000d6"));
    assert!(!accepts(Purpose::Stats, "1000001d6"));
}
