//! Opens the file that a command is to check.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::bot::cli::Failure;

/// The file at `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
}

/// Refuses the file at `path`.
pub fn unreadable(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::invalid(format!("cannot read {}: {why}", path.display()))
}
