//! The command line.

mod data;
mod fairness;
mod odds;
mod roll;
