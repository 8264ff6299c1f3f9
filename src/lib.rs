//! Oddsmith: a dice language, a roller and an exact probability engine.
#![allow(dead_code, unused_imports)] // SCAFFOLD

mod analysis;
mod notation;
mod odds;
mod roll;
mod rules;
mod script;
mod systems;

#[cfg(feature = "bot")]
mod app;
#[cfg(feature = "bot")]
mod chart;
#[cfg(feature = "bot")]
mod cli;
#[cfg(feature = "bot")]
mod config;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod fairness;
#[cfg(feature = "bot")]
mod http;
#[cfg(feature = "bot")]
mod reply;
#[cfg(feature = "bot")]
mod store;
#[cfg(feature = "bot")]
mod view;

pub use analysis::{Analysis, Method};
#[cfg(feature = "bot")]
pub use cli::main;
pub use notation::{Dialect, Error, UnknownDialect};
pub use odds::{Chance, Odds, Row};
pub use roll::{ChaCha, Draw, Faces, NoEntropy};
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use script::exercise::exercise;
pub use script::{Rolled, Script, parse, parse_in};
pub use systems::Outcome;
