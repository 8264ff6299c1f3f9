//! What ranges are read as, and how they are refused.

use super::*;
use crate::dice::cost::Cost;
use crate::dice::script::parse;

fn ask(text: &str) -> Result<Asked, Error> {
    Reader::default().read_asked(text, &Allowance::of(Cost::READING))
}

#[track_caller]
fn range(text: &str) -> ScriptRange {
    match ask(text) {
        Ok(Asked::Range(range)) => range,
        other => panic!("{text}: {other:?}"),
    }
}

/// The sentence of the refusal, and the text that it marks.
#[track_caller]
fn refused(text: &str) -> (String, String) {
    let error = ask(text).expect_err(text);
    let span = error.span().unwrap_or_default();
    (error.problem().sentence().to_string(), text.chars().take(span.end).skip(span.start).collect())
}

#[test]
fn a_range_stands_wherever_a_number_does() {
    for (text, values, first, last, expression) in [
        ("d20+7 vs 10..20", 10..=20, "1d20+7 >= 10", "1d20+7 >= 20", "1d20+7 >= 10..20"),
        ("(1..10)d6t5 >= 2", 1..=10, "1d6cs>=5 >= 2", "10d6cs>=5 >= 2", "(1..10)d6cs>=5 >= 2"),
        ("d8+1..3d6", 1..=3, "1d8+1d6", "1d8+3d6", "1d8+(1..3)d6"),
        ("fitd0..6", 0..=6, "fitd0", "fitd6", "fitd0..6"),
        ("wng dn3 1..4d6", 1..=4, "wng dn3 1d6", "wng dn3 4d6", "wng dn3 1..4d6"),
        ("d20+0..5", 0..=5, "1d20+0", "1d20+5", "1d20+0..5"),
        ("pbta-1..3", -1..=3, "pbta-1", "pbta+3", "pbta-1..3"),
        ("pbta+-1..+3", -1..=3, "pbta-1", "pbta+3", "pbta-1..3"),
        ("d20-5..-1", -5..=-1, "1d20-5", "1d20-1", "1d20-5..-1"),
        ("d20 - 1..3", 1..=3, "1d20-1", "1d20-3", "1d20-(1..3)"),
        ("4dF vs -2..2", -2..=2, "4dF >= -2", "4dF >= 2", "4dF >= -2..2"),
        ("d6*-1..2", -1..=2, "1d6*-1", "1d6*2", "1d6*-1..2"),
        ("d12..4", 4..=12, "1d4", "1d12", "1d4..12"),
        ("d6..6", 6..=6, "1d6", "1d6", "1d6"),
        ("d1..50", 1..=50, "1d1", "1d50", "1d1..50"),
        (
            "let ac = 2..3, d20 >= ac",
            2..=3,
            "let ac = 2, 1d20 >= ac",
            "let ac = 3, 1d20 >= ac",
            "let ac = 2..3, 1d20 >= ac",
        ),
        ("d1..2; d8", 1..=2, "1d1;1d8", "1d2;1d8", "1d1..2;1d8"),
    ] {
        let read = range(text);
        let ends = [read.scripts.first(), read.scripts.last()].map(|it| it.unwrap().to_string());
        assert_eq!((&read.values, ends), (&values, [first, last].map(String::from)), "{text}");
        assert_eq!(read.expressions().join(";"), expression);
    }
}

#[test]
fn dots_are_read_as_phones_type_them() {
    for dots in ["1...3", "1…3", "1 .. 3", "1.. 3", "１．．３", "1\u{200b}..3"] {
        assert_eq!(range(&format!("d20 vs {dots}")).values, 1..=3, "{dots}");
    }
}

#[test]
fn dots_in_labels_tags_and_outcomes_stay_words() {
    let rule = "let r = d6, when r > 3: 1..3 gold, else: none";
    for text in ["d20 levels 1..3", "d20 # 1..3", "d6[1..3]", "d{\"1..6\", a}", rule] {
        let Ok(Asked::Script(script)) = ask(text) else { panic!("{text}") };
        assert_eq!((script.to_string(), script.notes), (parse(text).unwrap().to_string(), vec![]));
    }
    let labelled = range("d20 vs 10..20 # armour 10..20, levels 1..3");
    assert_eq!(labelled.scripts[5].label(), Some("armour 10..20, levels 1..3"));
    let outcomes = range("let r = d4..6, when r > 3: 1..3 gold, else: none");
    assert_eq!(outcomes.scripts[1].parts[0].formula.outcomes(), ["1..3 gold", "none"]);
}

#[test]
fn a_range_that_a_label_swallows_is_pointed_out() {
    let Ok(Asked::Script(script)) = ask("d20+7 to hit vs 10..20") else { panic!() };
    let note = Note::OnlyLabel { words: "..20".into(), other: "1d20+7 >= 10..20".into() };
    assert_eq!(script.notes, [note]);
}

#[test]
fn a_refusal_names_its_cause_and_marks_what_was_typed() {
    for (text, cause, marked) in [
        ("d1..51", "A range can have at most 50 values.", "1..51"),
        ("d1..41;d4;d6;d8;d10", "The values of a range, times the rolls", "1..41"),
        ("d20+1..5 vs 10..20", "A question can have only one range", "10..20"),
        ("d6*1.5..3", "A range runs between two whole numbers.", "5..3"),
        ("d6+1..2..3", "A range runs between two whole numbers.", "1..2"),
        ("10d6..12d6", "A range runs between two whole numbers.", "6..12"),
        ("d1..99999999999999999999", "A range runs between", "1..99999999999999999999"),
        ("d20+(10..12) + d6/(10..12-11)", "With 11 for the range: This divisor", "(10..12-11)"),
        ("d0..6", "With 0 for the range: A die needs at least one side", "0..6"),
        ("d20 vs 10…20+STR", "This is not dice", "STR"),
        ("6d10>=9..12", "This is read one way with 10, and another with 11.", "9..12"),
        ("d{1..6}", "Custom faces are whole numbers", "."),
    ] {
        let (sentence, place) = refused(text);
        assert!(sentence.starts_with(cause), "{text}: {sentence}");
        assert_eq!(place, marked, "{text}");
    }
}

#[test]
fn questions_and_suggestions_keep_the_range() {
    let offers = |text| Vec::from_iter(ask(text).unwrap_err().offers().map(String::from));
    assert_eq!(offers("d6r1 vs 1..5"), ["1d6ro1 >= 1..5", "1d6rr1 >= 1..5"]);
    assert_eq!(offers("d6r1+1..2 # 3..9"), ["1d6ro1+1..2 # 3..9", "1d6rr1+1..2 # 3..9"]);
    assert_eq!(offers("2d6>=2..12"), ["2d6 >= 2..12", "2d6cs>=2..12"]);
    assert_eq!(offers("d20, d20+1..3"), ["1d20;1d20+1..3"]);
}

#[test]
fn only_notes_that_hold_for_every_value_are_kept() {
    assert_eq!(range("d20 vs 1..21").common().notes, []);
    assert_eq!(range("(1..3)d10t8").common().notes, parse("2d10t8").unwrap().notes);
}

#[test]
fn every_value_is_read_from_one_allowance() {
    let long = "d6+".repeat(300);
    assert_eq!(range(&format!("{long}1..3")).scripts.len(), 3);
    let error = ask(&format!("{long}1..50")).unwrap_err();
    assert_eq!((error.code(), error.problem()), ("too_large", &Problem::IntricateRange));
}

#[test]
fn whatever_else_reads_dice_points_to_odds() {
    for (text, span) in [("d20+7 vs 10..20", 9..15), ("fitd1…6", 4..7), ("d6r1+1..3", 5..9)] {
        let error = parse(text).unwrap_err();
        assert_eq!((error.problem(), error.span()), (&Problem::Range, Some(span)), "{text}");
        assert!(error.to_string().contains("`/odds`"));
    }
    assert_eq!(*parse("d20+STR # 1..3").unwrap_err().problem(), Problem::UnknownWord);
}
