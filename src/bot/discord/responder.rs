//! One interaction's line back to Discord: a single first response, then edits and follow-ups.
//!
//! A message reaches the audience that it names, whatever was deferred before it.

use reqwest::Method;
use serde_json::Value;
use serenity::all::{CreateInteractionResponse, CreateInteractionResponseMessage};

use super::message::Message;
use super::rest::{Error, Repeat, Rest};
use super::{fallback, form};
use crate::bot::app::Place;
use crate::bot::language::Language;
use crate::bot::reply::{Audience, Form, Reply};
use crate::bot::view::failure;

/// More bytes than this might still be uploading when the deadline passes.
const QUICK_UPLOAD: usize = 256 << 10;

/// Sends the messages of one interaction.
pub struct Responder<'a> {
    rest: &'a Rest,
    callback: String,
    webhook: String,
    file_limit: usize,
    stage: Stage,
    /// The id of the message that shows this interaction's public rolls, once Discord has told it.
    pub logged_message: Option<u64>,
}

#[derive(Clone, Copy)]
enum Stage {
    Unanswered,
    /// A placeholder stands at this place.
    Deferred(Place),
    Answered,
}

/// The three requests that can carry a message.
#[derive(Clone, Copy)]
enum Route {
    Response(Place),
    Edit,
    FollowUp,
}

impl<'a> Responder<'a> {
    /// For the interaction with this `id` and `token`.
    pub fn new(rest: &'a Rest, application: u64, id: u64, token: &str, file_limit: usize) -> Self {
        let callback = format!("interactions/{id}/{token}/callback");
        let webhook = format!("webhooks/{application}/{token}");
        Self { rest, callback, webhook, file_limit, stage: Stage::Unanswered, logged_message: None }
    }

    /// Meets the deadline with a placeholder at `place`, unless that has been met already.
    pub async fn defer(&mut self, place: Place) -> Result<(), Error> {
        if let Stage::Unanswered = self.stage {
            let response = match place {
                Place::New(audience) => CreateInteractionResponse::Defer(
                    CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Caller),
                ),
                Place::Pressed => CreateInteractionResponse::Acknowledge,
            };
            self.rest.send(Method::POST, &self.callback, &response, &[], Repeat::Freely).await?;
            self.stage = Stage::Deferred(place);
        }
        Ok(())
    }

    /// Sends the next message. Only the first can go over the pressed one.
    pub async fn send(
        &mut self,
        place: Place,
        reply: &Reply,
        language: Language,
    ) -> Result<(), Error> {
        if reply.files.iter().map(|file| file.bytes.len()).sum::<usize>() > QUICK_UPLOAD {
            self.defer(place).await?;
        }
        let route = match self.stage {
            Stage::Unanswered => Route::Response(place),
            Stage::Deferred(deferred) if deferred == place => Route::Edit,
            Stage::Deferred(Place::New(_)) => {
                return self.beside_placeholder(reply, language).await;
            }
            Stage::Deferred(Place::Pressed) | Stage::Answered => Route::FollowUp,
        };
        self.post(route, reply, language).await?;
        self.stage = Stage::Answered;
        Ok(())
    }

    /// Changes the first message, which has been sent.
    pub async fn edit(&mut self, reply: &Reply, language: Language) -> Result<(), Error> {
        self.post(Route::Edit, reply, language).await
    }

    /// Opens `form`, and says whether that could be done. It has to be the first response.
    pub async fn open(&self, form: &Form, language: Language) -> bool {
        let Stage::Unanswered = self.stage else { return false };
        let response = form::response(form, language);
        let sent = self.rest.send(Method::POST, &self.callback, &response, &[], Repeat::Freely);
        sent.await.inspect_err(|error| tracing::warn!(%error, "a form did not open")).is_ok()
    }

    /// Removes the placeholder, if there is one.
    pub async fn withdraw(&mut self) -> Result<(), Error> {
        if let Stage::Deferred(Place::New(_)) = self.stage {
            self.rest.delete(&self.original()).await?;
            self.stage = Stage::Answered;
        }
        Ok(())
    }

    /// A follow-up would fill an empty placeholder and take on its audience. So that is filled
    /// first or, if Discord will not have that, removed.
    async fn beside_placeholder(&mut self, reply: &Reply, language: Language) -> Result<(), Error> {
        if self.post(Route::Edit, &failure::placeholder(), language).await.is_err() {
            self.withdraw().await?;
        }
        self.post(Route::FollowUp, reply, language).await?;
        self.withdraw().await
    }

    /// Sends `reply`, or as much of it as Discord will take.
    async fn post(&mut self, route: Route, reply: &Reply, language: Language) -> Result<(), Error> {
        let mut message = Message::new(reply, self.file_limit, language);
        loop {
            let Err(error) = self.request(route, &message, reply.is_logged).await else {
                return Ok(());
            };
            let Some(reduced) = fallback::reduced(message, &error) else { return Err(error) };
            tracing::debug!(%error, "sending less of a reply");
            message = reduced;
        }
    }

    async fn request(
        &mut self,
        route: Route,
        message: &Message<'_>,
        is_logged: bool,
    ) -> Result<(), Error> {
        let (rest, files) = (self.rest, &message.files);
        let answer = match route {
            Route::Response(place) => {
                let asked = if is_logged { "?with_response=true" } else { "" };
                let (path, body) = (format!("{}{asked}", self.callback), message.response(place));
                rest.send(Method::POST, &path, &body, files, Repeat::Freely).await
            }
            Route::Edit => {
                let path = self.original();
                rest.send(Method::PATCH, &path, &message.edit(), files, Repeat::Freely).await
            }
            Route::FollowUp => {
                let body = message.follow_up();
                rest.send(Method::POST, &self.webhook, &body, files, Repeat::IfUndone).await
            }
        }?;
        if is_logged {
            self.logged_message = message_id(&answer);
        }
        Ok(())
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook)
    }
}

/// The message that Discord's `answer` is, or that it names if it answers a first response.
fn message_id(answer: &[u8]) -> Option<u64> {
    let answer: Value = serde_json::from_slice(answer).ok()?;
    let id = answer.pointer("/interaction/response_message_id").or(answer.get("id"))?;
    id.as_str()?.parse().ok()
}
