//! How high or low a player's totals ran. Luck describes; it never raises an alarm.

use std::f64::consts::SQRT_2;

use statrs::function::erf::erfc;

use crate::dice::odds::Odds;

/// With fewer scored rolls, a player's mean rank is too far from normal to be given a chance.
pub const ROLLS_TO_COMPARE: u64 = 10;

/// Where one total stands in the exact distribution of its own expression.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    /// The chance of a lower total, plus half the chance of an equal one. Fair dice average 1/2.
    pub rank: f64,
    /// The variance of `rank` under fair dice.
    pub variance: f64,
}

/// Scores `total` against the exact `odds` of its expression. A constant has no score.
pub fn score(odds: &Odds, total: i64) -> Option<Score> {
    odds.entries().nth(1)?;
    let cubes: f64 = odds.entries().map(|(_, chance)| chance.powi(3)).sum();
    let rank = odds.at_most(total) - odds.exactly(total) / 2.0;
    Some(Score { rank, variance: (1.0 - cubes).max(0.0) / 12.0 })
}

/// The sums over one player's scored rolls.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Luck {
    pub rolls: u64,
    pub rank_sum: f64,
    pub variance_sum: f64,
}

impl Luck {
    /// The mean rank, from 0 to 1, if any roll was scored.
    pub fn mean(&self) -> Option<f64> {
        (self.rolls > 0).then(|| self.rank_sum / self.rolls as f64)
    }

    /// How many standard deviations the ranks lie above those of fair dice, given enough rolls.
    fn deviations(&self) -> Option<f64> {
        let excess = self.rank_sum - self.rolls as f64 / 2.0;
        (self.rolls >= ROLLS_TO_COMPARE && self.variance_sum > 0.0)
            .then(|| excess / self.variance_sum.sqrt())
    }
}

/// Which way a player's totals ran. Neither is good or bad: some games want low rolls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Low,
    High,
}

/// The player whose totals ran furthest to one side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Extreme {
    pub user: u64,
    pub side: Side,
    /// How many players had enough rolls to be compared.
    pub among: usize,
    /// The chance that *someone* at a fair table of that size goes this far.
    pub chance: f64,
}

/// The player furthest to `side`, unless everyone with enough rolls is on the other.
pub fn extreme(players: impl Iterator<Item = (u64, Luck)>, side: Side) -> Option<Extreme> {
    let sign = if side == Side::Low { -1.0 } else { 1.0 };
    let compared: Vec<_> =
        players.filter_map(|(user, luck)| Some((user, sign * luck.deviations()?))).collect();
    let &(user, distance) = compared.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let alone = erfc(distance / SQRT_2) / 2.0;
    let chance = -(compared.len() as f64 * (-alone).ln_1p()).exp_m1();
    (distance > 0.0).then_some(Extreme { user, side, among: compared.len(), chance })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A player with 100 rolls, `deviations` standard deviations from fair.
    fn player(user: u64, deviations: f64) -> (u64, Luck) {
        (user, Luck { rolls: 100, rank_sum: 50.0 + 3.0 * deviations, variance_sum: 9.0 })
    }

    #[test]
    fn ranks_average_a_half_and_have_the_stated_variance() {
        let odds = Odds::from_masses([(1, 0.1), (2, 0.6), (7, 0.3)]);
        let rank = |total| score(&odds, total).unwrap().rank;
        assert!((rank(2) - 0.4).abs() < 1e-12);
        let moment = |power| odds.entries().map(|(t, p)| p * (rank(t) - 0.5).powi(power)).sum();
        let (mean, variance): (f64, f64) = (moment(1), moment(2));
        assert!(mean.abs() < 1e-12);
        assert!((variance - score(&odds, 1).unwrap().variance).abs() < 1e-12);
    }

    #[test]
    fn a_constant_has_no_score() {
        assert_eq!(score(&Odds::from_masses([(7, 1.0)]), 7), None);
    }

    #[test]
    fn the_lowest_of_five_is_corrected_for_being_picked() {
        let newcomer = (6, Luck { rolls: 9, rank_sum: 0.3, variance_sum: 0.7 });
        let table =
            [0.2, -1.644_854, 1.0, 0.0, -0.5].into_iter().zip(1..).map(|(z, u)| player(u, z));
        let lowest = extreme(table.chain([newcomer]), Side::Low).unwrap();
        assert_eq!((lowest.user, lowest.among), (2, 5));
        // One player does this 1 time in 20.
        assert!((lowest.chance - (1.0 - 0.95f64.powi(5))).abs() < 1e-6);
    }

    #[test]
    fn nobody_is_called_low_at_a_table_that_ran_high() {
        let table = [player(1, 0.5), player(2, 2.0)];
        assert_eq!(extreme(table.into_iter(), Side::Low), None);
        assert_eq!(extreme(table.into_iter(), Side::High).unwrap().user, 2);
    }
}
