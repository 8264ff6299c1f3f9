//! Plain words for whatever could be read two ways.

use serde::Serialize;

use crate::bot::reply::{Reply, Text};
use crate::bot::view::clip::clip;
use crate::bot::view::number::thousands;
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
    Noted { json, notes: notes.map(|each| note(each).bare()).collect() }
}

/// `opening`, and then the `other` spelling.
fn write(opening: impl AsRef<str>, other: &str) -> Text {
    Text::with_code(opening.as_ref()).plain(", write ").code(clip(other, SPELLING_ROOM)).plain(".")
}

/// `11 or more`, for `> 10`.
pub fn totals_that_pass(comparison: Comparison, target: i64) -> String {
    let target = i128::from(target);
    match comparison {
        Comparison::AtLeast => format!("{target} or more"),
        Comparison::Above => format!("{} or more", target + 1),
        Comparison::AtMost => format!("{target} or less"),
        Comparison::Below => format!("{} or less", target - 1),
        Comparison::Equal => format!("exactly {target}"),
        Comparison::Unequal => format!("anything but {target}"),
    }
}

fn faces(condition: Condition) -> String {
    match condition {
        Condition::AtLeast(face) => format!("{face} or more"),
        Condition::AtMost(face) => format!("{face} or less"),
        Condition::Equal(face) => face.to_string(),
    }
}

fn note(note: &Note) -> Text {
    Text::with_code(&match *note {
        Note::Counts(condition) => format!("This counts dice showing {}.", faces(condition)),
        Note::CountsNotTests(condition) => format!(
            "This counts dice showing {}. To test the total, put a space before `{condition}`.",
            faces(condition)
        ),
        Note::TestsNotCounts { ref counting } => {
            return write("This tests the total. To count dice", counting);
        }
        Note::Triggers(condition) => format!(
            "Dice explode on {}. To test the total, put a space before `{condition}`; to count dice, write `!cs{condition}`.",
            faces(condition)
        ),
        Note::TestsNotTriggers(condition) => format!(
            "No face shows {}, so this tests the total. To choose what explodes, name a face, as in `1d6!>=5`.",
            faces(condition)
        ),
        Note::Rerolls(Persistence::Once, condition) => {
            format!("Dice showing {} are rerolled once.", faces(condition))
        }
        Note::Rerolls(Persistence::UntilClear, condition) => {
            format!("Dice showing {} are rerolled until they do not.", faces(condition))
        }
        Note::AddsToGame => {
            "This changes the game's total, not its dice or its target, and gives no outcome."
                .to_owned()
        }
        Note::OnlyLabel { ref words, ref other } => {
            let label = Text::from("“").quoted(words).plain("” is only a label. ");
            return label.then(write("To apply it", other));
        }
        Note::OtherDice { ref dice, ref other } if other.contains("kh") => {
            return write(format!("This is `{dice}`. To roll and keep d10"), other);
        }
        Note::OtherDice { ref other, .. } => {
            return write("This is one die with that many sides. For a d6 as each digit", other);
        }
        Note::Multiplies(times) => {
            format!("`x{times}` multiplies. To roll {times} times, start with `{times}x`.")
        }
        Note::NoDice(number @ 2..=100) => {
            format!("No dice were rolled. For a die write `d{number}`, and for a check `d20+{number}`.")
        }
        Note::NoDice(_) => "No dice were rolled. For a die, write it like `d20`.".to_owned(),
        Note::NeverCounts(condition) => format!(
            "No face shows {}, so no die succeeds. To test the total, write `{condition}` after a space in place of the count.",
            faces(condition)
        ),
        Note::Foregone { passes, totals, ref target, ref summed } => {
            let result = if passes { "fail" } else { "pass" };
            let mut text = Text::from(format!("This test cannot {result}: every total is {}", faces(totals)));
            if let Some((typed, value)) = target {
                let value = format!(" is {}. For several targets, give `/odds` a range such as `10..20`", thousands(*value));
                text = text.plain(", and ").code(clip(typed, SPELLING_ROOM)).then(Text::with_code(&value));
            }
            return match summed {
                Some(other) => text.then(write(". Each roll is tested alone. To test their sum", other)),
                None => text.plain("."),
            };
        }
        Note::SignedGame => {
            "The sign before the game is arithmetic, not advantage, and gives no outcome.".to_owned()
        }
        Note::StrictTest { ref other } => {
            return write("The target itself fails this test. To let it pass, as Roll20 does", other);
        }
        Note::Precedence { ref other } => {
            return write("`*` and `/` come first here. To work from left to right", other);
        }
        Note::NoHighlights => {
            "Roll20's `cs` and `cf` only colour dice, so they are left out. To count dice, write it like `6d10t8`.".to_owned()
        }
        Note::NoBotches(face) => format!(
            "Botches are not counted. To take one success off for each, write `f{face}`."
        ),
        Note::Pushes => "A failure is pushed, wherever the rule allows that.".to_owned(),
        Note::PushIsLabel => {
            "That is only a label. To push a roll and hold its dice, press its button.".to_owned()
        }
        Note::HasNoPush => "This roll has no push, so that is only a label.".to_owned(),
        Note::TotalShown => "`nr` does not hide the total here.".to_owned(),
        Note::UnrolledLabel => {
            "Everything after the `#` or `!` is a label, and was not rolled.".to_owned()
        }
    })
}
