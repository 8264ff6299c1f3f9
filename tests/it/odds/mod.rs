//! `/odds`, `/stats` and `/simulate`, in Discord and on the command line.

mod comparisons;
mod discord;
mod ranges;
mod terminal;
