//! The lines of an autocomplete list.
//!
//! A client may send a line's name in place of its value, so every name starts with its whole
//! value, and anything more comes after an arrow.

use crate::bot::language::Language;
use crate::bot::text::{Text, clean, say};
use crate::dice::games::System;
use crate::dice::notation::{Error, Macro};
use crate::dice::script::Script;

/// What is shown, and what choosing it enters.
pub type Choice = (String, String);

const ARROW: &str = " → ";

/// The longest name or value, where an emoji may count twice.
const LONGEST: usize = 100;

/// Whether `text` can be a name or a value.
pub fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= LONGEST
}

/// `value`, with as much of `remark` as there is room for.
pub fn choice(value: &str, remark: impl Into<Text>, language: Language) -> Choice {
    let (start, remark) =
        (clean::one_line(value) + ARROW, remark.into().bare(language).replace('\n', " "));
    let mut name: String = format!("{start}{remark}").trim().chars().take(LONGEST + 1).collect();
    if !fits(&name) {
        while !fits(&format!("{name}…")) {
            name.pop();
        }
        name.push('…');
    }
    let has_room = name.starts_with(&format!("{value}{ARROW}")) && remark != value;
    if has_room { (name, value.to_owned()) } else { bare(value.to_owned()) }
}

/// As [`choice`], with a `remark` that is the same in every language.
pub fn notation(value: &str, remark: impl Into<Text>) -> Choice {
    choice(value, remark, Language::english())
}

/// `value` with no remark.
fn bare(value: String) -> Choice {
    (clean::one_line(&value), value)
}

/// What `name` would stand for if it were the name of a choice.
pub fn possible_values(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices(ARROW).filter(|_| fits(name)).map(|(at, _)| &name[..at])
}

/// The value behind `text`, for an option whose values hold no arrow.
pub fn plain_value(text: &str) -> &str {
    possible_values(text).next().unwrap_or(text)
}

/// The dice on the table, for someone who has typed nothing.
pub fn picker(language: Language) -> Vec<Choice> {
    let dice = [20, 4, 6, 8, 10, 12, 100].map(|sides| bare(format!("d{sides}")));
    let named = [
        choice("adv", say!("choice-advantage"), language),
        choice("dis", say!("choice-disadvantage"), language),
        choice("dndstats", say!("choice-ability-scores"), language),
    ];
    dice.into_iter().chain(named).collect()
}

/// What was typed with its reading or its error, then any readings that the error offers.
pub fn reading(typed: &str, read: &Result<Script, Error>, language: Language) -> Vec<Choice> {
    match read {
        Ok(script) => {
            let game = script.parts.iter().find_map(|part| part.formula.system());
            let game = game.map(|system| format!(" ({})", system.game)).unwrap_or_default();
            let label = script.label().map(|label| format!(" # {label}")).unwrap_or_default();
            vec![notation(typed, format!("{script}{label}{game}"))]
        }
        Err(error) => {
            let problem =
                choice(typed, Text::from("⚠ ").then(error.problem().sentence()), language);
            let offers = super::error::offers(error).into_iter().map(bare);
            [problem].into_iter().chain(offers).collect()
        }
    }
}

/// `last+1d8`, whose `terms` are `+1d8`.
pub fn addition(typed: &str, terms: &str, language: Language) -> Choice {
    choice(typed, say!("choice-addition", terms), language)
}

/// The dice of a group roll, which may hold macros that the caller lacks.
pub fn group(typed: &str, language: Language) -> Choice {
    choice(typed, say!("choice-group"), language)
}

pub fn recent(script: &str, language: Language) -> Choice {
    choice(script, say!("choice-recent"), language)
}

/// A macro, after the text that was typed `before` its name.
pub fn saved(before: &str, saved: &Macro) -> Choice {
    let remark = match saved.parameters.is_empty() {
        true => saved.text.clone(),
        false => format!("{}: {}", saved.signature(), saved.text),
    };
    notation(&format!("{before}{}", saved.name), remark)
}

pub fn game(system: &System) -> Choice {
    notation(system.example, system.game)
}

/// Those of `names` that hold `typed`, in any case.
pub fn names_holding(typed: &str, names: impl Iterator<Item = String>) -> Vec<Choice> {
    let wanted = typed.trim().to_lowercase();
    let matching = names.filter(|name| name.to_lowercase().contains(&wanted));
    matching.map(bare).collect()
}
