//! Inputs on which the fuzzer once broke a promise.

use super::UNTIMED;
use crate::dice::notation::Dialect;
use crate::dice::script::exercise::exercise;

/// Lines after the first are the macros `aa` and `bb`.
const FOUND: &[&str] =
    &["aa*1\n1d8+3 6", "+1cod dc 4", "d{\u{1}99999999999999999999 s}", "vtm5 brawl >= 2"];

#[test]
fn every_promise_holds_for_them_in_every_dialect() {
    for text in FOUND {
        // The length chooses the dialect.
        (0..Dialect::ALL.len())
            .for_each(|spaces| _ = exercise(&format!("{}{text}", " ".repeat(spaces)), UNTIMED));
    }
}
