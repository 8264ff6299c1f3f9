//! The languages that replies are worded in: one folder of `locales` each.
//!
//! A message that a language lacks, or that is broken, is worded in English instead.

#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;

use crate::dice::sentence::{self, Messages};

/// Stands on both sides of a value in a formatted message, so that the two can be told apart again.
pub const VALUE_MARK: char = '\u{1F}';

/// Each folder's name and its Fluent files, as `build.rs` lists them.
const FILES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    FILES.iter().map(|&(code, files)| Folder { code, files, loaded: OnceLock::new() }).collect()
});

/// A language that ships with the bot.
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

/// A language's files, which are read when it is first needed.
struct Folder {
    code: &'static str,
    files: &'static [&'static str],
    loaded: OnceLock<Loaded>,
}

struct Loaded {
    messages: Messages,
    digits: Option<DecimalFormatter>,
    is_right_to_left: bool,
}

impl Language {
    /// The language of the command line, of exports, and of whatever is not translated.
    pub fn english() -> Self {
        Self::of_code("en").expect("locales/en is part of the crate")
    }

    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(Self)
    }

    /// The one whose folder is called `code`.
    pub fn of_code(code: &str) -> Option<Self> {
        Self::all().find(|it| it.code() == code)
    }

    /// The nearest to a `locale` such as `es-419`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        let is_related = |it: &Self| it.code().split('-').next() == locale.split('-').next();
        Self::of_code(locale).or_else(|| Self::all().find(is_related)).unwrap_or_default()
    }

    /// Such as `pt-BR`. Settings store it.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn is_right_to_left(self) -> bool {
        self.loaded().is_right_to_left
    }

    /// The message `id` with its `values`. Each number comes back between two [`VALUE_MARK`]s.
    pub fn format(self, id: &str, values: &FluentArgs<'_>) -> String {
        let format = |it: Self| sentence::formatted(&it.loaded().messages, id, values);
        format(self).or_else(|| format(Self::english())).unwrap_or_else(|| {
            debug_assert!(false, "the message {id} is missing or broken in English");
            id.to_owned()
        })
    }

    /// Digits such as `1234.5`, with this language's separators.
    pub fn digits(self, digits: &str) -> String {
        let both = self.loaded().digits.as_ref().zip(digits.parse().ok());
        both.map_or_else(|| digits.to_owned(), |(format, it)| format.format_to_string(&it))
    }

    fn loaded(self) -> &'static Loaded {
        self.0.loaded.get_or_init(|| {
            let mut messages = sentence::messages(self.code(), self.0.files);
            messages.set_formatter(Some(|value, _| match value {
                FluentValue::Number(it) => Some(format!("{VALUE_MARK}{}{VALUE_MARK}", it.value)),
                _ => None,
            }));
            let locale = self.code().parse().unwrap_or(Locale::UNKNOWN);
            let digits = DecimalFormatter::try_new(locale.into(), Default::default()).ok();
            let direction =
                sentence::formatted(&messages, "language-direction", &FluentArgs::new());
            Loaded { messages, digits, is_right_to_left: direction.is_some_and(|it| it == "rtl") }
        })
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
