//! Replies of `/macro`, all private.

pub mod form;
pub mod transfer;

use crate::bot::language::Language;
use crate::bot::macros::{BadName, NAME_LIMIT, SIGNATURE_LIMIT, file};
use crate::bot::reply::{Audience, Block, File, Reply};
use crate::bot::store::{self, MACRO_LIMIT, Owner, Saved};
use crate::bot::text::{Case, Piece, Text, clean, clip, code, quoted, say, strong};
use crate::bot::view::phrases::{first_of, titled};
use crate::dice::notation::Macro;
use crate::dice::rules::Look;
use crate::dice::script::Script;

/// How many macros a sentence names. Three such lists of the longest names fit a message.
const NAMED: usize = 15;
/// The most of a macro's text that a reply repeats.
const TEXT_ROOM: usize = 400;
/// In a list, the most of a text of several lines.
const LISTED_ROOM: usize = 60;

fn whose(owner: Owner) -> Case {
    Case(match owner {
        Owner::Character(_) => "character",
        Owner::User(_) => "user",
        Owner::Server(_) => "server",
    })
}

/// `script` is what the macro rolls with its defaults, if it has them all.
pub fn saved(owner: Owner, saved: &Macro, script: Option<&Script>, how: Saved) -> Reply {
    let (owner, name) = (whose(owner), saved.signature());
    let line = match how == Saved::Replaced {
        true => say!("macro-replaced", owner, name),
        false => say!("macro-saved", owner, name),
    };
    let reply = match script.filter(|_| saved.parameters.is_empty()) {
        Some(script) => {
            let label = script.label().map(|label| Text::from(" ").then(quoted(label)));
            Reply::private(line.then(" ").then(reading(script)).then(label.unwrap_or_default()))
        }
        // The canonical spelling would have values in place of the parameters.
        None => Reply::private(line).block(Block::Fixed(clip(&saved.text, TEXT_ROOM))),
    };
    let call = if saved.parameters.is_empty() {
        saved.name.clone()
    } else {
        format!("{}(…)", saved.name)
    };
    let usage = say!("macro-usage", call);
    script.into_iter().fold(reply, super::roll::notes).footer(usage)
}

/// The canonical spelling, and for a random table how many entries it has.
fn reading(script: &Script) -> Text {
    let (text, formula) = (script.to_string(), &script.parts[0].formula);
    match formula.outcomes().len() {
        entries @ 1.. if script.parts.len() == 1 && formula.plan().look == Look::Words => {
            say!("macro-table", count = entries, text = clip(&text, 2 * LISTED_ROOM))
        }
        _ => code(clip(&text, TEXT_ROOM)),
    }
}

fn none_yet() -> Reply {
    Reply::private(say!("macro-none-yet"))
}

/// The macros by owner, or as a file if they do not fit a message.
pub fn list(macros: &[store::Macro], language: Language) -> Reply {
    if macros.is_empty() {
        return none_yet();
    }
    let (mut reply, mut whole) = (Reply::to(Audience::Caller), Reply::to(Audience::Caller));
    for group in macros.chunk_by(|a, b| a.owner == b.owner) {
        let title = say!("macro-list", owner = whose(group[0].owner));
        (reply, whole) = (reply.line(strong(title.clone())), whole.line(title));
        for saved in group {
            let used = macros.iter().find(|other| other.name == saved.name).map(|it| it.owner);
            let note = used
                .filter(|&owner| owner != saved.owner)
                .map(|owner| Text::from(" ").then(say!("macro-hidden", owner = whose(owner))));
            let (name, text) =
                (Macro::from(saved.clone()).signature(), clean::one_line(&saved.text));
            let short =
                if saved.text.contains('\n') { clip(&text, LISTED_ROOM) } else { text.clone() };
            let line = |text| titled(quoted(&name), code(text)).then(note.clone());
            (reply, whole) = (reply.line(line(short)), whole.line(line(text)));
        }
    }
    if reply.fits(language) {
        return reply;
    }
    Reply::private(say!("macro-list-in-file", count = macros.len()))
        .file(whole.as_file("list", language))
}

/// Gives the text once more, so that a slip can be undone.
pub fn deleted(gone: &store::Macro, broken: &[String]) -> Reply {
    let (owner, gone) = (gone.owner, Macro::from(gone.clone()));
    let (owner, name) = (whose(owner), gone.signature());
    let reply = match gone.text.contains('\n') || gone.text.len() > TEXT_ROOM {
        true => Reply::private(say!("macro-deleted-long", owner, name)).file(as_file(&[gone])),
        false => Reply::private(say!("macro-deleted", text = gone.text, owner, name)),
    };
    if broken.is_empty() {
        return reply;
    }
    reply.line(say!("macro-deleted-breaks", names = named(broken)))
}

/// The first of `names`, and how many more there are.
fn named(names: &[String]) -> Text {
    first_of(names.iter().map(code), NAMED)
}

pub(super) fn as_file(macros: &[Macro]) -> File {
    File { name: "macros.txt".into(), alt: None, bytes: file::write(macros).into_bytes() }
}

pub fn unknown(typed: &str, owner: Owner) -> Reply {
    Reply::private(say!("macro-unknown", owner = whose(owner), name = typed))
}

pub fn full(owner: Owner) -> Reply {
    Reply::private(say!("macro-full", owner = whose(owner), most = MACRO_LIMIT))
}

pub fn bad_name(why: BadName) -> Reply {
    Reply::private(why_not(&why))
}

fn why_not(why: &BadName) -> Text {
    match why {
        BadName::Malformed => say!("macro-name-malformed", most = NAME_LIMIT),
        BadName::TooLong => say!("macro-name-too-long", most = SIGNATURE_LIMIT),
        BadName::Reserved(name) => say!("macro-name-reserved", name = name.as_str()),
    }
}

pub fn not_allowed(gm_role: Option<u64>) -> Reply {
    Reply::private(match gm_role {
        Some(role) => say!("macro-needs-role", role = Piece::Role(role)),
        None => say!("macro-managers-only"),
    })
}
