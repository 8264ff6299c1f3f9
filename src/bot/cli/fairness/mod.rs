//! `fairness`, `history`, `verify` and `proof`: the commands that read a log or check one.

mod bias;
mod history;
mod input;
mod proof;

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
