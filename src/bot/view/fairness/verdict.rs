//! A verdict in plain words. None says that dice are fair, and none names a player.

use crate::bot::fairness::{BiasKind, FaceCounts, Finding, Suspect, Verdict, draws_needed};
use crate::bot::reply::Reply;
use crate::bot::text::{Numeral, Text, say, trimmed, two_decimals};

/// What was put to the test, which is what a false alarm is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tested {
    Table,
    Die,
}

/// Appends the verdict as a headline, and what it means.
pub fn in_full(reply: Reply, finding: &Finding, tested: Tested) -> Reply {
    let odds = |one_in: u32| match tested {
        Tested::Table => say!("verdict-table-odds", one_in),
        Tested::Die => say!("verdict-die-odds", one_in),
    };
    let meaning = match finding.verdict() {
        Verdict::NoSign => finding
            .dice
            .iter()
            .max_by_key(|die| die.draws())
            .map_or_else(|| say!("verdict-no-dice-meaning"), detectable_bias),
        Verdict::Unusual => odds(20).then(" ").then(say!("verdict-keep-rolling")),
        Verdict::Evidence => odds(100),
    };
    let suspect = finding.suspect.as_ref().map(|it| match tested {
        Tested::Table => {
            say!("verdict-table-suspect", die = size(&it.face_counts), bias = bias(it))
        }
        Tested::Die => say!("verdict-die-suspect", bias = bias(it)),
    });
    reply
        .headline(name(finding, tested))
        .line(Text::join(suspect.into_iter().chain([meaning]), " "))
}

/// A channel's verdict in one sentence.
pub fn in_brief(finding: &Finding) -> Text {
    let verdict = name(finding, Tested::Table);
    match &finding.suspect {
        Some(it) => {
            say!("verdict-brief-suspect", die = size(&it.face_counts), bias = bias(it), verdict)
        }
        None => say!("verdict-brief", verdict),
    }
}

fn name(finding: &Finding, tested: Tested) -> Text {
    let count = finding.draws();
    match (finding.verdict(), tested) {
        (Verdict::NoSign, _) if count == 0 => say!("verdict-no-dice"),
        (Verdict::NoSign, Tested::Table) => say!("verdict-table-no-sign", count),
        (Verdict::NoSign, Tested::Die) => say!("verdict-die-no-sign", count),
        (Verdict::Unusual, Tested::Table) => say!("verdict-table-unusual", count),
        (Verdict::Unusual, Tested::Die) => say!("verdict-die-unusual", count),
        (Verdict::Evidence, Tested::Table) => say!("verdict-table-evidence", count),
        (Verdict::Evidence, Tested::Die) => say!("verdict-die-evidence", count),
    }
}

/// `d20`.
pub fn size(die: &FaceCounts) -> String {
    format!("d{}", die.sides())
}

/// What a test of this many draws could have caught, since "no sign" means little without that.
fn detectable_bias(counts: &FaceCounts) -> Text {
    let (die, face, have, need) =
        (size(counts), counts.sides(), counts.draws(), draws_needed(counts.sides()));
    match have < need {
        true => say!("verdict-too-few", more = need - have, die, face, need, have),
        false => say!("verdict-enough", need, die, face, have),
    }
}

fn bias(Suspect { face_counts, bias }: &Suspect) -> Text {
    let count = face_counts.draws();
    match *bias {
        BiasKind::Face(face) => {
            let times = times(face_counts.counts()[face as usize - 1]);
            say!("bias-face", expected = expected(face_counts), face, times, count)
        }
        BiasKind::Lean => {
            let (mean, expected) =
                (two_decimals(face_counts.mean()), trimmed(face_counts.fair_mean(), 1));
            say!("bias-lean", count, mean, expected)
        }
    }
}

/// `once`, `twice`, `3 times`.
pub fn times(count: u64) -> Text {
    say!("count-times", count)
}

/// How often each face should have come up, no more precisely than a reader needs.
pub fn expected(die: &FaceCounts) -> Numeral {
    let places = match die.expected() {
        ..1.0 => 2,
        ..10.0 => 1,
        _ => 0,
    };
    trimmed(die.expected(), places)
}
