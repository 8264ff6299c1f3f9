//! `/forget`: the question that comes before erasing, and what was erased.

use crate::bot::reply::{Action, Audience, ForgetAction, Reply, Style};
use crate::bot::store::{Erased, LogId};
use crate::bot::text::{Text, mention, say, strong};

fn question(title: Text, effect: Text, note: Text, confirm: ForgetAction) -> Reply {
    Reply::private(strong(title))
        .line(effect.then(" ").then(say!("forget-final")))
        .footer(note)
        .button(say!("button-confirm"), Action::Forget(confirm), Style::Danger)
        .button(say!("button-cancel"), Action::Forget(ForgetAction::Cancel), Style::Plain)
}

/// Asks `user` whether to erase their data.
pub fn confirm_me(user: u64) -> Reply {
    question(
        say!("forget-me"),
        say!("forget-me-effect"),
        say!("forget-me-note"),
        ForgetAction::Me(user),
    )
}

/// Asks a manager whether to erase the log of `channel`.
pub fn confirm_channel(channel: u64) -> Reply {
    question(
        say!("forget-channel"),
        say!("forget-channel-effect"),
        say!("forget-keep-a-copy"),
        ForgetAction::Channel(channel),
    )
}

/// As [`confirm_channel`], where that is one of a campaign's.
pub fn confirm_campaign_channel(channel: u64) -> Reply {
    question(
        say!("forget-part"),
        say!("forget-part-effect"),
        say!("forget-part-note"),
        ForgetAction::Channel(channel),
    )
}

/// Asks a manager whether to erase the campaign of `log`.
pub fn confirm_campaign(log: LogId) -> Reply {
    question(
        say!("forget-campaign"),
        say!("forget-campaign-effect"),
        say!("forget-keep-a-copy"),
        ForgetAction::Campaign(log.first_channel()),
    )
}

/// The caller thought better of it.
pub fn cancelled() -> Reply {
    Reply::private(say!("forget-cancelled"))
}

/// The caller's data is gone.
pub fn erased_me(erased: Erased) -> Reply {
    Reply::private(say!("erased-me", rolls = erased.rolls, macros = erased.macros))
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
    let (manager, count) = (mention(manager), rolls);
    let (done, deed, note) = match gone {
        Gone::Channel => (
            say!("erased-channel"),
            say!("erased-channel-by", manager, count),
            say!("erased-channel-note"),
        ),
        Gone::CampaignChannel => {
            (say!("erased-part"), say!("erased-part-by", manager, count), say!("erased-part-note"))
        }
        Gone::Campaign => (
            say!("erased-campaign"),
            say!("erased-campaign-by", manager, count),
            say!("erased-campaign-note"),
        ),
    };
    (Reply::private(done), Reply::to(Audience::Everyone).line(deed).footer(note))
}

/// The store failed after the erasure may have begun.
pub fn interrupted() -> Reply {
    Reply::private(say!("forget-interrupted"))
}

/// Someone other than a manager asked to erase a channel.
pub fn managers_only() -> Reply {
    Reply::private(say!("forget-managers-only"))
}

/// A channel cannot be erased during a game session.
pub fn session_open() -> Reply {
    Reply::private(say!("forget-session-open"))
}

/// Discord would hide the announcement.
pub fn cannot_announce() -> Reply {
    Reply::private(say!("forget-cannot-announce"))
}

/// A Confirm button was pressed by someone else, or somewhere else.
pub fn not_yours() -> Reply {
    Reply::private(say!("forget-not-yours"))
}
