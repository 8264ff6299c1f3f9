//! Who asked, where, and what they may do there.

use crate::bot::language::Language;
use crate::bot::reply::Audience;
use crate::bot::store::{LogId, Origin};

/// The person behind one interaction. Ids are Discord's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caller {
    /// The same on a repeated delivery, and on nothing else.
    pub interaction: u64,
    pub user: u64,
    /// A thread has its own id.
    pub channel: u64,
    /// For a public thread or a forum post, the channel that it is in.
    pub parent: Option<u64>,
    /// As they are shown here.
    pub name: String,
    /// `None` in a direct message or a group.
    pub server: Option<u64>,
    /// The caller's roles in the server, with the `@everyone` role.
    pub roles: Vec<u64>,
    /// Has Manage Server, or is alone with the bot in a direct message.
    pub manager: bool,
    pub can_read_history: bool,
    /// Discord will show the reply to the caller alone, whatever audience it asks for.
    pub forced_private: bool,
    /// The most bytes that one attachment may have.
    pub file_limit: usize,
    /// For a button, or a form that one opened, who sees the message that it stands under.
    pub pressed: Option<Audience>,
    /// That of their client. `App::language` decides which a reply is in.
    pub own_language: Language,
    /// That of the server's locale.
    pub server_language: Option<Language>,
}

impl Caller {
    /// The ids under which the store keeps what this interaction does.
    pub fn origin(&self) -> Origin {
        let &Self { interaction, server, channel, parent, user, .. } = self;
        Origin { interaction, server, channel, parent, user }
    }

    /// Whether they are a manager, or have the server's `gm_role`.
    pub fn is_manager_or_gm(&self, gm_role: Option<u64>) -> bool {
        self.manager || gm_role.is_some_and(|role| self.roles.contains(&role))
    }

    /// The log that began in this channel. In a campaign, its rolls may go to another.
    pub fn own_log(&self) -> LogId {
        LogId::begun_in(self.channel)
    }

    /// An ordinary member of server 1.
    #[cfg(test)]
    pub fn member(interaction: u64, user: u64, channel: u64) -> Self {
        Self {
            interaction,
            user,
            channel,
            parent: None,
            name: format!("user{user}"),
            server: Some(1),
            roles: vec![1],
            manager: false,
            can_read_history: true,
            forced_private: false,
            file_limit: 10 << 20,
            pressed: None,
            own_language: Language::english(),
            server_language: None,
        }
    }
}
