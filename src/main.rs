//! The `oddsmith` binary.

fn main() {}
