//! `/export`, `/settings` and `/forget`.

use poise::{ChoiceParameter, CommandParameterChoice, SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue, RoleId,
};

use super::fairness::complete_session;
use super::handler::{Command, Context, Outcome, caller, respond};
use crate::bot::app::export::{ExportRequest, Format};
use crate::bot::app::forget::ForgetScope;
use crate::bot::app::settings::SettingsRequest;
use crate::bot::language::Language;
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

#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    format: Option<FormatChoice>,
    #[autocomplete = "complete_session"]
    #[max_length = 100]
    session: Option<String>,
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

/// A language's code, or `auto` for none. poise would send a position, which a new language shifts.
struct LanguageChoice(Option<Language>);

#[poise::async_trait]
impl SlashArgument for LanguageChoice {
    async fn extract(
        _: &serenity::all::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let chosen = match value {
            ResolvedValue::String("auto") => Some(None),
            ResolvedValue::String(code) => Language::of_code(code).map(Some),
            _ => None,
        };
        chosen
            .map(Self)
            .ok_or_else(|| SlashArgError::new_command_structure_mismatch("no such language"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let codes = Language::all().map(Language::code).chain(["auto"]);
        codes.fold(option.kind(CommandOptionType::String), |it, code| {
            it.add_string_choice(code, code)
        })
    }
}

#[poise::command(slash_command, guild_only, default_member_permissions = "MANAGE_GUILD")]
async fn settings(
    ctx: Context<'_>,
    gm_role: Option<RoleId>,
    dialect: Option<DialectChoice>,
    #[min = 0]
    #[max = 36_500]
    keep_days: Option<i64>,
    language: Option<LanguageChoice>,
) -> Outcome {
    let (gm_role, dialect) = (gm_role.map(RoleId::get), dialect.map(|choice| choice.0));
    let request =
        SettingsRequest { gm_role, dialect, keep_days, language: language.map(|it| it.0) };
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

#[poise::command(slash_command)]
async fn forget(ctx: Context<'_>, scope: Option<ScopeChoice>) -> Outcome {
    let scope = match scope {
        None | Some(ScopeChoice::Me) => ForgetScope::Me,
        Some(ScopeChoice::Channel) => ForgetScope::Channel,
        Some(ScopeChoice::Campaign) => ForgetScope::Campaign,
    };
    respond(ctx, ctx.data().forget(&caller(ctx), scope)).await
}
