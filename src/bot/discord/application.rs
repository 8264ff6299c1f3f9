//! The application as its developer portal describes it: how it is installed, what there would
//! keep the bot from working, and its commands.

use std::collections::HashMap;

use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InstallationContext};

use super::commands;
use super::rest::{Error, Repeat, Rest};
use crate::bot::language::Language;

/// The kind of command that launches an Activity. Discord makes it, and refuses a list without it.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    /// Has the key "0" if it may be added to a server, and "1" if to an account.
    #[serde(default)]
    integration_types_config: HashMap<String, IgnoredAny>,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    bot_require_code_grant: bool,
}

impl Application {
    /// The settings of the portal that the host must change, each with how.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static str> {
        let is_diverted =
            self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
        let endpoint = "no command will reach the bot, because the application has an Interactions \
            Endpoint URL. Clear it under General Information in the developer portal.";
        let grant = "the invite link will not add the bot, because the application requires an \
            OAuth2 code grant. Turn off Requires OAuth2 Code Grant under Bot in the developer portal.";
        [is_diverted.then_some(endpoint), self.bot_require_code_grant.then_some(grant)]
            .into_iter()
            .flatten()
    }

    /// Each place that the bot can be added to, with the link that does it. The link asks for no
    /// permissions, since replies need none.
    pub fn links(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.installs().into_iter().map(|install| {
            let (place, query) = match install {
                InstallationContext::User => {
                    ("your own account", "scope=applications.commands&integration_type=1")
                }
                _ => ("a server", "scope=bot+applications.commands&permissions=0"),
            };
            (place, format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id))
        })
    }

    /// Replaces the application's commands with this version's.
    pub async fn register(&self, rest: &Rest) -> Result<(), Error> {
        let path = format!("applications/{}/commands", self.id);
        // If this fails, Discord itself still refuses to drop an entry point.
        let listed = rest.get::<Vec<Value>>(&format!("{path}?with_localizations=true")).await;
        let mut all = listed.unwrap_or_default();
        all.retain(|command| command["type"] == ENTRY_POINT);
        let put = async |languages: &[Language]| {
            let ours = commands::definitions(&self.installs(), languages);
            let all = Vec::from_iter(all.iter().cloned().chain(ours.iter().map(|it| json!(it))));
            rest.send(Method::PUT, &path, &all, &[], Repeat::Freely).await.map(drop)
        };
        match put(&Vec::from_iter(Language::all())).await {
            // One locale or description that Discord will not have must not cost all the commands.
            Err(error @ Error::Rejected { .. }) => {
                tracing::warn!(%error, "Discord refused the commands, so they are sent again in English only");
                put(&[]).await
            }
            other => other,
        }
    }

    /// The ways of installing that are ticked. An application that names none is for servers.
    fn installs(&self) -> Vec<InstallationContext> {
        let is_ticked = |key| self.integration_types_config.contains_key(key);
        match (is_ticked("0"), is_ticked("1")) {
            (true, true) => vec![InstallationContext::Guild, InstallationContext::User],
            (false, true) => vec![InstallationContext::User],
            (_, false) => vec![InstallationContext::Guild],
        }
    }
}
