//! Routes gateway events: commands to poise, and buttons, forms and servers to the application.
//!
//! Buttons and forms are known by their id alone, so they work after a restart.

use std::num::NonZero;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lru::LruCache;
use serde_json::Value;
use serenity::all::{
    ComponentInteraction, Context, Event, FullEvent, Interaction, InteractionType,
    ModalInteraction, RawEventHandler, Ready, ShardManager, UnknownEvent, UserId,
};
use tokio::sync::watch;

use super::exchange::{Exchange, RequestKind};
use super::responder::Responder;
use super::{Bot, commands, form, message, repair};
use crate::bot::app::upkeep::Shard;
use crate::bot::app::{Error, Place};
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, FormAction, GroupAction, OddsAction};
use crate::bot::view::failure;

/// A second delivery follows the first closely. The store recognises a roll however late it comes.
const REMEMBERED: NonZero<usize> = NonZero::new(4096).unwrap();

/// Receives every event of this process's shards, even one that serenity cannot read.
pub struct Events {
    bot: Arc<Bot>,
    commands: poise::FrameworkOptions<Arc<Bot>, Error>,
    /// Set before any shard starts.
    shard_manager: Arc<OnceLock<Arc<ShardManager>>>,
    recent: Mutex<LruCache<u64, ()>>,
    /// Has a receiver for each event being handled, so it is closed when there is none.
    in_flight: watch::Sender<()>,
}

impl Events {
    /// `in_flight.closed()` will tell when no event is being handled.
    pub fn new(
        bot: Arc<Bot>,
        shard_manager: Arc<OnceLock<Arc<ShardManager>>>,
        in_flight: watch::Sender<()>,
    ) -> Self {
        let recent = Mutex::new(LruCache::new(REMEMBERED));
        Self { bot, commands: commands::options(), shard_manager, recent, in_flight }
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
            Interaction::Modal(sent) => self.submit(&sent).await,
            _ => {
                let Some(shard_manager) = self.shard_manager.get() else { return };
                let framework = poise::FrameworkContext {
                    serenity_context: &context,
                    // Only prefix commands use it, and there are none.
                    bot_id: UserId::new(interaction.application_id().get()),
                    options: &self.commands,
                    user_data: &self.bot,
                    shard_manager,
                };
                poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await
            }
        }
        tracing::debug!(interaction = id, "handled");
    }

    async fn press(&self, button: &ComponentInteraction) {
        let action = message::action(&button.data.custom_id);
        let kind = match action {
            Some(Action::Group(GroupAction::Close(_))) => RequestKind::Other,
            Some(
                Action::Roll(_)
                | Action::Follow(_)
                | Action::Group(_)
                | Action::Odds(OddsAction::Roll(..)),
            ) => RequestKind::Roll,
            _ => RequestKind::Other,
        };
        let work = async {
            let action = action.ok_or_else(failure::unknown)?;
            let picked = message::picked(&button.data.kind).ok_or_else(failure::unknown)?;
            self.bot.press(&super::caller::of_button(button), action, picked).await
        };
        Exchange::of_button(&self.bot, button).answer(kind, Box::pin(work)).await;
    }

    async fn submit(&self, sent: &ModalInteraction) {
        let (action, values) =
            (serde_json::from_str(&sent.data.custom_id).ok(), form::values(&sent.data));
        // Only a macro is long enough to be worth handing back.
        let (kind, typed) = match action {
            Some(FormAction::Macro(_)) | None => (RequestKind::Other, Some(values.clone())),
            Some(_) => (RequestKind::Roll, None),
        };
        let work = async {
            let action = action.ok_or_else(failure::unknown)?;
            self.bot.submit(&super::caller::of_form(sent), action, values).await
        };
        Exchange::of_form(&self.bot, sent, typed).answer(kind, Box::pin(work)).await;
    }

    async fn ready(&self, ready: &Ready) {
        let servers: Vec<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
        let (shard, total) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        if let Err(error) = self.bot.shard_ready(Shard { id: shard, total }, &servers).await {
            tracing::warn!(%error, "could not note which servers the bot is in");
        }
        tracing::info!(shard, servers = servers.len(), "connected to Discord");
    }

    /// Does what can still be done with an event that serenity could not read.
    async fn handle_unreadable(
        &self,
        context: Context,
        UnknownEvent { kind, mut value, .. }: UnknownEvent,
    ) {
        if kind == "INTERACTION_CREATE"
            && let Ok(interaction) = repair::interaction(&mut value)
        {
            return self.interact(context, interaction).await;
        }
        // The reason is left out, since it can quote the event, and so a token.
        let id = number(&value["id"]);
        tracing::warn!(kind, id, "could not read an event from Discord");
        match (kind.as_str(), id) {
            ("INTERACTION_CREATE", Some(id)) => self.refuse_unreadable(id, &value).await,
            ("GUILD_CREATE", Some(server)) => note(server, self.bot.joined(server).await),
            _ => {}
        }
    }

    /// Tells the sender of an unreadable interaction that it was not carried out.
    async fn refuse_unreadable(&self, id: u64, interaction: &Value) {
        let is_typing = interaction["type"] == u8::from(InteractionType::Autocomplete);
        if let Some(token) = interaction["token"].as_str()
            && let Some(application) = number(&interaction["application_id"])
            && !is_typing
            && !self.is_repeat(id)
        {
            let mut responder = Responder::new(&self.bot.rest, application, id, token, 0);
            let language = Language::of_locale(interaction["locale"].as_str().unwrap_or_default());
            let sent = responder
                .send(Place::New(Audience::Caller), &failure::unreadable(), language)
                .await;
            if let Err(error) = sent {
                tracing::warn!(interaction = id, %error, "a reply was not delivered");
            }
        }
        tracing::debug!(interaction = id, "handled");
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let _in_flight = self.in_flight.subscribe();
        match event {
            Event::InteractionCreate(event) => self.interact(context, event.interaction).await,
            Event::Ready(event) => self.ready(&event.ready).await,
            Event::GuildCreate(event) => {
                note(event.guild.id.get(), self.bot.joined(event.guild.id.get()).await);
            }
            // An unavailable server is in an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                note(event.guild.id.get(), self.bot.left(event.guild.id.get()).await);
            }
            Event::Unknown(event) => self.handle_unreadable(context, event).await,
            _ => {}
        }
    }
}

fn number(id: &Value) -> Option<u64> {
    id.as_str()?.parse().ok()
}

fn note(server: u64, result: Result<(), impl std::fmt::Display>) {
    match result {
        Ok(()) => tracing::debug!(server, "noted"),
        Err(error) => tracing::error!(server, %error, "could not note joining or leaving a server"),
    }
}
