//! Requests to Discord's REST API, repeated after a 429, a 5xx or a lost connection
//! wherever that cannot make Discord act twice.
//!
//! They bypass serenity's rate limiter, which ignores `DISCORD_API_URL`, keeps a bucket for every
//! interaction for ever, and has nothing to pace: each interaction has a limit of its own.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{Http, HttpBuilder};
use tokio::sync::Semaphore;

use crate::bot::app::Metrics;
use crate::bot::reply::File;

const DISCORD: &str = "https://discord.com";
const FILE_HOSTS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
/// Requests under way at once. Each takes a socket, and a process often has only 1,024.
const CONNECTIONS: usize = 200;
const ATTEMPTS: u32 = 5;
/// Doubles each time, which fits every attempt inside the three seconds of a first response.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const TIMEOUT: Duration = Duration::from_secs(15);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(120);
/// Discord's code for a second first response.
const ALREADY_ACKNOWLEDGED: u32 = 40060;

/// A request that failed for good. It never holds the URL, which may contain a token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord answered {status}: {message}")]
    Refused { status: StatusCode, code: u32, message: String },
    /// Discord will not have what the request holds, but might have something else.
    #[error("Discord answered with the code {code}: {message}")]
    Rejected { code: u32, message: String },
    #[error("{0}")]
    Network(String),
    /// It may have taken effect, and is not safe to repeat.
    #[error("{0}, and the request may have taken effect")]
    Unconfirmed(Box<Error>),
}

/// When a request that failed may be sent again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    /// Discord refuses a second one, or it changes nothing.
    Freely,
    /// Only if Discord is known not to have acted on it.
    IfUndone,
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        let error: &dyn std::error::Error = &error.without_url();
        let causes = std::iter::successors(Some(error), |error| error.source());
        Self::Network(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    }
}

/// Whether `url` is where the Discord at `base` keeps files.
fn is_file_host(url: &Url, base: &str) -> bool {
    let origin = url.origin().ascii_serialization();
    FILE_HOSTS.contains(&&*origin)
        || Url::parse(base).is_ok_and(|base| base.origin() == url.origin())
}

/// The way to Discord, or to whatever stands in for it.
pub struct Rest {
    client: Client,
    connections: Semaphore,
    base: String,
    token: SecretString,
    metrics: Arc<Metrics>,
}

impl Rest {
    /// With a `base`, only the download of an attachment can go anywhere else.
    pub fn new(
        token: &SecretString,
        base: Option<&Url>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Error> {
        let client = base
            .map_or_else(Client::builder, |_| Client::builder().no_proxy())
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(redirect::Policy::none())
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(CONNECTIONS)
            .build()?;
        let base = base.map_or(DISCORD, Url::as_str).trim_end_matches('/').to_owned();
        let token = format!("Bot {}", token.expose_secret().trim_start_matches("Bot ")).into();
        Ok(Self { client, connections: Semaphore::new(CONNECTIONS), base, token, metrics })
    }

    /// The same way, for the few requests that serenity and poise make themselves.
    pub fn for_serenity(&self) -> Http {
        let builder = HttpBuilder::new(self.token.expose_secret()).client(self.client.clone());
        builder.proxy(&self.base).ratelimiter_disabled(true).build()
    }

    /// Reads the object at `path`.
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let response =
            self.with_retries(Repeat::Freely, || self.request(Method::GET, path)).await?;
        serde_json::from_slice(&response).map_err(|error| {
            Error::Network(format!("the answer to {path} is not Discord's: {error}"))
        })
    }

    /// Sends `body` to `path`, with the `files` that it describes, and gives Discord's answer.
    pub async fn send(
        &self,
        method: Method,
        path: &str,
        body: &(impl Serialize + Sync),
        files: &[&File],
        repeat: Repeat,
    ) -> Result<Vec<u8>, Error> {
        let mut body = serde_json::json!(body);
        // serenity numbers a builder's attachments only when it sends them itself.
        for list in ["/attachments", "/data/attachments"] {
            let attachments = body.pointer_mut(list).and_then(Value::as_array_mut);
            attachments
                .into_iter()
                .flatten()
                .zip(0..)
                .for_each(|(file, id)| file["id"] = id.into());
        }
        let build = || {
            let request = self.request(method.clone(), path);
            if files.is_empty() {
                return request.header(CONTENT_TYPE, "application/json").body(body.to_string());
            }
            let attach = |form: Form, (id, file): (usize, &&File)| {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                form.part(format!("files[{id}]"), part)
            };
            let form = Form::new().percent_encode_noop().text("payload_json", body.to_string());
            request.multipart(files.iter().enumerate().fold(form, attach)).timeout(UPLOAD_TIMEOUT)
        };
        self.with_retries(repeat, build).await
    }

    /// Deletes the object at `path`.
    pub async fn delete(&self, path: &str) -> Result<(), Error> {
        self.with_retries(Repeat::Freely, || self.request(Method::DELETE, path)).await.map(drop)
    }

    /// The file that a user attached at `url`, unless it has more than `most` bytes.
    ///
    /// serenity's own download has no limit on time or size, and would fetch from any host.
    pub async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>, Error> {
        let url = Url::parse(url).ok().filter(|url| is_file_host(url, &self.base));
        let url = url.ok_or_else(|| Error::Network("the file is not at Discord".into()))?;
        let mut response = self.client.get(url).send().await?;
        if !response.status().is_success() {
            return Err(refusal(response).await);
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > most {
                return Err(Error::Network("the file is larger than Discord said".into()));
            }
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}/api/v10/{path}", self.base));
        request.header(AUTHORIZATION, self.token.expose_secret())
    }

    /// The body of the first success.
    async fn with_retries(
        &self,
        repeat: Repeat,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<Vec<u8>, Error> {
        let mut attempt = 1;
        loop {
            let backoff = FIRST_PAUSE * 2u32.pow(attempt - 1);
            // The limit keeps the queue short while Discord accepts requests and answers none.
            let connection = tokio::time::timeout(TIMEOUT, self.connections.acquire())
                .await
                .map_err(|_| Error::Network("every connection stayed busy".into()))?;
            // Whether Discord is known not to have acted on the request.
            let (error, pause, is_undone) = match request().send().await {
                // Reading to the end lets the connection be used again.
                Ok(response) if response.status().is_success() => {
                    return Ok(response.bytes().await?.into());
                }
                Ok(response) => {
                    let pause = pause_after(&response, backoff);
                    let is_undone = !response.status().is_server_error();
                    (refusal(response).await, pause, is_undone)
                }
                Err(error) => {
                    let is_undone = error.is_connect();
                    (error.into(), Some(backoff), is_undone)
                }
            };
            drop(connection);
            match (error, pause) {
                (error, _) if repeat == Repeat::IfUndone && !is_undone => {
                    return Err(Error::Unconfirmed(Box::new(error)));
                }
                // An earlier attempt arrived after all; only its answer was lost.
                (Error::Refused { code: ALREADY_ACKNOWLEDGED, .. }, _) if attempt > 1 => {
                    return Ok(Vec::new());
                }
                (error, Some(pause)) if attempt < ATTEMPTS => {
                    tracing::debug!(%error, ?pause, "repeating a request");
                    self.metrics.retries.inc();
                    tokio::time::sleep(pause).await;
                }
                (error, _) => return Err(error),
            }
            attempt += 1;
        }
    }
}

/// How long to wait before trying again, if that can help.
fn pause_after(response: &Response, backoff: Duration) -> Option<Duration> {
    let asked = || {
        let seconds = response.headers().get(RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
        Duration::try_from_secs_f64(seconds).ok()
    };
    match response.status() {
        StatusCode::TOO_MANY_REQUESTS => {
            Some(asked().unwrap_or(backoff)).filter(|pause| *pause <= LONGEST_PAUSE)
        }
        status => status.is_server_error().then_some(backoff),
    }
}

async fn refusal(response: Response) -> Error {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Reason {
        code: u32,
        message: String,
        errors: Option<Value>,
    }

    let status = response.status();
    let body = response.bytes().await.unwrap_or_default();
    let Reason { code, message, errors } = serde_json::from_slice(&body).unwrap_or_default();
    let details = errors.map(|errors| format!(" {errors}")).unwrap_or_default();
    let message = message + &details;
    match status {
        StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE
            if code != ALREADY_ACKNOWLEDGED =>
        {
            Error::Rejected { code, message }
        }
        _ => Error::Refused { status, code, message },
    }
}
