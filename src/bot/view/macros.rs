//! Replies of `/macro`, all private.

use super::number::count;
use crate::bot::reply::{Audience, File, MESSAGE, Piece, Reply, Text};
use crate::bot::store::{MACRO_LIMIT, Macro, Owner, Saved};
use crate::dice::script::Script;

/// How many of the macros that a deletion breaks are named.
const NAMED: usize = 10;

fn whose(owner: Owner) -> &'static str {
    match owner {
        Owner::User(_) => "your",
        Owner::Server(_) => "this server's",
    }
}

pub fn saved(saved: &Macro, script: &Script, how: Saved) -> Reply {
    let verb = if how == Saved::Replaced { "Replaced" } else { "Saved" };
    let mut line = Text::from(format!("{verb} {} macro ", whose(saved.owner))).code(&saved.name);
    line = line.plain(": ").code(script.to_string());
    if let Some(label) = script.label() {
        line = line.plain(" ").quoted(label);
    }
    let usage = Text::with_code(&format!("Use it as `/roll {0}` or `/odds {0}`.", saved.name));
    super::roll::notes(Reply::private(line), script).footer(usage)
}

/// The macros by owner, or as a file if they do not fit a message.
pub fn list(macros: &[Macro]) -> Reply {
    if macros.is_empty() {
        return Reply::private(Text::with_code(
            "No macros yet. Try `/macro save name:sword dice:1d8+3`.",
        ));
    }
    let (mut reply, mut file) = (Reply::to(Audience::Caller), String::new());
    for group in macros.chunk_by(|a, b| a.owner == b.owner) {
        let title = if let Owner::User(_) = group[0].owner {
            "Your macros"
        } else {
            "This server's macros"
        };
        reply = reply.line(Text::new().strong(title));
        file += &format!("{title}\n");
        for saved in group {
            let shadowed = macros.iter().find(|other| other.name == saved.name) != Some(saved);
            let note = if shadowed { " (yours is used instead)" } else { "" };
            reply = reply
                .line(Text::new().quoted(&saved.name).plain(": ").code(&saved.text).plain(note));
            file += &format!("{}: {}{note}\n", saved.name, super::clean::one_line(&saved.text));
        }
    }
    if reply.weight() <= MESSAGE {
        return reply;
    }
    Reply::private(format!("The file lists {}.", count(macros.len(), "macro"))).file(File {
        name: "macros.txt".into(),
        alt: None,
        bytes: file.into_bytes(),
    })
}

/// Shows the text once more, so that a slip can be undone.
pub fn deleted(gone: &Macro, broken: &[&str]) -> Reply {
    let line = Text::from(format!("Deleted {} macro ", whose(gone.owner))).code(&gone.name);
    let reply = Reply::private(line.plain(", which was ").code(&gone.text).plain("."));
    if broken.is_empty() {
        return reply;
    }
    let names = Text::join(broken.iter().take(NAMED).map(|&name| Text::new().code(name)), ", ");
    let more = if broken.len() > NAMED {
        format!(" and {} more", broken.len() - NAMED)
    } else {
        String::new()
    };
    reply
        .line(Text::from("Without it, these cannot be rolled: ").then(names).plain(more).plain("."))
}

pub fn unknown(typed: &str, owner: Owner) -> Reply {
    let line = Text::from(format!("None of {} macros is called ", whose(owner))).code(typed);
    Reply::private(line.then(Text::with_code(". `/macro list` shows them all.")))
}

pub fn full(owner: Owner) -> Reply {
    let who = if let Owner::User(_) = owner { "You have" } else { "This server has" };
    Reply::private(Text::with_code(&format!(
        "Not saved. {who} {MACRO_LIMIT} macros, which is the limit. Make room with `/macro delete`."
    )))
}

pub fn bad_name(limit: usize) -> Reply {
    Reply::private(Text::with_code(&format!(
        "A macro's name is one word of up to {limit} letters, digits or underscores that starts with a letter, such as `sneak_attack`."
    )))
}

pub fn reserved(name: &str) -> Reply {
    Reply::private(Text::with_code(&format!(
        "`{name}` reads as dice notation, so it cannot name a macro. Try `my_{name}`."
    )))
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
