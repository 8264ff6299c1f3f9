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

/// Show this channel's latest rolls, and chart them against chance.
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn history(
    ctx: Context<'_>,
    #[description = "A die such as d20 for its faces, or a roll such as 2d6 for its totals"]
    #[autocomplete = "super::roll::complete_dice"]
    dice: Option<String>,
    #[description = "Only this player's rolls"] player: Option<UserId>,
    #[description = "Only this game session, by name or number"]
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
    #[description = "Only rolls with this whole label"]
    #[max_length = 100]
    label: Option<String>,
    #[description = "Only rolls with this in their label, macro or character name"]
    #[max_length = 100]
    text: Option<String>,
    #[description = "From this day (2026-12-22, tuesday) or this long ago (7d)"]
    #[max_length = 100]
    since: Option<String>,
    #[description = "Up to this day (2026-12-22, tuesday) or this long ago (7d)"]
    #[max_length = 100]
    until: Option<String>,
    #[description = "True for this channel's own log, from before it joined a campaign"]
    earlier: Option<bool>,
) -> Outcome {
    let (player, earlier) = (player.map(UserId::get), earlier.unwrap_or_default());
    let options = HistoryOptions { player, session, label, text, since, until, earlier };
    respond(ctx, ctx.data().history(&caller(ctx), dice, options)).await
}

/// Test this channel's dice for bias, or the faces of a die of your own.
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn fairness(
    ctx: Context<'_>,
    #[description = "Show only this player's dice and luck"] player: Option<UserId>,
    #[description = "Show only this game session, by name or number"]
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
    #[description = "With faces or file: the die that you rolled by hand, such as d20"] die: Option<
        String,
    >,
    #[description = "With die: every face that it showed, such as 17 3 20"] faces: Option<String>,
    #[description = "With die: its faces in a text or CSV file"] file: Option<Attachment>,
    #[description = "True if the numbers say how often each face came up, False if they are the faces"]
    counts: Option<bool>,
    #[description = "The file's columns of faces: headings or numbers, with commas between them"]
    #[max_length = 200]
    column: Option<String>,
    #[description = "Only the file's rows that have this cell, such as kind=d20"]
    #[rename = "where"]
    #[max_length = 200]
    rows: Option<String>,
) -> Outcome {
    let (player, file) = (player.map(UserId::get), file.map(|file| attachment(ctx, file)));
    let options = SheetOptions { is_tally: counts, columns: column, rows };
    let request = FairnessRequest { player, session, die, faces, file, options };
    respond(ctx, ctx.data().fairness(&caller(ctx), request)).await
}

/// Run a game session, with a GM, hidden rolls and a proof.
#[poise::command(slash_command, subcommands("start", "end", "list"))]
async fn session(ctx: Context<'_>) -> Outcome {
    // Discord never sends a command that has subcommands without one.
    respond(ctx, async { Err(failure::unknown().into()) }).await
}

/// Start a game session here, with you as its GM.
#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[description = "What to call it"]
    #[max_length = 100]
    name: Option<String>,
) -> Outcome {
    respond(ctx, ctx.data().start_session(&caller(ctx), name.as_deref())).await
}

/// End the game session, and post its recap and proof.
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Outcome {
    respond(ctx, ctx.data().end_session(&caller(ctx))).await
}

/// List this channel's game sessions, or show one's recap and proof again.
#[poise::command(slash_command)]
async fn list(
    ctx: Context<'_>,
    #[description = "The game session to show, by name or number"]
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    name: Option<String>,
    #[description = "True for this channel's own log, from before it joined a campaign"]
    earlier: Option<bool>,
) -> Outcome {
    let earlier = earlier.unwrap_or_default();
    respond(ctx, ctx.data().list_sessions(&caller(ctx), name.as_deref(), earlier)).await
}

/// Check the proof file of a game session.
#[poise::command(slash_command)]
async fn verify(
    ctx: Context<'_>,
    #[description = "The file that /session end posted, of up to 4 MiB"] file: Attachment,
    #[description = "The commitment that /session start posted, or its first 8 digits"]
    #[max_length = 100]
    commit: Option<String>,
    #[description = "A head from the recap, or the proof digits under any roll"]
    #[max_length = 100]
    head: Option<String>,
) -> Outcome {
    let request = VerifyRequest { file: attachment(ctx, file), commit, head };
    respond(ctx, async { ctx.data().verify(&caller(ctx), request) }).await
}
