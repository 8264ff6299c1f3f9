//! The language from end to end: text in, rolls out.

mod cases;
mod costly;
mod dialects;
mod faces;
mod found;
mod games;
mod languages;
mod macros;
mod manual;
mod misread;
mod parameters;
mod properties;
mod reading;
mod refusing;
mod rules;
mod spellings;
mod tables;
mod tags;

use super::exercise::Clock;
use super::{Purpose, Reader, Rolled, Script};
use crate::dice::notation::Error;
use crate::dice::roll::testing::Scripted;

/// Only the fuzz target holds a step to its time.
const UNTIMED: Clock<'_> = &|_, _, _| ();

/// Reads `text` as `/roll` does.
fn read(text: &str) -> Result<Script, Error> {
    Reader { purpose: Purpose::Roll, ..Reader::default() }.read(text)
}

#[track_caller]
fn script(text: &str) -> Script {
    read(text).unwrap_or_else(|error| panic!("`{text}` was refused: {error}"))
}

#[track_caller]
fn refusal(text: &str) -> Error {
    read(text).map(|script| panic!("`{text}` was read as `{script}`")).unwrap_err()
}

/// Rolls `text` on exactly these faces.
#[track_caller]
fn rolled(text: &str, faces: &[u32]) -> Rolled {
    let mut faces = Scripted(faces);
    let rolled = script(text).roll(&mut faces).unwrap().remove(0);
    assert!(faces.0.is_empty(), "`{text}` left {:?} undrawn", faces.0);
    rolled
}

/// Requires each typed text to have the canonical spelling beside it.
#[track_caller]
fn reads_as(pairs: &[(&str, &str)]) {
    let wrong: Vec<_> = (pairs.iter())
        .map(|&(typed, meant)| {
            (typed, meant, read(typed).map_or_else(|e| e.to_string(), |s| s.to_string()))
        })
        .filter(|(_, meant, got)| meant != got)
        .collect();
    assert!(wrong.is_empty(), "typed, meant, got: {wrong:#?}");
}
