//! SCAFFOLD

use super::{Command, Context, Outcome, caller, respond};

pub fn commands() -> Vec<Command> {
    Vec::new()
}
