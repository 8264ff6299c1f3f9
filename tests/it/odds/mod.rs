//! `/odds`, `/stats` and `/simulate`, in Discord and on the command line.

mod discord;
mod terminal;
