//! Gathers what the page to publish shows.

use std::cmp::Reverse;

use crate::bot::app::{App, Error};
use crate::bot::store::{Cursor, Dice, Filter, LogId, Logged};
use crate::bot::view::export::empty;
use crate::bot::view::export::page::{self, CHARTS, Contents};
use crate::bot::view::history::faces_chart;

/// The most rolls of a page, the most of their dice and text that is held to write it, and the most
/// game sessions. So a page stays small enough for a phone however long the log is.
const ROLLS: usize = 2_000;
const BYTES: usize = 4 << 20;
const SESSIONS: usize = 100;

impl App {
    /// The page of `log`, or of just its game `session` of this name. It checks no permission.
    pub async fn published(self, log: LogId, session: Option<String>) -> Result<String, Error> {
        let report = self.report(log, None, session.as_deref()).await?;
        let session = report.session.as_ref().map(|session| session.id);
        let rolls = self.latest(log, session).await?;
        if rolls.is_empty() {
            return Err(empty(session.is_some()).into());
        }
        let sessions = match &report.session {
            Some(only) => vec![only.clone()],
            None => self.store.sessions(log, SESSIONS).await?,
        };
        let mut dice = report.dice();
        dice.sort_by_key(|die| Reverse(die.draws()));
        let mut charts = Vec::new();
        // A die that was drawn only a few times has nothing to show.
        let plenty = dice.iter().skip(1).filter(|die| die.draws() >= die.sides().into());
        for die in dice.first().into_iter().chain(plenty).take(CHARTS) {
            let dice = Some(Dice::Die(die.sides()));
            let faces = self
                .store
                .counted_faces(log, &Filter { session, dice, ..Filter::default() })
                .await?;
            charts.extend(faces.as_ref().map(faces_chart));
        }
        let players = report.summary.players.iter().map(|player| player.user);
        let people = Vec::from_iter(sessions.iter().filter_map(|it| it.gm).chain(players));
        let names = self.store.names(log, &people).await?;
        Ok(page::html(&Contents { report, sessions, rolls, charts, names }))
    }

    /// The latest rolls that a page has room for, the oldest first.
    async fn latest(&self, log: LogId, session: Option<u64>) -> Result<Vec<Logged>, Error> {
        let (mut rolls, mut bytes) = (Vec::<Logged>::new(), 0);
        while rolls.len() < ROLLS && bytes < BYTES {
            let cursor = rolls.last().map_or(Cursor::Latest, |last| Cursor::Before(last.number));
            let more = self.store.rolls(log, session, cursor).await?;
            if more.is_empty() {
                break;
            }
            let size = |it: &Logged| it.roll.expression.len() + size_of_val(&it.roll.draws[..]);
            bytes += more.iter().map(size).sum::<usize>();
            rolls.extend(more);
        }
        rolls.truncate(ROLLS);
        rolls.reverse();
        Ok(rolls)
    }
}
