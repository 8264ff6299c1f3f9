//! Results and errors become replies. Their words are the messages of `locales`.

pub mod campaign;
pub mod character;

pub mod complete;
pub mod error;
pub mod export;
pub mod failure;
pub mod fairness;
pub mod follow;
pub mod forget;
pub mod game_terms;
pub mod group;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;

pub mod odds;
pub mod phrases;
pub mod roll;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
