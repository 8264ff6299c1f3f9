//! Which language a reply is in.
//!
//! The servers' choices are held in memory, so a reply needs no trip to the database for its
//! language, and one that says that the database is down is translated too.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::{App, Caller};
use crate::bot::language::Language;
use crate::bot::reply::Audience;
use crate::bot::store;

/// A choice that was made through another process holds here after this long.
const BETWEEN_READINGS: Duration = Duration::from_secs(60);

/// The languages that servers have chosen.
#[derive(Clone, Default)]
pub(super) struct Chosen {
    by_server: watch::Sender<HashMap<u64, Language>>,
    /// Held while they are read, so that an older reading cannot undo a newer choice.
    turn: Arc<Mutex<()>>,
}

impl App {
    /// The language in which `audience` reads an answer to `caller`.
    pub fn language(&self, caller: &Caller, audience: Audience) -> Language {
        let chosen = caller.server.and_then(|it| self.chosen.by_server.borrow().get(&it).copied());
        let is_public = audience == Audience::Everyone && !caller.forced_private;
        chosen.or(caller.server_language.filter(|_| is_public)).unwrap_or(caller.own_language)
    }

    /// Takes note of a choice that has just been stored.
    pub(super) async fn note_language(&self, server: u64, language: Option<Language>) {
        let _turn = self.chosen.turn.lock().await;
        self.chosen.by_server.send_modify(|all| {
            all.remove(&server);
            all.extend(language.map(|it| (server, it)));
        });
    }

    /// Reads every server's choice from the store.
    pub async fn read_languages(&self) -> store::Result<()> {
        let _turn = self.chosen.turn.lock().await;
        self.chosen.by_server.send_replace(self.store.languages().await?);
        Ok(())
    }

    /// Reads them again every minute. Never returns.
    pub(super) async fn keep_reading_languages(&self) {
        loop {
            tokio::time::sleep(BETWEEN_READINGS).await;
            if let Err(error) = self.read_languages().await {
                tracing::warn!(%error, "could not read the servers' languages");
            }
        }
    }
}
