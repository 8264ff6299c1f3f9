//! What Discord demands of a message or a form, and what this project does: no pings, and alt text on pictures.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{items, length, require};
use crate::support::{Attachment, Button, Field, Form, Menu, Message};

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
    let (buttons, menus) =
        body.get("components").map_or(Ok((old.buttons, old.menus)), components)?;
    let files = files(items(&body["attachments"]), uploads, file_limit)?;
    require(!content.trim().is_empty() || !files.is_empty(), "a message is empty")?;
    Ok(Message { content, files, buttons, menus, ..old })
}

fn components(rows: &Value) -> Result<(Vec<Button>, Vec<Menu>), String> {
    require(items(rows).len() <= 5, "a message has at most 5 rows")?;
    let (mut buttons, mut menus) = (Vec::new(), Vec::new());
    for row in items(rows).iter().map(|row| items(&row["components"])) {
        match row {
            [only] if only["type"] == 3 => menus.push(menu(only)?),
            _ => {
                require((1..=5).contains(&row.len()), "a row has 1 to 5 buttons")?;
                buttons.extend(row.iter().map(button).collect::<Result<Vec<_>, _>>()?);
            }
        }
    }
    let ids = buttons.iter().map(|button| &button.id).chain(menus.iter().map(|menu| &menu.id));
    require(are_distinct(ids), "an id is repeated")?;
    Ok((buttons, menus))
}

fn button(button: &Value) -> Result<Button, String> {
    require(button["type"] == 2, "a menu has a row to itself")?;
    Ok(Button {
        label: text(&button["label"], 1..=80, "a label")?,
        id: text(&button["custom_id"], 1..=100, "an id")?,
        disabled: button["disabled"] == true,
    })
}

fn menu(menu: &Value) -> Result<Menu, String> {
    let option = |option: &Value| {
        let label = text(&option["label"], 1..=100, "an option's label")?;
        Ok::<_, String>((label, text(&option["value"], 1..=100, "an option's value")?))
    };
    let options = items(&menu["options"]).iter().map(option).collect::<Result<Vec<_>, _>>()?;
    require((1..=25).contains(&options.len()), "a menu has 1 to 25 options")?;
    require(are_distinct(options.iter().map(|(_, value)| value)), "a value is repeated")?;
    let most = menu["max_values"].as_u64().unwrap_or(1) as usize;
    require((1..=options.len()).contains(&most), "no more can be chosen than a menu has")?;
    let hint = text(&menu["placeholder"], 0..=150, "a menu's placeholder")?;
    Ok(Menu { id: text(&menu["custom_id"], 1..=100, "an id")?, hint, options, most })
}

fn text(value: &Value, lengths: RangeInclusive<usize>, what: &str) -> Result<String, String> {
    require(lengths.contains(&length(value)), &format!("{what} has {lengths:?} characters"))?;
    Ok(value.as_str().unwrap_or_default().to_owned())
}

fn are_distinct<'a>(mut texts: impl Iterator<Item = &'a String>) -> bool {
    let mut seen = HashSet::new();
    texts.all(|text| seen.insert(text))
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

/// The form that `body` describes, or the rule that it breaks.
pub fn form(body: &Value, under: Option<Message>) -> Result<Form, String> {
    let rows = items(&body["components"]);
    require((1..=5).contains(&rows.len()), "a form has 1 to 5 rows")?;
    let mut fields: Vec<Field> = Vec::new();
    for row in rows {
        let [input] = items(&row["components"]) else { return Err("a row has one input".into()) };
        require(row["type"] == 1 && input["type"] == 4, "a form has text inputs in rows")?;
        let longest = input["max_length"].as_u64().unwrap_or(4000) as usize;
        require((1..=4000).contains(&longest), "an input takes 1 to 4,000 characters")?;
        text(&input["placeholder"], 0..=100, "a placeholder")?;
        let id = text(&input["custom_id"], 1..=100, "an id")?;
        require(fields.iter().all(|other| other.id != id), "an id is repeated")?;
        let least = usize::from(input.get("value").is_some());
        fields.push(Field {
            id,
            label: text(&input["label"], 1..=45, "an input's label")?,
            value: text(&input["value"], least..=longest, "an input's value")?,
            longest,
            has_lines: input["style"] == 2,
        });
    }
    let id = text(&body["custom_id"], 1..=100, "an id")?;
    Ok(Form { id, under, title: text(&body["title"], 1..=45, "a title")?, fields })
}

/// Checks the choices of an option or of autocomplete.
pub fn choices(choices: &[Value]) -> Result<(), String> {
    require(choices.len() <= 25, "there are at most 25 choices")?;
    let fits = |choice: &Value| {
        (1..=100).contains(&length(&choice["name"])) && length(&choice["value"]) <= 100
    };
    require(choices.iter().all(fits), "a choice has 1 to 100 characters")
}
