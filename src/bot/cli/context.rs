//! What every command is given: a way to print its result, and the store if it asks for one.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use secrecy::ExposeSecret;
use serde::Serialize;
use tokio::runtime::Builder;

use super::{Failure, Format, terminal};
use crate::bot::app::App;
use crate::bot::config::Config;
use crate::bot::reply::Reply;
use crate::bot::store::Store;

/// Expressions are walked recursively, and a long sum nests two thousand deep, which a debug build
/// needs this much for. Only the pages that are touched take memory.
const STACK_BYTES: usize = 64 << 20;

/// The flags that all commands share.
pub struct Context {
    pub format: Format,
    config_file: Option<PathBuf>,
}

impl Context {
    pub(super) fn new(format: Format, config_file: Option<PathBuf>) -> Self {
        Self { format, config_file }
    }

    /// Prints `json` under `--json`, and otherwise the reply's text.
    pub fn print(
        &self,
        json: &impl Serialize,
        reply: impl FnOnce() -> Reply,
    ) -> Result<(), Failure> {
        // A whole table of odds can be hundreds of megabytes, so JSON is not built in memory.
        let mut output = BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Json => {
                serde_json::to_writer(&mut output, json).map_err(io::Error::from)?;
                writeln!(output)?;
            }
            Format::Text => {
                let text = terminal::render(&reply(), terminal::Styling::of(&io::stdout()));
                output.write_all(text.as_bytes())?;
            }
        }
        Ok(output.flush()?)
    }

    /// Writes a file that the user asked for, such as a chart.
    pub fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        std::fs::write(path, bytes)
            .map_err(|error| Failure::failed(format!("cannot write {}: {error}", path.display())))
    }

    /// Loads the configuration. Commands that need none never read it.
    pub fn config(&self) -> Result<Config, Failure> {
        Config::load(self.config_file.as_deref()).map_err(Failure::invalid)
    }

    /// Runs `work` on the configured database, which must exist already.
    pub fn with_app<T>(
        &self,
        work: impl AsyncFnOnce(&App) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let config = self.config()?;
        self.block_on(async {
            let app = App::new(Store::open_existing(config.database_url.expose_secret()).await?);
            let result = work(&app).await;
            app.store.close().await;
            result
        })
    }

    /// Starts a runtime and runs `work` on it.
    pub fn block_on<T>(
        &self,
        work: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let runtime =
            Builder::new_multi_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
        let result = runtime.block_on(work);
        // Abandoned heavy work must not hold up the exit.
        runtime.shutdown_background();
        result
    }
}
