//! Plain words for whatever could be read two ways.

use serde::Serialize;

use crate::bot::reply::Reply;
use crate::bot::text::{Case, Text, clip, quoted, say};
use crate::dice::notation::{Comparison, Condition, Note, Persistence};
use crate::dice::script::Script;

/// More notes than this would crowd the roll out of its message.
const MOST_NOTES: usize = 5;
/// The most of another spelling that a note shows.
const SPELLING_ROOM: usize = 120;

/// `reply` with a line of small print for each reading that the parser chose.
pub fn notes(reply: Reply, script: &Script) -> Reply {
    script.notes.iter().take(MOST_NOTES).fold(reply, |reply, each| reply.footer(note(each)))
}

/// A command's `json`, with the notes of its `script` as plain sentences.
pub fn noted<T: Serialize>(json: T, script: Option<&Script>) -> impl Serialize + use<T> {
    #[derive(Serialize)]
    struct Noted<T> {
        #[serde(flatten)]
        json: T,
        notes: Vec<String>,
    }

    let notes = script.iter().flat_map(|script| &script.notes);
    Noted { json, notes: notes.map(|each| note(each).english()).collect() }
}

/// `11 or more`, for `> 10`.
pub fn totals_that_pass(comparison: Comparison, target: i64) -> Text {
    let step = match comparison {
        Comparison::Above => 1,
        Comparison::Below => -1,
        _ => 0,
    };
    let number = (i128::from(target) + step).to_string();
    match comparison {
        Comparison::AtLeast | Comparison::Above => say!("passing-at-least", number),
        Comparison::AtMost | Comparison::Below => say!("passing-at-most", number),
        Comparison::Equal => say!("passing-exactly", number),
        Comparison::Unequal => say!("passing-all-but", number),
    }
}

fn faces(condition: Condition) -> Text {
    match condition {
        Condition::AtLeast(face) => totals_that_pass(Comparison::AtLeast, face),
        Condition::AtMost(face) => totals_that_pass(Comparison::AtMost, face),
        Condition::Equal(face) => face.to_string().into(),
    }
}

fn short(spelling: &str) -> String {
    clip(spelling, SPELLING_ROOM)
}

fn note(note: &Note) -> Text {
    match *note {
        Note::Counts(it) => say!("note-counts", faces = faces(it)),
        Note::CountsNotTests(it) => {
            say!("note-counts-not-tests", faces = faces(it), sign = it.to_string())
        }
        Note::TestsNotCounts { ref counting } => {
            say!("note-tests-not-counts", other = short(counting))
        }
        Note::Triggers(it) => say!("note-triggers", faces = faces(it), sign = it.to_string()),
        Note::TestsNotTriggers(it) => say!("note-tests-not-triggers", faces = faces(it)),
        Note::Rerolls(Persistence::Once, it) => say!("note-rerolls-once", faces = faces(it)),
        Note::Rerolls(Persistence::UntilClear, it) => say!("note-rerolls", faces = faces(it)),
        Note::AddsToGame => say!("note-adds-to-game"),
        Note::OnlyLabel { ref words, ref other } => {
            say!("note-only-label", words = quoted(words), other = short(other))
        }
        Note::OtherDice { ref dice, ref other } if other.contains("kh") => {
            say!("note-roll-and-keep", dice = dice.as_str(), other = short(other))
        }
        Note::OtherDice { ref other, .. } => say!("note-digit-dice", other = short(other)),
        Note::Multiplies(times) => say!("note-multiplies", times = times.to_string()),
        Note::NoDice(number @ 2..=100) => say!("note-only-number", number),
        Note::NoDice(_) => say!("note-no-dice"),
        Note::NeverCounts(it) => {
            say!("note-never-counts", faces = faces(it), sign = it.to_string())
        }
        Note::Foregone { passes, totals, ref target, ref summed } => {
            let (result, faces) = (Case(if passes { "passes" } else { "fails" }), faces(totals));
            let foregone = match target {
                Some((typed, value)) => say!(
                    "note-foregone-target",
                    target = short(typed),
                    value = *value,
                    result,
                    faces
                ),
                None => say!("note-foregone", result, faces),
            };
            let alone = summed.iter().map(|other| say!("note-tested-alone", other = short(other)));
            Text::join([foregone].into_iter().chain(alone), " ")
        }
        Note::SignedGame => say!("note-signed-game"),
        Note::StrictTest { ref other } => say!("note-strict-test", other = short(other)),
        Note::Precedence { ref other } => say!("note-precedence", other = short(other)),
        Note::NoHighlights => say!("note-no-highlights"),
        Note::NoBotches(face) => say!("note-no-botches", face = face.to_string()),
        Note::Pushes => say!("note-pushes"),
        Note::PushIsLabel => say!("note-push-is-label"),
        Note::HasNoPush => say!("note-has-no-push"),
        Note::TotalShown => say!("note-total-shown"),
        Note::UnrolledLabel => say!("note-unrolled-label"),
    }
}
