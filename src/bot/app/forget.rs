//! `/forget`: asks first, and erases only when the same checks pass again at the Confirm button.

use super::{Answer, App, Caller, Error, Place};
use crate::bot::reply::ForgetAction;
use crate::bot::store::{self, LogId, SessionOpen};
use crate::bot::view::forget as view;
use crate::dice::cost::Cost;

/// What to erase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ForgetScope {
    Me,
    Channel,
}

impl App {
    /// Says what would be erased, and asks for confirmation.
    pub async fn forget(&self, caller: &Caller, scope: ForgetScope) -> Result<Answer, Error> {
        Ok(Answer::from(match scope {
            ForgetScope::Me => view::confirm_me(caller.user),
            ForgetScope::Channel => {
                self.may_erase_channel(caller).await?;
                view::confirm_channel(caller.channel)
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
            ForgetAction::Channel(channel) if channel == caller.channel => {
                self.may_erase_channel(caller).await?;
                let job = admit()?;
                Ok(Answer::slow(Place::Pressed, async move {
                    let _job = job;
                    let erased =
                        store.erase_channel(LogId::begun_in(channel)).await.map_err(interrupted)?;
                    let rolls = erased.map_err(|SessionOpen| view::session_open())?;
                    Ok(Answer::Update(
                        view::erased_channel(),
                        vec![view::announcement(user, rolls)],
                    ))
                }))
            }
            ForgetAction::Me(_) | ForgetAction::Channel(_) => Err(view::not_yours().into()),
        }
    }

    async fn may_erase_channel(&self, caller: &Caller) -> Result<(), Error> {
        if !caller.manager {
            return Err(view::managers_only().into());
        }
        if caller.forced_private {
            return Err(view::cannot_announce().into());
        }
        match self.store.open_session(caller.own_log()).await? {
            Some(_) => Err(view::session_open().into()),
            None => Ok(()),
        }
    }
}

/// An erasure takes many transactions, so the usual "nothing changed" would be untrue.
fn interrupted(error: store::Error) -> Error {
    tracing::warn!(%error, "an erasure was cut short");
    view::interrupted().into()
}
