//! What holds for every input.

use proptest::prelude::*;
use proptest::sample::select;

use super::read;
use crate::notation::testing::{expression, seeded};
use crate::roll::ChaCha;
use crate::script::exercise::{exercise, reads_back};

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

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn canonical_text_has_the_same_plan_in_every_dialect(text in expression()) {
        read(&text).iter().for_each(reads_back);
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
    #![proptest_config(seeded(10_000))]

    #[test]
    fn any_text_is_read_whole_or_refused_with_offers_that_can_be_rolled(text in jumble()) {
        exercise(&text);
    }
}
