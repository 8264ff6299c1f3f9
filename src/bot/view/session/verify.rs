//! What `/verify` or `oddsmith verify` found, and no more than it shows.

use crate::bot::fairness::proof::{Fault, Flaw, Link, Posted, Proof, Unreadable};
use crate::bot::reply::{Audience, Reply};
use crate::bot::text::{Text, clip, quoted, say};
use crate::dice::roll::Draw;

/// Ends what a bot says of a proof.
pub fn another_host() -> Text {
    say!("verify-another-host")
}

/// A proof that holds.
pub fn holds(proof: &Proof, posted: &Posted) -> Reply {
    let withheld = proof.withheld();
    let advice = match (&posted.commit, &posted.heads[..]) {
        (Some(_), [_, ..]) => say!("verify-both-agree"),
        (Some(_), []) => say!("verify-commitment-agrees"),
        (None, [_, ..]) => say!("verify-heads-agree"),
        (None, []) => say!("verify-compare"),
    };
    Reply::to(Audience::Caller)
        .headline(say!("verify-holds", count = proof.rolls.len() - withheld))
        .lines((withheld > 0).then(|| say!("verify-withheld", count = withheld)))
        .line(say!("verify-record"))
        .line(say!("verify-channel", id = proof.channel.to_string()))
        .line(say!("verify-commitment", hash = hex::encode(proof.commit)))
        .line(say!("verify-head", hash = hex::encode(proof.head)))
        .footer(advice)
}

/// A proof that fails, for the reason that [`reason`] gave.
pub fn fails(reason: Text) -> Reply {
    Reply::to(Audience::Caller).headline(say!("verify-fails")).line(reason.clipped(1000))
}

/// An attachment is no proof at all.
pub fn unreadable(why: &Unreadable) -> Reply {
    Reply::private(say!("verify-unreadable", english = quoted(clip(&why.to_string(), 300))))
        .footer(say!("verify-which-file"))
}

/// A proof would take more than its share of the bot.
pub fn too_much() -> Reply {
    Reply::private(say!("verify-too-much"))
}

/// A commitment or a head is not one.
pub fn bad_hash(typed: &str) -> Reply {
    Reply::private(say!("verify-bad-hash", typed = quoted(clip(typed, 80))))
}

/// One sentence about `fault`, naming the roll where there is one.
pub fn reason(proof: &Proof, fault: &Fault) -> Text {
    match fault {
        Fault::Seed => say!("fault-seed"),
        Fault::Roll { position, flaw } => describe(proof, name(proof, *position), flaw),
        Fault::Missing { position } if *position > proof.rolls.len() => {
            say!("fault-missing-last", roll = position.to_string())
        }
        Fault::Missing { position } => {
            say!("fault-missing", roll = position.to_string(), other = name(proof, *position))
        }
        Fault::Head => say!("fault-head"),
        Fault::OtherCommit => say!("fault-other-commitment"),
        Fault::OtherChain(head) => say!("fault-other-chain", head = head.to_string()),
    }
}

fn describe(proof: &Proof, roll: Text, flaw: &Flaw) -> Text {
    let die = |draw: &Option<Draw>| match draw {
        Some(Draw { sides, face }) => {
            say!("fault-draw", face = face.to_string(), die = format!("d{sides}"))
        }
        None => say!("fault-no-draw"),
    };
    match flaw {
        Flaw::Text(error) => say!("fault-text", english = error.to_string(), roll),
        Flaw::Draw { number, listed, drawn } => say!(
            "fault-wrong-draw",
            listed = die(listed),
            number = number.to_string(),
            drawn = die(drawn),
            roll
        ),
        Flaw::Total(total) => say!("fault-total", total = total.to_string(), roll),
        Flaw::Held(parent) => say!("fault-held", other = parent.to_string(), roll),
        Flaw::Repeats(earlier) => say!("fault-repeats", other = earlier.to_string(), roll),
        Flaw::InPlaceOf(other) => say!("fault-misplaced", other = name(proof, *other), roll),
        Flaw::Added => say!("fault-added", roll),
        Flaw::Changed => say!("fault-changed", roll),
    }
}

fn name(proof: &Proof, position: usize) -> Text {
    match proof.rolls.get(position - 1).and_then(Link::record) {
        Some(record) => format!("{position} (id {}, {})", record.id, clip(&record.text, 60)).into(),
        None => say!("fault-withheld-roll", position = position.to_string()),
    }
}
