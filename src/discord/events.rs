//! Routes gateway events: commands to poise, buttons and servers to the application.
//!
//! Buttons are known by their id alone, so they work after a restart.

use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};

use lru::LruCache;
use serenity::all::{Client, ComponentInteraction, Context, Framework, FullEvent, Interaction};
use tokio::sync::watch;

use super::exchange::{Exchange, Wish};
use super::{Bot, commands, message};
use crate::app::Error;
use crate::app::upkeep::Shard;
use crate::reply::{Action, OddsAction};
use crate::view::failure;

/// A second delivery follows the first closely. The store recognises a roll however late it comes.
const REMEMBERED: NonZero<usize> = NonZero::new(4096).unwrap();

/// Receives every event of this process's shards.
pub struct Events {
    bot: Arc<Bot>,
    commands: poise::Framework<Arc<Bot>, Error>,
    recent: Mutex<LruCache<u64, ()>>,
    /// Has a receiver for each event being handled, so it is closed when there is none.
    in_flight: watch::Sender<()>,
}

impl Events {
    /// `in_flight.closed()` will tell when no event is being handled.
    pub fn new(bot: Arc<Bot>, in_flight: watch::Sender<()>) -> Self {
        let commands = commands::framework(Arc::clone(&bot));
        Self { bot, commands, recent: Mutex::new(LruCache::new(REMEMBERED)), in_flight }
    }

    fn is_repeat(&self, interaction: u64) -> bool {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner).put(interaction, ()).is_some()
    }

    async fn interact(&self, context: Context, interaction: Interaction) {
        let id = interaction.id().get();
        let is_typing = matches!(interaction, Interaction::Autocomplete(_));
        match interaction {
            _ if !is_typing && self.is_repeat(id) => {}
            Interaction::Component(button) => self.press(&button).await,
            _ => {
                self.commands.dispatch(context, FullEvent::InteractionCreate { interaction }).await
            }
        }
        tracing::debug!(interaction = id, "handled");
    }

    async fn press(&self, button: &ComponentInteraction) {
        let action = message::action(&button.data.custom_id);
        let wish = match action {
            Some(Action::Roll(_) | Action::Odds(OddsAction::Roll(..))) => Wish::Roll,
            _ => Wish::Other,
        };
        let work = async {
            let action = action.ok_or_else(failure::unknown)?;
            self.bot.press(&super::caller::of_button(button), action).await
        };
        Exchange::of_button(&self.bot, button).answer(wish, Box::pin(work)).await;
    }
}

#[serenity::async_trait]
impl Framework for Events {
    async fn init(&mut self, client: &Client) {
        self.commands.init(client).await;
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _in_flight = self.in_flight.subscribe();
        match event {
            FullEvent::InteractionCreate { interaction } => {
                self.interact(context, interaction).await
            }
            FullEvent::Ready { ref data_about_bot } => {
                let servers: Vec<u64> =
                    data_about_bot.guilds.iter().map(|guild| guild.id.get()).collect();
                let (shard, total) =
                    data_about_bot.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
                self.commands.dispatch(context, event).await;
                if let Err(error) = self.bot.shard_ready(Shard { id: shard, total }, &servers).await
                {
                    tracing::warn!(%error, "could not note which servers the bot is in");
                }
                tracing::info!(shard, servers = servers.len(), "connected to Discord");
            }
            FullEvent::GuildCreate { guild, .. } => {
                note(guild.id.get(), self.bot.joined(guild.id.get()).await);
            }
            // An unavailable server is in an outage, and has not removed the bot.
            FullEvent::GuildDelete { incomplete: guild, .. } if !guild.unavailable => {
                note(guild.id.get(), self.bot.left(guild.id.get()).await);
            }
            _ => {}
        }
    }
}

fn note(server: u64, result: Result<(), impl std::fmt::Display>) {
    match result {
        Ok(()) => tracing::debug!(server, "noted"),
        Err(error) => tracing::error!(server, %error, "could not note joining or leaving a server"),
    }
}
