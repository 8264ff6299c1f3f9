//! View and Reveal: who may see a `gm` or `blind` roll.
//!
//! The viewers were fixed when the dice were rolled. Neither a later GM nor a manager is among them.

use super::{Answer, App, Caller, Error, Lane, replay};
use crate::bot::reply::{Audience, Reply};
use crate::bot::store::{Interaction, Stored, Visibility};
use crate::bot::view::hidden::{self as view, Hidden, Secrecy};
use crate::dice::cost::Cost;

impl App {
    /// Shows the hidden interaction `id` to the caller alone, if they may see it.
    pub async fn view_hidden(&self, caller: &Caller, id: u64) -> Result<Answer, Error> {
        let (stored, hidden) = self.hidden(caller, id).await?;
        let Interaction { origin, visibility, .. } = stored.interaction;
        let is_own = visibility == Visibility::Gm && origin.user == caller.user;
        if !(stored.revealed || is_own || stored.gm == Some(caller.user)) {
            return Err(hidden.as_ref().map_or_else(view::no_gm, view::not_a_viewer).into());
        }
        let roll = self.shown_again(caller, stored.clone(), Audience::Caller).await?;
        Ok(Answer::from(match hidden {
            Some(hidden) if stored.revealed => view::revealed(&hidden, Audience::Caller, roll),
            Some(hidden) => view::viewed(&hidden, caller.user, roll),
            None => Reply { audience: Audience::Caller, ..roll },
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
        let roll = self.shown_again(caller, stored.clone(), Audience::Everyone).await?;
        if !self.store.reveal(id).await? {
            return Err(view::already_revealed().into());
        }
        Ok(view::revealed(&hidden, Audience::Everyone, roll).into())
    }

    async fn shown_again(
        &self,
        caller: &Caller,
        stored: Stored,
        audience: Audience,
    ) -> Result<Reply, Error> {
        let language = self.language(caller, audience);
        let show = move || replay::reply(&stored, language);
        Ok(self.queue.run(Lane::Dice, caller.user, Cost::READING + Cost::ROLLING, show).await??)
    }

    /// A `gm` or `blind` interaction of the caller's channel, and its viewers if its GM is on record.
    async fn hidden(&self, caller: &Caller, id: u64) -> Result<(Stored, Option<Hidden>), Error> {
        let stored = self.stored(caller, id).await?;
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
