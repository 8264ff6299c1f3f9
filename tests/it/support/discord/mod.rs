//! A stand-in for Discord's gateway and REST API. It shows how the bot behaves under the rules
//! that Discord documents, not how Discord itself behaves.

mod commands;
mod exchange;
mod gateway;
mod limits;
mod rest;

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::serve::ListenerExt;
use serde_json::{Value, json};

pub use commands::Commands;
pub use exchange::{Bar, Exchange, Kind};
use gateway::Gateway;

use super::process::Log;
use super::{Message, Process, eventually, runtime};

/// The only token that is accepted.
pub const TOKEN: &str = "stand-in.bot-token.3f9a7c";
pub const APPLICATION: u64 = 4242;

/// Ids count up from here in every test, so a known seed always gives the same dice.
const FIRST_ID: u64 = 1_400_000_000_000_000_000;

/// Something that goes wrong with one request about an interaction.
#[derive(Debug, Clone, Copy)]
pub enum Fault {
    /// Nothing does, so that the next fault meets a later request.
    None,
    /// 429, with this `Retry-After`.
    RateLimit(Duration),
    /// 500, with nothing done.
    ServerError,
    /// 500, although the request took effect.
    LostAnswer,
}

/// A handle to one stand-in.
#[derive(Clone)]
pub struct Discord {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub gateway: Gateway,
    pub exchanges: HashMap<u64, Exchange>,
    /// By id, the messages that a press has changed, as they stand.
    updated: HashMap<u64, Message>,
    /// Each is used up by one request.
    pub faults: VecDeque<Fault>,
    /// How long the answer to a first response takes to get back.
    pub lag: Duration,
    /// How many times commands were registered.
    pub registrations: usize,
    /// Whether commands with translated descriptions are refused.
    pub refuses_translations: bool,
    /// The fields of the application that differ from one that can be installed both ways.
    pub portal: serde_json::Map<String, Value>,
    /// The command that launches the application's Activity.
    pub entry_point: Option<Value>,
    /// Out of the day's 1,000.
    pub logins_used: u64,
    /// The files that users attached, and how many requests came for any.
    attachments: HashMap<u64, Vec<u8>>,
    pub downloads: usize,
    commands: Commands,
    ids_used: u64,
    logs: Vec<Arc<Mutex<Log>>>,
}

impl Discord {
    pub fn start() -> Self {
        let listener = runtime().block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let discord = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let routes = rest::routes().merge(gateway::routes()).with_state(discord.clone());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        runtime().spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The commands that the bot registered.
    pub fn commands(&self) -> Commands {
        self.state().commands.clone()
    }

    /// `message` after all that presses have made of it.
    pub fn now(&self, message: &Message) -> Message {
        self.state().updated.get(&message.id).unwrap_or(message).clone()
    }

    /// Keeps a file for the bot to fetch, and gives Discord's object for it. As text, that is
    /// the value of an attachment option.
    pub fn attach(&self, bytes: impl Into<Vec<u8>>) -> Value {
        let (bytes, mut state) = (bytes.into(), self.state());
        let (id, size) = (state.next_id(), bytes.len());
        state.attachments.insert(id, bytes);
        let url = format!("{}/attachments/{id}?hm=signature", self.url());
        json!({ "id": id.to_string(), "filename": "file", "size": size, "url": url, "proxy_url": url })
    }

    /// Follows the log of `process`, which says when it has no more to send for an interaction.
    pub fn admit(&self, process: Process) -> Process {
        self.state().logs.push(Arc::clone(&process.log));
        process
    }

    /// Adds the bot to a server, and waits until it has noticed.
    pub fn add_to(&self, server: u64) {
        self.announce(server, "GUILD_CREATE", gateway::guild(server));
    }

    /// Removes the bot from a server, and waits until it has noticed.
    pub fn remove_from(&self, server: u64) {
        self.announce(server, "GUILD_DELETE", json!({ "id": server.to_string() }));
    }

    fn announce(&self, server: u64, name: &str, event: Value) {
        let line = format!("noted server={server}\n");
        let noted = || -> usize {
            self.state()
                .logs
                .iter()
                .map(|log| log.lock().unwrap().text.matches(&line).count())
                .sum()
        };
        let before = noted();
        self.state().gateway.dispatch(Some(server), name, event);
        eventually(name, || (noted() > before).then_some(()));
    }
}

impl State {
    fn application(&self) -> Value {
        let installs = json!({ "0": {}, "1": {} });
        let mut application =
            json!({ "id": APPLICATION.to_string(), "integration_types_config": installs });
        application.as_object_mut().unwrap().extend(self.portal.clone());
        application
    }

    pub fn next_id(&mut self) -> u64 {
        self.ids_used += 1;
        FIRST_ID + (self.ids_used << 22)
    }

    pub fn times_handled(&self, id: u64) -> usize {
        self.logs.iter().filter_map(|log| log.lock().unwrap().handled.get(&id).copied()).sum()
    }

    pub fn has_bot(&self) -> bool {
        self.logs.iter().any(|log| !log.lock().unwrap().ended)
    }
}

/// Discord's user object.
pub fn person(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}") })
}

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.chars().count())
}

/// The items of an array that may be absent.
fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// `Ok` if the rule holds, and otherwise the rule.
fn require(holds: bool, rule: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}
