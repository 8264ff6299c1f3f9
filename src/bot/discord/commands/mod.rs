//! The slash commands. Handlers hold no logic.

mod data;
mod fairness;
mod odds;
mod roll;

use std::sync::Arc;

use futures_util::FutureExt;
use poise::FrameworkError;
use serenity::all::{
    CommandInteraction, CreateAllowedMentions, CreateCommand, InstallationContext,
    InteractionContext,
};

use super::Bot;
use super::exchange::{Exchange, RequestKind};
use super::message::choices;
use crate::bot::app::{Answer, Caller, Error};
use crate::bot::view::failure;

type Context<'a> = poise::Context<'a, Arc<Bot>, Error>;
type Command = poise::Command<Arc<Bot>, Error>;
type Outcome = Result<(), Error>;

fn all() -> impl Iterator<Item = Command> {
    [roll::commands(), odds::commands(), fairness::commands(), data::commands()]
        .into_iter()
        .flatten()
}

/// The commands as Discord registers them, for an application that can be installed in these ways.
pub fn definitions(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let define = |mut command: Command| {
        let mut places = vec![InteractionContext::Guild];
        if !command.guild_only {
            places.push(InteractionContext::BotDm);
            if installs.contains(&InstallationContext::User) {
                places.push(InteractionContext::PrivateChannel);
            }
        }
        command.install_context = Some(installs.to_vec());
        command.interaction_context = Some(places);
        command.create_as_slash_command()
    };
    all().filter_map(define).collect()
}

/// What poise needs to dispatch commands and autocomplete.
pub fn options() -> poise::FrameworkOptions<Arc<Bot>, Error> {
    poise::FrameworkOptions {
        commands: all().collect(),
        on_error: |error| Box::pin(on_error(error)),
        allowed_mentions: Some(CreateAllowedMentions::new()),
        manual_cooldowns: true,
        ..Default::default()
    }
}

fn interaction(ctx: Context<'_>) -> &CommandInteraction {
    match ctx {
        poise::Context::Application(ctx) => ctx.interaction,
        poise::Context::Prefix(_) => unreachable!("poise is given no messages"),
    }
}

/// Who ran the command, or is typing it.
fn caller(ctx: Context<'_>) -> Caller {
    super::caller::of_command(interaction(ctx))
}

/// Runs `command` unless the caller is over the rate limit, and sends what it gives.
fn respond<'a>(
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
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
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
