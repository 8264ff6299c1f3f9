//! `/forget`: the question that comes before erasing, and what was erased.

use super::number::count;
use crate::bot::reply::{Action, Audience, ForgetAction, Piece, Reply, Style, Text};
use crate::bot::store::{Erased, LogId};

fn question(title: &str, effect: &str, note: &str, confirm: ForgetAction) -> Reply {
    Reply::private(Text::new().strong(title))
        .line(format!("{effect} It cannot be undone."))
        .footer(note)
        .button("Confirm", Action::Forget(confirm), Style::Danger)
        .button("Cancel", Action::Forget(ForgetAction::Cancel), Style::Plain)
}

/// Asks `user` whether to erase their data.
pub fn confirm_me(user: u64) -> Reply {
    question(
        "Erase your data everywhere?",
        "This erases your rolls, luck, streaks, display names, characters and personal macros in every server and chat.",
        "Counts of faces stay without your name, so that no fairness verdict changes. Messages \
         already posted in Discord stay too.",
        ForgetAction::Me(user),
    )
}

/// Asks a manager whether to erase the log of `channel`.
pub fn confirm_channel(channel: u64) -> Reply {
    question(
        "Erase this channel's log?",
        "This erases everyone's rolls, game sessions and fairness counts here, and the channel \
         will be told that you did.",
        "To keep a copy, use /export first. Messages already posted in Discord stay.",
        ForgetAction::Channel(channel),
    )
}

/// As [`confirm_channel`], where that is one of a campaign's.
pub fn confirm_campaign_channel(channel: u64) -> Reply {
    question(
        "Erase what was rolled in this channel?",
        "This erases everyone's rolls from here, also in the campaign's log, and the channel will \
         be told that you did.",
        "The campaign keeps the rolls of its other channels and threads, its game sessions and its \
         fairness counts.",
        ForgetAction::Channel(channel),
    )
}

/// Asks a manager whether to erase the campaign of `log`.
pub fn confirm_campaign(log: LogId) -> Reply {
    question(
        "Erase this campaign?",
        "This erases the rolls, game sessions and fairness counts of all its channels, and ends it. \
         This channel will be told that you did.",
        "To keep a copy, use /export first. Messages already posted in Discord stay.",
        ForgetAction::Campaign(log.first_channel()),
    )
}

/// The caller thought better of it.
pub fn cancelled() -> Reply {
    Reply::private("Nothing was erased.")
}

/// The caller's data is gone.
pub fn erased_me(erased: Erased) -> Reply {
    let (rolls, macros) = (count(erased.rolls, "roll"), count(erased.macros, "macro"));
    Reply::private(format!("Your data is erased: {rolls} and {macros}."))
}

/// What a manager has erased.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gone {
    Channel,
    CampaignChannel,
    Campaign,
}

/// What the `manager` who erased this many public `rolls` is told, and what the channel is.
pub fn erased(gone: Gone, manager: u64, rolls: u64) -> (Reply, Reply) {
    let rolls = count(rolls, "roll");
    let (done, deed, note) = match gone {
        Gone::Channel => (
            "This channel's log is erased.",
            format!(" erased this channel's log of {rolls}."),
            "Roll numbers and fairness counts start again.",
        ),
        Gone::CampaignChannel => (
            "This channel's rolls are erased.",
            format!(" erased this channel's {rolls}."),
            "The campaign goes on, and its numbers and fairness counts stay.",
        ),
        Gone::Campaign => (
            "The campaign is erased.",
            format!(" erased this campaign and its log of {rolls}."),
            "Each of its channels and threads has its own log again.",
        ),
    };
    let deed = Text::new().with(Piece::User(manager)).plain(deed);
    (Reply::private(done), Reply::to(Audience::Everyone).line(deed).footer(note))
}

/// The store failed after the erasure may have begun.
pub fn interrupted() -> Reply {
    let text = Text::from("The database stopped answering, so some data may be left. Run ");
    Reply::private(text.code("/forget").plain(" again in a moment to finish."))
}

/// Someone other than a manager asked to erase a channel.
pub fn managers_only() -> Reply {
    let text = Text::from("Erasing a channel's log needs the Manage Server permission. ");
    Reply::private(text.code("/forget scope:me").plain(" erases your own data."))
}

/// A channel cannot be erased during a game session.
pub fn session_open() -> Reply {
    let text = Text::from("This channel's log cannot be erased during a game session. Use ");
    Reply::private(text.code("/session end").plain(" first."))
}

/// Discord would hide the announcement.
pub fn cannot_announce() -> Reply {
    Reply::private(
        "Erasing a log is announced in the channel, and I can only answer you in private here. \
         You need the Use External Apps permission.",
    )
}

/// A Confirm button was pressed by someone else, or somewhere else.
pub fn not_yours() -> Reply {
    Reply::private(
        Text::from("That button is not for you here. Run ").code("/forget").plain(" yourself."),
    )
}
