//! Words for the times when the bot, and not the request, is at fault.

use std::time::Duration;

use crate::bot::reply::{Audience, Reply, Text};

fn notice(what: &str, advice: impl Into<String>) -> Reply {
    Reply::private(Text::new().strong(what).plain(" ").plain(advice))
}

/// The database is locked, full or down, and the request was a roll.
pub fn not_rolled() -> Reply {
    notice(
        "Not rolled.",
        "I could not write to the log, and I show no roll that is not in it. Try again in a moment.",
    )
}

/// The database is locked, full or down, and the request was not a roll.
pub fn store_unavailable() -> Reply {
    notice("Not done.", "I could not reach my database. Try again in a moment.")
}

/// The database was sent a commit, and never answered.
pub fn unconfirmed() -> Reply {
    notice(
        "No result.",
        "My database stopped answering, so that may have been recorded or not. Check /history before you try again.",
    )
}

/// The operating system gave no randomness.
pub fn no_entropy() -> Reply {
    notice("Not rolled.", "I could not get secure random numbers. Try again in a moment.")
}

/// The caller's earlier heavy work has not finished.
pub fn already_working() -> Reply {
    notice("One at a time.", "I am still working on your last request. Try again when it is done.")
}

/// The queue of heavy work is full.
pub fn busy() -> Reply {
    notice("I am busy with large calculations.", "Try again in a minute. Rolls still work.")
}

/// The caller is over the rate limit for another `wait`.
pub fn rate_limited(wait: Duration) -> Reply {
    notice("Too many commands.", try_again(wait))
}

/// The caller has had their share of work and storage for another `wait`.
pub fn overspent(wait: Duration) -> Reply {
    let advice = format!("Your last commands took a lot of work or room. {}", try_again(wait));
    notice("Time for a pause.", advice)
}

fn try_again(wait: Duration) -> String {
    match wait.as_millis().div_ceil(1000) {
        0 | 1 => "Try again in a second.".to_owned(),
        seconds => format!("Try again in {seconds} seconds."),
    }
}

/// One roll would take more room than a user may fill at once.
pub fn too_large_to_keep() -> Reply {
    notice("Not rolled.", "That would take about a megabyte of the log. Use fewer repeats or dice.")
}

/// An interaction in a shape that this version cannot read.
pub fn unreadable() -> Reply {
    notice("Not done.", "Discord sent me that in a form I cannot read. Tell the bot's host.")
}

/// Discord would not post a reply in any form, for the `reason` that it gave.
pub fn not_posted(reason: &str) -> Reply {
    let advice = format!("The command was carried out. Discord said: {reason}");
    notice("Discord would not post my reply.", advice)
}

/// A follow-up was sent and never confirmed. Sending it again might show it twice.
pub fn perhaps_not_posted() -> Reply {
    notice("Discord may have lost one of my messages.", "The command was carried out.")
}

/// A defect. Its details are in the host's log.
pub fn internal() -> Reply {
    notice(
        "Something went wrong on my side.",
        "Try again, and tell the bot's host if it keeps happening.",
    )
}

/// A command or button that this version does not have.
pub fn unknown() -> Reply {
    notice(
        "I do not know that one.",
        "It may be from another version of me. Restart Discord and type the command again.",
    )
}

/// A command for servers, used outside one.
pub fn needs_server() -> Reply {
    Reply::private("That command works only in a server.")
}

/// Fills a "thinking" message for a moment, when the answer is for another audience.
pub fn placeholder() -> Reply {
    Reply::to(Audience::Everyone).line("One moment…")
}

/// Ends a message that was cut to fit.
pub const SHORTENED: &str = "… shortened to fit";

/// Says that attachments were left out.
pub fn files_left_out(count: usize) -> Text {
    match count {
        1 => "A file was too large to attach here.".into(),
        _ => format!("{count} files were too large or too many to attach here.").into(),
    }
}

/// Ends a message whose attachments Discord refused.
pub const FILES_REFUSED: &str = "Discord would not take the attachment here.";

/// Ends a message whose labels and names Discord refused.
pub const WORDS_REFUSED: &str =
    "This server blocks a word in that, so labels and names are left out.";

/// An attachment is refused before it is fetched.
pub fn file_too_large(most: usize) -> Reply {
    Reply::private(format!(
        "I read files of up to {} MiB here, and this one is larger.",
        most >> 20
    ))
}

/// An attachment could not be fetched.
pub fn file_unreachable() -> Reply {
    Reply::private("I could not fetch that file from Discord. Attach it again.")
}
