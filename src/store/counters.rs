//! Keeps the counters in step with the log: faces, totals, and each player's luck and streaks.
//!
//! Face counts only ever grow. They hang on a seat, and only the player's row names the seat's
//! user. When a player's last roll is removed that row goes too, which cuts the counts loose
//! without merging or splitting a cell. So neither erasing nor expiry can move a verdict.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::iter;

use super::sql::{self, Db, Read, Row, sql, values};
use super::{Interaction, Origin, Result, Roll};
use crate::fairness::Streaks;

/// Stands in for a game session's id in the counters of a whole log.
pub(super) const WHOLE_LOG: u64 = 0;

/// How many faces share a counter: one, up to a d100.
pub(super) fn bin_width(sides: u32) -> u32 {
    sides.div_ceil(100).max(1)
}

/// One user in one log or game session.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    channel: u64,
    session: u64,
    user: u64,
}

/// The places where a public roll counts.
fn places(channel: u64, session: Option<u64>, user: u64) -> impl Iterator<Item = Place> {
    iter::once(WHOLE_LOG).chain(session).map(move |session| Place { channel, session, user })
}

/// A row of `players`.
#[derive(Default)]
pub(super) struct Seat {
    pub number: u64,
    pub rolls: i64,
    pub scored: i64,
    pub rank_sum: i64,
    pub variance_sum: i64,
    pub streaks: Streaks,
}

impl Seat {
    pub const COLUMNS: &str = "seat, rolls, scored, rank_sum, variance_sum, d20s, last_face, run, \
        longest_ones, longest_twenties";
}

impl Read for Seat {
    fn read(row: &mut Row) -> Result<Self> {
        let (number, rolls, scored, rank_sum, variance_sum) = row.read()?;
        let (draws, last_face, run, longest_ones, longest_twenties) = row.read()?;
        let streaks = Streaks { draws, last_face, run, longest_ones, longest_twenties };
        Ok(Self { number, rolls, scored, rank_sum, variance_sum, streaks })
    }
}

/// Unwritten changes, to channels that the transaction has locked.
#[derive(Default)]
pub(super) struct Counters {
    seats: BTreeMap<Place, Seat>,
    /// By channel, session, sides, seat and bin.
    faces: BTreeMap<(u64, u64, u32, u64, u32), i64>,
    /// By place, expression and total.
    totals: BTreeMap<(Place, i64, i64), i64>,
}

impl Counters {
    /// Counts a public interaction. A new player takes the seat after `last_seat`.
    pub async fn add(
        &mut self,
        db: &mut Db,
        new: &Interaction,
        session: Option<u64>,
        last_seat: &mut u64,
    ) -> Result<()> {
        let Origin { channel, user, .. } = new.origin;
        for place in places(channel, session, user) {
            for roll in &new.rolls {
                self.count(db, place, roll, 1).await?;
            }
            let seat = self.seats.entry(place).or_default();
            if seat.number == 0 {
                *last_seat += 1;
                seat.number = *last_seat;
            }
            for &draw in new.rolls.iter().flat_map(|roll| &roll.draws) {
                seat.streaks.add(draw);
                let bin = (draw.face - 1) / bin_width(draw.sides);
                let key = (channel, place.session, draw.sides, seat.number, bin);
                *self.faces.entry(key).or_default() += 1;
            }
        }
        Ok(())
    }

    /// Takes a public roll out of everything but the face counts and streaks.
    pub async fn remove(
        &mut self,
        db: &mut Db,
        channel: u64,
        session: Option<u64>,
        user: u64,
        roll: &Roll,
    ) -> Result<()> {
        for place in places(channel, session, user) {
            self.count(db, place, roll, -1).await?;
        }
        Ok(())
    }

    async fn count(&mut self, db: &mut Db, place: Place, roll: &Roll, times: i64) -> Result<()> {
        let seat = match self.seats.entry(place) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(entry) => {
                let stored = player(format!("SELECT {}", Seat::COLUMNS), place);
                entry.insert(stored.optional(db).await?.unwrap_or_default())
            }
        };
        seat.rolls += times;
        if let Some((rank, variance)) = roll.scaled_luck() {
            seat.scored += times;
            seat.rank_sum += times * rank;
            seat.variance_sum += times * variance;
        }
        *self.totals.entry((place, sql::key(&roll.expression), roll.total)).or_default() += times;
        Ok(())
    }

    pub async fn write(self, db: &mut Db) -> Result<()> {
        let faces = self.faces.into_iter().map(|((channel, session, sides, seat, bin), times)| {
            values![channel, session, sides, seat, bin, times]
        });
        let key = "channel_id, session_id, sides, seat, bin";
        add_times(db, "faces", key, faces.collect()).await?;

        let shrunk = self.totals.values().any(|&times| times < 0);
        let totals = self.totals.into_iter().map(|((place, expression, total), times)| {
            values![place.channel, place.session, expression, place.user, total, times]
        });
        let key = "channel_id, session_id, expression_key, user_id, total";
        add_times(db, "totals", key, totals.collect()).await?;
        if shrunk {
            sql!("DELETE FROM totals WHERE times = 0").run(db).await?;
        }
        write_seats(db, self.seats).await
    }
}

/// `action` on the row of `players` for `place`.
fn player(action: String, Place { channel, session, user }: Place) -> sql::Sql {
    sql!(action, channel, session, user)
        .then("FROM players WHERE channel_id = $1 AND session_id = $2 AND user_id = $3")
}

async fn add_times(db: &mut Db, table: &str, key: &str, rows: Vec<Vec<sql::Value>>) -> Result<()> {
    let conflict =
        format!("ON CONFLICT ({key}) DO UPDATE SET times = {table}.times + excluded.times");
    sql::insert(db, &format!("{table} ({key}, times)"), rows, &conflict).await
}

async fn write_seats(db: &mut Db, seats: BTreeMap<Place, Seat>) -> Result<()> {
    let mut rows = Vec::new();
    for (place, seat) in seats {
        if seat.rolls <= 0 {
            player("DELETE".into(), place).run(db).await?;
            continue;
        }
        rows.push(values![
            place.channel,
            place.session,
            place.user,
            seat.number,
            seat.rolls,
            seat.scored,
            seat.rank_sum,
            seat.variance_sum,
            seat.streaks.draws,
            seat.streaks.last_face,
            seat.streaks.run,
            seat.streaks.longest_ones,
            seat.streaks.longest_twenties,
        ]);
    }
    let table = format!("players (channel_id, session_id, user_id, {})", Seat::COLUMNS);
    let conflict = "ON CONFLICT (channel_id, session_id, user_id) DO UPDATE SET
        rolls = excluded.rolls, scored = excluded.scored, rank_sum = excluded.rank_sum,
        variance_sum = excluded.variance_sum, d20s = excluded.d20s, last_face = excluded.last_face,
        run = excluded.run, longest_ones = excluded.longest_ones,
        longest_twenties = excluded.longest_twenties";
    sql::insert(db, &table, rows, conflict).await
}
