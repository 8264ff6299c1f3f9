//! `/group` and `/character`.

use serenity::all::CreateAutocompleteResponse;

use super::handler::{Command, Context, Outcome, caller, respond};
use super::roll::complete_dice;
use crate::bot::discord::message::choices;

pub fn commands() -> Vec<Command> {
    vec![group(), character()]
}

async fn complete_character(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(ctx.data().complete_character(&caller(ctx), typed).await)
}

#[poise::command(slash_command)]
async fn group(
    ctx: Context<'_>,
    #[autocomplete = "complete_dice"] dice: String,
    label: Option<String>,
) -> Outcome {
    respond(ctx, ctx.data().group(&caller(ctx), dice, label)).await
}

#[poise::command(
    slash_command,
    subcommands("play", "list", "leave", "delete"),
    subcommand_required
)]
async fn character(_: Context<'_>) -> Outcome {
    Ok(())
}

#[poise::command(slash_command, rename = "use")]
async fn play(ctx: Context<'_>, #[autocomplete = "complete_character"] name: String) -> Outcome {
    respond(ctx, ctx.data().use_character(&caller(ctx), &name)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().list_characters(&caller(ctx))).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().leave_character(&caller(ctx))).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "complete_character"] name: String) -> Outcome {
    respond(ctx, ctx.data().delete_character(&caller(ctx), &name)).await
}
