//! Replies of `/macro export` and `/macro import`.

use super::{as_file, named, none_yet, whose, why_not};
use crate::bot::macros::file::{self, Fault, LARGEST, MOST_MACROS};
use crate::bot::reply::{Action, MacroAction, Reply, Style};
use crate::bot::store::{MACRO_LIMIT, Owner};
use crate::bot::text::{Text, say, strong};
use crate::bot::view::error;
use crate::dice::notation::{Dialect, Macro};

/// Ends the refusal of an import.
pub fn nothing_changed() -> Text {
    say!("import-nothing")
}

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
    let (line, file) =
        (say!("macros-exported", owner = whose(owner), count = macros.len()), as_file(macros));
    let advice = match file.bytes.len() > LARGEST {
        true => {
            say!("macros-exported-large", most = LARGEST >> 10)
        }
        false => say!("macros-exported-tip"),
    };
    Reply::private(line).footer(advice).file(file)
}

/// Says what the import that waits under `interaction` would replace.
pub fn confirm(owner: Owner, changes: &Changes, interaction: u64) -> Reply {
    let question = say!("import-question", count = changes.replaced.len(), owner = whose(owner));
    let lines: Lines = [
        |names| say!("import-would-replace", names),
        |names| say!("import-would-add", names),
        |names| say!("import-would-break", names),
    ];
    Reply::private(strong(question))
        .lines(listed(changes, lines))
        .footer(say!("import-not-yet"))
        .button(
            say!("button-import"),
            Action::Macro(MacroAction::Import(interaction)),
            Style::Danger,
        )
        .button(say!("button-cancel"), Action::Macro(MacroAction::Cancel), Style::Plain)
}

pub fn imported(owner: Owner, changes: &Changes) -> Reply {
    let lines: Lines = [
        |names| say!("import-replaced", names),
        |names| say!("import-added", names),
        |names| say!("import-broke", names),
    ];
    Reply::private(strong(say!("import-done", owner = whose(owner)))).lines(listed(changes, lines))
}

/// How to word the names of the macros that are replaced, added and broken.
type Lines = [fn(Text) -> Text; 3];

fn listed(changes: &Changes, lines: Lines) -> impl Iterator<Item = Text> {
    let Changes { added, replaced, unchanged, broken } = changes;
    let lists = lines.into_iter().zip([replaced, added, broken]).filter(|it| !it.1.is_empty());
    let same = (*unchanged > 0).then(|| say!("import-same", count = *unchanged));
    lists.map(|(line, names)| line(named(names))).chain(same)
}

/// What is wrong with a file, and on which line.
pub fn refused(file::Error { line, fault }: &file::Error) -> Reply {
    let problem = match fault {
        Fault::Dice { text, error } => return error::from_line(*line, error, text),
        Fault::NotText => say!("import-not-text"),
        Fault::Heading => say!("import-no-heading"),
        Fault::Setting => say!("import-bad-setting"),
        Fault::Dialect => say!(
            "import-bad-dialect",
            dialects = Text::list(Dialect::ALL.iter().map(|it| it.name().into()))
        ),
        Fault::Edition => say!("import-bad-edition"),
        Fault::Name(why) => why_not(why),
        Fault::Repeated(name) => say!("import-repeated", name = name.as_str()),
        Fault::TooMany => say!("import-too-many", most = MOST_MACROS),
    };
    Reply::private(say!("line-number", line = line.to_string(), problem))
}

pub fn empty() -> Reply {
    Reply::private(say!("import-empty"))
}

pub fn too_large() -> Reply {
    let most = LARGEST >> 10;
    Reply::private(say!("import-too-large", most))
}

pub fn no_room(owner: Owner) -> Reply {
    let line = say!("import-no-room", owner = whose(owner), most = MACRO_LIMIT);
    Reply::private(line).footer(nothing_changed())
}

pub fn cancelled() -> Reply {
    Reply::private(nothing_changed())
}

/// The file behind a button has expired, or is not the presser's.
pub fn expired() -> Reply {
    Reply::private(say!("import-expired"))
}
