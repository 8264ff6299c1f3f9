//! SCAFFOLD

use super::{Context, Failure};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<(), Failure> {
        match self {}
    }
}
