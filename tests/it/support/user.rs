//! Somebody on Discord: who they are, where, and what they type or press.

use std::time::Instant;

use serde_json::{Value, json};

use super::discord::{APPLICATION, Bar, Exchange, Kind, person};
use super::{Discord, Form, Message, Response, eventually};

/// Where users are unless they are put somewhere else.
pub const SERVER: u64 = 1000;
pub const CHANNEL: u64 = 2000;

/// Every text channel is in one category.
const TEXT_CHANNEL: (u8, u64) = (0, 1999);

/// Discord's permission bits. A member starts with the last two.
#[derive(Clone, Copy)]
#[repr(u64)]
pub enum Permission {
    Administrator = 1 << 3,
    ManageServer = 1 << 5,
    ReadHistory = 1 << 16,
    UseExternalApps = 1 << 50,
}

/// Each setter gives a changed copy, as in `alice.in_channel(7).roll("d20")`.
#[derive(Clone)]
pub struct User {
    pub id: u64,
    pub channel: u64,
    /// Discord's number for the kind of channel, and the id of its channel or category.
    place: (u8, u64),
    server: Option<u64>,
    nickname: Option<String>,
    roles: Vec<u64>,
    permissions: u64,
    user_install: bool,
    file_limit: usize,
    /// Their own, and the server's.
    locales: (&'static str, &'static str),
    interaction: Option<u64>,
    bars: Vec<Bar>,
    oddity: fn(&mut Value),
    discord: Discord,
}

/// An interaction that has been sent.
pub struct Pending {
    pub id: u64,
    /// Which delivery of this id it is, from 1.
    delivery: usize,
    discord: Discord,
}

impl User {
    pub(super) fn new(discord: &Discord, id: u64) -> Self {
        Self {
            id,
            channel: CHANNEL,
            place: TEXT_CHANNEL,
            server: Some(SERVER),
            nickname: None,
            roles: Vec::new(),
            permissions: Permission::ReadHistory as u64 | Permission::UseExternalApps as u64,
            user_install: false,
            file_limit: 10 << 20,
            locales: ("en-GB", "en-US"),
            interaction: None,
            bars: Vec::new(),
            oddity: |_| (),
            discord: discord.clone(),
        }
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        Self { channel, place: TEXT_CHANNEL, ..self.clone() }
    }

    /// In a public thread, or a forum post, of the channel that they are in.
    pub fn in_thread(&self, thread: u64) -> Self {
        Self { channel: thread, place: (11, self.channel), ..self.clone() }
    }

    pub fn in_private_thread(&self, thread: u64) -> Self {
        Self { channel: thread, place: (12, self.channel), ..self.clone() }
    }

    pub fn called(&self, nickname: &str) -> Self {
        Self { nickname: Some(nickname.into()), ..self.clone() }
    }

    pub fn with_locales(&self, own: &'static str, server: &'static str) -> Self {
        Self { locales: (own, server), ..self.clone() }
    }

    pub fn in_server(&self, server: u64, channel: u64) -> Self {
        Self { server: Some(server), ..self.in_channel(channel) }
    }

    /// Alone with the bot; or, after [`User::user_installed`], in a group that the bot is not in.
    pub fn in_dm(&self) -> Self {
        Self { server: None, channel: 9_000_000 + self.id, ..self.clone() }
    }

    /// Uses the bot from their own account, in a place that has not added it.
    pub fn user_installed(&self) -> Self {
        Self { user_install: true, ..self.clone() }
    }

    pub fn with_role(&self, role: u64) -> Self {
        Self { roles: [&self.roles[..], &[role]].concat(), ..self.clone() }
    }

    pub fn with(&self, permission: Permission) -> Self {
        Self { permissions: self.permissions | permission as u64, ..self.clone() }
    }

    pub fn without(&self, permission: Permission) -> Self {
        Self { permissions: self.permissions & !(permission as u64), ..self.clone() }
    }

    pub fn manager(&self) -> Self {
        self.with(Permission::ManageServer)
    }

    pub fn with_file_limit(&self, file_limit: usize) -> Self {
        Self { file_limit, ..self.clone() }
    }

    /// In a place that bars this from the bot's messages.
    pub fn under(&self, bar: Bar) -> Self {
        Self { bars: [&self.bars[..], &[bar]].concat(), ..self.clone() }
    }

    /// Lets `oddity` change each event before it is sent.
    pub fn with_oddity(&self, oddity: fn(&mut Value)) -> Self {
        Self { oddity, ..self.clone() }
    }

    /// Chooses the interaction's id. With one that was used before, Discord delivers it again.
    pub fn with_interaction(&self, id: u64) -> Self {
        Self { interaction: Some(id), ..self.clone() }
    }

    /// `/roll dice`.
    #[track_caller]
    pub fn roll(&self, dice: &str) -> Response {
        self.run("roll", &[("dice", dice)])
    }

    /// Runs a command such as `session start`, and waits for all that it sends.
    ///
    /// Values are text as typed: a number, the name of a choice, or the id of a user or role.
    #[track_caller]
    pub fn run(&self, command: &str, options: &[(&str, &str)]) -> Response {
        self.send(command, options).wait()
    }

    /// Like [`User::run`], without waiting.
    #[track_caller]
    pub fn send(&self, command: &str, options: &[(&str, &str)]) -> Pending {
        let data = self.discord.commands().invocation(command, options, self.context());
        self.send_data(data)
    }

    /// Sends a command's `data` unchecked, as a client with an outdated list of commands might.
    pub fn send_data(&self, data: Value) -> Pending {
        self.deliver(Kind::Command, data)
    }

    /// Presses the button with this label.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Response {
        let button = message.button(label);
        assert!(!button.disabled, "{label} is disabled");
        self.press_id(message, &button.id)
    }

    /// Presses a button by its id, whether or not `message` has it.
    #[track_caller]
    pub fn press_id(&self, message: &Message, id: &str) -> Response {
        self.send_press(message, id).wait()
    }

    /// Like [`User::press_id`], without waiting.
    pub fn send_press(&self, message: &Message, id: &str) -> Pending {
        let data = json!({ "component_type": 2, "custom_id": id });
        self.deliver(Kind::Component(message.clone()), data)
    }

    /// Chooses the options at these `positions` of the first menu.
    #[track_caller]
    pub fn pick(&self, message: &Message, positions: &[usize]) -> Response {
        let menu = message.menus.first().unwrap_or_else(|| panic!("no menu:\n{message}"));
        assert!((1..=menu.most).contains(&positions.len()), "Discord would not send this choice");
        let values = Vec::from_iter(positions.iter().map(|&at| menu.options[at].1.as_str()));
        let data = json!({ "component_type": 3, "custom_id": menu.id, "values": values });
        self.deliver(Kind::Component(message.clone()), data).wait()
    }

    /// Sends `form` with this text in each field. `None` leaves a field as it was filled in.
    #[track_caller]
    pub fn submit(&self, form: &Form, typed: &[Option<&str>]) -> Response {
        assert_eq!(typed.len(), form.fields.len());
        let mut rows = Vec::new();
        for (field, typed) in form.fields.iter().zip(typed) {
            let value = typed.unwrap_or(&field.value);
            let fits = (1..=field.longest).contains(&value.chars().count());
            assert!(
                fits && (field.has_lines || !value.contains('\n')),
                "Discord would not send this {}",
                field.label
            );
            let input = json!({ "type": 4, "custom_id": field.id, "value": value });
            rows.push(json!({ "type": 1, "components": [input] }));
        }
        let data = json!({ "custom_id": form.id, "components": rows });
        self.deliver(Kind::Form(form.under.clone()), data).wait()
    }

    /// The `(shown, value)` choices offered after typing `typed` into `option`.
    #[track_caller]
    pub fn complete(&self, command: &str, option: &str, typed: &str) -> Vec<(String, String)> {
        let pending = self.type_into(command, option, typed);
        assert!(pending.wait().latency.is_some(), "autocomplete got no answer");
        self.discord.state().exchanges[&pending.id].choices.clone()
    }

    /// Like [`User::complete`], without waiting.
    #[track_caller]
    pub fn type_into(&self, command: &str, option: &str, typed: &str) -> Pending {
        self.deliver(Kind::Autocomplete, self.discord.commands().typing(command, option, typed))
    }

    /// Discord's number for the kind of place.
    fn context(&self) -> u8 {
        match (self.server, self.user_install) {
            (Some(_), _) => 0,
            (None, false) => 1,
            (None, true) => 2,
        }
    }

    fn deliver(&self, kind: Kind, data: Value) -> Pending {
        let mut state = self.discord.state();
        let id = self.interaction.unwrap_or_else(|| state.next_id());
        let mut event = self.event(id, &kind, data);
        (self.oddity)(&mut event);
        let may_be_public = self.permissions & Permission::UseExternalApps as u64 != 0;
        let exchange = state.exchanges.entry(id).or_insert_with(|| Exchange {
            id,
            kind,
            sent: Some(Instant::now()),
            file_limit: self.file_limit,
            forced_private: self.user_install && self.server.is_some() && !may_be_public,
            bars: self.bars.clone(),
            ..Exchange::default()
        });
        exchange.deliveries += 1;
        let delivery = exchange.deliveries;
        state.gateway.dispatch(self.server, "INTERACTION_CREATE", event);
        Pending { id, delivery, discord: self.discord.clone() }
    }

    fn event(&self, id: u64, kind: &Kind, data: Value) -> Value {
        let owners = if self.user_install {
            json!({ "1": self.id.to_string() })
        } else {
            json!({ "0": self.server.unwrap_or(0).to_string() })
        };
        let mut event = json!({
            "id": id.to_string(), "token": format!("interaction-token-{id}"), "type": kind.number(),
            "application_id": APPLICATION.to_string(), "version": 1, "data": data,
            "channel_id": self.channel.to_string(), "context": self.context(), "locale": self.locales.0,
            "authorizing_integration_owners": owners, "app_permissions": "0", "entitlements": [],
            "attachment_size_limit": self.file_limit,
        });
        match self.server {
            Some(server) => {
                event["guild_id"] = server.to_string().into();
                event["guild_locale"] = self.locales.1.into();
                let (kind, parent) = (self.place.0, self.place.1.to_string());
                event["channel"] =
                    json!({ "id": self.channel.to_string(), "type": kind, "parent_id": parent });
                event["member"] = json!({
                    "nick": self.nickname,
                    "user": person(self.id), "permissions": self.permissions.to_string(),
                    "roles": self.roles.iter().map(u64::to_string).collect::<Value>(),
                    "deaf": false, "mute": false, "flags": 0,
                });
            }
            None => event["user"] = person(self.id),
        }
        if let Some(message) = kind.message() {
            event["message"] = json!({
                "id": message.id.to_string(), "channel_id": self.channel.to_string(), "author": person(APPLICATION),
                "content": message.content, "flags": if message.private { 64 } else { 0 },
                "timestamp": "2025-01-01T00:00:00Z", "type": 20, "tts": false, "pinned": false,
                "mention_everyone": false, "mentions": [], "mention_roles": [],
                "attachments": [], "embeds": [],
            });
        }
        event
    }
}

impl Pending {
    /// Waits until the bot is done with the interaction, follow-ups included.
    #[track_caller]
    pub fn wait(&self) -> Response {
        let handled = eventually("the bot to handle an interaction", || {
            let state = self.discord.state();
            let handled = state.times_handled(self.id) >= self.delivery;
            (handled || !state.has_bot()).then_some(handled)
        });
        assert!(handled, "the bot ended before it had answered");
        let left_thinking = self.discord.state().exchanges[&self.id].is_thinking();
        assert!(!left_thinking, "the bot left \"thinking\" on the screen");
        self.so_far()
    }

    /// What the bot has sent up to now.
    #[track_caller]
    pub fn so_far(&self) -> Response {
        let (response, broken) = {
            let state = self.discord.state();
            let exchange = &state.exchanges[&self.id];
            (exchange.response(), exchange.broken.clone())
        };
        assert!(broken.is_empty(), "the bot broke Discord's rules: {broken:?}");
        response
    }
}
