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

#[poise::command(
    slash_command,
    guild_only,
    subcommands("start", "join", "leave", "list", "end"),
    subcommand_required
)]
async fn campaign(_: Context<'_>) -> Outcome {
    Ok(())
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, name: String) -> Outcome {
    respond(ctx, ctx.data().start_campaign(&caller(ctx), &name)).await
}

#[poise::command(slash_command)]
async fn join(
    ctx: Context<'_>,
    #[autocomplete = "complete_campaign"]
    #[max_length = 100]
    name: String,
) -> Outcome {
    respond(ctx, ctx.data().join_campaign(&caller(ctx), &name)).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().leave_campaign(&caller(ctx))).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().list_campaigns(&caller(ctx))).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().end_campaign(&caller(ctx))).await
}
