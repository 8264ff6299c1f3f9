//! What happens at the table after the dice land: follow-ups, group rolls and characters.

mod change;
mod characters;
mod evidence;
mod group;
mod push;
mod secrets;

use crate::support::{Message, Response, User};

/// The id of the button whose label starts with `Push`, which goes on with a chance.
#[track_caller]
fn push_id(message: &Message) -> &str {
    let found = message.buttons.iter().find(|button| button.label.starts_with("Push"));
    &found.unwrap_or_else(|| panic!("it cannot be pushed:\n{message}")).id
}

/// Sends the form that `opened` shows, whose one field then says `typed`.
#[track_caller]
fn fill(user: &User, opened: &Response, typed: &str) -> Response {
    user.submit(opened.form(), &[Some(typed)])
}

#[track_caller]
fn save(user: &User, name: &str, dice: &str) -> Response {
    user.run("macro save", &[("name", name), ("dice", dice)])
}
