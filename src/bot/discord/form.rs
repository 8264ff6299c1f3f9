//! A form as Discord's modal, and what was typed into one.

use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateInteractionResponse, CreateModal,
    InputTextStyle, ModalInteractionData,
};

use super::fit;
use crate::bot::language::Language;
use crate::bot::reply::{Field, Form, Lines};
use crate::bot::text::Text;

/// The most characters of a title or a label, and of a hint.
const TITLE: usize = 45;
const HINT: usize = 100;

/// The response that opens `form`. Its inputs stand in rows, since serenity loses the values of those
/// in labels. Each has its position for an id.
pub fn response(form: &Form, language: Language) -> CreateInteractionResponse {
    let words = |text: &Text, limit| fit::plain(&text.bare(language), limit);
    let row = |(position, field): (usize, &Field)| {
        let style = match field.lines {
            Lines::One => InputTextStyle::Short,
            Lines::Several => InputTextStyle::Paragraph,
        };
        let input = CreateInputText::new(style, words(&field.label, TITLE), position.to_string())
            .placeholder(words(&field.hint, HINT))
            .max_length(field.longest as u16);
        let value = Some(&field.value).filter(|value| !value.is_empty());
        CreateActionRow::InputText(value.into_iter().fold(input, CreateInputText::value))
    };
    let modal =
        CreateModal::new(serde_json::json!(form.action).to_string(), words(&form.title, TITLE));
    CreateInteractionResponse::Modal(
        modal.components(form.fields.iter().enumerate().map(row).collect()),
    )
}

/// What was typed into each field, in their order.
pub fn values(sent: &ModalInteractionData) -> Vec<String> {
    let value = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
        _ => None,
    };
    sent.components.iter().flat_map(|row| &row.components).filter_map(value).collect()
}
