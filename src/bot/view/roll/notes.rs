//! Plain words for whatever could be read two ways.

use crate::bot::reply::{Reply, Text};
use crate::dice::notation::{Comparison, Condition, Note, Persistence};
use crate::dice::script::Script;

/// `reply` with a line of small print for each reading that the parser chose.
pub fn notes(reply: Reply, script: &Script) -> Reply {
    script.notes.iter().fold(reply, |reply, each| reply.footer(note(each)))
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
            return Text::from("This tests the total. To count dice, write ")
                .code(counting)
                .plain(".");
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
        Note::UnrolledLabel => {
            "Everything after the `#` or `!` is a label, and was not rolled.".to_owned()
        }
    })
}
