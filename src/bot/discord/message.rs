//! A reply as the body of a request that Discord will accept, and that pings nobody.

use std::collections::HashSet;

use serenity::all::{
    AutocompleteChoice, ButtonStyle, ComponentInteractionDataKind, CreateActionRow,
    CreateAllowedMentions, CreateAttachment, CreateAutocompleteResponse, CreateButton,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments,
    EditInteractionResponse,
};

use super::fit;
use crate::bot::app::Place;
use crate::bot::language::Language;
use crate::bot::reply::{Action, Audience, Block, Button, File, Menu, Reply, Style, Worded};
use crate::bot::text::Text;
use crate::bot::view::failure;

const ROWS: usize = 5;
const BUTTONS_PER_ROW: usize = 5;
const LABEL: usize = 80;
const CUSTOM_ID: usize = 100;
const FILES: usize = 10;
const ALT_TEXT: usize = 1024;
const CHOICES: usize = 25;
const CHOICE: usize = 100;
const HINT: usize = 150;

/// What to send, whether as a new message or over an old one.
///
/// Its builders name every part, even an empty one, so that an edit leaves nothing of the old.
pub struct Message<'a> {
    pub blocks: Vec<Worded>,
    language: Language,
    rows: Vec<CreateActionRow>,
    is_private: bool,
    /// The transport uploads these, and the builders only describe them.
    pub files: Vec<&'a File>,
}

impl<'a> Message<'a> {
    /// Lays out `reply` for a place that takes files of up to `file_limit` bytes.
    pub fn new(reply: &'a Reply, file_limit: usize, language: Language) -> Self {
        let fitting = reply.files.iter().filter(|file| file.bytes.len() <= file_limit);
        let files = Vec::from_iter(fitting.take(FILES));
        let left_out = reply.files.len() - files.len();
        let blocks = reply.blocks.iter().map(|block| block.worded(language)).collect();
        let (rows, is_private) = (rows(reply, language), reply.audience == Audience::Caller);
        let message = Self { blocks, language, rows, is_private, files };
        if left_out > 0 { message.footer(failure::files_left_out(left_out)) } else { message }
    }

    /// Appends small print.
    pub fn footer(mut self, text: Text) -> Self {
        self.blocks.push(Block::Footer(text.worded(self.language)));
        self
    }

    fn content(&self) -> String {
        fit::content(&self.blocks, self.language)
    }

    /// As the first response to an interaction.
    pub fn response(&self, place: Place) -> CreateInteractionResponse {
        let message = CreateInteractionResponseMessage::new()
            .content(self.content())
            .allowed_mentions(CreateAllowedMentions::new())
            .components(self.rows.clone())
            .files(self.attachments());
        match place {
            Place::New(_) => CreateInteractionResponse::Message(message.ephemeral(self.is_private)),
            Place::Pressed => CreateInteractionResponse::UpdateMessage(message),
        }
    }

    pub fn edit(&self) -> EditInteractionResponse {
        EditInteractionResponse::new()
            .content(self.content())
            .allowed_mentions(CreateAllowedMentions::new())
            .components(self.rows.clone())
            .attachments(self.attachments().fold(EditAttachments::new(), EditAttachments::add))
    }

    pub fn follow_up(&self) -> CreateInteractionResponseFollowup {
        CreateInteractionResponseFollowup::new()
            .content(self.content())
            .allowed_mentions(CreateAllowedMentions::new())
            .components(self.rows.clone())
            .files(self.attachments())
            .ephemeral(self.is_private)
    }

    fn attachments(&self) -> impl Iterator<Item = CreateAttachment> {
        self.files.iter().map(|file| {
            let alt = file.alt.iter().map(|alt| fit::plain(alt, ALT_TEXT));
            alt.fold(CreateAttachment::bytes([], &file.name), CreateAttachment::description)
        })
    }
}

/// A row for each menu, and then the buttons.
fn rows(reply: &Reply, language: Language) -> Vec<CreateActionRow> {
    let mut taken = HashSet::new();
    let mut id_of = |action: &Action| {
        let mut id = serde_json::to_string(action).ok()?;
        // Discord wants distinct ids, even for two buttons that do the same.
        if taken.contains(&id) {
            id += &taken.len().to_string();
        }
        if !fit::within(&id, CUSTOM_ID) {
            tracing::error!(?action, "left out a button whose action is too long");
            return None;
        }
        taken.insert(id.clone());
        Some(id)
    };
    let menus = Vec::from_iter(
        reply.menus.iter().filter_map(|it| Some(menu(id_of(&it.action)?, it, language))),
    );
    let buttons = Vec::from_iter(
        reply.buttons.iter().filter_map(|it| Some(button(id_of(&it.action)?, it, language))),
    );
    let buttons = buttons.chunks(BUTTONS_PER_ROW).map(|row| CreateActionRow::Buttons(row.to_vec()));
    menus.into_iter().chain(buttons).take(ROWS).collect()
}

fn button(id: String, button: &Button, language: Language) -> CreateButton {
    let style = match button.style {
        Style::Plain | Style::Disabled => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Danger => ButtonStyle::Danger,
    };
    let label = fit::plain(&button.label.bare(language), LABEL);
    CreateButton::new(id).label(label).style(style).disabled(button.style == Style::Disabled)
}

fn menu(id: String, menu: &Menu, language: Language) -> CreateActionRow {
    let option = |(value, label): &(usize, Text)| {
        CreateSelectMenuOption::new(fit::plain(&label.bare(language), CHOICE), value.to_string())
    };
    let kind = CreateSelectMenuKind::String { options: menu.options.iter().map(option).collect() };
    let built =
        CreateSelectMenu::new(id, kind).placeholder(fit::plain(&menu.hint.bare(language), HINT));
    CreateActionRow::SelectMenu(built.min_values(1).max_values(menu.most as u8))
}

/// The values that were picked in a menu, or none for a button. `None` if no menu of ours has them.
pub fn picked(data: &ComponentInteractionDataKind) -> Option<Vec<usize>> {
    match data {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.iter().map(|it| it.parse().ok()).collect()
        }
        _ => Some(Vec::new()),
    }
}

/// What the button with this id does, if this version knows.
pub fn action(custom_id: &str) -> Option<Action> {
    serde_json::from_str(custom_id.trim_end_matches(|c: char| c.is_ascii_digit())).ok()
}

/// Autocomplete choices from `(shown, value)` pairs.
///
/// A value that is too long is left out, since half an expression would roll something else.
pub fn choices(pairs: impl IntoIterator<Item = (String, String)>) -> CreateAutocompleteResponse {
    let choice = |(shown, value): (String, String)| {
        let shown = fit::plain(shown.trim(), CHOICE);
        (fit::within(&value, CHOICE) && !shown.is_empty())
            .then(|| AutocompleteChoice::new(shown, value))
    };
    let choices = pairs.into_iter().filter_map(choice).take(CHOICES).collect();
    CreateAutocompleteResponse::new().set_choices(choices)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::bot::reply::RollAction;

    #[test]
    fn buttons_fill_rows_with_distinct_ids_that_read_back() {
        let again = Action::Roll(RollAction::Again(u64::MAX));
        let add = |reply: Reply, _| reply.button("x".repeat(81), again.clone(), Style::Plain);
        let reply = (0..26).fold(Reply::to(Audience::Everyone), add);
        let fields = json!(Message::new(&reply, 0, Language::english()).follow_up());
        let rows = fields["components"].as_array().unwrap();
        let buttons: Vec<_> =
            rows.iter().flat_map(|row| row["components"].as_array().unwrap()).collect();
        let ids: HashSet<_> =
            buttons.iter().map(|button| button["custom_id"].as_str().unwrap()).collect();
        assert_eq!((rows.len(), ids.len()), (5, 25));
        assert!(ids.iter().all(|id| action(id).as_ref() == Some(&again)));
        assert_eq!(buttons[0]["label"], "x".repeat(79) + "…");
    }

    #[test]
    fn a_file_over_the_limit_is_left_out_and_the_message_says_so() {
        let file =
            |size| File { name: "a.png".into(), alt: Some("A chart".into()), bytes: vec![0; size] };
        let reply = Reply::to(Audience::Everyone).file(file(11)).file(file(10));
        let message = Message::new(&reply, 10, Language::english());
        assert_eq!(message.files, [&file(10)]);
        let fields = json!(message.edit());
        let listed = json!([{ "id": 0, "filename": "a.png", "description": "A chart" }]);
        assert_eq!(fields["attachments"], listed);
        assert_eq!(fields["content"], "-# A file was too large to attach here.");
    }

    #[test]
    fn choices_are_shortened_but_their_values_never_are() {
        let pair = |shown, value| ("s".repeat(shown), "v".repeat(value));
        let pairs =
            [pair(1, 101), pair(1, 0), pair(0, 1)].into_iter().chain(vec![pair(101, 100); 30]);
        let kept = json!({ "name": "s".repeat(99) + "…", "value": "v".repeat(100) });
        let response = json!(choices(pairs));
        let choices = response["choices"].as_array().unwrap();
        assert_eq!(choices.len(), 25);
        assert!(choices.iter().all(|c| c["name"] == kept["name"] && c["value"] == kept["value"]));
    }
}
