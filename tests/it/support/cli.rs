//! The binary on the command line, in an empty folder and an empty environment.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// Runs one command that needs no files.
pub fn oddsmith(arguments: &[&str]) -> Output {
    Cli::new().run(arguments)
}

/// A working folder and environment variables, for several runs of the binary.
pub struct Cli {
    folder: TempDir,
    variables: Vec<(String, String)>,
}

/// How a run ended.
#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Cli {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), variables: Vec::new() }
    }

    /// Sets a variable for every later run.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Puts a file in the working folder.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// Reads a file from the working folder.
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder().join(name)).unwrap()
    }

    /// The command, for tests that arrange its input or output themselves.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.wrapped(&[], arguments)
    }

    /// Like [`Cli::command`], started through a `wrapper` such as a shell.
    pub fn wrapped(&self, wrapper: &[&str], arguments: &[&str]) -> Command {
        let line = [wrapper, &[env!("CARGO_BIN_EXE_oddsmith")], arguments].concat();
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).current_dir(self.folder()).env_clear();
        // Even a test that goes wrong then has no way to Discord's own hosts.
        command.env("DISCORD_API_URL", "http://127.0.0.1:0").envs(self.variables.iter().cloned());
        command
    }

    /// Runs the binary to its end.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        assert!(!stderr.contains("panicked"), "{arguments:?}: {stderr}");
        Output { status: output.status.code().expect("ended by a signal"), stdout, stderr }
    }
}

impl Output {
    /// Standard output, which must be one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// This output, which must be that of a success.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{self:?}");
        self
    }
}
