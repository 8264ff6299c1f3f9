//! One file a command: a caller and a request become a result.

pub mod complete;
pub mod export;
pub mod fairness;
pub mod forget;
pub mod help;
pub mod hidden;
pub mod history;
pub mod macros;
pub mod odds;
pub mod read;
pub mod roll;
pub mod session;
pub mod settings;
pub mod simulate;
pub mod stats;
pub mod upkeep;
