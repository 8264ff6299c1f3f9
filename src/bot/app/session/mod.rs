//! `/session`: starts, ends and lists game sessions, and hands out their proofs.
//!
//! A game session is closed in the store before its seed is shown, so no roll can follow the seed.

mod pack;

use std::io::{self, Write};

use super::history::may_read;
use super::{Answer, App, Caller, Error, Lane, Place};
use crate::bot::fairness::proof::{Seed, Writer};
use crate::bot::reply::Audience;
use crate::bot::store::{self, LogId, Session, Started};
use crate::bot::view::complete::Choice;
use crate::bot::view::session::{self as view, ProofAttachment, Recap};
use crate::dice::cost::Cost;
use pack::ProofPacker;

/// The game sessions that `/session list` shows.
const LISTED: usize = 10;

/// The game sessions that autocomplete looks through.
const SEARCHED: usize = 200;

impl App {
    /// Starts a game session with the caller as its GM, and posts the commitment.
    pub async fn start_session(
        &self,
        caller: &Caller,
        name: Option<&str>,
    ) -> Result<Answer, Error> {
        self.may_start(caller).await?;
        if caller.forced_private {
            return Err(view::cannot_announce().into());
        }
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        self.limits.pay(caller.user, store::kept(name.map_or(0, str::len)))?;
        match self
            .store
            .start_session(
                self.log_of(caller).await?,
                caller.origin(),
                name,
                &Seed::fresh()?,
                store::now(),
            )
            .await?
        {
            Started::New(session) => Ok(view::started(&session).into()),
            Started::AlreadyOpen(session) => Err(view::already_open(&session).into()),
            Started::Duplicate => Ok(Answer::Nothing),
        }
    }

    /// Ends the open game session, and posts its seed, recap and proof.
    pub async fn end_session(&self, caller: &Caller) -> Result<Answer, Error> {
        let open = self.store.log_at(caller.origin()).await?.session;
        // A late second delivery must not end the game session after the one that it meant.
        let open = open.filter(|open| open.id < caller.interaction).ok_or_else(view::none_open)?;
        match open.gm {
            Some(gm) if gm == caller.user || caller.manager => {}
            Some(_) => return Err(view::not_theirs(&open).into()),
            // Its GM was erased, and a group has no manager to step in.
            None => self.may_start(caller).await?,
        }
        let session =
            self.store.end_session(&open, store::now()).await?.ok_or_else(view::none_open)?;
        if !caller.can_read_history {
            return Ok(view::ended_without_recap(&session).into());
        }
        let (queue, user) = (self.queue.clone(), caller.user);
        let recap = self.clone().recap(session.clone(), caller.clone());
        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
            // Its rolls were paid for, and it ends once.
            let recap = queue.run_async(Lane::Recap, user, Cost::FREE, recap);
            // The session has ended whatever happens now, so the table must hear that it has.
            recap.await.or_else(|error| {
                tracing::error!(%error, "a game session ended without its recap");
                Ok(view::ended_without_recap(&session).into())
            })
        }))
    }

    /// Lists the latest game sessions, or shows the one called `name` as its end did.
    pub async fn list_sessions(
        &self,
        caller: &Caller,
        name: Option<&str>,
        earlier: bool,
    ) -> Result<Answer, Error> {
        may_read(caller)?;
        let log = self.log_to_read(caller, earlier).await?;
        match self.session_filter(log, name).await? {
            None => Ok(view::list(&self.store.sessions(log, LISTED).await?).into()),
            Some(session) if session.ended.is_none() => Ok(view::still_open(&session).into()),
            Some(session) => {
                let job = self.queue.admit(caller.user, Cost::EXPORT)?;
                let recap = self.clone().recap(session, caller.clone());
                Ok(Answer::slow(Place::New(Audience::Everyone), async move {
                    job.run_async(recap).await
                }))
            }
        }
    }

    /// The choices for a game session's name, the newest first.
    pub async fn complete_session(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        if !caller.can_read_history {
            return Vec::new();
        }
        let (store, origin) = (self.store.clone(), caller.origin());
        let language = self.language(caller, Audience::Caller);
        let typed = view::chosen(typed).trim().to_lowercase();
        let matches = move |session: &&Session| {
            let name = session.name.as_deref().unwrap_or_default();
            format!("#{} {name}", session.number).to_lowercase().contains(&typed)
        };
        self.keystroke(caller, async move {
            let sessions = store.sessions(store.log_at(origin).await?.id, SEARCHED).await?;
            Ok(sessions.iter().filter(matches).map(|it| view::choice(it, language)).collect())
        })
        .await
    }

    /// The game session that an option names, if it was given.
    pub async fn session_filter(
        &self,
        log: LogId,
        name: Option<&str>,
    ) -> Result<Option<Session>, Error> {
        let Some(name) = name else { return Ok(None) };
        self.named_session(log, name).await.map(Some)
    }

    /// The game session of this name or number.
    pub async fn named_session(&self, log: LogId, name: &str) -> Result<Session, Error> {
        let name = view::chosen(name);
        Ok(self.store.find_session(log, name).await?.ok_or_else(|| view::unknown(name))?)
    }

    /// Writes the proof file of a game session that has ended. The inner error is that of `out`.
    pub async fn write_proof(
        &self,
        session: &Session,
        out: impl Write,
    ) -> Result<io::Result<()>, Error> {
        let seed = session.seed().ok_or_else(|| view::no_proof_yet(session))?;
        let mut writer = Writer::new(out, session.log.first_channel(), seed, &session.head);
        while let Ok(open) = &mut writer
            && open.rolls() < session.covered
        {
            let links = self.store.links(session, open.rolls()).await?;
            if links.is_empty() {
                return Err(view::unknown(&format!("#{}", session.number)).into());
            }
            if let Err(error) = links.into_iter().try_for_each(|link| open.push(link)) {
                return Ok(Err(error));
            }
        }
        Ok(writer.and_then(Writer::finish))
    }

    async fn recap(self, session: Session, caller: Caller) -> Result<Answer, Error> {
        let log_summary = self.store.log_summary(session.log, Some(session.id)).await?;
        let mut packer = ProofPacker::new(caller.file_limit);
        let written = self.write_proof(&session, &mut packer).await?;
        // Writing to memory fails only when the proof cannot fit.
        let proof = written.and_then(|()| packer.finish()).unwrap_or(ProofAttachment::TooLarge);
        let extremes = self.store.extremes(&session, view::highlights::CANDIDATES).await?;
        let language = self.language(&caller, Audience::Everyone);
        let (first, rest) = view::recap(&session, Recap { log_summary, extremes, proof }, language);
        Ok(Answer::Reply(first, rest))
    }

    async fn may_start(&self, caller: &Caller) -> Result<(), Error> {
        match self.store.settings(caller.server).await?.gm_role {
            Some(role) if !caller.is_manager_or_gm(Some(role)) => {
                Err(view::needs_role(role).into())
            }
            _ => Ok(()),
        }
    }
}
