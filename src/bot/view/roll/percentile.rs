//! How high a roll was for its expression.

use crate::bot::view::number::uncertain_percent;
use crate::dice::odds::{Budget, Odds};
use crate::dice::script::{Part, Rolled, Script};

/// Where a total stands among all that its expression can give.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Percentile {
    Lowest,
    /// The chance of a lower total.
    Above(f64),
}

impl Percentile {
    /// A roll that has only one total has no percentile.
    pub fn of(odds: &Odds, total: i64) -> Option<Self> {
        match odds.min() {
            min if min != Some(total) => Some(Self::Above(odds.at_most(total.saturating_sub(1)))),
            min => (odds.max() != min).then_some(Self::Lowest),
        }
    }

    /// The percentile of each of `rolls`, by solving the script afresh.
    pub fn all(script: &Script, rolls: &[Rolled]) -> Vec<Option<Self>> {
        let solve = |part: &Part| {
            part.formula
                .plan()
                .has_telling_total()
                .then(|| part.formula.solve(Budget::INSTANT).ok())?
        };
        let solved: Vec<_> = script.parts.iter().map(solve).collect();
        let each = script
            .parts
            .iter()
            .zip(&solved)
            .flat_map(|(part, odds)| std::iter::repeat_n(odds, part.repeats));
        each.zip(rolls).map(|(solved, roll)| Self::of(&solved.as_ref()?.odds, roll.total)).collect()
    }

    /// Rounded down, so that it never overstates.
    pub(super) fn share(self) -> String {
        match self {
            Self::Lowest => "0%".to_owned(),
            Self::Above(share) if (0.01..0.99).contains(&share) => {
                format!("{}%", (share * 100.0 + 1e-9).floor())
            }
            Self::Above(share) => uncertain_percent(share),
        }
    }
}
