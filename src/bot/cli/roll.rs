//! `oddsmith roll`, and the expression that several commands take.

use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Failure, Refusal, macros};
use crate::bot::view::error;
use crate::bot::view::roll::{self as view, Rarity, Shown};
use crate::dice::notation::{self, Dialect};
use crate::dice::roll::ChaCha;
use crate::dice::script::{Purpose, Reader, Rolled, Script};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Roll dice
    Roll {
        #[command(flatten)]
        expression: Expression,
        /// Make the roll repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

/// Dice notation, its dialect and its macros.
#[derive(clap::Args)]
pub struct Expression {
    /// Dice notation, such as '2d20kh1+5' or '2d6 >=10'
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    pub text: String,
    /// Read it as another tool does: standard, roll20, foundry, avrae or dicemaiden
    #[arg(long, value_name = "NAME", default_value_t)]
    pub dialect: Dialect,
    /// Use the macros in this file, such as /macro export gives
    #[arg(long, value_name = "FILE")]
    pub macros: Option<PathBuf>,
}

impl Expression {
    pub fn read(&self, purpose: Purpose) -> Result<Script, Failure> {
        self.read_with(purpose, |reader, text| reader.read(text))
    }

    /// What `read` makes of the text. A refusal marks its place in it.
    pub fn read_with<T>(
        &self,
        purpose: Purpose,
        read: impl FnOnce(Reader<'_>, &str) -> Result<T, notation::Error>,
    ) -> Result<T, Failure> {
        let macros = &macros::load(self.macros.as_deref(), self.dialect)?;
        let reader = Reader { dialect: self.dialect, purpose, macros };
        read(reader, &self.text).map_err(|error| refusal(&error, &self.text))
    }
}

/// Reads `text`. A refusal marks its place in the text.
pub fn read(text: &str, dialect: Dialect, purpose: Purpose) -> Result<Script, Failure> {
    Reader { dialect, purpose, macros: &[] }.read(text).map_err(|error| refusal(&error, text))
}

fn refusal(error: &notation::Error, typed: &str) -> Failure {
    Failure::from(Refusal {
        span: error.span(),
        choices: Some(error::offers(error)).filter(|choices| !choices.is_empty()),
        reply: Some(error::reply(error, typed)),
        ..Refusal::new(error.code(), error)
    })
}

impl From<notation::Error> for Failure {
    fn from(error: notation::Error) -> Self {
        refusal(&error, "")
    }
}

/// Faces that `seed` fixes, or else unpredictable ones.
pub fn faces(seed: Option<u64>) -> Result<ChaCha, Failure> {
    seed.map(ChaCha::from_seed).map_or_else(ChaCha::from_entropy, Ok).map_err(Failure::failed)
}

#[derive(Serialize)]
struct Report<'a> {
    expression: String,
    label: Option<&'a str>,
    rolls: Vec<Labelled<'a>>,
}

#[derive(Serialize)]
struct Labelled<'a> {
    #[serde(flatten)]
    roll: &'a Rolled,
    label: Option<&'a str>,
    call: Option<&'a str>,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let Self::Roll { expression, seed } = self;
        let script = &expression.read(Purpose::Roll)?;
        let rolls = &script.roll(&mut faces(seed)?)?;
        let labelled = rolls.iter().zip(script.rolls()).map(|(roll, part)| {
            let label = part.label.as_deref().or(script.label());
            Labelled { roll, label, call: part.call.as_deref() }
        });
        let report = Report {
            expression: script.to_string(),
            label: script.label(),
            rolls: labelled.collect(),
        };
        context.print(&view::noted(report, Some(script)), || {
            view::in_full(Shown {
                rarity: Rarity::solved(script, rolls),
                ..Shown::of(script, rolls)
            })
        })
    }
}
