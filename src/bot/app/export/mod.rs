//! `/export` and `oddsmith export`: a log's public rolls, oldest first, in bounded memory.

mod page;
mod parts;

use std::io;

use super::answer::{LARGEST_FILE, MOST_FILES};
use super::history::may_read;
use super::{Answer, App, Caller, Error, Place};
use crate::bot::reply::{Audience, ExportAction, ExportFormat};
use crate::bot::store::{Cursor, LogId, Store};
use crate::bot::view::{self, export::file};
use crate::dice::cost::Cost;
use parts::Parts;

/// The options of `/export`.
pub struct ExportRequest {
    pub format: Format,
    /// A game session's name or number.
    pub session: Option<String>,
    /// The channel's own log, from before it joined a campaign.
    pub earlier: bool,
}

/// What an export is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Rolls(ExportFormat),
    /// One web page.
    Page,
}

/// A walk through the rolls of an export.
pub struct Export {
    store: Store,
    log: LogId,
    position: ExportAction,
}

impl Export {
    /// The next few rolls, each as its number and its text. Empty at the end.
    pub async fn next(&mut self) -> Result<Vec<(u64, Vec<u8>)>, Error> {
        let ExportAction { format, session, after, .. } = self.position;
        let rolls = self.store.rolls(self.log, session, Cursor::After(after)).await?;
        self.position.after = rolls.last().map_or(after, |last| last.number);
        let texts = rolls.iter().map(|logged| Ok((logged.number, file::roll(format, logged)?)));
        texts.collect::<io::Result<_>>().map_err(internal)
    }

    async fn into_files(mut self, limit: usize) -> Result<Answer, Error> {
        let ExportAction { format, session, .. } = self.position;
        let mut parts = Parts::new(file::frame(format), limit.min(LARGEST_FILE), MOST_FILES);
        let rest = 'walk: loop {
            let rolls = self.next().await?;
            if rolls.is_empty() {
                break None;
            }
            for (number, text) in rolls {
                if !parts.push(number, &text).map_err(internal)? {
                    break 'walk Some(ExportAction { after: number - 1, ..self.position });
                }
            }
        };
        let parts = parts.finish().map_err(internal)?;
        let mut messages = view::export::messages(parts, format, rest).into_iter();
        let first = messages.next().ok_or_else(|| view::export::empty(session.is_some()))?;
        Ok(Answer::Reply(first, messages.collect()))
    }
}

impl App {
    /// Sends the channel's log to the caller as files.
    pub async fn export(&self, caller: &Caller, request: ExportRequest) -> Result<Answer, Error> {
        may_read(caller)?;
        let ExportRequest { format, session, earlier } = request;
        let log = self.log_to_read(caller, earlier).await?;
        let Format::Rolls(format) = format else {
            let job = self.queue.admit(caller.user, Cost::EXPORT)?;
            let page = self.clone().published(log, session);
            return Ok(Answer::slow(Place::New(Audience::Caller), async move {
                Ok(view::export::published(job.run_async(page).await?).into())
            }));
        };
        let mut export = self.start_export(log, format, session.as_deref()).await?;
        export.position.earlier = earlier;
        self.send_export(caller, export)
    }

    /// Goes on from where an export stopped.
    pub async fn press_export(
        &self,
        caller: &Caller,
        position: ExportAction,
    ) -> Result<Answer, Error> {
        may_read(caller)?;
        let log = self.log_to_read(caller, position.earlier).await?;
        self.send_export(caller, Export { store: self.store.clone(), log, position })
    }

    /// A walk through `log`, or through its game `session` of this name. It checks no permission.
    pub async fn start_export(
        &self,
        log: LogId,
        format: ExportFormat,
        session: Option<&str>,
    ) -> Result<Export, Error> {
        let session = self.session_filter(log, session).await?.map(|session| session.id);
        let position = ExportAction { format, session, after: 0, earlier: false };
        Ok(Export { store: self.store.clone(), log, position })
    }

    fn send_export(&self, caller: &Caller, export: Export) -> Result<Answer, Error> {
        let job = self.queue.admit(caller.user, Cost::EXPORT)?;
        let files = export.into_files(caller.file_limit);
        Ok(Answer::slow(Place::New(Audience::Caller), async move { job.run_async(files).await }))
    }
}

fn internal(error: io::Error) -> Error {
    Error::Internal(format!("cannot write an export: {error}"))
}
