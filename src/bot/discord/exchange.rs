//! Carries one command, button or form from its arrival to its last message.
//!
//! Whatever the command does, even panic, the caller hears back before Discord's deadline, and
//! only the caller hears of errors.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::{CommandInteraction, ComponentInteraction, ModalInteraction};

use super::responder::Responder;
use super::{Bot, caller, rest};
use crate::bot::app::{Answer, Caller, Ending, Error, Place, Refresh};
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Reply};
use crate::bot::store;
use crate::bot::view::failure;
use crate::bot::view::macros::form::{keeping, not_opened};

/// Slow work that is done by now is sent at once, with no "thinking" message before it.
const DEFER_SLOW_AFTER: Duration = Duration::from_secs(1);

/// Anything else is deferred now. The store gives up sooner, so this takes an overloaded machine.
const DEFER_ANY_AFTER: Duration = Duration::from_millis(2300);

/// A command under way. Its state is large, and unboxed it would be copied into every layer.
pub type Work<'a> = BoxFuture<'a, Result<Answer, Error>>;

/// What the caller is waiting for, which decides how a failure is worded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RequestKind {
    Roll,
    Other,
}

/// An interaction that has not been answered yet.
pub struct Exchange<'a> {
    bot: &'a Bot,
    responder: Responder<'a>,
    caller: Caller,
    arrived: Instant,
    /// What was typed into a form. Discord has closed that, so a failure must hand it back.
    typed: Option<Vec<String>>,
}

impl<'a> Exchange<'a> {
    /// For a slash command.
    pub fn of_command(bot: &'a Bot, command: &CommandInteraction) -> Self {
        Self::new(bot, caller::of_command(command), command.application_id.get(), &command.token)
    }

    /// For a pressed button.
    pub fn of_button(bot: &'a Bot, button: &ComponentInteraction) -> Self {
        Self::new(bot, caller::of_button(button), button.application_id.get(), &button.token)
    }

    /// For a form that was sent.
    pub fn of_form(bot: &'a Bot, sent: &ModalInteraction, typed: Option<Vec<String>>) -> Self {
        let exchange =
            Self::new(bot, caller::of_form(sent), sent.application_id.get(), &sent.token);
        Self { typed, ..exchange }
    }

    fn new(bot: &'a Bot, caller: Caller, application: u64, token: &str) -> Self {
        let responder =
            Responder::new(&bot.rest, application, caller.interaction, token, caller.file_limit);
        Self { bot, responder, caller, arrived: Instant::now(), typed: None }
    }

    /// Runs `work` unless the caller is over the rate limit, and sends what it gives.
    pub async fn answer(mut self, kind: RequestKind, work: Work<'_>) {
        let result = match self.bot.limits.commands.check(self.caller.user) {
            Ok(()) => self.complete(work).await,
            Err(wait) => Err(Error::RateLimited(wait)),
        };
        let interaction = self.caller.interaction;
        let (answer, mut ending) = match result {
            Ok(answer) => (answer, Ending::Answered),
            Err(error) => {
                let ending = error.ending();
                if ending == Ending::Failed {
                    tracing::error!(interaction, %error, "a command failed");
                }
                (
                    self.typed.as_deref().into_iter().fold(explain(error, kind), keeping).into(),
                    ending,
                )
            }
        };
        if let Err(error) = self.send(answer).await {
            tracing::warn!(interaction, %error, "a reply was not delivered");
            ending = Ending::Undelivered;
        }
        self.bot.metrics.count_interaction(ending, self.arrived.elapsed());
        if let Some(message) = self.responder.logged_message
            && let Err(error) = self.bot.store.keep_message(interaction, message).await
        {
            tracing::warn!(interaction, %error, "a roll will have no link to its message");
        }
    }

    /// Runs `work`, and the slow work that it hands back.
    async fn complete(&mut self, work: Work<'_>) -> Result<Answer, Error> {
        // The audience is not known yet. From these places a message can still go to any.
        let undecided =
            self.caller.pressed.map_or(Place::New(Audience::Caller), |_| Place::Pressed);
        let mut answer = self.wait_for(work, DEFER_ANY_AFTER, undecided).await?;
        while let Answer::Slow(place, work) = answer {
            answer = self.wait_for(work, DEFER_SLOW_AFTER, place).await?;
        }
        Ok(answer)
    }

    /// Never abandons `work`, which may be halfway through a write.
    async fn wait_for(
        &mut self,
        work: Work<'_>,
        defer_after: Duration,
        place: Place,
    ) -> Result<Answer, Error> {
        let mut work = pin!(without_panic(work));
        match tokio::time::timeout_at((self.arrived + defer_after).into(), &mut work).await {
            Ok(result) => result,
            // If deferring fails, so will the reply, and that is logged.
            Err(_) => tokio::join!(work, self.responder.defer(place)).0,
        }
    }

    async fn send(&mut self, answer: Answer) -> Result<(), rest::Error> {
        let (place, first, follow_ups) = match answer {
            Answer::Update(first, rest) if may_replace(self.caller.pressed, &first) => {
                (Place::Pressed, first, rest)
            }
            Answer::Reply(first, rest) | Answer::Update(first, rest) => {
                (Place::New(first.audience), first, rest)
            }
            Answer::Live(first, refresh) => return self.send_live(first, refresh).await,
            Answer::Form(form)
                if self
                    .responder
                    .open(&form, self.language(Place::New(Audience::Caller)))
                    .await =>
            {
                return Ok(());
            }
            Answer::Form(_) => (Place::New(Audience::Caller), not_opened(), Vec::new()),
            Answer::Nothing | Answer::Slow(..) => return self.responder.withdraw().await,
        };
        let follow_ups = follow_ups.into_iter().map(|reply| (Place::New(reply.audience), reply));
        let mut outcome = Ok(());
        for (place, reply) in std::iter::once((place, first)).chain(follow_ups) {
            let Err(error) = self.post(place, &reply).await else { continue };
            // There are only five follow-ups, so the caller is told once.
            if outcome.is_ok() {
                outcome = Err(self.report_loss(error, reply).await?);
            }
        }
        outcome
    }

    async fn post(&mut self, place: Place, reply: &Reply) -> Result<(), rest::Error> {
        self.responder.send(place, reply, self.language(place)).await
    }

    /// The language of whoever sees a message at `place`.
    fn language(&self, place: Place) -> Language {
        let audience = match place {
            Place::New(audience) => audience,
            Place::Pressed => self.caller.pressed.unwrap_or(Audience::Everyone),
        };
        self.bot.language(&self.caller, audience)
    }

    /// Whichever of several updates arrives last finds what the others added, so the message ends whole.
    async fn send_live(&mut self, mut shown: Reply, refresh: Refresh) -> Result<(), rest::Error> {
        let place = self.caller.pressed.map_or(Place::New(shown.audience), |_| Place::Pressed);
        if let Err(error) = self.post(place, &shown).await {
            return Err(self.report_loss(error, shown).await?);
        }
        while let Ok(current) = refresh().await
            && current.blocks != shown.blocks
        {
            self.responder.edit(&current, self.language(place)).await?;
            shown = current;
        }
        Ok(())
    }

    /// Tells the caller in private that `lost` was not posted, and hands `error` back. It fails if
    /// nothing can be sent at all.
    async fn report_loss(
        &mut self,
        error: rest::Error,
        lost: Reply,
    ) -> Result<rest::Error, rest::Error> {
        let private = Place::New(Audience::Caller);
        let notice = match &error {
            rest::Error::Rejected { message, .. } => {
                // What the channel may not see, its caller still may.
                let notice = failure::not_posted(message);
                let with_text = lost.blocks.into_iter().fold(notice.clone(), Reply::block);
                if self.post(private, &with_text).await.is_ok() {
                    return Ok(error);
                }
                notice
            }
            rest::Error::Unconfirmed(_) => failure::perhaps_not_posted(),
            rest::Error::Refused { .. } | rest::Error::Network(_) => return Err(error),
        };
        self.post(private, &notice).await.map(|()| error)
    }
}

/// A private reply never takes the place of a public message.
fn may_replace(pressed: Option<Audience>, reply: &Reply) -> bool {
    pressed
        .is_some_and(|seen_by| seen_by == Audience::Caller || reply.audience == Audience::Everyone)
}

async fn without_panic(work: Work<'_>) -> Result<Answer, Error> {
    // The panic hook has already printed the message and its place.
    let caught = AssertUnwindSafe(work).catch_unwind().await;
    caught.unwrap_or_else(|_| Err(Error::Internal("it panicked".into())))
}

fn explain(error: Error, kind: RequestKind) -> Reply {
    match error {
        Error::Refused(reply) => Reply { audience: Audience::Caller, ..reply },
        Error::Store(store::Error::Unconfirmed) => failure::unconfirmed(),
        Error::Store(_) if kind == RequestKind::Roll => failure::not_rolled(),
        Error::Store(_) => failure::store_unavailable(),
        Error::NoEntropy(_) => failure::no_entropy(),
        Error::AlreadyWorking => failure::already_working(),
        Error::Busy => failure::busy(),
        Error::RateLimited(wait) => failure::rate_limited(wait),
        Error::Overspent(wait) => failure::overspent(wait),
        Error::TooLargeToKeep => failure::too_large_to_keep(),
        Error::Internal(_) => failure::internal(),
    }
}

#[cfg(test)]
mod tests;
