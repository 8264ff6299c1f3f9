//! The gateway: a session for each shard, which keeps its events for a resume.

use std::collections::{HashMap, VecDeque};

use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::routing::get;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, Discord, TOKEN, person};

/// How many events a resume can catch up on.
const BACKLOG: usize = 2000;

/// Frames for one socket. `None` cuts the connection with no goodbye.
type Line = UnboundedSender<Option<Message>>;

#[derive(Default)]
pub struct Gateway {
    /// The shard and the total of each Identify.
    pub identified: Vec<(u64, u64)>,
    pub resumes: usize,
    /// Answers every Identify with this close code.
    pub refusal: Option<u16>,
    /// Turns away every new connection, and counts them.
    pub outage: Option<usize>,
    /// The milliseconds between heartbeats, if not as many as Discord asks for.
    pub heartbeat: Option<u64>,
    sessions: HashMap<u64, Session>,
}

struct Session {
    id: String,
    sequence: u64,
    backlog: VecDeque<(u64, Message)>,
    line: Option<Line>,
}

impl Gateway {
    /// Sends an event to the shard of `server`, now or when it resumes. Without a session it is lost.
    pub fn dispatch(&mut self, server: Option<u64>, name: &str, data: Value) {
        let total = self.identified.last().map_or(1, |(_, total)| *total);
        if let Some(session) = self.sessions.get_mut(&((server.unwrap_or(0) >> 22) % total)) {
            session.dispatch(name, data);
        }
    }

    /// Ends every connection: with a close `code`, or else as a network failure would.
    pub fn hang_up(&mut self, code: Option<u16>) {
        for line in self.sessions.values_mut().filter_map(|session| session.line.take()) {
            let _ = line.send(code.map(closing));
        }
    }

    /// Ends every connection with a close frame that has no code.
    pub fn close_bare(&mut self) {
        for line in self.sessions.values_mut().filter_map(|session| session.line.take()) {
            let _ = line.send(Some(Message::Close(None)));
        }
    }

    /// Asks every shard to connect again, as Discord does every few hours.
    pub fn ask_to_reconnect(&mut self) {
        for line in self.sessions.values_mut().filter_map(|session| session.line.take()) {
            let _ = line.send(Some(text(&json!({ "op": 7, "d": null }))));
        }
    }

    fn receive(&mut self, frame: &Value, line: &Line) {
        let data = &frame["d"];
        let answer = match frame["op"].as_u64() {
            Some(1) => text(&json!({ "op": 11 })),
            _ if data["token"].as_str().map(|token| token.trim_start_matches("Bot "))
                != Some(TOKEN) =>
            {
                closing(4004)
            }
            Some(2) => return self.identify(data, line),
            Some(6) => {
                match self.sessions.values_mut().find(|session| data["session_id"] == session.id) {
                    Some(session) => {
                        self.resumes += 1;
                        return session.resume(data["seq"].as_u64().unwrap(), line);
                    }
                    None => text(&json!({ "op": 9, "d": false })),
                }
            }
            _ => closing(4001),
        };
        let _ = line.send(Some(answer));
    }

    fn identify(&mut self, data: &Value, line: &Line) {
        let (shard, total) = serde_json::from_value(data["shard"].clone()).unwrap();
        self.identified.push((shard, total));
        // The stand-in's application has no privileged intents, and Guilds is the first bit.
        let refusal = (data["intents"] != 1).then_some(4014).or((shard >= total).then_some(4010));
        if let Some(code) = refusal.or(self.refusal) {
            return drop(line.send(Some(closing(code))));
        }
        let id = format!("session-{}", self.identified.len());
        let ready = json!({
            "v": 10, "session_id": id, "user": person(APPLICATION), "guilds": [], "shard": [shard, total],
            "resume_gateway_url": "ws://127.0.0.1:0",
            "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        let mut session =
            Session { id, sequence: 0, backlog: VecDeque::new(), line: Some(line.clone()) };
        session.dispatch("READY", ready);
        self.sessions.insert(shard, session);
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: Value) {
        self.sequence += 1;
        let frame = text(&json!({ "op": 0, "s": self.sequence, "t": name, "d": data }));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, frame.clone()));
        if let Some(line) = &self.line {
            let _ = line.send(Some(frame));
        }
    }

    fn resume(&mut self, seen: u64, line: &Line) {
        for (_, frame) in self.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            let _ = line.send(Some(frame.clone()));
        }
        self.line = Some(line.clone());
        self.dispatch("RESUMED", json!({}));
    }
}

impl Discord {
    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }
}

pub fn routes() -> Router<Discord> {
    let upgrade = async |State(discord): State<Discord>, request: WebSocketUpgrade| {
        if let Some(refused) = &mut discord.state().gateway.outage {
            *refused += 1;
            return Err(StatusCode::BAD_GATEWAY);
        }
        Ok(request.on_upgrade(|socket| converse(discord, socket)))
    };
    Router::new().route("/gateway", get(upgrade))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (line, mut outgoing) = unbounded_channel();
    let heartbeat = discord.state().gateway.heartbeat.unwrap_or(41_250);
    let _ = line.send(Some(text(&json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } }))));
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame.flatten() {
                Some(frame) => drop(socket.send(frame).await),
                None => return,
            },
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(frame))) => {
                    discord.state().gateway.receive(&serde_json::from_str(&frame).unwrap(), &line);
                }
                // Reading on after a close is what answers it.
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return,
            },
        }
    }
}

fn text(frame: &Value) -> Message {
    Message::text(frame.to_string())
}

fn closing(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}

/// The least that serenity accepts as a server.
pub fn guild(id: u64) -> Value {
    let mut guild = json!({
        "id": id.to_string(), "name": "A server", "owner_id": "1", "preferred_locale": "en-GB",
        "joined_at": "2025-01-01T00:00:00Z", "large": false, "premium_progress_bar_enabled": false,
    });
    let numbers = "verification_level default_message_notifications explicit_content_filter mfa_level \
                   system_channel_flags premium_tier nsfw_level member_count";
    let lists = "roles emojis features stickers voice_states members channels threads presences \
                 stage_instances guild_scheduled_events";
    numbers.split(' ').for_each(|field| guild[field] = json!(0));
    lists.split(' ').for_each(|field| guild[field] = json!([]));
    guild
}
