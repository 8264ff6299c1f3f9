//! Runs of natural 1s and 20s, and how likely they are anywhere in a player's draws.

use crate::dice::roll::Draw;

/// The runs in one player's d20 draws, kept up as they roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streaks {
    /// How many d20s the player has drawn.
    pub draws: u64,
    /// The face of the latest draw, or 0 before the first.
    pub last_face: u32,
    /// How many times running that face has come up.
    pub run: u64,
    pub longest_ones: u64,
    pub longest_twenties: u64,
}

impl Streaks {
    /// Takes in the player's next draw. Dice other than the d20 are passed over.
    pub fn add(&mut self, draw: Draw) {
        if draw.sides != 20 {
            return;
        }
        self.draws += 1;
        self.run = if draw.face == self.last_face { self.run + 1 } else { 1 };
        self.last_face = draw.face;
        match draw.face {
            1 => self.longest_ones = self.longest_ones.max(self.run),
            20 => self.longest_twenties = self.longest_twenties.max(self.run),
            _ => {}
        }
    }
}

/// A face of the d20 whose runs players remember.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Natural {
    One,
    Twenty,
}

/// One player's longest run of a natural face.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Run {
    pub user: u64,
    pub face: Natural,
    pub length: u64,
    /// How many d20s the player has drawn.
    pub draws: u64,
    /// The chance of such a run anywhere in those draws.
    pub chance: f64,
    /// The chance of one anywhere in anyone's draws.
    pub table_chance: f64,
}

/// The longest run of `face` by `player`, or by anyone, if it is worth a mention: three or more,
/// or a pair that the table was unlikely to see.
pub fn notable_run(table: &[(u64, Streaks)], face: Natural, player: Option<u64>) -> Option<Run> {
    let longest = |streaks: &Streaks| match face {
        Natural::One => streaks.longest_ones,
        Natural::Twenty => streaks.longest_twenties,
    };
    let candidates = table.iter().filter(|(user, _)| player.is_none_or(|player| player == *user));
    let (user, streaks) = candidates.max_by_key(|(_, streaks)| longest(streaks))?;
    let length = Some(longest(streaks)).filter(|&length| length >= 2)?;
    let ln_none = |(_, streaks): &(_, Streaks)| (-chance_of_run(streaks.draws, length)).ln_1p();
    let table_chance = -table.iter().map(ln_none).sum::<f64>().exp_m1();
    let (draws, chance) = (streaks.draws, chance_of_run(streaks.draws, length));
    let run = Run { user: *user, face, length, draws, chance, table_chance };
    (length >= 3 || table_chance < 0.25).then_some(run)
}

/// The chance that one given face comes up `length` times running somewhere in `draws` d20s.
fn chance_of_run(draws: u64, length: u64) -> f64 {
    /// After this many draws the chance that the next completes a first run has settled, so a log
    /// of any length costs the same.
    const SETTLED: u64 = 64;
    const P: f64 = 1.0 / 20.0;

    let Some(spare) = draws.checked_sub(length) else { return 0.0 };
    let at_once = P.powf(length as f64);
    // `within[k]` is the chance of a run within `length + k` draws. A first run ends at a draw
    // when it follows a miss, with no run before that miss.
    let mut within = vec![at_once];
    let first_run = |within: &[f64]| {
        let before = (within.len() as u64).checked_sub(length + 1);
        (1.0 - P) * at_once * (1.0 - before.map_or(0.0, |k| within[k as usize]))
    };
    let mut chance = at_once;
    for _ in 0..spare.min(SETTLED) {
        chance += first_run(&within);
        within.push(chance);
    }
    let hazard = first_run(&within) / (1.0 - chance);
    chance - (1.0 - chance) * (spare.saturating_sub(SETTLED) as f64 * (-hazard).ln_1p()).exp_m1()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streaks(faces: &[u32]) -> Streaks {
        let mut streaks = Streaks::default();
        for &face in faces {
            streaks.add(Draw { sides: 20, face });
            streaks.add(Draw { sides: 6, face: 3 });
        }
        streaks
    }

    #[test]
    fn other_dice_do_not_break_a_run() {
        let found = streaks(&[1, 1, 5, 20, 20, 1, 1, 1, 7, 7, 7, 7]);
        assert_eq!((found.draws, found.longest_ones, found.longest_twenties), (12, 3, 2));
    }

    #[test]
    fn three_ones_running_in_200_rolls_is_not_1_in_8000() {
        assert!((chance_of_run(200, 3) - 0.0233).abs() < 5e-5);
    }

    #[test]
    fn the_chance_of_a_run_agrees_with_following_every_partial_run() {
        for length in 1..=6 {
            let mut partial = vec![0.0; length];
            partial[0] = 1.0;
            let mut done = 0.0;
            for draws in 1..=3000 {
                let alive: f64 = partial.iter().sum();
                partial.iter_mut().for_each(|chance| *chance *= 0.05);
                done += partial.pop().unwrap();
                partial.insert(0, 0.95 * alive);
                let found = chance_of_run(draws, length as u64);
                assert!((found - done).abs() <= 1e-9 * done, "{length} in {draws}: {found}");
            }
        }
        assert_eq!(chance_of_run(1_000_000, 1_000_000), 0.0);
    }

    #[test]
    fn a_run_is_judged_against_everyones_draws() {
        let busy = Streaks { draws: 200, ..Streaks::default() };
        let table = [(1, Streaks { longest_ones: 3, longest_twenties: 2, ..busy }), (2, busy)];
        let run = notable_run(&table, Natural::One, None).unwrap();
        assert_eq!((run.user, run.length), (1, 3));
        assert!((run.table_chance - (1.0 - (1.0 - run.chance).powi(2))).abs() < 1e-12);
        assert_eq!(notable_run(&table, Natural::One, Some(2)), None);
        // Two 20s running are to be expected in 400 draws, but not in 3.
        assert_eq!(notable_run(&table, Natural::Twenty, None), None);
        assert!(notable_run(&[(1, streaks(&[20, 20, 4]))], Natural::Twenty, None).is_some());
    }
}
