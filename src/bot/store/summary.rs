//! Sums over a log's public rolls. They come from counters, so their cost does not grow with
//! the log. Where no counter is kept, as for a label, the latest [`MOST_ROLLS_SUMMED`] rolls can be
//! summed.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use sqlx::FromRow;

use super::columns::{EncodedText, Int};
use super::counters::{LARGE_DICE, PlayerRow, WHOLE_LOG, bin_width, bins, is_counted};
use super::interaction::LUCK_SCALE;
use super::selection::{Columns, Numbered, STEP};
use super::sql::{self, Sql, sql};
use super::{Cursor, Dice, Error, Filter, LogId, Result, Store};
use crate::bot::fairness::{Cell, FaceCounts, Luck, Streaks};
use crate::dice::roll::Draw;

/// How many rolls a sum reads at most, where no counter can give it.
pub const MOST_ROLLS_SUMMED: usize = 2000;

/// A sum reads no further rolls once it has seen this many dice.
const MOST_DRAWS_SUMMED: usize = 500_000;

/// The most counters of totals that are summed. Only rolls with very many totals have more.
const TOTALS: u64 = 20_000;

/// The most steps of a sum. Only a search for a rare text uses them up first.
const SUM_STEPS: usize = 20;

/// What a sum reads of a roll.
#[derive(FromRow)]
struct Summed {
    total: i64,
    #[sqlx(try_from = "EncodedText")]
    draws: Vec<Draw>,
}

/// All that the counters say about a log or a game session.
#[derive(Debug, Clone, PartialEq)]
pub struct LogSummary {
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
        Self { sides, counts: vec![0; bins(sides)] }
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
    pub async fn log_summary(&self, log: LogId, session: Option<u64>) -> Result<LogSummary> {
        let db = &mut self.read();
        let session = session.unwrap_or(WHOLE_LOG);
        let scope = "WHERE channel_id = $1 AND session_id = $2";
        let seats = format!(
            "SELECT channel_id, {} FROM players p {scope} ORDER BY seat",
            PlayerRow::COLUMNS
        );
        let seats: Vec<PlayerRow> = sql!(seats, log, session).all(db).await?;
        let users: BTreeMap<_, _> =
            seats.iter().map(|row| (row.counters.number, row.player.user)).collect();

        // A row costs far more than its bytes, and a busy channel has thousands of players.
        let per_die = format!(
            "SELECT sides, seat, '[' || string_agg('[' || bin || ',' || times || ']', ',') || ']'
            FROM faces {scope} AND sides BETWEEN 2 AND 100 GROUP BY sides, seat ORDER BY sides, seat"
        );
        let per_die: Vec<(Int, Int, String)> = sql!(per_die, log, session).all(db).await?;
        let mut cells = Vec::with_capacity(per_die.len());
        for (sides, seat, counts) in per_die {
            let (mut bins, seat) = (Bins::new(sides.try_into()?), u64::try_from(seat)?);
            for (bin, times) in serde_json::from_str::<Vec<_>>(&counts)? {
                bins.add(bin, times)?;
            }
            cells.push(Cell {
                player: users.get(&seat).copied(),
                face_counts: FaceCounts::from(bins.counts),
            });
        }
        let players = seats.into_iter().map(|PlayerRow { player, counters }| Player {
            user: player.user,
            rolls: counters.rolls.cast_unsigned(),
            luck: Luck {
                rolls: counters.scored.cast_unsigned(),
                rank_sum: counters.rank_sum as f64 / LUCK_SCALE,
                variance_sum: counters.variance_sum as f64 / LUCK_SCALE,
            },
            streaks: counters.streaks,
        });
        Ok(LogSummary { cells, players: players.collect() })
    }

    /// The faces of the die that `filter` names or, if it names none, of the counted die that its
    /// rolls drew most often. A d1 is never chosen. `None` if the counters know of no such draws.
    pub async fn counted_faces(&self, log: LogId, filter: &Filter) -> Result<Option<Bins>> {
        let db = &mut self.read();
        let select = |columns: &str| {
            let query = counted(&format!("SELECT {columns} FROM faces"), log, filter);
            let Some(player) = filter.player else { return query };
            let seat = "AND seat =
                (SELECT seat FROM players WHERE channel_id = $1 AND session_id = $2 AND user_id = ?)";
            query.and(seat, player)
        };
        let sides = match filter.dice {
            _ if !filter.is_counted() => None,
            Some(Dice::Expression(_)) => None,
            // Format 1 counted every size, and those counts are now incomplete.
            Some(Dice::Die(sides)) => is_counted(sides).then_some(sides),
            None => {
                let sizes: Vec<_> = (2..=100).chain(LARGE_DICE).map(|it| it.to_string()).collect();
                let most = select("sides").then(&format!("AND sides IN ({})", sizes.join(",")));
                let most = most.then("GROUP BY sides ORDER BY SUM(times) DESC, sides DESC LIMIT 1");
                most.number(db).await?.map(|sides| sides as u32)
            }
        };
        let Some(sides) = sides else { return Ok(None) };
        let counts =
            select("bin, CAST(SUM(times) AS BIGINT)").and("AND sides = ? GROUP BY bin", sides);
        let mut bins = Bins::new(sides);
        for (bin, times) in counts.all::<(Int, Int)>(db).await? {
            bins.add(bin.try_into()?, times.try_into()?)?;
        }
        Ok(Some(bins).filter(|bins| bins.draws() > 0))
    }

    /// As [`Self::counted_faces`], for any filter and die, from the latest rolls.
    pub async fn latest_faces(&self, log: LogId, filter: &Filter) -> Result<Option<Bins>> {
        let named = if let Some(Dice::Die(sides)) = filter.dice { Some(sides) } else { None };
        let mut dice = BTreeMap::<u32, Vec<u32>>::new();
        let wanted = |sides| named.map_or(sides > 1, |named| named == sides);
        let count = |roll: &Summed| {
            for draw in roll.draws.iter().filter(|draw| wanted(draw.sides)) {
                dice.entry(draw.sides).or_default().push(draw.face);
            }
        };
        self.visit_latest(log, filter, count).await?;
        let Some((sides, faces)) = dice.into_iter().max_by_key(|(_, faces)| faces.len()) else {
            return Ok(None);
        };
        let mut bins = Bins::new(sides);
        for face in faces {
            bins.add(face.wrapping_sub(1) / bin_width(sides), 1)?;
        }
        Ok(Some(bins))
    }

    /// How often each total came up among the rolls that pass `filter`, the lowest total first.
    /// `None` if the counters cannot tell.
    pub async fn counted_totals(
        &self,
        log: LogId,
        filter: &Filter,
    ) -> Result<Option<Vec<(i64, u64)>>> {
        let (Some(Dice::Expression(expression)), true) = (&filter.dice, filter.is_counted()) else {
            return Ok(None);
        };
        let mut rows = counted("SELECT total, times FROM totals", log, filter)
            .and("AND expression_key = ?", sql::key(expression));
        if let Some(player) = filter.player {
            rows = rows.and("AND user_id = ?", player);
        }
        let sums = rows.and("LIMIT ?", TOTALS + 1).inside(
            "SELECT total, CAST(SUM(times) AS BIGINT), COUNT(*) FROM (?) AS counters
            GROUP BY total ORDER BY total",
        );
        let sums: Vec<(i64, i64, i64)> = sums.all(&mut self.read()).await?;
        let is_whole = sums.iter().map(|sum| sum.2.cast_unsigned()).sum::<u64>() <= TOTALS;
        let totals = sums.into_iter().map(|(total, times, _)| (total, times.cast_unsigned()));
        Ok(is_whole.then(|| totals.collect()))
    }

    /// As [`Self::counted_totals`], for any filter, from the latest rolls.
    pub async fn latest_totals(&self, log: LogId, filter: &Filter) -> Result<Vec<(i64, u64)>> {
        let mut totals = BTreeMap::new();
        self.visit_latest(log, filter, |roll| *totals.entry(roll.total).or_default() += 1).await?;
        Ok(totals.into_iter().collect())
    }

    async fn visit_latest(
        &self,
        log: LogId,
        filter: &Filter,
        mut visit: impl FnMut(&Summed),
    ) -> Result<()> {
        let mut walk = self.walk(log, filter, Cursor::Latest).await?;
        let (mut left, mut draws) = (MOST_ROLLS_SUMMED, 0);
        for _ in 0..SUM_STEPS {
            if left == 0 || draws >= MOST_DRAWS_SUMMED {
                break;
            }
            let columns = Columns::Large("r.total, r.draws");
            for Numbered(_, roll) in walk.step::<Summed>(columns, left.min(STEP)).await? {
                (left, draws) = (left - 1, draws + roll.draws.len());
                visit(&roll);
            }
        }
        Ok(())
    }
}

/// `select`, narrowed to the counters of the filter's game session or of the whole log.
fn counted(select: &str, log: LogId, filter: &Filter) -> Sql {
    let text = format!("{select} WHERE channel_id = $1 AND session_id = $2");
    sql!(text, log, filter.session.unwrap_or(WHOLE_LOG))
}
