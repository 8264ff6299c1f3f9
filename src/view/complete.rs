//! The lines of an autocomplete list. They are plain text, and what matters comes first.

use crate::notation::{Error, Macro};
use crate::script::Script;
use crate::systems::System;

/// What is shown, and what choosing it enters.
pub type Choice = (String, String);

fn choice(value: &str, remark: &str) -> Choice {
    (format!("{value} → {remark}"), value.to_owned())
}

/// The dice on the table, for someone who has typed nothing.
pub fn picker() -> Vec<Choice> {
    let dice = [20, 4, 6, 8, 10, 12, 100].map(|sides| (format!("d{sides}"), format!("d{sides}")));
    let named = [
        choice("adv", "advantage, 2d20kh1"),
        choice("dis", "disadvantage, 2d20kl1"),
        choice("dndstats", "ability scores, 6x4d6dl1"),
    ];
    dice.into_iter().chain(named).collect()
}

/// What was typed with its reading or its error, then any readings that the error offers.
pub fn reading(typed: &str, read: &Result<Script, Error>) -> Vec<Choice> {
    match read {
        Ok(script) => {
            let game = script.parts.iter().find_map(|part| part.formula.system());
            let game = game.map(|system| format!(" ({})", system.game)).unwrap_or_default();
            let label = script.label().map(|label| format!(" # {label}")).unwrap_or_default();
            vec![(format!("{script}{label}{game}"), typed.to_owned())]
        }
        Err(error) => {
            let problem =
                (format!("⚠ {}", error.problem().to_string().replace('`', "")), typed.to_owned());
            let offers =
                super::error::offers(error).into_iter().map(|offer| (offer.clone(), offer));
            [problem].into_iter().chain(offers).collect()
        }
    }
}

pub fn recent(script: String) -> Choice {
    choice(&script, "rolled lately")
}

/// A macro, after the text that was typed `before` its name.
pub fn saved(before: &str, saved: &Macro) -> Choice {
    choice(&format!("{before}{}", saved.name), &saved.text)
}

pub fn game(system: &System) -> Choice {
    choice(system.spelling.example, system.game)
}
