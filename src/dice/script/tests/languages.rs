//! Rule words in other languages: `tests/cases/languages.tsv`, and every word of every file.

use super::{Script, read};
use crate::dice::notation::testing::rows;
use crate::dice::notation::vocabulary::languages::Role;
use crate::dice::notation::vocabulary::languages::testing::{Sample, dice_words, samples};
use crate::dice::notation::{Dialect, Edition, Error, Macro, is_notation_word};
use crate::dice::script::{Reader, replay, was_unknown};

/// What became of an input, in the columns of the table.
fn outcome(read: Result<Script, Error>) -> String {
    match read {
        Ok(script) => {
            let labels = script.labels().into_iter().map(Option::unwrap_or_default);
            let verb = if script.notes.is_empty() { "rolls" } else { "notes" };
            let sorted = if script.style.is_sorted { "sorted " } else { "" };
            let text = script.to_string();
            let text = text.trim_start_matches("sorted ");
            format!("{verb}\t{sorted}{text}\t{}", Vec::from_iter(labels).join(";"))
                .trim_end()
                .into()
        }
        Err(error) if error.offers().count() == 0 => "refuses".into(),
        Err(error) => format!("offers\t{}", Vec::from_iter(error.offers()).join(" | ")),
    }
}

#[track_caller]
fn all_are(macros: &[Macro], table: impl IntoIterator<Item = (String, String)>) {
    let reader = Reader { macros, ..Reader::default() };
    let wrong = table.into_iter().filter_map(|(typed, meant)| {
        let found = outcome(reader.read(&typed));
        (found != meant).then(|| format!("{typed}\t{found}\n    wanted {meant}\n"))
    });
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn each_input_is_read_as_listed() {
    let table = rows(include_str!("../../../../tests/cases/languages.tsv"));
    all_are(&[], table.iter().map(|row| (row[1].clone(), row[2..].join("\t"))));
}

#[test]
fn every_word_is_read_as_its_english_is() {
    let mut table = Vec::new();
    for Sample { key, text, numbers } in samples() {
        let frame = match (key.name, key.role) {
            ("secret", _) => "_ d20",
            ("bonus_dice" | "penalty_dice", _) => "coc60 _",
            ("hunger", _) => "vtm6 _",
            (_, Role::Target | Role::Against | Role::Sign(_)) => "d20+1 _ 12",
            (name, _) if name.contains("advantage") || name == "without" => "d20+1 _",
            _ => "5d6+1 _",
        };
        let english = match key.role {
            Role::Hint if key.english == "adv" => "take adv".into(),
            Role::Hint => "crit".into(),
            _ if numbers.len() > 1 => key.in_english(Some(2)) + " and 2",
            _ => key.in_english(numbers.first().copied()),
        };
        let frame = if key.name == "successes" { "5d6 _" } else { frame };
        let meant = match outcome(read(&frame.replace('_', &english))) {
            _ if key.role == Role::Hint => format!("notes\t1d20+1\t{text}"),
            meant => match meant.strip_suffix(&format!("\t{english}")) {
                Some(roll) => format!("{roll}\t{text}"),
                None => meant,
            },
        };
        // A mere label would pass for any word that is not reached.
        let is_label = meant.starts_with("rolls") && meant.ends_with(&format!("\t{text}"));
        assert_eq!(is_label, key.name == "without", "{}: {meant}", key.name);
        table.push((frame.replace('_', &text), meant));
    }
    table.extend(dice_words().map(|word| (format!("2 {word} 6"), "rolls\t2d6".into())));
    all_are(&[], table);
}

#[test]
fn a_macro_of_an_earlier_edition_keeps_its_reading() {
    for edition in [Edition::First, Edition::Second] {
        for (roll, canonical, label) in [
            ("1W20+5", "1d20+5", "Vorteil"),
            ("d20", "1d20", "gegen 15"),
            ("d20+5", "1d20+5", "com vantagem"),
            ("d20+5", "1d20+5", "menos 2"),
            ("4d6", "4d6", "garder les meilleurs"),
            ("pbta+1", "pbta+1", "مع أفضلية"),
        ] {
            let saved = Macro::new("old", &format!("{roll} {label}"), Dialect::Standard);
            let meant = format!("rolls\t{canonical}\t{label}");
            all_are(&[Macro { edition, ..saved }], [("old".into(), meant)]);
        }
    }
    let saved = |name, text| Macro::new(name, text, Dialect::Standard);
    let second = |name, text| Macro { edition: Edition::Second, ..saved(name, text) };
    let macros = [saved("new", "d20 Vorteil"), second("old", "d20+5"), second("outer", "new+1")];
    let table = [("old Vorteil", "2d20kh1+5"), ("new", "2d20kh1"), ("outer", "2d20kh1+1")];
    all_are(&macros, table.map(|(typed, meant)| (typed.into(), format!("rolls\t{meant}"))));
}

#[test]
fn a_macro_of_the_second_edition_knows_every_game_that_it_knew() {
    for system in crate::dice::games::SYSTEMS.iter() {
        let saved = Macro::new("old", system.example, Dialect::Standard);
        let macros = [Macro { edition: Edition::Second, ..saved }];
        all_are(&macros, [("old".into(), outcome(read(system.example)))]);
    }
}

#[test]
fn a_macro_may_be_called_by_a_rule_word() {
    let names = ["vorteil", "contra", "con", "ca", "sem", "mais", "dé20", "ork"];
    for name in names {
        assert!(was_unknown(name) && !is_notation_word(name), "{name}");
    }
    let table = [
        ("vorteil", "rolls\t1d4"),
        ("vorteil+1", "rolls\t1d4+1"),
        ("2 contra", "rolls\t2x1d4"),
        ("d20+vorteil+contra+ca", "rolls\t1d20+1d4+1d4+1d4"),
        ("d20+dé20", "rolls\t1d20+1d4"),
        ("d20 vs ca", "rolls\t1d20 >= 1d4"),
        ("d20 Vorteil", "notes\t1d20\tVorteil"),
        ("d20 contra 15", "notes\t1d20\tcontra 15"),
        ("d20 mais 2", "rolls\t1d20\tmais 2"),
        ("d20 gegen Ork", "rolls\t1d20\tgegen Ork"),
        ("d20 mit Vorteil", "rolls\t2d20kh1"),
        ("d20 con ventaja", "rolls\t2d20kh1"),
        ("d20+con ventaja", "rolls\t2d20kh1+1d4"),
        ("d20 sem vantagem", "rolls\t1d20\tsem vantagem"),
    ];
    let macros = names.map(|name| Macro::new(name, "d4", Dialect::Standard));
    all_are(&macros, table.map(|(typed, meant)| (typed.into(), meant.into())));
}

#[test]
fn canonical_text_knows_no_other_language() {
    assert_eq!(outcome(replay("1d20 vorteil")), "rolls\t1d20\tvorteil");
}
