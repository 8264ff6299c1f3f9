//! Keeps the counters in step with the log: faces, totals, and each player's luck and streaks.
//!
//! Face counts only ever grow. They hang on a seat, and only the player's row names the seat's
//! user. When a player's last roll is removed that row goes too, which cuts the counts loose
//! without merging or splitting a cell. So neither erasing nor expiry can move a verdict.

use std::collections::{BTreeMap, BTreeSet};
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

impl Read for Place {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self { channel: row.read()?, session: row.read()?, user: row.read()? })
    }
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
    /// Gets ready to count for `players`, each a channel, a game session and a user.
    pub async fn read(db: &mut Db, players: Vec<(u64, Option<u64>, u64)>) -> Result<Self> {
        let places: BTreeSet<_> = players
            .into_iter()
            .flat_map(|(channel, session, user)| places(channel, session, user))
            .collect();
        let rows = places.iter().map(|place| values![place.channel, place.session, place.user]);
        let seats = sql::over(db, &select_seats(), rows.collect()).await?;
        Ok(Self { seats: seats.into_iter().collect(), ..Self::default() })
    }

    /// Counts a public interaction. A new player takes the seat after `last_seat`.
    pub fn add(&mut self, new: &Interaction, session: Option<u64>, last_seat: &mut u64) {
        let Origin { channel, user, .. } = new.origin;
        for place in places(channel, session, user) {
            for roll in &new.rolls {
                self.count(place, roll, 1);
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
    }

    /// Takes a public roll out of everything but the face counts and streaks.
    pub fn remove(&mut self, channel: u64, session: Option<u64>, user: u64, roll: &Roll) {
        places(channel, session, user).for_each(|place| self.count(place, roll, -1));
    }

    fn count(&mut self, place: Place, roll: &Roll, times: i64) {
        let seat = self.seats.entry(place).or_default();
        seat.rolls += times;
        if let Some((rank, variance)) = roll.scaled_luck() {
            seat.scored += times;
            seat.rank_sum += times * rank;
            seat.variance_sum += times * variance;
        }
        *self.totals.entry((place, sql::key(&roll.expression), roll.total)).or_default() += times;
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

pub(super) fn select_seats() -> String {
    format!(
        "SELECT channel_id, session_id, user_id, {} FROM (VALUES ?) AS wanted CROSS JOIN players
        WHERE channel_id = column1 AND session_id = column2 AND user_id = column3",
        Seat::COLUMNS
    )
}

async fn add_times(db: &mut Db, table: &str, key: &str, rows: sql::Rows) -> Result<()> {
    let conflict =
        format!("ON CONFLICT ({key}) DO UPDATE SET times = {table}.times + excluded.times");
    sql::insert(db, &format!("{table} ({key}, times)"), rows, &conflict).await
}

async fn write_seats(db: &mut Db, seats: BTreeMap<Place, Seat>) -> Result<()> {
    let mut rows = Vec::new();
    for (place, seat) in seats {
        if seat.rolls <= 0 {
            let delete =
                "DELETE FROM players WHERE channel_id = $1 AND session_id = $2 AND user_id = $3";
            sql!(delete, place.channel, place.session, place.user).run(db).await?;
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
