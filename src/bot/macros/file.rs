//! Macros as a text file that a person can read and edit.
//!
//! ```text
//! // A comment.
//! [macro move(m=0)] dialect=standard edition=2
//! let r = 2d6+m
//! ```

use super::{BadName, signature};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect, Edition, Macro, Mistake, Problem};
use crate::dice::script::{Purpose, Reader};

/// The most bytes in a file. To keep one for a button and then save it fits a rested user's account.
pub const LARGEST: usize = 256 << 10;
/// The most macros in a file.
pub const MOST_MACROS: usize = 200;
/// Reading the fullest file.
pub const READING: Cost = Cost::nanos(MOST_MACROS as f64 * Cost::READING.as_nanos());

const HEADING: &str = "[macro";
const COMMENT: &str = "//";
/// Stands before a line of a macro's text that would pass for a heading or a comment.
const ESCAPE: char = '\\';

const PREAMBLE: &str = "\
// Oddsmith macros. Load them with /macro import, or with oddsmith --macros FILE.
// Each has a heading, and then its dice on as many lines as it needs.
// The dialect and the edition keep its meaning. A new macro needs neither.
";

/// Why a file was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1. For a fault in some dice, it is the line that they start on.
    pub line: usize,
    pub fault: Fault,
}

/// What can be wrong with a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    NotText,
    Heading,
    Setting,
    Dialect,
    Edition,
    Name(BadName),
    Repeated(String),
    TooMany,
    Dice { text: String, error: notation::Error },
}

/// A macro, and the numbers of the lines that its heading and its text start on.
struct Entry {
    saved: Macro,
    heading: usize,
    first_line: usize,
}

/// The file of `macros`.
pub fn write(macros: &[Macro]) -> String {
    let mut file = PREAMBLE.to_owned();
    for saved in macros {
        let (signature, dialect, edition) =
            (saved.signature(), saved.dialect, saved.edition as i64);
        file += &format!("\n{HEADING} {signature}] dialect={dialect} edition={edition}\n");
        for line in unix_lines(&saved.text).lines() {
            file.extend(needs_escape(line).then_some(ESCAPE));
            file.extend([line, "\n"]);
        }
    }
    file
}

/// The text of a file.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = unix_lines(&text);
    let is_noise = |c| c == '\0' || is_damaged && c == char::REPLACEMENT_CHARACTER;
    match text.lines().position(|line| line.contains(is_noise)) {
        Some(before) => Err(Error { line: before + 1, fault: Fault::NotText }),
        None => Ok(text),
    }
}

/// The macros in `text`, provided that all can be rolled. They may use each other and the `others`.
/// Those that name no dialect are in this `dialect`.
pub fn read(text: &str, dialect: Dialect, others: &[Macro]) -> Result<Vec<Macro>, Error> {
    let entries = entries(text, dialect)?;
    let mut macros: Vec<_> = entries.iter().map(|it| &it.saved).chain(others).cloned().collect();
    let reader = Reader { dialect, purpose: Purpose::Roll, macros: &macros };
    let refusal = |Entry { saved, heading, first_line }: &Entry| {
        let error = reader.read_macro(saved, &Allowance::of(Cost::READING)).err()?;
        let is_in_text = error.span().is_some() && !saved.text.is_empty();
        let line = *if is_in_text { first_line } else { heading };
        let is_elsewhere =
            matches!(error.problem(), Problem::InMacro(..) | Problem::InRule(Mistake::InCall(..)));
        Some((is_elsewhere, Error { line, fault: Fault::Dice { text: saved.text.clone(), error } }))
    };
    // A macro that only uses a faulty one is not the place to mend.
    if let Some((_, error)) = entries.iter().filter_map(refusal).min_by_key(|it| it.0) {
        return Err(error);
    }
    macros.truncate(entries.len());
    Ok(macros)
}

fn entries(text: &str, dialect: Dialect) -> Result<Vec<Entry>, Error> {
    let mut entries: Vec<Entry> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let refuse = |fault| Error { line: number, fault };
        if let Some(rest) = after_heading(line) {
            let saved = heading(rest, dialect).map_err(refuse)?;
            if entries.iter().any(|other| other.saved.name == saved.name) {
                return Err(refuse(Fault::Repeated(saved.name)));
            }
            if entries.len() == MOST_MACROS {
                return Err(refuse(Fault::TooMany));
            }
            entries.push(Entry { saved, heading: number, first_line: number + 1 });
            continue;
        }
        // A comment leaves a blank line, so that the lines after it keep their numbers.
        let line = if is_comment(line) { "" } else { line };
        let line = line.strip_prefix(ESCAPE).filter(|rest| needs_escape(rest)).unwrap_or(line);
        match (entries.last_mut(), line.trim().is_empty()) {
            (None, true) => {}
            (None, false) => return Err(refuse(Fault::Heading)),
            (Some(entry), true) if entry.saved.text.is_empty() => entry.first_line += 1,
            (Some(entry), _) => entry.saved.text.extend([line, "\n"]),
        }
    }
    entries.iter_mut().for_each(|entry| entry.saved.text = entry.saved.text.trim().to_owned());
    Ok(entries)
}

/// The macro, as yet without a text, that the `rest` of a heading describes.
fn heading(rest: &str, mut dialect: Dialect) -> Result<Macro, Fault> {
    let (typed, settings) = rest.rsplit_once(']').ok_or(Fault::Heading)?;
    let (name, parameters) = signature(typed).map_err(Fault::Name)?;
    let mut edition = Edition::CURRENT;
    for setting in settings.to_lowercase().split_whitespace() {
        match setting.split_once('=') {
            Some(("dialect", name)) => dialect = name.parse().map_err(|_| Fault::Dialect)?,
            Some(("edition", number)) => {
                let known = number.parse::<i64>().ok().and_then(|number| number.try_into().ok());
                edition = known.ok_or(Fault::Edition)?;
            }
            _ => return Err(Fault::Setting),
        }
    }
    Ok(Macro { name, parameters, text: String::new(), dialect, edition })
}

fn after_heading(line: &str) -> Option<&str> {
    let (start, rest) = line.trim_start().split_at_checked(HEADING.len())?;
    (start.eq_ignore_ascii_case(HEADING) && !rest.starts_with(char::is_alphanumeric))
        .then_some(rest)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(COMMENT)
}

fn needs_escape(line: &str) -> bool {
    let bare = line.trim_start_matches(ESCAPE);
    is_comment(bare) || after_heading(bare).is_some()
}

fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_back_as_the_macros_that_were_written() {
        let macros = [
            Macro { edition: Edition::First, ..Macro::new("old", "d20+7 x3", Dialect::Foundry) },
            Macro::new("hit(x=d6[fire])", "let r = x+old\n\n# Hit\nr*2", Dialect::Standard),
            Macro::new(
                "odd",
                "table\n[macro sword]\n  // no comment\n\\// nor this\n\\a",
                Dialect::Avrae,
            ),
            Macro::new("attack", "4dF+1", Dialect::Standard),
        ];
        assert_eq!(read(&write(&macros), Dialect::Roll20, &[]).unwrap(), macros);
    }

    #[test]
    fn a_macro_without_settings_is_read_as_if_it_were_typed_here() {
        let file = decode("\u{feff} [Macro Maul]\r\n\r\n// heavy\r\n2d6r1\r\n".as_bytes()).unwrap();
        let maul = Macro::new("maul", "2d6r1", Dialect::Foundry);
        assert_eq!(read(&file, Dialect::Foundry, &[]).unwrap(), [maul]);
    }

    #[test]
    fn a_fault_is_given_with_its_line() {
        let many: String = (0..=MOST_MACROS).map(|n| format!("[macro spell{n}]\nd6\n")).collect();
        for (file, line, words) in [
            (&b"\nsword: d8"[..], 2, "A heading"),
            (b"[macro sword\nd8", 1, "A heading"),
            (b"[macro sword] d8", 1, "next line"),
            (b"[macro sword] dialect=klingon\nd8", 1, "no such dialect"),
            (b"[macro sword] edition=99\nd8", 1, "no such edition"),
            (b"[macro d20]\nd8", 1, "reads as dice notation"),
            (b"[macro axe]\nd8\n[macro AXE]\nd6", 3, "twice"),
            (b"[macro axe]\n\n[macro bow]\nd6", 1, "nothing to roll"),
            (b"[macro axe(n)]\nd8", 1, "never used"),
            (b"[macro axe]\nbow+1\n[macro bow]\n\nd6+", 5, "should stand here"),
            (b"[macro axe]\nd8 # \xe9p\xe9e", 2, "UTF-8"),
            (many.as_bytes(), 401, "at most 200"),
        ] {
            let error = decode(file).and_then(|it| read(&it, Dialect::Standard, &[])).unwrap_err();
            let said = crate::bot::view::macros::transfer::refused(&error).blocks[0]
                .flattened(crate::bot::language::Language::english());
            assert!(error.line == line && said.contains(words), "{error:?}");
        }
    }
}
