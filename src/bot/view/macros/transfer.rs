//! Replies of `/macro export` and `/macro import`.

use super::{as_file, named, none_yet, whose};
use crate::bot::macros::file::{self, Fault, LARGEST};
use crate::bot::reply::{Action, MacroAction, Reply, Style, Text};
use crate::bot::store::{MACRO_LIMIT, Owner};
use crate::bot::view::error;
use crate::bot::view::number::count;
use crate::dice::notation::Macro;

/// Ends the refusal of an import.
pub const NOTHING_CHANGED: &str = "Nothing was imported.";

/// What an import does to an owner's macros, by name.
pub struct Changes {
    pub added: Vec<String>,
    pub replaced: Vec<String>,
    /// How many of the file's are saved already, just as it has them.
    pub unchanged: usize,
    /// Macros that are not in the file, and cannot be rolled with those that are.
    pub broken: Vec<String>,
}

pub fn exported(owner: Owner, macros: &[Macro]) -> Reply {
    if macros.is_empty() {
        return none_yet();
    }
    let (line, file) = (
        format!("The file has {} {}.", whose(owner), count(macros.len(), "macro")),
        as_file(macros),
    );
    let advice = match file.bytes.len() > LARGEST {
        true => {
            format!("`/macro import` reads up to {} KiB at once, so split it first.", LARGEST >> 10)
        }
        false => "Edit it as you like, and load it with `/macro import`.".to_owned(),
    };
    Reply::private(line).footer(Text::with_code(&advice)).file(file)
}

/// Says what the import that waits under `interaction` would replace.
pub fn confirm(owner: Owner, changes: &Changes, interaction: u64) -> Reply {
    let question = format!("Replace {} of {} macros?", changes.replaced.len(), whose(owner));
    let titles = ["It would replace", "It would add", "These could then not be rolled"];
    Reply::private(Text::new().strong(question))
        .lines(listed(changes, titles))
        .footer(Text::with_code(
            "Nothing has changed yet. `/macro export` keeps a copy of the old ones.",
        ))
        .button(
            "Import and replace",
            Action::Macro(MacroAction::Import(interaction)),
            Style::Danger,
        )
        .button("Cancel", Action::Macro(MacroAction::Cancel), Style::Plain)
}

pub fn imported(owner: Owner, changes: &Changes) -> Reply {
    let titles = ["Replaced", "Added", "These can no longer be rolled"];
    Reply::private(Text::new().strong(format!("Imported into {} macros.", whose(owner))))
        .lines(listed(changes, titles))
}

fn listed(changes: &Changes, titles: [&str; 3]) -> impl Iterator<Item = Text> {
    let Changes { added, replaced, unchanged, broken } = changes;
    let lists = titles.into_iter().zip([replaced, added, broken]).filter(|it| !it.1.is_empty());
    let same =
        (*unchanged > 0).then(|| format!("The same already: {}.", count(*unchanged, "macro")));
    let line =
        |(title, names): (_, &Vec<_>)| Text::from(title).plain(": ").then(named(names)).plain(".");
    lists.map(line).chain(same.map(Text::from))
}

/// What is wrong with a file, and on which line.
pub fn refused(file::Error { line, fault }: &file::Error) -> Reply {
    match fault {
        Fault::Dice { text, error } => error::from_line(*line, error, text),
        _ => Reply::private(Text::with_code(&format!("Line {line}: {fault}"))),
    }
}

pub fn empty() -> Reply {
    Reply::private(Text::with_code(
        "That file has no macros. Each needs a heading such as `[macro sword]`, with its dice below.",
    ))
}

pub fn too_large() -> Reply {
    let most = LARGEST >> 10;
    Reply::private(format!("A file of macros can have up to {most} KiB, and this one is larger."))
}

pub fn no_room(owner: Owner) -> Reply {
    let line = format!(
        "That would take {} macros past the limit of {MACRO_LIMIT}. Shorten the file, or make room with `/macro delete`.",
        whose(owner)
    );
    Reply::private(Text::with_code(&line)).footer(NOTHING_CHANGED)
}

pub fn cancelled() -> Reply {
    Reply::private(NOTHING_CHANGED)
}

/// The file behind a button has expired, or is not the presser's.
pub fn expired() -> Reply {
    Reply::private(Text::with_code("That import has expired. Run `/macro import` again."))
}
