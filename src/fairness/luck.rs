//! How high or low a player's totals ran. Luck describes; it never raises an alarm.

/// Where one total stands in the exact distribution of its own expression.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    /// The chance of a lower total, plus half the chance of an equal one. Fair dice average 1/2.
    pub rank: f64,
    /// The variance of `rank` under fair dice.
    pub variance: f64,
}

/// The sums over one player's scored rolls.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Luck {
    pub rolls: u64,
    pub rank_sum: f64,
    pub variance_sum: f64,
}

impl Luck {
    /// Takes in one more roll.
    pub fn add(&mut self, score: Score) {
        self.rolls += 1;
        self.rank_sum += score.rank;
        self.variance_sum += score.variance;
    }
}
