//! Wording that unrelated commands share.

use time::OffsetDateTime;

use crate::bot::store::{Logged, Session};
use crate::bot::text::{Case, Piece, Text, clip, quoted, say};

/// Stands between the figures of a line.
pub const DOT: &str = " · ";

/// `title: text`.
pub fn titled(title: Text, text: Text) -> Text {
    say!("titled", title, text)
}

/// A user's `words` in quotation marks.
pub fn in_quotes(words: impl Into<String>) -> Text {
    say!("in-quotes", words = quoted(words))
}

/// The first of some `items`, and how many more there are than `most`.
pub fn first_of(items: impl ExactSizeIterator<Item = Text>, most: usize) -> Text {
    let count = items.len().saturating_sub(most);
    let list = Text::list(items.take(most));
    if count > 0 { say!("and-more", list, count) } else { list }
}

/// What follows the word for a game session: `#3 “The Mines”`.
pub fn session_name(session: &Session) -> Text {
    Text::from(format!("#{}", session.number)).then(session_words(session))
}

/// Its name in quotation marks after a space, or nothing if it has none.
pub fn session_words(session: &Session) -> Text {
    session.name.as_deref().map(|name| Text::from(" ").then(in_quotes(clip(name, 60)))).into()
}

/// What a verdict is about.
pub fn whole(campaign: Option<&str>) -> Case {
    Case(if campaign.is_some() { "campaign" } else { "channel" })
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
