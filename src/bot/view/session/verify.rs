//! What `/verify` or `oddsmith verify` found, and no more than it shows.

use crate::bot::fairness::proof::{Fault, Flaw, Link, Posted, Proof, Unreadable};
use crate::bot::reply::{Audience, Reply, Text};
use crate::bot::view::clip::clip;
use crate::bot::view::number::count;
use crate::dice::roll::Draw;

/// Ends what a bot says of a proof.
pub const ANOTHER_HOST: &str = "A bot could lie about its own proofs. The stronger check is \
    another host's Oddsmith, or the command line on your own computer.";

/// A proof that holds.
pub fn holds(proof: &Proof, posted: &Posted) -> Reply {
    let withheld = proof.withheld();
    let verified = count(proof.rolls.len() - withheld, "record");
    let mut reply =
        Reply::to(Audience::Caller).headline(format!("The proof holds: {verified} verified"));
    if withheld > 0 {
        let withheld = count(withheld, "record");
        reply =
            reply.line(format!("Withheld after erasure or expiry, and not verified: {withheld}."));
    }
    let advice = match (&posted.commit, &posted.heads[..]) {
        (Some(_), [_, ..]) => "It agrees with the commitment and the heads that you gave.",
        (Some(_), []) => "The commitment is the one you gave. Compare the head with Discord too.",
        (None, [_, ..]) => "It passes the heads you gave. Compare the commitment with Discord too.",
        (None, []) => "Compare the commitment and the head with those posted in Discord.",
    };
    reply
        .line("A record holds all that one command or button rolled.")
        .line(format!("Channel     {}", proof.channel))
        .line(format!("Commitment  {}", hex::encode(proof.commit)))
        .line(format!("Head        {}", hex::encode(proof.head)))
        .footer(advice)
}

/// A proof that fails, for the reason that [`reason`] gave.
pub fn fails(reason: &str) -> Reply {
    Reply::to(Audience::Caller)
        .headline("The proof fails")
        .line(Text::new().quoted(clip(reason, 1000)))
}

/// An attachment is no proof at all.
pub fn unreadable(why: &Unreadable) -> Reply {
    let line = Text::from("I cannot read that file: ").quoted(clip(&why.to_string(), 300));
    Reply::private(line.plain(".")).footer(Text::with_code(
        "Attach the file that `/session end` posted. A proof in several pieces needs `oddsmith verify`.",
    ))
}

/// A proof would take more than its share of the bot.
pub fn too_much() -> Reply {
    Reply::private(Text::with_code(
        "That proof is more than I can check here, so it is neither good nor bad yet. `oddsmith verify` on a computer takes any.",
    ))
}

/// A commitment or a head is not one.
pub fn bad_hash(typed: &str) -> Reply {
    let line = Text::from("“").quoted(clip(typed, 80));
    Reply::private(line.plain("” is not a commitment or a head. Paste 8 to 64 of its hex digits."))
}

/// One sentence about `fault`, naming the roll where there is one.
pub fn reason(proof: &Proof, fault: &Fault) -> String {
    let roll = |position| name(proof, position);
    match fault {
        Fault::Seed => {
            "The seed and channel do not give the commitment, so no roll is verified.".into()
        }
        Fault::Roll { position, flaw } => {
            format!("Roll {} {}", roll(*position), describe(proof, flaw))
        }
        Fault::Missing { position } if *position > proof.rolls.len() => {
            format!("Roll {position} is missing from the end.")
        }
        Fault::Missing { position } => {
            format!(
                "Roll {position} is missing: it stood before what is now roll {}.",
                roll(*position)
            )
        }
        Fault::Head => "The rolls do not lead to the stated head: one was dropped, added or \
            changed, or the head was. Nothing in this file tells which."
            .into(),
        Fault::OtherCommit => "The file's commitment is not the one that you gave.".into(),
        Fault::OtherChain(head) => format!("The file's chain never passes the head {head}."),
    }
}

fn describe(proof: &Proof, flaw: &Flaw) -> String {
    let die = |draw: &Option<Draw>| {
        draw.map_or("nothing".into(), |Draw { sides, face }| format!("{face} on a d{sides}"))
    };
    match flaw {
        Flaw::Text(error) => format!("cannot be replayed. {error}"),
        Flaw::Draw { number, listed, drawn } => {
            format!("lists {} as draw {number}, but the seed gives {}.", die(listed), die(drawn))
        }
        Flaw::Total(text) => format!("has the wrong total: its dice give {text}."),
        Flaw::Held(parent) => {
            format!("holds dice that its player did not have from roll {parent}.")
        }
        Flaw::Repeats(earlier) => format!("repeats roll {earlier}."),
        Flaw::InPlaceOf(other) => format!("stands where roll {} belongs.", name(proof, *other)),
        Flaw::Added => "is not in the chain: it was added.".into(),
        Flaw::Changed => {
            "is not what the chain recorded: its user, or another detail, was changed.".into()
        }
    }
}

fn name(proof: &Proof, position: usize) -> String {
    match proof.rolls.get(position - 1).and_then(Link::record) {
        Some(record) => format!("{position} (id {}, {})", record.id, clip(&record.text, 60)),
        None => format!("{position} (withheld)"),
    }
}
