//! Reads a log's public rolls whole: a page of them, the next few, or those at the ends of their odds.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::FromRow;

use super::columns::Int;
use super::selection::{Columns, Numbered, STEP};
use super::sql::sql;
use super::{Cursor, Filter, LogId, Result, Roll, Session, Store};

/// The most steps for one page. Only a text that mostly fails the other filters can use them up.
const PAGE_STEPS: usize = 20;

/// A public roll.
#[derive(Debug, Clone, Default, PartialEq, FromRow)]
pub struct Logged {
    #[sqlx(try_from = "Int")]
    pub number: u64,
    #[sqlx(rename = "interaction_id", try_from = "Int")]
    pub interaction: u64,
    #[sqlx(rename = "user_id", try_from = "Int")]
    pub user: u64,
    /// The user's latest display name, if one is known.
    pub name: Option<String>,
    #[sqlx(rename = "rolled_at")]
    pub time: i64,
    /// The id of its game session.
    #[sqlx(rename = "session_id", try_from = "Int")]
    pub session: Option<u64>,
    #[sqlx(rename = "server_id", try_from = "Int")]
    pub server: Option<u64>,
    #[sqlx(rename = "rolled_in", try_from = "Int")]
    pub channel: u64,
    /// The message that shows it, if that is known.
    #[sqlx(rename = "message_id", try_from = "Int")]
    pub message: Option<u64>,
    #[sqlx(flatten)]
    pub roll: Roll,
}

/// The rolls of one interaction that passed the filter, in the order rolled. Never empty.
pub type Entry = Vec<Logged>;

/// A stretch of the log.
#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    /// The newest first.
    pub entries: Vec<Entry>,
    /// Where the page of older rolls starts, if there may be any.
    pub older: Option<Cursor>,
    pub newer: Option<Cursor>,
    /// The search stopped before the page was full, and goes on at the next.
    pub is_cut_short: bool,
}

/// The statement for [`Logged`], given rows of `rolls` at its `?`.
pub(super) fn select_logged() -> String {
    format!(
        "SELECT r.number, r.interaction_id, r.user_id, r.session_id, n.name, i.rolled_at,
            i.server_id, i.rolled_in, i.message_id, {}
        FROM (?) AS r JOIN interactions i ON i.id = r.interaction_id
        LEFT JOIN names n ON n.user_id = r.user_id AND n.place_id = COALESCE(i.server_id, i.rolled_in)",
        Roll::COLUMNS
    )
}

impl Store {
    /// Up to `limit` interactions next to `cursor`.
    pub async fn page(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Cursor,
        limit: usize,
    ) -> Result<Page> {
        let (numbers, beyond) = self.on_page(log, filter, cursor, limit).await?;
        let rolls = self.numbered(log, &numbers).await?;
        let entries = rolls.chunk_by(|a, b| a.interaction == b.interaction);
        let entries = Vec::from_iter(entries.rev().map(<[_]>::to_vec));

        // Even if the rolls that were here have been erased, the way back is still open.
        let back = match cursor {
            Cursor::Latest => None,
            Cursor::Before(at) => {
                Some(Cursor::After(rolls.last().map_or(at.saturating_sub(1), |it| it.number)))
            }
            Cursor::After(at) => {
                Some(Cursor::Before(rolls.first().map_or(at.saturating_add(1), |it| it.number)))
            }
        };
        let back = self.if_any(log, filter, back).await?;
        let (older, newer) =
            if matches!(cursor, Cursor::After(_)) { (back, beyond) } else { (beyond, back) };
        let is_cut_short = beyond.is_some() && entries.len() < limit;
        Ok(Page { entries, older, newer, is_cut_short })
    }

    /// The numbers of the rolls on a page, and where the next page starts. No roll is read whole.
    async fn on_page(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Cursor,
        limit: usize,
    ) -> Result<(Vec<u64>, Option<Cursor>)> {
        let mut walk = self.walk(log, filter, cursor).await?;
        let (mut numbers, mut interactions) = (Vec::<u64>::new(), BTreeSet::new());
        for _ in 0..PAGE_STEPS {
            let keys = walk.step::<(i64,)>(Columns::Small("r.interaction_id"), STEP).await?;
            for Numbered(number, (interaction,)) in keys {
                interactions.insert(interaction);
                if let Some(&last) = numbers.last().filter(|_| interactions.len() > limit) {
                    return Ok((numbers, Some(walk.rest.beyond(last..last + 1).cursor())));
                }
                numbers.push(number);
            }
            if walk.is_finished() {
                return Ok((numbers, None));
            }
        }
        Ok((numbers, Some(walk.rest.cursor())))
    }

    /// `cursor`, unless it is plain that no roll lies that way.
    async fn if_any(
        &self,
        log: LogId,
        filter: &Filter,
        cursor: Option<Cursor>,
    ) -> Result<Option<Cursor>> {
        let Some(cursor) = cursor else { return Ok(None) };
        let (numbers, beyond) = self.on_page(log, filter, cursor, 1).await?;
        Ok((!numbers.is_empty() || beyond.is_some()).then_some(cursor))
    }

    /// The rolls with these `numbers`, the oldest first.
    async fn numbered(&self, log: LogId, numbers: &[u64]) -> Result<Vec<Logged>> {
        let rolls = sql!("SELECT * FROM rolls WHERE channel_id = $1 AND number", log);
        let rolls = rolls.among(numbers).inside(&select_logged());
        rolls.then("ORDER BY r.number").all(&mut self.read()).await
    }

    /// The next few rolls from `cursor`, the nearest first, of the whole log or of the game `session`
    /// with this id. Empty at the end.
    pub async fn rolls(
        &self,
        log: LogId,
        session: Option<u64>,
        cursor: Cursor,
    ) -> Result<Vec<Logged>> {
        let filter = Filter { session, ..Filter::default() };
        let mut walk = self.walk(log, &filter, cursor).await?;
        let rolls = walk.step(Columns::Inside(&select_logged()), STEP).await?;
        Ok(rolls.into_iter().map(|Numbered(_, roll)| roll).collect())
    }

    /// The first roll of `session` at each of its `most` lowest ranks of luck, and its `most` highest.
    pub async fn extremes(&self, session: &Session, most: usize) -> Result<Vec<Logged>> {
        let filter = Filter { session: Some(session.id), ..Filter::default() };
        let mut walk = self.walk(session.log, &filter, Cursor::After(0)).await?;
        let (mut lowest, mut highest) = (BTreeMap::new(), BTreeMap::new());
        while !walk.is_finished() {
            let ranks = walk.step::<(Option<i64>,)>(Columns::Small("r.luck_rank"), STEP).await?;
            for (number, rank) in ranks.into_iter().filter_map(|it| Some((it.0, it.1.0?))) {
                for (kept, key) in [(&mut lowest, rank), (&mut highest, -rank)] {
                    kept.entry(key).or_insert(number);
                    if kept.len() > most {
                        kept.pop_last();
                    }
                }
            }
        }
        let numbers = Vec::from_iter(lowest.into_values().chain(highest.into_values()));
        self.numbered(session.log, &numbers).await
    }
}
