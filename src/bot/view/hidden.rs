//! The messages around a `gm` or `blind` roll.
//!
//! What the table or a blind roller sees is built from a [`Hidden`] alone, which holds no result.

use crate::bot::reply::{Action, Audience, Block, LogAction, Piece, Reply, Style, Text};

/// Whether the roller may see their own hidden roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secrecy {
    /// For the roller and the GM.
    Gm,
    /// For the GM only.
    Blind,
}

/// What anyone may know about a hidden roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hidden {
    pub interaction: u64,
    pub roller: u64,
    /// The GM when the dice were rolled.
    pub gm: u64,
    pub secrecy: Secrecy,
}

/// The private first answer. `roll` words the result, and is not called for a blind roll.
pub fn acknowledge(hidden: &Hidden, roll: impl FnOnce() -> Reply) -> Reply {
    match hidden.secrecy {
        Secrecy::Gm => viewed(hidden, hidden.roller, roll()),
        Secrecy::Blind => Reply::private(Text::from("Rolled blind. ").then(who_sees(hidden))),
    }
}

/// The public follow-up. It leaves out the dice and the label too, which could spoil a secret.
pub fn stub(hidden: &Hidden) -> Reply {
    let what = match hidden.secrecy {
        Secrecy::Gm => " made a hidden roll.",
        Secrecy::Blind => " made a blind roll.",
    };
    Reply::to(Audience::Everyone)
        .line(user(hidden.roller).plain(what))
        .footer(who_sees(hidden))
        .button("View", Action::Log(LogAction::View(hidden.interaction)), Style::Primary)
}

/// The roll as one of its viewers sees it. The GM also gets the Reveal button.
pub fn viewed(hidden: &Hidden, viewer: u64, roll: Reply) -> Reply {
    let mut reply = Reply { audience: Audience::Caller, ..roll };
    if viewer != hidden.roller {
        reply.buttons.retain(|button| !matches!(button.action, Action::Follow(_)));
        reply.blocks.insert(0, Block::Line(user(hidden.roller).plain(" rolled:")));
    }
    if viewer != hidden.gm {
        return reply;
    }
    reply.button("Reveal", Action::Log(LogAction::Reveal(hidden.interaction)), Style::Danger)
}

/// The roll once its GM has shown it to the table. Its buttons stay behind, since they would
/// make more hidden rolls.
pub fn revealed(hidden: &Hidden, audience: Audience, roll: Reply) -> Reply {
    let whose = if hidden.roller == hidden.gm {
        Text::from("their hidden roll:")
    } else {
        Text::from("a hidden roll by ").then(user(hidden.roller)).plain(":")
    };
    let mut reply = Reply { audience, buttons: Vec::new(), ..roll };
    reply.blocks.insert(0, Block::Line(user(hidden.gm).plain(" revealed ").then(whose)));
    reply
}

/// Refuses a `gm` or `blind` roll outside a game session.
pub fn needs_session() -> Reply {
    Reply::private(Text::with_code(
        "Nothing was rolled: this channel has no GM to show it to. The GM can run \
         `/session start`, or you can roll with visibility `private`.",
    ))
}

/// Refuses a follow-up to a `gm` roll, which a new GM would be shown.
pub fn other_gm() -> Reply {
    Reply::private(
        "Nothing was rolled: a hidden roll can be changed only while its GM runs a game session here.",
    )
}

/// Refuses View to anyone but the viewers.
pub fn not_a_viewer(hidden: &Hidden) -> Reply {
    Reply::private(Text::from("This roll is hidden. ").then(who_sees(hidden)))
}

/// Refuses Reveal to anyone but the roll's GM.
pub fn not_the_gm(hidden: &Hidden) -> Reply {
    Reply::private(Text::from("Only ").then(user(hidden.gm)).plain(" can reveal this roll."))
}

/// Refuses a roll whose GM has had their data erased, which leaves nobody to view or reveal it.
pub fn no_gm() -> Reply {
    Reply::private("This roll stays hidden: its GM is no longer on record.")
}

/// Refuses Reveal when Discord would show the answer to the GM alone.
pub fn cannot_reveal() -> Reply {
    Reply::private("Not revealed: without the Use External Apps permission, only you would see it.")
}

/// Refuses to post a roll a second time.
pub fn already_revealed() -> Reply {
    Reply::private("You have revealed this roll already. Anyone can now view it.")
}

/// The roll behind a button was erased, or has expired.
pub fn gone() -> Reply {
    Reply::private("That roll is no longer in this channel's log.")
}

fn who_sees(hidden: &Hidden) -> Text {
    let viewers = match hidden.secrecy {
        Secrecy::Gm if hidden.roller != hidden.gm => {
            user(hidden.roller).plain(" and ").then(user(hidden.gm))
        }
        Secrecy::Gm | Secrecy::Blind => user(hidden.gm),
    };
    Text::from("Only ").then(viewers).plain(" can view it.")
}

fn user(id: u64) -> Text {
    Text::new().with(Piece::User(id))
}
