//! `/odds`, `/stats` and `/simulate`, in Discord and on the command line.

mod comparisons;
mod designers;
mod discord;
mod ranges;
mod terminal;
