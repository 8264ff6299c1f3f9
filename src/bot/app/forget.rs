//! `/forget`: asks first, and erases only when the same checks pass again at the Confirm button.

use super::{Answer, App, Caller, Error, Place};
use crate::bot::reply::ForgetAction;
use crate::bot::store::{self, LogId, SessionOpen};
use crate::bot::view::campaign::in_none;
use crate::bot::view::forget::{self as view, Gone};
use crate::dice::cost::Cost;

/// What to erase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ForgetScope {
    Me,
    Channel,
    Campaign,
}

impl App {
    /// Says what would be erased, and asks for confirmation.
    pub async fn forget(&self, caller: &Caller, scope: ForgetScope) -> Result<Answer, Error> {
        Ok(Answer::from(match scope {
            ForgetScope::Me => view::confirm_me(caller.user),
            ForgetScope::Channel => match self.may_erase(caller).await? {
                Some(_) => view::confirm_campaign_channel(caller.channel),
                None => view::confirm_channel(caller.channel),
            },
            ForgetScope::Campaign => {
                view::confirm_campaign(self.may_erase(caller).await?.ok_or_else(in_none)?)
            }
        }))
    }

    /// Confirms or cancels.
    pub async fn press_forget(
        &self,
        caller: &Caller,
        action: ForgetAction,
    ) -> Result<Answer, Error> {
        let (store, user) = (self.store.clone(), caller.user);
        // An erasure needs no worker, but it is heavy for the store, so a user has one at a time.
        let admit = || self.queue.admit(user, Cost::FREE);
        match action {
            ForgetAction::Cancel => Ok(Answer::update(view::cancelled())),
            ForgetAction::Me(asked) if asked == user => {
                let job = admit()?;
                Ok(Answer::slow(Place::Pressed, async move {
                    let _job = job;
                    let erased = store.erase_user(user).await.map_err(interrupted)?;
                    Ok(Answer::update(view::erased_me(erased)))
                }))
            }
            ForgetAction::Channel(channel) | ForgetAction::Campaign(channel) => {
                let (log, campaign) = (LogId::begun_in(channel), self.may_erase(caller).await?);
                let gone = match action {
                    ForgetAction::Campaign(_) if campaign == Some(log) => Gone::Campaign,
                    ForgetAction::Channel(_) if channel == caller.channel => {
                        campaign.map_or(Gone::Channel, |_| Gone::CampaignChannel)
                    }
                    _ => return Err(view::not_yours().into()),
                };
                let job = admit()?;
                Ok(Answer::slow(Place::Pressed, async move {
                    let _job = job;
                    let erased = match gone {
                        Gone::Campaign => store.erase_campaign(log).await,
                        Gone::Channel | Gone::CampaignChannel => store.erase_channel(channel).await,
                    };
                    let rolls =
                        erased.map_err(interrupted)?.map_err(|SessionOpen| view::session_open())?;
                    let (done, announcement) = view::erased(gone, user, rolls);
                    Ok(Answer::Update(done, vec![announcement]))
                }))
            }
            ForgetAction::Me(_) => Err(view::not_yours().into()),
        }
    }

    /// The log of the channel's campaign, if it has one, provided that the caller may erase here.
    async fn may_erase(&self, caller: &Caller) -> Result<Option<LogId>, Error> {
        if !caller.manager {
            return Err(view::managers_only().into());
        }
        if caller.forced_private {
            return Err(view::cannot_announce().into());
        }
        let log = self.store.log_at(caller.origin()).await?;
        match log.session {
            Some(_) => Err(view::session_open().into()),
            None => Ok(log.campaign.map(|campaign| campaign.log)),
        }
    }
}

/// An erasure takes many transactions, so the usual "nothing changed" would be untrue.
fn interrupted(error: store::Error) -> Error {
    tracing::warn!(%error, "an erasure was cut short");
    view::interrupted().into()
}
