//! Sums over a channel's public rolls. They come from counters, so their cost does not grow with
//! the log. A filter that no counter is kept for, such as a label, sums its latest [`WALKED`] rolls.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::counters::{Seat, WHOLE_LOG, bin_width};
use super::interaction::LUCK_SCALE;
use super::log::STEP;
use super::sql::{self, Sql, sql};
use super::{Cursor, Dice, Error, Filter, Result, Roll, Store};
use crate::fairness::{Cell, Luck, Streaks, Tally};

/// How many rolls a sum reads at most, where no counter can give it.
pub const WALKED: usize = 2000;

/// All that the counters say about a log or a game session.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    /// For dice of 2 to 100 sides, by size and then by who first rolled.
    pub cells: Vec<Cell>,
    /// Those with rolls still in the log, by who first rolled.
    pub players: Vec<Player>,
}

/// One player's public rolls.
#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub user: u64,
    pub rolls: u64,
    pub luck: Luck,
    pub streaks: Streaks,
}

/// How often the faces of a die of any size came up. Above 100 sides, neighbours share a count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bins {
    pub sides: u32,
    counts: Vec<u64>,
}

impl Bins {
    fn new(sides: u32) -> Self {
        Self { sides, counts: vec![0; sides.div_ceil(bin_width(sides)) as usize] }
    }

    fn add(&mut self, bin: u32, times: u64) -> Result<()> {
        let impossible = || Error::Damaged(format!("a face that a d{} lacks", self.sides));
        *self.counts.get_mut(bin as usize).ok_or_else(impossible)? += times;
        Ok(())
    }

    /// Each run of faces and its count. There are at most 100, and only the last can be shorter.
    pub fn iter(&self) -> impl Iterator<Item = (RangeInclusive<u32>, u64)> {
        let width = bin_width(self.sides);
        let faces = move |bin: u32| bin * width + 1..=self.sides.min((bin + 1) * width);
        (0..).map(faces).zip(self.counts.iter().copied()).take(self.counts.len())
    }

    /// How often the die was drawn.
    pub fn draws(&self) -> u64 {
        self.counts.iter().sum()
    }
}

impl Store {
    /// The counters of the whole log, or of the game session with this id.
    pub async fn standing(&self, channel: u64, session: Option<u64>) -> Result<Standing> {
        let db = &mut self.read().await?;
        let session = session.unwrap_or(WHOLE_LOG);
        let scope = "WHERE channel_id = $1 AND session_id = $2";
        let seats = format!("SELECT user_id, {} FROM players {scope} ORDER BY seat", Seat::COLUMNS);
        let seats: Vec<(u64, Seat)> = sql!(seats, channel, session).all(db).await?;
        let users: BTreeMap<_, _> = seats.iter().map(|(user, seat)| (seat.number, *user)).collect();

        // A row costs far more than its bytes, and a busy channel has thousands of players.
        let tallies = format!(
            "SELECT sides, seat, '[' || string_agg('[' || bin || ',' || times || ']', ',') || ']'
            FROM faces {scope} AND sides BETWEEN 2 AND 100 GROUP BY sides, seat ORDER BY sides, seat"
        );
        let tallies: Vec<(u32, u64, String)> = sql!(tallies, channel, session).all(db).await?;
        let mut cells = Vec::with_capacity(tallies.len());
        for (sides, seat, counts) in tallies {
            let mut bins = Bins::new(sides);
            for (bin, times) in serde_json::from_str::<Vec<_>>(&counts)? {
                bins.add(bin, times)?;
            }
            cells.push(Cell { player: users.get(&seat).copied(), tally: Tally::from(bins.counts) });
        }
        let players = seats.into_iter().map(|(user, seat)| Player {
            user,
            rolls: seat.rolls.cast_unsigned(),
            luck: Luck {
                rolls: seat.scored.cast_unsigned(),
                rank_sum: seat.rank_sum as f64 / LUCK_SCALE,
                variance_sum: seat.variance_sum as f64 / LUCK_SCALE,
            },
            streaks: seat.streaks,
        });
        Ok(Standing { cells, players: players.collect() })
    }

    /// The faces of the die that `filter` names or, if it names none, of the die that its rolls
    /// drew most often. A d1 is never chosen. `None` if there are no such draws.
    pub async fn faces(&self, channel: u64, filter: &Filter) -> Result<Option<Bins>> {
        let named = if let Some(Dice::Die(sides)) = filter.dice { Some(sides) } else { None };
        if filter.label.is_some() || matches!(filter.dice, Some(Dice::Expression(_))) {
            return self.walked_faces(channel, filter, named).await;
        }

        let db = &mut self.read().await?;
        let select = |columns: &str| {
            let query = counted(&format!("SELECT {columns} FROM faces"), channel, filter);
            let Some(player) = filter.player else { return query };
            let seat = "AND seat =
                (SELECT seat FROM players WHERE channel_id = $1 AND session_id = $2 AND user_id = ?)";
            query.and(seat, player)
        };
        let most = "AND sides > 1 GROUP BY sides ORDER BY SUM(times) DESC, sides DESC LIMIT 1";
        let sides = match named {
            Some(sides) => Some(sides),
            None => select("sides").then(most).optional(db).await?,
        };
        let Some(sides) = sides else { return Ok(None) };
        let counts =
            select("bin, CAST(SUM(times) AS BIGINT)").and("AND sides = ? GROUP BY bin", sides);
        let mut bins = Bins::new(sides);
        for (bin, times) in counts.all(db).await? {
            bins.add(bin, times)?;
        }
        Ok(Some(bins).filter(|bins| bins.draws() > 0))
    }

    async fn walked_faces(
        &self,
        channel: u64,
        filter: &Filter,
        named: Option<u32>,
    ) -> Result<Option<Bins>> {
        let mut dice = BTreeMap::new();
        let wanted = |sides| named.map_or(sides > 1, |named| named == sides);
        let count = |roll: &Roll| {
            roll.draws.iter().filter(|draw| wanted(draw.sides)).try_for_each(|draw| {
                let bins = dice.entry(draw.sides).or_insert_with(|| Bins::new(draw.sides));
                bins.add(draw.face.wrapping_sub(1) / bin_width(draw.sides), 1)
            })
        };
        self.walk(channel, filter, count).await?;
        Ok(dice.into_values().max_by_key(Bins::draws))
    }

    /// How often each total came up among the rolls that pass `filter`, the lowest total first.
    pub async fn totals(&self, channel: u64, filter: &Filter) -> Result<Vec<(i64, u64)>> {
        if let (Some(Dice::Expression(expression)), None) = (&filter.dice, &filter.label) {
            let select = "SELECT total, CAST(SUM(times) AS BIGINT) FROM totals";
            let mut query = counted(select, channel, filter)
                .and("AND expression_key = ?", sql::key(expression));
            if let Some(player) = filter.player {
                query = query.and("AND user_id = ?", player);
            }
            return query.then("GROUP BY total ORDER BY total").all(&mut self.read().await?).await;
        }
        let mut totals = BTreeMap::new();
        let count = |roll: &Roll| {
            *totals.entry(roll.total).or_default() += 1;
            Ok(())
        };
        self.walk(channel, filter, count).await?;
        Ok(totals.into_iter().collect())
    }

    async fn walk(
        &self,
        channel: u64,
        filter: &Filter,
        mut visit: impl FnMut(&Roll) -> Result<()>,
    ) -> Result<()> {
        let (mut cursor, mut left) = (Cursor::Latest, WALKED);
        while left > 0 {
            let rolls = self.rolls(channel, filter, cursor, left.min(STEP)).await?;
            let Some(last) = rolls.last() else { break };
            (cursor, left) = (Cursor::Before(last.number), left - rolls.len());
            rolls.iter().try_for_each(|logged| visit(&logged.roll))?;
        }
        Ok(())
    }
}

/// `select`, narrowed to the counters of the filter's game session or of the whole log.
fn counted(select: &str, channel: u64, filter: &Filter) -> Sql {
    let text = format!("{select} WHERE channel_id = $1 AND session_id = $2");
    sql!(text, channel, filter.session.unwrap_or(WHOLE_LOG))
}
