//! Wording that unrelated commands share.

use time::OffsetDateTime;

use super::clip::clip;
use crate::bot::reply::{Piece, Text};
use crate::bot::store::{Logged, Session};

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

/// What a verdict is about.
pub fn whole(campaign: Option<&str>) -> &'static str {
    if campaign.is_some() { "campaign" } else { "channel" }
}

/// The address of the message that shows a roll.
pub fn link(logged: &Logged) -> Option<String> {
    let server = logged.server.map_or("@me".into(), |id| id.to_string());
    Some(format!("https://discord.com/channels/{server}/{}/{}", logged.channel, logged.message?))
}

/// `#12`, which leads to the roll's message if that is known.
pub fn linked_number(logged: &Logged) -> Piece {
    let number = format!("#{}", logged.number);
    link(logged).map_or(Piece::Plain(number.clone()), |address| Piece::Link(number, address))
}

/// A time for a reader whose zone is not known.
pub fn in_utc(seconds: i64) -> String {
    match OffsetDateTime::from_unix_timestamp(seconds) {
        Ok(time) => format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()),
        Err(_) => seconds.to_string(),
    }
}
