//! Keeps the counters in step with the log: faces, totals, and each player's luck and streaks.
//!
//! Face counts only ever grow. They are kept by *seat*, an anonymous number for one player, and
//! only the player's row names the seat's user. When a player's last roll is removed that row goes
//! too, which leaves the counts anonymous without merging or splitting a cell. So neither erasing
//! nor expiry can move a verdict.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use sqlx::FromRow;

use super::columns::{BadInt, Int};
use super::sql::{self, Changes, values};
use super::{Db, Interaction, LogId, Result, Roll};
use crate::bot::fairness::Streaks;

/// Stands in for a game session's id in the counters of a whole log.
pub(super) const WHOLE_LOG: u64 = 0;

/// The dice above a d100 whose faces are counted. Any other size is rare at a table, and one roll
/// can draw thousands of them.
pub(super) const LARGE_DICE: [u32; 4] = [1_000, 10_000, 100_000, 1_000_000];

/// Whether the faces of this die have counters.
pub(super) fn is_counted(sides: u32) -> bool {
    sides <= 100 || LARGE_DICE.contains(&sides)
}

/// How many faces share a counter: one, up to a d100.
pub(super) fn bin_width(sides: u32) -> u32 {
    sides.div_ceil(100).max(1)
}

/// How many counters this die takes.
pub(super) fn bins(sides: u32) -> usize {
    sides.div_ceil(bin_width(sides)) as usize
}

/// One user in one log or game session.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, FromRow)]
pub(super) struct PlayerKey {
    #[sqlx(rename = "channel_id", try_from = "Int")]
    log: LogId,
    #[sqlx(rename = "session_id", try_from = "Int")]
    session: u64,
    #[sqlx(rename = "user_id", try_from = "Int")]
    pub user: u64,
}

/// The keys under which a public roll counts: the whole log's, and any game session's.
fn player_keys(log: LogId, session: Option<u64>, user: u64) -> impl Iterator<Item = PlayerKey> {
    iter::once(WHOLE_LOG).chain(session).map(move |session| PlayerKey { log, session, user })
}

/// A row of `players`.
#[derive(FromRow)]
pub(super) struct PlayerRow {
    #[sqlx(flatten)]
    pub player: PlayerKey,
    #[sqlx(flatten)]
    pub counters: PlayerCounters,
}

/// What is counted for one player in one log or game session.
#[derive(Default, FromRow)]
pub(super) struct PlayerCounters {
    #[sqlx(rename = "seat", try_from = "Int")]
    pub number: u64,
    #[sqlx(rename = "own_rolls")]
    pub rolls: i64,
    pub scored: i64,
    pub rank_sum: i64,
    pub variance_sum: i64,
    #[sqlx(flatten, try_from = "StoredStreaks")]
    pub streaks: Streaks,
}

#[derive(FromRow)]
pub(super) struct StoredStreaks {
    d20s: Int,
    last_face: Int,
    run: Int,
    longest_ones: Int,
    longest_twenties: Int,
}

impl PlayerRow {
    /// What it reads of the table `players p`, apart from `channel_id`.
    pub const COLUMNS: &str = "p.session_id, p.user_id, p.seat, p.rolls AS own_rolls, p.scored, \
        p.rank_sum, p.variance_sum, p.d20s, p.last_face, p.run, p.longest_ones, p.longest_twenties";
}

impl TryFrom<StoredStreaks> for Streaks {
    type Error = BadInt;

    fn try_from(stored: StoredStreaks) -> std::result::Result<Self, BadInt> {
        Ok(Self {
            draws: stored.d20s.try_into()?,
            last_face: stored.last_face.try_into()?,
            run: stored.run.try_into()?,
            longest_ones: stored.longest_ones.try_into()?,
            longest_twenties: stored.longest_twenties.try_into()?,
        })
    }
}

/// Unwritten changes, to logs that the transaction has locked.
#[derive(Default)]
pub(super) struct Counters {
    seats: BTreeMap<PlayerKey, PlayerCounters>,
    /// By log, session, sides, seat and bin.
    faces: BTreeMap<(LogId, u64, u32, u64, u32), i64>,
    /// By player, expression and total.
    totals: BTreeMap<(PlayerKey, i64, i64), i64>,
}

impl Counters {
    /// Gets ready to count for `players`, each a log, a game session and a user.
    pub async fn read(db: &mut Db, players: Vec<(LogId, Option<u64>, u64)>) -> Result<Self> {
        let player_keys: BTreeSet<_> = players
            .into_iter()
            .flat_map(|(log, session, user)| player_keys(log, session, user))
            .collect();
        let rows =
            player_keys.iter().map(|player| values![player.log, player.session, player.user]);
        Ok(sql::over::<PlayerRow>(db, &select_seats(), rows.collect()).await?.into_iter().collect())
    }

    /// Counts a public interaction. A new player takes the seat after `last_seat`.
    pub fn add(&mut self, new: &Interaction, session: Option<u64>, last_seat: &mut u64) {
        let (log, user) = (new.log, new.origin.user);
        for player in player_keys(log, session, user) {
            for roll in &new.rolls {
                self.count(player, roll, 1);
            }
            let seat = self.seats.entry(player).or_default();
            if seat.number == 0 {
                *last_seat += 1;
                seat.number = *last_seat;
            }
            for &draw in new.rolls.iter().flat_map(|roll| &roll.draws) {
                seat.streaks.add(draw);
                if is_counted(draw.sides) {
                    let bin = (draw.face - 1) / bin_width(draw.sides);
                    let key = (log, player.session, draw.sides, seat.number, bin);
                    *self.faces.entry(key).or_default() += 1;
                }
            }
        }
    }

    /// Takes a public roll out of everything but the face counts and streaks.
    pub fn remove(&mut self, log: LogId, session: Option<u64>, user: u64, roll: &Roll) {
        player_keys(log, session, user).for_each(|player| self.count(player, roll, -1));
    }

    fn count(&mut self, player: PlayerKey, roll: &Roll, times: i64) {
        let seat = self.seats.entry(player).or_default();
        seat.rolls += times;
        if let Some((rank, variance)) = roll.scaled_luck() {
            seat.scored += times;
            seat.rank_sum += times * rank;
            seat.variance_sum += times * variance;
        }
        *self.totals.entry((player, sql::key(&roll.expression), roll.total)).or_default() += times;
    }

    /// Adds what has changed. A total that has sunk to 0 is left for the caller to delete.
    pub fn write(self, changes: &mut Changes) {
        let faces = self.faces.into_iter().map(|((log, session, sides, seat, bin), times)| {
            values![log, session, sides, seat, bin, times]
        });
        add_times(changes, "faces", "channel_id, session_id, sides, seat, bin", faces.collect());

        let totals = self.totals.into_iter().map(|((player, expression, total), times)| {
            values![player.log, player.session, expression, player.user, total, times]
        });
        let key = "channel_id, session_id, expression_key, user_id, total";
        add_times(changes, "totals", key, totals.collect());
        write_seats(changes, self.seats);
    }
}

impl FromIterator<PlayerRow> for Counters {
    /// Gets ready to count, given every row of `players` that the counting will touch.
    fn from_iter<I: IntoIterator<Item = PlayerRow>>(rows: I) -> Self {
        let seats = rows.into_iter().map(|row| (row.player, row.counters));
        Self { seats: seats.collect(), ..Self::default() }
    }
}

pub(super) fn select_seats() -> String {
    format!(
        "SELECT p.channel_id, {} FROM (VALUES ?) AS wanted CROSS JOIN players p
        WHERE channel_id = column1 AND session_id = column2 AND user_id = column3",
        PlayerRow::COLUMNS
    )
}

pub(super) const DELETE_SEATS: &str = "DELETE FROM players WHERE (channel_id, session_id, user_id)
    IN (SELECT column1, column2, column3 FROM (VALUES ?) AS gone)";

fn add_times(changes: &mut Changes, table: &str, key: &str, rows: sql::Rows) {
    let conflict =
        format!("ON CONFLICT ({key}) DO UPDATE SET times = {table}.times + excluded.times");
    changes.insert(&format!("{table} ({key}, times)"), rows, &conflict);
}

fn write_seats(changes: &mut Changes, seats: BTreeMap<PlayerKey, PlayerCounters>) {
    let (mut rows, mut gone) = (Vec::new(), Vec::new());
    for (player, seat) in seats {
        if seat.rolls <= 0 {
            gone.push(values![player.log, player.session, player.user]);
            continue;
        }
        rows.push(values![
            player.log,
            player.session,
            player.user,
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
    let table = "players (channel_id, session_id, user_id, seat, rolls, scored, rank_sum,
        variance_sum, d20s, last_face, run, longest_ones, longest_twenties)";
    let conflict = "ON CONFLICT (channel_id, session_id, user_id) DO UPDATE SET
        rolls = excluded.rolls, scored = excluded.scored, rank_sum = excluded.rank_sum,
        variance_sum = excluded.variance_sum, d20s = excluded.d20s, last_face = excluded.last_face,
        run = excluded.run, longest_ones = excluded.longest_ones,
        longest_twenties = excluded.longest_twenties";
    changes.insert(table, rows, conflict);
    changes.over(DELETE_SEATS, gone);
}
