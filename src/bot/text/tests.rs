use super::*;

fn language(code: &str) -> Language {
    Language::of_code(code).unwrap()
}

#[test]
fn a_users_words_cannot_change_the_message_around_them() {
    let words = "** `x` { $name } \u{1F}name\u{1F}\n\u{202E}";
    for language in Language::all() {
        let pieces = say!("campaign-unknown", name = quoted(words)).worded(language);
        assert!(pieces.contains(&Piece::Quoted("** `x` { $name } name ".into())), "{pieces:?}");
        assert!(pieces.contains(&Piece::Code("/campaign list".into())), "{pieces:?}");
        assert!(!pieces.iter().any(|piece| matches!(piece, Piece::Strong(_))), "{pieces:?}");
    }
}

#[test]
fn a_message_styles_its_values_and_keeps_every_digit_of_a_count() {
    let pieces = say!("odds-constant", total = i64::MAX - 1).worded(Language::english());
    let total = Piece::Strong("9,223,372,036,854,775,806".into());
    assert_eq!(pieces, [Piece::Plain("The total is always ".into()), total]);
}

#[test]
fn numbers_take_the_form_of_the_language() {
    let forms =
        |code| [numeral("-12345.5"), percent(1.0 / 6.0)].map(|it| it.in_language(language(code)));
    assert_eq!(forms("en"), ["-12,345.5", "16.67%"]);
    assert_eq!(forms("de"), ["-12.345,5", "16,67\u{a0}%"]);
    assert_eq!(forms("fr"), ["-12\u{202f}345,5", "16,67\u{a0}%"]);
    assert_eq!(forms("pt-BR"), ["-12.345,5", "16,67%"]);
    assert_eq!(forms("ar"), ["-12,345.5", "16.67%"]);
}

#[test]
fn each_language_has_its_own_plurals() {
    let forms = |code| {
        let words = |count: u32| say!("count-rolls", count).bare(language(code));
        let nouns =
            [1, 2, 3, 11, 100].map(|count| words(count).replace(|c: char| c.is_ascii_digit(), ""));
        std::collections::BTreeSet::from(nouns).len()
    };
    assert_eq!(["en", "de"].map(forms), [2, 2]);
    assert!(forms("ar") >= 3);
}

#[test]
fn dice_run_from_the_left_in_a_line_that_runs_from_the_right() {
    let dice = code("1d20-3").then(" → [2] - 3").left_to_right();
    let line = Text::from(numeral(-1)).then(" · ").then(dice).then("\n").then("7");
    let marks = [
        ('\u{2066}', "(L"),
        ('\u{2067}', "(R"),
        ('\u{2068}', "(F"),
        ('\u{2069}', ")"),
        ('\u{200F}', ""),
    ];
    let shown = marks
        .iter()
        .fold(line.bare(language("ar")), |text, (mark, sign)| text.replace(*mark, sign));
    assert_eq!(shown, "(R(F-1) · (L(L1d20-3) → [2] - 3))\n(R7)");
    assert_eq!(line.english(), "-1 · 1d20-3 → [2] - 3\n7");
}
