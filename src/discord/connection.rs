//! Logs in, keeps this process's shards connected, and finishes its replies before leaving.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use secrecy::SecretString;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    ApplicationId, BotGateway, Client, ClientBuilder, GatewayIntents, InstallationContext,
    SessionStartLimit,
};
use tokio::sync::watch;

use super::events::Events;
use super::rest::Rest;
use super::{Bot, Closings, Error, commands, vitals};
use crate::app::{App, RateLimit};
use crate::config::{Config, Shards};

/// Logins left unused each day. Discord resets the token of a bot that uses them all.
const SPARE_LOGINS: u64 = 50;

/// A bot that Discord has accepted, ready to connect.
pub struct Connection {
    client: Client,
    shards: Shards,
    application: Application,
    bot: Arc<Bot>,
    in_flight: watch::Sender<()>,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    /// Has the key "1" if the application may be installed to an account.
    #[serde(default)]
    integration_types_config: HashMap<String, IgnoredAny>,
}

impl Application {
    fn installs(&self) -> &'static [InstallationContext] {
        if self.integration_types_config.contains_key("1") {
            &[InstallationContext::Guild, InstallationContext::User]
        } else {
            &[InstallationContext::Guild]
        }
    }
}

impl Connection {
    /// Does all that can fail before connecting. The process with shard 0 registers the commands.
    pub async fn log_in(app: App, config: &Config, token: &SecretString) -> Result<Self, Error> {
        let rest = Rest::new(token, config.discord_api_url.as_ref(), Arc::clone(&app.metrics))?;
        let gateway: BotGateway = rest.get("gateway/bot").await?;
        let total = gateway.shards.max(1);
        let shards = config.shards.unwrap_or(Shards { first: 0, last: total - 1, total });
        wait_for_logins(&gateway.session_start_limit, shards).await;

        let application: Application = rest.get("applications/@me").await?;
        if shards.first == 0 {
            let path = format!("applications/{}/commands", application.id);
            let definitions = serde_json::json!(commands::definitions(application.installs()));
            rest.send(Method::PUT, &path, &definitions, &[]).await?;
        }

        let http = rest.for_serenity();
        let bot = Arc::new(Bot { app, rest, limit: RateLimit::per_minute(config.rate_limit) });
        let in_flight = watch::Sender::new(());
        let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .framework(Events::new(Arc::clone(&bot), in_flight.clone()))
            .await?;
        // serenity looks the gateway up again, and falls back to Discord's own if that fails.
        *client.ws_url.lock().await = gateway.url;
        Ok(Self { client, shards, application, bot, in_flight })
    }

    /// The link that adds the bot to a server. It asks for no permissions, since replies need none.
    pub fn server_link(&self) -> String {
        self.link("scope=bot+applications.commands&permissions=0")
    }

    /// The link that adds the bot to an account, if the application allows that.
    pub fn account_link(&self) -> Option<String> {
        let is_allowed = self.application.installs().contains(&InstallationContext::User);
        is_allowed.then(|| self.link("scope=applications.commands&integration_type=1"))
    }

    fn link(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.application.id)
    }

    /// Answers interactions, resuming after drops, until Discord refuses the bot for good.
    pub async fn run(&mut self, closings: &mut Closings) -> Result<(), Error> {
        let Shards { first, last, total } = self.shards;
        tracing::info!(shards = %self.shards, "connecting to Discord");
        let manager = Arc::clone(&self.client.shard_manager);
        let stuck = vitals::watch(&manager, self.shards.count(), &self.bot.rest, &self.bot.metrics);
        tokio::select! {
            // Despite its type, serenity's range includes its end.
            ended = self.client.start_shard_range(first..last, total) => Ok(ended?),
            Some(error) = closings.next() => Err(serenity::Error::Gateway(error).into()),
            () = stuck => Err(Error::Stuck),
        }
    }

    /// Takes no more interactions.
    pub async fn disconnect(&self) {
        self.client.shard_manager.shutdown_all().await;
    }

    /// Waits until every interaction that was taken has been answered.
    pub async fn drain(&self) {
        self.in_flight.closed().await;
    }
}

/// However quickly a supervisor restarts a failing bot, it stops short of the day's last logins.
async fn wait_for_logins(limit: &SessionStartLimit, shards: Shards) {
    if limit.remaining < u64::from(shards.count()) + SPARE_LOGINS {
        let wait = Duration::from_millis(limit.reset_after);
        tracing::warn!(
            left = limit.remaining,
            ?wait,
            "today's logins are nearly used up; waiting for more"
        );
        tokio::time::sleep(wait).await;
    }
}
