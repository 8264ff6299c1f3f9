//! The form of `/macro save`, and the buttons under its refusal.

use crate::bot::macros::SIGNATURE_LIMIT;
use crate::bot::reply::{
    Action, Block, Field, File, Form, FormAction, Lines, MacroAction, Reply, Scope, Style,
};
use crate::bot::text::{Text, say};
use crate::dice::notation::Limit;

/// The form, filled in.
pub fn form(scope: Scope, signature: &str, text: &str) -> Form {
    let title = match scope {
        Scope::Me => say!("form-macro"),
        Scope::Character => say!("form-character-macro"),
        Scope::Server => say!("form-server-macro"),
    };
    let name = Field {
        label: say!("form-macro-name"),
        hint: "move(m=0)".into(),
        value: signature.into(),
        longest: SIGNATURE_LIMIT,
        lines: Lines::One,
    };
    let dice = Field {
        label: say!("form-macro-text"),
        hint: Text::from("let r = 2d6+m\nwhen r >= 7: hit\nelse: miss\n\n")
            .then(say!("hint-table")),
        value: text.into(),
        longest: Limit::Input.max(),
        lines: Lines::Several,
    };
    Form { title, action: FormAction::Macro(scope), fields: vec![name, dice] }
}

/// `refusal`, with a button that opens the form as it was sent in this `interaction`.
pub fn editable(refusal: Reply, interaction: u64) -> Reply {
    refusal.button(say!("button-edit"), Action::Macro(MacroAction::Edit(interaction)), Style::Plain)
}

/// `refusal` of what looks like a list, under an offer to save that as a table.
pub fn or_table(mut refusal: Reply, interaction: u64) -> Reply {
    let question = say!("macro-is-it-a-table");
    refusal.blocks.insert(0, Block::Line(question));
    let action = Action::Macro(MacroAction::SaveAsTable(interaction));
    refusal.button(say!("button-save-as-table"), action, Style::Primary)
}

/// The draft behind a button has expired, or is not the presser's.
pub fn draft_gone() -> Reply {
    Reply::private(say!("macro-draft-gone"))
}

/// `refusal` of a form with the `values` that were typed, unless a button of its own keeps them.
pub fn keeping(refusal: Reply, values: &[String]) -> Reply {
    if !refusal.buttons.is_empty() {
        return refusal;
    }
    let file = File { name: "typed.txt".into(), alt: None, bytes: values.join("\n").into_bytes() };
    refusal.footer(say!("macro-typed")).file(file)
}

/// Discord would not open a form, or the time for that has passed.
pub fn not_opened() -> Reply {
    Reply::private(say!("macro-not-opened"))
}
