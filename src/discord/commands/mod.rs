//! The slash commands. Handlers hold no logic.

mod data;
mod fairness;
mod odds;
mod roll;

use crate::app::{self, Answer, App, Caller};

type Context<'a> = poise::Context<'a, App, app::Error>;
type Command = poise::Command<App, app::Error>;
type Outcome = Result<(), app::Error>;

/// Who ran the command, or is typing it.
fn caller(_ctx: Context<'_>) -> Caller {
    unimplemented!("SCAFFOLD")
}

/// Runs `command` unless the caller is over the rate limit, and sends what it gives.
async fn respond(
    _ctx: Context<'_>,
    command: impl Future<Output = Result<Answer, app::Error>> + Send,
) -> Outcome {
    command.await.map(drop)
}

/// Autocomplete choices from `(shown, value)` pairs, cut to Discord's limits.
fn choices(
    _pairs: impl IntoIterator<Item = (String, String)>,
) -> serenity::all::CreateAutocompleteResponse {
    unimplemented!("SCAFFOLD")
}
