//! `/campaign`.

use serenity::all::CreateAutocompleteResponse;

use super::handler::{Command, Context, Outcome, caller, respond};
use crate::bot::discord::message::choices;

pub fn commands() -> Vec<Command> {
    vec![campaign()]
}

async fn complete_campaign(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(ctx.data().complete_campaign(&caller(ctx), typed).await)
}

/// Keep one log across several channels and threads.
#[poise::command(
    slash_command,
    guild_only,
    subcommands("start", "join", "leave", "list", "end"),
    subcommand_required
)]
async fn campaign(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Share this channel's log with its public threads. In a thread or post, that of its channel.
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[description = "What to call it"] name: String) -> Outcome {
    respond(ctx, ctx.data().start_campaign(&caller(ctx), &name)).await
}

/// Add this channel or private thread to a campaign, from now on.
#[poise::command(slash_command)]
async fn join(
    ctx: Context<'_>,
    #[description = "The campaign's name"]
    #[autocomplete = "complete_campaign"]
    #[max_length = 100]
    name: String,
) -> Outcome {
    respond(ctx, ctx.data().join_campaign(&caller(ctx), &name)).await
}

/// Give this channel or thread its own log again. Its rolls stay in the campaign.
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().leave_campaign(&caller(ctx))).await
}

/// Show this channel's campaign, and those that you could join it to.
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().list_campaigns(&caller(ctx))).await
}

/// End this campaign for all its channels. Nothing is erased. Asks first.
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().end_campaign(&caller(ctx))).await
}
