//! Gives each command and option its descriptions from `commands.ftl`.

use std::borrow::Cow;

use super::handler::Command;
use crate::bot::language::Language;

/// Describes `command` in English and, for their locales in Discord, in the other `languages`.
pub fn describe(command: &mut Command, within: &str, languages: &[Language]) {
    let id = format!("{within}-{}", command.name);
    (command.description, command.description_localizations) = descriptions(&id, languages);
    for option in command.parameters.iter_mut() {
        let id = format!("{id}.{}", option.name);
        (option.description, option.description_localizations) = descriptions(&id, languages);
    }
    command.subcommands.iter_mut().for_each(|it| describe(it, &id, languages));
}

type Words = Cow<'static, str>;

fn descriptions(
    id: &str,
    languages: &[Language],
) -> (Option<Words>, Cow<'static, [(Words, Words)]>) {
    let words = |language: Language, id: &str| language.format(id, &Default::default());
    let mut translations = Vec::new();
    for &language in languages.iter().filter(|&&it| it != Language::english()) {
        for locale in words(language, "language-locales").split_whitespace() {
            translations.push((locale.to_owned().into(), words(language, id).into()));
        }
    }
    (Some(words(Language::english(), id).into()), translations.into())
}
