//! The log, on standard error. No level of it shows a token.

use tracing::Metadata;
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::prelude::*;

use super::Failure;
use crate::bot::discord::Closings;

/// These quote whole payloads or URLs, and with them the tokens of interactions.
const LEAKY_TARGETS: [&str; 3] =
    ["serenity::client::dispatch", "serenity::gateway::ws", "poise::dispatch::slash"];

/// Starts logging what `directives` select, in the syntax of `RUST_LOG`.
pub fn start(directives: &str) -> Result<Closings, Failure> {
    let selected = EnvFilter::try_new(directives)
        .map_err(|error| Failure::invalid(format!("RUST_LOG (`log` in the file): {error}")))?;
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .with_filter(filter_fn(is_safe_to_log).and(selected));
    let (closings, listener) = Closings::new();
    tracing_subscriber::registry()
        .with(output)
        .with(listener)
        .try_init()
        .map_err(Failure::failed)?;
    Ok(closings)
}

/// serenity's spans record their arguments, requests included, so only events are kept.
fn is_safe_to_log(metadata: &Metadata<'_>) -> bool {
    metadata.is_event() && !LEAKY_TARGETS.contains(&metadata.target())
}
