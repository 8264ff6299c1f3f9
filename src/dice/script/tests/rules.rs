//! The rules language: how it is read, what it refuses, and the order of its draws.

use super::macros::read_with;
use super::{reads_as, refusal, rolled, script};
use crate::dice::notation::{Function, Limit, Mistake, Problem};
use crate::dice::roll::ChaCha;
use crate::dice::script::exercise::reads_back;

#[test]
fn every_spelling_of_a_rule_has_one_canonical_line() {
    let table = [
        ("let A=d20\n\n  a+5>=15,", "let A = 1d20, a+5 >= 15"),
        ("let a = 4d6\r\nd6 + a", "let a = 4d6, 1d6+a"),
        ("let a = d6 +\n 2\nif(a > 4,\n 1,\n 0)", "let a = 1d6+2, if(a > 4,1,0)"),
        ("```\nlet a = d20+2 adv\n```", "let a = 2d20kh1+2"),
        ("3x let a = d6, a*a; d4", "3x let a = 1d6, a*a;1d4"),
        ("let ac = 15, d20 vs ac", "let ac = 15, 1d20 >= ac"),
        ("let a = d6, a != 3", "let a = 1d6, a <> 3"),
        ("let a = d6, (a+1)!=3", "let a = 1d6, a+1 <> 3"),
        ("let fate = d6, fate+1", "let fate = 1d6, fate+1"),
        (
            "let a = d6, when a>3:“Yes, and”, else : 'tis  a miss",
            "let a = 1d6, when a > 3: \"Yes, and\", else: \"'tis a miss\"",
        ),
        ("let a = d6, remark a=1: “say \"no\"”", "let a = 1d6, remark a = 1: say ”no”"),
        ("d{ goblins,a cave troll\n-\n\"3\" }", "1d{goblins,a cave troll,-,\"3\"}"),
        ("count(2d{-,Hit + boon}, hit)", "count(2d{-,Hit+boon},hit)"),
        ("not d6=6 or d4=4 and d4=1", "not 1d6 = 6 or 1d4 = 4 and 1d4 = 1"),
        ("(d6 = 6 or d4 = 4) and d4 = 1", "(1d6 = 6 or 1d4 = 4) and 1d4 = 1"),
        ("(d6 > 3 and 1)", "(1d6 > 3 and 1)"),
        ("6d10kh(2+2)cs>(7)", "6d10kh(2+2)cs>=(7+1)"),
        ("sum(5d10!>=(9))", "sum(5d10!>=(9))"),
        ("let a = 5d10!>=(d4)", "let a = 5d10! >= 1d4"),
        ("(2d6)!=12", "(2d6)!12"),
        ("repeat((d4), 6)", "repeat((1d4),6)"),
        ("d20 vs highest(3d6)", "1d20 >= highest(3d6)"),
        ("(let a = d6, a*a) +3", "(let a = 1d6, a*a)+3"),
    ];
    for (typed, meant) in table {
        reads_as(&[(typed, meant)]);
        reads_back(&script(typed));
    }
}

#[test]
fn what_was_a_label_or_a_test_still_is() {
    for (typed, meant, label) in [
        ("d20 or sword", "1d20", Some("or sword")),
        ("d20 or 5", "1d20", Some("or 5")),
        ("d20 run (fast)", "1d20", Some("run (fast)")),
        ("d20 vs fate", "1d20", Some("vs fate")),
        ("d20 let go", "1d20", Some("let go")),
        ("d20 t(5)", "1d20", Some("t(5)")),
        ("d6+3 x not now", "1d6+3", Some("x not now")),
        ("(fate) d20", "1d20", Some("fate")),
        ("(sr8) 8d6", "8d6", Some("sr8")),
        ("5d10!>=(9)", "5d10! >= 9", None),
    ] {
        let script = script(typed);
        assert_eq!((&*script.to_string(), script.label()), (meant, label), "{typed}");
    }
}

#[test]
fn a_label_in_a_rule_ends_with_its_line() {
    let rule = script("# Axe\nlet a = d20 # to hit\na + 7 >= 15");
    assert_eq!(
        (&*rule.to_string(), rule.label()),
        ("let a = 1d20, a+7 >= 15", Some("Axe: to hit"))
    );
    assert_eq!(script("let a = d6, when a > 3: hit, else: miss # axe").label(), Some("axe"));
}

#[test]
fn two_likely_readings_are_asked_about() {
    assert_eq!(refusal("let a = 6d10>=8").choices(), ["let a = 6d10 >= 8", "let a = 6d10cs>=8"]);
    assert_eq!(
        refusal("let n = d4, (n)d6>=5").choices(),
        ["let n = 1d4, (n)d6 >= 5", "let n = 1d4, (n)d6cs>=5"]
    );
    assert_eq!(refusal("repeat(4d6, 6)").choices(), ["6x4d6", "repeat((4d6),6)"]);
}

#[test]
fn macros_and_rules_keep_out_of_each_others_way() {
    let saved =
        [("count", "1d4"), ("pool", "6d10>=8"), ("twice", "let a = d6, a+a"), ("move", "pbta+1")];
    for (typed, meant) in [
        ("count*2", "1d4*2"),
        ("let a = pool, a+count", "let a = 6d10cs>=8, a+1d4"),
        ("let pool = d6, pool+pool", "let pool = 1d6, pool+pool"),
        ("twice", "let a = 1d6, a+a"),
        ("twice >= 8", "(let a = 1d6, a+a) >= 8"),
        ("let a = d4, a+twice+a", "let a = 1d4, a+(let a = 1d6, a+a)+a"),
        ("2*move", "2*(pbta+1)"),
    ] {
        let script = read_with(&saved, typed).unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert_eq!(script.to_string(), meant);
        reads_back(&script);
    }
    let hidden = read_with(&saved, "let pbta = d6, pbta+move").unwrap_err();
    assert_eq!(hidden.problem(), &Mistake::HiddenGame("pbta".into()).into());
}

#[test]
fn a_mistake_is_named_and_marked() {
    use Mistake::*;
    let meant = |word: &str| Some(word.to_owned());
    let table = [
        ("let 5 = d6", MissingName, "5"),
        ("let d6 = 3", ReservedName, "d6"),
        ("let count = 3", ReservedName, "count"),
        ("let a = d6, let A = d4", RepeatedName, "A"),
        ("let attack = d20, atack+5", UnknownName(meant("attack")), "atack"),
        ("let n = d4, nd6", UnknownName(meant("(n)d6")), "nd6"),
        ("let a = b, let b = d6", UnknownName(None), "b"),
        ("higest(3d6)", UnknownFunction(meant("highest")), "higest"),
        ("let a = d20 stealth", MissingComma, "stealth"),
        ("let a = d20\n+ 5", LeadingSign, "+"),
        ("1 + let a = d6", StrayStatement, "let"),
        ("let a = d6, a, a+1", SecondTotal, "a+1"),
        ("let a = d6, when a > 3, else: miss", MissingWords, ","),
        ("let a = d6, when a > 3: hit else: miss", UnquotedWords, "hit else:"),
        ("let a = d6, remark a > 3: \"hit", UnclosedQuote, "\""),
        ("let a = d6, when a > 3: hit", MissingElse, "when a > 3: hit"),
        ("let a = d6, else: miss", MisplacedElse, "else: miss"),
        ("let a = d6, when a > d6: hit, else: miss", DiceInCondition, "a > d6"),
        ("let a = d6, a = 1 or 2", NotATest, "2"),
        ("d20+5 and 2d6", NotATest, "d20+5 and 2d6"),
        ("cancel(3d6)", Arguments(Function::Cancel), "cancel(3d6)"),
        ("each(3d6, 2)", Arguments(Function::Each), "2"),
        ("highest(2d6+1)", NotAPool, "2d6+1"),
        ("sets(6d10t8)", NotAPool, "6d10t8"),
        ("pick(d4, 1, 2, 3)", PickOutside, "d4"),
        ("let a = d6, crit(a)", CannotDouble, "a"),
        ("crit(2d6kh1)", CannotDouble, "2d6kh1"),
        ("crit((d4)d6)", CannotDouble, "(d4)"),
        ("6d6kh(d4)", DiceInModifier, "(d4)"),
        ("(2d6)!", BareAgain, "!"),
        ("d{a, b}+1", WordsAsNumber, "d{a, b}"),
        ("3d{a, b}kh1", WordModifier, "kh1"),
        ("count(3d{-, boon}, bon)", UnknownSymbol(meant("boon")), "bon"),
    ];
    for (typed, mistake, marked) in table {
        let error = refusal(typed);
        let span = error.span().unwrap();
        let text: String = typed.chars().take(span.end).skip(span.start).collect();
        assert_eq!((error.problem(), text.as_str()), (&mistake.into(), marked), "{typed}");
    }
    for (typed, problem) in [
        ("let a = 1,000", Problem::Comma),
        ("d{1d4, 1d6}", Problem::CustomFaces),
        ("d{1, 2, x}", Problem::CustomFaces),
        ("(d6)!>=1", Problem::EndlessExplosion),
        ("let t = d6, 3d6!>=(t)", Problem::EndlessExplosion),
        ("let a = d3-1, 6/a", Problem::ZeroDivisor),
        ("repeat(d4-2, d6)", Problem::NegativeCount),
        ("let n = d6!, 9d6kh(n)", Limit::Variants.into()),
        ("repeat(1000, repeat(1000, 1))", Limit::Steps.into()),
    ] {
        assert_eq!(refusal(typed).problem(), &problem, "{typed}");
    }
}

#[test]
fn a_table_has_at_most_a_hundred_outcomes() {
    let table = |faces| {
        format!("d{{{}}}", Vec::from_iter((0..faces).map(|n| format!("room {n}"))).join(","))
    };
    assert_eq!(rolled(&table(100), &[100]).outcome_name(), Some("room 99"));
    assert_eq!(refusal(&table(101)).problem(), &Limit::Outcomes.into());
}

#[test]
fn work_that_the_dice_call_for_stops_at_the_limit() {
    let script = script("let n = (d2 = 2)*(d2 = 2)*700, repeat(n, repeat(400, 1))");
    let error = (0..20).find_map(|seed| script.roll(&mut ChaCha::from_seed(seed)).err()).unwrap();
    assert_eq!(error.problem(), &Limit::Steps.into());
}

#[test]
fn draws_come_in_the_order_that_proofs_freeze() {
    let sides = |text, faces: &[u32]| {
        Vec::from_iter(rolled(text, faces).draws.iter().map(|draw| draw.sides))
    };
    assert_eq!(sides("let a = d4, d6 >= d8, let b = d10", &[1; 4]), [4, 6, 8, 10]);
    assert_eq!(sides("d4 > 4 and d6 = 1 or d8 = 1", &[1; 3]), [4, 6, 8]);
    assert_eq!(sides("count(d4+d6, >=d8)", &[1; 3]), [4, 6, 8]);
    assert_eq!(sides("pick(d2, d4, d6)", &[2, 1]), [2, 6]);
    assert_eq!(sides("(d4)!>=(d2+2)", &[4, 1, 3, 1]), [4, 2, 4, 4]);
    assert_eq!(sides("each(highest(4d6, 3), x: d(x))", &[3, 5, 3, 4, 1, 1, 1])[4..], [5, 3, 4]);
    assert_eq!(sides("each(sets(4d6), x: d(x))", &[2, 2, 2, 6, 1, 1])[4..], [1, 3]);
    assert_eq!(sides("each(matched(4d6), x: d(x))", &[2, 5, 2, 5, 1, 1])[4..], [5, 2]);
    assert_eq!(sides("each(cancel(3d6, d6), x: d(x))", &[2, 5, 2, 2, 1, 1])[4..], [5, 2]);
    assert_eq!(sides("each(versus(2d6, 2d6), x: d(x+6))", &[2, 6, 1, 6, 1, 1])[4..], [6, 7]);
}

#[test]
fn word_dice_by_themselves_are_a_table_or_a_count_of_symbols() {
    let one = rolled("d{goblins, a cave troll, Goblins}", &[3]);
    assert_eq!((one.total, one.outcome_name(), one.outcome), (3, Some("goblins"), None));
    let several = rolled("2d{-, hit, hit+boon}+d{miss}", &[3, 2, 1]);
    assert_eq!((several.total, several.outcome_name()), (6, None));
    assert_eq!(Vec::from_iter(several.shown()), [("hit", 2), ("boon", 1), ("miss", 1)]);
}
