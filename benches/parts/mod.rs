//! Which parts of a benchmark the command line asks for.

/// Whether to run the part called `name`. With no name given, every part runs.
pub fn is_chosen(name: &str) -> bool {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_given = |wanted: &str| arguments.iter().any(|argument| argument == wanted);
    // `cargo test --benches` runs a benchmark too, unoptimised and without the flag.
    is_given("--bench") && (arguments.len() == 1 || is_given(name))
}
