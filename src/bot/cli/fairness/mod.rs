//! `fairness`, `history`, `verify` and `proof`: the commands that read a log or check one.

mod bias;
mod history;
mod proof;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Context, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Test a physical die's faces, or a channel's log, for bias
    Fairness(bias::Arguments),
    /// Show a channel's latest rolls, and chart them against chance
    History(history::Arguments),
    /// Check the proof file of a game session
    Verify(proof::Verify),
    /// Print the proof file of a game session that has ended
    Proof(proof::Print),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Fairness(arguments) => arguments.run(context),
            Self::History(arguments) => arguments.run(context),
            Self::Verify(arguments) => arguments.run(context),
            Self::Proof(arguments) => arguments.run(context),
        }
    }
}

/// The file at `path`, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
}

fn unreadable(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::invalid(format!("cannot read {}: {why}", path.display()))
}
