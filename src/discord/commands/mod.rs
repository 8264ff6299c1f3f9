//! The slash commands. Handlers hold no logic.

mod data;
mod fairness;
mod odds;
mod roll;
