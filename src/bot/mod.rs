//! Everything behind the `bot` feature: Discord, storage, charts, the command line and HTTP.

mod app;
mod chart;
mod cli;
mod config;
mod discord;
mod fairness;
mod http;
mod language;
mod macros;
mod reply;
mod store;
mod text;
mod view;

pub use cli::main;
