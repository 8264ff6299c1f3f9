//! What every handler uses: its types, its caller, and the way to answer.

use std::sync::Arc;

use futures_util::FutureExt;
use poise::FrameworkError;
use serenity::all::CommandInteraction;

use crate::bot::app::{Answer, Attachment, Caller, Error};
use crate::bot::discord::exchange::{Exchange, RequestKind};
use crate::bot::discord::{self, Bot};
use crate::bot::view::failure;

pub type Context<'a> = poise::Context<'a, Arc<Bot>, Error>;
pub type Command = poise::Command<Arc<Bot>, Error>;
pub type Outcome = Result<(), Error>;

fn interaction(ctx: Context<'_>) -> &CommandInteraction {
    match ctx {
        poise::Context::Application(ctx) => ctx.interaction,
        poise::Context::Prefix(_) => unreachable!("poise is given no messages"),
    }
}

/// Who ran the command, or is typing it.
pub fn caller(ctx: Context<'_>) -> Caller {
    discord::caller::of_command(interaction(ctx))
}

/// A file of the command's, ready to be fetched.
pub fn attachment(ctx: Context<'_>, file: serenity::all::Attachment) -> Attachment {
    let (bot, size) = (Arc::clone(ctx.data()), file.size as usize);
    let download =
        async move { bot.rest.download(&file.url, size).await.map_err(|e| e.to_string()) };
    Attachment { size, download: download.boxed() }
}

/// Runs `command` unless the caller is over the rate limit, and sends what it gives.
pub fn respond<'a>(
    ctx: Context<'a>,
    command: impl Future<Output = Result<Answer, Error>> + Send + 'a,
) -> impl Future<Output = Outcome> {
    let interaction = interaction(ctx);
    let kind = if matches!(&*interaction.data.name, "roll" | "r") {
        RequestKind::Roll
    } else {
        RequestKind::Other
    };
    Exchange::of_command(ctx.data(), interaction).answer(kind, Box::pin(command)).map(Ok)
}

/// Answers what never reached [`respond`]. poise's own handler would show raw errors to users.
pub async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(ctx)) => (ctx.data(), interaction(ctx)),
        (_, None) => return tracing::error!(%error, "an event failed"),
    };
    if interaction.data.autocomplete().is_some() {
        return tracing::warn!(%error, "autocomplete failed");
    }
    let error = match error {
        FrameworkError::Command { error, .. } => error,
        FrameworkError::GuildOnly { .. } => failure::needs_server().into(),
        FrameworkError::UnknownInteraction { .. }
        | FrameworkError::CommandStructureMismatch { .. }
        | FrameworkError::SubcommandRequired { .. } => failure::unknown().into(),
        other => Error::Internal(other.to_string()),
    };
    Exchange::of_command(bot, interaction)
        .answer(RequestKind::Other, Box::pin(async { Err(error) }))
        .await;
}
