//! `/session`: the commitment at the start, and the recap and proof at the end.

pub mod highlights;
pub mod verify;

use super::complete::{self, Choice};
use super::fairness::{self, Medium};
use super::phrases::{DOT, session_name, session_words};
use crate::bot::fairness::pooled;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, File, MESSAGE, Reply};
use crate::bot::store::{LogSummary, Logged, Session};
use crate::bot::text::{Piece, Text, clip, code, mention, quoted, say, strong};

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
pub fn choice(session: &Session, language: Language) -> Choice {
    let name = session.name.as_deref().map(|name| quoted(clip(name, 60)).then(" "));
    let size = match session.ended {
        Some(_) => say!("session-choice", count = session.rolls),
        None => say!("session-open-choice", count = session.rolls),
    };
    complete::choice(&format!("#{}", session.number), Text::from(name).then(size), language)
}

/// The number in `text` if that is the name of a [`choice`], and otherwise `text`.
pub fn chosen(text: &str) -> &str {
    let value = complete::plain_value(text.trim());
    let is_number = value.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
    if is_number { value } else { text }
}

/// Small print for a public roll in a game session whose seed is no longer used.
pub fn not_covered() -> Text {
    say!("session-not-covered")
}

/// Announces a game session and its whole commitment.
pub fn started(session: &Session) -> Reply {
    Reply::to(Audience::Everyone)
        .headline(say!("session-started", session = session_name(session)))
        .line(say!("session-gm-is", gm = gm(session)))
        .footer(say!("session-commitment-follows"))
        .footer(code(hex::encode(session.commit())))
        .footer(say!("session-seed-later"))
}

/// The recap of a game session, then a message for each further piece of its proof.
pub fn recap(
    session: &Session,
    Recap { log_summary, extremes, proof }: Recap,
    language: Language,
) -> (Reply, Vec<Reply>) {
    let naturals = pooled(&log_summary.cells).iter().find_map(fairness::naturals);
    let reply = naturals.into_iter().fold(summary(session), Reply::line);
    let mut reply = fairness::luck(reply, &log_summary.players, None, Medium::Message);
    let (mut ending, pieces) =
        with_proof(disclosure(Reply::to(Audience::Everyone), session), session, proof);
    let room = MESSAGE.saturating_sub(ending.weight(language));
    for line in highlights::lines(&extremes) {
        let longer = reply.clone().line(line);
        if longer.weight(language) <= room {
            reply = longer;
        }
    }
    ending.blocks.splice(..0, reply.blocks);
    (ending, pieces)
}

/// `reply` with the proof and the way to check it, then a message for each further piece.
fn with_proof(reply: Reply, session: &Session, proof: ProofAttachment) -> (Reply, Vec<Reply>) {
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
            return (reply.footer(say!("session-proof-too-large", command)), Vec::new());
        }
    };
    let total = files.len();
    let command = format!("oddsmith verify {argument}");
    let how = match total {
        1 => say!("session-how-to-check", command),
        _ => say!("session-how-to-check-pieces", total, command),
    };
    let mut files = files.into_iter().map(|(name, bytes)| File { name, alt: None, bytes });
    let first = files.next().into_iter().fold(reply.footer(how), Reply::file);
    let piece = |(number, file): (usize, _)| {
        Reply::to(Audience::Everyone).footer(say!("session-proof-piece", number, total)).file(file)
    };
    (first, (2..).zip(files).map(piece).collect())
}

/// A game session that has ended, when its log could not or may not be read.
pub fn ended_without_recap(session: &Session) -> Reply {
    let command = format!("/session list name:#{}", session.number);
    let note = say!("session-recap-later", command);
    disclosure(summary(session), session).footer(note)
}

/// A game session that is still going on. Its seed stays secret.
pub fn still_open(session: &Session) -> Reply {
    summary(session)
        .footer(say!("session-commitment", hash = hex::encode(session.commit())))
        .footer(say!("session-latest-head", hash = hex::encode(session.head)))
}

/// The latest game sessions, the newest first.
pub fn list(sessions: &[Session]) -> Reply {
    let reply = Reply::to(Audience::Everyone);
    let Some(oldest) = sessions.last() else {
        return reply.line(say!("session-none-yet"));
    };
    let line = |session: &Session| {
        let number = strong(format!("#{}", session.number)).then(session_words(session));
        let started = Text::from(Piece::Time(session.started));
        let gm = session.gm.map(|_| say!("session-listed-gm", gm = gm(session)));
        let open = session.ended.is_none().then(|| strong(say!("session-listed-open")));
        let facts = [number, started, say!("count-rolls", count = session.rolls)];
        Text::join(facts.into_iter().chain(gm).chain(open), DOT)
    };
    let older = (oldest.number > 1).then(|| say!("session-older").then(" "));
    let tip = Text::from(older).then(say!("session-list-tip"));
    sessions.iter().map(line).fold(reply, Reply::line).footer(tip)
}

fn summary(session: &Session) -> Reply {
    let count = session.rolls;
    let rolls = match session.hidden {
        0 => say!("session-rolls", count),
        hidden => say!("session-rolls-and-hidden", count, hidden),
    };
    let headline = match session.ended {
        Some(_) => say!("session-ended", session = session_name(session)),
        None => say!("session-is-open", session = session_name(session)),
    };
    let duration = session.ended.map(|ended| duration(ended - session.started));
    let time = Piece::Time(session.started);
    Reply::to(Audience::Everyone).headline(headline).line(
        match (duration, session.gm.map(mention)) {
            (Some(duration), Some(gm)) => {
                say!("session-ended-summary-with-gm", rolls, duration, gm)
            }
            (Some(duration), None) => say!("session-ended-summary", rolls, duration),
            (None, Some(gm)) => say!("session-open-summary-with-gm", rolls, time, gm),
            (None, None) => say!("session-open-summary", rolls, time),
        },
    )
}

/// Appends what the table needs to hold the proof file to account.
fn disclosure(reply: Reply, session: &Session) -> Reply {
    let Some(seed) = session.seed() else { return reply };
    reply.footer(say!("session-seed", hash = hex::encode(seed.expose()))).footer(say!(
        "session-last-head",
        count = session.covered,
        hash = hex::encode(session.head)
    ))
}

fn duration(seconds: i64) -> Text {
    match (seconds / 3600, seconds / 60 % 60) {
        (..=0, ..=0) => say!("duration-moment"),
        (0, count) => say!("duration-minutes", count),
        (hours @ ..48, minutes) => say!("duration-hours", hours, minutes),
        (hours, _) => say!("duration-days", count = hours / 24),
    }
}

fn gm(session: &Session) -> Text {
    session.gm.map_or_else(|| say!("session-erased-gm"), mention)
}

/// A channel has one open game session at a time.
pub fn already_open(session: &Session) -> Reply {
    Reply::private(say!("session-already-open", session = session_name(session), gm = gm(session)))
}

/// The server keeps game sessions to one role.
pub fn needs_role(role: u64) -> Reply {
    Reply::private(say!("session-needs-role", role = Piece::Role(role)))
}

/// Discord would show the commitment to the caller alone.
pub fn cannot_announce() -> Reply {
    Reply::private(say!("session-cannot-announce"))
}

/// There is nothing to end.
pub fn none_open() -> Reply {
    Reply::private(say!("session-none-open"))
}

/// The caller is neither the GM nor a manager.
pub fn not_theirs(session: &Session) -> Reply {
    Reply::private(say!("session-not-theirs", gm = gm(session), session = session_name(session)))
}

/// The channel has no game session of this name or number.
pub fn unknown(name: &str) -> Reply {
    Reply::private(say!("session-unknown", name = quoted(name)))
}

/// The proof of an open game session would give its seed away.
pub fn no_proof_yet(session: &Session) -> Reply {
    Reply::private(say!("session-no-proof-yet", session = session_name(session)))
}
