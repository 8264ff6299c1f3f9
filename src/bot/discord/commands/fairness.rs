//! `/history`, `/fairness`, `/session` and `/verify`.

use serenity::all::{Attachment, CreateAutocompleteResponse, UserId};

use super::handler::{Command, Context, Outcome, attachment, caller, respond};
use crate::bot::app::fairness::{FairnessRequest, SheetOptions};
use crate::bot::app::history::HistoryOptions;
use crate::bot::app::verify::VerifyRequest;
use crate::bot::discord::message::choices;
use crate::bot::view::failure;

pub fn commands() -> Vec<Command> {
    vec![history(), fairness(), session(), verify()]
}

/// Offers the channel's game sessions.
pub async fn complete_session(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(ctx.data().complete_session(&caller(ctx), typed).await)
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn history(
    ctx: Context<'_>,
    #[autocomplete = "super::roll::complete_dice"] dice: Option<String>,
    player: Option<UserId>,
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
    #[max_length = 100] label: Option<String>,
    #[max_length = 100] text: Option<String>,
    #[max_length = 100] since: Option<String>,
    #[max_length = 100] until: Option<String>,
    earlier: Option<bool>,
) -> Outcome {
    let (player, earlier) = (player.map(UserId::get), earlier.unwrap_or_default());
    let options = HistoryOptions { player, session, label, text, since, until, earlier };
    respond(ctx, ctx.data().history(&caller(ctx), dice, options)).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn fairness(
    ctx: Context<'_>,
    player: Option<UserId>,
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
    die: Option<String>,
    faces: Option<String>,
    file: Option<Attachment>,
    counts: Option<bool>,
    #[max_length = 200] column: Option<String>,
    #[rename = "where"]
    #[max_length = 200]
    rows: Option<String>,
) -> Outcome {
    let (player, file) = (player.map(UserId::get), file.map(|file| attachment(ctx, file)));
    let options = SheetOptions { is_tally: counts, columns: column, rows };
    let request = FairnessRequest { player, session, die, faces, file, options };
    respond(ctx, ctx.data().fairness(&caller(ctx), request)).await
}

#[poise::command(slash_command, subcommands("start", "end", "list"))]
async fn session(ctx: Context<'_>) -> Outcome {
    // Discord never sends a command that has subcommands without one.
    respond(ctx, async { Err(failure::unknown().into()) }).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, #[max_length = 100] name: Option<String>) -> Outcome {
    respond(ctx, ctx.data().start_session(&caller(ctx), name.as_deref())).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().end_session(&caller(ctx))).await
}

#[poise::command(slash_command)]
async fn list(
    ctx: Context<'_>,
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    name: Option<String>,
    earlier: Option<bool>,
) -> Outcome {
    let earlier = earlier.unwrap_or_default();
    respond(ctx, ctx.data().list_sessions(&caller(ctx), name.as_deref(), earlier)).await
}

#[poise::command(slash_command)]
async fn verify(
    ctx: Context<'_>,
    file: Attachment,
    #[max_length = 100] commit: Option<String>,
    #[max_length = 100] head: Option<String>,
) -> Outcome {
    let request = VerifyRequest { file: attachment(ctx, file), commit, head };
    respond(ctx, async { ctx.data().verify(&caller(ctx), request) }).await
}
