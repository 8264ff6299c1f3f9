//! The messages around a `gm` or `blind` roll.
//!
//! What the table or a blind roller sees is built from a [`Hidden`] alone, which holds no result.

use crate::bot::reply::{Action, Audience, Block, LogAction, Reply, Style};
use crate::bot::text::{Text, mention, say};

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
        Secrecy::Blind => {
            Reply::private(say!("hidden-rolled-blind").then(" ").then(who_sees(hidden)))
        }
    }
}

/// The public follow-up. It leaves out the dice and the label too, which could spoil a secret.
pub fn stub(hidden: &Hidden) -> Reply {
    let roller = mention(hidden.roller);
    let line = match hidden.secrecy {
        Secrecy::Gm => say!("hidden-made", roller),
        Secrecy::Blind => say!("hidden-made-blind", roller),
    };
    Reply::to(Audience::Everyone).line(line).footer(who_sees(hidden)).button(
        say!("button-view"),
        Action::Log(LogAction::View(hidden.interaction)),
        Style::Primary,
    )
}

/// The roll as one of its viewers sees it. The GM also gets the Reveal button.
pub fn viewed(hidden: &Hidden, viewer: u64, roll: Reply) -> Reply {
    let mut reply = Reply { audience: Audience::Caller, ..roll };
    if viewer != hidden.roller {
        reply.buttons.retain(|button| !matches!(button.action, Action::Follow(_)));
        reply.blocks.insert(0, Block::Line(say!("hidden-rolled", roller = mention(hidden.roller))));
    }
    if viewer != hidden.gm {
        return reply;
    }
    reply.button(
        say!("button-reveal"),
        Action::Log(LogAction::Reveal(hidden.interaction)),
        Style::Danger,
    )
}

/// The roll once its GM has shown it to the table. Its buttons stay behind, since they would
/// make more hidden rolls.
pub fn revealed(hidden: &Hidden, audience: Audience, roll: Reply) -> Reply {
    let gm = mention(hidden.gm);
    let line = match hidden.roller == hidden.gm {
        true => say!("hidden-revealed-own", gm),
        false => say!("hidden-revealed", roller = mention(hidden.roller), gm),
    };
    let mut reply = Reply { audience, buttons: Vec::new(), ..roll };
    reply.blocks.insert(0, Block::Line(line));
    reply
}

/// Refuses a `gm` or `blind` roll outside a game session.
pub fn needs_session() -> Reply {
    Reply::private(say!("hidden-needs-session"))
}

/// Refuses a follow-up to a `gm` roll, which a new GM would be shown.
pub fn other_gm() -> Reply {
    Reply::private(say!("hidden-other-gm"))
}

/// Refuses View to anyone but the viewers.
pub fn not_a_viewer(hidden: &Hidden) -> Reply {
    Reply::private(say!("hidden-from-you").then(" ").then(who_sees(hidden)))
}

/// Refuses Reveal to anyone but the roll's GM.
pub fn not_the_gm(hidden: &Hidden) -> Reply {
    Reply::private(say!("hidden-not-the-gm", gm = mention(hidden.gm)))
}

/// Refuses a roll whose GM has had their data erased, which leaves nobody to view or reveal it.
pub fn no_gm() -> Reply {
    Reply::private(say!("hidden-no-gm"))
}

/// Refuses Reveal when Discord would show the answer to the GM alone.
pub fn cannot_reveal() -> Reply {
    Reply::private(say!("hidden-cannot-reveal"))
}

/// Refuses to post a roll a second time.
pub fn already_revealed() -> Reply {
    Reply::private(say!("hidden-already-revealed"))
}

/// The roll behind a button was erased, or has expired.
pub fn gone() -> Reply {
    Reply::private(say!("hidden-gone"))
}

fn who_sees(hidden: &Hidden) -> Text {
    let gm = mention(hidden.gm);
    match hidden.secrecy {
        Secrecy::Gm if hidden.roller != hidden.gm => {
            say!("hidden-two-viewers", roller = mention(hidden.roller), gm)
        }
        Secrecy::Gm | Secrecy::Blind => say!("hidden-one-viewer", gm),
    }
}
