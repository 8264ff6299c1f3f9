//! Who rolled high or low, and whose 1s and 20s came in runs.
//!
//! Every chance is that of *someone* at the table doing as much, since the player was picked for it.

use std::cmp::Reverse;

use super::Medium;
use crate::bot::fairness::luck::{Extreme, Side, extreme};
use crate::bot::fairness::{Natural, Run, notable_run};
use crate::bot::reply::{Piece, Reply, Text};
use crate::bot::store::Player;
use crate::bot::view::number::{count, thousands, trimmed};

/// The players listed in a message. Anyone else can be asked for by name.
const PLAYERS: usize = 8;

/// Luck's chance is a normal approximation, which says nothing useful further out than this.
const RAREST_LUCK: f64 = 1e3;
const RAREST_RUN: f64 = 1e9;

/// Appends the luck and streaks of everyone at the `table`, or `only` of one player.
pub fn describe(mut reply: Reply, table: &[Player], only: Option<u64>, medium: Medium) -> Reply {
    let is_shown = |user| only.is_none_or(|only| only == user);
    let scored = table.iter().filter(|player| is_shown(player.user));
    let mut scored: Vec<_> = scored.filter_map(|p| Some((p, p.luck.mean()?))).collect();
    scored.sort_by_key(|(player, _)| Reverse(player.luck.rolls));
    let left_out = scored.split_off(medium.rows(PLAYERS).min(scored.len())).len();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));

    if !scored.is_empty() {
        reply = reply.line(Text::new().strong("Luck").plain(" (how high they rolled; 50% is par)"));
    }
    for (player, mean) in scored {
        let luck = format!(" {:.0}% over {}", 100.0 * mean, count(player.luck.rolls, "roll"));
        reply = reply.line(user(player.user).plain(luck));
    }
    if left_out > 0 {
        reply = reply.footer(format!("And {} with fewer rolls.", count(left_out, "player")));
    }

    let lucks = table.iter().map(|player| (player.user, player.luck));
    let extremes = [Side::High, Side::Low].into_iter().filter_map(|s| extreme(lucks.clone(), s));
    let streaks: Vec<_> = table.iter().map(|player| (player.user, player.streaks)).collect();
    let runs = [Natural::Twenty, Natural::One].map(|face| notable_run(&streaks, face, only));
    let notes = extremes.filter(|extreme| is_shown(extreme.user)).map(furthest);
    notes
        .chain(runs.into_iter().flatten().map(|one| run(one, table.len())))
        .fold(reply, Reply::line)
}

fn furthest(Extreme { user: id, side, among, chance }: Extreme) -> Text {
    let side = match side {
        Side::Low => "low",
        Side::High => "high",
    };
    let often = how_often(chance, RAREST_LUCK);
    user(id).plain(match among {
        1 => format!(" ran {side}. Fair dice run this {side} {often}."),
        _ => {
            format!(" ran {side}est. At a fair table of {among}, someone runs this {side} {often}.")
        }
    })
}

fn run(run: Run, players: usize) -> Text {
    let face = match run.face {
        Natural::One => 1,
        Natural::Twenty => 20,
    };
    let (draws, often) = (count(run.draws, "d20"), how_often(run.chance, RAREST_RUN));
    let mut text =
        format!(" drew a {face} {} times running. In {draws} that happens {often}", run.length);
    let to_anyone = how_often(run.table_chance, RAREST_RUN);
    if players > 1 && to_anyone != often {
        text += &format!(", and to someone here {to_anyone}");
    }
    user(run.user).plain(text + ".")
}

/// A chance as a frequency, down to one time in `rarest`.
fn how_often(chance: f64, rarest: f64) -> String {
    match 1.0 / chance {
        ..1.05 => "almost every time".into(),
        ..1.8 => "more often than not".into(),
        tries if tries > rarest => format!("less than 1 time in {}", thousands(rarest)),
        tries => {
            let second_figure = 10f64.powf(tries.log10().floor() - 1.0).max(1.0);
            format!(
                "about 1 time in {}",
                trimmed((tries / second_figure).round() * second_figure, 0)
            )
        }
    }
}

fn user(id: u64) -> Text {
    Text::new().with(Piece::User(id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_no_more_precise_than_it_deserves() {
        let said = [0.99, 0.7, 0.5, 0.0233, 1.0 / 7654.0, 1e-7, 0.0].map(|p| how_often(p, 1e6));
        let expected = [
            "almost every time",
            "more often than not",
            "about 1 time in 2",
            "about 1 time in 43",
            "about 1 time in 7,700",
            "less than 1 time in 1,000,000",
            "less than 1 time in 1,000,000",
        ];
        assert_eq!(said, expected);
    }
}
