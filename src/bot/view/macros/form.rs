//! The form of `/macro save`, and the buttons under its refusal.

use crate::bot::macros::SIGNATURE_LIMIT;
use crate::bot::reply::{
    Action, Block, Field, File, Form, FormAction, Lines, MacroAction, Reply, Scope, Style, Text,
};
use crate::dice::notation::Limit;

/// The form, filled in.
pub fn form(scope: Scope, signature: &str, text: &str) -> Form {
    let title = match scope {
        Scope::Me => "Save a macro",
        Scope::Character => "Save a macro for your character",
        Scope::Server => "Save a macro for this server",
    };
    let name = Field {
        label: "Name, with any parameters".into(),
        hint: "move(m=0)",
        value: signature.into(),
        longest: SIGNATURE_LIMIT,
        lines: Lines::One,
    };
    let dice = Field {
        label: "Dice, a rule or a table".into(),
        hint: "let r = 2d6+m\nwhen r >= 7: hit\nelse: miss\n\nOr the word table, and then one entry a line",
        value: text.into(),
        longest: Limit::Input.max(),
        lines: Lines::Several,
    };
    Form { title, action: FormAction::Macro(scope), fields: vec![name, dice] }
}

/// `refusal`, with a button that opens the form as it was sent in this `interaction`.
pub fn editable(refusal: Reply, interaction: u64) -> Reply {
    refusal.button("Edit", Action::Macro(MacroAction::Edit(interaction)), Style::Plain)
}

/// `refusal` of what looks like a list, under an offer to save that as a table.
pub fn or_table(mut refusal: Reply, interaction: u64) -> Reply {
    let question = Text::new().strong("Is this a random table, with one entry a line?");
    refusal.blocks.insert(0, Block::Line(question.plain(" As dice, it has a mistake.")));
    let action = Action::Macro(MacroAction::SaveAsTable(interaction));
    refusal.button("Save as a table", action, Style::Primary)
}

/// The draft behind a button has expired, or is not the presser's.
pub fn draft_gone() -> Reply {
    Reply::private(Text::with_code("That draft has expired. Run `/macro save` again."))
}

/// `refusal` of a form with the `values` that were typed, unless a button of its own keeps them.
pub fn keeping(refusal: Reply, values: &[String]) -> Reply {
    if !refusal.buttons.is_empty() {
        return refusal;
    }
    let file = File { name: "typed.txt".into(), alt: None, bytes: values.join("\n").into_bytes() };
    refusal.footer("The file has what you typed.").file(file)
}

/// Discord would not open a form, or the time for that has passed.
pub fn not_opened() -> Reply {
    Reply::private("I could not open the form. Try again in a moment.")
}
