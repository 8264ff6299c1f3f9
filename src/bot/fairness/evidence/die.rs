//! The three bets against one die.
//!
//! The seeded tests weigh millions of dice in an unoptimised build, hence the tables and the
//! plain loops.

use std::sync::LazyLock;

use statrs::function::factorial::ln_factorial;

use super::logarithm::ln_add;
use crate::bot::fairness::FaceCounts;

/// How tightly each Dirichlet prior hugs the fair die.
const CONCENTRATIONS: [u64; 3] = [1, 8, 64];
/// Leanings towards high or low faces, in standard deviations of one draw. Each is bet both ways.
const TILTS: [f64; 4] = [0.05, 0.1, 0.2, 0.4];
/// How many times as heavy as the others one face may be. Each is bet as light, too.
const RATIOS: [f64; 3] = [1.25, 2.0, 4.0];

/// `ln(n!)` for the counts that most tables reach.
static LN_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| (0..4096).map(ln_factorial).collect());
/// `ratio^-k` for each of [`RATIOS`], as far as it can matter beside 1.
static DECAYS: LazyLock<[[f64; 256]; 3]> =
    LazyLock::new(|| RATIOS.map(|ratio| std::array::from_fn(|k| ratio.powi(-(k as i32)))));

/// The evidence against one die, by kind of bias.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Evidence {
    /// For any uneven spread over the faces.
    pub shape: f64,
    /// For a leaning towards high or low faces.
    pub tilt: f64,
    /// For one face that is too heavy or too light.
    pub face: f64,
}

impl Evidence {
    /// Weighs the draws of a die whose size [is tested](crate::bot::fairness::is_tested).
    pub fn against(face_counts: &FaceCounts) -> Self {
        let sums = Sums::of(face_counts.counts());
        Self { shape: sums.shape(), tilt: sums.tilt(), face: sums.face() }
    }

    /// The three kinds together.
    pub fn ln(self) -> f64 {
        ln_add(ln_add(self.shape, self.tilt), self.face) - 3f64.ln()
    }
}

/// A die's counts, with what one pass over them tells.
struct Sums<'a> {
    counts: &'a [u64],
    draws: u64,
    pips: u64,
    fewest: u64,
    most: u64,
}

impl<'a> Sums<'a> {
    fn of(counts: &'a [u64]) -> Self {
        let mut sums = Self { counts, draws: 0, pips: 0, fewest: u64::MAX, most: 0 };
        // Going down from the top face, each count is added once for each of its pips.
        let mut rest = counts;
        while let &[ref lower @ .., count] = rest {
            sums.draws += count;
            sums.pips += sums.draws;
            sums.fewest = if count < sums.fewest { count } else { sums.fewest };
            sums.most = if count > sums.most { count } else { sums.most };
            rest = lower;
        }
        sums
    }

    fn shape(&self) -> f64 {
        let table: &[f64] = &LN_FACTORIALS;
        let ln_gamma = |n: u64| {
            if n <= table.len() as u64 { table[n as usize - 1] } else { ln_factorial(n - 1) }
        };
        let sides = self.counts.len() as u64;
        let mut sum = f64::NEG_INFINITY;
        for &a in &CONCENTRATIONS {
            let mut bet = ln_gamma(sides * a) - ln_gamma(sides * a + self.draws);
            for &count in self.counts {
                bet += ln_gamma(a + count);
            }
            sum = ln_add(sum, bet - sides as f64 * ln_gamma(a));
        }
        sum + self.draws as f64 * (sides as f64).ln() - 3f64.ln()
    }

    fn tilt(&self) -> f64 {
        let (sides, draws) = (self.counts.len() as f64, self.draws as f64);
        let deviation = ((sides * sides - 1.0) / 12.0).sqrt();
        let excess = self.pips as f64 - draws * (sides + 1.0) / 2.0;
        let mut sum = f64::NEG_INFINITY;
        for &tilt in &TILTS {
            // The mean of exp(step * (face - middle)) over the faces is a geometric series.
            let step = tilt / deviation;
            let normaliser = (step * sides / 2.0).sinh() / (sides * (step / 2.0).sinh());
            sum = ln_add(sum, ln_add(step * excess, -step * excess) - draws * normaliser.ln());
        }
        sum - 8f64.ln()
    }

    fn face(&self) -> f64 {
        let (sides, draws) = (self.counts.len() as f64, self.draws as f64);
        let (lowest, highest) = (self.counts[0], self.counts[self.counts.len() - 1]);
        let mut sum = f64::NEG_INFINITY;
        for (&ratio, decays) in RATIOS.iter().zip(&*DECAYS) {
            // Powers are taken relative to the largest, so that none overflows.
            let decay = |k: u64| if k < 256 { decays[k as usize] } else { 0.0 };
            let (mut heavy, mut light) = (0.0, 0.0);
            for &count in self.counts {
                heavy += decay(self.most - count);
                light += decay(count - self.fewest);
            }
            // Half of the weight goes to the lowest and highest faces, which players care about.
            let heavy_ends = decay(self.most - lowest) + decay(self.most - highest);
            let light_ends = decay(lowest - self.fewest) + decay(highest - self.fewest);
            let bet = |ratio: f64, peak: u64, all: f64, ends: f64| {
                peak as f64 * ratio.ln()
                    + (all / (2.0 * sides) + ends / 4.0).ln()
                    + draws * (sides / (sides - 1.0 + ratio)).ln()
            };
            sum = ln_add(sum, bet(ratio, self.most, heavy, heavy_ends));
            sum = ln_add(sum, bet(1.0 / ratio, self.fewest, light, light_ends));
        }
        sum - 6f64.ln()
    }
}
