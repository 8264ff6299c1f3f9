//! The log and the trust in it: `/history`, `/fairness`, `/session`, hidden rolls and `verify`.

mod bias;
mod hidden;
mod history;
pub mod leaks;
mod sessions;
mod sheets;
mod verify;

use crate::support::{Message, Response, User};

/// Requires that `message` says each of `phrases`.
#[track_caller]
pub fn says(message: &Message, phrases: &[&str]) {
    for phrase in phrases {
        assert!(message.text().contains(phrase), "`{phrase}` is not in:\n{message}");
    }
}

/// Requires that `response` is one private message that says `phrase`.
#[track_caller]
pub fn refuses(response: &Response, phrase: &str) {
    assert!(response.private && response.follow_ups().is_empty(), "not a refusal:\n{response}");
    says(response, &[phrase]);
}

/// `/forget`, confirmed.
#[track_caller]
pub fn forget(user: &User) {
    user.press(&user.run("forget", &[]), "Confirm");
}

#[track_caller]
pub fn roll_hidden(user: &User, dice: &str, visibility: &str) -> Response {
    user.run("roll", &[("dice", dice), ("visibility", visibility)])
}
