//! Reading has a budget, and what is read within it is read as it would be without one.

use super::{read, refusal};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::testing::rows;
use crate::dice::notation::{Dialect, Limit, Macro, Problem};
use crate::dice::roll::ChaCha;
use crate::dice::script::{Reader, replay};

#[test]
fn a_costly_question_is_asked_only_if_its_answers_can_be_worked_out() {
    let table = rows(include_str!("../../../../tests/cases/costly.tsv"));
    let rolls: Vec<_> = table.iter().filter(|row| row[0] == "roll").collect();
    assert_eq!(rolls.len(), 2);
    let asked = refusal(&rolls[0][1]);
    assert_eq!(asked.choices().iter().filter(|choice| read(choice).is_ok()).count(), 8);
    assert_eq!(refusal(&rolls[1][1]).problem(), &Problem::TooIntricate);
}

#[test]
fn a_reading_that_runs_out_is_refused_and_never_misread() {
    let macros = [Macro::new("axe", "1d12+3", Dialect::Standard)];
    let reader = Reader { macros: &macros, ..Reader::default() };
    for text in ["1d6/d{-1,1}", "{(1d4%3+1)d6,3,4}>=3", "(2d3+1)d10>=8", "axe+axe", "3d6 axes"] {
        let whole = reader.read(text).map(|script| script.to_string());
        let within =
            |nanos: u32| reader.read_within(text, &Allowance::of(Cost::nanos(nanos.into())));
        let refused =
            |nanos: &u32| within(*nanos).is_err_and(|e| *e.problem() == Problem::TooIntricate);
        let enough = (0..).step_by(20).find(|nanos| !refused(nanos)).unwrap();
        assert!(enough > 0, "{text}");
        match (within(enough), whole) {
            (Ok(script), Ok(whole)) => assert_eq!(script.to_string(), whole),
            (Err(error), Err(whole)) => assert_eq!(error.problem(), whole.problem()),
            different => panic!("{text}: {different:?}"),
        }
    }
}

#[test]
fn what_is_too_costly_to_type_still_replays_from_a_log() {
    let scrambled = format!("(1d4096{})d2", "*37%4099".repeat(50));
    let text = [0, 1, 2].map(|more| scrambled.replace("4096", &(4094 + more).to_string()));
    let saved = |(name, text): (&str, &String)| Macro::new(name, text, Dialect::Standard);
    let macros: Vec<_> = ["aa", "bb", "cc"].into_iter().zip(&text).map(saved).collect();
    let error = Reader { macros: &macros, ..Reader::default() }.read("aa+bb+cc").unwrap_err();
    assert_eq!((error.problem(), error.code()), (&Problem::TooIntricate, "too_large"));
    assert_eq!(replay(&text.join("+")).unwrap().to_string(), text.join("+"));
}

#[test]
fn the_longest_sums_fit_the_stack_of_any_thread() {
    for (open, item, joint, close) in [
        ("", "1", "+", "+d6"),
        ("max(d6,", "1", ",", ")"),
        ("let a=d6,", "a", "-", ""),
        ("count(", "d2", "+", ")"),
        ("", "d6=1", " or ", ""),
    ] {
        let items = (Limit::Input.max() - 12) / (item.len() + joint.len());
        let script = read(&format!("{open}{}{close}", vec![item; items].join(joint))).unwrap();
        let total = script.roll(&mut ChaCha::from_seed(1)).unwrap()[0].total;
        assert!(script.odds().unwrap()[0].odds().exactly(total) > 0.0, "{open}{item}{joint}…");
    }
}
