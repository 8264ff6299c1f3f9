//! Replies of `/macro`, all private.

pub mod form;
pub mod transfer;

use super::clean::one_line;
use super::clip::clip;
use super::number::count;
use crate::bot::macros::{BadName, file};
use crate::bot::reply::{Audience, Block, File, MESSAGE, Piece, Reply, Text};
use crate::bot::store::{self, MACRO_LIMIT, Owner, Saved};
use crate::dice::notation::Macro;
use crate::dice::rules::Look;
use crate::dice::script::Script;

/// How many macros a sentence names. Three such lists of the longest names fit a message.
const NAMED: usize = 15;
/// The most of a macro's text that a reply repeats.
const TEXT_ROOM: usize = 400;
/// In a list, the most of a text of several lines.
const LISTED_ROOM: usize = 60;

fn whose(owner: Owner) -> &'static str {
    match owner {
        Owner::Character(_) => "your character's",
        Owner::User(_) => "your",
        Owner::Server(_) => "this server's",
    }
}

/// `script` is what the macro rolls with its defaults, if it has them all.
pub fn saved(owner: Owner, saved: &Macro, script: Option<&Script>, how: Saved) -> Reply {
    let verb = if how == Saved::Replaced { "Replaced" } else { "Saved" };
    let line = Text::from(format!("{verb} {} macro ", whose(owner))).code(saved.signature());
    let reply = match script.filter(|_| saved.parameters.is_empty()) {
        Some(script) => {
            let label = script.label().map(|label| Text::from(" ").quoted(label));
            Reply::private(line.plain(": ").then(reading(script)).then(label.unwrap_or_default()))
        }
        // The canonical spelling would have values in place of the parameters.
        None => Reply::private(line.plain(":")).block(Block::Fixed(clip(&saved.text, TEXT_ROOM))),
    };
    let call = if saved.parameters.is_empty() {
        saved.name.clone()
    } else {
        format!("{}(…)", saved.name)
    };
    let usage = Text::with_code(&format!("Use it as `/roll {call}` or `/odds {call}`."));
    script.into_iter().fold(reply, super::roll::notes).footer(usage)
}

/// The canonical spelling, and for a random table how many entries it has.
fn reading(script: &Script) -> Text {
    let (text, formula) = (script.to_string(), &script.parts[0].formula);
    match formula.outcomes().len() {
        entries @ 1.. if script.parts.len() == 1 && formula.plan().look == Look::Words => {
            Text::from(format!("a table of {}, ", count(entries, "result")))
                .code(clip(&text, 2 * LISTED_ROOM))
        }
        _ => Text::new().code(clip(&text, TEXT_ROOM)),
    }
}

fn none_yet() -> Reply {
    Reply::private(Text::with_code("No macros yet. Try `/macro save name:sword dice:1d8+3`."))
}

/// The macros by owner, or as a file if they do not fit a message.
pub fn list(macros: &[store::Macro]) -> Reply {
    if macros.is_empty() {
        return none_yet();
    }
    let (mut reply, mut file) = (Reply::to(Audience::Caller), String::new());
    for group in macros.chunk_by(|a, b| a.owner == b.owner) {
        let title = match group[0].owner {
            Owner::Character(_) => "Your character's macros",
            Owner::User(_) => "Your macros",
            Owner::Server(_) => "This server's macros",
        };
        reply = reply.line(Text::new().strong(title));
        file += &format!("{title}\n");
        for saved in group {
            let note = match macros.iter().find(|other| other.name == saved.name).map(|it| it.owner)
            {
                used if used == Some(saved.owner) => "",
                Some(Owner::Character(_)) => " (your character's is used instead)",
                _ => " (yours is used instead)",
            };
            let (signature, text) = (Macro::from(saved.clone()).signature(), one_line(&saved.text));
            file += &format!("{signature}: {text}{note}\n");
            let text = if saved.text.contains('\n') { clip(&text, LISTED_ROOM) } else { text };
            reply = reply.line(Text::new().quoted(signature).plain(": ").code(text).plain(note));
        }
    }
    if reply.weight() <= MESSAGE {
        return reply;
    }
    Reply::private(format!("The file lists {}.", count(macros.len(), "macro"))).file(File {
        name: "list.txt".into(),
        alt: None,
        bytes: file.into_bytes(),
    })
}

/// Gives the text once more, so that a slip can be undone.
pub fn deleted(gone: &store::Macro, broken: &[String]) -> Reply {
    let (owner, gone) = (gone.owner, Macro::from(gone.clone()));
    let line = Text::from(format!("Deleted {} macro ", whose(owner))).code(gone.signature());
    let reply = match gone.text.contains('\n') || gone.text.len() > TEXT_ROOM {
        true => Reply::private(
            line.then(Text::with_code(". `/macro import` brings it back from this file.")),
        )
        .file(as_file(&[gone])),
        false => Reply::private(line.plain(", which was ").code(gone.text).plain(".")),
    };
    if broken.is_empty() {
        return reply;
    }
    reply.line(Text::from("Without it, these cannot be rolled: ").then(named(broken)).plain("."))
}

/// The first of `names`, and how many more there are.
fn named(names: &[String]) -> Text {
    let first = Text::join(names.iter().take(NAMED).map(|name| Text::new().code(name)), ", ");
    match names.len().saturating_sub(NAMED) {
        0 => first,
        more => first.plain(format!(" and {more} more")),
    }
}

pub(super) fn as_file(macros: &[Macro]) -> File {
    File { name: "macros.txt".into(), alt: None, bytes: file::write(macros).into_bytes() }
}

pub fn unknown(typed: &str, owner: Owner) -> Reply {
    let line = Text::from(format!("None of {} macros is called ", whose(owner))).code(typed);
    Reply::private(line.then(Text::with_code(". `/macro list` shows them all.")))
}

pub fn full(owner: Owner) -> Reply {
    let who = match owner {
        Owner::Character(_) => "Your character has",
        Owner::User(_) => "You have",
        Owner::Server(_) => "This server has",
    };
    Reply::private(Text::with_code(&format!(
        "Not saved. {who} {MACRO_LIMIT} macros, which is the limit. Make room with `/macro delete`."
    )))
}

pub fn bad_name(why: BadName) -> Reply {
    Reply::private(Text::with_code(&why.to_string()))
}

pub fn not_allowed(gm_role: Option<u64>) -> Reply {
    let mut who = Text::from("Only members with Manage Server");
    if let Some(role) = gm_role {
        who = who.plain(" or the ").with(Piece::Role(role)).plain(" role");
    }
    Reply::private(who.then(Text::with_code(
        " can change the server's macros. Leave out `scope` for one of your own.",
    )))
}
