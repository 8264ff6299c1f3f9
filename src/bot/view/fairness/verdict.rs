//! A verdict in plain words. None says that dice are fair, and none names a player.

use crate::bot::fairness::{BiasKind, FaceCounts, Finding, Suspect, Verdict, draws_needed};
use crate::bot::reply::{Reply, Text};
use crate::bot::view::number::{count, count_of, thousands, trimmed};

/// What was put to the test, which is what a false alarm is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tested {
    Table,
    Die,
}

/// Appends the verdict as a headline, and what it means.
pub fn in_full(reply: Reply, finding: &Finding, tested: Tested) -> Reply {
    let odds = |one_in| match tested {
        Tested::Table => format!("Fair dice get this far at up to 1 table in {one_in}"),
        Tested::Die => format!("Up to 1 fair die in {one_in} gets this far"),
    };
    let meaning = match finding.verdict() {
        Verdict::NoSign => finding.dice.iter().max_by_key(|die| die.draws()).map_or_else(
            || "I test every public die with 2 to 100 sides, and none has been rolled here.".into(),
            detectable_bias,
        ),
        Verdict::Unusual => format!("{}, however often you check. Keep rolling.", odds(20)),
        Verdict::Evidence => format!("{}, however often you check.", odds(100)),
    };
    let suspect = finding.suspect.as_ref().map(|suspect| match tested {
        Tested::Table => {
            format!("Mainly the d{}: {}. ", suspect.face_counts.sides(), bias(suspect))
        }
        Tested::Die => format!("What stands out: {}. ", bias(suspect)),
    });
    reply.headline(name(finding, tested)).line(suspect.unwrap_or_default() + &meaning)
}

/// A channel's verdict in one sentence.
pub fn in_brief(finding: &Finding) -> Text {
    let name = Text::new().strong(name(finding, Tested::Table));
    match &finding.suspect {
        Some(suspect) => {
            name.plain(format!(", mainly the d{}: {}.", suspect.face_counts.sides(), bias(suspect)))
        }
        None => name.plain("."),
    }
}

fn name(finding: &Finding, tested: Tested) -> String {
    let draws = match tested {
        Tested::Table => count_of(finding.draws(), "die", "dice"),
        Tested::Die => count(finding.draws(), "roll"),
    };
    match finding.verdict() {
        Verdict::NoSign if finding.draws() == 0 => "No dice to test yet".into(),
        Verdict::NoSign => format!("No sign of bias in {draws}"),
        Verdict::Unusual => format!("Something unusual in {draws}"),
        Verdict::Evidence => format!("Evidence of bias in {draws}"),
    }
}

/// What a test of this many draws could have caught, since "no sign" means little without that.
fn detectable_bias(die: &FaceCounts) -> String {
    let (sides, draws, needed) = (die.sides(), die.draws(), draws_needed(die.sides()));
    let loaded = format!("a d{sides} that rolls {sides} twice as often as it should");
    let (need, have) = (count(needed, &format!("d{sides}")), thousands(draws));
    if draws < needed {
        let more = thousands(needed - draws);
        format!("To catch {loaded}, I need about {need}. You have {have}: about {more} to go.")
    } else {
        format!(
            "About {need} usually expose {loaded}, and you have {have}. A slighter bias takes more."
        )
    }
}

fn bias(Suspect { face_counts, bias }: &Suspect) -> String {
    let draws = count(face_counts.draws(), "draw");
    match *bias {
        BiasKind::Face(face) => format!(
            "{face} came up {} in {draws}, with about {} expected",
            times(face_counts.counts()[face as usize - 1]),
            expected(face_counts),
        ),
        BiasKind::Lean => format!(
            "{draws} average {:.2}, with {} expected",
            face_counts.mean(),
            trimmed(face_counts.fair_mean(), 1),
        ),
    }
}

/// `once`, `twice`, `3 times`.
pub fn times(times: u64) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        _ => count(times, "time"),
    }
}

/// How often each face should have come up, no more precisely than a reader needs.
pub fn expected(die: &FaceCounts) -> String {
    let places = match die.expected() {
        ..1.0 => 2,
        ..10.0 => 1,
        _ => 0,
    };
    trimmed(die.expected(), places)
}
