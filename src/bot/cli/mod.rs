//! The command line: reads the arguments, runs one command and sets the exit status.
//!
//! Results go to standard output. So do errors under `--json`, which always prints one object.

mod context;
mod data;
mod failure;
mod fairness;
mod format;
mod logging;
mod macros;
mod odds;
mod progress;
mod roll;
mod serve;
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use context::Context;
use failure::{Failure, Refusal};
use format::Format;

/// A Discord dice bot that knows the exact odds. With no command, it runs the bot.
#[derive(Parser)]
#[command(name = "oddsmith", version)]
struct Arguments {
    /// Print one JSON object in place of text
    #[arg(long, global = true)]
    json: bool,
    /// Read this configuration file in place of config.toml
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Bot,
    #[command(flatten)]
    Roll(roll::Command),
    #[command(flatten)]
    Odds(odds::Command),
    #[command(flatten)]
    Fairness(fairness::Command),
    #[command(flatten)]
    Data(data::Command),
    /// Run the HTTP API without the bot
    Api,
}

/// Runs the `oddsmith` program on this process's arguments.
///
/// The status is 0 when the work is done, 2 when the input is refused, and 1 for anything else.
pub fn main() -> ExitCode {
    let Arguments { json, config, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return explain_usage(&error),
    };
    let context = Context::new(if json { Format::Json } else { Format::Text }, config);
    let result = match command.unwrap_or(Command::Bot) {
        Command::Bot => serve::bot(&context),
        Command::Roll(command) => command.run(&context),
        Command::Odds(command) => command.run(&context),
        Command::Fairness(command) => command.run(&context),
        Command::Data(command) => command.run(&context),
        Command::Api => serve::api(&context),
    };
    result.map_or_else(|failure| failure.report(context.format), |()| ExitCode::SUCCESS)
}

/// Prints the help that was asked for, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let mut flags = std::env::args_os().skip(1).take_while(|argument| argument != "--");
    if error.use_stderr() && flags.any(|flag| flag == "--json") {
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        let one_line = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        return Failure::invalid(one_line).report(Format::Json);
    }
    // Nowhere is left to report a closed output to.
    let _ = error.print();
    ExitCode::from(if error.use_stderr() { failure::REFUSED } else { 0 })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_do_not_clash() {
        super::Arguments::command().debug_assert();
    }
}
