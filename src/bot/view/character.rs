//! Replies of `/character`, all private.

use super::macros::as_file;
use super::phrases::DOT;
use crate::bot::reply::Reply;
use crate::bot::store::{self, CHARACTER_LIMIT, Character, Listed, NAME_LIMIT};
use crate::bot::text::{quoted, say, strong};
use crate::dice::notation::Macro;

pub fn created(character: &Character) -> Reply {
    Reply::private(say!("character-created", name = quoted(&character.name)))
        .footer(say!("character-macros"))
}

pub fn resumed(character: &Character) -> Reply {
    Reply::private(say!("character-resumed", name = quoted(&character.name)))
}

pub fn left(character: &Character) -> Reply {
    Reply::private(say!("character-left", name = quoted(&character.name)))
}

/// Hands back its macros, so that a slip can be undone.
pub fn deleted(character: &Character, macros: Vec<store::Macro>) -> Reply {
    let reply = Reply::private(say!("character-deleted", name = quoted(&character.name)));
    if macros.is_empty() {
        return reply;
    }
    reply
        .line(say!("character-file", count = macros.len()))
        .file(as_file(&Vec::from_iter(macros.into_iter().map(Macro::from))))
}

pub fn list(characters: &[Listed]) -> Reply {
    if characters.is_empty() {
        return Reply::private(say!("character-none-yet"));
    }
    let line = |Listed { character, macros, is_in_use }: &Listed| {
        let line = quoted(&character.name).then(DOT).then(say!("count-macros", count = *macros));
        if *is_in_use { line.then(DOT).then(strong(say!("character-in-use"))) } else { line }
    };
    Reply::private(strong(say!("character-list"))).lines(characters.iter().map(line))
}

pub fn none_in_use() -> Reply {
    Reply::private(say!("character-none-in-use"))
}

pub fn unknown(name: &str) -> Reply {
    Reply::private(say!("character-unknown", name = quoted(name)))
}

pub fn bad_name() -> Reply {
    Reply::private(say!("character-bad-name", most = NAME_LIMIT))
}

pub fn full() -> Reply {
    Reply::private(say!("character-full", most = CHARACTER_LIMIT))
}
