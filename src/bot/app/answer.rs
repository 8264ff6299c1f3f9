//! What a command hands back: which messages to send, and where.

use futures_util::future::BoxFuture;

use super::Error;
use crate::bot::reply::{Audience, Form, Reply};

/// A user-installed app gets five follow-ups, and one of them may be needed for an error.
pub const MOST_FILES: usize = 5;

/// Files wait in memory until they are sent, so a server's higher limit is not used.
pub const LARGEST_FILE: usize = 10 << 20;

/// The result of a command or a button.
pub enum Answer {
    /// A new message, then follow-ups. Each has its own audience.
    Reply(Reply, Vec<Reply>),
    /// Replaces the message whose button was pressed, which keeps its audience; then follow-ups.
    Update(Reply, Vec<Reply>),
    /// Replaces the pressed message, which other presses may be replacing too. Once it has arrived it
    /// is worded anew, and replaced again for as long as that makes a difference.
    Live(Reply, Refresh),
    /// It can only be the first response, so it must not follow slow work.
    Form(Form),
    /// Work that may outlast Discord's deadline, so the place of its result is declared first.
    Slow(Place, BoxFuture<'static, Result<Answer, Error>>),
    /// The interaction was delivered before, and has been answered.
    Nothing,
}

/// Words a message as things stand.
pub type Refresh = Box<dyn Fn() -> BoxFuture<'static, Result<Reply, Error>> + Send + Sync>;

/// Where the first message of an answer goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    New(Audience),
    /// Over the message whose button was pressed.
    Pressed,
}

impl Answer {
    /// Replaces the message whose button was pressed.
    pub fn update(reply: Reply) -> Self {
        Self::Update(reply, Vec::new())
    }

    /// Work whose result goes to `place`. Its errors are still private.
    pub fn slow(
        place: Place,
        work: impl Future<Output = Result<Self, Error>> + Send + 'static,
    ) -> Self {
        Self::Slow(place, Box::pin(work))
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self::Reply(reply, Vec::new())
    }
}
