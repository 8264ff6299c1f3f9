//! View and Reveal: who may see a `gm` or `blind` roll.
//!
//! The viewers were fixed when the dice were rolled. Neither a later GM nor a manager is among them.

use super::{Answer, App, Caller, Error};
use crate::reply::Audience;
use crate::store::{Stored, Visibility};
use crate::view::hidden::{self as view, Hidden, Secrecy};

/// SCAFFOLD: until the lead's view::roll::stored lands.
mod roll {
    pub fn stored(_: &super::Stored) -> Result<crate::reply::Reply, super::Error> {
        Err(super::view::gone().into())
    }
}

/// Whether `user` may know anything of what `stored` rolled.
pub fn may_see(stored: &Stored, user: u64) -> bool {
    let is_roller = stored.interaction.origin.user == user;
    let is_gm = stored.gm == Some(user);
    match stored.interaction.visibility {
        Visibility::Public => true,
        Visibility::Private => is_roller,
        Visibility::Gm => stored.revealed || is_gm || is_roller,
        Visibility::Blind => stored.revealed || is_gm,
    }
}

impl App {
    /// Shows the hidden interaction `id` to the caller alone, if they may see it.
    pub async fn view_hidden(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let (stored, hidden) = self.hidden(caller, id).await?;
        if !may_see(&stored, caller.user) {
            return Err(hidden.as_ref().map_or_else(view::no_gm, view::not_a_viewer).into());
        }
        let roll = roll::stored(&stored)?;
        Ok(Answer::from(match hidden {
            Some(hidden) if stored.revealed => view::revealed(&hidden, Audience::Caller, roll),
            Some(hidden) => view::viewed(&hidden, caller.user, roll),
            None => crate::reply::Reply { audience: Audience::Caller, ..roll },
        }))
    }

    /// Shows the hidden interaction `id` to the channel, if the caller was its GM.
    pub async fn reveal(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let (stored, hidden) = self.hidden(caller, id).await?;
        let hidden = hidden.ok_or_else(view::no_gm)?;
        if caller.user != hidden.gm {
            return Err(view::not_the_gm(&hidden).into());
        }
        if caller.forced_private {
            return Err(view::cannot_reveal().into());
        }
        let roll = roll::stored(&stored)?;
        if !self.store.reveal(id).await? {
            return Err(view::already_revealed().into());
        }
        Ok(view::revealed(&hidden, Audience::Everyone, roll).into())
    }

    /// A `gm` or `blind` interaction of the caller's channel, and its viewers if its GM is on record.
    async fn hidden(&self, caller: &Caller, id: u64) -> Result<(Stored, Option<Hidden>), Error> {
        let stored = self.store.interaction(caller.channel, id).await?.ok_or_else(view::gone)?;
        let secrecy = match stored.interaction.visibility {
            Visibility::Gm => Secrecy::Gm,
            Visibility::Blind => Secrecy::Blind,
            Visibility::Public | Visibility::Private => return Err(view::gone().into()),
        };
        let roller = stored.interaction.origin.user;
        let hidden = stored.gm.map(|gm| Hidden { interaction: id, roller, gm, secrecy });
        Ok((stored, hidden))
    }
}
