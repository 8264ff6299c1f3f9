//! `/session`: the commitment at the start, and the recap and proof at the end.

pub mod highlights;
pub mod verify;

use super::clip::clip;
use super::complete::{self, Choice};
use super::fairness::{self, Medium};
use super::number::{count, thousands};
use super::phrases::{DOT, session_name, session_title};
use crate::bot::fairness::pooled;
use crate::bot::reply::{Audience, File, MESSAGE, Piece, Reply, Text};
use crate::bot::store::{LogSummary, Logged, Session};

/// The room that the seed, the head and the way to check them take under a recap.
const SMALL_PRINT: usize = 400;

/// What the table is told about a game session.
pub struct Recap {
    pub log_summary: LogSummary,
    /// The rolls that may be its rarest.
    pub extremes: Vec<Logged>,
    pub proof: ProofAttachment,
}

/// A proof file, in the form that fits Discord's limit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProofAttachment {
    Plain(Vec<u8>),
    /// One compressed file, cut into as many pieces as it takes.
    Gzip(Vec<Vec<u8>>),
    TooLarge,
}

/// A game session among the choices of an option, and the value that finds it.
pub fn choice(session: &Session) -> Choice {
    let name = session.name.as_deref().map(|name| clip(name, 60) + " ").unwrap_or_default();
    let size = count(session.rolls, "roll");
    let state = if session.ended.is_none() { ", open" } else { "" };
    complete::choice(&format!("#{}", session.number), &format!("{name}({size}{state})"))
}

/// The number in `text` if that is the name of a [`choice`], and otherwise `text`.
pub fn chosen(text: &str) -> &str {
    let value = complete::plain_value(text.trim());
    let is_number = value.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
    if is_number { value } else { text }
}

/// Small print for a public roll in a game session whose seed is no longer used.
pub fn not_covered() -> Text {
    Text::with_code(
        "Not in the proof: I was restored from a backup, so this game session's seed may be known. \
         Use `/session end`, then start another.",
    )
}

/// Announces a game session and its whole commitment.
pub fn started(session: &Session) -> Reply {
    Reply::to(Audience::Everyone)
        .headline(heading(session).plain(" has started"))
        .line(gm(session).then(Text::with_code(" is the GM, and can view `gm` and `blind` rolls.")))
        .footer("Public rolls now come from a secret seed. This is my commitment to it:")
        .footer(Text::new().code(hex::encode(session.commit())))
        .footer(Text::with_code("`/session end` shows the seed, so anyone can check the rolls."))
}

/// The recap of a game session, then a message for each further piece of its proof.
pub fn recap(
    session: &Session,
    Recap { log_summary, extremes, proof }: Recap,
) -> (Reply, Vec<Reply>) {
    let naturals = pooled(&log_summary.cells).iter().find_map(fairness::naturals);
    let reply = naturals.into_iter().fold(summary(session), Reply::line);
    let mut reply = fairness::luck(reply, &log_summary.players, None, Medium::Message);
    for line in highlights::lines(&extremes) {
        let longer = reply.clone().line(line);
        if longer.weight() + SMALL_PRINT <= MESSAGE {
            reply = longer;
        }
    }
    let reply = disclosure(reply, session);

    let name = format!("session-{}-proof.json", session.number);
    let (files, argument) = match proof {
        ProofAttachment::Plain(bytes) => (vec![(name.clone(), bytes)], name),
        ProofAttachment::Gzip(mut pieces) if pieces.len() == 1 => {
            (vec![(format!("{name}.gz"), pieces.remove(0))], name + ".gz")
        }
        ProofAttachment::Gzip(pieces) => {
            let names = (1..).map(|piece| format!("{name}.gz.{piece:03}"));
            (names.zip(pieces).collect(), name + ".gz.*")
        }
        ProofAttachment::TooLarge => {
            let command = format!(
                "oddsmith proof --channel {} --session \"#{}\"",
                session.log.first_channel(),
                session.number
            );
            let note = Text::from("The proof is too large for Discord. My host can write it with ");
            return (reply.footer(note.code(command).plain(".")), Vec::new());
        }
    };
    let total = files.len();
    let how = match total {
        1 => {
            Text::with_code("To check every roll, save the file and give it to `/verify`, or run ")
        }
        _ => format!("To check every roll, save all {total} pieces of the proof and run ").into(),
    };
    let how = how.code(format!("oddsmith verify {argument}")).plain(".");
    let mut files = files.into_iter().map(|(name, bytes)| File { name, alt: None, bytes });
    let first = files.next().into_iter().fold(reply.footer(how), Reply::file);
    let piece = |(number, file)| {
        Reply::to(Audience::Everyone).footer(format!("Proof, piece {number} of {total}")).file(file)
    };
    (first, (2..).zip(files).map(piece).collect())
}

/// A game session that has ended, when its log could not or may not be read.
pub fn ended_without_recap(session: &Session) -> Reply {
    let command = format!("/session list name:#{}", session.number);
    let note = Text::from("For the recap and the proof file, run ").code(command).plain(".");
    disclosure(summary(session), session).footer(note)
}

/// A game session that is still going on. Its seed stays secret.
pub fn still_open(session: &Session) -> Reply {
    let hashes = [("Commitment", session.commit()), ("Latest head", session.head)];
    hashes.into_iter().fold(summary(session), |reply, (name, hash)| hash_line(reply, name, &hash))
}

/// The latest game sessions, the newest first.
pub fn list(sessions: &[Session]) -> Reply {
    let reply = Reply::to(Audience::Everyone);
    let Some(oldest) = sessions.last() else {
        let text = "This channel has had no game sessions. Start one with `/session start`.";
        return reply.line(Text::with_code(text));
    };
    let line = |session: &Session| {
        let number = Text::new().strong(format!("#{}", session.number)).then(session_name(session));
        let started = Text::new().with(Piece::Time(session.started));
        let gm = session.gm.map(|_| Text::from("GM ").then(gm(session)));
        let open = session.ended.is_none().then(|| Text::new().strong("open"));
        let facts = [number, started, count(session.rolls, "roll").into()];
        Text::join(facts.into_iter().chain(gm).chain(open), DOT)
    };
    let older = if oldest.number > 1 { "Older ones are not listed. " } else { "" };
    let tip =
        Text::from(older).code("/session list name:").plain(" shows any one's recap and proof.");
    sessions.iter().map(line).fold(reply, Reply::line).footer(tip)
}

fn summary(session: &Session) -> Reply {
    let state = if session.ended.is_some() { " has ended" } else { " is open" };
    let mut text = Text::from(count(session.rolls, "public roll"));
    if session.hidden > 0 {
        text = text.plain(format!(" and {} hidden", thousands(session.hidden)));
    }
    text = match session.ended {
        Some(ended) => text.plain(format!(" in {}", duration(ended - session.started))),
        None => text.plain(" since ").with(Piece::Time(session.started)),
    };
    if session.gm.is_some() {
        text = text.plain(", with ").then(gm(session)).plain(" as GM");
    }
    Reply::to(Audience::Everyone).headline(heading(session).plain(state)).line(text.plain("."))
}

/// Appends what the table needs to hold the proof file to account.
fn disclosure(reply: Reply, session: &Session) -> Reply {
    let Some(seed) = session.seed() else { return reply };
    let reply = hash_line(reply, "Seed", seed.expose());
    hash_line(reply, &format!("Head after {}", count(session.covered, "record")), &session.head)
}

fn hash_line(reply: Reply, name: &str, hash: &[u8]) -> Reply {
    reply.footer(Text::from(format!("{name}: ")).code(hex::encode(hash)))
}

fn duration(seconds: i64) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (..=0, ..=0) => "under a minute".into(),
        (0, minutes) => count(minutes, "minute"),
        (hours @ ..48, minutes) => format!("{hours} h {minutes} min"),
        (hours, _) => count(hours / 24, "day"),
    }
}

fn heading(session: &Session) -> Text {
    Text::from(format!("Session #{}", session.number)).then(session_name(session))
}

fn gm(session: &Session) -> Text {
    session.gm.map_or_else(|| "its GM".into(), |gm| Text::new().with(Piece::User(gm)))
}

/// A channel has one open game session at a time.
pub fn already_open(session: &Session) -> Reply {
    let text = heading(session).plain(" is still open. It ends when ").then(gm(session));
    Reply::private(text.plain(" or a manager runs ").code("/session end").plain("."))
}

/// The server keeps game sessions to one role.
pub fn needs_role(role: u64) -> Reply {
    let role = Text::from("In this server, only ").with(Piece::Role(role));
    Reply::private(role.plain(" and managers can run game sessions."))
}

/// Discord would show the commitment to the caller alone.
pub fn cannot_announce() -> Reply {
    Reply::private(
        "Nobody else would see the session start, because you lack the Use External Apps \
         permission here. Ask someone who has it, or add me to the server.",
    )
}

/// There is nothing to end.
pub fn none_open() -> Reply {
    Reply::private("No game session is open in this channel.")
}

/// The caller is neither the GM nor a manager.
pub fn not_theirs(session: &Session) -> Reply {
    let who = Text::from("Only ").then(gm(session)).plain(" or a manager can end ");
    Reply::private(who.then(session_title(session)).plain("."))
}

/// The channel has no game session of this name or number.
pub fn unknown(name: &str) -> Reply {
    let text = Text::from("This channel has no game session called “").quoted(name);
    Reply::private(text.plain("”. See ").code("/session list").plain("."))
}

/// The proof of an open game session would give its seed away.
pub fn no_proof_yet(session: &Session) -> Reply {
    Reply::private(heading(session).plain(" is still open, so its seed is still secret."))
}
