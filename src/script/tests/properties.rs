//! What holds for every input.

use proptest::prelude::*;
use proptest::sample::select;

use super::read;
use crate::notation::Dialect;
use crate::notation::testing::{expression, seeded};
use crate::roll::ChaCha;
use crate::script::{Script, parse_in};

/// Pieces of notation in any order, which reach corners that well-formed text does not.
fn jumble() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "d6", "2d6", "3d10", "d20", "4dF", "d{1,-1}", "1", "2", "6", "10", "1.5", "+", "+", "-",
        "*", "/", "%", " ", " ", "(", ")", "{", "}", ",", ";", "x", "!", "!!", "p", "o", "r", "ro",
        "rr", "e", "k", "kl", "d", "t", "f", "ds", "min", "max", ">", ">=", "<", "=", " vs ", "#",
        "[a]", "adv", "ceil(", "pbta", "cod", "sw8", "fate", "cpr", " dc ", " word",
    ];
    (select(&PIECES[..8]), prop::collection::vec(select(PIECES), 0..6))
        .prop_map(|(first, rest)| format!("{first}{}", rest.concat()))
}

fn assert_reads_back(script: &Script) {
    let canonical = script.to_string();
    for &dialect in Dialect::ALL {
        let again = parse_in(&canonical, dialect).unwrap_or_else(|e| panic!("`{canonical}`: {e}"));
        assert_eq!((again.to_string(), again.label()), (canonical.clone(), None), "{dialect}");
        for (first, second) in script.parts.iter().zip(&again.parts) {
            assert_eq!(first.formula.plan(), second.formula.plan(), "`{canonical}` in {dialect}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn canonical_text_has_the_same_plan_in_every_dialect(text in expression()) {
        read(&text).iter().for_each(assert_reads_back);
    }

    #[test]
    fn a_roll_stays_within_the_bounds_of_its_plan(text in expression(), seed: u64) {
        if let Ok(script) = read(&text) {
            let total = script.roll(&mut ChaCha::from_seed(seed)).unwrap()[0].total;
            prop_assert!(script.parts[0].formula.plan().unwrap().value.bounds.contains(total));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_whole_or_refused_with_offers_that_can_be_rolled(text in jumble()) {
        match read(&text) {
            Ok(script) => assert_reads_back(&script),
            Err(error) => {
                prop_assert!(error.span().is_some_and(|s| s.start <= s.end && s.end <= text.len()));
                prop_assert_eq!(error.choices().is_empty(), error.code() != "ambiguous");
                for offer in error.choices().iter().map(String::as_str).chain(error.guess()) {
                    prop_assert!(read(offer).is_ok(), "{}", offer);
                }
            }
        }
    }
}
