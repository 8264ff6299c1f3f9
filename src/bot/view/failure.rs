//! Words for the times when the bot, and not the request, is at fault.

use std::time::Duration;

use crate::bot::reply::{Audience, Reply};
use crate::bot::text::{Text, say};

/// The database is locked, full or down, and the request was a roll.
pub fn not_rolled() -> Reply {
    Reply::private(say!("failure-not-rolled"))
}

/// The database is locked, full or down, and the request was not a roll.
pub fn store_unavailable() -> Reply {
    Reply::private(say!("failure-store-unavailable"))
}

/// The database was sent a commit, and never answered.
pub fn unconfirmed() -> Reply {
    Reply::private(say!("failure-unconfirmed"))
}

/// The operating system gave no randomness.
pub fn no_entropy() -> Reply {
    Reply::private(say!("failure-no-entropy"))
}

/// The caller's earlier heavy work has not finished.
pub fn already_working() -> Reply {
    Reply::private(say!("failure-already-working"))
}

/// The queue of heavy work is full.
pub fn busy() -> Reply {
    Reply::private(say!("failure-busy"))
}

/// The caller is over the rate limit for another `wait`.
pub fn rate_limited(wait: Duration) -> Reply {
    Reply::private(say!("failure-rate-limited", seconds = seconds(wait)))
}

/// The caller has had their share of work and storage for another `wait`.
pub fn overspent(wait: Duration) -> Reply {
    Reply::private(say!("failure-overspent", seconds = seconds(wait)))
}

fn seconds(wait: Duration) -> u64 {
    (wait.as_secs_f64().ceil() as u64).max(1)
}

/// One roll would take more room than a user may fill at once.
pub fn too_large_to_keep() -> Reply {
    Reply::private(say!("failure-too-large-to-keep"))
}

/// An interaction in a shape that this version cannot read.
pub fn unreadable() -> Reply {
    Reply::private(say!("failure-unreadable"))
}

/// Discord would not post a reply in any form, for the `reason` that it gave.
pub fn not_posted(reason: &str) -> Reply {
    Reply::private(say!("failure-not-posted", reason))
}

/// A follow-up was sent and never confirmed. Sending it again might show it twice.
pub fn perhaps_not_posted() -> Reply {
    Reply::private(say!("failure-perhaps-not-posted"))
}

/// A defect. Its details are in the host's log.
pub fn internal() -> Reply {
    Reply::private(say!("failure-internal"))
}

/// A command or button that this version does not have.
pub fn unknown() -> Reply {
    Reply::private(say!("failure-unknown"))
}

/// A command for servers, used outside one.
pub fn needs_server() -> Reply {
    Reply::private(say!("failure-needs-server"))
}

/// Fills a "thinking" message for a moment, when the answer is for another audience.
pub fn placeholder() -> Reply {
    Reply::to(Audience::Everyone).line(say!("one-moment"))
}

/// Ends a message that was cut to fit.
pub fn shortened() -> Text {
    say!("shortened")
}

/// Says that attachments were left out.
pub fn files_left_out(count: usize) -> Text {
    say!("files-left-out", count)
}

/// Ends a message whose attachments Discord refused.
pub fn files_refused() -> Text {
    say!("files-refused")
}

/// Ends a message whose labels and names Discord refused.
pub fn words_refused() -> Text {
    say!("words-refused")
}

/// An attachment is refused before it is fetched.
pub fn file_too_large(most: usize) -> Reply {
    Reply::private(say!("failure-file-too-large", most = most >> 20))
}

/// An attachment could not be fetched.
pub fn file_unreachable() -> Reply {
    Reply::private(say!("failure-file-unreachable"))
}
