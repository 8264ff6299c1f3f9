//! What a macro may be called, and the file in which macros travel.

pub mod file;

use crate::dice::notation;
use crate::dice::script;

/// The most characters in a name.
pub const NAME_LIMIT: usize = 32;
/// The most characters in a name with its parameters.
pub const SIGNATURE_LIMIT: usize = 100;

/// Why a macro cannot be called that.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadName {
    Malformed,
    TooLong,
    Reserved(String),
}

/// The name and the parameters in `typed`, unless the dice language has a use for that name.
pub fn signature(typed: &str) -> Result<(String, String), BadName> {
    let (name, parameters) = notation::split_signature(typed);
    let name = notation::macro_name(name).filter(|name| name.chars().count() <= NAME_LIMIT);
    let name = name.ok_or(BadName::Malformed)?;
    let parameters = Vec::from_iter(parameters.split_whitespace()).join(" ");
    if format!("{name}({parameters})").chars().count() > SIGNATURE_LIMIT {
        return Err(BadName::TooLong);
    }
    match script::was_unknown(&name) && !notation::is_notation_word(&name) {
        true => Ok((name, parameters)),
        false => Err(BadName::Reserved(name)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_was_free_in_the_first_release_still_is() {
        let games = ["attack", "attack2", "atk", "wit5", "conan", "heart", "dp", "dd66", "rouse"];
        for name in games.into_iter().chain(["let", "not", "count", "sorted", "disad", "table"]) {
            assert_eq!(signature(name), Ok((name.to_owned(), String::new())));
        }
    }
}
