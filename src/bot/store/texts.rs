//! Finds rolls by a part of their label, macro or character, in any case.
//!
//! No ordinary index finds the middle of a text. So each block of 256 rolls has one row that lists its
//! different texts, and a search reads that many times fewer rows. A block that lacks its list, as the
//! newest does and one from which a roll was just erased, is read from the rolls themselves.

use std::collections::BTreeMap;
use std::ops::Range;

use sqlx::FromRow;

use super::columns::Int;
use super::selection::Stretch;
use super::sql::{Changes, sql, values};
use super::{Db, LogId, Result, Store, logs};

/// The rolls of a block. The stored lists depend on it.
const BLOCK: u64 = 256;

/// The most blocks that one step of a search takes in, and that one transaction lists.
const BLOCKS: usize = 16;

/// The different texts of a block, without case, each with the places of its rolls in the block.
type Texts = BTreeMap<String, Vec<u8>>;

#[derive(FromRow)]
struct Block {
    #[sqlx(try_from = "Int")]
    block: u64,
    words: Option<String>,
    places: Option<String>,
}

/// What one step of a search came upon.
pub(super) struct Found {
    pub numbers: Vec<u64>,
    /// What is still to be searched.
    pub rest: Stretch,
}

/// `text` on one line and without case. Going through capitals makes ß match ss, and ς match σ.
fn folded(text: &str) -> String {
    text.replace('\n', " ")
        .chars()
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}

fn numbers(block: u64) -> Range<u64> {
    block * BLOCK..(block + 1) * BLOCK
}

/// Adds a row for each block that `log` leaves behind as its last number goes over `moved`, and says
/// whether there is any.
pub(super) fn close_blocks(changes: &mut Changes, moved: &[(LogId, Range<u64>)]) -> bool {
    let rows = Vec::from_iter(moved.iter().flat_map(|(log, last)| {
        (last.start / BLOCK..last.end / BLOCK).map(|block| values![*log, block])
    }));
    let is_any = !rows.is_empty();
    changes.insert("roll_texts (channel_id, block)", rows, "ON CONFLICT DO NOTHING");
    is_any
}

/// Drops the lists that hold the texts of the rolls with these `numbers`, which are being erased.
pub(super) async fn unlist(db: &mut Db, log: LogId, numbers: &[u64]) -> Result<()> {
    let mut blocks = Vec::from_iter(numbers.iter().map(|number| number / BLOCK));
    blocks.dedup();
    let drop_lists =
        "UPDATE roll_texts SET words = NULL, places = NULL WHERE channel_id = $1 AND block";
    sql!(drop_lists, log).among(&blocks).run(db).await.map(drop)
}

impl Store {
    /// The first rolls of `stretch` that hold `text`: about a block's worth at most, and perhaps none.
    pub(super) async fn search(&self, log: LogId, text: &str, stretch: &Stretch) -> Result<Found> {
        let wanted = folded(text);
        let blocks = self.candidates(log, &wanted, stretch).await?;
        let mut found = Found { numbers: Vec::new(), rest: stretch.clone() };
        for Block { block, words, places } in &blocks {
            let texts = match words.as_ref().zip(places.as_ref()) {
                Some((words, places)) => {
                    let places: Vec<Vec<u8>> = serde_json::from_str(places)?;
                    words.split('\n').map(str::to_owned).zip(places).collect()
                }
                None => self.read_block(log, *block).await?.0,
            };
            let matching = texts.into_iter().filter(|(text, _)| text.contains(&wanted));
            let places = matching.flat_map(|(_, places)| places);
            found.numbers.extend(places.map(|place| block * BLOCK + u64::from(place)));
            found.rest = stretch.beyond(numbers(*block));
            if words.is_none() || found.numbers.len() as u64 >= BLOCK {
                return Ok(found);
            }
        }
        if blocks.len() < BLOCKS {
            found.rest = stretch.finished();
        }
        Ok(found)
    }

    /// The first blocks of `stretch` that hold the folded text, or have no list to tell by.
    async fn candidates(&self, log: LogId, wanted: &str, stretch: &Stretch) -> Result<Vec<Block>> {
        let (first, last) = (stretch.numbers.start / BLOCK, (stretch.numbers.end - 1) / BLOCK);
        let db = &mut self.read();
        let newest = sql!("SELECT last_number FROM channels WHERE id = $1", log).number(db).await?;
        let newest = newest.map(|number| number / BLOCK).filter(|it| (first..=last).contains(it));
        let newest = newest.map(|block| Block { block, words: None, places: None });
        if stretch.is_backwards && newest.is_some() {
            return Ok(Vec::from_iter(newest));
        }
        let select = format!(
            "SELECT block, words, places FROM roll_texts
            WHERE channel_id = $1 AND block BETWEEN $2 AND $3
                AND (words IS NULL OR words LIKE $4 ESCAPE '!')
            ORDER BY block {} LIMIT {BLOCKS}",
            stretch.order()
        );
        let literal = wanted.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let mut blocks = sql!(select, log, first, last, &*format!("%{literal}%")).all(db).await?;
        blocks.extend(newest.filter(|_| blocks.len() < BLOCKS));
        Ok(blocks)
    }

    /// The texts of a block, and how many rolls it has.
    async fn read_block(&self, log: LogId, block: u64) -> Result<(Texts, usize)> {
        type Row = (i64, Option<String>, Option<String>, Option<String>);
        let select = "SELECT number, label, macro_call, character_name FROM rolls
            WHERE channel_id = $1 AND number >= $2 AND number < $3";
        let Range { start, end } = numbers(block);
        let rolls: Vec<Row> = sql!(select, log, start, end).all(&mut self.read()).await?;
        let mut texts = Texts::new();
        for (number, label, call, character) in &rolls {
            for text in [label, call, character].into_iter().flatten() {
                texts.entry(folded(text)).or_default().push((number.cast_unsigned() % BLOCK) as u8);
            }
        }
        Ok((texts, rolls.len()))
    }

    /// Lists the texts of every block that lacks its list, now and whenever more come. Never returns.
    pub async fn keep_listing_texts(&self) {
        loop {
            if let Err(error) = self.list_texts().await {
                tracing::warn!(%error, "could not index the rolls' texts, and will try again");
            }
            self.unlisted.notified().await;
        }
    }

    pub(super) async fn list_texts(&self) -> Result<()> {
        let unlisted = format!(
            "SELECT channel_id, block FROM roll_texts WHERE words IS NULL
            ORDER BY channel_id DESC, block DESC LIMIT {BLOCKS}"
        );
        loop {
            let blocks: Vec<(Int, Int)> = sql!(unlisted.clone()).all(&mut self.read()).await?;
            let mut lists = Vec::new();
            for (log, block) in blocks {
                let (log, block) = (log.try_into()?, block.try_into()?);
                lists.push((log, block, self.read_block(log, block).await?));
            }
            if lists.is_empty() {
                return Ok(());
            }
            let mut db = self.write().await?;
            logs::hold(&mut db, lists.iter().map(|list| list.0)).await?;
            for (log, block, (texts, rolls)) in lists {
                store_list(&mut db, log, block, &texts, rolls).await?;
            }
            db.commit().await?;
        }
    }
}

/// Stores the `texts` of a block of a locked log, unless it has lost any of its `rolls` meanwhile.
async fn store_list(
    db: &mut Db,
    log: LogId,
    block: u64,
    texts: &Texts,
    rolls: usize,
) -> Result<()> {
    let update = "UPDATE roll_texts SET words = $1, places = $2 WHERE channel_id = $3 AND block = $4
        AND (SELECT COUNT(*) FROM rolls WHERE channel_id = $3 AND number >= $5 AND number < $6) = $7";
    let words = Vec::from_iter(texts.keys().map(String::as_str)).join("\n");
    let places = serde_json::to_string(&Vec::from_iter(texts.values()))?;
    let Range { start, end } = numbers(block);
    sql!(update, &*words, &*places, log, block, start, end, rolls).run(db).await.map(drop)
}
