//! Results and errors become replies. All wording lives here.

pub mod campaign;
pub mod character;
pub mod clean;
mod clip;
pub mod complete;
pub mod error;
pub mod export;
pub mod failure;
pub mod fairness;
pub mod follow;
pub mod forget;
pub mod group;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;
pub mod number;
pub mod odds;
pub mod phrases;
pub mod roll;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
