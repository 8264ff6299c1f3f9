//! What the bot sent, as the people in the channel would find it.

use std::fmt;
use std::ops::Deref;
use std::time::Duration;

/// One message, after all edits.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    /// Discord's markdown, exactly as sent.
    pub content: String,
    /// Only the caller sees it.
    pub private: bool,
    /// It took the place of the message whose button was pressed.
    pub replaced: bool,
    pub files: Vec<Attachment>,
    pub buttons: Vec<Button>,
    pub menus: Vec<Menu>,
}

#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub alt: Option<String>,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub id: String,
    pub disabled: bool,
}

/// A select menu.
#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    pub id: String,
    pub hint: String,
    /// Each one's label and value.
    pub options: Vec<(String, String)>,
    /// How many can be chosen together.
    pub most: usize,
}

/// A modal.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub id: String,
    /// The message whose button opened it.
    pub under: Option<Message>,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub id: String,
    pub label: String,
    pub value: String,
    pub longest: usize,
    pub has_lines: bool,
}

/// Everything that one interaction led to. It reads as its first message.
#[derive(Debug, Clone)]
pub struct Response {
    /// The interaction's id.
    pub id: u64,
    /// The first message, then the follow-ups. Empty if the bot said nothing.
    pub messages: Vec<Message>,
    pub form: Option<Form>,
    /// The bot showed "thinking" first.
    pub deferred: bool,
    /// From sending the interaction to its first response. Discord allows three seconds.
    pub latency: Option<Duration>,
}

impl Message {
    /// The words that a reader sees: no headings, bold, code, addresses or escapes. Struck text keeps its `~~`.
    pub fn text(&self) -> String {
        let mut in_block = false;
        let read = |line: &str| {
            if line == "```" {
                in_block = !in_block;
                return None;
            }
            let unmarked = line.strip_prefix("## ").or(line.strip_prefix("-# ")).unwrap_or(line);
            Some(if in_block { line.to_owned() } else { without_styles(unmarked) })
        };
        without_links(&self.content).lines().filter_map(read).collect::<Vec<_>>().join("\n")
    }

    /// The attachment whose name ends in `ending`.
    #[track_caller]
    pub fn file(&self, ending: &str) -> &Attachment {
        let found = self.files.iter().find(|file| file.name.ends_with(ending));
        found.unwrap_or_else(|| panic!("no file ends in {ending}:\n{self}"))
    }

    /// The button with this label.
    #[track_caller]
    pub fn button(&self, label: &str) -> &Button {
        let found = self.buttons.iter().find(|button| button.label == label);
        found.unwrap_or_else(|| panic!("no button says {label}:\n{self}"))
    }

    /// The labels of the options of all its menus, in order.
    pub fn options(&self) -> Vec<&str> {
        self.menus.iter().flat_map(|menu| &menu.options).map(|(label, _)| label.as_str()).collect()
    }

    /// The buttons' labels, in order.
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|button| button.label.as_str()).collect()
    }
}

/// `content` with just the words of each link.
fn without_links(content: &str) -> String {
    let mut pieces = content.split("](https://discord.com/channels/");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text.remove(text.rfind('[').unwrap());
        text.push_str(piece.split_once(')').unwrap().1);
    }
    text
}

fn without_styles(line: &str) -> String {
    let (mut text, mut in_code, mut rest) = (String::new(), false, line.chars());
    while let Some(c) = rest.next() {
        match c {
            '`' => in_code = !in_code,
            _ if in_code => text.push(c),
            '\\' => text.extend(rest.next()),
            '*' | '\u{200B}' => {}
            _ => text.push(c),
        }
    }
    text
}

/// For snapshots: the audience, the markdown, the files, the menus and the buttons.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audience = if self.private { "private" } else { "public" };
        writeln!(f, "({audience}{})", if self.replaced { ", edited" } else { "" })?;
        writeln!(f, "{}", self.content)?;
        for file in &self.files {
            writeln!(f, "{file:?}")?;
        }
        for menu in &self.menus {
            let labels = Vec::from_iter(menu.options.iter().map(|(label, _)| label.as_str()));
            writeln!(f, "[{} ▾ {}]", menu.hint, labels.join(" | "))?;
        }
        let show = |button: &Button| {
            format!("[{}{}]", button.label, if button.disabled { ", off" } else { "" })
        };
        if !self.buttons.is_empty() {
            writeln!(f, "{}", self.buttons.iter().map(show).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.alt {
            Some(alt) => write!(f, "<{}: {alt}>", self.name),
            None => write!(f, "<{}>", self.name),
        }
    }
}

impl Form {
    /// What its fields were filled in with.
    pub fn values(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.value.as_str()).collect()
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "(form) {}", self.title)?;
        self.fields.iter().try_for_each(|field| writeln!(f, "{}: [{}]", field.label, field.value))
    }
}

impl Response {
    /// The form that it opened.
    #[track_caller]
    pub fn form(&self) -> &Form {
        self.form.as_ref().unwrap_or_else(|| panic!("no form was opened:\n{self}"))
    }

    /// The messages after the first.
    pub fn follow_ups(&self) -> &[Message] {
        self.messages.get(1..).unwrap_or_default()
    }
}

impl Deref for Response {
    type Target = Message;

    #[track_caller]
    fn deref(&self) -> &Message {
        self.messages.first().expect("the bot said nothing")
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.form.iter().try_for_each(|form| form.fmt(f))?;
        self.messages.iter().try_for_each(|message| message.fmt(f))
    }
}
