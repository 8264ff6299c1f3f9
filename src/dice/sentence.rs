//! A sentence of `locales/*/errors.ftl`, by its name and its values.
//!
//! The library shows it in English. The bot words the same sentence in its reader's language.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The messages of one language.
pub type Messages = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Messages> =
    LazyLock::new(|| messages("en", &[include_str!("../../locales/en/errors.ftl")]));

/// Names a message, and gives each of its variables a value: `sentence!("mistake-call", signature)`.
macro_rules! sentence {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::dice::sentence::Sentence {
            id: $id.into(),
            values: vec![$((stringify!($name), sentence!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { sentence!(@value $name $name) };
    (@value $name:ident $value:expr) => { $crate::dice::sentence::Value::from($value) };
}
pub(crate) use sentence;

/// A message and the values of its variables.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentence {
    pub id: String,
    pub values: Vec<(&'static str, Value)>,
}

/// What stands for a variable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// The same in every language, such as notation.
    Verbatim(String),
    Sentence(Sentence),
}

impl<T: fmt::Display + ?Sized> From<&T> for Value {
    fn from(value: &T) -> Self {
        Self::Verbatim(value.to_string())
    }
}

impl From<Sentence> for Value {
    fn from(sentence: Sentence) -> Self {
        Self::Sentence(sentence)
    }
}

impl Sentence {
    /// The advice that goes with this sentence.
    pub fn fix(self) -> Self {
        Self { id: self.id + ".fix", ..self }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = self.values.iter().map(|(name, value)| match value {
            Value::Verbatim(text) => (*name, text.clone()),
            Value::Sentence(sentence) => (*name, sentence.to_string()),
        });
        f.write_str(formatted(&ENGLISH, &self.id, &values.collect()).as_ref().unwrap_or(&self.id))
    }
}

/// Reads the Fluent `files` of a `language`. A message that cannot be read is left out.
pub fn messages(language: &str, files: &[&str]) -> Messages {
    let mut messages = Messages::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Only the bot writes from right to left, and it marks directions itself.
    messages.set_use_isolating(false);
    for &file in files {
        let read = FluentResource::try_new(file.into()).unwrap_or_else(|(read, _)| read);
        messages.add_resource_overriding(read);
    }
    messages
}

/// The message `id`, or the attribute `id.name`. `None` if it is missing or broken.
pub fn formatted(messages: &Messages, id: &str, values: &FluentArgs<'_>) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, name)) => messages.get_message(id)?.get_attribute(name)?.value(),
        None => messages.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = messages.format_pattern(pattern, Some(values), &mut errors);
    errors.is_empty().then(|| text.into())
}
