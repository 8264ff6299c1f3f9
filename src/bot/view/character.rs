//! Replies of `/character`, all private.

use super::macros::as_file;
use super::number::count;
use super::phrases::DOT;
use crate::bot::reply::{Reply, Text};
use crate::bot::store::{self, CHARACTER_LIMIT, Character, Listed, NAME_LIMIT};
use crate::dice::notation::Macro;

fn about(before: &str, character: &Character, after: &str) -> Reply {
    Reply::private(Text::from(before).quoted(&character.name).then(Text::with_code(after)))
}

pub fn created(character: &Character) -> Reply {
    about("You now roll as ", character, " here.").footer(Text::with_code(
        "`/macro save` now saves to this character, as in `/macro save name:init dice:3`.",
    ))
}

pub fn resumed(character: &Character) -> Reply {
    about("You roll as ", character, " here, with their macros.")
}

pub fn left(character: &Character) -> Reply {
    about("You no longer roll as ", character, " here. `/character use` brings them back.")
}

/// Hands back its macros, so that a slip can be undone.
pub fn deleted(character: &Character, macros: Vec<store::Macro>) -> Reply {
    let reply = about("Deleted ", character, ". Rolls in the log keep the name.");
    if macros.is_empty() {
        return reply;
    }
    let line = format!("The file has their {}, for `/macro import`.", count(macros.len(), "macro"));
    reply
        .line(Text::with_code(&line))
        .file(as_file(&Vec::from_iter(macros.into_iter().map(Macro::from))))
}

pub fn list(characters: &[Listed]) -> Reply {
    if characters.is_empty() {
        return Reply::private(Text::with_code(
            "No characters yet. Try `/character use name:Mira`.",
        ));
    }
    let line = |Listed { character, macros, is_in_use }: &Listed| {
        let line = Text::new().quoted(&character.name).plain(DOT).plain(count(macros, "macro"));
        if *is_in_use { line.plain(DOT).strong("in use here") } else { line }
    };
    Reply::private(Text::new().strong("Your characters")).lines(characters.iter().map(line))
}

pub fn none_in_use() -> Reply {
    Reply::private(Text::with_code("You play no character here. `/character use` chooses one."))
}

pub fn unknown(name: &str) -> Reply {
    let line = Text::from("None of your characters is called “").quoted(name);
    Reply::private(line.then(Text::with_code("”. `/character list` shows them all.")))
}

pub fn bad_name() -> Reply {
    Reply::private(format!("A character's name has 1 to {NAME_LIMIT} characters."))
}

pub fn full() -> Reply {
    Reply::private(Text::with_code(&format!(
        "You have {CHARACTER_LIMIT} characters, which is the limit. Make room with `/character delete`."
    )))
}
