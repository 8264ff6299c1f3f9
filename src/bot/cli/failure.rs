//! How a command ends badly: what is printed, where, and with which exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use serde::Serialize;

use super::{Format, terminal};
use crate::bot::reply::{Audience, Reply};
use crate::bot::{app, store};

/// The exit status for refused input.
pub const REFUSED: u8 = 2;

/// Why a command did not finish.
#[derive(Debug)]
pub enum Failure {
    /// The input is at fault: status 2.
    Refused(Box<Refusal>),
    /// Anything else: status 1.
    Failed(String),
    /// The printed result is itself bad news, such as a proof that does not hold: status 1.
    Printed,
    /// Whoever read the output has seen enough, as `head` does: status 0.
    OutputClosed,
}

/// Refused input. Its fields are the `error` object of `--json`.
#[derive(Debug, Serialize)]
pub struct Refusal {
    /// `invalid_input`, `ambiguous` or `too_large`.
    pub code: &'static str,
    pub message: String,
    pub span: Option<Range<usize>>,
    pub choices: Option<Vec<String>>,
    /// Shown in a terminal in place of the message.
    #[serde(skip)]
    pub reply: Option<Reply>,
}

impl Refusal {
    /// A refusal that points at no place in an expression.
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string(), span: None, choices: None, reply: None }
    }
}

impl Failure {
    /// Refuses input as `invalid_input`.
    pub fn invalid(message: impl Display) -> Self {
        Refusal::new("invalid_input", message).into()
    }

    /// A failure that is not the input's fault.
    pub fn failed(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }

    /// Tells the user, and gives the exit status.
    pub(super) fn report(self, format: Format) -> ExitCode {
        let (error, status) = match self {
            Self::Refused(refusal) => (*refusal, ExitCode::from(REFUSED)),
            Self::Failed(message) => (Refusal::new("failed", message), ExitCode::FAILURE),
            Self::Printed => return ExitCode::FAILURE,
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        // If this cannot be written either, the status is all that is left.
        let _ = match format {
            Format::Json => writeln!(io::stdout(), "{}", serde_json::json!({ "error": error })),
            Format::Text => {
                let plain =
                    || Reply::to(Audience::Caller).line(format!("error: {}", error.message));
                let reply = error.reply.clone().unwrap_or_else(plain);
                let styling = terminal::Styling::of(&io::stderr());
                write!(io::stderr(), "{}", terminal::render(&reply, styling))
            }
        };
        status
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::failed(error),
        }
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::failed(error)
    }
}

impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::Refused(reply) => {
                Self::invalid(terminal::render(&reply, terminal::Styling::Plain).trim_end())
            }
            fault => Self::failed(fault),
        }
    }
}
