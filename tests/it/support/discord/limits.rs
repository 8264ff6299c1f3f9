//! What Discord demands of a message, and what this project does: no pings, and alt text on pictures.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{items, length, require};
use crate::support::{Attachment, Button, Message};

/// A file of a multipart request: its field, its name and its bytes.
pub type Upload = (String, String, Vec<u8>);

/// The message that `body` makes of `old`, or the rule that it breaks.
pub fn message(
    old: Message,
    body: &Value,
    uploads: &[Upload],
    file_limit: usize,
) -> Result<Message, String> {
    let mentions = &body["allowed_mentions"];
    let names_nobody = items(&mentions["users"]).is_empty() && items(&mentions["roles"]).is_empty();
    require(mentions["parse"] == json!([]) && names_nobody, "a message could ping")?;
    require(length(&body["content"]) <= 2000, "content has at most 2,000 characters")?;
    require(items(&body["embeds"]).is_empty(), "the stand-in has no embeds")?;
    let content = body["content"].as_str().map_or(old.content, str::to_owned);
    let buttons = body.get("components").map_or(Ok(old.buttons), buttons)?;
    let files = files(items(&body["attachments"]), uploads, file_limit)?;
    require(!content.trim().is_empty() || !files.is_empty(), "a message is empty")?;
    Ok(Message { content, files, buttons, ..old })
}

fn buttons(rows: &Value) -> Result<Vec<Button>, String> {
    require(items(rows).len() <= 5, "a message has at most 5 rows")?;
    let (mut buttons, mut ids) = (Vec::new(), HashSet::new());
    for row in items(rows).iter().map(|row| items(&row["components"])) {
        require((1..=5).contains(&row.len()), "a row has 1 to 5 buttons")?;
        for button in row {
            require(
                (1..=80).contains(&length(&button["label"])),
                "a label has 1 to 80 characters",
            )?;
            require(
                (1..=100).contains(&length(&button["custom_id"])),
                "an id has 1 to 100 characters",
            )?;
            let text = |field: &str| button[field].as_str().unwrap().to_owned();
            require(ids.insert(text("custom_id")), "an id is repeated")?;
            buttons.push(Button {
                label: text("label"),
                id: text("custom_id"),
                disabled: button["disabled"] == true,
            });
        }
    }
    Ok(buttons)
}

fn files(
    listed: &[Value],
    uploads: &[Upload],
    file_limit: usize,
) -> Result<Vec<Attachment>, String> {
    require(uploads.len() <= 10, "a message has at most 10 files")?;
    require(listed.len() == uploads.len(), "every file is listed, and no other")?;
    let attach = |(entry, (field, name, bytes)): (&Value, &Upload)| {
        require(*field == format!("files[{}]", entry["id"]), "a file is listed under its own id")?;
        require(bytes.len() <= file_limit, "a file is over the size limit")?;
        require(length(&entry["description"]) <= 1024, "alt text has at most 1,024 characters")?;
        let alt = entry["description"].as_str().map(str::to_owned);
        require(alt.is_some() || !name.ends_with(".png"), "a picture has no alt text")?;
        Ok(Attachment { name: name.clone(), alt, bytes: bytes.clone() })
    };
    listed.iter().zip(uploads).map(attach).collect()
}

/// Checks the choices of an option or of autocomplete.
pub fn choices(choices: &[Value]) -> Result<(), String> {
    require(choices.len() <= 25, "there are at most 25 choices")?;
    let fits = |choice: &Value| {
        (1..=100).contains(&length(&choice["name"])) && length(&choice["value"]) <= 100
    };
    require(choices.iter().all(fits), "a choice has 1 to 100 characters")
}
