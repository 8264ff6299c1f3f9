//! One interaction's line back to Discord: a single first response, then edits and follow-ups.
//!
//! A message reaches the audience that it names, whatever was deferred before it.

use reqwest::Method;
use serde_json::{Value, json};

use super::message::Message;
use super::rest::{Error, Rest};
use crate::app::Place;
use crate::reply::{Audience, Reply};
use crate::view::failure;

/// Kinds of first response, by Discord's numbers.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_NEW_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

/// The flag of a message that only the caller sees.
const EPHEMERAL: u8 = 1 << 6;

/// More bytes than this might still be uploading when the deadline passes.
const QUICK_UPLOAD: usize = 256 << 10;

/// Sends the messages of one interaction.
pub struct Responder<'a> {
    rest: &'a Rest,
    callback: String,
    webhook: String,
    file_limit: usize,
    deferred: Option<Place>,
}

impl<'a> Responder<'a> {
    /// For the interaction with this `id` and `token`.
    pub fn new(rest: &'a Rest, application: u64, id: u64, token: &str, file_limit: usize) -> Self {
        let callback = format!("interactions/{id}/{token}/callback");
        let webhook = format!("webhooks/{application}/{token}");
        Self { rest, callback, webhook, file_limit, deferred: None }
    }

    /// Meets the deadline with a placeholder at `place`, unless one is up already.
    pub async fn defer(&mut self, place: Place) -> Result<(), Error> {
        if self.deferred.is_none() {
            let body = match place {
                Place::New(audience) => {
                    json!({ "type": DEFERRED_NEW_MESSAGE, "data": for_audience(json!({}), audience) })
                }
                Place::Pressed => json!({ "type": DEFERRED_UPDATE }),
            };
            self.rest.send(Method::POST, &self.callback, &body, &[]).await?;
            self.deferred = Some(place);
        }
        Ok(())
    }

    /// Sends the first message of the answer.
    pub async fn first(&mut self, place: Place, reply: Reply) -> Result<(), Error> {
        if reply.files.iter().map(|file| file.bytes.len()).sum::<usize>() > QUICK_UPLOAD {
            self.defer(place).await?;
        }
        match self.deferred {
            None => self.respond(place, reply).await,
            Some(deferred) if deferred == place => self.edit(reply).await,
            Some(Place::Pressed) => self.follow_up(reply).await,
            // A follow-up would fill an empty placeholder and take on its audience, so fill it first.
            Some(Place::New(_)) => {
                self.edit(failure::placeholder()).await?;
                self.follow_up(reply).await?;
                self.withdraw().await
            }
        }
    }

    /// Sends a further message.
    pub async fn follow_up(&self, reply: Reply) -> Result<(), Error> {
        let audience = reply.audience;
        let Message { fields, files } = Message::new(reply, self.file_limit);
        self.rest.send(Method::POST, &self.webhook, &for_audience(fields, audience), &files).await
    }

    /// Removes the placeholder, if there is one.
    pub async fn withdraw(&self) -> Result<(), Error> {
        match self.deferred {
            Some(Place::New(_)) => self.rest.delete(&self.original()).await,
            Some(Place::Pressed) | None => Ok(()),
        }
    }

    async fn respond(&self, place: Place, reply: Reply) -> Result<(), Error> {
        let Message { fields, files } = Message::new(reply, self.file_limit);
        let body = match place {
            Place::New(audience) => {
                json!({ "type": NEW_MESSAGE, "data": for_audience(fields, audience) })
            }
            Place::Pressed => json!({ "type": UPDATE, "data": fields }),
        };
        self.rest.send(Method::POST, &self.callback, &body, &files).await
    }

    async fn edit(&self, reply: Reply) -> Result<(), Error> {
        let Message { fields, files } = Message::new(reply, self.file_limit);
        self.rest.send(Method::PATCH, &self.original(), &fields, &files).await
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook)
    }
}

fn for_audience(mut fields: Value, audience: Audience) -> Value {
    if audience == Audience::Caller {
        fields["flags"] = EPHEMERAL.into();
    }
    fields
}
