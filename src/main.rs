//! The `oddsmith` binary.

fn main() -> std::process::ExitCode {
    oddsmith::main()
}
