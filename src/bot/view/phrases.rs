//! Wording that unrelated commands share.

use super::clip::clip;
use crate::bot::reply::Text;
use crate::bot::store::Session;

/// Stands between the figures of a line.
pub const DOT: &str = " · ";

/// How replies refer to a game session: `session #3 “The Mines”`.
pub fn session_title(session: &Session) -> Text {
    Text::from(format!("session #{}", session.number)).then(session_name(session))
}

/// Its name in quotation marks after a space, or nothing if it has none.
pub fn session_name(session: &Session) -> Text {
    let quote = |name: &str| Text::from(" “").quoted(clip(name, 60)).plain("”");
    session.name.as_deref().map(quote).unwrap_or_default()
}
