//! `/export`, `/settings` and `/forget`.

use poise::{ChoiceParameter, CommandParameterChoice};
use serenity::all::RoleId;

use super::fairness::complete_session;
use super::handler::{Command, Context, Outcome, caller, respond};
use crate::bot::app::export::{ExportRequest, Format};
use crate::bot::app::forget::ForgetScope;
use crate::bot::app::settings::SettingsRequest;
use crate::bot::reply::ExportFormat;
use crate::dice::notation::Dialect;

pub fn commands() -> Vec<Command> {
    vec![export(), settings(), forget()]
}

#[derive(ChoiceParameter)]
enum FormatChoice {
    #[name = "csv"]
    Csv,
    #[name = "json"]
    Json,
    #[name = "html"]
    Html,
}

/// Download this channel's public rolls.
#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    #[description = "csv for spreadsheets (the default), json for programs, html for a page to publish"]
    format: Option<FormatChoice>,
    #[description = "Only this game session, by name or number"]
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
    #[description = "True for this channel's own log, from before it joined a campaign"]
    earlier: Option<bool>,
) -> Outcome {
    let format = match format {
        None | Some(FormatChoice::Csv) => Format::Rolls(ExportFormat::Csv),
        Some(FormatChoice::Json) => Format::Rolls(ExportFormat::Json),
        Some(FormatChoice::Html) => Format::Page,
    };
    let request = ExportRequest { format, session, earlier: earlier.unwrap_or_default() };
    respond(ctx, ctx.data().export(&caller(ctx), request)).await
}

struct DialectChoice(Dialect);

impl ChoiceParameter for DialectChoice {
    fn list() -> std::borrow::Cow<'static, [CommandParameterChoice]> {
        let choice = |dialect: &Dialect| CommandParameterChoice {
            name: dialect.name().into(),
            localizations: Default::default(),
            __non_exhaustive: (),
        };
        Dialect::ALL.iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        Dialect::ALL.get(index).copied().map(Self)
    }

    fn from_name(name: &str) -> Option<Self> {
        name.parse().ok().map(Self)
    }

    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn localized_name(&self, _locale: &str) -> Option<&'static str> {
        None
    }
}

/// Show or change this server's settings.
#[poise::command(slash_command, guild_only, default_member_permissions = "MANAGE_GUILD")]
async fn settings(
    ctx: Context<'_>,
    #[description = "Who may start game sessions; @everyone clears it"] gm_role: Option<RoleId>,
    #[description = "Read dice as another tool does"] dialect: Option<DialectChoice>,
    #[description = "Erase rolls older than this many days, for good; 0 keeps them"]
    #[min = 0]
    #[max = 36_500]
    keep_days: Option<i64>,
) -> Outcome {
    let (gm_role, dialect) = (gm_role.map(RoleId::get), dialect.map(|choice| choice.0));
    let request = SettingsRequest { gm_role, dialect, keep_days };
    respond(ctx, ctx.data().settings(&caller(ctx), request)).await
}

#[derive(ChoiceParameter)]
enum ScopeChoice {
    #[name = "me"]
    Me,
    #[name = "channel"]
    Channel,
    #[name = "campaign"]
    Campaign,
}

/// Erase your data, or this channel's log. Asks first.
#[poise::command(slash_command)]
async fn forget(
    ctx: Context<'_>,
    #[description = "me: your data everywhere (the default); channel: all rolled here; campaign: its whole log"]
    scope: Option<ScopeChoice>,
) -> Outcome {
    let scope = match scope {
        None | Some(ScopeChoice::Me) => ForgetScope::Me,
        Some(ScopeChoice::Channel) => ForgetScope::Channel,
        Some(ScopeChoice::Campaign) => ForgetScope::Campaign,
    };
    respond(ctx, ctx.data().forget(&caller(ctx), scope)).await
}
