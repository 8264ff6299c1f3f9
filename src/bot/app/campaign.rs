//! `/campaign`: one log for several channels.
//!
//! A command cannot learn who may read another channel. So a channel is only ever put into a campaign
//! from inside, by someone who answers for both, and everyone there is told.

use serde::{Deserialize, Serialize};

use super::history::may_read;
use super::{Answer, App, Caller, Error};
use crate::bot::reply::{CampaignAction, Reply};
use crate::bot::store::{self, Campaign, Joined, LogId};
use crate::bot::view::campaign::{self as view, CHANNELS_LISTED, LISTED, NAME_LIMIT};
use crate::bot::view::complete::{Choice, names_holding};
use crate::bot::view::failure::needs_server;
use crate::dice::notation::clean_label;

/// The campaigns that autocomplete looks through.
const SEARCHED: usize = 200;

/// A start that waits in the store for its Confirm. Its spelling can never change.
#[derive(Serialize, Deserialize)]
struct Starting {
    campaign: String,
}

/// A campaign that the caller may change.
struct Managed {
    server: u64,
    campaign: Campaign,
    has_open_session: bool,
}

impl Managed {
    fn endable(self) -> Result<Campaign, Error> {
        if self.has_open_session { Err(view::session_open().into()) } else { Ok(self.campaign) }
    }
}

impl App {
    /// Makes the log of this channel, or of this public thread's parent, a campaign's. It asks first if
    /// that would show rolls to more people than they were made for.
    pub async fn start_campaign(&self, caller: &Caller, typed: &str) -> Result<Answer, Error> {
        let name = clean_label(typed, None).ok().flatten();
        let name = name.filter(|it| it.chars().count() <= NAME_LIMIT).ok_or_else(view::bad_name)?;
        let (server, log) = self.may_start_campaign(caller).await?;
        if self.store.find_campaign(server, &name).await?.is_some() {
            return Err(view::name_taken(&name).into());
        }
        if self.store.is_used(log).await? {
            self.stash(caller, &Starting { campaign: name.clone() }).await?;
            return Ok(view::confirm_start(&name, log, caller.interaction).into());
        }
        Ok(self.started(caller, server, log, name).await?.into())
    }

    /// Sends this channel's later rolls to the campaign called `name`.
    pub async fn join_campaign(&self, caller: &Caller, name: &str) -> Result<Answer, Error> {
        let server = may_announce(caller)?;
        may_read(caller)?;
        let name = clean_label(name, None).ok().flatten().unwrap_or_default();
        let campaign = self.store.find_campaign(server, &name).await?;
        let campaign = campaign.ok_or_else(|| view::unknown(&name))?;
        may_manage(caller, &campaign)?;
        self.may_go_to(caller, campaign.log).await?;
        self.limits.pay(caller.user, store::kept(0))?;
        match self.store.join_campaign(server, caller.channel, campaign.log).await? {
            Joined::Yes => Ok(view::joined(&campaign, self.has_earlier(caller).await).into()),
            Joined::InAnother | Joined::NameTaken => Err(view::in_one(None).into()),
        }
    }

    /// Gives this channel its own log back. The first channel has no other, so there it ends the campaign.
    pub async fn leave_campaign(&self, caller: &Caller) -> Result<Answer, Error> {
        let managed = self.managed_here(caller).await?;
        if managed.campaign.log == caller.own_log() {
            return Ok(view::confirm_end(&managed.endable()?).into());
        }
        self.limits.pay(caller.user, store::kept(0))?;
        self.store.leave_campaign(managed.server, caller.channel).await?;
        Ok(view::left(&managed.campaign).into())
    }

    /// Asks whether to give every channel of this one's campaign its own log back.
    pub async fn end_campaign(&self, caller: &Caller) -> Result<Answer, Error> {
        Ok(view::confirm_end(&self.managed_here(caller).await?.endable()?).into())
    }

    /// Shows this channel's campaign, and the others that the caller could join it to.
    pub async fn list_campaigns(&self, caller: &Caller) -> Result<Answer, Error> {
        let mut others = self.joinable(caller, LISTED + 2).await?;
        let here = self.store.log_at(caller.origin()).await?.campaign;
        others.retain(|other| Some(other) != here.as_ref());
        let mut listed = None;
        if let Some(campaign) = here {
            let channels = self.store.campaign_channels(campaign.log, CHANNELS_LISTED + 1).await?;
            listed = Some((campaign, channels));
        }
        Ok(view::list(listed, &others).into())
    }

    /// The campaigns that the caller could join this channel to, whose names hold `typed`.
    pub async fn complete_campaign(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        let (app, typist, typed) = (self.clone(), caller.clone(), typed.to_owned());
        self.keystroke(caller, async move {
            let names = app.joinable(&typist, SEARCHED).await?.into_iter().map(|it| it.name);
            Ok(names_holding(&typed, names))
        })
        .await
    }

    /// Confirms or cancels. All that the command checked is checked again.
    pub(super) async fn press_campaign(
        &self,
        caller: &Caller,
        action: CampaignAction,
    ) -> Result<Answer, Error> {
        let announcement = match action {
            CampaignAction::Cancel => return Ok(Answer::update(view::cancelled())),
            CampaignAction::Start(id) => {
                let starting = self.store.stashed(caller.channel, id).await?;
                let Starting { campaign } = starting.ok_or_else(view::question_gone)?;
                let (server, log) = self.may_start_campaign(caller).await?;
                self.started(caller, server, log, campaign).await?
            }
            CampaignAction::End(first_channel) => {
                let campaign = self.managed_here(caller).await?.endable()?;
                if campaign.log.first_channel() != first_channel
                    || !self.store.end_campaign(campaign.log).await?
                {
                    return Err(view::question_gone().into());
                }
                view::ended(&campaign)
            }
        };
        Ok(Answer::Update(view::confirmed(), vec![announcement]))
    }

    async fn started(
        &self,
        caller: &Caller,
        server: u64,
        log: LogId,
        name: String,
    ) -> Result<Reply, Error> {
        // The campaign, its first channel and its log.
        self.limits.pay(caller.user, store::kept(name.len()) * 3.0)?;
        let campaign = Campaign { log, name, starter: Some(caller.user) };
        match self.store.start_campaign(server, caller.channel, &campaign).await? {
            Joined::Yes => {
                let has_earlier = log != caller.own_log() && self.has_earlier(caller).await;
                Ok(view::started(&campaign, has_earlier))
            }
            Joined::InAnother => Err(view::parent_in_one().into()),
            Joined::NameTaken => Err(view::name_taken(&campaign.name).into()),
        }
    }

    /// The server, and the log that would become the campaign's.
    async fn may_start_campaign(&self, caller: &Caller) -> Result<(u64, LogId), Error> {
        let server = may_announce(caller)?;
        let gm_role = self.store.settings(caller.server).await?.gm_role;
        if !caller.is_manager_or_gm(gm_role) {
            return Err(view::may_not_start(gm_role).into());
        }
        may_read(caller)?;
        let log = LogId::begun_in(caller.parent.unwrap_or(caller.channel));
        self.may_go_to(caller, log).await.map(|()| (server, log))
    }

    /// Whether the caller's channel is free to send its rolls to a campaign in `log`.
    async fn may_go_to(&self, caller: &Caller, log: LogId) -> Result<(), Error> {
        let here = self.store.log_at(caller.origin()).await?;
        match (here.campaign, here.session) {
            (Some(campaign), _) => Err(view::in_one(Some(&campaign)).into()),
            (None, Some(_)) if here.id != log => Err(view::session_open().into()),
            (None, _) => Ok(()),
        }
    }

    /// It only adds a hint to an announcement, which must not be lost for its sake.
    async fn has_earlier(&self, caller: &Caller) -> bool {
        self.store.is_used(caller.own_log()).await.unwrap_or_default()
    }

    /// This channel's campaign, if the caller may change it.
    async fn managed_here(&self, caller: &Caller) -> Result<Managed, Error> {
        let server = may_announce(caller)?;
        let log = self.store.log_at(caller.origin()).await?;
        let campaign = log.campaign.ok_or_else(view::in_none)?;
        may_manage(caller, &campaign)?;
        Ok(Managed { server, campaign, has_open_session: log.session.is_some() })
    }

    async fn joinable(&self, caller: &Caller, limit: usize) -> Result<Vec<Campaign>, Error> {
        let server = caller.server.ok_or_else(needs_server)?;
        let starter = Some(caller.user).filter(|_| !caller.manager);
        Ok(self.store.campaigns(server, starter, limit).await?)
    }
}

fn may_announce(caller: &Caller) -> Result<u64, Error> {
    let server = caller.server.ok_or_else(needs_server)?;
    if caller.forced_private { Err(view::cannot_announce().into()) } else { Ok(server) }
}

fn may_manage(caller: &Caller, campaign: &Campaign) -> Result<(), Error> {
    let is_allowed = caller.manager || campaign.starter == Some(caller.user);
    if is_allowed { Ok(()) } else { Err(view::not_theirs(campaign).into()) }
}
