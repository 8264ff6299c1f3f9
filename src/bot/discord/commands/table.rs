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

/// Let everyone roll the same dice into one list, such as for initiative.
#[poise::command(slash_command)]
async fn group(
    ctx: Context<'_>,
    #[description = "Such as d20+init or d20+dex vs 15, with each player's own macros"]
    #[autocomplete = "complete_dice"]
    dice: String,
    #[description = "What the roll is for"] label: Option<String>,
) -> Outcome {
    respond(ctx, ctx.data().group(&caller(ctx), dice, label)).await
}

/// Roll under a character's name, with that character's macros.
#[poise::command(
    slash_command,
    subcommands("play", "list", "leave", "delete"),
    subcommand_required
)]
async fn character(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Play a character in this channel. A new name creates one.
#[poise::command(slash_command, rename = "use")]
async fn play(
    ctx: Context<'_>,
    #[description = "Such as Mira"]
    #[autocomplete = "complete_character"]
    name: String,
) -> Outcome {
    respond(ctx, ctx.data().use_character(&caller(ctx), &name)).await
}

/// List your characters.
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().list_characters(&caller(ctx))).await
}

/// Stop playing a character in this channel. It keeps its macros.
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().leave_character(&caller(ctx))).await
}

/// Delete a character and its macros.
#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "complete_character"]
    name: String,
) -> Outcome {
    respond(ctx, ctx.data().delete_character(&caller(ctx), &name)).await
}
