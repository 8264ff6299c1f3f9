//! Logs in, keeps this process's shards connected, and finishes its replies before leaving.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::{BotGateway, Client, ClientBuilder, GatewayIntents, SessionStartLimit};
use tokio::sync::watch;

use super::application::Application;
use super::events::Events;
use super::rest::Rest;
use super::{Bot, Closings, Error, watchdog};
use crate::bot::app::App;
use crate::bot::config::{Config, Shards};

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

impl Connection {
    /// Does all that can fail before connecting. The process with shard 0 registers the commands.
    pub async fn log_in(app: App, config: &Config, token: &SecretString) -> Result<Self, Error> {
        let rest = Rest::new(token, config.discord_api_url.as_ref(), Arc::clone(&app.metrics))?;
        let gateway: BotGateway = rest.get("gateway/bot").await?;
        let total = gateway.shards.max(1);
        let shards = config.shards.unwrap_or(Shards { first: 0, last: total - 1, total });
        wait_for_logins(&gateway.session_start_limit, shards).await;

        let application: Application = rest.get("applications/@me").await?;
        application.mistakes().for_each(|mistake| tracing::error!("{mistake}"));
        if shards.first == 0 {
            application.register(&rest).await?;
        }

        let http = rest.for_serenity();
        let (bot, in_flight) = (Arc::new(Bot { app, rest }), watch::Sender::new(()));
        let shard_manager = Arc::new(OnceLock::new());
        let events = Events::new(Arc::clone(&bot), Arc::clone(&shard_manager), in_flight.clone());
        let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .raw_event_handler(events)
            .await?;
        shard_manager.get_or_init(|| Arc::clone(&client.shard_manager));
        // serenity looks the gateway up again, and falls back to Discord's own if that fails.
        *client.ws_url.lock().await = gateway.url;
        Ok(Self { client, shards, application, bot, in_flight })
    }

    pub fn application(&self) -> &Application {
        &self.application
    }

    /// Answers interactions, resuming after drops, until Discord refuses the bot for good.
    pub async fn run(&mut self, closings: &mut Closings) -> Result<(), Error> {
        let Shards { first, last, total } = self.shards;
        tracing::info!(shards = %self.shards, "connecting to Discord");
        let manager = Arc::clone(&self.client.shard_manager);
        let stuck =
            watchdog::watch(&manager, self.shards.count(), &self.bot.rest, &self.bot.metrics);
        tokio::select! {
            // Despite its type, serenity's range includes its end.
            ended = self.client.start_shard_range(first..last, total) => Ok(ended?),
            Some(error) = closings.until_fatal(&manager) => Err(serenity::Error::Gateway(error).into()),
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
