//! Keeps all that is typed and answered in a game session with a known seed, for a snapshot.

use std::fmt::Write;

use super::{Bot, Message, Response, User};

pub struct Evening {
    pub bot: Bot,
    pub transcript: String,
}

impl Evening {
    pub fn start(seed: u8) -> (Self, User) {
        let bot = Bot::start_with(&[("ODDSMITH_RATE_LIMIT", "0")]);
        let gm = bot.user(1).manager();
        bot.start_seeded_session(&gm, seed);
        (Self { bot, transcript: String::new() }, gm)
    }

    pub fn note(&mut self, user: &User, action: &str, response: Response) -> Response {
        writeln!(self.transcript, ">>> <@{}> {action}\n{}", user.id, steady(&response.to_string()))
            .unwrap();
        response
    }

    pub fn run(&mut self, user: &User, command: &str, options: &[(&str, &str)]) -> Response {
        let typed: String =
            options.iter().map(|(name, value)| format!(" {name}:{value}")).collect();
        self.note(user, &format!("/{command}{typed}"), user.run(command, options))
    }

    pub fn roll(&mut self, user: &User, dice: &str) -> Response {
        self.run(user, "roll", &[("dice", dice)])
    }

    pub fn press(&mut self, user: &User, message: &Message, label: &str) -> Response {
        self.note(user, &format!("presses {label}"), user.press(message, label))
    }

    /// Chooses the options at these `positions` of a menu.
    pub fn pick(&mut self, user: &User, message: &Message, positions: &[usize]) -> Response {
        let chosen = Vec::from_iter(positions.iter().map(|&at| message.options()[at]));
        self.note(user, &format!("chooses {}", chosen.join(" | ")), user.pick(message, positions))
    }

    /// Sends the form that `opened` shows, with `text` in its last field.
    pub fn submit(&mut self, user: &User, opened: &Response, text: &str) -> Response {
        let typed = format!("sends the form with:\n{text}\n<<<");
        let mut fields = vec![None; opened.form().fields.len() - 1];
        fields.push(Some(text));
        self.note(user, &typed, user.submit(opened.form(), &fields))
    }
}

/// `text` without what differs from run to run: times, and hashes, which are salted.
fn steady(text: &str) -> String {
    let length = text.find(", with <@").and_then(|end| Some(text[..end].rfind(" in ")?..end));
    let text = length.map_or(text.to_owned(), |length| text.replace(&text[length], " in TIME"));
    let mut steady = String::new();
    for word in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let body = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let is_hex = body.bytes().all(|it| it.is_ascii_hexdigit());
        let is_in_small_print =
            || steady.rsplit('\n').next().is_some_and(|it| it.starts_with("-# "));
        let hash = body.len() == 64 || body.len() == 8 && is_hex && is_in_small_print();
        let stand_in = if steady.ends_with("<t:") {
            "TIME"
        } else if hash {
            "HASH"
        } else {
            body
        };
        write!(steady, "{stand_in}{}", &word[body.len()..]).unwrap();
    }
    steady
}
