//! `/roll`, `/r`, `/macro` and `/help`.

use poise::ChoiceParameter;
use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::handler::{Command, Context, Outcome, attachment, caller, respond};
use crate::bot::app::complete::DiceOption;
use crate::bot::app::macros::SaveRequest;
use crate::bot::app::roll::RollRequest;
use crate::bot::discord::message::choices;
use crate::bot::reply::Scope;
use crate::bot::store::Visibility;
use crate::dice::script::Purpose;

pub fn commands() -> Vec<Command> {
    let short = Command { name: "r".into(), qualified_name: "r".into(), ..roll() };
    vec![roll(), short, macros(), help()]
}

/// Completes the `dice` option of any command.
pub async fn complete_dice(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let option = match &*ctx.command().name {
        "odds" => DiceOption::For(Purpose::Odds),
        "stats" => DiceOption::For(Purpose::Stats),
        "simulate" => DiceOption::For(Purpose::Simulate),
        "group" => DiceOption::OfGroup,
        _ => DiceOption::For(Purpose::Roll),
    };
    choices(ctx.data().complete_dice(&caller(ctx), typed, option).await)
}

async fn complete_macro(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(ctx.data().complete_macro(&caller(ctx), typed).await)
}

async fn complete_topic(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(ctx.data().complete_topic(&caller(ctx), typed))
}

#[derive(ChoiceParameter)]
enum VisibilityChoice {
    #[name = "public"]
    Public,
    #[name = "private"]
    Private,
    #[name = "gm"]
    Gm,
    #[name = "blind"]
    Blind,
}

#[poise::command(slash_command)]
async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "complete_dice"] dice: String,
    label: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> Outcome {
    let visibility = match visibility {
        None | Some(VisibilityChoice::Public) => Visibility::Public,
        Some(VisibilityChoice::Private) => Visibility::Private,
        Some(VisibilityChoice::Gm) => Visibility::Gm,
        Some(VisibilityChoice::Blind) => Visibility::Blind,
    };
    respond(ctx, ctx.data().roll(&caller(ctx), RollRequest { dice, label, visibility })).await
}

#[derive(ChoiceParameter)]
enum ScopeChoice {
    #[name = "me"]
    Me,
    #[name = "server"]
    Server,
    #[name = "character"]
    Character,
}

impl From<ScopeChoice> for Scope {
    fn from(choice: ScopeChoice) -> Self {
        match choice {
            ScopeChoice::Me => Self::Me,
            ScopeChoice::Server => Self::Server,
            ScopeChoice::Character => Self::Character,
        }
    }
}

#[poise::command(
    slash_command,
    rename = "macro",
    subcommands("save", "list", "delete", "export", "import"),
    subcommand_required
)]
async fn macros(_: Context<'_>) -> Outcome {
    Ok(())
}

#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    name: String,
    #[autocomplete = "complete_dice"] dice: Option<String>,
    scope: Option<ScopeChoice>,
) -> Outcome {
    let request = SaveRequest { name, dice, scope: scope.map(Scope::from) };
    respond(ctx, ctx.data().save_macro(&caller(ctx), request)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, scope: Option<ScopeChoice>) -> Outcome {
    respond(ctx, ctx.data().list_macros(&caller(ctx), scope.map(Scope::from))).await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "complete_macro"]
    #[max_length = 100]
    name: String,
    scope: Option<ScopeChoice>,
) -> Outcome {
    let scope = scope.map(Scope::from);
    respond(ctx, ctx.data().delete_macro(&caller(ctx), &name, scope)).await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>, scope: Option<ScopeChoice>) -> Outcome {
    let scope = scope.map(Scope::from);
    respond(ctx, ctx.data().export_macros(&caller(ctx), scope)).await
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment, scope: Option<ScopeChoice>) -> Outcome {
    let scope = scope.map(Scope::from);
    respond(ctx, ctx.data().import_macros(&caller(ctx), attachment(ctx, file), scope)).await
}

#[poise::command(slash_command)]
async fn help(
    ctx: Context<'_>,
    #[autocomplete = "complete_topic"] topic: Option<String>,
) -> Outcome {
    respond(ctx, ctx.data().help(&caller(ctx), topic.as_deref())).await
}
