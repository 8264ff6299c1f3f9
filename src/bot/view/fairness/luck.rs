//! Who rolled high or low, and whose 1s and 20s came in runs.
//!
//! Every chance is that of *someone* at the table doing as much, since the player was picked for it.

use std::cmp::Reverse;

use super::Medium;
use crate::bot::fairness::luck::{Extreme, Side, extreme};
use crate::bot::fairness::{Natural, Run, notable_run};
use crate::bot::reply::Reply;
use crate::bot::store::Player;
use crate::bot::text::{Text, mention, numeral, say, trimmed};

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
        reply = reply.line(say!("luck-heading"));
    }
    for (player, mean) in scored {
        let luck = numeral(format!("{:.0}%", 100.0 * mean));
        reply = reply.line(say!(
            "luck-player",
            player = mention(player.user),
            count = player.luck.rolls,
            luck
        ));
    }
    if left_out > 0 {
        reply = reply.footer(say!("luck-more-players", count = left_out));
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

fn furthest(Extreme { user, side, among, chance }: Extreme) -> Text {
    let (player, often) = (mention(user), how_often(chance, RAREST_LUCK));
    match (side, among) {
        (Side::Low, 1) => say!("luck-low", player, often),
        (Side::High, 1) => say!("luck-high", player, often),
        (Side::Low, players) => say!("luck-lowest", player, players, often),
        (Side::High, players) => say!("luck-highest", player, players, often),
    }
}

fn run(run: Run, players: usize) -> Text {
    let face: u32 = match run.face {
        Natural::One => 1,
        Natural::Twenty => 20,
    };
    let (player, length, draws) = (mention(run.user), run.length, run.draws);
    let [often, to_anyone] = [run.chance, run.table_chance].map(|it| how_often(it, RAREST_RUN));
    match players > 1 && to_anyone != often {
        true => say!("luck-run-at-table", player, face, length, draws, often, to_anyone),
        false => say!("luck-run", player, face, length, draws, often),
    }
}

/// A chance as a frequency, down to one time in `rarest`.
fn how_often(chance: f64, rarest: f64) -> Text {
    match 1.0 / chance {
        ..1.05 => say!("often-always"),
        ..1.8 => say!("often-mostly"),
        tries if tries > rarest => say!("often-less-than", tries = numeral(rarest)),
        tries => {
            let second_figure = 10f64.powf(tries.log10().floor() - 1.0).max(1.0);
            say!("often-about", tries = trimmed((tries / second_figure).round() * second_figure, 0))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_no_more_precise_than_it_deserves() {
        let said =
            [0.99, 0.7, 0.5, 0.0233, 1.0 / 7654.0, 1e-7, 0.0].map(|p| how_often(p, 1e6).english());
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
