//! The life of one interaction: one first response, then edits and follow-ups.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::limits::{self, Upload};
use super::{items, require};
use crate::support::{Form, Message, Response};

#[derive(Default)]
pub enum Kind {
    #[default]
    Command,
    /// A button or a menu under this message.
    Component(Message),
    Autocomplete,
    /// With the message whose button opened it.
    Form(Option<Message>),
}

/// Why a request was not accepted.
pub enum Refusal {
    AlreadyAcknowledged,
    Broke(String),
    Barred(Bar),
}

/// Something that a server or a channel will not have in a message.
#[derive(Debug, Clone, Copy)]
pub enum Bar {
    Uploads,
    /// An AutoMod rule, which sees only what the channel would.
    Word(&'static str),
    /// Any message that the channel would see.
    Posting,
}

impl Bar {
    /// The status, code and message with which Discord refuses.
    pub fn refusal(self) -> (u16, u32, &'static str) {
        match self {
            Self::Uploads => {
                (403, 400_001, "Access to file uploads has been limited for this guild")
            }
            Self::Word(_) => (400, 200_000, "Message was blocked by automatic moderation"),
            Self::Posting => (403, 50013, "Missing Permissions"),
        }
    }

    fn stops(self, message: &Message) -> bool {
        match self {
            Self::Uploads => !message.files.is_empty(),
            Self::Word(word) => !message.private && message.content.contains(word),
            Self::Posting => !message.private,
        }
    }
}

#[derive(Default)]
pub struct Exchange {
    pub id: u64,
    pub kind: Kind,
    pub sent: Option<Instant>,
    pub deliveries: usize,
    pub file_limit: usize,
    pub forced_private: bool,
    pub bars: Vec<Bar>,
    /// An answer to the bot was lost, so it is right to repeat itself.
    pub may_repeat: bool,
    /// Recorded and not enforced, since a busy test machine is no fault of the bot's.
    pub latency: Option<Duration>,
    pub deferred: bool,
    pub original: Original,
    pub follow_ups: Vec<Message>,
    pub choices: Vec<(String, String)>,
    pub form: Option<Form>,
    /// What it has just made of the pressed message.
    pub update: Option<Message>,
    /// The id of the message that it wrote last.
    pub written: u64,
    /// The rules that the bot broke.
    pub broken: Vec<String>,
}

/// What `@original` stands for.
#[derive(Default)]
pub enum Original {
    #[default]
    Nothing,
    /// An empty message whose audience is already fixed.
    Thinking(Message),
    /// The pressed message, as it was.
    Untouched(Message),
    Shown(Message),
}

impl Kind {
    /// Discord's number for it.
    pub fn number(&self) -> u8 {
        match self {
            Self::Command => 2,
            Self::Component(_) => 3,
            Self::Autocomplete => 4,
            Self::Form(_) => 5,
        }
    }

    /// The message that it came from.
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Component(message) | Self::Form(Some(message)) => Some(message),
            Self::Command | Self::Autocomplete | Self::Form(None) => None,
        }
    }
}

impl From<String> for Refusal {
    fn from(rule: String) -> Self {
        Self::Broke(rule)
    }
}

impl Exchange {
    /// Takes the first response.
    pub fn respond(&mut self, body: &Value, uploads: &[Upload]) -> Result<(), Refusal> {
        if self.latency.is_some() {
            require(
                self.may_repeat || self.deliveries > 1,
                "an interaction has one first response",
            )?;
            return Err(Refusal::AlreadyAcknowledged);
        }
        let (data, number) = (&body["data"], body["type"].as_u64().unwrap_or(0));
        let pressed = self.kind.message().map(|it| Message { replaced: true, ..it.clone() });
        let unsuited = || format!("response {number} does not suit the interaction").into();
        self.original = match (number, &self.kind, pressed) {
            (8, Kind::Autocomplete, _) => {
                let choices = items(&data["choices"]);
                limits::choices(choices)?;
                let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
                self.choices =
                    choices.iter().map(|c| (text(&c["name"]), text(&c["value"]))).collect();
                Original::Nothing
            }
            (_, Kind::Autocomplete, _) => return Err(unsuited()),
            (9, Kind::Command | Kind::Component(_), pressed) => {
                self.form = Some(limits::form(data, pressed)?);
                Original::Nothing
            }
            (4, ..) => Original::Shown(self.fill(self.blank(data), data, uploads)?),
            (5, ..) => Original::Thinking(self.blank(data)),
            (6, _, Some(pressed)) => Original::Untouched(pressed),
            (7, _, Some(pressed)) => Original::Shown(self.fill(pressed, data, uploads)?),
            _ => return Err(unsuited()),
        };
        self.deferred = matches!(number, 5 | 6);
        self.latency = self.sent.map(|sent| sent.elapsed());
        Ok(())
    }

    /// Edits `@original`, whose audience cannot change.
    pub fn edit(&mut self, body: &Value, uploads: &[Upload]) -> Result<(), Refusal> {
        let (Original::Thinking(old) | Original::Untouched(old) | Original::Shown(old)) =
            &self.original
        else {
            return Err("there is no message to edit".to_owned().into());
        };
        self.original = Original::Shown(self.fill(old.clone(), body, uploads)?);
        Ok(())
    }

    /// Deletes `@original`.
    pub fn delete(&mut self) -> Result<(), Refusal> {
        let is_own = matches!(&self.original, Original::Thinking(old) | Original::Shown(old) if !old.replaced);
        require(is_own, "only a message of this interaction is deleted")?;
        self.original = Original::Nothing;
        Ok(())
    }

    /// Takes a follow-up. Straight after a defer, that fills the placeholder and keeps its audience.
    pub fn follow_up(&mut self, body: &Value, uploads: &[Upload]) -> Result<(), Refusal> {
        require(self.latency.is_some(), "a follow-up comes after the first response")?;
        if self.is_thinking() {
            return self.edit(body, uploads);
        }
        // Discord allows more where the bot is a member, but every command must work where it is not.
        require(self.follow_ups.len() < 5, "an interaction has at most 5 follow-ups")?;
        let message = self.fill(self.blank(body), body, uploads)?;
        self.follow_ups.push(message);
        Ok(())
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.original, Original::Thinking(_))
    }

    pub fn response(&self) -> Response {
        let first =
            if let Original::Shown(message) = &self.original { Some(message) } else { None };
        let messages = first.into_iter().chain(&self.follow_ups).cloned().collect();
        Response {
            id: self.id,
            messages,
            form: self.form.clone(),
            deferred: self.deferred,
            latency: self.latency,
        }
    }

    fn blank(&self, body: &Value) -> Message {
        let asked_private = body["flags"].as_u64().is_some_and(|flags| flags & 64 != 0);
        let earlier = usize::from(self.latency.is_some()) + self.follow_ups.len();
        let id = self.id + 1 + earlier as u64;
        Message { id, private: asked_private || self.forced_private, ..Message::default() }
    }

    fn fill(&mut self, old: Message, body: &Value, uploads: &[Upload]) -> Result<Message, Refusal> {
        let message = limits::message(old, body, uploads, self.file_limit)?;
        if let Some(&bar) = self.bars.iter().find(|bar| bar.stops(&message)) {
            return Err(Refusal::Barred(bar));
        }
        self.written = message.id;
        self.update = message.replaced.then(|| message.clone());
        Ok(message)
    }
}
