//! SCAFFOLD

fn main() {}
